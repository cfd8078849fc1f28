"""Aligning two surveys by what persists in both, and how much error that leaves."""

from __future__ import annotations

import math
from dataclasses import dataclass, field, replace

import cv2
import numpy as np
from scipy.spatial import KDTree

from halimeda_perception.arrays import Floats
from halimeda_survey.change.landmarks import COVER, MOSAICS, Layer, landmarks
from halimeda_survey.change.surveys import FinishedSurvey
from halimeda_survey.matching.poses import Places

_LEAST_LANDMARKS, _FIRST_SQUARES, _STRIDE = 6, 200, 20
_DISTINCT_PX = 24
# A narrow strip is read in finer pixels, so that several squares fit across it.
_WIDTH_PX, _FINEST_M = 100, 0.015
_TOLERANCE_M, _FINE_REACH_M, _MAX_REACH_M = 0.3, 0.6, 12.0
# Two compasses may differ by this much, which moves the far ends of a site.
_TURN_RAD, _MAX_ZOOM = math.radians(6), 1.1
_NEIGHBOURS, _BEND_M = 8, 1.2
# Away from the landmarks, the error grows by this share of the distance.
_DRIFT, _NEAR_M = 0.02, 2.0


@dataclass(frozen=True, eq=False)
class Registration:
    """Where the earlier survey has each place of the later one. Places are complex, with the easting real.

    Attributes:
        stated_m: How far off the surveys were said to be, which is all that is known if they are not aligned.
        by: The name of the layer that aligned them, or nothing.
        factor: The turn and zoom about `centre`.
        bends: What the turn, zoom and shift leave at each of the `landmarks`.
        error_m: How far off a place near the landmarks may still be.
    """

    stated_m: float
    error_m: float
    by: str = ""
    centre: complex = 0j
    shift: complex = 0j
    factor: complex = 1
    landmarks: Places = field(default_factory=lambda: np.zeros(0, complex))
    bends: Places = field(default_factory=lambda: np.zeros(0, complex))

    def in_before(self, places: Places) -> Places:
        moved = self.centre + self.shift + self.factor * (places - self.centre)
        return np.asarray(moved + self._bend(places) if self.bends.any() else moved)

    def errors_m(self, places: Places) -> Floats:
        if not self.by:
            return np.full(places.shape, self.stated_m)
        distance_m = KDTree(_xy(self.landmarks)).query(_xy(places))[0]
        drift_m = np.minimum(_DRIFT * np.maximum(distance_m - _NEAR_M, 0), self.stated_m)
        return np.asarray(self.error_m + drift_m)

    def unforeseen_m(self) -> Floats:
        """Return by how much each landmark departs from what the others say of its place."""
        return np.asarray(abs(self.bends - self._bend(self.landmarks, skip=1)))

    def _bend(self, places: Places, skip: int = 0) -> Places:
        ranks = list(range(1 + skip, min(_NEIGHBOURS + skip, len(self.landmarks)) + 1))
        distances_m, nearest = KDTree(_xy(self.landmarks)).query(_xy(places), ranks)
        weights = 1 / (1 + (distances_m / _BEND_M) ** 2) ** 2
        return np.asarray((weights * self.bends[nearest]).sum(axis=-1) / weights.sum(axis=-1))


def register(before: FinishedSurvey, after: FinishedSurvey, stated_m: float) -> Registration:
    """Align by the mosaics, or else by the cover. If neither helps, leave the surveys as they lie."""
    width_m = (after.summary.surveyed_m2 or 0) / math.dist(*after.bounds(after.crs))
    mosaics = replace(MOSAICS, pixel_m=min(max(width_m / _WIDTH_PX, _FINEST_M), MOSAICS.pixel_m))
    for layer in (mosaics, COVER) if before.mosaic and after.mosaic else (COVER,):
        if (found := _by_layer(before, after, layer, stated_m)) and (
            layer.is_fixed or 2 * found.error_m < stated_m
        ):
            return found
    return Registration(stated_m, stated_m)


def _by_layer(
    before: FinishedSurvey, after: FinishedSurvey, layer: Layer, stated_m: float
) -> Registration | None:
    radius_m = math.dist(*after.bounds(after.crs)) / 2
    reach_m = 3 * stated_m + min(_TURN_RAD * radius_m, _MAX_REACH_M)
    spacing_m = math.sqrt((after.summary.surveyed_m2 or 0) / _FIRST_SQUARES)
    stride = max(_STRIDE // 2, round(spacing_m / layer.pixel_m))
    pairs = landmarks(before, after, layer, lambda places: places, min(reach_m, 2 * _MAX_REACH_M), stride)
    if not (rough := _fitted(*pairs, layer, stated_m)):
        return None
    pairs = landmarks(
        before, after, layer, rough.in_before, _FINE_REACH_M, _STRIDE if layer.is_fixed else _STRIDE // 2
    )
    if not (fine := _fitted(*pairs, layer, stated_m)):
        return None
    places, earlier = pairs
    bends = earlier - fine.in_before(places)
    if not layer.is_fixed:
        return replace(fine, error_m=2 * float(np.median(abs(bends))) + layer.pixel_m / 4)
    bent = replace(fine, landmarks=places, bends=bends)
    sound = (misses_m := bent.unforeseen_m()) <= max(5 * float(np.median(misses_m)), layer.pixel_m)
    bent = replace(fine, landmarks=places[sound], bends=bends[sound])
    return replace(bent, error_m=float(np.quantile(bent.unforeseen_m(), 0.95)))


def _fitted(places: Places, earlier: Places, layer: Layer, stated_m: float) -> Registration | None:
    """Return the shift, turn and zoom on which most landmarks agree, if enough of them do."""
    if len(places) < _LEAST_LANDMARKS:
        return None
    around = places.mean()
    _, inliers = cv2.estimateAffinePartial2D(
        _xy(places - around), _xy(earlier - around), None, cv2.RANSAC, _TOLERANCE_M
    )
    agree = inliers.ravel() > 0
    # Squares overlap, and one corner of a patch must not count as many landmarks.
    distinct = len(np.unique(np.round(places[agree] / (_DISTINCT_PX * layer.pixel_m))))
    if distinct < _LEAST_LANDMARKS or agree.mean() < (0.25 if layer.is_fixed else 0.5):
        return None
    places, earlier = places[agree], earlier[agree]
    own, other = places - places.mean(), earlier - earlier.mean()
    factor = complex(np.vdot(own, other) / np.vdot(own, own))
    if not 1 / _MAX_ZOOM < abs(factor) < _MAX_ZOOM:
        return None
    # A patch that grew looks like a zoom.
    factor /= 1 if layer.is_fixed else abs(factor)
    centre = complex(places.mean())
    shift = complex(earlier.mean()) - centre
    return Registration(stated_m, stated_m, layer.name, centre, shift, factor, places)


def _xy(places: Places) -> Floats:
    return np.stack([places.real, places.imag], axis=-1)
