"""Where a frame's pixels lie on a flat, level seabed."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from numpy.typing import ArrayLike

from halimeda_perception.arrays import Floats, Mask, size_of
from halimeda_perception.camera.mounting import Mounting
from halimeda_perception.camera.pinhole import Pinhole
from halimeda_perception.navigation import Fix

# The rim of a wide lens is oblique even when its axis is not.
_REACH_PER_HEIGHT = math.tan(math.radians(60))
_PIXELS_PER_SAMPLE = 1.5
_MAX_SAMPLES_PER_CELL = 64


@dataclass(frozen=True, eq=False)
class GridPatch:
    """One frame on the grid: the shares of each cell that it saw, and saw covered. Rows run northward."""

    column: int
    row: int
    seen: Floats
    covered: Floats


@dataclass(frozen=True, eq=False)
class Projection:
    """A camera's view of the seabed from one pose.

    Attributes:
        rays: The 3 x 3 matrix from (column, row, 1) to a direction in east, north and up.
        position: The camera's east, north and height above the seabed.
    """

    camera: Pinhole
    rays: Floats
    position: Floats

    @classmethod
    def of(cls, camera: Pinhole, mounting: Mounting, fix: Fix) -> Projection:
        pose = fix.pose
        rotation, position = mounting.camera_pose(pose.rotation, (pose.east_m, pose.north_m, fix.altitude_m))
        return cls(camera, rotation @ camera.pixel_to_ray, position)

    @property
    def height_m(self) -> float:
        return float(self.position[2])

    @cached_property
    def tilt_deg(self) -> float:
        """Return the angle between the vertical and the ray through the image's centre, in degrees."""
        east, north, up = self.rays @ (*np.subtract(self.camera.size_wh, 1) / 2, 1)
        return math.degrees(math.atan2(math.hypot(east, north), -up))

    @cached_property
    def centre(self) -> Floats:
        """Return east and north of the image's centre on the seabed."""
        point: Floats = self.to_ground(np.subtract(self.camera.size_wh, 1) / 2)
        return point

    @property
    def distance_m(self) -> float:
        """Return the distance to the seabed at the image's centre, in metres."""
        return self.height_m / math.cos(math.radians(self.tilt_deg))

    @property
    def shorter_side_m(self) -> float:
        return shorter_side_m(self.camera, self.height_m)

    @cached_property
    def footprint(self) -> Floats:
        """Return the image's corners on the seabed, 4 x 2. One near the horizon is brought closer."""
        right, bottom = np.subtract(self.camera.size_wh, 0.5)
        return self.to_ground([(-0.5, -0.5), (right, -0.5), (right, bottom), (-0.5, bottom)])

    @property
    def ground_from_pixel(self) -> Floats:
        """Return the homography that does what `to_ground` does."""
        east, north, height = self.position
        return np.asarray(np.array([[height, 0, -east], [0, height, -north], [0, 0, -1]]) @ self.rays)

    def to_ground(self, pixels: ArrayLike) -> Floats:
        """Return east and north of pixels, which are given as column and row along the last axis."""
        rays = np.asarray(pixels) @ self.rays[:, :2].T + self.rays[:, 2]
        # A ray at or above the horizon lands far away, on its own side.
        drop = np.maximum(-rays[..., 2:], 0.02)
        points: Floats = self.position[:2] + self.height_m * rays[..., :2] / drop
        return points

    def within_reach(self, east_m: Floats, north_m: Floats) -> Mask:
        """Return which places are seen steeply enough to be mapped."""
        distance = np.hypot(east_m - self.position[0], north_m - self.position[1])
        near: Mask = distance <= _REACH_PER_HEIGHT * self.height_m
        return near

    def rasterize(self, mask: Mask, valid: Mask | None, cell_m: float) -> GridPatch:
        """Sample a mask about as finely as its pixels, and average the samples in each cell."""
        assert size_of(mask) == self.camera.size_wh
        nadir, reach = self.position[:2], _REACH_PER_HEIGHT * self.height_m
        corners = self.footprint.clip(nadir - reach, nadir + reach) / cell_m
        first = np.floor(corners.min(axis=0)).astype(int)
        columns, rows = (np.floor(corners.max(axis=0)).astype(int) + 1 - first).tolist()
        pixel_m = self.distance_m / math.sqrt(self.camera.fx * self.camera.fy)
        samples = min(math.ceil(cell_m / (_PIXELS_PER_SAMPLE * pixel_m)), _MAX_SAMPLES_PER_CELL)
        step = cell_m / samples
        east, north = first * cell_m + step / 2 - nadir
        sample_to_pixel = np.linalg.solve(
            self.rays, [[step, 0, east], [0, step, north], [0, 0, -self.height_m]]
        )

        def shares(image: Mask) -> Floats:
            flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
            fine = cv2.warpPerspective(
                image, sample_to_pixel, (columns * samples, rows * samples), flags=flags
            )
            return cv2.resize(fine, (columns, rows), interpolation=cv2.INTER_AREA) / np.float32(255)

        near = self.within_reach(
            (first[0] + 0.5 + np.arange(columns)) * cell_m,
            (first[1] + 0.5 + np.arange(rows))[:, None] * cell_m,
        )
        inside = np.full_like(mask, 255) if valid is None else cv2.compare(valid, 0, cv2.CMP_GT)  # type: ignore[call-overload]
        covered = cv2.bitwise_and(inside, inside, mask=mask)
        return GridPatch(int(first[0]), int(first[1]), shares(inside) * near, shares(covered) * near)


def shorter_side_m(camera: Pinhole, height_m: float) -> float:
    """Return the shorter side of the ground that a vertical view would cover, in metres."""
    width, height = camera.size_wh
    return height_m * min(width / camera.fx, height / camera.fy, 2 * _REACH_PER_HEIGHT)
