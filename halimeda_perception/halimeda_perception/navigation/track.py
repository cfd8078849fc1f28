"""A whole dive's navigation as columns, as files and bags give it."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from halimeda_perception.arrays import Floats
from halimeda_perception.errors import HalimedaError
from halimeda_perception.navigation.history import MAX_GAP_S, Navigation
from halimeda_perception.navigation.origin import Origin
from halimeda_perception.navigation.samples import Altitude, Pose

MAX_INTERVAL_S = 30.0
COURSE_NOTE = "There is no heading, so the camera is taken to be level and to face along the track."
# Over a shorter way, the direction of travel is mostly the receiver's noise.
_COURSE_BASELINE_M = 2.0


@dataclass(frozen=True, eq=False)
class Track:
    """
    Attributes:
        attitude: 3 x N: roll, pitch and yaw as in `Pose`. None if the source has no heading.
        altitude_m: Above the seabed. None if the source has none.
        notes: What was assumed in reading it.
    """

    stamp_s: Floats
    east_m: Floats
    north_m: Floats
    origin: Origin | None
    attitude: Floats | None = None
    altitude_m: Floats | None = None
    notes: tuple[str, ...] = ()

    @classmethod
    def geographic(cls, stamp_s: Floats, latitude_deg: Floats, longitude_deg: Floats) -> Track:
        origin = Origin.among(latitude_deg, longitude_deg)
        if origin is None:
            raise HalimedaError("no position is a latitude and longitude in decimal degrees")
        return cls(stamp_s, *origin.to_local(latitude_deg, longitude_deg), origin)

    def navigation(self) -> Navigation:
        located = np.isfinite(self.stamp_s + self.east_m + self.north_m)
        if not (stamps := np.unique(self.stamp_s[located])).size > 1:
            raise HalimedaError("the navigation has fewer than two positions with different times")
        navigation = Navigation(self.origin, gap_allowed_s(stamps))
        attitude = self.attitude
        if attitude is None:
            attitude = np.array([np.zeros(len(located)), np.zeros(len(located)), self.course_rad()])
        order = np.argsort(self.stamp_s, kind="stable")
        # Loggers leave a cell blank when its sensor had nothing new, so a blank is no reading.
        angles = (self._filled(angle, gap_allowed_s(stamps)) for angle in attitude)
        for row in np.column_stack([self.stamp_s, self.east_m, self.north_m, *angles])[order]:
            navigation.add_pose(Pose(*row.tolist()))
        if not navigation.poses:
            raise HalimedaError("the positions lie too far apart for their times; check the unit of each")
        if self.altitude_m is not None:
            for index in order[~np.isnan(self.altitude_m[order])]:
                navigation.add_altitude(Altitude.measured(self.stamp_s[index], self.altitude_m[index]))
        return navigation

    def course_rad(self) -> Floats:
        """The direction of travel, as a yaw."""
        (known,) = np.nonzero(np.isfinite(self.stamp_s + self.east_m + self.north_m))
        known = known[np.argsort(self.stamp_s[known], kind="stable")]
        course = np.full(len(self.stamp_s), np.nan)
        if len(known):
            # A running median, so that one wild fix turns no neighbour.
            east, north = (_median_of_three(axis[known]) for axis in (self.east_m, self.north_m))
            way = np.concatenate([[0], np.hypot(np.diff(east), np.diff(north)).cumsum()])
            ahead, behind = way + _COURSE_BASELINE_M / 2, way - _COURSE_BASELINE_M / 2
            dx, dy = (np.interp(ahead, way, axis) - np.interp(behind, way, axis) for axis in (east, north))
            course[known] = np.arctan2(dy, dx)
        return course

    def _filled(self, angle_rad: Floats, max_gap_s: float) -> Floats:
        known = np.isfinite(angle_rad + self.stamp_s)
        if known.all() or not known.any():
            return angle_rad
        stamps, first = np.unique(self.stamp_s[known], return_index=True)
        after = np.searchsorted(stamps, self.stamp_s).clip(1, len(stamps) - 1)
        between = np.interp(self.stamp_s, stamps, np.unwrap(angle_rad[known][first]), np.nan, np.nan)
        return np.where(
            known, angle_rad, np.where(stamps[after] - stamps[after - 1] <= max_gap_s, between, np.nan)
        )


def gap_allowed_s(stamps: Floats) -> float:
    """A slow logger may miss a reading or two, as a fast one may. `stamps` are sorted and distinct."""
    interval_s = float(np.median(np.diff(stamps)))
    if interval_s > MAX_INTERVAL_S:
        raise HalimedaError(
            f"the positions are {interval_s:.0f} s apart, and more than {MAX_INTERVAL_S:.0f} s is too far to "
            "place a frame; check that the times still have their seconds"
        )
    return max(MAX_GAP_S, min(3 * interval_s, 1.5 * MAX_INTERVAL_S))


def _median_of_three(values: Floats) -> Floats:
    padded = np.pad(values, 1, "edge")
    median: Floats = np.median([padded[:-2], values, padded[2:]], axis=0)
    return median
