"""Telling a mosaic from a photo. Shrunk to one frame, a mosaic would lose its shoots and give a low cover."""

import math
from pathlib import Path
from typing import Any

from PIL import ExifTags, Image, TiffImagePlugin

from halimeda_perception.io.files import plain_path
from halimeda_perception.navigation.origin import METRES_PER_DEGREE

MAX_GROUND_M = 3.0
"""In a frame of this width an 8 cm shoot still has the 24 pixels that the default model needs."""
# No sensor is this oblong, and a 100 megapixel photo is under 12,000 pixels long.
_MAX_ASPECT, _LEAST_STRIP_PX, _MAX_PHOTO_PX = 3, 4_096, 12_500
_PIXEL_SCALE, _TIE_POINTS, _TRANSFORMATION = 33550, 33922, 34264
_DRIVERS = {"TIFF": "GTiff", "JPEG": "JPEG", "MPO": "JPEG", "PNG": "PNG", "BMP": "BMP", "WEBP": "WEBP"}
# A world file has no unit. As metres, smaller pixels than this would be a microscope's.
_LARGEST_PIXEL_DEG = 2e-5


def refuse_mosaic(path: Path, image: Image.Image) -> None:
    """Raise ValueError for a mosaic, judged by its size on the ground or else by its shape and pixels."""
    advice = "give it with its georeference to halimeda survey, with no option for a camera or navigation"
    if (ground_m := ground_size_m(path, image)) is not None:
        if max(ground_m) > MAX_GROUND_M * 1.001:
            raise ValueError(f"a mosaic of {ground_m[0]:.1f} x {ground_m[1]:.1f} m, not one frame; {advice}")
        return
    shorter, longer = sorted(image.size)
    is_strip = longer > max(_LEAST_STRIP_PX, _MAX_ASPECT * shorter)
    if is_strip or (longer > _MAX_PHOTO_PX and ExifTags.Base.Model not in image.getexif()):
        raise ValueError(f"a mosaic of {image.width} x {image.height} pixels, not one frame; {advice}")


def ground_size_m(path: Path, image: Image.Image) -> tuple[float, float] | None:
    """Return the width and height that an image covers by its georeference, or None if it has none."""
    if image.format not in _DRIVERS or not _may_be_georeferenced(path, image):
        return None
    # Rasterio is slow to load, and vehicles lack it.
    import rasterio
    from rasterio.transform import from_gcps

    with plain_path(path) as plain, rasterio.open(plain, driver=_DRIVERS[image.format]) as dataset:
        points, points_crs = dataset.gcps
        transform, crs = (from_gcps(points), points_crs) if points else (dataset.transform, dataset.crs)
        width, height = dataset.width, dataset.height
    if transform.is_identity:
        return None
    east_m = north_m = crs.linear_units_factor[1] if crs and crs.is_projected else 1.0
    if crs.is_geographic if crs else looks_like_degrees(transform):
        east_m, north_m = METRES_PER_DEGREE * math.cos(math.radians(transform.f)), METRES_PER_DEGREE
    return (
        width * math.hypot(transform.a * east_m, transform.d * north_m),
        height * math.hypot(transform.b * east_m, transform.e * north_m),
    )


def looks_like_degrees(transform: Any) -> bool:
    """Tell whether an affine transform that has no coordinate system gives longitudes and latitudes."""
    return bool(abs(transform.f) <= 90 and math.hypot(transform.a, transform.d) < _LARGEST_PIXEL_DEG)


def _may_be_georeferenced(path: Path, image: Image.Image) -> bool:
    """Look for GeoTIFF's tags, a world file such as a.jgw, or GDAL's a.jpg.aux.xml."""
    tags = image.tag_v2 if isinstance(image, TiffImagePlugin.TiffImageFile) else {}
    suffix = path.suffix.lower()
    worlds = (f"{suffix[:2]}{suffix[-1:]}w", f"{suffix}w", ".wld")
    names = [f"{path.name}.aux.xml", *(path.stem + each for end in worlds for each in (end, end.upper()))]
    return any(tag in tags for tag in (_PIXEL_SCALE, _TIE_POINTS, _TRANSFORMATION)) or any(
        path.with_name(name).is_file() for name in names
    )
