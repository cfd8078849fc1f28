"""A route that we advise a vehicle to fly."""

import cmath
import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from halimeda_perception.arrays import Floats
from halimeda_perception.camera.mounting import Mounting
from halimeda_perception.navigation import Fix, Origin, Pose
from halimeda_perception.navigation.axes import Alignment
from halimeda_perception.navigation.origin import METRES_PER_DEGREE

_STRAIGHT_DOWN = Mounting()
_MOST_PASSES_IMPROVED, _ROUNDS = 300, 4


class Waypoint(NamedTuple):
    """A place for the vehicle, its height above the seabed, and its yaw as in `Pose`."""

    east_m: float
    north_m: float
    altitude_m: float
    yaw_rad: float


class Pass(NamedTuple):
    """A straight run, which may be flown either way. A place is east plus north times 1j."""

    start: complex
    end: complex
    altitude_m: float

    def reversed(self) -> "Pass":
        return Pass(self.end, self.start, self.altitude_m)


def waypoints_of(passes: Sequence[Pass], mounting: Mounting = _STRAIGHT_DOWN) -> list[Waypoint]:
    """Return where the vehicle must be for the middle of its camera's view to run along each pass."""
    waypoints, (ahead, aside, up) = [], mounting.rotation[:, 2].tolist()
    for start, end, altitude_m in passes:
        yaw_rad, reach_m = cmath.phase(end - start), (altitude_m + mounting.up_m) / max(-up, 0.5)
        view_m = complex(mounting.forward_m + ahead * reach_m, mounting.left_m + aside * reach_m)
        for place in (each - view_m * cmath.rect(1, yaw_rad) for each in (start, end)):
            waypoints.append(Waypoint(place.real, place.imag, altitude_m, yaw_rad))
    return waypoints


def length_m(waypoints: Sequence[Waypoint]) -> float:
    return sum(math.dist(one[:2], other[:2]) for one, other in pairwise(waypoints))


def in_short_order(passes: Sequence[Pass], start: complex) -> list[Pass]:
    """Order and turn the passes so that little is flown between them: nearest first, and then by 2-opt."""
    ends = np.array([each[:2] for each in passes], complex).reshape(-1, 2)
    order, here = [], start
    for _ in passes:
        index, end = divmod(int(abs(ends - here).argmin()), 2)
        order.append(passes[index].reversed() if end else passes[index])
        here, ends[index] = order[-1].end, np.inf
    for _ in range(_ROUNDS if len(order) <= _MOST_PASSES_IMPROVED else 0):
        for first in range(len(order)):
            entries, exits = np.array([each[:2] for each in order[first:]]).T
            before = order[first - 1].end if first else start
            # This is what it saves to fly the passes from `first` to each later one backwards.
            saved_m = abs(entries[0] - before) - abs(exits - before)
            saved_m[:-1] += abs(entries[1:] - exits[:-1]) - abs(entries[1:] - entries[0])
            if saved_m.max() > 1e-6:
                stretch = slice(first, first + int(saved_m.argmax()) + 1)
                order[stretch] = [each.reversed() for each in order[stretch][::-1]]
    return order


def on_earth(origin: Origin, alignment: Alignment, east_m: float, north_m: float) -> tuple[float, float]:
    """Return the latitude and longitude of a place in the odometry's axes."""
    pose = alignment.aligned(Fix(Pose(0, east_m, north_m), 0)).pose
    latitude, longitude = to_geographic(origin, pose.east_m, pose.north_m)
    return float(latitude), float(longitude)


def to_geographic(origin: Origin, east_m: ArrayLike, north_m: ArrayLike) -> tuple[Floats, Floats]:
    """Return latitudes and longitudes. It inverts `Origin.to_local`, since a vehicle has no PROJ."""
    latitude, longitude = np.float64(origin.latitude_deg), np.float64(origin.longitude_deg)
    east, north = np.asarray(east_m, float), np.asarray(north_m, float)
    # Each step leaves a hundredth of the error, or less.
    for _ in range(6):
        latitude = latitude + north / METRES_PER_DEGREE
        longitude = (longitude + east / (METRES_PER_DEGREE * np.cos(np.radians(latitude))) + 180) % 360 - 180
        east, north = np.array([east_m, north_m]) - origin.to_local(latitude, longitude)
    return np.asarray(latitude), np.asarray(longitude)
