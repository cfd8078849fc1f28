# ruff: noqa: E402
from dataclasses import replace

import numpy as np
import pytest

torch = pytest.importorskip("torch")

from halimeda_eval.data.labels import Shape
from halimeda_eval.data.samples import read_samples
from halimeda_eval.networks.base import CoverNetwork, Outputs
from halimeda_eval.networks.light import LightDetector
from halimeda_eval.networks.unet import UNet
from halimeda_eval.synthetic.composites import Compositor
from halimeda_eval.synthetic.sets import build_images
from halimeda_eval.training.crops import Examples, centre_targets
from halimeda_eval.training.defaults import default_composites
from halimeda_eval.training.fit import fit
from halimeda_eval.training.losses import Objective
from halimeda_eval.training.recipe import LIGHT, UNET, Recipe
from halimeda_eval.training.work_folder import claim_work_folder
from halimeda_perception.errors import HalimedaError

QUICK = replace(LIGHT, crop_px=64, batch_size=2, steps=100, learning_rate=0.05)


class Tiny(CoverNetwork):
    feature_channels = 3

    def __init__(self):
        super().__init__()
        torch.manual_seed(0)
        self.layer = torch.nn.Conv2d(3, 1, 4, 4)

    def forward(self, bgr):
        return Outputs(self.layer(bgr).float(), bgr)


@pytest.fixture(scope="module")
def images(discs):
    return build_images(read_samples([discs]), (320, 240))


def is_green(bgr):
    return bgr[..., 1].astype(int) - bgr[..., 2] > 70


def test_the_unet_has_the_papers_size():
    assert sum(parameter.numel() for parameter in UNet().parameters()) == 1_941_105


@pytest.mark.parametrize("schedule", [replace(LIGHT, crop_px=128), replace(UNET, augment=True)])
def test_labels_follow_the_plants_through_every_view(images, schedule):
    examples = [Examples(images, schedule, seed=0)[index] for index in range(40)]
    green = np.stack([is_green(example["bgr"].numpy()) for example in examples])
    cover = np.stack([example["cover"].numpy() > 127 for example in examples])
    assert cover[green].mean() > 0.98
    assert green[cover].mean() == pytest.approx(np.pi / 4 / 1.15**2, abs=0.06)


def test_each_box_has_one_centre_that_knows_it():
    boxes = np.array([[8.0, 8, 50, 34], [70, 60, 75, 66], [-50, 0, 2, 40]])
    targets = centre_targets(boxes, 96)
    rows, columns = np.nonzero(targets["centres"] == 1)
    assert targets["boxes"][:, rows, columns].T.tolist() == boxes[:2].tolist()


def test_a_teacher_changes_the_loss_but_learns_nothing(images):
    batch = torch.utils.data.default_collate([Examples(images, QUICK, 0)[index] for index in range(2)])
    student, teacher = LightDetector(pretrained=False), Tiny()
    alone, taught = (Objective(student, t, plain=False, augment=False)(batch) for t in (None, teacher))
    taught.backward()
    assert taught > alone
    assert teacher.layer.weight.grad is None
    assert all(parameter.grad is not None for parameter in student.parameters())


def train(images, checkpoint, scores, schedule=QUICK):
    objective, seen = Objective(Tiny(), None, plain=False, augment=True), []

    def validate(network):
        seen.append(network.layer.weight.clone())
        return next(scores)

    fit(objective, images, validate, schedule, checkpoint, seed=3)
    return objective.network.layer.weight, seen


def test_a_killed_run_resumes_to_the_weights_of_an_unbroken_one(images, tmp_path):
    unbroken, _ = train(images, tmp_path / "a.checkpoint", iter([1, 2, 3, 4]))
    with pytest.raises(StopIteration):
        train(images, tmp_path / "b.checkpoint", iter([1, 2]))
    resumed, seen = train(images, tmp_path / "b.checkpoint", iter([3, 4]))
    assert len(seen) == 2
    assert torch.equal(resumed, unbroken)


def test_training_stops_early_with_its_best_weights(images, tmp_path):
    weights, seen = train(images, tmp_path / "a.checkpoint", iter([5, 4, 3, 9]), replace(QUICK, patience=2))
    assert len(seen) == 3
    assert torch.equal(weights, seen[0])


def test_another_runs_checkpoints_are_not_resumed(discs, tmp_path):
    samples = read_samples([discs])
    claim_work_folder(tmp_path, samples, {"seed": 0})
    claim_work_folder(tmp_path, samples, {"seed": 0})
    for others, seed in ((samples, 1), (samples[1:], 0)):
        with pytest.raises(HalimedaError, match="other data or settings"):
            claim_work_folder(tmp_path, others, {"seed": seed})


def test_composites_stand_in_only_where_the_labels_show_no_meadow(discs):
    samples = read_samples([discs])
    assert default_composites(samples, Recipe()) > 0
    assert default_composites(samples, Recipe(segmenter="unet")) == 0
    assert default_composites([*samples, replace(samples[0], masks=(samples[0].photo,))], Recipe()) == 0
    specks = (Shape("0", (0.1, 0.1, 0.11, 0.11)),)
    assert default_composites([replace(sample, shapes=specks) for sample in samples], Recipe()) == 0


def test_composites_reach_every_stage_and_label_the_plants_but_not_the_decoys(images):
    compositor = Compositor(images)
    scenes = [compositor(index, seed=0) for index in range(8)]
    assert [scene.meadow.any() for scene in scenes] == [False, False, True, True] * 2
    assert max(np.mean(scene.meadow > 0) for scene in scenes) > 0.4
    for scene in scenes:
        assert np.mean(scene.truth((320, 240))[is_green(scene.bgr)] > 0) > 0.97
    assert np.array_equal(compositor(3, seed=0).bgr, scenes[3].bgr)
