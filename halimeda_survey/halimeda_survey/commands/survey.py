"""Map the cover of a dive, or of many.

INPUT is a ROS 1 or ROS 2 bag, a video, photos, an orthomosaic, the mapper node's .survey record, or a
folder of those. Overlapping frames are matched, which corrects the navigation or stands in for it. Frames
of a video or a bag that add little ground are skipped. Writes
coverage.tif, mosaic.tif, survey.gpkg, frames.csv, summary.json, report.html, and a route over the gaps in
revisit.plan and revisit.gpx. Several dives get a folder each, campaign.csv and campaign.html. An interrupted
survey resumes when the same command is run again. Check the results with `halimeda review`.
The exit status is 1 if a dive failed, was read only in part, or has no frame that could be placed and judged.
"""

import argparse
import logging
from pathlib import Path

from halimeda_perception.cli import geometry, options
from halimeda_perception.cli.numbers import positive_float
from halimeda_perception.cli.options import add_scheduler
from halimeda_perception.cli.terminal import draw_progress
from halimeda_perception.errors import HalimedaError, from_user
from halimeda_perception.io.outputs import to_json
from halimeda_perception.jobs.allocator import prepare_process
from halimeda_perception.mapping.settings import MapSettings
from halimeda_survey.campaign import CAMPAIGN, dive_names, survey_campaign
from halimeda_survey.commands._dive_options import add_dive_options, changes_mapping, inputs_from
from halimeda_survey.job import DEFAULT_NAVIGATION_ERROR_M, Job
from halimeda_survey.sources.finding import find_dives, is_record
from halimeda_survey.sources.orthomosaic import suited
from halimeda_survey.summary import REPORT
from halimeda_survey.survey import survey

_log = logging.getLogger(__name__)
_MAP_OPTIONS = {
    "--cell": ("M", MapSettings.cell_m, "the side of a map cell"),
    "--max-tilt": ("DEG", MapSettings.max_tilt_deg, "views further from the vertical are left out"),
    "--shoot-size": ("M", MapSettings.shoot_size_m, "a view that cannot show such a shoot is too high"),
    "--shoot-radius": ("M", MapSettings.shoot_radius_m, "sightings this close are of one shoot"),
    "--navigation-error": ("M", DEFAULT_NAVIGATION_ERROR_M, "how far off positions may be, for `compare`"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "inputs", type=Path, nargs="+", metavar="INPUT", help="the files or folders of the dives"
    )
    options.add_out(parser)
    options.add_model(parser)
    options.add_stages(parser)
    options.add_runtime(parser)
    add_scheduler(parser)
    options.add_json(parser)
    add_dive_options(parser)

    add = parser.add_argument_group("the map").add_argument
    add("--merge", action="store_true", help="make one survey of a dive's records, from restarts or cameras")
    add("--no-matching", action="store_true", help="place the frames by the navigation alone")
    for name, (unit, default, text) in _MAP_OPTIONS.items():
        add(name, type=positive_float, default=default, metavar=unit, help=f"{text} (default: {default:g})")


def run(arguments: argparse.Namespace) -> int:
    prepare_process()
    jobs, out = _jobs(arguments), arguments.out
    how = {"overwrite": arguments.overwrite, "scheduler": arguments.scheduler, "progress": draw_progress}
    if len(jobs) > 1:
        outcomes = survey_campaign(jobs, out, **how)
        whole = sum(not outcome.problem for outcome in outcomes)
        print(
            to_json(outcomes)
            if arguments.json
            else f"Surveyed {whole} of {len(jobs)} dives: {out / CAMPAIGN}"
        )
        return int(whole < len(jobs))
    summary = survey(jobs[0], **how)
    for note in summary.notes:
        _log.info("%s", note)
    print(to_json(summary) if arguments.json else f"{summary.name}: {summary.headline}: {out / REPORT}")
    return int(bool(summary.problem))


def _jobs(arguments: argparse.Namespace) -> list[Job]:
    dives, out = find_dives(arguments.inputs), arguments.out.absolute()
    if arguments.merge:
        if others := [paths[0] for paths in dives if not is_record(paths[0])]:
            raise HalimedaError(f"--merge takes only records; survey {others[0]} first, and name its results")
        dives = [tuple(dict.fromkeys(paths[0].resolve() for paths in dives))]
    with from_user():
        limits = (arguments.cell, arguments.max_tilt, arguments.shoot_size, arguments.shoot_radius)
        settings = MapSettings(*limits, geometry.mounting_from(arguments))
    model = arguments.model and arguments.model.absolute()
    inputs = [inputs_from(arguments, paths) for paths in dives]
    remapping = settings != MapSettings() or model or any(map(changes_mapping, inputs))
    if remapping and all(is_record(paths[0]) for paths in dives):
        raise HalimedaError("a record is mapped already; to map it otherwise, survey the dive's bag")
    jobs = [
        Job(
            name,
            dive,
            out / name if len(dives) > 1 else out,
            settings,
            model,
            options.runtime_from(arguments),
            options.cutoffs_from(arguments),
            geometry.origin_from(arguments),
            arguments.navigation_error,
            not arguments.no_matching,
        )
        for name, dive in zip(dive_names(dives), inputs, strict=True)
    ]
    return list(map(suited, jobs))
