"""The library's jobs: whole frames, each stage, and the hardest cases for merging."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count, islice

import cv2
import numpy as np

from halimeda_eval.benchmark.timing import Job, in_turn
from halimeda_perception.arrays import Bgr, ProbabilityMap, Size, size_of
from halimeda_perception.camera.picture import DecodedPicture
from halimeda_perception.camera.preprocessor import PreparedFrame
from halimeda_perception.coverage.estimate import Estimate
from halimeda_perception.coverage.estimator import CoverageEstimator
from halimeda_perception.coverage.merging import auc_merge, weighted_merge
from halimeda_perception.coverage.presence import find_by_agreement
from halimeda_perception.imaging.resizing import resize
from halimeda_perception.model.bundle import Bundle
from halimeda_perception.model.instances import Instances
from halimeda_perception.model.networks import MAX_INSTANCES
from halimeda_perception.model.runtime import Runtime
from halimeda_sim.frames import random_frame

LIBRARY = "Library: frame to mask, both networks and AUC merging"
OWN_MERGING = "Library: the bundle's own merging"
DENSE = "Library: dense scenes with 1,000 instances"
AUC_ALONE = "AUC merging alone: 1024x1024, 140 blobs, 1,000 instances"


def library_jobs(bundle: Bundle, frames: Sequence[Bgr]) -> dict[str, Job]:
    estimator, one_thread = CoverageEstimator(bundle), CoverageEstimator(bundle, Runtime(threads=1))
    estimator.merging = one_thread.merging = replace(estimator.merging, method="auc")
    crowded = _Crowded(bundle)
    crowded.merging = replace(estimator.merging, min_confidence=0.0)

    def on_one_thread(frame: Bgr) -> None:
        threads = cv2.getNumThreads()
        cv2.setNumThreads(1)
        one_thread.estimate(frame)
        cv2.setNumThreads(threads)

    probability, instances = _crowded_map()
    jobs = {
        LIBRARY: in_turn(estimator.estimate, frames),
        OWN_MERGING: in_turn(CoverageEstimator(bundle).estimate, frames),
        "Library: one thread": in_turn(on_one_thread, frames),
        "Library: 640x480": in_turn(estimator.estimate, [resize(frame, (640, 480)) for frame in frames]),
        "Library: 20 megapixels": in_turn(estimator.estimate, [resize(f, (5184, 3888)) for f in frames[:3]]),
        AUC_ALONE: lambda: auc_merge(probability, instances),
    }
    if bundle.manifest.detector:
        jobs[DENSE] = in_turn(crowded.estimate, _dense_frames(size_of(frames[0])))
    return jobs


def stage_jobs(bundle: Bundle, frames: Sequence[Bgr]) -> dict[str, Job]:
    size_wh, merging = bundle.manifest.frame_size_wh, bundle.manifest.merging
    small = [resize(frame, size_wh) for frame in frames]
    estimator = CoverageEstimator(bundle)
    outputs = list(map(estimator.infer, small))
    jobs = {
        "Stage: shrink": in_turn(lambda frame: resize(frame, size_wh), frames),
        "Stage: assess quality": in_turn(
            estimator.preprocessor.prepare, list(map(DecodedPicture.from_array, small))
        ),
        "Stage: agreement": in_turn(lambda pair: find_by_agreement(*pair, merging), outputs),
        "Stage: segmenter": in_turn(bundle.segmenter(), small),
        "Stage: AUC merging": in_turn(lambda pair: auc_merge(*pair, merging), outputs),
        "Stage: weighted merging": in_turn(lambda pair: weighted_merge(*pair, merging), outputs),
    }
    if detector := bundle.detector():
        jobs["Stage: detector"] = in_turn(detector, small)
    return jobs


class _Crowded(CoverageEstimator):
    """Repeats the detector's instances up to the limit, which it seldom reaches by itself."""

    def fuse(self, frame: PreparedFrame, probability: ProbabilityMap, instances: Instances) -> Estimate:
        crowd = instances[np.resize(np.arange(len(instances)), MAX_INSTANCES)]
        return super().fuse(frame, probability, crowd)


def _dense_frames(size_wh: Size) -> list[Bgr]:
    meadows = (seed for seed in count() if random_frame(seed, (64, 48)).coverage_percent > 50)
    return [random_frame(seed, size_wh).bgr for seed in islice(meadows, 4)]


def _crowded_map() -> tuple[ProbabilityMap, Instances]:
    """Draw 140 round blobs over a third of the map, and boxes of 15 to 60 pixels all over it."""
    rng = np.random.default_rng(0)
    probability = rng.integers(0, 100, (1024, 1024), np.uint8)
    for cell in rng.permutation(144)[:140].tolist():
        centre = (43 + 85 * (cell % 12), 43 + 85 * (cell // 12))
        cv2.circle(probability, centre, int(rng.integers(12, 40)), (220,), cv2.FILLED)
    corners = rng.uniform(0, 1000, (MAX_INSTANCES, 2))
    xyxy = np.hstack([corners, corners + rng.uniform(15, 60, corners.shape)])
    return probability, Instances(xyxy, 0.01 + 0.99 * rng.random(MAX_INSTANCES) ** 3)
