"""What a user might run instead. Their weights are random, which does not change their speed."""

import contextlib
import io
import warnings
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any
from unittest.mock import patch

import cv2
import numpy as np
import torch
import yaml
from ultralytics.models import YOLO
from ultralytics.nn.tasks import yaml_model_load

from halimeda_eval.export.adopt import adopt_detector
from halimeda_eval.export.ir import quantise, to_ir
from halimeda_eval.networks.base import Deployed
from halimeda_eval.networks.unet import UNet
from halimeda_eval.training.recipe import PAPER_WH
from halimeda_eval.training.yolo import load_yolo, quietly
from halimeda_perception.arrays import Bgr, size_of
from halimeda_perception.imaging.resizing import resize
from halimeda_perception.io.outputs import write_image, write_text
from halimeda_perception.jobs.threads import usable_cores
from halimeda_perception.model.networks import Detector, Segmenter
from halimeda_perception.model.runtime import Network

Peer = Callable[[Bgr], object]
_SEMANTIC_WIDTH = 1024


def in_torch(*networks: torch.nn.Module) -> Peer:
    """The networks alone, with no merging: the paper's weighted merge takes next to no time."""

    @torch.inference_mode()
    def run(frame: Bgr) -> object:
        # Fewer cores, as OMP_NUM_THREADS may ask for, would flatter us.
        torch.set_num_threads(usable_cores())
        batch = torch.from_numpy(cv2.resize(frame, PAPER_WH)).permute(2, 0, 1)[None].contiguous() / 255
        return [network(batch) for network in networks]

    return run


def yolo(name: str, scratch: Path) -> torch.nn.Module:
    return load_yolo(_one_class(name, scratch))


def paper_pair_in_openvino(frames: Sequence[Bgr], scratch: Path) -> Peer:
    calibration = [resize(frame, PAPER_WH)[None] for frame in frames[:2]]
    unet = to_ir(Deployed(UNet(), PAPER_WH), torch.from_numpy(calibration[0]))
    nano = adopt_detector(to_ir(yolo("yolov5n", scratch), torch.zeros(1, 3, *PAPER_WH)), PAPER_WH)
    segmenter = Segmenter(Network(quantise(unet, calibration)), PAPER_WH)
    detector = Detector(Network(quantise(nano, calibration)), PAPER_WH)

    def run(frame: Bgr) -> object:
        stretched = resize(frame, PAPER_WH)
        return segmenter(stretched), detector(stretched)

    return run


def yolo26_semantic(frames: Sequence[Bgr], scratch: Path) -> Callable[..., Any]:
    """Return the `predict` of a model that ultralytics exported to INT8 for frames of this shape."""
    width, height = size_of(frames[0])
    size_hw = 32 * round(_SEMANTIC_WIDTH * height / width / 32), _SEMANTIC_WIDTH
    for index, frame in enumerate(frames[:4]):
        write_image(scratch / f"images/val/{index}.jpg", frame)
        write_image(scratch / f"masks/val/{index}.png", np.zeros(frame.shape[:2], np.uint8))
    data = {"path": str(scratch), "train": "images/val", "val": "images/val", "masks_dir": "masks"}
    write_text(scratch / "data.yaml", yaml.safe_dump(data | {"names": ["shoot"]}))
    no_warnings = warnings.catch_warnings(action="ignore")
    # ultralytics exports through `torch.jit.trace`, which torch has replaced by `torch.export`.
    tracing = patch.object(torch.jit, "trace", _exported, create=True)
    with (
        quietly(),
        no_warnings,
        tracing,
        contextlib.redirect_stdout(io.StringIO()),
        contextlib.chdir(scratch),
    ):
        folder = YOLO(_one_class("yolo26n-sem", scratch)).export(
            format="openvino", imgsz=size_hw, quantize=8, data=str(scratch / "data.yaml"), device="cpu"
        )
        model = YOLO(Path(folder).resolve())
        run = partial(model.predict, imgsz=size_hw, verbose=False, device="intel:cpu")
        run(frames[0])
    return run


def _exported(module: torch.nn.Module, example: torch.Tensor, **_: object) -> torch.export.ExportedProgram:
    return torch.export.export(module, (example,))


def _one_class(name: str, scratch: Path) -> Path:
    """The stock models have up to 80 classes, and would be slower than one trained for this job."""
    path = scratch / f"{name}.yaml"
    stock = yaml_model_load(path.name)  # type: ignore[no-untyped-call]
    write_text(path, yaml.safe_dump(stock | {"nc": 1}))
    return path
