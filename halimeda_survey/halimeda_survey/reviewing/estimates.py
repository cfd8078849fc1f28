"""The reviewed results of `estimate`, which go beside the model's own."""

import math
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean

from halimeda_perception.io.outputs import unquoted, write_csv, write_json
from halimeda_perception.io.result_kind import ResultKind
from halimeda_perception.io.staging import claim
from halimeda_perception.io.stored import decode_stored
from halimeda_perception.io.tables import Table
from halimeda_perception.reporting.finds import (
    REVIEW_FILES,
    REVIEW_GROUPS,
    REVIEW_JSON,
    REVIEW_PAGE,
    REVIEW_TABLE,
)
from halimeda_perception.reporting.page import write_page
from halimeda_perception.reporting.photo_batch import ESTIMATES, TABLE, EstimateSettings
from halimeda_perception.reporting.photo_groups import summarise_groups, write_groups
from halimeda_perception.reporting.photo_places import Place
from halimeda_perception.reporting.photo_results import PhotoResult, with_areas
from halimeda_survey.export.marks import photo_marks
from halimeda_survey.reviewing.judge import Judge
from halimeda_survey.reviewing.labels import write_labels
from halimeda_survey.reviewing.photo import Photo
from halimeda_survey.reviewing.site import Site
from halimeda_survey.reviewing.verdicts import Journal
from halimeda_survey.summary import Review

FORMAT_VERSION = 1
# As a part of the estimates, these go when those are replaced, and so are never out of date.
_REVIEWED = ResultKind(ESTIMATES.name, REVIEW_JSON, REVIEW_FILES[1:])
_COPIED = ("image", "site", "transect", "status", "bundle")


@dataclass(frozen=True, kw_only=True)
class ReviewedEstimates:
    """The content of review.json. The cover is the mean of the photos that could be judged."""

    format_version: int = FORMAT_VERSION
    species: str
    photos: int
    cover_percent: float
    review: Review | None

    @classmethod
    def read(cls, folder: Path) -> "ReviewedEstimates":
        return decode_stored(folder / REVIEW_JSON, (folder / REVIEW_JSON).read_bytes(), cls, FORMAT_VERSION)


def update_estimates(folder: Path, site: Site) -> None:
    table = Table.read(folder / TABLE, lambda header: [name for name in _COPIED if name in header], "image")
    columns, photos = [name for name in _COPIED if name in table.columns], {p.name: p for p in site.photos}
    with claim(folder, _REVIEWED, overwrite=True) as results, results.draft() as draft:
        judgement = Judge(site)(Journal(folder).standing())
        judgement.paint()
        shoots = Counter(find.sheet.key for find, _ in judgement.shoots())
        waiting = Counter(find.sheet.key for find in site.finds if find not in judgement.about)

        def figures(name: str) -> tuple[float | None, ...]:
            if not (photo := photos.get(name)):
                return (None,) * 4
            covers = round(photo.cover_percent, 4), round(photo.found.coverage_percent, 4)
            return *covers, shoots[photo.key], waiting[photo.key]

        rows = ((*row, *figures(row[0])) for row in zip(*map(table.texts, columns), strict=True))
        added = ("coverage_percent", "model_coverage_percent", "instances", "unreviewed_finds")
        write_csv(draft / REVIEW_TABLE, (*columns, *added), rows)
        _write_groups(folder, draft, table, photos, shoots)
        summary = ReviewedEstimates(
            species=site.photos[0].found.species,
            photos=len(site.photos),
            cover_percent=round(fmean(photo.cover_percent for photo in site.photos), 4),
            review=judgement.summary(round(fmean(photo.found.coverage_percent for photo in site.photos), 4)),
        )
        write_labels(draft, judgement, summary.species)
        write_page(
            draft / REVIEW_PAGE,
            "halimeda_survey",
            "reviewed_photos.html",
            title=f"{summary.species} in {folder.resolve().name}",
            summary=summary,
            with_cover=sum(photo.cover_percent > 0 for photo in site.photos),
            marks=photo_marks(judgement),
        )
        write_json(draft / REVIEW_JSON, summary)


def _write_groups(
    folder: Path, draft: Path, table: Table, photos: dict[str, Photo], shoots: Counter[str]
) -> None:
    settings, rows = EstimateSettings.read(folder), []
    columns = (name for name in ("image", *Place._fields) if name in table.columns)
    for name, *place in zip(*map(table.texts, columns), strict=True):
        row = PhotoResult(
            name, None, "", None, None, "", settings.bundle, None, *Place(*map(unquoted, place))
        )
        if photo := photos.get(name):
            row = replace(row, coverage_percent=photo.cover_percent, instances=shoots[photo.key])
            row = with_areas(row, settings.quadrat, photo.found.pixels / math.prod(photo.found.size_wh))
        rows.append(row)
    groups, species = summarise_groups(rows, settings.quadrat), next(iter(photos.values())).found.species
    write_groups(draft / REVIEW_GROUPS, groups, species, settings.bundle, reviewed=True)
