"""Converting and quantising OpenVINO networks."""

import contextlib
import io
import logging
from collections.abc import Sequence
from typing import Any

import nncf
import numpy as np
import openvino as ov
import openvino.opset13 as ops
import torch
from nncf.quantization.advanced_parameters import AdvancedQuantizationParameters, OverflowFix
from numpy.typing import NDArray

# Conversion makes torch warn of a missing CUDA compiler, which nothing here uses.
logging.getLogger("torch.utils.cpp_extension").setLevel(logging.ERROR)


def to_ir(module: torch.nn.Module, example_input: torch.Tensor) -> ov.Model:
    """Return the module as an IR whose input has the example's shape and type."""
    with torch.no_grad():
        program = torch.export.export(module.eval(), (example_input,))
        return ov.convert_model(program, input=list(example_input.shape))


def quantise(ir: ov.Model, inputs: Sequence[NDArray[Any]]) -> ov.Model:
    """Return an INT8 copy, calibrated on the inputs. What follows the last convolutions stays in floats."""
    nncf.set_log_level(logging.ERROR)
    # CPUs without VNNI overflow on full 8-bit weights, and would give other results than ours.
    portable = AdvancedQuantizationParameters(overflow_fix=OverflowFix.ENABLE)
    with contextlib.redirect_stdout(io.StringIO()):  # NNCF draws its own progress bars there.
        quantised: ov.Model = nncf.quantize(
            ir,
            nncf.Dataset(inputs),
            preset=nncf.QuantizationPreset.MIXED,
            subset_size=len(inputs),
            ignored_scope=nncf.Scope(names=_decoding_nodes(ir), validate=False),
            advanced_parameters=portable,
        )
    return quantised


def take_pixels_as_they_are(ir: ov.Model) -> ov.Model:
    """Join a quantised network's uint8 frame straight to its first convolution, which takes it in 0..1.

    NNCF quantises the pixels twice over. That clips the brightest, and costs a pass over each frame.
    """
    pixels = ir.get_parameters()[0]
    first = next(node for node in ir.get_ordered_ops() if node.get_type_name() == "Convolution")
    zero, one, white = (ops.constant(value, np.float32) for value in (0, 1, 255))
    scaled = ops.fake_quantize(ops.convert(pixels, "f32"), zero, white, zero, one, 256)
    first.input(0).replace_source_output(ops.transpose(scaled, [0, 3, 1, 2]).output(0))
    return ir


def _decoding_nodes(ir: ov.Model) -> list[str]:
    """Return the nodes that lead to no weighted layer: they turn logits into boxes and maps."""
    feeds_weights: set[str] = set()
    names = []
    for node in reversed(ir.get_ordered_ops()):
        name, kind = node.get_friendly_name(), node.get_type_name()
        if name in feeds_weights or "Convolution" in kind or kind == "MatMul":
            feeds_weights.update(source.get_node().get_friendly_name() for source in node.input_values())
        elif kind not in ("Constant", "Result"):
            names.append(name)
    return names
