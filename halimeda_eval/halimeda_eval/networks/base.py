"""What training and export need of a network."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import torch
from torch import Tensor, nn

from halimeda_perception.arrays import Size


@dataclass(frozen=True)
class Outputs:
    """
    Attributes:
        cover: Logits, B x 1 x h x w, at any resolution.
        centres: A detector's logits of a shoot's centre lying in each cell, B x 1 x h x w.
        boxes: Each cell's box in the input's pixels, B x 4 x h x w.
    """

    cover: Tensor
    centres: Tensor | None = None
    boxes: Tensor | None = None


class CoverNetwork(nn.Module, ABC):
    """A network of BGR in 0..1, B x 3 x h x w.

    Attributes:
        scale: Its input's size as a share of the frame's.
        takes_balanced: Whether its input's colours are balanced first.
    """

    scale = 1.0
    takes_balanced = False

    @abstractmethod
    def forward(self, bgr: Tensor) -> Outputs: ...

    def predict(self, bgr: Tensor, map_size_wh: Size) -> Tensor:
        """Return the output of the bundle's IR, for a batch of one: by default, a uint8 probability map.

        It stays at its own size, since OpenCV enlarges it far faster than OpenVINO does.
        """
        return (self.forward(bgr).cover[0, 0].sigmoid() * 255 + 0.5).to(torch.uint8)

    def input_size(self, frame_size_wh: Size) -> Size:
        return round(frame_size_wh[0] * self.scale), round(frame_size_wh[1] * self.scale)


class Deployed(nn.Module):
    """A network with the input and output that a bundle expects of an IR."""

    def __init__(self, network: CoverNetwork, map_size_wh: Size) -> None:
        super().__init__()
        self.network = network
        self.map_size_wh = map_size_wh

    def forward(self, frame: Tensor) -> Tensor:
        return self.network.predict(frame.permute(0, 3, 1, 2).float() / 255, self.map_size_wh)


def conv_block(inputs: int, outputs: int, kernel: int = 3) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, outputs, kernel, padding=kernel // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU())
