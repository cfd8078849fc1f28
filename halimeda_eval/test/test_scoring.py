from dataclasses import replace

import cv2
import numpy as np
import pytest

from halimeda_eval.data.images import ImageKind, LabelledImage
from halimeda_eval.scoring.agreement_sweeps import sweep_agreement, sweep_presence
from halimeda_eval.scoring.blob_sweeps import instance_thresholds, sweep_min_confidence
from halimeda_eval.scoring.colour import needs_colour
from halimeda_eval.scoring.evaluation import evaluate
from halimeda_eval.scoring.metrics import Counts, bootstrap, count_pixels, score
from halimeda_eval.scoring.observations import Observation, observe
from halimeda_eval.scoring.shoots import ShootCounts, count_shoots, recall_by_size, smallest_shoot_px
from halimeda_eval.scoring.sweeps import Histograms
from halimeda_eval.scoring.tuning import compare_held_out, tune
from halimeda_perception import Estimate, Instances, Quality, Stage
from halimeda_perception.coverage.merging import merge
from halimeda_perception.model.bundle import Bundle
from halimeda_perception.model.manifest import Score
from halimeda_perception.model.merge_settings import MergeSettings

PAPER = replace(Bundle.load().manifest, merging=MergeSettings())


def observed(truth, probability, instances):
    image = LabelledImage("", ImageKind.REAL, np.zeros((*truth.shape, 3), np.uint8), np.empty((0, 4)), truth)
    return Observation(image, probability, instances)


def noisy(rng):
    field = cv2.resize(rng.random((4, 4)), (32, 32))
    corners = rng.uniform(0, 28, (25, 2))
    confidence = (field[corners[:, 1].astype(int), corners[:, 0].astype(int)] * rng.uniform(0.5, 1, 25)).clip(
        0, 1
    )
    probability = (255 * field + rng.normal(0, 40, field.shape)).clip(0, 255).astype(np.uint8)
    return observed(
        np.uint8(255) * (field > 0.6), probability, Instances(np.hstack([corners, corners + 6]), confidence)
    )


def f1_with(observations, settings):
    return score(
        [count_pixels(merge(o.probability, o.instances, settings), o.truth) for o in observations]
    ).f1


def test_metrics_pool_pixels_and_average_errors():
    counts = [count_pixels(np.uint8([[9, 9, 9, 0]]), np.uint8([[1, 0, 0, 1]])), Counts(0, 0, 2, 4)]
    assert counts[0] == Counts(1, 2, 1, 4)
    assert score(counts) == Score(2, 0.33333, 0.25, 0.28571, coverage_error=37.5, bias=-12.5)


def test_nothing_to_count_is_not_a_score_of_zero():
    assert score([Counts(0, 0, 0, 4)]) == Score(1, None, None, None, 0, 0)


def test_intervals_hold_the_score_and_narrow_with_more_images():
    counts = [Counts(*row, 1000) for row in np.random.default_rng(0).integers(0, 200, (20, 3)).tolist()]
    (low, high), (near_low, near_high) = bootstrap(counts)["f1"], bootstrap(counts * 9)["f1"]
    assert low < near_low < score(counts).f1 < near_high < high
    assert bootstrap(counts[:1])["f1"] is None


@pytest.mark.parametrize("seed", range(3))
def test_histogram_sweeps_find_what_merging_at_each_setting_finds(seed):
    rng = np.random.default_rng(seed)
    observations = [noisy(rng) for _ in range(2)]
    histograms = Histograms(observations)
    for module in ("segmentation", "detection"):
        tried = [f1_with(observations, MergeSettings(module, level, level)) for level in range(256)]
        threshold, f1 = histograms.best_threshold(module)
        assert tried[threshold] == max(tried) == pytest.approx(f1, abs=1e-5)
    weight, threshold = histograms.best_weighting()
    best = MergeSettings("weighted", segmentation_weight=weight, weighted_threshold=threshold)
    others = [
        replace(best, segmentation_weight=w / 20, weighted_threshold=t)
        for w in range(21)
        for t in range(60, 180, 5)
    ]
    assert f1_with(observations, best) >= max(f1_with(observations, settings) for settings in others)


def test_equation_2_cuts_where_false_instances_vanish_fastest():
    truth = np.zeros((8, 8), np.uint8)
    truth[:, :4] = 255
    true_box, false_box = [0, 0, 5, 5], [4, 0, 8, 8]
    instances = Instances([true_box] * 4 + [false_box] * 8, [0.005] * 4 + [0.005] * 5 + [0.065] * 3)
    assert sweep_min_confidence([observed(truth, truth, instances)]) == 0.07


def test_instance_thresholds_separate_blobs_and_thin_bins_borrow():
    rows = [(1, 7, 0)] * 6 + [(1, 30, 1)] * 6 + [(4, 1, 0)] * 6 + [(4, 3, 1)] * 6 + [(2, 0, 1), (9, 90, 0)]
    assert instance_thresholds(*np.transpose(rows)) == (7, 7, 7, 7, 1, 1, 1, 1, 1, 1)
    assert instance_thresholds(*np.empty((3, 0), int)) == (0,) * 10
    assert instance_thresholds(*np.transpose([(0, 4, 0)] * 10))[0] == 4


def test_auc_merging_wins_where_only_it_can_tell_a_meadow_from_seagrass():
    truth, probability = np.zeros((2, 64, 64), np.uint8)
    truth[:, :24] = probability[:, :24] = probability[:, 40:] = 255
    instances = Instances([[2, 2, 6, 6], [9, 9, 13, 13]], [0.5, 0.5])
    tuning = tune([observed(truth, probability, instances)] * 6, PAPER)
    assert (tuning.merging.method, tuning.f1) == ("auc", 1)
    assert tuning.f1_by_method["weighted"] < 0.7


def test_the_smallest_shoot_is_where_recall_stays_high():
    outcomes = [(5, True)] * 9 + [(10, False)] * 9 + [(17, True)] * 9 + [(30, False)] + [(50, True)] * 9
    assert smallest_shoot_px(recall_by_size(outcomes)) == 16
    assert smallest_shoot_px(recall_by_size([(50, False)] * 9)) is None


@pytest.mark.parametrize(("species_bgr", "expected"), [((0, 200, 0), True), ((200, 200, 200), False)])
def test_a_model_needs_colour_if_it_loses_the_species_in_grey(species_bgr, expected):
    bgr, meadow = np.zeros((32, 32, 3), np.uint8), np.zeros((32, 32), np.uint8)
    bgr[:16], meadow[:16] = species_bgr, 255
    image = LabelledImage("a", ImageKind.REAL, bgr, np.zeros((0, 4)), meadow)
    manifest = replace(
        Bundle.load().manifest, map_size_wh=(32, 32), merging=MergeSettings("segmentation", 150)
    )

    def green(frame):
        return frame[..., 1].copy()

    assert needs_colour(list(observe([image], (32, 32), green)), manifest, green, None) is expected


def spot(evidence, *, is_true, name=""):
    """An image with one find of this evidence, which is a labelled shoot or a false alarm."""
    box, probability = [8, 8, 24, 24], np.zeros((64, 64), np.uint8)
    probability[8:24, 8:24] = 255
    seen = observed(np.zeros_like(probability), probability, Instances([box], [evidence]))
    boxes = np.array([box] if is_true else [], float).reshape(-1, 4)
    return replace(seen, image=replace(seen.image, name=name, boxes=boxes))


def test_presence_spends_its_misses_even_where_there_is_no_false_alarm():
    def finds(levels, *, is_true):
        # With nothing around its centre, a find's evidence of presence is its own.
        dot = np.zeros((64, 64), np.uint8)
        dot[17, 17] = 255
        return [
            replace(
                spot(level, is_true=is_true), probability=dot, instances=Instances([[9, 9, 25, 25]], [level])
            )
            for level in levels
        ]

    lone, photos = finds(np.linspace(0.405, 0.9, 100), is_true=True), finds([0.95] * 10, is_true=True)
    assert sweep_presence(photos + finds([0.1] * 10, is_true=False), lone) == 0.44
    # False alarms raise it above all but the strongest fiftieth of them.
    alarms = finds([0.1] * 47 + [0.5, 0.515, 0.515, 0.95], is_true=False)
    assert sweep_presence(photos + alarms, lone) == 0.51
    assert sweep_presence(finds([0.305] * 10, is_true=True), lone) == 0.3


def test_agreement_is_tuned_to_the_true_cover_and_count():
    halo = np.zeros((64, 64), np.uint8)
    for level, margin in ((90, 6), (150, 3), (220, 0)):
        halo[8 - margin : 24 + margin, 8 - margin : 24 + margin] = level
    halo[40:50, 40:50] = 255
    instances = Instances([[8, 8, 24, 24], [40, 40, 50, 50]], [0.9, 0.3])
    seen = replace(spot(0.9, is_true=True), probability=halo, instances=instances)
    estimate = seen.estimate(sweep_agreement([seen], MergeSettings(presence_threshold=0.6)))
    # Smoothing may take a pixel off each corner.
    assert np.count_nonzero(estimate.mask != seen.truth) <= 4
    assert len(estimate.instances) == 1


def test_a_plant_that_is_found_twice_matches_once():
    instances = Instances([[8, 8, 16, 16], [16, 16, 24, 24], [40, 40, 50, 50]], [0.9, 0.8, 0.7])
    estimate = Estimate(np.zeros((64, 64), np.uint8), 0, Stage.SPARSE, instances, Quality.USABLE)
    assert count_shoots(spot(1, is_true=True).image, estimate) == ShootCounts(1, 3, 1)


def test_false_presence_is_told_by_source_and_images_that_are_not_judged_are_in_no_score():
    images = [
        spot(evidence, is_true=False, name=name)
        for evidence, name in ((0.9, "a/1"), (0.2, "a/2"), (0.2, "b/1"))
    ]
    images += [replace(spot(0.9, is_true=true, name="b/2"), quality=Quality.GREY) for true in (False, True)]
    manifest = replace(PAPER, merging=MergeSettings("agreement", presence_threshold=0.5))
    scores = evaluate(images, manifest)[ImageKind.REAL].scores()
    found = {name: tuple(vars(each).values()) for name, each in scores.false_presence_by_source.items()}
    assert found == {"a": (2, 0, 1, pytest.approx(6.25, abs=0.1)), "b": (2, 1, 0, 0)}
    assert scores.not_judged == {"grey, and this model needs colour": 2}
    assert (scores.methods["agreement"].images, scores.methods["agreement"].recall) == (3, None)


def test_void_pixels_are_neither_right_nor_wrong():
    seen, void = spot(0.9, is_true=False), np.zeros((64, 64), np.uint8)
    void[:, :16] = 255
    seen = replace(seen, image=replace(seen.image, void=void))
    (result,) = evaluate([seen], PAPER)[ImageKind.REAL].results
    assert result.counts["segmentation"].predicted_percent == pytest.approx(100 * 8 * 16 / (48 * 64))


def test_tuned_settings_count_as_better_only_if_they_win_on_other_photos():
    def photo(edge):
        """The truth is where the probability is above this level."""
        ramp = np.tile(np.arange(0, 256, 4, dtype=np.uint8), (64, 1))
        return observed(np.uint8(255) * (ramp > edge), ramp, Instances.empty())

    old = replace(PAPER, detector=None, merging=MergeSettings("segmentation", 128))
    assert compare_held_out([photo(60)], old) is None
    consistent = compare_held_out([photo(60) for _ in range(3)], old)
    assert (consistent.new_is_better, consistent.new_f1) == (True, 1)
    scattered = compare_held_out([photo(40), photo(128), photo(200)], old)
    assert not scattered.new_is_better
    assert scattered.new_f1 < scattered.old_f1
