"""Taking most of the water, the light and the camera out of a picture's colours."""

import cv2
import numpy as np

from halimeda_perception.arrays import Bgr

_SAMPLE_WH = (48, 36)
_BLACK_SUM, _FEWEST_SAMPLES = 12, 50
# Each property is moved only this part of the way, or a meadow that fills the frame would turn grey.
_BRIGHTNESS_PART, _CAST_PART, _CONTRAST_PART, _COLOUR_PART = 0.8, 0.6, 0.5, 0.5
# These are the grey levels that the mean, the contrast and the departure from the tint are moved toward.
_MEAN, _CONTRAST, _COLOUR = 107, 41, 17
# Floors under the three measures keep a blank picture from being amplified into noise.
_MEAN_FLOOR, _CONTRAST_FLOOR, _COLOUR_FLOOR = 5, 5, 2


def balanced(bgr: Bgr) -> Bgr:
    """Even out brightness, cast, contrast and saturation, by one linear change of all the pixels."""
    samples = cv2.resize(bgr, _SAMPLE_WH, interpolation=cv2.INTER_NEAREST_EXACT).reshape(-1, 3)
    # A black border says nothing of the water.
    lit = samples.compress(samples @ np.ones(3, np.float32) > _BLACK_SUM, axis=0)
    flags = cv2.COVAR_NORMAL | cv2.COVAR_ROWS | cv2.COVAR_SCALE
    spread, mean = cv2.calcCovarMatrix(lit if len(lit) >= _FEWEST_SAMPLES else samples, np.empty(0), flags)
    floored = mean[0] + _MEAN_FLOOR
    brightness = floored.mean()
    gains = (_MEAN / brightness) ** _BRIGHTNESS_PART * (brightness / floored) ** _CAST_PART
    spread, middle = spread * np.outer(gains, gains), mean[0] * gains
    # One part of a pixel is a shade of the picture's own tint, and the other its departure from that.
    shade = np.outer(floored * gains, np.ones(3)) / (floored @ gains)
    departure = np.eye(3) - shade
    contrast = (_CONTRAST / (np.sqrt(abs(spread.mean())) + _CONTRAST_FLOOR)) ** _CONTRAST_PART
    colour = contrast * np.sqrt(abs(np.trace(departure @ spread @ departure.T)) / 3)
    change = contrast * (shade + (_COLOUR / (colour + _COLOUR_FLOOR)) ** _COLOUR_PART * departure)
    return cv2.transform(bgr, np.column_stack([change * gains, middle - change @ middle]))
