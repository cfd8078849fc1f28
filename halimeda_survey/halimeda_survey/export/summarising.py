"""Working out a survey's figures, and the notes that its reader needs."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import shapely

from halimeda_perception.errors import in_words
from halimeda_perception.io.times import format_time
from halimeda_perception.mapping.grid import Cells
from halimeda_perception.mapping.observation import Status
from halimeda_perception.mapping.record import Record
from halimeda_perception.model.bundle import Bundle
from halimeda_perception.navigation.anchor import NORTH_UNCHECKED
from halimeda_survey.export.georeference import Georeference
from halimeda_survey.export.log import Log, places_of
from halimeda_survey.export.statistics import Quadrats, frame_interval_percent
from halimeda_survey.export.vectors import Features
from halimeda_survey.job import Job
from halimeda_survey.matching.refining import matching_of
from halimeda_survey.summary import Matching, Summary

# The notes say of all other frames that they were left out, so their cover is in no mean.
COUNTED = (Status.MAPPED, Status.NO_ALTITUDE, Status.NO_CALIBRATION)
_WELL_TIED, _NOTABLE_LATENCY_S = 0.8, 0.05
_REMEDIES = {
    Status.TOO_HIGH: "are too coarse, or from too high, to show a shoot, so their ground "
    "does not count as surveyed",
    Status.TOO_OBLIQUE: "were left out, being too oblique to assume a flat bottom; check "
    "the camera's mounting, or allow more tilt",
    Status.NO_ALTITUDE: "have no altitude, so they are points with no area; give the "
    "height above the seabed to map them",
    Status.NO_CALIBRATION: "have no calibration, so they are points with no area; give the "
    "camera's calibration to map them",
    Status.NO_POSITION: "have no valid position and were left out",
    Status.OUT_OF_RANGE: "were left out, since they lie too far from the first or came when the map was full",
    Status.DARK: "are too dark to judge",
    Status.WASHED_OUT: "are too washed out to judge",
    Status.BLURRED: "are too blurred to judge",
    Status.GREY: "are grey, and this model needs colour",
    Status.FADED: "are too faded to judge",
    Status.HAZY: "are too hazy to judge",
    Status.COLOUR_CAST: "are too strongly tinted to judge",
    Status.NO_SEABED: "do not show the seabed",
    Status.UNREADABLE: "could not be read",
    Status.FROZEN_CAMERA: "were left out, since the camera repeated its picture while the vehicle moved on",
    Status.STUCK_POSITION: "were left out, since the position stood still while the seabed went by",
    Status.ODOMETRY_RESET: "were left out, since they follow a reset of the odometry and no picture ties "
    "them to the frames before it",
    Status.NOT_TIED: "were left out, since they match no other frame and there is no navigation",
}


def summarise(job: Job, record: Record, log: Log, features: Features, georeference: Georeference) -> Summary:
    statuses, grid = record.map.progress.statuses, record.map.grid
    covers = log["coverage_percent"][np.isin(log["status"], COUNTED)]
    stamps = log["stamp_s"][np.isfinite(log["stamp_s"])]
    summary = Summary(
        name=job.name,
        bundle=record.header.bundle,
        crs=georeference.name,
        origin=georeference.origin,
        start=format_time(stamps.min()) if len(stamps) else None,
        end=format_time(stamps.max()) if len(stamps) else None,
        frames=len(log),
        frames_by_status={status.value: statuses[status] for status in Status if status in statuses},
        frames_placed=int(np.isfinite(log["east_m"]).sum()),
        mean_frame_cover_percent=round(float(covers.mean()), 4) if len(covers) else None,
        mean_frame_cover_interval_percent=frame_interval_percent(covers),
        navigation_error_m=job.navigation_error_m,
        settings=record.header.settings,
        stages=job.cutoffs,
        incomplete=record.header.incomplete,
        matching=matching_of(record),
        species=record.header.species or _default_species(record.header.bundle),
        middle=_middle(log, georeference),
        notes=tuple(map(in_words, _notes(job, record, georeference))),
    )
    if not grid.tiles:
        return summary
    quadrats = Quadrats.of(grid)
    surveyed_m2, covered_m2 = float(quadrats.surveyed_m2.sum()), float(quadrats.covered_m2.sum())
    high = (Cells(grid.tiles[key]).high_cover for key in sorted(grid.tiles))
    high_cells, high_cover = np.sum([(np.isfinite(each).sum(), np.nansum(each)) for each in high], 0).tolist()
    summary = replace(
        summary,
        surveyed_m2=round(surveyed_m2, 4),
        too_high_m2=round(high_cells * grid.cell_m**2, 4),
        too_high_covered_m2=round(high_cover * grid.cell_m**2, 4) if high_cells else None,
        gaps_m2=round(float(shapely.area(features.gaps).sum()), 4),
    )
    if not surveyed_m2:
        return summary
    return replace(
        summary,
        covered_m2=round(covered_m2, 4),
        cover_percent=round(100 * covered_m2 / surveyed_m2, 4),
        cover_interval_percent=quadrats.interval_percent(float(np.nanmedian(log["footprint_m"]))),
        area_by_stage_m2=quadrats.area_by_stage_m2(job.cutoffs),
        patches=len(features.patches),
        isolated_shoots=len(features.shoots),
    )


def _default_species(bundle_id: str) -> str | None:
    """A vehicle's record names only its model."""
    default = Bundle.load()
    return default.manifest.species if default.id == bundle_id else None


def _middle(log: Log, georeference: Georeference) -> tuple[float, float] | None:
    places = places_of(log[np.isfinite(log["east_m"])])
    if not (georeference.origin and len(places)):
        return None
    ((latitude, longitude),) = (
        georeference.to_degrees(np.median(places, axis=0, keepdims=True)).round(6).tolist()
    )
    return latitude, longitude


def _notes(job: Job, record: Record, georeference: Georeference) -> Iterator[str]:
    statuses = record.map.progress.statuses
    used = record.map.frames - statuses.get(Status.SKIPPED, 0)
    if used < record.map.frames:
        yield f"{used} of {record.map.frames} frames were used, since the others add little ground."
    for status, remedy in _REMEDIES.items():
        if status in statuses:
            yield f"{statuses[status]} of {used} frames {remedy}."
    if not record.header.navigated:
        yield "There is no navigation, so the map is in local metres, with the first picture's top up."
    elif not georeference.origin:
        yield "There is no geographic origin, so the map is in local metres; give the origin to place it."
    elif job.origin and job.origin != georeference.origin:
        yield "The origin that was given was not used, since the input has a geographic position of its own."
    if matching := matching_of(record):
        yield from _matching_notes(matching)
    if not record.header.finished:
        yield "The record was not closed: its mapper still runs, was killed, or lost power."
    yield from (note for note in record.header.notes if georeference.origin or note != NORTH_UNCHECKED)


def _matching_notes(matching: Matching) -> Iterator[str]:
    if matching.navigated and matching.tied_share < _WELL_TIED:
        yield (
            f"The pictures tie {matching.tied_share:.0%} of the dive together. The rest is placed by the"
            " navigation alone, whose error blurs the map and may count a shoot twice."
        )
    if not matching.navigated and matching.pieces > 1:
        yield (
            f"The pictures make {matching.pieces} pieces that nothing joins. They are drawn in a row,"
            " and any ground that two of them share is counted twice."
        )
    if abs(matching.latency_s or 0) >= _NOTABLE_LATENCY_S:
        yield f"The pictures were stamped {matching.latency_s:+.2f} s from exposure, which was corrected."
