"""Matching a recorded dive: from its key frames' pictures to better fixes, and figures on them."""

import math

import numpy as np

from halimeda_perception.arrays import Mask
from halimeda_perception.camera.pinhole import Pinhole
from halimeda_perception.imaging.jpeg import decode_jpeg
from halimeda_perception.jobs.progress import Progress, tracked
from halimeda_perception.jobs.threads import map_in_threads
from halimeda_perception.mapping.record import Record
from halimeda_perception.mapping.views import Geometry
from halimeda_perception.navigation import Fix
from halimeda_survey.key_frames import jpeg_of
from halimeda_survey.matching.chains import ends_of, joined, pieces_of
from halimeda_survey.matching.features import NEIGHBOURS, Features, with_longer_focus
from halimeda_survey.matching.navigated import NavigatedTrack
from halimeda_survey.matching.poses import fix_with, places_of, poses_of
from halimeda_survey.matching.ties import TieFinder
from halimeda_survey.matching.tracks import SolvedTrack, solve_navigated, solve_unnavigated
from halimeda_survey.summary import Matching


def match_dive(
    record: Record, placed: dict[int, Geometry], keys: list[int], progress: Progress
) -> tuple[Matching, dict[int, tuple[Fix, Pinhole]]]:
    """Return the figures, and the fix and camera of each of the `placed` frames that matching could place.

    Notes on what was corrected are added to the record's.
    """
    header, fixes = record.header, [each.fix for each in placed.values()]
    stamps_s = np.array([fix.pose.stamp_s for fix in fixes])
    track = NavigatedTrack(stamps_s, poses_of(fixes), np.searchsorted(list(placed), keys))
    pictures = ((jpeg_of(record, key), view.valid, view.camera) for key in keys if (view := record.view(key)))
    features = tracked(map_in_threads(_features, pictures), progress, "Corners", "frame", total=len(keys))
    finder = TieFinder(list(features), header.settings.mounting, progress)
    solve = solve_navigated if header.navigated else solve_unnavigated
    if not (solved := solve(track, finder, header.settings.mounting)):
        return Matching(key_frames=len(keys), navigated=header.navigated), {}
    header.notes += tuple(solved.findings.notes)
    resets = np.array([fix.resets for fix in fixes])
    known = _held(track, solved, resets) if header.navigated else _tied(track, solved)
    if recovered := np.count_nonzero(known & (resets > 0)):
        header.notes += (f"The odometry was reset, and the pictures placed {recovered} frames after that.",)
    focus = solved.findings.scale if solved.findings.is_flat_port else 1.0
    better = {
        frame: (fix_with(pose, geometry.fix), with_longer_focus(geometry.camera, focus))
        for (frame, geometry), pose, is_known in zip(placed.items(), solved.poses, known, strict=True)
        if is_known
    }
    return _figures(track, solved, navigated=header.navigated), better


def _features(picture: tuple[bytes, Mask | None, Pinhole]) -> Features:
    jpeg, valid, camera = picture
    return Features.of(decode_jpeg(jpeg, grey=True), valid, camera)


def _held(track: NavigatedTrack, solved: SolvedTrack, resets: np.typing.NDArray[np.int_]) -> Mask:
    """Return which frames came before any reset of the odometry, or are tied to such frames."""
    runs = joined(int(resets.max()) + 1, resets[track.keys][ends_of(solved.ties)])
    return np.asarray(runs[resets] == runs[0])


def _tied(track: NavigatedTrack, solved: SolvedTrack) -> Mask:
    """Return which frames are tied key frames, or lie between two key frames of one piece."""
    pieces, frames = pieces_of(len(track.keys), solved.ties), np.arange(len(track.poses))
    before = np.searchsorted(track.keys, frames, "right") - 1
    after = np.searchsorted(track.keys, frames)
    padded = np.append(np.where(np.bincount(pieces)[pieces] > 1, pieces, -1), -1)
    return np.asarray((padded[before] == padded[after]) & (padded[before] >= 0))


def _figures(track: NavigatedTrack, solved: SolvedTrack, *, navigated: bool) -> Matching:
    sizes = np.bincount(pieces_of(len(track.keys), solved.ties))
    moved_m = math.sqrt(np.mean(abs(places_of(solved.poses) - places_of(track.poses)) ** 2))
    return Matching(
        key_frames=len(track.keys),
        navigated=navigated,
        ties=len(solved.ties),
        ties_across=sum(tie.second - tie.first > NEIGHBOURS for tie in solved.ties),
        pieces=int((sizes > 1).sum()),
        tied_share=round(float(sizes[sizes > 1].sum() / sizes.sum()), 4),
        largest_piece_share=round(float(sizes.max() / sizes.sum()), 4),
        residual_m=round(math.sqrt(np.mean(solved.misses_m**2)), 4),
        moved_m=round(moved_m, 3) if navigated else None,
        latency_s=None if solved.latency_s is None else round(solved.latency_s, 3),
        scale=round(solved.findings.scale, 3),
    )
