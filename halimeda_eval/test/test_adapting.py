import json
import shutil
from dataclasses import replace

import numpy as np
import pytest

from halimeda_eval.data.images import ImageKind, LabelledImage
from halimeda_eval.networks.light import LightSegmenter
from halimeda_eval.scoring.adaptation import Comparison, Trial
from halimeda_eval.training.crops import Crops
from halimeda_perception import CoverageEstimator
from halimeda_perception.cli.main import main
from halimeda_perception.io.outputs import write_image, write_json
from halimeda_perception.model.bundle import DEFAULT_BUNDLE, Bundle
from halimeda_perception.model.merge_settings import MergeSettings
from halimeda_sim.frames import random_frame

OLD = Trial(false_percent=2, missed_percent=0, f1=None, rendered_f1=0.9)


@pytest.mark.parametrize(
    ("old", "new", "objection"),
    [
        (OLD, Trial(0.1, 0, None, 0.89), ""),
        (OLD, OLD, "no more accurate"),
        (OLD, Trial(0, 0, None, 0.8), "has forgotten"),
        (Trial(0, 0, None, 0.9, 1), Trial(0, 0, None, 0.9, 0), ""),
        (Trial(0, 0, None, 0.9, 1), Trial(0.1, 0, None, 0.9, 0), "less accurate"),
        (Trial(2, 0.1, 0.5, 0.9), Trial(0, 0.5, 0.1, 0.9), "less well"),
        (Trial(2, 0, None, 0), Trial(0, 0, None, 0), "may have forgotten"),
        (Trial(2, 1, 0.7, 0.1), Trial(1, 1, 0.8, 0), ""),
    ],
)
def test_a_model_is_better_only_if_it_errs_less_and_still_finds_the_species(old, new, objection):
    found = Comparison(3, old, new).objection
    assert objection in found
    assert bool(found) == bool(objection)


def test_a_rejected_find_in_a_void_frame_is_in_many_crops():
    blank, void = np.zeros((720, 960), np.uint8), np.full((720, 960), 255, np.uint8)
    void[100:130, 800:830] = 0
    image = LabelledImage("", ImageKind.REAL, np.dstack([blank] * 3), np.empty((0, 4)), blank, void)
    batch = Crops([image], seek_labels=True).batch(LightSegmenter(pretrained=False), 32, [0])
    assert (batch["known"].amax(dim=(1, 2, 3)) == 1).float().mean() > 0.4
    assert not batch["cover"].any()


def test_free_seabed_alone_adapts_a_model_but_one_that_forgot_is_not_handed_over(tmp_path, capsys):
    old, free = tmp_path / "old", tmp_path / "free"
    shutil.copytree(DEFAULT_BUNDLE, old)
    manifest = Bundle.load().manifest
    # Floats and a lone segmenter spare the test most of the export.
    segmenter = replace(manifest.segmenter, precision="float")
    plain = replace(manifest, segmenter=segmenter, detector=None, merging=MergeSettings("segmentation"))
    write_json(old / "manifest.json", plain)
    frames = [frame.bgr for seed in range(6) if (frame := random_frame(seed, (480, 360))).meadow.any()]
    for index, frame in enumerate([frames[0], frames[0][::-1], frames[0][:, ::-1]]):
        write_image(free / f"{10 * index}.png", frame)
    command = ["train", "--free", free, "--model", old, "--out", tmp_path / "new", "--json", "--rendered", 3]
    command = list(map(str, [*command, "--steps", 12, "--batch-size", 4, "--learning-rate", 0.001]))

    assert main(command) == 1
    result = json.loads(capsys.readouterr().out)
    before, after = (result["comparison"][name] for name in ("old", "new"))
    assert after["false_percent"] < before["false_percent"]
    assert after["rendered_f1"] < before["rendered_f1"]
    assert not (tmp_path / "new/manifest.json").exists()

    assert main([*command, "--keep-worse"]) == 0
    new = CoverageEstimator.load(tmp_path / "new")
    assert (
        new.estimate(frames[0]).coverage_percent
        < CoverageEstimator.load(old).estimate(frames[0]).coverage_percent
    )
    assert new.bundle.manifest.recipe["adapted_from"] == Bundle.load(old).id
    assert "Keep the old model" in (tmp_path / "new/MODEL_CARD.md").read_text()


def test_what_cannot_be_adapted_is_explained(tmp_path, capsys):
    write_image(tmp_path / "free/a.png", random_frame(5, (320, 240)).bgr)
    shutil.copytree(DEFAULT_BUNDLE, tmp_path / "old", ignore=shutil.ignore_patterns("*.safetensors"))
    for model, out, message in (
        ("default", "new", "two spots or more"),
        (tmp_path / "old", "new", "has no segmenter.safetensors"),
        (tmp_path / "old", "old", "would replace the one"),
    ):
        assert (
            main(
                list(
                    map(
                        str, ["train", "--free", tmp_path / "free", "--model", model, "--out", tmp_path / out]
                    )
                )
            )
            == 2
        )
        assert message in capsys.readouterr().err
