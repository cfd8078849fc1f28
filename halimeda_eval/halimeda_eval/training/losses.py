"""What the networks minimise."""

import torch
from torch import Tensor, nn
from torch.nn.functional import adaptive_avg_pool2d, binary_cross_entropy_with_logits, logsigmoid

from halimeda_eval.networks.base import CoverNetwork, Outputs, stretch
from halimeda_eval.training.crops import Batch
from halimeda_eval.training.water import degrade

_TEACHER_SHARE = 0.6
_FEATURE_WEIGHT = 8.0


class Objective(nn.Module):
    """A network's loss on a batch: from its labels and, if there is one, from a teacher.

    With `plain`, it is the paper's: cross-entropy alone.
    """

    def __init__(
        self, network: CoverNetwork, teacher: CoverNetwork | None, *, plain: bool, augment: bool
    ) -> None:
        super().__init__()
        self.network, self._plain, self._augment = network, plain, augment
        # In a tuple, the teacher is neither trained nor saved with this module.
        self._teachers = (teacher.eval(),) if teacher else ()
        self.projection = nn.Sequential()
        if teacher:
            self.projection.extend(
                [
                    nn.Conv2d(network.feature_channels, 512, 1),
                    nn.GELU(),
                    nn.Conv2d(512, teacher.feature_channels, 1),
                ]
            )

    def forward(self, batch: Batch) -> Tensor:
        clear = batch["bgr"].permute(0, 3, 1, 2).float() / 255
        seen = degrade(clear) if self._augment and not self._plain else clear
        seen = stretch(seen, self.network.input_size((seen.shape[3], seen.shape[2]))[::-1])
        with _mixed_precision(seen.device):
            outputs: Outputs = self.network(seen.contiguous(memory_format=torch.channels_last))
        height, width = outputs.cover.shape[2:]
        target = adaptive_avg_pool2d(batch["cover"][:, None].float() / 255, (height, width))
        if self._plain:
            return binary_cross_entropy_with_logits(outputs.cover, target)

        loss = _dice_loss(outputs.cover, target)
        for teacher in self._teachers:
            # The teacher sees the clear view, so the student learns to see through the water.
            with torch.no_grad(), _mixed_precision(seen.device):
                lesson: Outputs = teacher(clear)
            target = target.lerp(stretch(lesson.cover, target.shape[2:]).sigmoid(), _TEACHER_SHARE)
            loss = loss + _FEATURE_WEIGHT * self._feature_loss(outputs, lesson)
        loss = loss + 3 * binary_cross_entropy_with_logits(outputs.cover, target)
        return loss if outputs.centres is None else loss + _detection_loss(outputs, batch)

    def _feature_loss(self, student: Outputs, teacher: Outputs) -> Tensor:
        assert student.features is not None
        assert teacher.features is not None
        guess = self.projection(student.features.float())
        wanted = adaptive_avg_pool2d(teacher.features.float(), guess.shape[2:])
        # What all patches have in common is trivial to copy, and would hide the differences.
        return 1 - torch.cosine_similarity(guess, wanted - wanted.mean(dim=(0, 2, 3), keepdim=True)).mean()


def _dice_loss(logits: Tensor, target: Tensor) -> Tensor:
    """Pooled over the batch, with crops weighted so that a meadow does not drown the lone shoots."""
    predicted = logits.sigmoid()
    weights = 1 / (target.mean(dim=(1, 2, 3), keepdim=True) + 0.1)
    return 1 - (2 * (weights * predicted * target).sum() + 1) / ((weights * (predicted + target)).sum() + 1)


def _detection_loss(outputs: Outputs, batch: Batch) -> Tensor:
    """CenterNet's focal loss on the centres, and generalised IoU on the boxes around them."""
    assert outputs.centres is not None
    assert outputs.boxes is not None
    logits, wanted = outputs.centres[:, 0], batch["centres"]
    is_centre, chance = wanted == 1, logits.sigmoid()
    missed = -((1 - chance) ** 2) * logsigmoid(logits) * is_centre
    # A meadow is full of shoots that nobody boxed, so a detection there is neither right nor wrong.
    invented = -(chance**2) * logsigmoid(-logits) * (1 - wanted) ** 4 * (batch["meadow"] == 0)
    centre_loss = (missed + invented).sum() / is_centre.sum().clamp(min=len(logits))

    errors = (1 - _generalised_iou(outputs.boxes, batch["boxes"])) * batch["box_weights"]
    return centre_loss / 2 + 2 * errors.sum() / batch["box_weights"].sum().clamp(min=1)


def _generalised_iou(first: Tensor, second: Tensor) -> Tensor:
    """Of maps of boxes, B x 4 x h x w. torchvision's version makes the GPU wait at every step."""

    def area(near: Tensor, far: Tensor) -> Tensor:
        sides = (far[:, 2:] - near[:, :2]).clamp(min=0)
        return sides[:, 0] * sides[:, 1]

    low, high = torch.minimum(first, second), torch.maximum(first, second)
    shared, hull = area(high, low), area(low, high) + 1e-6
    union = area(first, first) + area(second, second) - shared + 1e-6
    return shared / union - (hull - union) / hull


def _mixed_precision(device: torch.device) -> torch.autocast:
    has_bfloat16 = torch.cuda.is_bf16_supported(False) if device.type == "cuda" else False
    return torch.autocast(device.type, torch.bfloat16, enabled=has_bfloat16)
