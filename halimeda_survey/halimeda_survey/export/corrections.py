"""A survey's map as the verdicts leave it, and its confirmed finds as waypoints for divers."""

import math
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np
import shapely

from halimeda_perception.mapping.record import Record
from halimeda_perception.mapping.shoots import Shoot
from halimeda_perception.reporting.missions import gpx_point, write_gpx
from halimeda_survey.export.log import Log
from halimeda_survey.export.vectors import Features
from halimeda_survey.reviewing.judgement import Judgement
from halimeda_survey.reviewing.sheet import Find, Kind
from halimeda_survey.summary import Summary

WAYPOINTS = "confirmed.gpx"


def corrected(judgement: Judgement, record: Record, log: Log, features: Features) -> Features:
    """Apply the verdicts to the log and to the map in memory, and return the features that are left."""
    site, counted = judgement.site, list(judgement.shoots())
    patches = features.patches
    if judgement.placed:
        judgement.paint()
        patches, counts = Features.of(record.map, {}).patches, Counter(find.sheet.key for find, _ in counted)
        for photo in site.photos:
            log["coverage_percent"][photo.frame] = photo.cover_percent
            log["instances"][photo.frame] = counts[photo.key]
    on_ground = [(find, state) for find, state in counted if find.sheet is site.ground]
    on_ground.sort(key=lambda pair: math.inf if pair[0].shoot is None else pair[0].shoot)
    meadows = (
        find for find, verdict in judgement.about.items() if verdict.present and find.kind is Kind.PATCH
    )
    seen = shapely.union_all([find.shape for find in meadows if find.sheet is site.ground])
    is_seen = 2 * shapely.area(shapely.intersection(patches, seen)) >= shapely.area(patches)
    reviews = {
        "patches": ["confirmed" if each else "unreviewed" for each in is_seen],
        "shoots": [state for _, state in on_ground],
    }
    shoots = [_shoot(find, record) for find, _ in on_ground]
    return replace(features, patches=patches, shoots=shoots, reviews=reviews)


def write_waypoints(path: Path, judgement: Judgement, summary: Summary) -> None:
    """Write a waypoint for each shoot and patch that a person confirmed or added, if there are any."""
    found: dict[tuple[float, float] | None, Find] = {}
    for find, verdict in judgement.about.items():
        # The finds of one photo share its place, and a marked meadow stands for all that is in it.
        if verdict.present and (verdict.kind != "area" or find in judgement.added):
            found.setdefault(find.sheet.place(*find.spot), find)
    if not found:
        return
    degrees = judgement.site.georeference.to_degrees(np.array(list(found), float))
    species, seen = summary.species or "Confirmed", (summary.start or "")[:10]
    points = (
        # Handheld receivers cut long names short.
        gpx_point(
            "wpt",
            f"{'P' if find.kind is Kind.PATCH else 'S'}{number:03}",
            f"{species}: {find.description} {seen}".strip(),
            *place,
        )
        for number, (find, place) in enumerate(zip(found.values(), degrees, strict=True), 1)
    )
    write_gpx(path, *points)


def _shoot(find: Find, record: Record) -> Shoot:
    if find.shoot is not None:
        return record.map.shoots.all[find.shoot]
    frame = -1 if find.frame is None else find.frame
    return Shoot(-1, *find.spot, find.shape.area**0.5, find.confidence or math.nan, int(frame >= 0), frame)
