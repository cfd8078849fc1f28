"""A georeferenced image of any size: where its pixels lie, and reading them window by window."""

import math
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import numpy as np
import pyproj
import rasterio
from numpy.typing import ArrayLike, NDArray
from rasterio.enums import ColorInterp, MaskFlags, Resampling
from rasterio.errors import NotGeoreferencedWarning, RasterioError
from rasterio.io import DatasetReader
from rasterio.windows import Window

from halimeda_perception.arrays import Mask, Size
from halimeda_perception.errors import HalimedaError
from halimeda_perception.io.files import plain_path
from halimeda_perception.navigation import Origin
from halimeda_perception.sources.mosaics import looks_like_degrees
from halimeda_survey.matching.poses import Places

# Only these drivers are tried, since others, such as VRT, may open any file or address that a file names.
_DRIVERS = ["GTiff", "JPEG", "PNG", "BMP", "WEBP"]
_BGR = (ColorInterp.blue, ColorInterp.green, ColorInterp.red)


@contextmanager
def open_raster(path: Path) -> Iterator[Any]:
    with plain_path(path) as plain, rasterio.Env():
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", NotGeoreferencedWarning)
            raster = DatasetReader(plain, driver=_DRIVERS)
        with raster:
            yield raster


def is_georeferenced(path: Path) -> bool:
    with suppress(RasterioError), open_raster(path) as raster:
        return not raster.transform.is_identity
    return False


class GeoreferencedImage:
    """An open image. Only one thread may read it."""

    def __init__(self, path: Path, raster: Any) -> None:
        self._raster, self.size_wh = raster, (raster.width, raster.height)
        if raster.dtypes[0] not in ("uint8", "uint16") or ColorInterp.palette in raster.colorinterp:
            raise HalimedaError(
                f"{path} is no picture in 8 or 16 bits a colour; is it a map of depth or cover?"
            )
        if set(_BGR) <= set(raster.colorinterp):
            self._bands = [raster.colorinterp.index(colour) + 1 for colour in _BGR]
        else:
            self._bands = [3, 2, 1] if raster.count >= 3 else [1, 1, 1]
        crs = raster.crs or ("EPSG:4326" if looks_like_degrees(raster.transform) else None)
        crs = crs and pyproj.CRS(crs).to_2d()
        is_on_earth = crs and (crs.is_geographic or crs.is_projected)
        self._unit_m = crs.axis_info[0].unit_conversion_factor if crs and not is_on_earth else 1.0
        self._to_degrees = pyproj.Transformer.from_crs(crs, 4326, always_xy=True) if is_on_earth else None
        self.overviews: list[int] = raster.overviews(1)
        self.is_all_valid = all(flags == [MaskFlags.all_valid] for flags in raster.mask_flag_enums)

    @property
    def middle(self) -> Origin | None:
        """The place of the image's middle on Earth, or None if it has only local coordinates."""
        if self._to_degrees is None:
            return None
        longitude, latitude = self._to_degrees.transform(*self._raster.xy(*np.divide(self._raster.shape, 2)))
        return Origin(float(latitude), math.remainder(longitude, 360))

    def places(self, pixels_xy: ArrayLike, origin: Origin | None) -> Places:
        """Return east plus north times 1j, in metres, of points counted from the image's corner."""
        x, y = np.reshape(self._raster.transform, (3, 3))[:2] @ np.vstack(
            [np.transpose(pixels_xy), np.ones(len(np.asarray(pixels_xy)))]
        )
        if not (self._to_degrees and origin):
            return np.asarray((x + 1j * y) * self._unit_m)
        longitude, latitude = self._to_degrees.transform(x, y)
        east, north = origin.to_local(latitude, longitude)
        return np.asarray(east + 1j * north)

    def pixels(self, window: Window, size_wh: Size) -> NDArray[Any]:
        """Return a window's blue, green and red planes. GDAL shrinks them from any overviews."""
        shape = (3, *size_wh[::-1])
        return np.asarray(
            self._raster.read(self._bands, None, window, out_shape=shape, resampling=Resampling.average)
        )

    def valid(self, window: Window, size_wh: Size) -> Mask:
        """Return a mask that is zero where a no-data value, an alpha band or a mask says there is nothing."""
        if self.is_all_valid:
            return np.full(size_wh[::-1], 255, np.uint8)
        is_shared = MaskFlags.per_dataset in self._raster.mask_flag_enums[0]
        bands = self._bands[: 1 if is_shared else 3]
        masks = self._raster.read_masks(bands, window=window, out_shape=(len(bands), *size_wh[::-1]))
        # A pixel is no-data only if all its colours are: deep water often has no red.
        return np.asarray(masks.any(axis=0) * np.uint8(255))
