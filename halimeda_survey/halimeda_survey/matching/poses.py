"""Many poses as one array, and where their rays meet the seabed.

A pose is a row of east, north, roll, pitch, yaw and the logarithm of the altitude. A place on the seabed is a
complex number, with east as its real part, so that turning and scaling it is a multiplication.
"""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from halimeda_perception.arrays import Floats
from halimeda_perception.camera.mounting import Mounting
from halimeda_perception.navigation import Fix, Pose

EAST, NORTH, ROLL, PITCH, YAW, LOG_ALTITUDE = range(6)
type Places = NDArray[np.complexfloating[Any, Any]]


def poses_of(fixes: Sequence[Fix]) -> Floats:
    poses = np.array([(*fix.pose[1:], math.log(fix.altitude_m)) for fix in fixes], float)
    poses[:, ROLL : YAW + 1] = np.unwrap(poses[:, ROLL : YAW + 1], axis=0)
    return poses


def fix_with(pose: Floats, fix: Fix) -> Fix:
    """Return a fix with another pose, which is no longer a guess."""
    *values, log_altitude = pose.tolist()
    return Fix(Pose(fix.pose.stamp_s, *values), math.exp(log_altitude), fix.depth_m)


def places_of(poses: Floats) -> Places:
    return np.asarray(poses[..., EAST] + 1j * poses[..., NORTH], complex)


def levelled(poses: Floats) -> Floats:
    """Return the poses at the zero and facing east, with their tilt and altitude."""
    return np.asarray(poses * np.array([0, 0, 1, 1, 0, 1]))


def on_ground(poses: Floats, rays: Floats, mounting: Mounting) -> Places:
    """Return where rays meet the seabed. `poses` is ... x 6, and `rays` ... x N x 3 in the optical frame."""
    offset = np.array([[mounting.forward_m, mounting.left_m, mounting.up_m]])
    (beside, above), (across, up) = _turned(poses, offset), _turned(poses, rays @ mounting.rotation.T)
    height = np.exp(poses[..., LOG_ALTITUDE, None]) + above
    return np.asarray(places_of(poses)[..., None] + beside + height * across / np.maximum(-up, 0.02))


def wrapped(angles_rad: Floats) -> Floats:
    return (angles_rad + math.pi) % math.tau - math.pi


def _turned(poses: Floats, vectors: Floats) -> tuple[Places, Floats]:
    """Return the horizontal and the upward part of vectors that are given in the body's axes."""
    roll, pitch, yaw = (poses[..., axis, None] for axis in (ROLL, PITCH, YAW))
    x, y, z = np.moveaxis(vectors, -1, 0)
    y, z = np.cos(roll) * y - np.sin(roll) * z, np.sin(roll) * y + np.cos(roll) * z
    x, z = np.cos(pitch) * x + np.sin(pitch) * z, np.cos(pitch) * z - np.sin(pitch) * x
    return (x + 1j * y) * np.exp(1j * yaw), z
