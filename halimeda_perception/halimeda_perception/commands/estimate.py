"""Estimate the cover in photos.

Writes coverage.csv, a PNG mask for each photo, and estimate.json, which names the model.
groups.csv and groups.html give the cover by transect and site, which are the photos' folders.
The exit status is 1 if any photo was unreadable or too poor to judge; its row says why.
"""

import argparse
from pathlib import Path

from halimeda_perception.cli import options
from halimeda_perception.cli.camera import add_camera, camera_from
from halimeda_perception.cli.numbers import between, positive_float
from halimeda_perception.cli.terminal import draw_progress
from halimeda_perception.errors import HalimedaError, from_user
from halimeda_perception.io.outputs import to_json
from halimeda_perception.jobs.allocator import prepare_process
from halimeda_perception.reporting.photo_batch import TABLE, estimate_photos
from halimeda_perception.reporting.photo_groups import GROUPS_PAGE
from halimeda_perception.reporting.photo_labels import MAX_POINTS, PointCount
from halimeda_perception.reporting.photo_quadrat import Quadrat


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("inputs", type=Path, nargs="+", metavar="INPUT", help="photos, or folders of them")
    options.add_out(parser)
    parser.add_argument("--overlays", action="store_true", help="also draw the cover on each photo")
    add = parser.add_argument_group("transects and quadrats").add_argument
    add(
        "--metadata", type=Path, metavar="TABLE", help="each image's site and transect (default: its folders)"
    )
    add("--margin", type=between(float, 0, 45), metavar="PERCENT", help="leave this out at each edge")
    add(
        "--quadrat",
        type=between(float, 0, 100, "a percentage of the photo's side"),
        nargs="+",
        metavar="X Y",
        help="or judge only what is within these corners, in percent from the top left",
    )
    add("--quadrat-area", type=positive_float, metavar="M2", help="the ground that is judged in each photo")
    add = parser.add_argument_group("results to correct").add_argument
    add("--editable", action="store_true", help="also write the photos with their finds as LabelMe labels")
    add(
        "--points",
        type=between(int, 1, MAX_POINTS),
        metavar="N",
        help="also write N points a photo for CoralNet",
    )
    add(
        "--point-codes",
        nargs=2,
        default=PointCount.codes,
        metavar=("SPECIES", "OTHER"),
        help=f"the points' label codes (default: {' '.join(PointCount.codes)})",
    )
    add_camera(parser, "photos are not rectified")
    options.add_model(parser)
    options.add_stages(parser)
    options.add_runtime(parser)
    options.add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    prepare_process()
    estimates = estimate_photos(
        arguments.inputs,
        arguments.out,
        model=arguments.model,
        camera=camera_from(arguments),
        cutoffs=options.cutoffs_from(arguments),
        runtime=options.runtime_from(arguments),
        metadata=arguments.metadata,
        quadrat=_quadrat_from(arguments),
        points=arguments.points and PointCount(arguments.points, tuple(arguments.point_codes)),
        overlays=arguments.overlays,
        editable=arguments.editable,
        overwrite=arguments.overwrite,
        progress=draw_progress,
    )
    covers, count = estimates.covers_percent, len(estimates.photos)
    if arguments.json:
        print(to_json(estimates))
    else:
        mean = f", mean cover {sum(covers) / len(covers):.2f}%" if covers else ""
        print(f"Estimated {len(covers)} of {count} photos{mean}: {arguments.out / TABLE}")
        if len(estimates.groups) > 1 and count > 1:
            print(f"By transect and site, each weighing the same: {arguments.out / GROUPS_PAGE}")
    return int(len(covers) < count)


def _quadrat_from(arguments: argparse.Namespace) -> Quadrat:
    values = arguments.quadrat
    if values and (arguments.margin is not None or len(values) % 2):
        raise HalimedaError("`quadrat` takes an x and a y for each corner, and no `margin` goes with it")
    with from_user():
        if values:
            return Quadrat(tuple(zip(values[::2], values[1::2], strict=True)), arguments.quadrat_area)
        return Quadrat.within(arguments.margin or 0, arguments.quadrat_area)
