"""What every source of frames gives."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from halimeda_perception.arrays import Floats, Mask, Size
from halimeda_perception.camera.calibration import Calibration
from halimeda_perception.camera.mounting import Mounting
from halimeda_perception.camera.picture import DecodedPicture
from halimeda_perception.camera.pinhole import Pinhole
from halimeda_perception.navigation import Fix, Origin, Pose

_SAMPLED_ROWS = 48


class Glimpse(NamedTuple):
    """What is known of a frame of a video or a bag without converting it, by which frames are chosen.

    Attributes:
        sharpness: Returns a figure that is higher for the sharper of two views of the same ground. The
            thread that reads the source must call it before a frame is decoded by another.
        stands_alone: Whether the frame can be had without decoding others, as a video's key frames can.
    """

    sharpness: Callable[[], float]
    stands_alone: bool = True


@dataclass(frozen=True)
class Frame:
    """One frame of a dive, before it is decoded.

    Attributes:
        stamp_s: When it was taken by the navigation's clock, or NaN if that is unknown.
        fix: Where the vehicle was, if that is known.
        decode: Returns the picture, perhaps shrunk toward a size, or raises a HalimedaError. Any thread may
            call it.
        topic: The topic that the frame came from, whose name may say that it is rectified.
        name: The file that the frame came from, where a dive has several.
        camera: The geometry of a picture that needs no calibration, as a window of an orthomosaic does.
        owns: Tells which finds are this frame's to count, given their x and y as fractions of its sides.
        glimpse: This is None for photos and windows, which are all used.
    """

    stamp_s: float
    fix: Fix | None
    decode: Callable[[Size], DecodedPicture]
    calibration: Calibration | None = None
    topic: str = ""
    name: str = ""
    camera: Pinhole | None = None
    owns: Callable[[Floats], Mask] | None = None
    glimpse: Glimpse | None = None


@dataclass
class Source:
    """A dive's frames. Reading them may add to `notes` and set `incomplete`.

    Attributes:
        frames: Yields the frames in order, from the one with a given number.
        count: How many there are, if that is known beforehand.
        notes: Sentences that say what was assumed or left out.
        incomplete: Whether part of the input could not be read.
        navigated: This is False if the frames' fixes come from `unnavigated_fix`.
        mounting: The camera's mounting, if the input has one that is to be used.
        is_orthomosaic: Whether the frames are windows of an image, so that no camera or position can freeze.
    """

    frames: Callable[[int], Iterator[Frame]]
    count: int | None
    origin: Origin | None
    notes: list[str] = field(default_factory=list)
    incomplete: bool = False
    navigated: bool = True
    mounting: Mounting | None = None
    is_orthomosaic: bool = False


def unnavigated_fix(stamp_s: float) -> Fix:
    """Return the fix of a frame that only its picture can place: level, at the zero, and facing north."""
    return Fix(Pose(stamp_s, 0.0, 0.0, yaw_rad=math.pi / 2), math.nan)


def sharpness_of_rows(rows: Mask, width: int) -> float:
    """Return the fine contrast in a sample of a picture's bytes. Motion blurs one way, so both count."""
    size = max(1, rows.shape[1] // width)
    # The second byte of a pixel is its green, or the upper half of its 16 bits.
    plane = rows[:, min(1, size - 1) :: size][:, :width]
    starts = np.linspace(0, len(plane) - 3, _SAMPLED_ROWS).astype(int)
    # Pixels that are two apart have the same colour even in a Bayer mosaic.
    upper, lower = (plane.take(starts + step, 0, mode="clip").astype(np.int16) for step in (0, 2))
    return math.sqrt(np.abs(upper - lower).mean() * np.abs(upper - np.roll(upper, 2, 1)).mean())
