"""Timing `halimeda estimate` as a user meets it, start-up included."""

import shutil
import statistics
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from halimeda_perception.arrays import Bgr
from halimeda_perception.cli.main import COMMAND
from halimeda_perception.coverage.estimator import CoverageEstimator
from halimeda_perception.errors import HalimedaError
from halimeda_perception.io.outputs import write_image
from halimeda_perception.jobs.threads import map_in_threads, usable_cores
from halimeda_perception.model.runtime import Runtime

_STARTS = 5


@dataclass(frozen=True)
class CommandFigures:
    """
    Attributes:
        loop_per_second: The rate of a pool of threads that only decodes the photos and calls the library.
        first_result_ms: It runs until the process has ended; the first of its runs may fill a cache.
    """

    photos: int
    photos_per_second: float
    loop_per_second: float
    first_result_ms: float


def measure_command(model: Path, frames: Sequence[Bgr], photos: int, scratch: Path) -> CommandFigures:
    paths = [scratch / f"photos/{index}.jpg" for index in range(photos)]
    for index, path in enumerate(paths):
        if index < len(frames):
            write_image(path, frames[index])
        else:
            shutil.copyfile(paths[index % len(frames)], path)

    def seconds_for(source: Path) -> float:
        return seconds_of("estimate", source, "--model", model, "--out", scratch / "results", "--overwrite")

    first_result_s = statistics.median(seconds_for(paths[0]) for _ in range(_STARTS))
    own_s, loop_s = seconds_for(paths[0].parent), _loop_seconds(model, paths)
    return CommandFigures(photos, photos / own_s, photos / loop_s, 1000 * first_result_s)


def seconds_of(*words: object) -> float:
    """Run a command, and return the time from its start to its exit."""
    start_s = time.perf_counter()
    run = subprocess.run([*COMMAND, *map(str, words)], capture_output=True)
    # Frames that were not judged give status 1. So does a crash, which prints no result.
    if run.returncode not in (0, 1) or not run.stdout:
        raise HalimedaError(f"halimeda {words[0]} failed: {run.stderr.decode(errors='replace')}")
    return time.perf_counter() - start_s


def _loop_seconds(model: Path, paths: Sequence[Path]) -> float:
    estimator = CoverageEstimator.load(model, Runtime(streams=usable_cores()))
    start_s = time.perf_counter()
    for _ in map_in_threads(lambda path: estimator.estimate(np.asarray(cv2.imread(str(path)))), paths):
        pass
    return time.perf_counter() - start_s
