"""Orthomosaics as a source of frames: overlapping windows, each as if a level camera had taken it.

The map then treats them as any dive's frames. It averages the cover where they overlap, and a shoot that
one window cuts lies whole in the next.
"""

import cmath
import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import rasterio
from numpy.typing import NDArray
from rasterio.errors import RasterioError
from rasterio.windows import Window

from halimeda_perception.arrays import Floats, Mask, Size
from halimeda_perception.camera.mounting import Mounting
from halimeda_perception.camera.picture import DecodedPicture, to_eight_bits
from halimeda_perception.camera.pinhole import Pinhole
from halimeda_perception.errors import HalimedaError, from_user
from halimeda_perception.imaging.resizing import resize
from halimeda_perception.io.files import natural_order, printable
from halimeda_perception.model.manifest import Manifest
from halimeda_perception.navigation import Fix, Origin, Pose
from halimeda_perception.sources.photos import is_photo
from halimeda_survey.job import Inputs, Job
from halimeda_survey.sources.georeferenced import GeoreferencedImage, is_georeferenced, open_raster
from halimeda_survey.sources.source import Frame, Source

# A shoot gets twice the pixels that the model needs, so that smaller ones are found too.
_PIXELS_PER_SMALLEST, _USUAL_SMALLEST_PX = 2, 24
_OVERLAP_PER_SHOOT, _MOST_OVERLAP_SHARE = 1.75, 0.3
# An image this near to a window's size is stretched to one, as a photo would be.
_MOST_STRETCH = 1.1
_MOST_SHEAR_DEG = 30.0
# Two windows of one image put a shoot in the very same place, so near neighbours need not be merged.
_RADIUS_PER_SHOOT = 0.5
# Two windows may put a shoot on opposite sides of their seam, so both count one that is this near it.
_SEAM_SHARE = 0.01
_MOST_PIXELS_READ = 3
# The cache holds a row of windows of an image that is stored in strips, and not in tiles.
_CACHE_BYTES = 192 << 20


def is_orthomosaic(inputs: Inputs) -> bool:
    """Tell whether the images place themselves. Told how a camera moved or saw, we take them for photos."""
    as_photos = inputs.navigation or inputs.altitude_m or inputs.image_width_m or inputs.camera.calibration
    return not as_photos and all(is_photo(path) and is_georeferenced(path) for path in inputs.paths)


def suited(job: Job) -> Job:
    """Return the job with the settings that an orthomosaic needs, if it is one."""
    if not is_orthomosaic(job.inputs):
        return job
    settings = replace(job.settings, mounting=Mounting())
    if len(job.inputs.paths) == 1:
        radius_m = min(settings.shoot_radius_m, _RADIUS_PER_SHOOT * settings.shoot_size_m)
        settings = replace(settings, shoot_radius_m=radius_m)
    return replace(job, settings=settings, matching=False)


def orthomosaic_source(job: Job, manifest: Manifest) -> Source:
    paths, origins, counts = sorted(job.inputs.paths, key=natural_order), [], []
    for path in paths:
        with open_raster(path) as raster:
            image = GeoreferencedImage(path, raster)
            with from_user(path):
                origins.append(image.middle)
                windows = _Windows(image, origins[0], job, manifest)
            counts.append(len(windows.corners) if image.is_all_valid else None)
    if any(origins) and not all(origins):
        raise HalimedaError(
            f"{paths[origins.index(None)]} has no coordinate system, while the others have one"
        )

    def frames(first: int) -> Iterator[Frame]:
        number = 0
        for path in paths:
            with rasterio.Env(GDAL_CACHEMAX=_CACHE_BYTES), open_raster(path) as raster:
                windows = _Windows(GeoreferencedImage(path, raster), origins[0], job, manifest)
                for corner in windows.corners:
                    try:
                        if (valid := windows.valid(corner)).any() and (number := number + 1) > first:
                            yield windows.frame(path, corner, valid)
                    except RasterioError as error:
                        raise HalimedaError(f"{path} is damaged: {error.__cause__ or error}") from error

    note = f"The georeferenced image was read in windows {windows.width_m:.2f} m wide, which are the frames."
    count = None if None in counts else sum(filter(None, counts))
    return Source(frames, count, origins[0], [note], is_orthomosaic=True)


class _Windows:
    """The windows of one image, which run along its own rows however it is turned."""

    def __init__(
        self, image: GeoreferencedImage, origin: Origin | None, job: Job, manifest: Manifest
    ) -> None:
        self._image, self._origin, self._inputs = image, origin, job.inputs
        self._frame_wh, whole = manifest.frame_size_wh, np.array(image.size_wh)
        middle, *ends = image.places(whole / 2 + [(0, 0), (1, 0), (0, 1)], origin)
        steps = np.subtract(ends, middle)
        turn_deg = math.degrees(cmath.phase(steps[1] * steps[0].conjugate()))
        if not abs(abs(turn_deg) - 90) <= _MOST_SHEAR_DEG:
            raise ValueError("its georeference slants its pixels too far; warp it to UTM first")
        self._is_mirrored = turn_deg > 0
        # A camera's rays are linear in its pixels, so this matrix slants them as the georeference does.
        slant_rad = math.radians(abs(turn_deg) - 90) * (1 if self._is_mirrored else -1)
        self._slant = (1.0, 0.0, 0.0, math.sin(slant_rad), math.cos(slant_rad), 0.0, 0.0, 0.0, 1.0)
        smallest_px = manifest.smallest_shoot_px or _USUAL_SMALLEST_PX
        # Enlarging a coarse image would add no detail, and would hide that its shoots are too small.
        pixel_m = max(job.settings.shoot_size_m / (_PIXELS_PER_SMALLEST * smallest_px), abs(steps).max())
        sides = np.multiply(self._frame_wh, pixel_m) / abs(steps)
        fits = abs(np.log(whole / sides)) <= math.log(_MOST_STRETCH)
        self._sides = whole if fits.all() else np.rint(sides).astype(int)
        self._pixel_m = abs(steps) * self._sides / self._frame_wh
        self.width_m = float(self._pixel_m[0] * self._frame_wh[0])
        overlap = np.minimum(
            _OVERLAP_PER_SHOOT * job.settings.shoot_size_m / abs(steps), _MOST_OVERLAP_SHARE * sides
        )
        spare = np.maximum(whole - self._sides, 0)
        counts = 1 + np.ceil(spare / (self._sides - overlap)).astype(int)
        lefts, tops = (
            np.linspace(0, *each).round().astype(int).tolist() for each in zip(spare, counts, strict=True)
        )
        self._cell_px = job.settings.cell_m / abs(steps).min()
        self._starts = lefts, tops
        self.corners = [(left, top) for top, left in product(tops, lefts)]
        # An image that is smaller than a window fills only its top left.
        self._read_wh = np.minimum(self._sides, whole)
        self._filled_wh = _size(np.maximum(self._read_wh / self._sides * self._frame_wh, 1))

    def valid(self, corner: tuple[int, int]) -> Mask:
        return self._image.valid(Window(*corner, *self._read_wh), self._filled_wh)

    def frame(self, path: Path, corner: tuple[int, int], valid: Mask) -> Frame:
        # OpenCV shrinks far faster than GDAL, which is asked to only if it has overviews to read from, or if
        # a window would take much memory.
        shrink = self._read_wh[0] / self._filled_wh[0]
        overview = max(
            (factor for factor in self._image.overviews if factor <= _MOST_STRETCH * shrink), default=1
        )
        size_wh = (
            self._filled_wh if shrink > _MOST_PIXELS_READ * overview else _size(self._read_wh / overview)
        )
        pixels = self._image.pixels(Window(*corner, *self._read_wh), size_wh)
        middle, right = self._image.places(corner + self._sides * [(0.5, 0.5), (1, 0.5)], self._origin)
        stamp_s = math.nan if self._inputs.start_s is None else self._inputs.start_s
        pose = Pose(stamp_s, middle.real, middle.imag, yaw_rad=cmath.phase(right - middle) + math.pi / 2)
        (width, height), (fx, fy) = self._frame_wh, (self.width_m / self._pixel_m).tolist()
        return Frame(
            stamp_s,
            Fix(Pose(*map(float, pose)), self.width_m),
            partial(self._picture, pixels, valid),
            name=f"{printable(path.name)} at column {corner[0]}, row {corner[1]}",
            camera=Pinhole(self._frame_wh, fx, fy, (width - 1) / 2, (height - 1) / 2, self._slant),
            owns=partial(self._owns, corner),
        )

    def _owns(self, corner: tuple[int, int], places: Floats) -> Mask:
        """Tell which finds count in this window. Two looks at one strip would find more shoots there.

        Where two windows overlap, each has its half. Where four do, all count, and the map asks for two.
        """
        shares = np.abs(places - (0, self._is_mirrored)).T
        is_own, is_shared = [], []
        for starts, start, side, share in zip(self._starts, corner, self._sides, shares, strict=True):
            # This is how far each find lies within each window, along this axis.
            depths = side / 2 - np.abs(start + side * (share[:, None] - 0.5) - starts)
            own = depths[:, starts.index(start)]
            is_own.append(own >= depths.max(axis=1) - _SEAM_SHARE * side)
            is_shared.append((depths > -self._cell_px).sum(axis=1) > 1)
        return np.asarray(np.all(is_own, axis=0) | np.all(is_shared, axis=0))

    def _picture(self, pixels: NDArray[Any], valid: Mask, _: Size) -> DecodedPicture:
        planes = [resize(plane, self._filled_wh) for plane in pixels]
        bgr = to_eight_bits(cv2.merge(planes), self._inputs.camera.significant_bits)
        if (is_padded := self._filled_wh != self._frame_wh) or not valid.all():
            # A black or white fill would be an edge that no seabed has.
            bgr = cv2.copyTo(bgr, valid, np.full_like(bgr, cv2.mean(bgr, valid)[:3]))
        if is_padded:
            right, below = np.subtract(self._frame_wh, self._filled_wh).tolist()
            bgr = cv2.copyMakeBorder(bgr, 0, below, 0, right, cv2.BORDER_REFLECT)
            valid = np.pad(valid, ((0, below), (0, right)))
        if self._is_mirrored:
            bgr, valid = cv2.flip(bgr, 0), cv2.flip(valid, 0)
        return DecodedPicture(bgr, self._frame_wh, None if valid.all() else valid)


def _size(sides: NDArray[Any]) -> Size:
    return round(sides[0]), round(sides[1])
