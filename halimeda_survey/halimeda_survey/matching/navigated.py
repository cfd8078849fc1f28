"""What the navigation says of a dive's frames, and how far it can be trusted."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import cast

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from halimeda_perception.arrays import Floats, Integers
from halimeda_survey.matching.poses import EAST, LOG_ALTITUDE, NORTH, PITCH, ROLL, YAW, places_of, wrapped

# A step that departs this far from those around it is noise or a jump, and says nothing of the way between.
_ROUGH_M = 0.03
_LATENCY_INTERVAL_S = 1.5


@dataclass(frozen=True)
class Trust:
    """The standard deviations of a kind of navigation. A step leads from one key frame to the next."""

    place_m: float
    step_m: float
    step_share: float
    yaw_rad: float
    tilt_rad: float


RECKONED = Trust(3.0, 0.003, 0.025, math.radians(3), math.radians(0.7))
"""A vehicle that measures its attitude, and whose track is smooth and right from step to step."""
POSITIONS = Trust(1.0, 0.05, 0.2, math.radians(3), math.radians(0.3))
"""Positions and perhaps a heading, as from a float's receiver. The camera is taken to be level."""
NONE = Trust(100.0, math.inf, 0.0, math.pi, math.radians(0.3))


@dataclass(frozen=True, eq=False)
class NavigatedTrack:
    """The poses of all the frames that can be placed, of which `keys` are the indices of the key frames."""

    stamps_s: Floats
    poses: Floats
    keys: Integers

    @cached_property
    def is_timed(self) -> bool:
        return bool((np.diff(self.stamps_s) > 0).all() and len(self.stamps_s) > 2)

    @cached_property
    def clock(self) -> Floats:
        """Return each frame's seconds since the first, or its number if the stamps do not rise."""
        return self.stamps_s - self.stamps_s[0] if self.is_timed else np.arange(len(self.poses), dtype=float)

    @property
    def has_attitude(self) -> bool:
        return bool(np.ptp(self.poses[:, [ROLL, PITCH]], axis=0).any())

    @property
    def shows_latency(self) -> bool:
        """Tell whether the frames come often enough to give the poses between them."""
        return self.is_timed and bool(np.median(np.diff(self.clock)) <= _LATENCY_INTERVAL_S)

    def earlier(self, frames: Integers, latency_s: float) -> Floats:
        """Return the poses some time before these frames' stamps."""
        if not latency_s:
            return self.poses[frames]
        times, spans = self.clock[frames] - latency_s, np.diff(self.clock)
        inside = times.clip(0, self.clock[-1])
        # A curve would run wild beyond its ends, so the first and the last step go on straight.
        first, last = (
            (self.poses[1] - self.poses[0]) / spans[0],
            (self.poses[-1] - self.poses[-2]) / spans[-1],
        )
        beyond = (times - inside)[:, None]
        return np.asarray(self._curve(inside) + beyond * np.where(beyond < 0, first, last))

    @cached_property
    def _curve(self) -> Callable[[Floats], Floats]:
        """Follow the vehicle's swings between frames. Straight lines there would halve the latency found."""
        from scipy.interpolate import Akima1DInterpolator

        return cast(Callable[[Floats], Floats], Akima1DInterpolator(self.clock, self.poses))

    def roughness_m(self, latency_s: float) -> Floats:
        """Return how far each step between key frames departs from the steps around it."""
        poses, spans = self.earlier(self.keys, latency_s), np.diff(self.clock[self.keys])
        # In the vehicle's own axes a steady turn is as smooth as a straight run.
        velocities = np.diff(places_of(poses)) * np.exp(-0.5j * (poses[1:, YAW] + poses[:-1, YAW])) / spans
        usual = np.median(_windows(velocities.real), axis=1) + 1j * np.median(
            _windows(velocities.imag), axis=1
        )
        rough = abs(velocities - usual) * spans
        return np.asarray(np.maximum(rough, np.median(_windows(rough), axis=1)))

    def following(self, solved: Floats, latency_s: float) -> Floats:
        """Return the poses of all frames, given those of the key frames.

        Between two key frames the navigation gives the shape of the way, unless it is rough there.
        """
        poses = self.earlier(np.arange(len(self.poses)), latency_s)
        corrections = solved - poses[self.keys]
        corrections[:, YAW] = np.unwrap(wrapped(corrections[:, YAW]))
        result = poses + self._between(corrections)
        step = np.searchsorted(self.keys, np.arange(len(poses)), "right")
        inner = np.pad(np.ones(len(solved) - 1, bool), 1)[step]
        rough = np.pad(self.roughness_m(latency_s) > _ROUGH_M, 1)[step]
        straight = self._between(solved)
        for axis, chosen in ((EAST, rough), (NORTH, rough), (LOG_ALTITUDE, inner)):
            result[chosen, axis] = straight[chosen, axis]
        return result

    def _between(self, values: Floats) -> Floats:
        return np.column_stack([np.interp(self.clock, self.clock[self.keys], each) for each in values.T])


def _windows(values: Floats) -> Floats:
    return sliding_window_view(np.pad(values, 2, "reflect"), 5)
