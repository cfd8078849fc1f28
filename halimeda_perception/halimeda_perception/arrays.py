"""Names for the arrays that pass between modules."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

# OpenCV's stubs erase the element type, so these aliases document it and do not enforce it.
type Bgr = NDArray[Any]
"""uint8, height x width x 3, in blue, green, red order."""

type ProbabilityMap = NDArray[Any]
"""uint8, height x width: 0 is certainly bare and 255 certainly covered."""

type Mask = NDArray[Any]
"""uint8, height x width: 255 or 0."""

type Floats = NDArray[np.floating[Any]]
type Integers = NDArray[np.integer[Any]]
type Size = tuple[int, int]


def size_of(image: NDArray[Any]) -> Size:
    """Width and height."""
    return image.shape[1], image.shape[0]
