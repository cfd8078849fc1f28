"""Areas and cover, and how sure the cover is."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from halimeda_perception.arrays import Floats, Integers
from halimeda_perception.coverage.stage import Stage, StageCutoffs
from halimeda_perception.mapping.grid import TILE, Cells, Grid

QUADRAT_M = 1.0
_LEAST_BLOCKS, _AMPLE_BLOCKS = 5, 40
_RESAMPLES = 2000


@dataclass(frozen=True, eq=False)
class Quadrats:
    """Squares of `QUADRAT_M` with surveyed ground in them. `places` holds their columns and rows."""

    places: Integers
    surveyed_m2: Floats
    covered_m2: Floats

    @classmethod
    def of(cls, grid: Grid) -> Quadrats:
        places, areas = [np.zeros((0, 2), int)], [np.zeros((2, 0))]
        for key in sorted(grid.tiles):
            cells = Cells(grid.tiles[key])
            indices = np.floor(
                (np.multiply(key, TILE)[:, None] + np.arange(TILE) + 0.5) * grid.cell_m / QUADRAT_M
            )
            (columns, x), (rows, y) = (np.unique(axis.astype(int), return_index=True) for axis in indices)
            shares = np.array([cells.surveyed, np.nan_to_num(cells.cover)], np.float64)
            areas.append(np.add.reduceat(np.add.reduceat(shares, y, 1), x, 2).reshape(2, -1) * grid.cell_m**2)
            places.append(np.stack(np.meshgrid(columns, rows), -1).reshape(-1, 2))
        return cls._merged(np.vstack(places), *np.hstack(areas))

    @classmethod
    def _merged(cls, places: Integers, surveyed_m2: Floats, covered_m2: Floats) -> Quadrats:
        seen = surveyed_m2 > 0
        distinct, group = np.unique(places[seen], axis=0, return_inverse=True)
        sums = [np.bincount(group.ravel(), area[seen]) for area in (surveyed_m2, covered_m2)]
        return cls(distinct, *np.array(sums, np.float64))

    def area_by_stage_m2(self, cutoffs: StageCutoffs) -> dict[str, float]:
        stages = np.array(
            [cutoffs.stage(cover) for cover in (100 * self.covered_m2 / self.surveyed_m2).tolist()]
        )
        known = (stage for stage in Stage if stage is not Stage.UNKNOWN)
        return {stage.label: round(float(self.surveyed_m2[stages == stage].sum()), 3) for stage in known}

    def interval_percent(self, footprint_m: float) -> tuple[float, float] | None:
        """Return the 95% interval of the cover.

        Blocks of ground are resampled, so seeing the same ground again narrows nothing.
        """
        side_m = max(2 * footprint_m, math.sqrt(self.surveyed_m2.sum() / _AMPLE_BLOCKS))
        blocks = self._merged(self.places // math.ceil(side_m / QUADRAT_M), self.surveyed_m2, self.covered_m2)
        return _bootstrap(100 * blocks.covered_m2, blocks.surveyed_m2)


def frame_interval_percent(covers: Floats) -> tuple[float, float] | None:
    """Return the 95% interval of the frames' mean cover. Runs of neighbouring frames are resampled whole."""
    runs = np.array_split(covers, max(1, min(math.isqrt(len(covers)), _AMPLE_BLOCKS)))
    return _bootstrap(np.array([run.sum() for run in runs]), np.array([len(run) for run in runs], float))


def _bootstrap(totals: Floats, sizes: Floats) -> tuple[float, float] | None:
    """Return the 95% interval of the ratio of two sums, or None if there are too few blocks to say.

    Blocks that are all bare give none either. An interval of no width would claim that absence is certain.
    """
    if len(totals) < _LEAST_BLOCKS or not totals.any():
        return None
    draws = np.random.default_rng(0).integers(len(totals), size=(_RESAMPLES, len(totals)))
    low, high = np.percentile(totals[draws].sum(axis=1) / sizes[draws].sum(axis=1), (2.5, 97.5))
    return round(float(low), 3), round(float(high), 3)
