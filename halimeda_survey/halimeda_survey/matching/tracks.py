"""A dive's track from its key frames' corners, with navigation or without."""

import math
from dataclasses import dataclass, replace

import numpy as np

from halimeda_perception.arrays import Floats, Integers
from halimeda_perception.camera.mounting import Mounting
from halimeda_survey.matching.chains import chained, members_of, moved, pieces_of
from halimeda_survey.matching.checks import Findings, check, is_only_sway
from halimeda_survey.matching.features import Tie
from halimeda_survey.matching.graph import PoseGraph, Solution
from halimeda_survey.matching.navigated import NONE, POSITIONS, RECKONED, NavigatedTrack
from halimeda_survey.matching.poses import LOG_ALTITUDE, YAW, places_of
from halimeda_survey.matching.ties import TieFinder

_ROUNDS, _WORTHWHILE_SHARE = 3, 0.05
_SWAY_RAD, _EXPLAINED = math.radians(6), 0.3
_COURSE = replace(POSITIONS, yaw_rad=math.pi / 2)
# Pieces that nothing joins are laid this many altitudes apart, so that none covers another.
_PIECE_GAP = 3.0


@dataclass(frozen=True, eq=False)
class SolvedTrack:
    """The poses of all frames, and what they rest on.

    Attributes:
        ties: The ties that the poses bear out.
        misses_m: By how much each tie's frames still disagree on the ground.
        latency_s: How much later than their exposure the pictures were stamped, if that could be found.
    """

    poses: Floats
    ties: list[Tie]
    misses_m: Floats
    findings: Findings
    latency_s: float | None = None


def solve_navigated(track: NavigatedTrack, finder: TieFinder, mounting: Mounting) -> SolvedTrack | None:
    """Return the track that fits both pictures and navigation, or None if no two frames match."""
    told = track.poses[track.keys]
    finder.tie_neighbours(told, twice=not track.has_attitude)
    findings = check(told, finder.ties, mounting, is_reckoned=track.has_attitude)
    poses = track.poses.copy()
    poses[:, YAW] += findings.turn_rad
    if findings.is_flat_port:
        finder.lengthen_focus(findings.scale)
    else:
        poses[:, LOG_ALTITUDE] -= math.log(findings.scale)
    track = replace(track, poses=poses)
    if track.has_attitude and findings.has_heading and not findings.turn_rad:
        graph, start = PoseGraph(track, RECKONED, mounting), poses[track.keys]
    else:
        graph = PoseGraph(track, POSITIONS if findings.has_heading else _COURSE, mounting)
        start = _laid_on(poses[track.keys], finder.ties, mounting, by_heading=findings.has_heading)
    solution, ties = _solved(graph, Solution(start), finder)
    if not ties:
        return None
    misses_m = _misses_m(graph, solution, ties)
    if graph.trust is RECKONED and is_only_sway(track, solution.poses, mounting):
        return SolvedTrack(poses, ties, misses_m, findings)
    poses = track.following(solution.poses, solution.latency_s)
    has_latency = graph.trust is RECKONED and track.shows_latency
    return SolvedTrack(poses, ties, misses_m, findings, solution.latency_s if has_latency else None)


def solve_unnavigated(track: NavigatedTrack, finder: TieFinder, mounting: Mounting) -> SolvedTrack | None:
    """Return the track by the pictures alone, from zero and facing north, or None if no frames match."""
    poses = track.poses.copy()
    finder.tie_neighbours(poses[track.keys], twice=True)
    finder.tie_pieces(poses[track.keys])
    if not finder.ties:
        return None
    poses[track.keys] = _in_a_row(chained(poses[track.keys], finder.ties, mounting), finder.ties)
    graph = PoseGraph(replace(track, poses=poses), NONE, mounting)
    solution, ties = _solved(graph, Solution(poses[track.keys]), finder)
    poses = track.following(_in_a_row(solution.poses, ties), 0.0)
    return SolvedTrack(poses, ties, _misses_m(graph, solution, ties), Findings())


def _solved(graph: PoseGraph, solution: Solution, finder: TieFinder) -> tuple[Solution, list[Tie]]:
    """Solve, and tie the lanes that now meet, until that brings little more."""
    ties: list[Tie] = []
    if finder.ties:
        graph, solution, ties = _first_solved(graph, solution, finder.ties)
    for _ in range(_ROUNDS):
        if new := finder.tie_lanes(solution.poses, 1 if graph.trust is RECKONED else 2):
            solution, ties = graph.solve(solution, finder.ties)
        if new <= _WORTHWHILE_SHARE * len(solution.poses):
            break
    return solution, ties


def _first_solved(
    graph: PoseGraph, start: Solution, ties: list[Tie]
) -> tuple[PoseGraph, Solution, list[Tie]]:
    """Solve, and let a camera of unknown tilt sway if that explains most of what its ties miss.

    Relief looks much like tilt to a tie, and a tilt that is not there would move the track.
    """
    level, sound = graph.solve(start, ties)
    if graph.trust is not RECKONED:
        free = replace(graph, trust=replace(graph.trust, tilt_rad=_SWAY_RAD))
        swaying, its_sound = free.solve(level, ties)
        if np.median(free.misses(swaying.poses, ties)) < _EXPLAINED * np.median(
            graph.misses(level.poses, ties)
        ):
            return free, swaying, its_sound
    return graph, level, sound


def _misses_m(graph: PoseGraph, solution: Solution, ties: list[Tie]) -> Floats:
    altitudes_m = np.exp(solution.poses[[tie.first for tie in ties], LOG_ALTITUDE])
    return np.asarray(graph.misses(solution.poses, ties) * altitudes_m)


def _laid_on(told: Floats, ties: list[Tie], mounting: Mounting, *, by_heading: bool) -> Floats:
    """Lay each piece that the pictures give on its navigated poses."""
    poses = chained(told, ties, mounting)
    for piece in members_of(pieces_of(len(told), ties)):
        own, other = places_of(poses[piece]), places_of(told[piece])
        heading = np.exp(1j * (told[piece, YAW] - poses[piece, YAW])).sum()
        turn_rad = float(
            np.angle(heading if by_heading or len(piece) < 3 else np.vdot(own - own.mean(), other))
        )
        poses[piece] = moved(poses[piece], turn_rad, other.mean() - own.mean() * np.exp(1j * turn_rad))
    return poses


def _in_a_row(poses: Floats, ties: list[Tie]) -> Floats:
    """Lay the pieces one north of the other, each beginning with its first frame facing north."""
    poses, end_m = poses.copy(), None
    pieces: list[Integers] = members_of(pieces_of(len(poses), ties))
    # Single frames get no place on the map, so they come last and leave no hole.
    for piece in sorted(pieces, key=lambda each: len(each) == 1):
        own = moved(
            moved(poses[piece], 0, -complex(places_of(poses[piece])[0])),
            math.pi / 2 - poses[piece[0], YAW],
            0,
        )
        north_m = places_of(own).imag
        shift_m = 0 if end_m is None else end_m - north_m.min()
        poses[piece] = moved(own, 0, complex(0, shift_m))
        end_m = shift_m + north_m.max() + _PIECE_GAP * math.exp(own[:, LOG_ALTITUDE].max())
    return poses
