"""Time this stack beside its peers, on this machine.

Takes about a quarter of an hour, most of it for the dive, and needs a quiet machine.
The peers need the yolo extra, and the graph ROS 2.
"""

import argparse
import logging
import sys
import tempfile
from collections.abc import Sequence
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path

from halimeda_eval.benchmark import results
from halimeda_eval.benchmark.command import measure_command
from halimeda_eval.benchmark.dive import Rival, library_on_video, measure_dive
from halimeda_eval.benchmark.library import library_jobs, stage_jobs
from halimeda_eval.benchmark.timing import Job, in_turn, time_jobs
from halimeda_eval.benchmark.video import VIDEO_WH
from halimeda_eval.training.recipe import YOLO_MODELS
from halimeda_perception.arrays import Bgr
from halimeda_perception.cli import options
from halimeda_perception.cli.numbers import between, positive_float, positive_int
from halimeda_perception.cli.terminal import draw_progress
from halimeda_perception.imaging.resizing import resize
from halimeda_perception.io.outputs import to_json
from halimeda_perception.jobs.threads import usable_cores
from halimeda_perception.model.bundle import Bundle
from halimeda_perception.model.runtime import core
from halimeda_perception.reporting.photo_results import list_photos
from halimeda_perception.sources.photos import read_photo
from halimeda_sim.frames import random_frame

_PARTS = ("library", "stages", "peers", "yolo-sizes", "command", "dive", "graph")
_CAMERA_WH = (1920, 1440)
_FRAMES = 20

_log = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "inputs", type=Path, nargs="*", metavar="INPUT", help="photos (default: rendered frames)"
    )
    parser.add_argument("--parts", nargs="+", choices=_PARTS, default=_PARTS, help="default: all")
    parser.add_argument("--seconds", type=positive_float, default=3.0, help="for each job (default: 3)")
    parser.add_argument("--photos", type=positive_int, default=1000, help="for `estimate` (default: 1000)")
    parser.add_argument(
        "--dive-seconds", type=between(float, 10, 3600), default=300, help="the video's length (default: 300)"
    )
    parser.add_argument(
        "--keep", type=Path, metavar="FOLDER", help="keep the video there, or use the one there"
    )
    options.add_model(parser)
    options.add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    bundle, parts = Bundle.load(arguments.model), arguments.parts
    if "graph" in parts:
        # First, since the ROS wheels restart Python when they are imported.
        from halimeda_bringup.benchmark import measure_graph
    if arguments.inputs:
        frames = [
            resize(read_photo(photo.path).bgr, _CAMERA_WH)
            for photo in list_photos(arguments.inputs)[:_FRAMES]
        ]
    else:
        frames = [random_frame(seed, _CAMERA_WH).bgr for seed in range(_FRAMES // 2)]
    description = f"{len(frames)} {'photos' if arguments.inputs else 'rendered frames'} at 1920x1440"
    cpu = core().get_property("CPU", "FULL_DEVICE_NAME").strip()
    figures = results.Results(bundle.id, cpu, usable_cores(), description)

    with tempfile.TemporaryDirectory() as folder:
        _log.info("Preparing the networks")
        jobs = library_jobs(bundle, frames) if "library" in parts else {}
        jobs |= stage_jobs(bundle, frames) if "stages" in parts else {}
        with redirect_stdout(sys.stderr):  # ultralytics writes there even while it is imported.
            jobs |= _peer_jobs(parts, frames, Path(folder))
        _log.info("Timing %d jobs", len(jobs))
        figures.timings = time_jobs(jobs, arguments.seconds)
        if "command" in parts:
            _log.info("Timing halimeda estimate")
            figures.command = measure_command(bundle.folder, frames, arguments.photos, Path(folder))
        if "dive" in parts:
            _log.info("Timing halimeda survey")
            with redirect_stdout(sys.stderr):
                rivals = _rivals(parts, bundle, frames, Path(folder))
                figures.dive = measure_dive(
                    bundle.folder,
                    arguments.dive_seconds,
                    rivals,
                    arguments.keep or Path(folder),
                    draw_progress,
                )
    if "graph" in parts:
        _log.info("Timing the ROS graph")
        for name, composed in (("one process", True), ("separate processes", False)):
            seconds = 3 * arguments.seconds
            figures.graphs[name] = measure_graph(
                frames, composed=composed, seconds=seconds, model=bundle.folder
            )
    print(to_json(figures) if arguments.json else "\n\n".join(figures.tables()))
    return 0


def _rivals(parts: Sequence[str], bundle: Bundle, frames: Sequence[Bgr], scratch: Path) -> dict[str, Rival]:
    rivals = {"the library on every frame": library_on_video(bundle.folder)}
    if "peers" in parts:
        from halimeda_eval.benchmark.peers import yolo26_semantic

        predict = yolo26_semantic([resize(frame, VIDEO_WH) for frame in frames], scratch / "video")
        rivals["YOLO26n-sem"] = partial(predict, stream=True)
    return rivals


def _peer_jobs(parts: Sequence[str], frames: Sequence[Bgr], scratch: Path) -> dict[str, Job]:
    if not {"peers", "yolo-sizes"} & set(parts):
        return {}
    from halimeda_eval.benchmark import peers
    from halimeda_eval.networks.unet import UNet

    unet, chosen = UNet().eval(), {}
    if "peers" in parts:
        chosen[results.YOLO26] = peers.yolo26_semantic(frames, scratch)
        chosen[results.PAPER_PAIR_INT8] = peers.paper_pair_in_openvino(frames, scratch)
        chosen[results.PAPER_PAIR] = peers.in_torch(unet, peers.yolo("yolov5n", scratch))
    if "yolo-sizes" in parts:
        chosen["Table 7: U-Net, eager torch"] = peers.in_torch(unet)
        for name in YOLO_MODELS:
            chosen[f"Table 7: {name}, eager torch"] = peers.in_torch(peers.yolo(name, scratch))
    return {name: in_turn(peer, frames) for name, peer in chosen.items()}
