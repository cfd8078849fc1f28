"""Cover by transect and site, as a table and a page."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, fields
from pathlib import Path

from halimeda_perception.io.outputs import write_csv
from halimeda_perception.reporting.photo_places import Place
from halimeda_perception.reporting.photo_quadrat import Quadrat
from halimeda_perception.reporting.photo_results import PhotoResult
from halimeda_perception.reporting.photo_statistics import Group, Mean

GROUPS, GROUPS_PAGE = "groups.csv", "groups.html"


@dataclass(frozen=True)
class GroupResult:
    """A row of `groups.csv`. docs/reference/photo-results.md explains each field."""

    level: str
    site: str
    transect: str
    photos: int
    judged: int
    cover_percent: float | None
    cover_low_percent: float | None
    cover_high_percent: float | None
    interval_over: str | None
    with_find_percent: float | None
    not_judged_percent: float
    area_m2: float | None
    covered_m2: float | None
    shoots_per_m2: float | None


def summarise_groups(photos: Sequence[PhotoResult], quadrat: Quadrat) -> list[GroupResult]:
    whole = Group.of((Place(photo.site, photo.transect), photo) for photo in photos)
    return [_summarised(group, quadrat) for group in whole.rows()]


def write_groups(
    table: Path, groups: Sequence[GroupResult], species: str, bundle_id: str, *, reviewed: bool = False
) -> None:
    """Write the table, and its page beside it."""
    write_csv(table, [field.name for field in fields(GroupResult)], map(astuple, groups))
    # The page would be a tenth of the wait for one photo.
    if groups[0].photos > 1:
        from halimeda_perception.reporting.page import write_page

        write_page(
            table.with_suffix(".html"),
            "halimeda_perception.reporting",
            "photo_groups.html",
            title=f"Cover of {species}",
            bundle=bundle_id,
            reviewed=reviewed,
            groups=groups,
            top=max((group.cover_high_percent or group.cover_percent or 0) for group in groups) or 1,
        )


def _summarised(group: Group[PhotoResult], quadrat: Quadrat) -> GroupResult:
    def mean(column: str) -> Mean | None:
        def of_transect(photos: list[PhotoResult]) -> Mean | None:
            values = [value for photo in photos if (value := getattr(photo, column)) is not None]
            return Mean.of(values, "photos") if values else None

        return group.mean(of_transect)

    judged = [photo for photo in group.photos if photo.coverage_percent is not None]
    finds = sum(bool(photo.coverage_percent or photo.instances) for photo in judged)
    cover, density = mean("coverage_percent"), mean("shoots_per_m2")
    low, high = cover.interval(0) if cover else (None, None)
    area_m2 = quadrat.area_m2 if judged else None
    return GroupResult(
        group.level,
        *group.place,
        len(group.photos),
        len(judged),
        round(cover.value, 4) if cover else None,
        low,
        high,
        cover.over if cover and cover.margin else None,
        round(100 * finds / len(judged), 2) if judged else None,
        round(100 - 100 * len(judged) / len(group.photos), 2),
        area_m2 and round(area_m2 * len(judged), 4),
        area_m2 and round(sum(photo.covered_m2 or 0 for photo in judged), 6),
        round(density.value, 3) if density else None,
    )
