"""Many dives at once, each in a folder of its own, with one table of them all."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from halimeda_perception.errors import HalimedaError, in_words
from halimeda_perception.io.files import folded_name, printable
from halimeda_perception.io.outputs import unquoted, write_csv
from halimeda_perception.io.result_kind import ResultKind
from halimeda_perception.io.staging import ResultFolder, claim
from halimeda_perception.io.tables import Table
from halimeda_perception.jobs.cluster import map_jobs
from halimeda_perception.jobs.progress import Progress, no_progress, tracked
from halimeda_survey.export.campaign_page import write_campaign_page
from halimeda_survey.job import Inputs, Job
from halimeda_survey.recording import own_header
from halimeda_survey.sources.finding import RECORD, naming_path
from halimeda_survey.summary import SUMMARY, Summary
from halimeda_survey.survey import claim_survey, survey

_log = logging.getLogger(__name__)
CAMPAIGN, CAMPAIGN_PAGE = "campaign.csv", "campaign.html"
_FIGURES = ("start", "frames", "surveyed_m2", "covered_m2", "cover_percent", "isolated_shoots", "gaps_m2")
_COLUMNS = ("dive", *_FIGURES, "bundle", "status", "cover_basis")
_KIND = ResultKind("campaign", CAMPAIGN, (CAMPAIGN_PAGE,))


@dataclass(frozen=True)
class Outcome:
    """What became of one dive. It has a summary, or else the error that stopped it."""

    name: str
    summary: Summary | None
    error: str = ""

    @property
    def problem(self) -> str:
        """Why the dive has no figures, or only those of a part. It is empty if all went well."""
        return self.summary.problem if self.summary else self.error


def survey_campaign(
    jobs: Sequence[Job],
    out: Path,
    *,
    overwrite: bool = False,
    scheduler: str | None = None,
    progress: Progress = no_progress,
) -> list[Outcome]:
    """Survey each dive, here or on a Dask cluster, and write their table to `out`."""
    with claim(out, _KIND, overwrite=overwrite) as results:
        checked = [_checked(job, overwrite=overwrite) for job in jobs]
        # The earlier table would disagree with the dives while they are replaced.
        results.clear()
        # A cluster's workers cannot call back.
        attempt = _attempt if scheduler else partial(_attempt, progress=progress)
        outcomes = []
        for each in tracked(
            map_jobs(attempt, checked, scheduler), progress, "Dives", "dive", total=len(jobs)
        ):
            outcomes.append(each)
            _log.info("%s: %s", each.name, each.summary.headline if each.summary else each.error)
        _write(results, outcomes)
    return outcomes


def update_campaign_of(dive: Path) -> None:
    """Write the table and the page of the campaign that a dive belongs to anew, if there is one."""
    out = (dive := dive.resolve()).parent
    if not (out / CAMPAIGN).is_file():
        return
    table = Table.read(out / CAMPAIGN, lambda header: {"dive", "status", "bundle"} & set(header), "dives")
    names = list(map(unquoted, table.texts("dive")))
    # A campaign from which dives were moved away keeps its table, which alone still has their figures.
    surveyed = (name for name, bundle in zip(names, table.texts("bundle"), strict=True) if bundle)
    if dive.name in names and all((out / name / SUMMARY).is_file() for name in surveyed):
        outcomes = [
            Outcome(name, Summary.read(out / name) if bundle else None, "" if bundle else status)
            for name, bundle, status in zip(names, table.texts("bundle"), table.texts("status"), strict=True)
        ]
        with claim(out, replace(_KIND, updated=(CAMPAIGN,)), overwrite=True) as results:
            _write(results, outcomes)


def _write(results: ResultFolder, outcomes: Sequence[Outcome]) -> None:
    with results.draft() as draft:
        rows = ([row.get(column) for column in _COLUMNS] for row in map(_row, outcomes))
        write_csv(draft / CAMPAIGN, _COLUMNS, rows)
        dives = [(each.name, each.summary, in_words(each.problem)) for each in outcomes]
        write_campaign_page(draft / CAMPAIGN_PAGE, results.path.resolve().name, dives)


def _checked(job: Job, *, overwrite: bool) -> Job:
    """Refuse a dive's folder before any work. A dive that is already finished is read from its record."""
    finished = not overwrite and own_header(job, RECORD)
    with claim_survey(job, overwrite=overwrite or bool(finished)):
        return replace(job, inputs=Inputs((job.out / RECORD,))) if finished else job


def _attempt(job: Job, progress: Progress = no_progress) -> Outcome:
    """Survey a dive whose folder was checked. One that cannot be read does not stop the others."""
    try:
        return Outcome(job.name, survey(job, overwrite=True, progress=progress))
    except (HalimedaError, OSError) as error:
        return Outcome(job.name, None, printable(str(error)))


def _row(outcome: Outcome) -> dict[str, object]:
    row: dict[str, object] = {"dive": outcome.name, "status": in_words(outcome.problem) or "ok"}
    if (summary := outcome.summary) is None:
        return row
    row |= {name: getattr(summary, name) for name in (*_FIGURES, "bundle")}
    if summary.cover_percent is not None:
        row["cover_basis"] = "area"
    elif summary.mean_frame_cover_percent is not None:
        row |= {"cover_percent": summary.mean_frame_cover_percent, "cover_basis": "frames"}
    elif not summary.problem:
        # All of its ground was seen from too high, which gives only a lower bound.
        row["status"] = summary.headline
    return row


def dive_names(dives: Sequence[tuple[Path, ...]]) -> list[str]:
    """Return the shortest names that tell the dives apart, even on a disk that ignores case."""
    parts = [_name_parts(naming_path(paths)) for paths in dives]
    for depth in range(1, max(map(len, parts)) + 1):
        names = [printable("_".join(each[-depth:])) for each in parts]
        if len({folded_name(name) for name in names}) == len(names):
            return names
    return [f"{number}_{printable(each[-1])}" for number, each in enumerate(parts, 1)]


def _name_parts(path: Path) -> tuple[str, ...]:
    parts = (path if path.is_dir() else path.with_suffix("")).resolve().parts[1:]
    # These are the names that our own commands give, which say nothing of the dive.
    return (parts[:-1] if parts[-1:] in (("bag",), ("record",)) else parts) or ("dive",)
