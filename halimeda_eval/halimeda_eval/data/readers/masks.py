"""Masks: one image a photo, bright where covered."""

from pathlib import Path

import numpy as np
from PIL import ImageOps

from halimeda_eval.data.labels import Label, LabelError
from halimeda_perception.arrays import Mask
from halimeda_perception.photos import open_photo, upright_size


def describe_mask(path: Path) -> Label:
    with open_photo(path) as image:
        return Label(str(path), upright_size(image), mask=path)


def read_mask(path: Path) -> Mask:
    """JPEG masks are covered above 127; others above half their brightest, so that 0 and 1 serve too."""
    with open_photo(path) as image:
        is_lossy = image.format in ("JPEG", "MPO")
        upright = ImageOps.exif_transpose(image)
        if upright.mode.startswith("I") or upright.mode == "L":
            levels = np.asarray(upright)
        else:
            rgba = np.asarray(upright.convert("RGBA"))
            levels = np.minimum(rgba[..., :3].max(axis=2), rgba[..., 3])
    brightest = 255 if is_lossy else int(levels.max())
    # Smoothed edges have many grey levels, each rare. A common one is another class.
    if not is_lossy and np.count_nonzero(np.bincount(levels.ravel())[1:] > levels.size / 200) > 1:
        raise LabelError(path, "the mask has several classes; make the species white and all else black")
    return (levels > brightest // 2).astype(np.uint8) * np.uint8(255)
