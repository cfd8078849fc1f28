"""Noticing a frozen camera or a stuck position, by comparing each frame with earlier ones."""

import math
from dataclasses import dataclass, replace

import cv2
import numpy as np

from halimeda_perception.arrays import Floats, Mask
from halimeda_perception.mapping.observation import FrameRow, Observation, Status

# Compression leaves a repeated picture this close to the first, in grey levels of its thumbnail.
_SAME_PICTURE_LEVELS = 0.15
_MOVED_SHARE, _PLAIN_LEVELS = 0.05, 1.5
_SAME_PLACE_M, _SAME_HEADING_DEG, _SAME_ALTITUDE_SHARE = 0.001, 3.0, 0.1
# A logger may repeat its last position until the next one comes.
_HELD_S, _HELD_FRAMES = 2.0, 2
_SAME_GROUND_CORRELATION = 0.3


@dataclass
class _Run:
    """The first of some frames that have their picture, or their place, in common."""

    row: FrameRow
    thumbnail: Mask
    frames: int = 0
    stuck: bool = False

    def distance_m(self, row: FrameRow) -> float:
        return math.hypot(row.east_m - self.row.east_m, row.north_m - self.row.north_m)


class Watchdog:
    """Takes a dive's frames in order, and keeps those off the map whose picture and place disagree."""

    def __init__(self) -> None:
        self._picture: _Run | None = None
        self._place: _Run | None = None

    def checked(self, observation: Observation) -> Observation:
        if not (observation.projection and observation.cutouts):
            return observation
        row, thumbnail = observation.row, observation.cutouts.thumbnail
        frozen, stuck = self._is_frozen(row, thumbnail), self._is_stuck(row, thumbnail)
        # A lens cap gives a still picture too, and its own status says more.
        if not (observation.patch and (frozen or stuck)):
            return observation
        status = Status.FROZEN_CAMERA if frozen else Status.STUCK_POSITION
        return Observation(replace(row, status=status), view=observation.view)

    def _is_frozen(self, row: FrameRow, thumbnail: Mask) -> bool:
        run = self._picture
        if run is None or np.mean(cv2.absdiff(run.thumbnail, thumbnail)) > _SAME_PICTURE_LEVELS:
            run = self._picture = _Run(row, thumbnail)
        # Featureless sand looks the same from everywhere.
        return bool(
            run.distance_m(row) > _MOVED_SHARE * row.footprint_m and _detail(thumbnail).std() > _PLAIN_LEVELS
        )

    def _is_stuck(self, row: FrameRow, thumbnail: Mask) -> bool:
        run = self._place
        if run is None or run.distance_m(row) > _SAME_PLACE_M or not (run.stuck or _is_steady(run.row, row)):
            run = self._place = _Run(row, thumbnail)
        run.frames += 1
        if not (run.stuck or run.frames <= _HELD_FRAMES or row.stamp_s - run.row.stamp_s <= _HELD_S):
            run.stuck = _correlation(run.thumbnail, thumbnail) < _SAME_GROUND_CORRELATION
        return run.stuck


def _is_steady(first: FrameRow, row: FrameRow) -> bool:
    """Tell whether the vehicle neither turned on the spot nor climbed, which change the picture as well."""
    turn_deg = abs(math.remainder(row.heading_deg - first.heading_deg, 360))
    return (
        turn_deg <= _SAME_HEADING_DEG and abs(row.altitude_m / first.altitude_m - 1) <= _SAME_ALTITUDE_SHARE
    )


def _correlation(one: Mask, other: Mask) -> float:
    """Return how alike two pictures are, apart from their lighting and a slight shift."""
    return float(cv2.matchTemplate(_detail(one), _detail(other)[4:-4, 4:-4], cv2.TM_CCOEFF_NORMED).max())


def _detail(thumbnail: Mask) -> Floats:
    return np.asarray(thumbnail - cv2.blur(thumbnail.astype(np.float32), (9, 9)))
