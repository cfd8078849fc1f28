"""Whether a frame shows enough to be judged.

The limits are lenient on purpose: they catch a failed lamp, a blinded sensor or a view with no
detail, and pass the murky frames of a normal dive.
"""

from enum import IntEnum

import cv2
import numpy as np

from halimeda_perception.arrays import Bgr, Mask, size_of
from halimeda_perception.resizing import resize

_THUMBNAIL_WH = (240, 180)
_DARK_LEVEL = 16
_BLINDED_LEVEL = 250
_LOST_SHARE = 0.8
_DETAIL_LEVEL = 3
_DETAILED_SHARE = 0.002


class Quality(IntEnum):
    USABLE = 0
    DARK = 1
    WASHED_OUT = 2
    BLURRED = 3

    @property
    def label(self) -> str:
        return self.name.lower().replace("_", " ")


def judge(frame: Bgr, valid: Mask | None = None) -> Quality:
    """Judge a frame at the networks' size. `valid`, of any size, is zero outside the camera's view."""
    blue, green, red = cv2.split(resize(frame, _THUMBNAIL_WH))
    # Water removes red first, so the strongest channel holds the picture.
    brightest = cv2.max(cv2.max(blue, green), red)
    dimmest = cv2.min(cv2.min(blue, green), red)
    inside = np.ones(green.shape, bool)
    if valid is not None:
        # The edge of a black border is not detail.
        inside = cv2.erode(resize(valid, size_of(green)), np.ones((7, 7), np.uint8)) > 0
    pixels = np.count_nonzero(inside)
    if np.count_nonzero(inside & (brightest < _DARK_LEVEL)) >= _LOST_SHARE * pixels:
        return Quality.DARK
    if np.count_nonzero(inside & (dimmest > _BLINDED_LEVEL)) >= _LOST_SHARE * pixels:
        return Quality.WASHED_OUT
    detail = cv2.absdiff(green, cv2.blur(green, (3, 3)))
    if np.count_nonzero(inside & (detail >= _DETAIL_LEVEL)) < _DETAILED_SHARE * pixels:
        return Quality.BLURRED
    return Quality.USABLE
