"""Making a record's map anew, from the poses that its pictures and its navigation agree on."""

import math
from dataclasses import replace

import msgspec
import numpy as np

from halimeda_perception.arrays import Floats
from halimeda_perception.camera.pinhole import Pinhole
from halimeda_perception.errors import HalimedaError
from halimeda_perception.jobs.progress import Progress, no_progress
from halimeda_perception.mapping.observation import FrameRow, Observation, Status, View, place
from halimeda_perception.mapping.record import Record
from halimeda_perception.mapping.views import read_geometries
from halimeda_perception.navigation import Fix, Pose
from halimeda_perception.navigation.axes import Alignment
from halimeda_survey.key_frames import key_frames_in, save_places
from halimeda_survey.matching.dive import match_dive
from halimeda_survey.summary import Matching

_LEFT_OUT = (Status.FROZEN_CAMERA, Status.STUCK_POSITION, Status.OUT_OF_RANGE)


def is_refined(record: Record) -> bool:
    return bool(record.database.execute("SELECT 1 FROM state WHERE name = 'refinement'").fetchone())


def matching_of(record: Record) -> Matching | None:
    """Return what matching made of a record, or None if its frames were not matched."""
    with record.errors():
        row = record.database.execute("SELECT json FROM state WHERE name = 'refinement'").fetchone()
        return msgspec.json.decode(row[0], type=Matching | None) if row else None


def refine(record: Record, *, matching: bool = True, progress: Progress = no_progress) -> None:
    """Give the frames their final poses and save the map of those. A record is refined only once."""
    database, header = record.database, record.header
    if not matching and header.navigated and matching_of(record):
        raise HalimedaError(
            "the record's frames are matched already; for `no_matching`, survey the dive itself"
        )
    if not record.has_views or is_refined(record):
        return
    rows = list(record.rows())
    with record.errors():
        geometries = dict(read_geometries(database))
    placed = {
        frame: geometry
        for frame, geometry in geometries.items()
        if rows[frame].status not in _LEFT_OUT
        and (math.isfinite(rows[frame].footprint_m) or geometry.fix.resets)
    }
    keys = [frame for frame in key_frames_in(record) if frame in placed]
    summary: Matching | None = None
    better: dict[int, tuple[Fix, Pinhole]] = {}
    if header.alignment != Alignment():
        better = {
            frame: (header.alignment.aligned(each.fix), each.camera) for frame, each in geometries.items()
        }
    elif len(keys) > 1 and (matching or not header.navigated):
        with record.errors():
            summary, better = match_dive(record, placed, keys, progress)
    places = _remap(record, better, set(keys)) if better or keys else {}
    with record.errors():
        save_places(record, places)
        database.execute(
            "INSERT INTO state VALUES ('refinement', ?)", (msgspec.json.encode(summary).decode(),)
        )
    record.save()


def _remap(record: Record, better: dict[int, tuple[Fix, Pinhole]], keys: set[int]) -> dict[int, Floats]:
    """Map the record with the better fixes and cameras, and return where each key frame's picture lies."""
    header, places = record.header, {}

    def observation(frame: int, row: FrameRow, view: View | None) -> Observation:
        if view and frame in better:
            view = replace(view, fix=better[frame][0], camera=better[frame][1])
        elif not header.navigated and (len(keys) > 1 or not view):
            status = Status.NOT_TIED if row.status in (Status.MAPPED, Status.TOO_HIGH) else row.status
            return Observation(FrameRow(row.stamp_s, status, row.source, row.coverage_percent, row.instances))
        if not view or row.status in _LEFT_OUT:
            return Observation(_aligned_row(row, header.alignment))
        seen = place(row.stamp_s, view, header.settings)
        if seen.projection and frame in keys:
            width, height = seen.projection.camera.size_wh
            from_shares = np.array([[width, 0, -0.5], [0, height, -0.5], [0, 0, 1]])
            places[frame] = seen.projection.ground_from_pixel @ from_shares
        return replace(seen, row=replace(seen.row, source=row.source))

    record.remap(observation)
    return places


def _aligned_row(row: FrameRow, alignment: Alignment) -> FrameRow:
    if alignment == Alignment():
        return row
    pose = Pose(row.stamp_s, row.east_m, row.north_m, yaw_rad=math.radians(90 - row.heading_deg))
    pose = alignment.aligned(Fix(pose, row.altitude_m)).pose
    return replace(row, east_m=pose.east_m, north_m=pose.north_m, heading_deg=pose.heading_deg)
