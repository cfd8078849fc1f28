"""The dive's pictures as one cloud-optimised GeoTIFF, which is written block by block."""

import math
from collections.abc import Iterable
from contextlib import closing
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import cv2
import numpy as np
import rasterio
import rasterio.shutil
import shapely
from numpy.typing import NDArray
from rasterio._err import CPLE_BaseError
from rasterio.enums import Resampling
from rasterio.errors import RasterioError
from rasterio.vrt import WarpedVRT

from halimeda_perception.arrays import Bgr, Floats, Mask
from halimeda_perception.errors import HalimedaError
from halimeda_perception.io.files import plain_path
from halimeda_perception.io.outputs import atomic_path
from halimeda_perception.jobs.progress import Progress, no_progress, tracked
from halimeda_perception.jobs.threads import map_in_threads
from halimeda_perception.mapping.record import Record
from halimeda_survey.export.blending import Blender
from halimeda_survey.export.georeference import Georeference
from halimeda_survey.export.raster import RasterFrame, small_cache
from halimeda_survey.key_frames import places_in

_BLOCK = 512
# Building overviews reads every pixel, even an empty one, and a long transect's raster is nearly all empty.
_FREE_PIXELS, _PIXELS_PER_SEEN = 200_000_000, 10
_MOST_SIDE_PX = 8000
_PACKING = {"compress": "jpeg", "sparse_ok": True, "bigtiff": "if_safer"}


def write_mosaic(
    path: Path, record: Record, georeference: Georeference, progress: Progress = no_progress
) -> bool:
    """Write the mosaic, and return whether the record has pictures for one."""
    with record.errors():
        if not (places := places_in(record)):
            return False
        blender = Blender(record, places)
        footprints = shapely.transform(
            blender.footprints, lambda points: np.asarray(georeference.to_map(points))
        )
        layout, blocks = _layout(footprints, georeference.crs, blender.pixel_m)
        try:
            with (
                small_cache(),
                atomic_path(path) as partial,
                plain_path(partial) as plain,
                TemporaryDirectory(dir=path.parent, prefix=".") as folder,
                plain_path(Path(folder)) as scratch,
            ):
                placed = ((block, _ground_from_pixel(block, layout, georeference)) for block in blocks)
                drawn = map_in_threads(lambda pair: (pair[0], *blender.draw(pair[1], _BLOCK)), placed)
                with closing(drawn):
                    tiles = tracked(drawn, progress, "Mosaic", "tile", total=len(blocks))
                    _write(plain, scratch / "blocks.tif", layout, tiles)
        except (RasterioError, CPLE_BaseError) as error:
            raise HalimedaError(f"cannot write {path}: {error}") from error
    return True


def _layout(footprints: NDArray[Any], crs: str, pixel_m: float) -> tuple[RasterFrame, list[tuple[int, int]]]:
    """Return the raster, and the first row and column of each block that a frame touches."""
    corners = shapely.total_bounds(footprints).reshape(2, 2)
    while True:
        layout = RasterFrame.around(crs, corners, max(float(f"{pixel_m:.2g}"), 1e-4))
        spans = (shapely.bounds(footprints).reshape(-1, 2, 2) - layout.place(0, 0)) / layout.cell_m * (1, -1)
        spans = (spans.clip(0, (layout.columns - 1, layout.rows - 1)) // _BLOCK).astype(int).tolist()
        blocks = {
            (row * _BLOCK, column * _BLOCK)
            for (west, south), (east, north) in spans
            for row, column in product(range(north, south + 1), range(west, east + 1))
        }
        if layout.rows * layout.columns <= max(_FREE_PIXELS, _PIXELS_PER_SEEN * len(blocks) * _BLOCK**2):
            return layout, sorted(blocks)
        pixel_m = layout.cell_m * math.sqrt(2)


def _ground_from_pixel(block: tuple[int, int], layout: RasterFrame, georeference: Georeference) -> Floats:
    steps = np.add([(0, 0), (_BLOCK, 0), (0, _BLOCK)], block[::-1])
    corner, right, below = georeference.to_local(np.column_stack(layout.place(*steps.T)))
    affine = np.column_stack([(right - corner) / _BLOCK, (below - corner) / _BLOCK, corner])
    return np.vstack([affine, (0, 0, 1)])


def _write(
    path: Path,
    scratch: Path,
    layout: RasterFrame,
    squares: Iterable[tuple[tuple[int, int], Bgr, Mask]],
) -> None:
    tiling = {
        "tiled": True,
        "blockxsize": _BLOCK,
        "blockysize": _BLOCK,
        "photometric": "ycbcr",
        "jpeg_quality": 93,
    }
    size, last = (layout.columns, layout.rows, 3), None
    with rasterio.open(
        scratch, "w", "GTiff", *size, layout.crs, layout.transform, "uint8", **tiling, **_PACKING
    ) as raster:
        for (row, column), *square in squares:
            bgr, seen = (each[: layout.rows - row, : layout.columns - column] for each in square)
            if seen.any():
                last = ((row, row + seen.shape[0]), (column, column + seen.shape[1]))
                raster.write(np.array(cv2.split(bgr)[::-1]), window=last)
                raster.write_mask(seen, window=last)
    rasterio.shutil.copy(
        scratch, path, "COG", quality=85, num_threads="all_cpus", overview_resampling="average", **_PACKING
    )
    # GDAL only logs a write that fails on closing, which leaves the file's last block unreadable.
    with rasterio.open(path) as raster:
        if last and not raster.read(window=last, masked=True).count():
            raise RasterioError("its end is missing; is the disk full?")


def read_picture(path: Path, layout: RasterFrame) -> Bgr:
    """Return a mosaic on another grid, as BGRA."""
    grid = {"crs": layout.crs, "transform": layout.transform, "width": layout.columns, "height": layout.rows}
    with plain_path(path) as plain:
        with rasterio.open(plain, driver="GTiff") as whole:
            levels = [
                n for n, factor in enumerate(whole.overviews(1)) if factor * whole.res[0] <= layout.cell_m
            ]
        with (
            rasterio.open(
                plain, driver="GTiff", **({"overview_level": levels[-1]} if levels else {})
            ) as raster,
            WarpedVRT(raster, resampling=Resampling.bilinear, add_alpha=True, **grid) as warped,
        ):
            return np.dstack(list(warped.read((3, 2, 1, 4))))


def read_overview(path: Path, most_pixels: int) -> tuple[Bgr, Floats]:
    """Return a whole mosaic as BGRA, shrunk to so many pixels, and the places of its corners, row by row."""
    with small_cache(), plain_path(path) as plain, rasterio.open(plain) as raster:
        shrink = max(
            1.0, math.sqrt(raster.width * raster.height / most_pixels), max(raster.shape) / _MOST_SIDE_PX
        )
        shape = tuple(max(1, round(side / shrink)) for side in raster.shape)
        colours = raster.read((3, 2, 1), out_shape=shape, resampling=Resampling.bilinear)
        west, south, east, north = raster.bounds
        corners = np.array([(west, north), (east, north), (west, south), (east, south)])
        return cv2.merge([*colours, raster.read_masks(1, out_shape=shape)]), corners
