"""Comparing results that are no maps: those of `estimate`, and surveys whose frames are only points."""

import logging
import math
from collections import defaultdict
from datetime import datetime
from pathlib import Path

import numpy as np

from halimeda_perception.errors import HalimedaError
from halimeda_perception.io.tables import Table
from halimeda_perception.navigation import Origin
from halimeda_perception.reporting.photo_batch import ESTIMATES, EstimateSettings
from halimeda_perception.reporting.photo_change import Covers, read_estimates
from halimeda_perception.reporting.photo_places import Place
from halimeda_survey.export.georeference import Georeference
from halimeda_survey.export.summarising import COUNTED
from halimeda_survey.reviewing.freshness import require_up_to_date
from halimeda_survey.summary import SUMMARY, Summary

SQUARE_M = 25.0
"""A position from a float or a boat may be 10 m from its photo, so smaller squares would not pair."""
_COLUMNS = ("status", "coverage_percent", "latitude", "longitude", "east_m", "north_m")

_log = logging.getLogger(__name__)


def covers_of(
    before: Path,
    after: Path,
    square_m: float | None = None,
    *,
    same_frame: bool = False,
    keep_order: bool = False,
) -> list[Covers] | None:
    """Return both folders' covers by place, the older first, or None if both are maps."""
    folders = [before, after]
    for folder in folders:
        require_up_to_date(folder)
    if not all((folder / SUMMARY).is_file() for folder in folders):
        are_estimates = [(folder / ESTIMATES.marker).is_file() for folder in folders]
        if any(are_estimates) and not all(are_estimates):
            raise HalimedaError(
                f"{folders[are_estimates.index(False)]} holds no results of `halimeda estimate`"
            )
        if (
            all(are_estimates)
            and len({EstimateSettings.read(folder).quadrat.corners for folder in folders}) > 1
        ):
            _log.warning("The two estimates left out different margins of their photos.")
        return list(map(read_estimates, folders)) if all(are_estimates) else None
    old, new = map(Summary.read, folders)
    if (old.surveyed_m2 and new.surveyed_m2) or None in (
        old.mean_frame_cover_percent,
        new.mean_frame_cover_percent,
    ):
        return None
    if bool(old.origin) != bool(new.origin) or not (old.origin or same_frame):
        raise HalimedaError(
            "the surveys need geographic origins; if both lack one but share their zero, use `same_frame`"
        )
    covers = [
        Covers(summary.bundle, _by_square(folder, old.origin, square_m or SQUARE_M))
        for folder, summary in zip(folders, (old, new), strict=True)
    ]
    if not keep_order and _is_later(old, new):
        _log.warning(
            "%s is dated before %s, so change is measured from it. If a clock was wrong, use `keep_order`.",
            after,
            before,
        )
        covers.reverse()
    return covers


def _is_later(one: Summary, other: Summary) -> bool:
    try:
        return datetime.fromisoformat(one.start or "") > datetime.fromisoformat(other.end or "")
    except ValueError:
        return False


def _by_square(folder: Path, origin: Origin | None, side_m: float) -> dict[Place, list[float]]:
    """Return the frames' covers by square of ground. A square is named after its middle."""
    table = Table.read(
        folder / "frames.csv", lambda header: _COLUMNS * (set(_COLUMNS) <= set(header)), "positions"
    )
    covers, latitudes, longitudes, easts, norths = map(table.numbers, _COLUMNS[1:])
    if origin:
        easts, norths = (each.tolist() for each in origin.to_local(latitudes, longitudes))
    squares = defaultdict(list)
    for status, cover, east, north in zip(table.texts("status"), covers, easts, norths, strict=True):
        if status in COUNTED and math.isfinite(cover + east + north):
            squares[round(east / side_m) * side_m, round(north / side_m) * side_m].append(cover)
    middles = np.reshape(list(squares), (-1, 2))
    if origin:
        names = ["{:.6f}, {:.6f}".format(*place) for place in Georeference(origin).to_degrees(middles)]
    else:
        names = ["east {:g} m, north {:g} m".format(*place) for place in middles]
    return {Place("", name): values for name, values in zip(names, squares.values(), strict=True)}
