"""The origin, heading and handedness of a local frame, from satellite fixes that were taken in it."""

import math
from collections import deque
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from halimeda_perception.arrays import Floats
from halimeda_perception.navigation.axes import Alignment
from halimeda_perception.navigation.history import Navigation
from halimeda_perception.navigation.messages import Reading
from halimeda_perception.navigation.origin import METRES_PER_DEGREE, Origin

_KEPT_FIXES = 1000
# A receiver that repeats its last fix scatters far more.
MAX_SCATTER_M = 5.0
_LEAST_FIXES, _LEAST_SCATTER_M, _LEAST_SPREAD_M = 4, 0.01, 0.5
# A receiver's errors last for a while, so more fixes than this say no more.
_INDEPENDENT_FIXES = 50
# A compass is usually this good, and a fit that is worse than the limit settles nothing.
_COMPASS_RAD, _MAX_ERROR_RAD = math.radians(3), math.radians(5)
NORTH_UNCHECKED = (
    "North is unchecked: no satellite fixes settle which way the odometry's frame points. If it is known"
    " to be east-north-up or north-east-down, say so with `odometry_axes`."
)
_SIDE_UNCHECKED = (
    "The satellite fixes lie along one line, so they cannot tell left from right. If the odometry's z axis"
    " points otherwise than its frame's name says, the map is mirrored; state it with `odometry_axes`."
)


class Placement(NamedTuple):
    """Where a local frame lies on Earth, with sentences that say what was found and what was not."""

    origin: Origin | None
    alignment: Alignment = Alignment()
    notes: tuple[str, ...] = ()


class _Fit(NamedTuple):
    turn_rad: float
    error_rad: float
    scatter_m: float


class Anchor:
    """Places the odometry's frame by comparing its poses with geographic fixes.

    `axes` is what the user says of the frame. Whatever it states is not fitted.
    """

    def __init__(self, axes: str = "auto") -> None:
        self._axes = axes
        self._fixes: deque[tuple[float, float, float]] = deque(maxlen=_KEPT_FIXES)
        self._pairs: list[tuple[float, float, float, float]] = []
        self._count, self._stride = 0, 1

    def add_reading(self, reading: Reading) -> None:
        """Keep the reading's geographic position, if it has one."""
        if reading.position:
            self._fixes.append(reading.position)

    def placement(self, navigation: Navigation) -> Placement:
        """Return the frame's placement. It has no origin if there are no fixes, or they agree on none."""
        self.pair(navigation)
        stated = self._axes in ("enu", "ned")
        unplaced = Placement(None, notes=() if stated else (NORTH_UNCHECKED,))
        latitudes, longitudes, east, north = np.reshape(self._pairs, (-1, 4)).T
        if (origin := Origin.among(latitudes, longitudes)) is None:
            return unplaced
        local, alignment, notes = east + 1j * north, Alignment(), unplaced.notes
        if not stated:
            alignment, notes = self._alignment(local, _places(origin, latitudes, longitudes))
        local = (1j * local.conj() if alignment.mirrored else local) * np.exp(
            1j * math.radians(alignment.turn_deg)
        )
        # Each step leaves a thousandth of the error, or less.
        for _ in range(4):
            if origin is None:
                return unplaced
            misses = _places(origin, latitudes, longitudes) - local
            shift = _median(misses)
            turn_deg = shift.real / (METRES_PER_DEGREE * math.cos(math.radians(origin.latitude_deg)))
            origin = Origin.if_known(
                round(origin.latitude_deg + shift.imag / METRES_PER_DEGREE, 9),
                round((origin.longitude_deg + turn_deg + 180) % 360 - 180, 9),
            )
        return Placement(origin, alignment, notes) if np.median(abs(misses)) <= MAX_SCATTER_M else unplaced

    def pair(self, navigation: Navigation) -> None:
        """Find each fix's pose. A long dive keeps ever fewer of them, evenly from all of its length."""
        while self._fixes and navigation.poses and self._fixes[0][0] <= navigation.poses[-1].stamp_s:
            stamp_s, latitude, longitude = self._fixes.popleft()
            if (local := navigation.fix_at(stamp_s)) and not local.resets:
                if self._count % self._stride == 0:
                    self._pairs.append((latitude, longitude, local.pose.east_m, local.pose.north_m))
                self._count += 1
                if len(self._pairs) == _KEPT_FIXES:
                    self._pairs, self._stride = self._pairs[::2], 2 * self._stride

    def _alignment(self, local: NDArray[Any], fixes: NDArray[Any]) -> tuple[Alignment, tuple[str, ...]]:
        own, other = _fit(local, fixes), _fit(1j * local.conj(), fixes)
        is_open = self._axes == "auto"
        mirrored = is_open and 2 * other.scatter_m < own.scatter_m and other.error_rad <= _MAX_ERROR_RAD
        turn_rad, error_rad, _ = other if mirrored else own
        if error_rad > _MAX_ERROR_RAD:
            return Alignment(), (NORTH_UNCHECKED,)
        notes = ["The satellite fixes show that the odometry's z axis was upside down."] if mirrored else []
        if abs(turn_rad) <= 3 * math.hypot(_COMPASS_RAD, error_rad):
            # The frame is meant to point north, so the compass and the fixes each get their due.
            turn_rad /= 1 + (error_rad / _COMPASS_RAD) ** 2
        else:
            notes.append(
                f"The odometry was turned by {math.degrees(turn_rad):.0f} degrees to fit the satellite fixes."
            )
            if is_open and not mirrored and other.scatter_m < 2 * own.scatter_m:
                notes.append(_SIDE_UNCHECKED)
        return Alignment(mirrored, round(math.degrees(turn_rad), 2) + 0.0), tuple(notes)


def _fit(local: NDArray[Any], fixes: NDArray[Any]) -> _Fit:
    """Turn the poses onto the fixes, giving little weight to those that jump. Places are complex numbers."""
    # The first guess comes from pairs of fixes, of which most hold no jump.
    steps, true_steps = (each - np.roll(each, len(each) // 3 + 1) for each in (local, fixes))
    turn = np.exp(1j * np.angle(_median(np.exp(1j * np.angle(true_steps * steps.conj())))))
    misses = fixes - turn * local - _median(fixes - turn * local)
    for _ in range(10):
        scatter_m = max(float(np.median(abs(misses))), _LEAST_SCATTER_M)
        weights: Floats = 1 / (1 + (abs(misses) / (2 * scatter_m)) ** 2) ** 2
        own, true = (each - np.average(each, weights=weights) for each in (local, fixes))
        turn = np.exp(1j * np.angle(np.sum(weights * true * own.conj())))
        misses = true - turn * own
    spread_m = math.sqrt(np.average(abs(own) ** 2, weights=weights))
    if len(local) < _LEAST_FIXES or spread_m < max(_LEAST_SPREAD_M, 1.5 * scatter_m):
        return _Fit(0.0, math.inf, scatter_m)
    return _Fit(
        float(np.angle(turn)),
        scatter_m / spread_m / math.sqrt(min(len(local), _INDEPENDENT_FIXES)),
        scatter_m,
    )


def _places(origin: Origin, latitudes: Floats, longitudes: Floats) -> NDArray[Any]:
    east, north = np.nan_to_num(origin.to_local(latitudes, longitudes), nan=1e7)
    return np.asarray(east + 1j * north)


def _median(places: NDArray[Any]) -> complex:
    return complex(np.median(places.real), np.median(places.imag))
