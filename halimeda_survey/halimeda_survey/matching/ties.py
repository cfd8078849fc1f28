"""Choosing which key frames to match: neighbours, other lanes, and pieces that nothing joins yet."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

import numpy as np
import shapely

from halimeda_perception.arrays import Floats
from halimeda_perception.camera.mounting import Mounting
from halimeda_perception.jobs.progress import Progress, tracked
from halimeda_perception.jobs.threads import map_in_threads
from halimeda_survey.matching.chains import pieces_of
from halimeda_survey.matching.features import Features, Tie, match, with_longer_focus
from halimeda_survey.matching.poses import LOG_ALTITUDE, Places, levelled, on_ground, places_of

Pair = tuple[int, int]
# These are shares of a footprint's diagonal.
_REACH, _MARGIN, _STILL = 0.85, 0.15, 0.02
_PASSES, _SAME_PASS_FRAMES = 2, 2
_LEAST_SEARCHES, _SEARCHES_PER_FRAME = 400, 2


class TieFinder:
    """Gathers the ties between a dive's key frames. No pair is tried twice."""

    def __init__(self, features: list[Features], mounting: Mounting, progress: Progress) -> None:
        self.ties: list[Tie] = []
        self._features, self._mounting, self._progress = features, mounting, progress
        self._tried: set[Pair] = set()
        corners = [
            each.rays(np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * each.camera.size_wh) for each in features
        ]
        self._corners = np.array(corners)

    def tie_neighbours(self, poses: Floats, *, twice: bool) -> None:
        """Match each frame to the next, and to the one after if `twice` is set or the chain is broken."""
        count = len(poses)
        self._try(((first, first + 1) for first in range(count - 1)), poses)
        pieces = pieces_of(count, self.ties)
        self._try(((n, n + 2) for n in range(count - 2) if twice or pieces[n] != pieces[n + 2]), poses)

    def tie_pieces(self, poses: Floats) -> None:
        """Search for ties between pieces whose places are unknown, nearest in time first."""
        count = len(poses)
        budget = max(_LEAST_SEARCHES, _SEARCHES_PER_FRAME * count)
        for lag in range(3, count):
            pieces = pieces_of(count, self.ties)
            apart = np.flatnonzero(pieces[:-lag] != pieces[lag:])[:budget].tolist()
            self._try(((first, first + lag) for first in apart), poses, None)
            if not (budget := budget - len(apart)) or not pieces.any():
                return

    def tie_lanes(self, poses: Floats, per_pass: int) -> int:
        """Match each frame to the nearest of earlier passes over its ground, and count the new ties."""
        before = len(self.ties)
        self._try(self._across(poses, per_pass), poses, guided=True)
        return len(self.ties) - before

    def lengthen_focus(self, factor: float) -> None:
        """Correct the camera's focal length, in the ties found so far and in those to come."""
        narrowing = (1 / factor, 1 / factor, 1)
        self._features = [
            replace(each, camera=with_longer_focus(each.camera, factor)) for each in self._features
        ]
        self._corners *= narrowing
        self.ties = [tie._replace(rays=tie.rays * narrowing) for tie in self.ties]

    def _across(self, poses: Floats, per_pass: int) -> Iterator[Pair]:
        footprints = on_ground(poses, self._corners, self._mounting)
        centres, diagonals = footprints.mean(axis=1), abs(footprints[:, 0] - footprints[:, 2])
        way = np.cumsum(abs(np.diff(centres, prepend=centres[0])))
        points = np.asarray(shapely.points(centres.real, centres.imag))
        tree = shapely.STRtree(points)
        for second, point in enumerate(points):
            near = np.sort(tree.query(point, "dwithin", _REACH * diagonals[second]))
            distance = abs(centres[near] - centres[second])
            # A frame of the same pass is about as far along the track as it is away.
            earlier = way[second] - way[near] > 1.5 * distance + _MARGIN * diagonals[second]
            breaks = np.flatnonzero(np.diff(near[earlier]) > _SAME_PASS_FRAMES) + 1
            passes = np.split(near[earlier], breaks) if earlier.any() else []
            ranked = (each[np.argsort(abs(centres[each] - centres[second]))].tolist() for each in passes)
            for frames in sorted(ranked, key=lambda each: abs(centres[each[0]] - centres[second]))[:_PASSES]:
                if per_pass > 1 or not any((first, second) in self._tried for first in frames[:3]):
                    yield from ((first, second) for first in islice(frames, per_pass))

    def _try(
        self, pairs: Iterable[Pair], poses: Floats, label: str | None = "Matching", *, guided: bool = False
    ) -> None:
        new = [pair for pair in pairs if pair not in self._tried]
        self._tried.update(new)
        ties = map_in_threads(lambda pair: self._tie(pair, poses[list(pair)], guided=guided), new)
        self.ties += filter(
            None, tracked(ties, self._progress, label, "pair", total=len(new)) if label and new else ties
        )

    def _tie(self, pair: Pair, poses: Floats, *, guided: bool) -> Tie | None:
        features = [self._features[index] for index in pair]
        footprints = on_ground(poses, self._corners[list(pair)], self._mounting)
        diagonal = abs(footprints[0, 0] - footprints[0, 2])
        if guided:
            # Leaving out the corners that the other frame cannot show is faster, and spares false rivals.
            for own, footprint in enumerate(footprints[::-1]):
                places = on_ground(poses[own], features[own].rays(), self._mounting)
                features[own] = features[own][_within(places, footprint, _MARGIN * diagonal)]
        pixel_m = np.exp(poses[0, LOG_ALTITUDE]) / features[0].camera.fx
        one, other = (
            on_ground(pose, each.rays(), self._mounting) / pixel_m
            for pose, each in zip(levelled(poses), features, strict=True)
        )
        is_still = abs(np.diff(places_of(poses))[0]) < _STILL * diagonal
        found = match(features[0], features[1], (one, other), may_be_still=is_still)
        return Tie(*pair, *found) if found else None


def _within(places: Places, corners: Places, margin_m: float) -> np.typing.NDArray[np.bool_]:
    sides = np.roll(corners, -1) - corners
    left = ((places[:, None] - corners) * (sides / abs(sides)).conj()).imag
    # A picture's corners run clockwise on the seabed.
    return np.asarray((left < margin_m).all(axis=1))
