from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from halimeda_perception import Instances, MergeSettings, Stage
from halimeda_perception.coverage.estimate import fuse
from halimeda_perception.coverage.presence import find_by_agreement, needs_detector

SETTINGS = MergeSettings(
    "agreement", segmentation_weight=0.8, presence_threshold=0.7, shoot_threshold=0.5, cover_threshold=127
)
LEFT, RIGHT = [10, 10, 30, 30], [60, 60, 80, 80]


def rounded(cover):
    """Smoothing takes a pixel off each corner of a box."""
    return pytest.approx(cover, rel=0.011)


def seen(*boxes, level=255):
    return Instances.certain(boxes).coverage_map((100, 100)) // 255 * np.uint8(level)


@pytest.mark.parametrize(
    ("probability", "confidences", "cover", "shoots", "candidates"),
    [
        pytest.param(seen(LEFT, RIGHT), (0.9, 0.6), 8, 2, 0, id="a sure shoot vouches for a fainter one"),
        pytest.param(seen(LEFT, RIGHT), (0.6, 0.6), 0, 0, 2, id="faint finds are candidates"),
        pytest.param(seen(LEFT, RIGHT), (0.9, 0.4), 8, 1, 0, id="a very faint find is cover but no count"),
        pytest.param(seen(LEFT, RIGHT), (0.9, 0.1), 4, 1, 0, id="a region without a find is dropped"),
        pytest.param(seen(LEFT), (0.1, 1.0), 0, 0, 0, id="each network sees something else"),
        pytest.param(seen(LEFT, level=150), (1.0, 0.0), 0, 0, 1, id="the segmenter doubts"),
    ],
)
def test_cover_is_what_both_networks_bear_out(probability, confidences, cover, shoots, candidates):
    estimate = fuse(probability, Instances([LEFT, RIGHT], confidences), SETTINGS)
    assert (estimate.coverage_percent, len(estimate.instances), len(estimate.candidates)) == (
        rounded(cover),
        shoots,
        candidates,
    )
    assert estimate.stage is (Stage.SPARSE if cover else Stage.ABSENT)


@pytest.mark.parametrize(("confidence", "is_present"), [(0.8, False), (0.95, True)])
def test_a_wide_patch_needs_more_evidence_than_a_lone_shoot(confidence, is_present):
    find, elsewhere = Instances([[46, 46, 53, 53]], [confidence]), [0, 0, 100, 4]
    assert fuse(seen([46, 46, 53, 53]), find, SETTINGS).coverage_percent == pytest.approx(0.49, abs=0.05)
    assert bool(fuse(seen([46, 46, 53, 53], elsewhere), find, SETTINGS).coverage_percent) is is_present
    patch = fuse(seen([0, 0, 100, 100]), find, SETTINGS)
    assert (patch.coverage_percent, len(patch.candidates)) == ((100, 0) if is_present else (0, 1))


def test_a_shoot_that_is_too_faint_for_cover_is_counted_beside_a_sure_one():
    probability = seen(LEFT) | seen(RIGHT, level=60)
    estimate = fuse(probability, Instances([LEFT, RIGHT], [0.9, 0.9]), replace(SETTINGS, shoot_threshold=0.2))
    assert (estimate.coverage_percent, len(estimate.instances), len(estimate.candidates)) == (
        rounded(4),
        2,
        0,
    )


def test_one_plant_counts_once():
    instances = Instances([LEFT, [12, 12, 22, 22], [18, 18, 30, 30]], [0.9, 0.8, 0.7])
    assert fuse(seen(LEFT), instances, SETTINGS).instances.xyxy.tolist() == [LEFT]


def test_a_find_outside_the_view_or_cut_by_the_edge_shows_no_presence():
    hidden = fuse(seen(LEFT, RIGHT), Instances([LEFT, RIGHT], [0.9, 0.6]), SETTINGS, valid=~seen(LEFT))
    cut = fuse(seen([0, 40, 4, 60]), Instances([[0, 40, 4, 60]], [0.9]), SETTINGS)
    for estimate in (hidden, cut):
        assert (estimate.coverage_percent, len(estimate.candidates)) == (0, 1)


@given(st.integers(0, 2**32), st.integers(0, 255), st.floats(0, 1), st.floats(0, 1))
def test_sparing_the_detector_changes_nothing_and_candidates_are_never_cover(seed, level, presence, shoot):
    rng = np.random.default_rng(seed)
    probability = rng.integers(0, level + 1, (8, 8), np.uint8).repeat(5, 0).repeat(5, 1)
    corners = rng.uniform(-3, 38, (20, 2))
    instances = Instances(np.hstack([corners, corners + 6]), rng.random(20) ** 0.2)
    settings = replace(SETTINGS, presence_threshold=presence, shoot_threshold=shoot)
    mask, shoots, candidates = find_by_agreement(probability, instances, settings)
    assert not mask[candidates.pixel_centres((40, 40))].any()
    if not needs_detector(probability, settings):
        assert (mask.any(), len(shoots), len(candidates)) == (False, 0, 0)
