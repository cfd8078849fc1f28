"""The grid as a cloud-optimised GeoTIFF."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import rasterio
import rasterio.shutil
from rasterio.warp import Resampling, reproject

from halimeda_perception.arrays import Floats
from halimeda_perception.io.outputs import write_bytes
from halimeda_perception.mapping.grid import TILE, Cells, Grid, Window
from halimeda_survey.export.georeference import Georeference

NO_DATA = -9999.0
BANDS = ("cover_percent", "observations", "cover_percent_from_too_high")
BLOCK = 256
# Building overviews reads every cell, even an empty one, and a long transect's raster is nearly all empty.
MAX_CELLS = 100_000_000
_UNIT_SQUARE = np.array([(0, 0), (1, 0), (0, 1), (1, 1)])


@dataclass(frozen=True)
class RasterFrame:
    """A north-up raster whose cells lie on multiples of their size."""

    crs: str
    west_m: float
    north_m: float
    cell_m: float
    columns: int
    rows: int

    @classmethod
    def around(cls, crs: str, points: Floats, cell_m: float) -> "RasterFrame":
        west, south = np.floor((points.min(axis=0) / cell_m).round(6)).astype(int).tolist()
        east, north = np.ceil((points.max(axis=0) / cell_m).round(6)).astype(int).tolist()
        return cls(crs, round(west * cell_m, 6), round(north * cell_m, 6), cell_m, east - west, north - south)

    @property
    def transform(self) -> rasterio.Affine:
        return rasterio.Affine(self.cell_m, 0, self.west_m, 0, -self.cell_m, self.north_m)

    def place(self, column: Any, row: Any) -> tuple[Any, Any]:
        """Return the easting and northing of a cell's north-west corner, or those of many cells."""
        return self.west_m + column * self.cell_m, self.north_m - row * self.cell_m

    def grown(self, cells: int) -> "RasterFrame":
        corner = self.place(-cells, -cells)
        return RasterFrame(self.crs, *corner, self.cell_m, self.columns + 2 * cells, self.rows + 2 * cells)

    def centres(self) -> np.typing.NDArray[np.complex128]:
        """Return the middle of each cell as a complex number, with the easting as its real part."""
        east, north = self.place(np.arange(self.columns) + 0.5, np.arange(self.rows) + 0.5)
        return np.asarray(east + 1j * north[:, None])


def small_cache() -> AbstractContextManager[object]:
    """Limit GDAL's cache of blocks, which would otherwise take a twentieth of the machine's memory."""
    cache: AbstractContextManager[object] = rasterio.Env(GDAL_CACHEMAX=64_000_000)
    return cache


def cover_on(raster: Any, layout: RasterFrame) -> Floats:
    """Return an open raster's percent cover on another grid, with NaN where the ground was not surveyed."""
    cover = np.full((layout.rows, layout.columns), np.nan, np.float32)
    target = {"dst_transform": layout.transform, "dst_crs": layout.crs, "dst_nodata": np.nan}
    reproject(rasterio.band(raster, 1), cover, resampling=Resampling.bilinear, **target)
    return cover


def write_cog(
    path: Path, layout: RasterFrame, names: Sequence[str], blocks: Iterable[tuple[int, int, Floats]]
) -> None:
    """Write a cloud-optimised GeoTIFF.

    Each block is its first column, its first row, and bands x rows x columns with NaN for no data.
    """
    packing = {"compress": "deflate", "sparse_ok": True, "bigtiff": "if_safer"}
    profile = {"crs": layout.crs, "transform": layout.transform, "dtype": "float32", "nodata": NO_DATA}
    size = (layout.columns, layout.rows, len(names))
    with small_cache(), rasterio.MemoryFile() as memory:
        with memory.open("GTiff", *size, tiled=True, zlevel=1, **profile, **packing) as raster:
            raster.descriptions = tuple(names)
            for column, row, bands in blocks:
                inside = bands[:, : layout.rows - row, : layout.columns - column]
                window = ((row, row + inside.shape[1]), (column, column + inside.shape[2]))
                raster.write(np.nan_to_num(inside, nan=NO_DATA), window=window)
        # GDAL only logs a write that fails on closing, so it writes to memory and Python to the disk.
        with rasterio.MemoryFile() as cog:
            rasterio.shutil.copy(memory.name, cog.name, "COG", overview_resampling="average", **packing)
            write_bytes(path, cog.read())


def write_coverage(path: Path, grid: Grid, bounds: Window, georeference: Georeference) -> float:
    """Write the grid, and return the raster's cell size.

    That is the grid's, unless there would be too many cells.
    """
    corners = georeference.to_map((bounds[:2] + _UNIT_SQUARE * bounds[2:]) * grid.cell_m)
    excess = float(np.ptp(corners, axis=0).prod()) / grid.cell_m**2 / MAX_CELLS
    factor = 2 ** math.ceil(math.log(max(excess, 1), 4))
    layout = RasterFrame.around(georeference.crs, corners, grid.cell_m * factor)
    write_cog(path, layout, BANDS, _blocks(grid, layout, georeference, factor))
    return layout.cell_m


def _blocks(
    grid: Grid, layout: RasterFrame, georeference: Georeference, factor: int
) -> Iterator[tuple[int, int, Floats]]:
    side = max(1, BLOCK // factor)
    corners = georeference.to_map((np.array(list(grid.tiles))[:, None] + _UNIT_SQUARE) * TILE * grid.cell_m)
    cells = ((corners - (layout.west_m, layout.north_m)) / (layout.cell_m, -layout.cell_m)).reshape(-1, 4, 2)
    spans = (cells.clip(0, (layout.columns - 1, layout.rows - 1)) // side).astype(int)
    touched = {
        block
        for first, last in zip(spans.min(axis=1), spans.max(axis=1) + 1, strict=True)
        for block in product(*map(range, first, last))
    }
    for column, row in sorted(touched):
        west_m, north_m = layout.place(column * side, row * side)
        bands = _resampled(grid, georeference, west_m, north_m, side * factor)
        yield column * side, row * side, bands if factor == 1 else coarsened(bands, factor)


def coarsened(bands: Floats, factor: int) -> Floats:
    """Return the means of squares of cells, or NaN where under half of a square is known."""
    count, rows, columns = bands.shape
    squares = bands.reshape(count, rows // factor, factor, columns // factor, factor)
    known = np.isfinite(squares).sum(axis=(2, 4))
    means = np.nansum(squares, axis=(2, 4)) / np.maximum(known, 1)
    return np.where(2 * known >= factor**2, means, np.nan).astype(np.float32)


def _resampled(grid: Grid, georeference: Georeference, west_m: float, north_m: float, side: int) -> Floats:
    """Interpolate a square of the grid onto UTM's, which is shifted and turned against it.

    Area and position are kept.
    """
    steps = _UNIT_SQUARE * side
    centres = georeference.to_local((west_m, north_m) + (steps + 0.5) * (grid.cell_m, -grid.cell_m))
    local = centres / grid.cell_m - 0.5
    first = np.floor(local.min(axis=0)).astype(int)
    cells: Cells = grid.read(Window(*first.tolist(), *(np.ptp(local, axis=0).astype(int) + 3).tolist()))
    affine = np.column_stack([(local[1] - local[0]) / side, (local[2] - local[0]) / side, local[0] - first])

    def warp(values: Floats, method: int) -> Floats:
        flags = method | cv2.WARP_INVERSE_MAP
        return np.asarray(cv2.warpAffine(values.astype(np.float32), affine, (side, side), flags=flags))

    def percent(cover: Floats) -> Floats:
        known = np.isfinite(cover)
        mean = warp(np.nan_to_num(cover), cv2.INTER_LINEAR) / np.maximum(warp(known, cv2.INTER_LINEAR), 1e-6)
        return np.where(warp(known, cv2.INTER_NEAREST) > 0, (100 * mean).clip(0, 100).round(2), np.nan)

    views = warp(cells.views, cv2.INTER_NEAREST)
    return np.array(
        [percent(cells.cover), np.where(views > 0, views, np.nan), percent(cells.high_cover)], np.float32
    )
