"""Reading a particle's picture, or a collage of them."""

from pathlib import Path

import cv2

from halimeda_microalgae.tiles import Grey
from halimeda_perception.photos import read_photo


def read_grey(path: Path) -> Grey:
    """Always grey: libraries mix colour modes unevenly by class, and a network would learn that."""
    return cv2.cvtColor(read_photo(path).bgr, cv2.COLOR_BGR2GRAY)
