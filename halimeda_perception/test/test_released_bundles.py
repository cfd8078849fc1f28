"""The files under `released` are as those releases wrote them, and are never made anew."""

from pathlib import Path

import numpy as np
import pytest

from halimeda_perception import CoverageEstimator
from halimeda_perception.camera.quality import Quality


def test_a_bundle_of_0_1_0_keeps_its_id_and_its_masks():
    """Its segmenter gives the green channel, and its detector one box."""
    estimator = CoverageEstimator.load(Path(__file__).parent / "released/0.1.0/bundle")
    assert estimator.bundle.id == "toy@7d7850044fcd"
    assert (estimator.bundle.manifest.smallest_shoot_px, estimator.bundle.manifest.scores["real"].f1) == (
        8,
        0.25,
    )
    frame, expected = np.zeros((240, 320, 3), np.uint8), np.zeros((120, 160), np.uint8)
    frame[120:, :, 1] = expected[60:] = expected[15:30, :20] = 255
    assert np.array_equal(estimator.estimate(frame).mask, expected)


def test_a_bundle_of_0_2_0_keeps_its_id_its_masks_and_its_refusals():
    """It has the same networks, on balanced colours. Its visibility network sees no seabed in dim frames."""
    estimator = CoverageEstimator.load(Path(__file__).parent / "released/0.2.0/bundle")
    assert estimator.bundle.id == "toy@0c31a7a8cf17"
    frame = np.random.default_rng(0).integers(60, 140, (240, 320, 3), np.uint8)
    assert estimator.estimate(frame).coverage_percent == 0
    frame[30:60, :, 1] = 255
    estimate = estimator.estimate(frame)
    assert (estimate.coverage_percent, len(estimate.instances)) == (pytest.approx(11.06, abs=0.1), 1)
    assert estimator.estimate(frame // 2).quality is Quality.NO_SEABED
