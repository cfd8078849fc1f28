"""Single readings of navigation, in the conventions of REP 103."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from halimeda_perception.arrays import Floats


class Pose(NamedTuple):
    """A forward-left-up body in an east-north-up frame. Yaw is 0 toward east and grows toward north."""

    stamp_s: float
    east_m: float
    north_m: float
    roll_rad: float = 0.0
    pitch_rad: float = 0.0
    yaw_rad: float = 0.0

    @classmethod
    def from_ned(
        cls, stamp_s: float, north_m: float, east_m: float, roll_rad: float, pitch_rad: float, yaw_rad: float
    ) -> Pose:
        """From the marine convention: yaw clockwise from north, pitch bow up, roll starboard down."""
        return cls(stamp_s, east_m, north_m, roll_rad, -pitch_rad, math.pi / 2 - yaw_rad)

    @property
    def rotation(self) -> Floats:
        """3 x 3, from the body's axes to east, north and up."""
        return rotation_matrix(self.roll_rad, self.pitch_rad, self.yaw_rad)

    @property
    def quaternion_xyzw(self) -> tuple[float, float, float, float]:
        halves = (self.roll_rad / 2, self.pitch_rad / 2, self.yaw_rad / 2)
        (cr, cp, cy), (sr, sp, sy) = map(math.cos, halves), map(math.sin, halves)
        return (
            sr * cp * cy - cr * sp * sy,
            cr * sp * cy + sr * cp * sy,
            cr * cp * sy - sr * sp * cy,
            cr * cp * cy + sr * sp * sy,
        )

    @property
    def heading_deg(self) -> float:
        """Clockwise from north."""
        return (90 - math.degrees(self.yaw_rad)) % 360

    def distance_to(self, other: Pose) -> float:
        return math.hypot(other.east_m - self.east_m, other.north_m - self.north_m)


class Altitude(NamedTuple):
    """
    Attributes:
        distance_m: To the seabed; NaN while the bottom is lost.
        slant: Whether it was measured along the body's downward axis, and not along the vertical.
    """

    stamp_s: float
    distance_m: float
    slant: bool = False

    @classmethod
    def measured(cls, stamp_s: float, distance_m: float, *, slant: bool = False) -> Altitude:
        """Sensors report a lost bottom as 0, a negative number, NaN or infinity."""
        return cls(stamp_s, distance_m if 0 < distance_m < math.inf else math.nan, slant)

    def height_m(self, pose: Pose) -> float:
        """Vertically above a flat bottom."""
        return self.distance_m * (math.cos(pose.roll_rad) * math.cos(pose.pitch_rad) if self.slant else 1)


def rotation_matrix(roll_rad: float, pitch_rad: float, yaw_rad: float) -> Floats:
    """Roll, then pitch, then yaw, about the fixed x, y and z axes."""
    angles = (roll_rad, pitch_rad, yaw_rad)
    (cr, cp, cy), (sr, sp, sy) = map(math.cos, angles), map(math.sin, angles)
    return np.array(
        [
            [cy * cp, cy * sp * sr - sy * cr, cy * sp * cr + sy * sr],
            [sy * cp, sy * sp * sr + cy * cr, sy * sp * cr - cy * sr],
            [-sp, cp * sr, cp * cr],
        ]
    )


def euler_angles(x: float, y: float, z: float, w: float) -> tuple[float, float, float]:
    """The roll, pitch and yaw of a quaternion; NaN for one that was never filled in."""
    norm = x * x + y * y + z * z + w * w
    if not 0.25 < norm < 4:
        return math.nan, math.nan, math.nan
    return (
        math.atan2(2 * (w * x + y * z), w * w - x * x - y * y + z * z),
        math.asin(max(-1.0, min(1.0, 2 * (w * y - z * x) / norm))),
        math.atan2(2 * (w * z + x * y), w * w + x * x - y * y - z * z),
    )
