"""The default networks: a MobileNet encoder and a small feature pyramid, cheap in INT8."""

import torch
from torch import Tensor, nn

from halimeda_eval.networks.base import CoverNetwork, Outputs, conv_block
from halimeda_eval.networks.encoders import Encoder
from halimeda_perception.arrays import Size
from halimeda_perception.model.networks import MAX_INSTANCES

STRIDE = 8
_WIDTH = 48
_RARE_LOGIT = -4.0
_TYPICAL_REACH_PX = 16


class _Pyramid(nn.Module):
    def __init__(self, *, pretrained: bool) -> None:
        super().__init__()
        self.encoder = Encoder(with_weights=pretrained)
        self.fine, self.coarse = (conv_block(count, _WIDTH, 1) for count in self.encoder.channels)
        self.blend = conv_block(_WIDTH, _WIDTH)

    def forward(self, bgr: Tensor) -> Tensor:
        """Return features at stride 8, which blend the encoder's at strides 8 and 16."""
        fine, coarse = self.encoder(bgr)
        height, width = fine.shape[2:]
        # Doubling and cropping keeps cells aligned when a side is odd.
        doubled = nn.functional.interpolate(self.coarse(coarse), scale_factor=2.0)[:, :, :height, :width]
        blended: Tensor = self.blend(doubled + self.fine(fine))
        return blended


class LightSegmenter(CoverNetwork):
    scale = 2 / 3
    takes_balanced = True

    def __init__(self, *, pretrained: bool = True) -> None:
        super().__init__()
        self.pyramid = _Pyramid(pretrained=pretrained)
        self.head = _head(4)

    def forward(self, bgr: Tensor) -> Outputs:
        return Outputs(nn.functional.pixel_shuffle(self.head(self.pyramid(bgr)).float(), 2))


class LightDetector(CoverNetwork):
    """Finds shoots as peaks in a map of centres, so it needs no non-maximum suppression."""

    takes_balanced = True
    outwards: Tensor

    def __init__(self, *, pretrained: bool = True) -> None:
        super().__init__()
        self.register_buffer("outwards", torch.tensor([-1.0, -1.0, 1.0, 1.0])[:, None, None], False)
        self.pyramid = _Pyramid(pretrained=pretrained)
        self.tower = conv_block(_WIDTH, 32)
        self.score_head = _head(2, 32)
        self.reach_head = nn.Conv2d(32, 4, 1)

    def forward(self, bgr: Tensor) -> Outputs:
        tower = self.tower(self.pyramid(bgr))
        cover, centres = self.score_head(tower).float().split(1, dim=1)
        reach = self.reach_head(tower).float().clamp(max=5).exp() * _TYPICAL_REACH_PX
        ys, xs = ((torch.arange(side, device=bgr.device) + 0.5) * STRIDE for side in cover.shape[2:])
        cells = torch.stack(torch.meshgrid(xs, ys, indexing="xy") * 2)
        return Outputs(cover, centres, cells + self.outwards * reach)

    def predict(self, bgr: Tensor, map_size_wh: Size) -> Tensor:
        outputs = self.forward(bgr)
        assert outputs.centres is not None
        assert outputs.boxes is not None
        score = outputs.centres.sigmoid() * outputs.cover.sigmoid()
        peaks = (score * (score >= nn.functional.max_pool2d(score, 3, 1, 1))).flatten()
        best, cells = peaks.topk(min(MAX_INSTANCES, int(peaks.shape[0])))
        sides = bgr.new_tensor([int(bgr.shape[3]), int(bgr.shape[2])] * 2)
        # Maps truncate corners; half a pixel more makes that a rounding.
        corners = outputs.boxes[0].flatten(1)[:, cells].T / sides + 0.5 / bgr.new_tensor(map_size_wh * 2)
        return torch.cat([corners, best.sqrt()[:, None]], dim=1)


def _head(outputs: int, inputs: int = _WIDTH) -> nn.Conv2d:
    head = nn.Conv2d(inputs, outputs, 1)
    assert head.bias is not None
    nn.init.constant_(head.bias, _RARE_LOGIT)
    return head
