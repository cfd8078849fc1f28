"""Timing `halimeda survey` on a video, beside those who run a network on each of its frames."""

import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import cv2

from halimeda_eval.benchmark.command import seconds_of
from halimeda_eval.benchmark.video import render_video
from halimeda_perception.arrays import Bgr
from halimeda_perception.coverage.estimator import CoverageEstimator
from halimeda_perception.jobs.progress import Progress, no_progress
from halimeda_survey.summary import Summary

Rival = Callable[[Path], Iterator[object]]
"""Takes a video, and yields a result for each of its frames."""
# A rival spends the same time on every frame, so it is timed on the first ones.
_WARM_UP_FRAMES, _TIMED_FRAMES = 30, 600


@dataclass(frozen=True)
class SurveyRun:
    seconds: float
    frames_used: int
    surveyed_m2: float | None
    covered_m2: float | None
    isolated_shoots: int | None


@dataclass(frozen=True)
class DiveFigures:
    """`rivals_s` holds the seconds that each rival would take for the whole video."""

    default: SurveyRun
    every_frame: SurveyRun
    rivals_s: dict[str, float]


def library_on_video(model: Path) -> Rival:
    estimator = CoverageEstimator.load(model)
    return lambda video: map(estimator.estimate, _frames_of(video))


def measure_dive(
    model: Path, seconds: float, rivals: Mapping[str, Rival], folder: Path, progress: Progress = no_progress
) -> DiveFigures:
    video, placing = render_video(folder, seconds, progress)

    def run(name: str, *options: str) -> SurveyRun:
        out = folder / name
        elapsed_s = seconds_of(
            "survey", video, *placing, *options, "--model", model, "--out", out, "--overwrite"
        )
        summary = Summary.read(out)
        found = summary.surveyed_m2, summary.covered_m2, summary.isolated_shoots
        return SurveyRun(elapsed_s, summary.frames_used, *found)

    default = run("default")
    frame_s = {name: _seconds_a_frame(rival(video)) for name, rival in rivals.items()}
    every = run("every-frame", "--every-frame")
    return DiveFigures(default, every, {name: each * every.frames_used for name, each in frame_s.items()})


def _seconds_a_frame(results: Iterator[object]) -> float:
    for _ in islice(results, _WARM_UP_FRAMES):
        pass
    start_s = time.perf_counter()
    count = sum(1 for _ in islice(results, _TIMED_FRAMES))
    return (time.perf_counter() - start_s) / count


def _frames_of(video: Path) -> Iterator[Bgr]:
    """Read a video as a user of the library would. OpenCV decodes on threads of its own."""
    capture = cv2.VideoCapture(str(video))
    while (bgr := capture.read()[1]) is not None:
        yield bgr
