"""Navigation over time, interpolated to a frame's stamp."""

from __future__ import annotations

import cmath
import math
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from typing import NamedTuple

from halimeda_perception.navigation.messages import Reading
from halimeda_perception.navigation.origin import Origin
from halimeda_perception.navigation.samples import Altitude, Pose

MAX_GAP_S = 2.0
# No survey vehicle moves faster than this between two readings, given a margin for noise.
_TOP_SPEED_M_S, _POSITION_NOISE_M = 5.0, 1.0
_TOP_CLIMB_M_S, _ALTITUDE_NOISE_M = 2.0, 0.5
# A jump is accepted once this many poses have agreed with it for this long.
_SETTLING_POSES, _SETTLING_S = 3, 5.0
_RESTART_S = 1.0
# Odometry that jumps to within this distance of its frame's zero has been reset.
_RESET_M = 0.5


class Fix(NamedTuple):
    """The vehicle at one instant.

    Attributes:
        altitude_m: The vertical height above the seabed, or NaN if it is unknown.
        resets: How often the odometry had been reset. The pose is then only a guess, which takes the vehicle
            to have stood still during each reset.
    """

    pose: Pose
    altitude_m: float
    depth_m: float = math.nan
    resets: int = 0


class Navigation:
    """The history of poses and altitudes. Readings come in order, and a jump back in time restarts it.

    Args:
        max_gap_s: Nothing is interpolated between readings further apart.
        keep_s: How much of the past is remembered.

    Attributes:
        origin: The origin of all poses. It is the one that was given, or else the first one read.
        depth_at: Gives the depth below the surface at an instant, or NaN.
        wild_poses: How many poses were dropped because the vehicle cannot have been there.
        reset_stamps_s: When the odometry was reset to its zero.
    """

    def __init__(
        self, origin: Origin | None = None, max_gap_s: float = MAX_GAP_S, keep_s: float = math.inf
    ) -> None:
        self.origin = origin
        self.wild_poses = 0
        self.poses = Series(Pose, _within_reach, max_gap_s, keep_s)
        self.altitudes = Series(Altitude, _within_climb, max_gap_s, keep_s)
        self.depth_at: Callable[[float], float] = _unknown_depth
        self.reset_stamps_s: list[float] = []
        self._unconfirmed: list[Pose] = []
        self._latest: Pose | None = None
        # These turn and shift the poses since a reset, so that they go on from those before it.
        self._seam: tuple[float, complex] | None = None
        self._found_s = math.inf

    def add(self, reading: Reading) -> None:
        self.origin = self.origin or reading.origin
        if pose := reading.pose:
            if self.origin and (moved := reading.origin) and moved != self.origin:
                east, north = self.origin.to_local(moved.latitude_deg, moved.longitude_deg)
                pose = pose._replace(east_m=pose.east_m + float(east), north_m=pose.north_m + float(north))
            self.add_pose(pose, may_reset=not reading.origin)
        if reading.altitude:
            self.add_altitude(reading.altitude)

    def add_altitude(self, altitude: Altitude) -> None:
        if self.altitudes.admits(altitude.stamp_s):
            self.altitudes.append(altitude)

    def add_pose(self, pose: Pose, *, may_reset: bool = False) -> None:
        """Add a pose. One that jumps is held back until later poses confirm it, or else is dropped."""
        if not math.isfinite(sum(pose)) or not self.poses.admits(pose.stamp_s):
            return
        unconfirmed = self._unconfirmed
        if unconfirmed and pose.stamp_s == unconfirmed[-1].stamp_s:
            return
        if unconfirmed and not (
            pose.stamp_s > unconfirmed[-1].stamp_s and _within_reach(unconfirmed[-1], pose)
        ):
            self.wild_poses += len(unconfirmed)
            unconfirmed.clear()
        unconfirmed.append(pose)
        if not (self.poses and self._latest):
            if len(unconfirmed) < 2:
                return
            self._seam, self.reset_stamps_s = None, []
        else:
            first = unconfirmed[0]
            # Time alone brings any jump within reach, which does not make a reset a journey.
            is_reset = may_reset and _is_zero(first) and not _within_reach(self._latest, first)
            if is_reset or not _within_reach(self._latest, pose):
                if len(unconfirmed) < _SETTLING_POSES or pose.stamp_s - first.stamp_s < _SETTLING_S:
                    return
                self._follow_jump(first, is_reset=is_reset)
        for each in unconfirmed:
            self.poses.append(turned(each, *self._seam) if self._seam else each)
        self._latest = pose
        unconfirmed.clear()

    def _follow_jump(self, first: Pose, *, is_reset: bool) -> None:
        if is_reset:
            last = self.poses[-1]
            turn_rad = last.yaw_rad - first.yaw_rad
            start = turned(first, turn_rad)
            self._seam = turn_rad, complex(last.east_m - start.east_m, last.north_m - start.north_m)
            self.reset_stamps_s.append(first.stamp_s)
            self._found_s = math.inf
        elif self._seam:
            # The vehicle has found its place again, so only the stretch since the reset was a guess.
            self._seam, self._found_s = None, first.stamp_s

    def has_reached(self, stamp_s: float) -> bool:
        """Return whether the readings that follow this instant have come."""
        return all(
            len(series) > 1 and series[-1].stamp_s >= stamp_s for series in (self.poses, self.altitudes)
        )

    def fix_at(self, stamp_s: float) -> Fix | None:
        """Interpolate to an instant. Return None if the position is unknown, as nothing is extrapolated."""
        if not (poses := self.poses.around(stamp_s)):
            return None
        before, after, share = poses
        steps = [b - a for a, b in zip(before, after, strict=True)]
        steps[3:] = [math.remainder(turn, math.tau) for turn in steps[3:]]
        pose = Pose(*(start + share * step for start, step in zip(before, steps, strict=True)))
        resets = bisect_right(self.reset_stamps_s, stamp_s) if stamp_s < self._found_s else 0
        if not (altitudes := self.altitudes.around(stamp_s)):
            return Fix(pose, math.nan, self.depth_at(stamp_s), resets)
        first, second, share = altitudes
        altitude_m = (1 - share) * first.height_m(pose) + share * second.height_m(pose)
        return Fix(pose, altitude_m, self.depth_at(stamp_s), resets)


class Series[Sample: (Pose, Altitude)]:
    """Samples in order of time. They are packed in arrays, as a long dive has hundreds of thousands."""

    def __init__(
        self,
        kind: type[Sample],
        is_continuous: Callable[[Sample, Sample], bool],
        max_gap_s: float,
        keep_s: float,
    ) -> None:
        self._kind: type[Sample] = kind
        self._is_continuous: Callable[[Sample, Sample], bool] = is_continuous
        self.max_gap_s, self._keep_s = max_gap_s, keep_s
        self._columns = [array("d") for _ in kind._fields]
        self.stamps = self._columns[0]

    def __len__(self) -> int:
        return len(self.stamps)

    def __getitem__(self, index: int) -> Sample:
        return self._kind._make([column[index] for column in self._columns])

    def restarts_at(self, stamp_s: float) -> bool:
        return bool(self) and stamp_s < self.stamps[-1] - _RESTART_S

    def admits(self, stamp_s: float) -> bool:
        """Return whether a sample may come next. One from well in the past empties the series."""
        if self.restarts_at(stamp_s):
            self._forget(len(self))
        return stamp_s > self.stamps[-1] if self else math.isfinite(stamp_s)

    def append(self, sample: Sample) -> None:
        for column, value in zip(self._columns, sample, strict=True):
            column.append(value)
        if sample.stamp_s - self.stamps[0] > 2 * self._keep_s:
            self._forget(bisect_left(self.stamps, sample.stamp_s - self._keep_s))

    def around(self, stamp_s: float) -> tuple[Sample, Sample, float] | None:
        """Return the samples on both sides of an instant and how far between them it lies, if they agree."""
        index = bisect_left(self.stamps, stamp_s)
        # An instant on a sample belongs to two intervals, and either may vouch for it.
        for end in range(max(index, 1), min(index + 2, len(self))):
            before, after = self[end - 1], self[end]
            span_s = after.stamp_s - before.stamp_s
            inside = before.stamp_s <= stamp_s <= after.stamp_s
            if inside and span_s <= self.max_gap_s and self._is_continuous(before, after):
                return before, after, (stamp_s - before.stamp_s) / span_s
        return None

    def _forget(self, count: int) -> None:
        for column in self._columns:
            del column[:count]


def turned(pose: Pose, turn_rad: float, shift: complex = 0) -> Pose:
    """Turn a pose anticlockwise about its frame's zero, and then shift it east (real) and north."""
    place = complex(pose.east_m, pose.north_m) * cmath.rect(1, turn_rad) + shift
    return pose._replace(east_m=place.real, north_m=place.imag, yaw_rad=pose.yaw_rad + turn_rad)


def _is_zero(pose: Pose) -> bool:
    return math.hypot(pose.east_m, pose.north_m) <= _RESET_M


def _unknown_depth(stamp_s: float) -> float:
    return math.nan


def _within_reach(before: Pose, after: Pose) -> bool:
    return before.distance_to(after) <= _POSITION_NOISE_M + _TOP_SPEED_M_S * (after.stamp_s - before.stamp_s)


def _within_climb(before: Altitude, after: Altitude) -> bool:
    limit_m = _ALTITUDE_NOISE_M + _TOP_CLIMB_M_S * (after.stamp_s - before.stamp_s)
    return abs(after.distance_m - before.distance_m) <= limit_m
