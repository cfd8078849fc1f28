"""The frames' log as columns, and as frames.csv."""

from collections.abc import Iterator
from dataclasses import fields
from operator import attrgetter
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from halimeda_perception.arrays import Floats
from halimeda_perception.coverage.stage import StageCutoffs
from halimeda_perception.io.outputs import write_csv
from halimeda_perception.io.times import format_time, is_calendar_time
from halimeda_perception.mapping.observation import FrameRow
from halimeda_perception.mapping.record import Record
from halimeda_perception.mapping.survey_map import MAX_STEP_M, MAX_STEP_S
from halimeda_survey.export.georeference import Georeference

type Log = NDArray[np.void]
"""An array with one element for each frame, and the fields of `FrameRow`."""

_TEXTS = ("status", "source")
_FIELDS = [(field.name, object if field.name in _TEXTS else float) for field in fields(FrameRow)]
_DECIMALS = {
    "east_m": 3,
    "north_m": 3,
    "heading_deg": 1,
    "altitude_m": 3,
    "tilt_deg": 1,
    "footprint_m": 2,
    "overlap": 3,
    "depth_m": 2,
}


def read_log(record: Record) -> Log:
    return np.fromiter(map(attrgetter(*dict(_FIELDS)), record.rows()), _FIELDS)


def places_of(log: Log) -> Floats:
    return np.column_stack([log["east_m"], log["north_m"]])


def track_lines(log: Log) -> list[Floats]:
    """Return the vehicle's track as lines, broken where frames lie far apart."""
    placed = log[np.isfinite(log["east_m"])]
    places = places_of(placed)
    apart = (np.hypot(*np.diff(places, axis=0).T) > MAX_STEP_M) | (
        np.abs(np.diff(placed["stamp_s"])) > MAX_STEP_S
    )
    return [line for line in np.split(places, np.flatnonzero(apart) + 1) if len(line) > 1]


def write_frames(path: Path, log: Log, georeference: Georeference, cutoffs: StageCutoffs) -> None:
    degrees = georeference.to_degrees(places_of(log)).round(8)

    def rows() -> Iterator[tuple[Any, ...]]:
        for frame, (row, place) in enumerate(zip(log, degrees, strict=True)):
            stamp_s, cover, instances = (
                float(row[name]) for name in ("stamp_s", "coverage_percent", "instances")
            )
            time = format_time(stamp_s) if is_calendar_time(stamp_s) else ""
            found = (
                round(cover, 4),
                cutoffs.stage(cover).label,
                None if np.isnan(instances) else int(instances),
            )
            measures = (round(float(row[name]), decimals) for name, decimals in _DECIMALS.items())
            yield (
                frame,
                time,
                round(stamp_s, 6),
                row["source"],
                row["status"],
                *found,
                *place.tolist(),
                *measures,
            )

    leading = ("frame", "time", "stamp_s", "source", "status", "coverage_percent", "stage", "instances")
    write_csv(path, (*leading, "latitude", "longitude", *_DECIMALS), rows())
