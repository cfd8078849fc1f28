"""The little that a map keeps of a frame's picture."""

from __future__ import annotations

from dataclasses import dataclass

import cv2

from halimeda_perception.arrays import Bgr, Mask, size_of
from halimeda_perception.coverage.estimate import Estimate
from halimeda_perception.imaging.resizing import resize
from halimeda_perception.mapping.shoots import isolated

_THUMBNAIL_WH = (64, 48)
_CROP_QUALITY = 85
CROP_PX = 128
CROP_PER_BOX = 2.5


@dataclass(frozen=True, eq=False)
class Cutouts:
    """Small copies from a picture, so that the picture itself need not wait for its navigation.

    Attributes:
        thumbnail: The whole picture in grey, by which a frozen camera is noticed.
        crops: A JPEG of the surroundings of each isolated shoot, by the index of its box in the estimate.
    """

    thumbnail: Mask
    crops: dict[int, bytes]

    @classmethod
    def of(cls, bgr: Bgr, estimate: Estimate, valid: Mask | None) -> Cutouts:
        boxes = estimate.instances.rescaled(size_of(estimate.mask), size_of(bgr)).xyxy
        shoots = isolated(estimate.instances, estimate.mask, valid).tolist()
        thumbnail = cv2.extractChannel(resize(bgr, _THUMBNAIL_WH), 1)
        return cls(thumbnail, {box: _crop(bgr, *boxes[box]) for box in shoots})


def _crop(bgr: Bgr, left: float, top: float, right: float, bottom: float) -> bytes:
    side = max(CROP_PX, round(CROP_PER_BOX * max(right - left, bottom - top)))
    crop = cv2.getRectSubPix(bgr, (side, side), ((left + right) // 2 - 0.5, (top + bottom) // 2 - 0.5))
    small = resize(crop, (CROP_PX, CROP_PX))
    return cv2.imencode(".jpg", small, (cv2.IMWRITE_JPEG_QUALITY, _CROP_QUALITY))[1].tobytes()
