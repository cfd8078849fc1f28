"""From a trainer to a finished bundle: export, quantise, tune, learn its limits, describe."""

import logging
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
import openvino as ov
import torch

from halimeda_eval.data.images import LabelledImage
from halimeda_eval.export.adopt import adopt_detector, input_size
from halimeda_eval.export.bundles import add_manifest, add_network
from halimeda_eval.export.ir import quantise, take_pixels_as_they_are, to_ir
from halimeda_eval.networks.base import CoverNetwork, Deployed
from halimeda_eval.networks.encoders import ENCODER
from halimeda_eval.networks.visibility import DeployedVisibility
from halimeda_eval.networks.weights import save_weights
from halimeda_eval.scoring.observations import BundleObserver
from halimeda_eval.scoring.validation import Validation
from halimeda_eval.training.fit_visibility import fit_visibility, usable_threshold, visibility_examples
from halimeda_eval.training.provenance import describe_data, describe_limits
from halimeda_eval.training.recipe import PAPER_WH, YOLO_MODELS, Recipe, Role
from halimeda_eval.training.trainer import Trainer
from halimeda_perception.arrays import Size
from halimeda_perception.camera.visibility import Visibility, network_input
from halimeda_perception.imaging.balancing import balanced
from halimeda_perception.imaging.resizing import resize
from halimeda_perception.io.staging import ResultFolder
from halimeda_perception.jobs.threads import usable_cores
from halimeda_perception.model.bundle import Bundle
from halimeda_perception.model.manifest import Manifest
from halimeda_perception.model.merge_settings import MergeSettings
from halimeda_perception.model.runtime import BALANCED_INPUT, Network, Runtime

MOST_INT8_LOSS = 0.01
_CALIBRATION_IMAGES = 96
_LIGHT = f"light ({ENCODER})"

_log = logging.getLogger(__name__)


def make_bundle(
    trainer: Trainer,
    out: ResultFolder,
    name: str,
    species: str,
    credits: Sequence[str] = (),
) -> Bundle:
    """Train what has not been trained yet, and write the bundle."""
    recipe = trainer.recipe
    networks = {role: _quantised(exported(trainer, role), role, trainer) for role in recipe.roles}
    runtime = Runtime(streams=usable_cores())
    with out.draft() as draft:
        records = {
            role: add_network(draft, role, ir, _architecture(recipe, role)) for role, ir in networks.items()
        }
        described = Manifest(
            name=name,
            species=species,
            frame_size_wh=recipe.frame_size_wh,
            map_size_wh=recipe.map_size_wh,
            segmenter=records["segmenter"],
            detector=records.get("detector"),
            merging=MergeSettings("agreement" if recipe.is_light and recipe.detector else "segmentation"),
            training_data=(*describe_data(trainer), *credits),
            limits=tuple(describe_limits(trainer.training.real)),
            recipe=asdict(recipe) | {"yolo_weights": recipe.yolo_weights and Path(recipe.yolo_weights).name},
        )
        validation = Validation(Bundle(draft, described), trainer.validation, runtime, trainer.progress)
        tuning = validation.tuning(trainer.training.real)
        bundle = Bundle(draft, replace(described, merging=tuning.merging, nms_iou=tuning.nms_iou))
        if recipe.is_light:
            bundle = _with_visibility(bundle, trainer, runtime)
        for role in recipe.roles:
            if recipe.architecture(role) == "light":
                save_weights(draft / f"{role}.safetensors", trainer.trained(role).half())
        add_manifest(draft, Validation(bundle, trainer.validation, runtime, trainer.progress).measured())
    return Bundle.load(out.path)


def exported(trainer: Trainer, role: Role) -> ov.Model:
    """Return one of the recipe's networks as a float IR. It is trained first if it has not been."""
    recipe = trainer.recipe
    if recipe.architecture(role) in YOLO_MODELS:
        weights = trainer.work / "detector.pt"
        # ultralytics writes to standard output, where results go, even while it is imported.
        with redirect_stdout(sys.stderr):
            from halimeda_eval.training.yolo import load_yolo, train_yolo

            if not weights.exists():
                train_yolo(recipe, trainer.training.images, trainer.validation.images, weights)
        return adopt_detector(to_ir(load_yolo(weights), torch.zeros(1, 3, *PAPER_WH)), PAPER_WH)
    return float_ir(trainer.trained(role), recipe.frame_size_wh, recipe.map_size_wh)


def float_ir(network: CoverNetwork, frame_size_wh: Size, map_size_wh: Size) -> ov.Model:
    width, height = network.input_size(frame_size_wh)
    ir = to_ir(Deployed(network.cpu(), map_size_wh), torch.zeros(1, height, width, 3, dtype=torch.uint8))
    if network.takes_balanced:
        ir.input().set_names({BALANCED_INPUT})
    return ir


def int8_ir(ir: ov.Model, images: Sequence[LabelledImage]) -> ov.Model:
    is_light = BALANCED_INPUT in ir.input().get_names()
    frames = (resize(image.bgr, input_size(ir)) for image in images)
    quantised = quantise(ir, [(balanced(frame) if is_light else frame)[None] for frame in frames])
    return take_pixels_as_they_are(quantised) if is_light else quantised


def _quantised(ir: ov.Model, role: Role, trainer: Trainer) -> ov.Model:
    """Return the network in INT8, unless that costs too much of its validation F1."""
    images = trainer.training.images
    chosen = np.random.default_rng(trainer.recipe.seed).permutation(len(images))[:_CALIBRATION_IMAGES]
    quantised = int8_ir(ir, [images[index] for index in chosen])
    exact_f1, f1 = (trainer.f1_of(role, Network(each), trainer.validation.images) for each in (ir, quantised))
    _log.info("The %s's validation F1 is %.4f in floats and %.4f in INT8", role, exact_f1, f1)
    return quantised if exact_f1 - f1 < MOST_INT8_LOSS else ir


def _with_visibility(bundle: Bundle, trainer: Trainer, runtime: Runtime) -> Bundle:
    recipe, observer = trainer.recipe, BundleObserver(bundle, runtime)
    groups = visibility_examples(observer, trainer.training, recipe, trainer.progress)
    network = fit_visibility(groups, recipe, trainer.progress)
    share = _CALIBRATION_IMAGES // 2
    inputs = [
        network_input(view.thumbnail)[None] for group in groups for view in group[:: 1 + len(group) // share]
    ]
    ir = take_pixels_as_they_are(
        quantise(to_ir(DeployedVisibility(network), torch.from_numpy(inputs[0])), inputs)
    )
    save_weights(bundle.folder / "visibility.safetensors", network.half())
    record = add_network(bundle.folder, "visibility", ir, _LIGHT)
    threshold = usable_threshold(Visibility(Network(ir), 0), trainer.validation)
    return replace(
        bundle, manifest=replace(bundle.manifest, visibility=record, visibility_threshold=threshold)
    )


def _architecture(recipe: Recipe, role: Role) -> str:
    name = str(recipe.architecture(role))
    return _LIGHT if name == "light" else name
