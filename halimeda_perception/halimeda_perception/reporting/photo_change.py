"""The change in cover between two sets of photos, place by place."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import astuple, dataclass, fields
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from halimeda_perception.errors import HalimedaError
from halimeda_perception.io.files import folded_name
from halimeda_perception.io.outputs import unquoted, write_csv, write_json
from halimeda_perception.io.result_kind import ResultKind
from halimeda_perception.io.staging import claim
from halimeda_perception.io.tables import Table
from halimeda_perception.reporting.finds import REVIEW_TABLE
from halimeda_perception.reporting.page import write_page
from halimeda_perception.reporting.photo_batch import TABLE
from halimeda_perception.reporting.photo_places import Place
from halimeda_perception.reporting.photo_statistics import Group, Mean

CHANGE_PAGE, _TABLE = "cover_change.html", "cover_change.csv"
_CHANGE = ResultKind("comparison of photos", "cover_change.json", (_TABLE, CHANGE_PAGE))


class Covers(NamedTuple):
    """The cover of each judged photo by its place, and the model that gave it."""

    bundle: str
    by_place: dict[Place, list[float]]


class _Photo(NamedTuple):
    is_after: bool
    cover_percent: float


@dataclass(frozen=True)
class GroupChange:
    """A row of `cover_change.csv`."""

    level: str
    site: str
    transect: str
    photos_before: int
    photos_after: int
    before_percent: float | None
    after_percent: float | None
    change_points: float | None
    change_low_points: float | None
    change_high_points: float | None
    interval_over: str | None
    verdict: str


@dataclass(frozen=True)
class CoverChange:
    bundles: tuple[str, str]
    groups: list[GroupChange]
    format_version: int = 1

    @property
    def headline(self) -> str:
        whole = self.groups[0]
        interval = (
            f" (95% interval {whole.change_low_points:+.2f} to {whole.change_high_points:+.2f})"
            if whole.interval_over
            else ""
        )
        return (
            f"{whole.verdict.capitalize()}: the mean cover went from {whole.before_percent:.2f}% to"
            f" {whole.after_percent:.2f}%, by {whole.change_points:+.2f} points{interval}"
        )


def read_estimates(folder: Path) -> Covers:
    """Read what `estimate` wrote, with any review's corrections.

    Release 0.1.0 named no places, so there the photos' folders do.
    """

    def wanted(header: list[str]) -> list[str]:
        needed = ["image", "coverage_percent", "bundle"]
        return [*needed, *(name for name in Place._fields if name in header)] * (set(needed) <= set(header))

    path = folder / (REVIEW_TABLE if (folder / REVIEW_TABLE).is_file() else TABLE)
    table = Table.read(path, wanted, "image, coverage_percent and bundle")
    if set(Place._fields) <= set(table.columns):
        names = (map(unquoted, table.texts(level)) for level in Place._fields)
        places = list(map(Place._make, zip(*names, strict=True)))
    else:
        places = [Place.of_folder(PurePosixPath(name).parent) for name in table.texts("image")]
    by_place = defaultdict(list)
    for place, cover in zip(places, table.numbers("coverage_percent"), strict=True):
        if cover >= 0:
            by_place[place].append(cover)
    return Covers(next(iter(table.texts("bundle")), ""), dict(by_place))


def compare_covers(
    before: Covers,
    after: Covers,
    out: Path,
    *,
    allow_different_bundles: bool = False,
    overwrite: bool = False,
) -> CoverChange:
    """Write the change in each place and above it, and return it."""
    if before.bundle != after.bundle and not allow_different_bundles:
        raise HalimedaError(
            f"the results were made by different bundles, {before.bundle} and {after.bundle}, whose"
            " difference would pass for change; make both with one, or use `allow_different_bundles`"
        )
    sites: dict[str, str] = {}
    transects: dict[str, str] = {}
    photos = []
    for is_after, covers in ((False, before), (True, after)):
        for (site, transect), values in covers.by_place.items():
            place = Place(
                sites.setdefault(folded_name(site), site),
                transects.setdefault(folded_name(transect), transect),
            )
            photos += [(place, _Photo(is_after, value)) for value in values]
    groups = [_change_in(group) for group in Group.of(photos).rows()] if photos else []
    if not groups or groups[0].change_points is None:
        raise HalimedaError("no place has judged photos both before and after; do their names agree?")
    change = CoverChange((before.bundle, after.bundle), groups)
    ends = (
        end
        for each in groups
        for end in (each.change_points, each.change_low_points, each.change_high_points)
    )
    top = max(map(abs, filter(None, ends)), default=1)
    with claim(out, _CHANGE, overwrite=overwrite) as results, results.draft() as draft:
        write_csv(draft / _TABLE, [field.name for field in fields(GroupChange)], map(astuple, groups))
        content = {"title": "Change in cover", "change": change, "top": top}
        write_page(draft / CHANGE_PAGE, "halimeda_perception.reporting", "photo_change.html", **content)
        write_json(draft / _CHANGE.marker, change)
    return change


def _sides(photos: list[_Photo]) -> list[list[float]]:
    return [[cover for is_after, cover in photos if is_after is side] for side in (False, True)]


def _change_in(group: Group[_Photo]) -> GroupChange:
    def paired(measure: Callable[[list[float], list[float]], Mean]) -> Mean | None:
        return group.mean(lambda photos: measure(*sides) if all(sides := _sides(photos)) else None)

    change = paired(Mean.of_difference)
    means = paired(lambda before, _: Mean.of(before, "")), paired(lambda _, after: Mean.of(after, ""))
    before, after = (round(mean.value, 4) if mean else None for mean in means)
    low, high = change.interval(-100) if change else (None, None)
    if not change:
        verdict = "not judged both times"
    elif low is None or high is None:
        verdict = "too few photos to tell" if change.value else "no change"
    else:
        verdict = "gain" if low > 0 else "loss" if high < 0 else "no clear change"
    photos_before, photos_after = map(len, _sides(group.photos))
    points, over = (
        (round(change.value, 4), change.over if change.margin else None) if change else (None, None)
    )
    return GroupChange(
        group.level,
        *group.place,
        photos_before,
        photos_after,
        before,
        after,
        points,
        low,
        high,
        over,
        verdict,
    )
