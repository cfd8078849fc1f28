"""Reading a particle's picture, or a collage of them."""

from contextlib import suppress
from pathlib import Path

import cv2
import simplejpeg

from halimeda_microalgae.tiles import Grey
from halimeda_perception.photos import UnreadablePhotoError, read_photo

MAX_SIDE_PX = 2500
"""More than the whole frame of a FlowCam's camera."""
_SMALL_BYTES, _SMALL_PIXELS = 1 << 16, 1 << 20


def read_particle(path: Path) -> Grey:
    picture = read_grey(path)
    if max(picture.shape) > MAX_SIDE_PX:
        raise UnreadablePhotoError(path, f"longer than the limit for a particle, {MAX_SIDE_PX} pixels")
    return picture


def read_grey(path: Path) -> Grey:
    """Always grey: libraries mix colour modes unevenly by class, and a network would learn that."""
    # Small JPEGs are read in half the time this way. `read_photo` names the fault in any that fails.
    with suppress(OSError, ValueError):
        if path.suffix.lower() in (".jpg", ".jpeg"):
            with path.open("rb", buffering=0) as stream:
                content = stream.read(_SMALL_BYTES)
            height, width, *_ = simplejpeg.decode_jpeg_header(content)
            if len(content) < _SMALL_BYTES and height * width < _SMALL_PIXELS:
                grey: Grey = simplejpeg.decode_jpeg(content, "GRAY")[..., 0]
                return grey
    return cv2.cvtColor(read_photo(path).bgr, cv2.COLOR_BGR2GRAY)
