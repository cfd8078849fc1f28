"""The Halimeda paper's U-Net."""

from torch import Tensor, cat, nn

from halimeda_eval.networks.base import CoverNetwork, Outputs

_FILTERS = (16, 32, 64, 128, 256)
_DROPOUT_DOWN = (0.1, 0.1, 0.2, 0.2, 0.3)
_DROPOUT_UP = (0.2, 0.2, 0.1, 0.1)


class UNet(CoverNetwork):
    def __init__(self) -> None:
        super().__init__()
        self.down = nn.ModuleList(map(_level, (3, *_FILTERS), _FILTERS, _DROPOUT_DOWN))
        rising = _FILTERS[-2::-1]
        self.enlarge = nn.ModuleList(nn.ConvTranspose2d(2 * count, count, 2, 2) for count in rising)
        self.up = nn.ModuleList(map(_level, _FILTERS[:0:-1], rising, _DROPOUT_UP))
        self.head = nn.Conv2d(_FILTERS[0], 1, 1)

    def forward(self, bgr: Tensor) -> Outputs:
        skips = [self.down[0](bgr.flip(1))]
        for level in list(self.down)[1:]:
            skips.append(level(nn.functional.max_pool2d(skips[-1], 2)))
        features = skips.pop()
        for enlarge, level in zip(self.enlarge, self.up, strict=True):
            features = level(cat([enlarge(features), skips.pop()], dim=1))
        return Outputs(self.head(features).float())


def _level(inputs: int, filters: int, dropout: float) -> nn.Sequential:
    first, second = nn.Conv2d(inputs, filters, 3, padding=1), nn.Conv2d(filters, filters, 3, padding=1)
    for convolution in (first, second):
        # With no batch norm, torch's default start would let the signal fade with depth.
        nn.init.kaiming_normal_(convolution.weight)
    return nn.Sequential(first, nn.ReLU(), nn.Dropout(dropout), second, nn.ReLU())
