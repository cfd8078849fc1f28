"""The poses of the key frames that fit their ties best, with the navigation as a prior."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from halimeda_perception.arrays import Floats, Integers
from halimeda_perception.camera.mounting import Mounting
from halimeda_survey.matching.chains import ends_of
from halimeda_survey.matching.features import NEIGHBOURS, Tie
from halimeda_survey.matching.navigated import RECKONED, NavigatedTrack, Trust
from halimeda_survey.matching.poses import (
    LOG_ALTITUDE,
    PITCH,
    ROLL,
    YAW,
    Places,
    on_ground,
    places_of,
    wrapped,
)
from halimeda_survey.matching.solver import Factors, solve

# A tie's miss is an angle as seen from the camera. A tie that misses by more than the limit is wrong.
_LEAST_MISS, _WRONG_MISS, _WRONG_PER_USUAL = 0.002, 0.015, 5
_TOLERANCE = 2.5
# A leap is a shift by more than this share of the altitude. Ties within so many frames are beside each other.
_LEAP, _BESIDE = 0.12, 4
_TWIST_RAD = math.radians(25)
_MEASURED_ALTITUDE, _STEADY_ALTITUDE = 0.03, 0.15
_TURN_RAD, _TURN_SHARE = math.radians(0.3), 0.05
# These are the standard deviations of the latency, the log's scale and the camera's yaw.
_SHARED = np.array([0.3, 0.02, math.radians(3)])
# The loss first tolerates ties that miss widely, so that they can pull drifted lanes together.
_SCHEDULE = ((30.0, 3), (5.0, 2), (1.0, 4))


class Solution(NamedTuple):
    """The key frames' poses, and the unknowns that they share."""

    poses: Floats
    latency_s: float = 0.0
    speed_error: float = 0.0
    turn_rad: float = 0.0


@dataclass(frozen=True, eq=False)
class PoseGraph:
    track: NavigatedTrack
    trust: Trust
    mounting: Mounting

    def solve(self, start: Solution, ties: Sequence[Tie]) -> tuple[Solution, list[Tie]]:
        """Return the solution, and the ties that it bears out."""
        if not (ties := self._plausible(start, ties) if self.trust is RECKONED else ties):
            return start, []
        for widening, steps in _SCHEDULE:
            start = self._improved(start, ties, widening, steps)
        misses = self.misses(start.poses, ties)
        limit = max(_WRONG_MISS, _WRONG_PER_USUAL * float(np.median(misses)))
        sound = [tie for tie, miss in zip(ties, misses, strict=True) if miss <= limit]
        return self._improved(start, sound, 1.0, 4) if len(sound) < len(ties) else start, sound

    def misses(self, poses: Floats, ties: Sequence[Tie]) -> Floats:
        """Return by how much each tie's two frames disagree on the ground, as a share of their altitude."""
        residuals = self._tie_residuals(poses[ends_of(ties)], np.array([tie.rays for tie in ties]))
        return np.asarray(np.sqrt(2 * np.mean(residuals**2, axis=1)))

    def _plausible(self, start: Solution, ties: Sequence[Tie]) -> list[Tie]:
        """Leave out the ties that would need a leap which a vehicle with a smooth track cannot have made.

        Lanes may have drifted far apart, but then the ties beside one call for the same shift.
        """
        ends = ends_of(ties)
        poses, (first, second) = start.poses[ends], ends.T
        places = on_ground(poses, np.array([tie.rays for tie in ties]), self.mounting)
        shifts, sizes_m = (
            (places[:, 1] - places[:, 0]).mean(axis=1),
            abs(places[:, 1] - places[:, 0]).max(axis=1),
        )
        rough_m = np.cumsum([0, *self.track.roughness_m(start.latency_s)])
        room_m = _LEAP * np.exp(poses[:, 0, LOG_ALTITUDE])
        are_neighbours = second - first <= NEIGHBOURS
        fits = sizes_m <= room_m + are_neighbours * 2 * (rough_m[second] - rough_m[first])
        for doubtful in np.flatnonzero(~fits & ~are_neighbours):
            apart = abs(ends - ends[doubtful])
            beside = ((apart > 0) & (apart <= _BESIDE)).all(axis=1)
            fits[doubtful] = (abs(shifts[beside] - shifts[doubtful]) <= room_m[doubtful]).any()
        # In a bend, a wrong tie may turn a frame about the common ground and hardly shift that.
        arms = places - places.mean(axis=2, keepdims=True)
        fits &= abs(np.angle((arms[:, 1] * arms[:, 0].conj()).sum(axis=1))) <= _TWIST_RAD
        return [tie for tie, fit in zip(ties, fits, strict=True) if fit]

    def _improved(self, start: Solution, ties: Sequence[Tie], widening: float, steps: int) -> Solution:
        count = len(start.poses)
        columns = np.arange(6 * count).reshape(count, 6)
        shared = 6 * count + np.arange(3)
        rays = np.array([tie.rays for tie in ties])
        # Relief and an imperfect lens make all of a dive's ties miss, and then each says less.
        usual = (
            max(_LEAST_MISS, float(np.median(self.misses(start.poses, ties))))
            if widening == 1
            else _LEAST_MISS
        )
        factors = [
            Factors(
                columns[ends_of(ties)].reshape(-1, 12),
                lambda values: self._tie_residuals(values.reshape(-1, 2, 6), rays) / usual,
                _TOLERANCE * widening,
            ),
            Factors(shared[None], lambda values: values / _SHARED),
            *self._priors(start, columns, shared),
        ]
        unknowns = solve(np.append(start.poses, start[1:]), factors, len(shared), steps)
        return Solution(unknowns[:-3].reshape(count, 6), *unknowns[-3:].tolist())

    def _tie_residuals(self, poses: Floats, rays: Floats) -> Floats:
        places = on_ground(poses, rays, self.mounting)
        # Misses in metres would reward a map for shrinking.
        misses = (places[:, 0] - places[:, 1]) * np.exp(-poses[..., LOG_ALTITUDE].mean(axis=1))[:, None]
        return np.hstack([misses.real, misses.imag])

    def _priors(self, start: Solution, columns: Integers, shared: Integers) -> list[Factors]:
        track, trust = self.track, self.trust
        is_reckoned = trust is RECKONED
        has_latency = is_reckoned and track.shows_latency
        told = track.earlier(track.keys, start.latency_s)
        altitude = _MEASURED_ALTITUDE if np.ptp(told[:, LOG_ALTITUDE]) > 1e-6 else _STEADY_ALTITUDE
        step_m = trust.step_m + trust.step_share * abs(np.diff(places_of(told)))
        step_m = step_m + 1.5 * track.roughness_m(start.latency_s)
        turn_rad = _TURN_RAD + _TURN_SHARE * abs(np.diff(told[:, YAW]))

        def navigation(values: Floats) -> Floats:
            return track.earlier(track.keys, values[0, -3]) if has_latency else told

        def places(values: Floats) -> Floats:
            return _parts((places_of(values) - places_of(told)) / trust.place_m)

        def altitudes(values: Floats) -> Floats:
            return (values - told[:, [LOG_ALTITUDE]]) / altitude

        def attitudes(values: Floats) -> Floats:
            errors = values[:, :3] - navigation(values)[:, [ROLL, PITCH, YAW]]
            return np.column_stack(
                [errors[:, :2] / trust.tilt_rad, wrapped(errors[:, 2] - values[:, -1]) / trust.yaw_rad]
            )

        def steps(values: Floats) -> Floats:
            poses, (speed_error, camera_rad) = navigation(values), values[0, -2:]
            errors = values[:, [2, 5]] - np.column_stack([poses[:-1, YAW], poses[1:, YAW]]) - camera_rad
            # Dead reckoning takes each step in the direction of its own heading, with that heading's error.
            expected = np.diff(places_of(poses)) * (1 + speed_error) * np.exp(1j * errors[:, 0] * is_reckoned)
            misses = _parts((places_of(values[:, 3:]) - places_of(values) - expected) / step_m)
            return np.column_stack([misses, is_reckoned * wrapped(errors[:, 1] - errors[:, 0]) / turn_rad])

        planar, everywhere = columns[:, [0, 1, YAW]], np.tile(shared, (len(columns), 1))
        return [
            Factors(columns[:, :2], places, _TOLERANCE),
            Factors(columns[:, [LOG_ALTITUDE]], altitudes, _TOLERANCE),
            Factors(np.hstack([columns[:, ROLL : YAW + 1], everywhere]), attitudes, 2 * _TOLERANCE),
            Factors(np.hstack([planar[:-1], planar[1:], everywhere[1:]]), steps, 2 * _TOLERANCE),
        ]


def _parts(places: Places) -> Floats:
    return np.column_stack([places.real, places.imag])
