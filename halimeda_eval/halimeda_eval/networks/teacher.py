"""A DINOv2 segmenter: far too slow to fly, but it generalises from few photos, and teaches that on."""

from typing import Any

import torch
from torch import Tensor, nn

from halimeda_eval.networks.base import CoverNetwork, Outputs, conv_block, stretch
from halimeda_eval.networks.encoders import pretrained

ENCODERS = {"small": "vit_small_patch14_dinov2.lvd142m", "base": "vit_base_patch14_reg4_dinov2.lvd142m"}
_TILE_PX = 384
_TILE_INPUT_PX = 504
_TAPPED_BLOCKS = (2, 5, 8, 11)
_WIDTH = 128
_ENCODER_RATE_SHARE = 0.02
_RATE_DECAY_PER_BLOCK = 0.8


class Teacher(CoverNetwork):
    def __init__(self, size: str) -> None:
        super().__init__()
        encoder: Any = pretrained(ENCODERS[size], img_size=_TILE_INPUT_PX, drop_path_rate=0.1)
        encoder.requires_grad_(False).blocks.requires_grad_(True)
        self.encoder = encoder
        self.feature_channels = encoder.embed_dim
        self.normalise = _Normalise(encoder.pretrained_cfg["mean"], encoder.pretrained_cfg["std"])
        self.head = nn.Sequential(
            conv_block(len(_TAPPED_BLOCKS) * self.feature_channels, _WIDTH, 1),
            nn.Dropout2d(0.1),
            conv_block(_WIDTH, _WIDTH),
            nn.Upsample(scale_factor=2, mode="bilinear"),
            conv_block(_WIDTH, _WIDTH // 2),
            nn.Conv2d(_WIDTH // 2, 1, 1),
        )

    def learning_rate_shares(self) -> list[tuple[list[nn.Parameter], float]]:
        shares = [(list(self.head.parameters()), 1.0)]
        for depth, block in enumerate(reversed(self.encoder.blocks)):
            shares.append((list(block.parameters()), _ENCODER_RATE_SHARE * _RATE_DECAY_PER_BLOCK**depth))
        return shares

    def forward(self, bgr: Tensor) -> Outputs:
        """An input larger than a tile is seen tile by tile, at the scale of training."""
        height, width = bgr.shape[2:]
        if max(height, width) <= _TILE_PX:
            return self._see(bgr)
        total, views = bgr.new_zeros(len(bgr), 1, height, width), bgr.new_zeros(height, width)
        for top in _tile_starts(height):
            for left in _tile_starts(width):
                place = (..., slice(top, top + _TILE_PX), slice(left, left + _TILE_PX))
                total[place] += stretch(self._see(bgr[place]).cover, views[place].shape)
                views[place] += 1
        return Outputs(total / views)

    def _see(self, bgr: Tensor) -> Outputs:
        rgb = self.normalise(stretch(bgr.flip(1), (_TILE_INPUT_PX, _TILE_INPUT_PX)))
        taps = self.encoder.forward_intermediates(
            rgb, list(_TAPPED_BLOCKS), norm=True, intermediates_only=True
        )
        return Outputs(self.head(torch.cat(taps, dim=1)).float(), taps[-1])


class _Normalise(nn.Module):
    mean: Tensor
    spread: Tensor

    def __init__(self, mean: tuple[float, ...], spread: tuple[float, ...]) -> None:
        super().__init__()
        self.register_buffer("mean", torch.tensor(mean)[:, None, None], False)
        self.register_buffer("spread", torch.tensor(spread)[:, None, None], False)

    def forward(self, rgb: Tensor) -> Tensor:
        return (rgb - self.mean) / self.spread


def _tile_starts(side: int) -> list[int]:
    last = max(side - _TILE_PX, 0)
    return [*range(0, last, _TILE_PX // 2), last]
