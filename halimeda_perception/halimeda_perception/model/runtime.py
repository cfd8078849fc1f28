"""Running a network with OpenVINO."""

from __future__ import annotations

import threading
from contextlib import nullcontext
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from halimeda_perception.errors import HalimedaError
from halimeda_perception.io.files import plain_path

if TYPE_CHECKING:
    import openvino as ov


@dataclass(frozen=True)
class Runtime:
    """Where networks run.

    Attributes:
        device: An OpenVINO device, such as `CPU` or `GPU`.
        threads: CPU threads for a network; 0 for one a core.
        streams: How many calls, each from its own thread, share those CPU threads at once.
        cache: A folder for compiled networks, which load faster.
    """

    device: str = "CPU"
    threads: int = 0
    streams: int = 1
    cache: Path | None = None


DEFAULT_RUNTIME = Runtime()
MAX_THREADS = 256
BALANCED_INPUT = "balanced"
"""An IR whose input has this name takes pictures that `imaging.balancing` has balanced."""
_CORE_LOCK = threading.Lock()


class Network:
    """A compiled network with one input and one output. Any thread may call it."""

    def __init__(self, model: Path | ov.Model, runtime: Runtime = DEFAULT_RUNTIME) -> None:
        device = runtime.device.upper()
        # Left alone, newer CPUs and all GPUs compute in 16 bits, which is too coarse for box corners.
        config: dict[str, Any] = {"PERFORMANCE_HINT": "LATENCY", "INFERENCE_PRECISION_HINT": "f32"}
        if device == "CPU":
            config |= {
                "INFERENCE_NUM_THREADS": runtime.threads,
                "NUM_STREAMS": str(runtime.streams),
                # Pinning would put every network of every process on the same first cores.
                "ENABLE_CPU_PINNING": False,
            }
        else:
            _require_device(device)
        if runtime.cache:
            config["CACHE_DIR"] = str(runtime.cache)
        try:
            with plain_path(model) if isinstance(model, Path) else nullcontext(model) as source:
                self._compiled = core().compile_model(source, device, config)
        except RuntimeError as error:
            raise HalimedaError(f"cannot load {model} on {device}: {last_line(error)}") from error
        self.input_shape: tuple[int, ...] = tuple(self._compiled.input().shape)
        self.takes_balanced = BALANCED_INPUT in self._compiled.input().names
        self._local = threading.local()

    @property
    def output_shape(self) -> tuple[int, ...]:
        return tuple(self._compiled.output().shape)

    def __call__(self, batch: NDArray[Any]) -> NDArray[Any]:
        if not hasattr(self._local, "request"):
            self._local.request = self._compiled.create_infer_request()
        # OpenVINO shares only writable memory.
        shared = np.require(batch, requirements=["C", "W"])
        output: NDArray[Any] = self._local.request.infer(shared, share_inputs=True)[0]
        return output


def core() -> ov.Core:
    with _CORE_LOCK:
        return _core()


@cache
def _core() -> ov.Core:
    # Importing OpenVINO takes a fifth of a second, which callers that run no network are spared.
    import openvino as ov

    # Its binding sets NumPy support up on first use, and deadlocks if two threads get there at once.
    ov.Tensor(np.zeros(1, np.uint8), shared_memory=True)
    shared = ov.Core()
    # Mapped weights would change, or crash the process, when someone copies a new model over them.
    shared.set_property({"ENABLE_MMAP": False})
    return shared


def save_ir(ir: ov.Model, xml: Path) -> None:
    """Write the `.xml` file, and the `.bin` file beside it."""
    import openvino as ov

    try:
        with plain_path(xml) as plain:
            ov.save_model(ir, plain, compress_to_fp16=False)
            # The last of a file is written on closing it, and that may fail unnoticed.
            core().read_model(plain)
    except RuntimeError as error:
        raise HalimedaError(f"cannot write {xml}; is the disk full? ({last_line(error)})") from error


def last_line(error: Exception) -> str:
    """Return the cause of an OpenVINO error, which comes after its C++ source lines."""
    return str(error).strip().splitlines()[-1]


def _require_device(device: str) -> None:
    present = core().available_devices
    if not any(device in (name, name.partition(".")[0]) for name in present):
        raise HalimedaError(f"OpenVINO has no device {device} here; it has {', '.join(present)}")
