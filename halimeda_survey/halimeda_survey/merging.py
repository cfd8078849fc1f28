"""One record from the several of a dive: those of its cameras, or those that restarts left."""

import math
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from transforms3d.euler import mat2euler

from halimeda_perception.camera.mounting import Mounting
from halimeda_perception.errors import HalimedaError
from halimeda_perception.io.files import printable
from halimeda_perception.jobs.progress import Progress, no_progress, tracked
from halimeda_perception.mapping.observation import FrameRow, Observation, Status, place
from halimeda_perception.mapping.record import Header, Record
from halimeda_perception.navigation import Fix, Origin, Pose
from halimeda_perception.navigation.anchor import NORTH_UNCHECKED
from halimeda_perception.navigation.history import turned
from halimeda_survey.matching.refining import is_refined

# A record with no place on Earth is taken to share its frame with one that was made within this time.
_SAME_DIVE_S = 600.0
_SAVE_EVERY = 500
_FAULTS = (Status.FROZEN_CAMERA, Status.STUCK_POSITION)
# These tables hold pictures. Each is given with the columns of a copy, whose frames are numbered anew.
_PICTURES = {
    "crops": "frame + :first, box, jpeg",
    "key_frames": "frame + :first, jpeg",
    "stills": "frame + :first, finds",
    "pictures": "kind, :first || ' ' || place, worth, frame + :first, jpeg, mask, boxes",
}


def merge_records(paths: Sequence[Path], target: Path, progress: Progress = no_progress) -> None:
    """Map the frames of all the records anew into one, record after record in the order of their starts."""
    with ExitStack() as opened:
        spans = {record: _span_s(record) for record in (opened.enter_context(Record(path)) for path in paths)}
        sources = sorted(spans, key=lambda record: spans[record][0])
        placed = {record: _placing_header(record, spans) for record in sources}
        merged = opened.enter_context(Record.create(target, _merged_header(sources, list(placed.values()))))
        for source in sources:
            first, rows = merged.map.frames, list(source.rows())
            for frame, row in enumerate(tracked(rows, progress, printable(source.path.name), "frame")):
                merged.add(_observation(source, frame, row, placed[source], merged.header))
                if merged.unsaved >= _SAVE_EVERY:
                    merged.save()
            with source.errors():
                _copy_pictures(source, merged, first)
        merged.save()


def _span_s(record: Record) -> tuple[float, float]:
    if not record.has_views:
        raise HalimedaError(f"{record.path} is from release 0.1.0, and lacks the frames that merging needs")
    if not record.header.navigated:
        raise HalimedaError(
            f"{record.path} has no navigation, so nothing says where it lies among the others"
        )
    stamps = [row.stamp_s for row in record.rows() if math.isfinite(row.stamp_s)] or [0.0]
    return min(stamps), max(stamps)


def _placing_header(record: Record, spans: dict[Record, tuple[float, float]]) -> Header:
    """Return the header whose origin and alignment hold for a record. One begun under water has no fixes."""
    if record.header.origin:
        return record.header
    # The records that follow each other closely enough make up the dive.
    dive, (start_s, end_s) = [record], spans[record]
    while near := [
        each
        for each, span in spans.items()
        if each not in dive and span[0] < end_s + _SAME_DIVE_S and span[1] > start_s - _SAME_DIVE_S
    ]:
        dive += near
        start_s, end_s = min(spans[each][0] for each in dive), max(spans[each][1] for each in dive)
    if placed := next((each.header for each in dive if each.header.origin), None):
        return placed
    if len(dive) < len(spans):
        raise HalimedaError(
            f"{record.path} has no place on Earth, and was made over {_SAME_DIVE_S / 60:g} minutes from "
            "another of the records, so they may not share a frame; survey it by itself"
        )
    return record.header


def _merged_header(sources: Sequence[Record], placing: Sequence[Header]) -> Header:
    headers = [source.header for source in sources]
    notes = [f"The records {', '.join(printable(source.path.name) for source in sources)} were merged."]
    notes += (note for header in headers for note in header.notes if note != NORTH_UNCHECKED)
    notes += (NORTH_UNCHECKED for header in placing if NORTH_UNCHECKED in header.notes)
    if not all(header.origin for header in headers):
        notes.append("Records with no place on Earth were taken to share the others' odometry frame.")
    settings = headers[0].settings
    if any(header.settings.mounting != settings.mounting for header in headers):
        settings = replace(settings, mounting=Mounting())
        notes.append("The cameras' mountings differ, so the frames' positions are those of their cameras.")
    return Header(
        bundle=" + ".join(dict.fromkeys(name for header in headers for name in header.bundle.split(" + "))),
        settings=settings,
        origin=placing[0].origin,
        notes=tuple(dict.fromkeys(notes)),
        finished=all(header.finished for header in headers),
        incomplete=any(header.incomplete for header in headers),
    )


def _observation(source: Record, frame: int, row: FrameRow, placing: Header, merged: Header) -> Observation:
    if not (view := source.view(frame)):
        # Ashore, the log's own positions have been aligned already.
        fix = Fix(Pose(row.stamp_s, row.east_m, row.north_m, yaw_rad=math.radians(90 - row.heading_deg)), 0)
        is_aligned = placing is source.header and is_refined(source)
        pose = _shifted(
            fix if is_aligned else placing.alignment.aligned(fix), placing.origin, merged.origin
        ).pose
        return Observation(
            replace(row, east_m=pose.east_m, north_m=pose.north_m, heading_deg=pose.heading_deg)
        )
    fix = _shifted(placing.alignment.aligned(view.fix), placing.origin, merged.origin)
    if (mounting := source.header.settings.mounting) != merged.settings.mounting:
        fix = _of_camera(fix, mounting)
    seen = place(row.stamp_s, replace(view, fix=fix), merged.settings)
    if row.status in _FAULTS:
        return Observation(replace(seen.row, source=row.source, status=row.status), view=seen.view)
    return replace(seen, row=replace(seen.row, source=row.source))


def _shifted(fix: Fix, own: Origin | None, common: Origin | None) -> Fix:
    if not (own and common):
        return fix
    east_m, north_m = map(float, common.to_local(own.latitude_deg, own.longitude_deg))
    return fix._replace(pose=turned(fix.pose, 0.0, complex(east_m, north_m)))


def _of_camera(fix: Fix, mounting: Mounting) -> Fix:
    """Return the fix of a vehicle that would give the same view with a camera straight under its origin."""
    pose = fix.pose
    rotation, position = mounting.camera_pose(pose.rotation, (pose.east_m, pose.north_m, fix.altitude_m))
    east_m, north_m, altitude_m = position.tolist()
    angles = mat2euler(rotation @ Mounting().rotation.T)
    return fix._replace(pose=Pose(pose.stamp_s, east_m, north_m, *angles), altitude_m=altitude_m)


def _copy_pictures(source: Record, merged: Record, first: int) -> None:
    schemas = dict(source.database.execute("SELECT name, sql FROM sqlite_schema WHERE type = 'table'"))
    for table in filter(schemas.get, _PICTURES):
        if not merged.has_table(table):
            merged.database.execute(schemas[table])
        rows = source.database.execute(f"SELECT {_PICTURES[table]} FROM {table}", {"first": first})
        slots = ", ".join("?" * len(rows.description))
        merged.database.executemany(f"INSERT INTO {table} VALUES ({slots})", rows)
