"""A particle's picture as the fixed-size tile that a network takes."""

import math
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from halimeda_perception.arrays import Size, size_of
from halimeda_perception.imaging.resizing import resize

type Grey = NDArray[Any]
"""uint8, height x width."""

type Tiles = NDArray[Any]
"""uint8, count x 2 x height x width: the picture, and a flat plane that tells how much it was scaled."""

BACKGROUND = 170
PLANES = 2
SCALE_ONE, LEVELS_PER_OCTAVE = 128, 32
_DIMMEST_BACKGROUND = 64
_THICKEST_LINE_PX, _LINE_CONTRAST, _LINE_SPREAD = 4, 40, 12
_PARTICLE_CONTRAST, _MARGIN_PX = 16, 4
_PROMINENCE = (np.abs(np.arange(256) - BACKGROUND) - _PARTICLE_CONTRAST).clip(0).astype(np.uint8)


@dataclass(frozen=True)
class TileFormat:
    """The shape of a network's input.

    With `aligned`, a particle's long axis is laid along the tile, which wastes fewer pixels.
    """

    size_wh: Size
    aligned: bool = False


def make_tiles(pictures: list[Grey], tile_format: TileFormat) -> Tiles:
    width, height = tile_format.size_wh
    tiles = np.full((len(pictures), PLANES, height, width), BACKGROUND, np.uint8)
    for picture, tile in zip(pictures, tiles, strict=True):
        grey = even_background(trim_border(picture))
        scale = _fit(_align(grey) if tile_format.aligned else grey, tile[0])
        tile[1] = min(max(round(SCALE_ONE - LEVELS_PER_OCTAVE * math.log2(scale)), 0), 255)
    return tiles


def trim_border(grey: Grey) -> Grey:
    """Drop the lines that a collage's grid leaves along a picture's edges."""
    if min(grey.shape) > 3 * _THICKEST_LINE_PX:
        for _ in range(4):
            grey = grey[_line_thickness(grey) :].T[::-1]  # Four quarter turns bring it back upright.
    return grey


def even_background(grey: Grey) -> Grey:
    """Undo the lamp's brightness, which differs between runs and so between classes."""
    edge = np.concatenate((grey[0], grey[-1], grey[:, 0], grey[:, -1]))
    edge.sort(kind="stable")
    background = edge.item(len(edge) // 2)
    gain = BACKGROUND / max(background, _DIMMEST_BACKGROUND)
    return cv2.addWeighted(grey, gain, grey, 0, BACKGROUND - gain * background)


def _line_thickness(grey: Grey) -> int:
    middle = grey.shape[1] // 2
    if abs(grey.item(0, middle) - grey.item(_THICKEST_LINE_PX, middle)) < _LINE_CONTRAST:
        return 0
    # The ends of a row may belong to the lines along the other edges.
    rows = grey[: _THICKEST_LINE_PX + 1, _THICKEST_LINE_PX:-_THICKEST_LINE_PX]
    levels = np.median(rows, axis=1)
    is_line = (np.abs(levels - levels[-1]) >= _LINE_CONTRAST) & (rows.std(axis=1) < _LINE_SPREAD)
    return int(is_line.argmin())


def _align(grey: Grey) -> Grey:
    moments = cv2.moments(cv2.LUT(grey, _PROMINENCE))
    angle = math.atan2(2 * moments["mu11"], moments["mu20"] - moments["mu02"]) / 2
    cos, sin = math.cos(angle), math.sin(angle)
    width, height = size_of(grey)
    turned_wh = (round(width * cos + height * abs(sin)), round(width * abs(sin) + height * cos))
    shift_x = (turned_wh[0] - 1 - cos * (width - 1) - sin * (height - 1)) / 2
    shift_y = (turned_wh[1] - 1 + sin * (width - 1) - cos * (height - 1)) / 2
    turn = np.array(((cos, sin, shift_x), (-sin, cos, shift_y)))
    turned = cv2.warpAffine(grey, turn, turned_wh, borderValue=(BACKGROUND,))
    x, y, width, height = cv2.boundingRect(cv2.LUT(turned, _PROMINENCE))
    if not width:
        return turned
    return turned[
        max(y - _MARGIN_PX, 0) : y + height + _MARGIN_PX, max(x - _MARGIN_PX, 0) : x + width + _MARGIN_PX
    ]


def _fit(grey: Grey, plane: Grey) -> float:
    """Draw a picture as large as fits in the middle of a plane, in proportion, and give its scale."""
    (width, height), (room_x, room_y) = size_of(grey), size_of(plane)
    scale = min(room_x / width, room_y / height)
    width, height = max(round(width * scale), 1), max(round(height * scale), 1)
    x, y = (room_x - width) // 2, (room_y - height) // 2
    plane[y : y + height, x : x + width] = resize(grey, (width, height))
    return scale
