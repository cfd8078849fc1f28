"""A comparison as a raster, a GeoPackage, figures and a report."""

import cmath
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
import shapely

from halimeda_perception.arrays import Floats
from halimeda_perception.io.outputs import write_json
from halimeda_perception.io.result_kind import ResultKind
from halimeda_perception.reporting.page import picture_uri, write_page
from halimeda_survey.change.comparison import Comparison
from halimeda_survey.change.registration import Registration
from halimeda_survey.change.surveys import FinishedSurvey
from halimeda_survey.export.colours import CHANGE, COVER
from halimeda_survey.export.georeference import Georeference
from halimeda_survey.export.map_view import MapView
from halimeda_survey.export.marks import Mark, MarkGroup
from halimeda_survey.export.raster import BLOCK, RasterFrame, write_cog
from halimeda_survey.export.vectors import VectorLayer, write_geopackage
from halimeda_survey.summary import REPORT, Summary

FORMAT_VERSION = 1
_RASTER, _LAYERS, _FIGURES = "change.tif", "change.gpkg", "change.json"
COMPARISON = ResultKind("comparison", _FIGURES, (_RASTER, "change.qml", _LAYERS, REPORT))
_BANDS = ("change_points", "cover_percent_before", "cover_percent_after", "detectable_change_points")
_LISTED_COLONIES, _PICTURE_PX, _LEAST_PICTURE_M = 200, 200, 0.8


@dataclass(frozen=True, kw_only=True)
class Change:
    """The content of change.json, which docs/reference/change.md explains. Areas are on the common ground."""

    format_version: int = FORMAT_VERSION
    crs: str
    cell_m: float
    navigation_error_m: float
    aligned_by: str | None
    shift_m: float
    turn_deg: float
    remaining_error_m: float
    common_m2: float
    covered_before_m2: float
    covered_after_m2: float
    gain_m2: float
    loss_m2: float
    not_detectable_m2: float
    net_m2: float
    net_interval_m2: tuple[float, float]
    new_colonies: int
    before: Summary
    after: Summary


def summarise_change(
    comparison: Comparison, before: Summary, after: Summary, registration: Registration
) -> Change:
    real, net_m2, margin_m2 = (
        comparison.change * comparison.detectable,
        comparison.area_m2(comparison.change),
        comparison.margin_m2,
    )
    return Change(
        crs=after.crs,
        cell_m=comparison.layout.cell_m,
        navigation_error_m=round(registration.stated_m, 3),
        aligned_by=registration.by or None,
        shift_m=round(abs(registration.shift), 3),
        turn_deg=round(math.degrees(cmath.phase(registration.factor)), 2),
        remaining_error_m=round(registration.error_m, 3),
        common_m2=comparison.area_m2(np.full_like(comparison.common_m2, 100)),
        covered_before_m2=comparison.area_m2(comparison.before),
        covered_after_m2=comparison.area_m2(comparison.after),
        gain_m2=comparison.area_m2(real.clip(min=0)),
        loss_m2=comparison.area_m2((-real).clip(min=0)),
        not_detectable_m2=comparison.area_m2(abs(comparison.change - real)),
        net_m2=net_m2,
        net_interval_m2=(round(net_m2 - margin_m2, 4), round(net_m2 + margin_m2, 4)),
        new_colonies=len(comparison.colonies),
        before=before,
        after=after,
    )


def colony_pictures(
    before: FinishedSurvey, after: FinishedSurvey, registration: Registration
) -> Callable[[Any], list[str]]:
    """Return a function from a colony's shape to its pictures before and after. A missing one is empty."""

    def picture(survey: FinishedSurvey, middle: complex, side_m: float) -> str:
        corner = middle.real - side_m / 2, middle.imag + side_m / 2
        layout = RasterFrame(after.crs, *corner, side_m / _PICTURE_PX, _PICTURE_PX, _PICTURE_PX)
        return picture_uri(survey.picture(layout)[..., :3]) if survey.mosaic else ""

    def pictures(colony: Any) -> list[str]:
        corners = np.reshape(colony.bounds, (2, 2))
        middle, side_m = (
            corners.mean(axis=0, keepdims=True) @ (1, 1j),
            max(_LEAST_PICTURE_M, 1.6 * np.ptp(corners, axis=0).max()),
        )
        return [picture(before, registration.in_before(middle)[0], side_m), picture(after, middle[0], side_m)]

    return pictures


def write_change(
    folder: Path, comparison: Comparison, change: Change, pictures: Callable[[Any], list[str]]
) -> None:
    raster, layers, report, figures = (folder / name for name in (_RASTER, _LAYERS, REPORT, _FIGURES))
    layout, areas_m2 = comparison.layout, shapely.area(comparison.colonies).round(4)
    write_cog(raster, layout, _BANDS, _blocks(comparison))
    CHANGE.write_qgis_style(raster, band=len(_BANDS))
    points = shapely.point_on_surface(comparison.colonies)
    places, georeference = shapely.get_coordinates(points), Georeference(change.after.origin)
    degrees = georeference.to_degrees(georeference.to_local(places)).round(7)
    columns = {"area_m2": areas_m2, "latitude": degrees[:, 0], "longitude": degrees[:, 1]}
    write_geopackage(layers, {"new_colonies": VectorLayer("Point", points, columns)}, layout.crs)

    extent = np.array([layout.place(0, 0), layout.place(layout.columns, layout.rows)])
    view = MapView(extent, georeference, is_local=False)
    view.add_image(
        CHANGE.paint(comparison.change * comparison.detectable), layout.west_m, layout.north_m, layout.cell_m
    )
    largest = np.argsort(-areas_m2)[:_LISTED_COLONIES]
    texts = georeference.describe(georeference.to_local(places[largest]))
    colonies = [
        Mark(
            f"Colony {number}",
            f"{areas_m2[i]:.3f} m²",
            text,
            pictures(comparison.colonies[i]),
            tuple(places[i]),
        )
        for number, (i, text) in enumerate(zip(largest, texts, strict=True), 1)
    ]
    group = MarkGroup("colonies", "New colonies", "the largest", len(places), colonies)
    covers = [picture_uri(COVER.paint(each), lossless=True) for each in (comparison.before, comparison.after)]
    title = f"Change from {change.before.name} to {change.after.name}"
    content = {"change": change, "view": view, "marks": [group], "covers": covers}
    write_page(
        report, "halimeda_survey", "change.html", title=title, scale=CHANGE, cover_scale=COVER, **content
    )
    write_json(figures, change)


def _blocks(comparison: Comparison) -> Iterator[tuple[int, int, Floats]]:
    """Yield the raster's blocks that have common ground. Along a transect these are few."""
    layout = comparison.layout
    for column, row in product(range(0, layout.columns, BLOCK), range(0, layout.rows, BLOCK)):
        before, after, detectable = (
            each[row:, column:][:BLOCK, :BLOCK]
            for each in (comparison.before, comparison.after, comparison.detectable)
        )
        if np.isfinite(before).any():
            yield column, row, np.array([after - before, before, after, (after - before) * detectable])
