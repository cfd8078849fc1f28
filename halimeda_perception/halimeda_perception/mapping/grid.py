"""The map's grid: sums over all views, in square tiles that exist only where the vehicle went."""

from __future__ import annotations

from collections.abc import Iterator
from enum import IntEnum
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from halimeda_perception.arrays import Floats, Mask
from halimeda_perception.mapping.projection import GridPatch

TILE = 64
type Key = tuple[int, int]
"""A tile's column and row."""

# A view of part of a cell says little about the rest, so its weight falls steeply with the part it missed.
_PARTIAL_VIEW_EXPONENT = 6


class Layer(IntEnum):
    """The sums that each cell holds. A record stores them in this order."""

    VIEWS = 0
    WEIGHT = 1
    COVER = 2
    HIGH_VIEWS = 3
    HIGH_WEIGHT = 4
    HIGH_COVER = 5
    FLOWN = 6


class Window(NamedTuple):
    """A rectangle of cells. Cell 0, 0 has its south-west corner at the origin, and rows run northward."""

    column: int
    row: int
    columns: int
    rows: int

    @classmethod
    def of_tile(cls, key: Key) -> Window:
        return cls(key[0] * TILE, key[1] * TILE, TILE, TILE)

    def grown(self, cells: int) -> Window:
        return Window(self.column - cells, self.row - cells, self.columns + 2 * cells, self.rows + 2 * cells)

    def tiles(self) -> Iterator[tuple[Key, tuple[Any, ...], tuple[Any, ...]]]:
        """Yield each tile under the window, with the indices of their common cells in tile and window."""
        for row, tile_rows, own_rows in _spans(self.row, self.rows):
            for column, tile_columns, own_columns in _spans(self.column, self.columns):
                yield (column, row), (..., tile_rows, tile_columns), (..., own_rows, own_columns)


class Cells(NamedTuple):
    """A block of cells. `sums` has the layers along its first axis."""

    sums: Floats

    @property
    def views(self) -> Floats:
        """Return how many frames saw at least half of each cell from low enough."""
        views: Floats = self.sums[Layer.VIEWS]
        return views

    @property
    def surveyed(self) -> Mask:
        return self.views > 0

    @property
    def too_high(self) -> Mask:
        """Return which cells were seen, but never from low enough to find a shoot."""
        seen: Mask = self.sums[Layer.HIGH_VIEWS] > 0
        return seen & ~self.surveyed

    @property
    def cover(self) -> Floats:
        """Return the mean cover of each cell's views, from 0 to 1. It is NaN where there was none."""
        return self._mean(Layer.COVER, Layer.WEIGHT, self.surveyed)

    @property
    def high_cover(self) -> Floats:
        """Return the cover of cells that were seen only from too high, and NaN for the others."""
        return self._mean(Layer.HIGH_COVER, Layer.HIGH_WEIGHT, self.too_high)

    def _mean(self, total: Layer, weight: Layer, where: Mask) -> Floats:
        unknown = np.full(where.shape, np.nan, np.float32)
        mean: Floats = np.divide(self.sums[total], self.sums[weight], out=unknown, where=where).clip(max=1)
        return mean


class Grid:
    """A sparse grid of cells, which grows as views are added.

    Attributes:
        revision: A number that rises with every change.
    """

    def __init__(self, cell_m: float) -> None:
        self.cell_m = cell_m
        self.tiles: dict[Key, NDArray[np.float32]] = {}
        self.revision = 0
        self._revisions: dict[Key, int] = {}

    def add_view(self, view: GridPatch, *, too_high: bool) -> None:
        weight = view.seen ** (_PARTIAL_VIEW_EXPONENT - 1)
        layers = np.stack([view.seen >= 0.5, weight * view.seen, weight * view.covered])
        self._add(view.column, view.row, Layer.HIGH_VIEWS if too_high else Layer.VIEWS, layers)

    def add_flight(self, start: Floats, end: Floats, width_m: float) -> None:
        """Mark the lane between two points as flown over, whether it was seen or not."""
        ends = np.floor(np.array([start, end]) / self.cell_m).astype(int)
        thickness = max(1, int(width_m / self.cell_m))
        first = ends.min(axis=0) - thickness
        lane = np.zeros((ends.max(axis=0) + thickness + 1 - first)[::-1], np.uint8)
        one, other = (ends - first).tolist()
        cv2.line(lane, one, other, (1,), thickness)
        self._add(int(first[0]), int(first[1]), Layer.FLOWN, lane[None])

    def put(self, key: Key, tile: NDArray[np.float32]) -> None:
        self.tiles[key] = tile
        self.revision += 1
        self._revisions[key] = self.revision

    def changed_since(self, revision: int) -> list[Key]:
        return [key for key, changed in self._revisions.items() if changed > revision]

    def read(self, window: Window) -> Cells:
        sums = np.zeros((len(Layer), window.rows, window.columns), np.float32)
        for key, in_tile, in_window in window.tiles():
            if key in self.tiles:
                sums[in_window] = self.tiles[key][in_tile]
        return Cells(sums)

    def views_at(self, east_m: float, north_m: float) -> int:
        column, x = divmod(int(east_m // self.cell_m), TILE)
        row, y = divmod(int(north_m // self.cell_m), TILE)
        tile = self.tiles.get((column, row))
        return 0 if tile is None else int(tile[Layer.VIEWS, y, x])

    def bounds(self) -> Window | None:
        """Return the smallest window that holds all that was seen or flown over, or None if nothing was."""
        if not self.tiles:
            return None
        keys = np.array(list(self.tiles))
        outermost = keys[((keys == keys.min(axis=0)) | (keys == keys.max(axis=0))).any(axis=1)]
        corners = []
        for key in outermost:
            x, y, width, height = cv2.boundingRect(np.asarray(self.tiles[tuple(key)].any(axis=0), np.uint8))
            corners += [key * TILE + (x, y), key * TILE + (x + width, y + height)]
        first, last = np.min(corners, axis=0), np.max(corners, axis=0)
        return Window(*first.tolist(), *(last - first).tolist())

    def _add(self, column: int, row: int, first: Layer, layers: NDArray[Any]) -> None:
        count, rows, columns = layers.shape
        for key, in_tile, in_window in Window(column, row, columns, rows).tiles():
            if (part := layers[in_window]).any():
                tile = (
                    self.tiles[key] if key in self.tiles else np.zeros((len(Layer), TILE, TILE), np.float32)
                )
                tile[first : first + count][in_tile] += part
                self.put(key, tile)


def _spans(first: int, count: int) -> Iterator[tuple[int, slice, slice]]:
    for tile in range(first // TILE, (first + count - 1) // TILE + 1):
        start, stop = max(first, tile * TILE), min(first + count, (tile + 1) * TILE)
        yield tile, slice(start - tile * TILE, stop - tile * TILE), slice(start - first, stop - first)
