"""How each of our own networks is optimised: AdamW on a cosine, with a running average of the weights."""

import copy
import math
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import torch
from torch import Tensor, nn

from halimeda_eval.networks.encoders import Encoder
from halimeda_eval.training.checkpoints import DivergenceError, training_device

_WARM_UP_SHARE = 0.04
_WEIGHT_DECAY = 0.05
_LONGEST_GRADIENT = 5.0
# At the full rate, an encoder forgets what it knew of everything that our few photos do not show.
_PRETRAINED_RATE_SHARE = 0.25


class Learner[N: nn.Module]:
    """A network under training.

    Attributes:
        averaged: The running average of the network, which is the result of the training.
    """

    def __init__(self, network: N, learning_rate: float, steps: int) -> None:
        self.network: N = network.to(training_device(), memory_format=torch.channels_last).train()  # type: ignore[call-overload]
        self.averaged: N = copy.deepcopy(network).eval()
        self._rate, self._steps = learning_rate, steps
        self._trained = [parameter for parameter in network.parameters() if parameter.requires_grad]
        encoders = [part for part in network.modules() if isinstance(part, Encoder) and part.is_pretrained]
        pretrained = {parameter for encoder in encoders for parameter in encoder.parameters()}
        groups = [
            {"params": [each for each in self._trained if each not in pretrained], "share": 1.0},
            {
                "params": [each for each in self._trained if each in pretrained],
                "share": _PRETRAINED_RATE_SHARE,
            },
        ]
        self.optimiser = torch.optim.AdamW(groups, weight_decay=_WEIGHT_DECAY, fused=True)
        self._weights, self._averages = (
            [tensor for tensor in each.state_dict().values() if tensor.is_floating_point()]
            for each in (self.network, self.averaged)
        )

    def descend(self, loss: Tensor, step: int) -> float:
        """Take the step of this number, counted from 1, and return the loss."""
        if not math.isfinite(value := loss.item()):
            raise DivergenceError
        done = step / self._steps
        share = min(done / _WARM_UP_SHARE, 1) * (0.02 + 0.49 * (1 + math.cos(math.pi * done)))
        for group in self.optimiser.param_groups:
            group["lr"] = self._rate * share * group["share"]
        self.optimiser.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        nn.utils.clip_grad_norm_(self._trained, _LONGEST_GRADIENT)
        self.optimiser.step()
        torch._foreach_lerp_(self._averages, self._weights, min(1.0, max(12 / step, 15 / self._steps)))
        return value


@contextmanager
def side_by_side[N: nn.Module](learners: Sequence[Learner[N]]) -> Iterator[ThreadPoolExecutor]:
    """Give each learner a thread and a share of the cores, and at the end its averaged weights.

    That suits small networks far better than taking all the cores in turn.
    """
    threads = torch.get_num_threads()
    share = max(1, threads // len(learners))
    with ThreadPoolExecutor(min(len(learners), threads), "training", torch.set_num_threads, (share,)) as pool:
        yield pool
    torch.set_num_threads(threads)
    for learner in learners:
        learner.network.load_state_dict(learner.averaged.state_dict())


def mixed_precision() -> torch.autocast:
    """Compute in bfloat16 on the CPUs that have it, which nearly halves the time of a step."""
    return torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported())


def as_input(frames: Tensor) -> Tensor:
    """Turn uint8 frames, B x h x w x 3, into what the networks take, on the training device."""
    return frames.to(training_device()).permute(0, 3, 1, 2) / 255
