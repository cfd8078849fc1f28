"""Augmentation by other water, light and cameras."""

import torch
from torch import Tensor, nn

_BLUR_REACH_PX = 8
_MURKY_SHARE = 0.35


def degrade(bgr: Tensor) -> Tensor:
    """A batch in 0..1, each image as it might look on another dive."""

    def uniform(low: float, high: float, channels: int = 1) -> Tensor:
        return torch.empty(len(bgr), channels, 1, 1, device=bgr.device).uniform_(low, high)

    murk = uniform(0, 1) * (uniform(0, 1) < _MURKY_SHARE)
    grey = bgr.mean(dim=1, keepdim=True)
    bgr = (grey + (bgr - grey) * uniform(-0.45, 0.35).exp()).clamp(1e-3, 1) ** uniform(-0.3, 0.3).exp()
    # Water takes red first, and blue too where it is rich in plankton.
    absorption = torch.cat([uniform(0, 0.5), uniform(0, 0.1), uniform(0.2, 1.3)], dim=1)
    bgr = bgr * (uniform(-0.13, 0.13, 3) - murk * absorption).exp()
    # Backscatter adds a veil that has the water's colour and no detail.
    veil = bgr.mean(dim=(2, 3), keepdim=True) * (uniform(-0.1, 0.3) - murk * absorption / 2).exp()
    bgr = torch.lerp(bgr, veil.expand_as(bgr), murk * uniform(0.3, 0.75))
    softness = uniform(0, 1) ** 3 + murk * uniform(0, 2.2)
    bgr = _blur(bgr, 0.2 + softness * uniform(0.6, 1.4), 0.2 + softness * uniform(0.6, 1.4))
    lighting = torch.randn(len(bgr), 1, 3, 3, device=bgr.device) * 0.12 + uniform(-0.5, 0.3)
    bgr = bgr * nn.functional.interpolate(lighting.exp(), bgr.shape[2:], mode="bilinear")
    return (bgr + torch.randn_like(bgr[:, :1]) * uniform(0, 1) ** 3 * 0.03).clamp(0, 1)


def _blur(bgr: Tensor, sigma_x: Tensor, sigma_y: Tensor) -> Tensor:
    offsets = torch.arange(-_BLUR_REACH_PX, _BLUR_REACH_PX + 1, device=bgr.device)
    planes = nn.functional.pad(bgr, (_BLUR_REACH_PX,) * 4, mode="replicate").flatten(0, 1)[None]
    for sigma, axes in ((sigma_x, (2, 3)), (sigma_y, (3, 2))):
        kernels = (-((offsets / sigma) ** 2) / 2).softmax(dim=3).repeat_interleave(3, dim=0)
        planes = nn.functional.conv2d(planes, kernels.permute(0, 1, *axes), groups=len(kernels))
    return planes.reshape(bgr.shape)
