"""Send rendered frames and a simulated dive, or your own photos, through the real ROS graph.

The nodes run on this computer alone, in a ROS domain of their own.
"""

import argparse
import os
import shlex
import shutil
import sys
from pathlib import Path

from halimeda_perception.cli import options
from halimeda_perception.cli.terminal import draw_progress
from halimeda_perception.errors import HalimedaError
from halimeda_perception.io.result_kind import ResultKind
from halimeda_perception.io.staging import claim
from halimeda_perception.model.bundle import Bundle
from halimeda_perception.reporting.text_table import format_table
from halimeda_perception.sources.photos import find_photos
from halimeda_sim.demo import dive, pictures

_FRAMES, _PHOTOS = "frames.png", "photos.png"
_RESULTS = ResultKind(
    "demo",
    _FRAMES,
    (f"{dive.BAG}/*.mcap", f"{dive.BAG}/metadata.yaml", f"{dive.LIVE}/*.survey", f"{dive.SURVEY}/*"),
    recordings=(dive.BAG, dive.LIVE),
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--photos", type=Path, metavar="FOLDER", help="send these photos in place of rendered frames"
    )
    options.add_out(parser)
    options.add_model(parser)


def run(arguments: argparse.Namespace) -> int:
    out, model = arguments.out, arguments.model
    print(f"Model: {Bundle.load(model).id}\n", flush=True)
    if arguments.photos:
        return _run_photos(arguments.photos.expanduser(), out, model, arguments.overwrite)
    with claim(out, _RESULTS, overwrite=arguments.overwrite) as results, results.draft() as scratch:
        _print_frames(pictures.estimate_rendered(scratch / _FRAMES, model))
        _print_dive(dive.map_dive(scratch.absolute(), model, draw_progress))
    print(f"\nThe frames: {out / _FRAMES}\nThe dive's mosaic: {out / dive.SURVEY / 'mosaic.tif'}")
    print(f"The dive's report: {out / dive.SURVEY / 'report.html'}")
    review = shlex.join(map(str, (_command(), "review", out / dive.SURVEY)))
    print(f"To confirm its finds and check its cover: {review}")
    return 0


def _command() -> str:
    """Return how to start `halimeda` from this shell. make runs it without putting it on the PATH."""
    return (
        "halimeda"
        if shutil.which("halimeda")
        else os.path.relpath(Path(sys.executable).with_name("halimeda"))
    )


def _run_photos(source: Path, out: Path, model: Path | None, overwrite: bool) -> int:
    folder, found = (source.parent, [source]) if source.is_file() else (source, find_photos(source))
    own = {(out / name).resolve() for name in (_FRAMES, _PHOTOS)}
    if not (photos := [photo for photo in found if photo.resolve() not in own]):
        raise HalimedaError(f"there is no photo in {source}")
    kind = ResultKind("demo of photos", _PHOTOS)
    with claim(out, kind, overwrite=overwrite, inputs=photos) as results, results.draft() as scratch:
        outcomes = pictures.estimate_photos(folder, photos, scratch / _PHOTOS, model, draw_progress)
    print(format_table(("Photo", "Cover"), [(each.name, each.description) for each in outcomes]))
    if (out / _PHOTOS).exists():
        print(f"\nThe first of them: {out / _PHOTOS}\nFor a table and every mask, run `halimeda estimate`.")
    return 0 if all(each.readable for each in outcomes) else 1


def _print_frames(results: list[pictures.RenderedResult]) -> None:
    rows = [
        (scene, f"{true_percent:.1f}%", f"{estimate.coverage_percent:.1f}%", estimate.stage.label)
        for scene, true_percent, estimate in results
    ]
    print(format_table(("Rendered frame", "True cover", "Found", "Stage"), rows), end="\n\n", flush=True)


def _print_dive(result: dive.DiveResult) -> None:
    live, ashore = result.live, result.ashore
    maps = [
        ("truth", live.surveyed_m2, live.true_covered_m2, live.true_shoots),
        ("live, by the navigation alone", live.surveyed_m2, live.covered_m2, live.mapped_shoots),
        (
            "ashore, with matched frames",
            ashore["surveyed_m2"],
            ashore["covered_m2"],
            ashore["isolated_shoots"],
        ),
    ]
    rows = [(name, f"{area:.1f} m2", f"{covered / area:.1%}", shoots) for name, area, covered, shoots in maps]
    print(format_table(("Map", "Surveyed", "Cover", "Isolated shoots"), rows))
    print(f"Gaps that the overlap monitor counted: {result.gaps}")
