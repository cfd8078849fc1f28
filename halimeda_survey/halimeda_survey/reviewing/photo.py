"""A photo as a sheet. Its coordinates are in widths, right and up from its top left corner."""

import os
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

import cv2
import msgspec
import numpy as np
import rasterio.features
import shapely

from halimeda_perception.arrays import Bgr, Mask
from halimeda_perception.errors import HalimedaError
from halimeda_perception.imaging.jpeg import decode_jpeg
from halimeda_perception.imaging.resizing import resize_mask, shrink_within
from halimeda_perception.model.instances import Instances
from halimeda_perception.reporting.finds import STRATA, PhotoFinds, photo_key
from halimeda_perception.reporting.photo_labels import unboxed_cover
from halimeda_perception.sources.photos import read_photo
from halimeda_survey.reviewing.sheet import Find, Kind, Shot
from halimeda_survey.reviewing.verdicts import Anchor

_PICTURE_WH = (2400, 2400)
_LEAST_PATCH_PIXELS = 20


class Photo:
    """A photo of `estimate`, or a survey's frame that has a position and no area.

    Attributes:
        frame: Its number in the survey, if it is of one. `jpeg` then reads its picture from the record.
    """

    shoot_side = 0.04

    def __init__(
        self,
        found: PhotoFinds,
        frame: int | None = None,
        place: tuple[float, float] | None = None,
        jpeg: Callable[[], bytes] | None = None,
    ) -> None:
        self.found, self.frame, self._place, self._jpeg = found, frame, place, jpeg
        self.key, self.name, self.path = found.key, found.name, Path(os.fsdecode(found.path))
        self.cell, self.sizes = 1 / found.size_wh[0], np.array(found.shares)
        self._painted: Mask | None = None
        self._pixel = np.array([1, -1 / found.aspect]) / found.size_wh

    @classmethod
    def read(cls, path: Path) -> "Photo":
        """Read a file of finds. A picture in it stays on the disk until it is shown."""

        def whole() -> PhotoFinds:
            return PhotoFinds.decode(path, path.read_bytes())

        found = msgspec.structs.replace(whole(), jpeg=b"")
        return cls(found, jpeg=None if found.path else lambda: whole().jpeg)

    @property
    def cover_mask(self) -> Mask:
        """The cover, with whatever was painted."""
        return self.found.mask() if self._painted is None else self._painted

    @property
    def cover_percent(self) -> float:
        if self._painted is None:
            return self.found.coverage_percent
        return 100 * cv2.countNonZero(self._painted) / self.found.pixels

    @property
    def shot(self) -> Shot:
        return Shot(self.name, self.picture, np.diag([1, -self.found.aspect, 1]), f"photo_{self.key}")

    def picture(self) -> Bgr:
        return decode_jpeg(self._jpeg()) if self._jpeg else _read(self.path, self.found.key)

    def finds(self) -> list[Find]:
        boxes = {Kind.SIGHTING: self.found.boxes, Kind.CANDIDATE: self.found.candidates}
        shoots = [
            Find(kind, self, shapely.box(*np.multiply(box, np.tile(self._pixel, 2))), confidence)
            for kind, rows in boxes.items()
            for *box, confidence in rows
        ]
        return shoots + [Find(Kind.PATCH, self, outline) for outline in self._meadows()]

    def regions(self) -> list[Any]:
        return self._outlines(self.found.mask() > 0) if self.found.coverage_percent else []

    def shots(self, find: Find) -> list[Shot]:
        return [self.shot, replace(self.shot, wide=True)]

    def draw(self, stratum: int, random: np.random.Generator) -> tuple[float, float]:
        strata = self.found.strata()
        row, column = random.choice(np.argwhere(strata == stratum)) + random.random(2)
        return column / strata.shape[1], -row / strata.shape[0] / self.found.aspect

    def place(self, x: float, y: float) -> tuple[float, float] | None:
        return self._place

    def has_seen(self, shape: Any) -> bool:
        return bool(shape.intersects(shapely.box(0, -1 / self.found.aspect, 1, 0)))

    def anchor(self, shape: Any) -> Anchor | None:
        return None

    def restored(self, shape: Any, anchor: Anchor | None) -> Any | None:
        return shape

    def paint(self, shape: Any, *, present: bool) -> None:
        self._painted, transform = self.cover_mask, rasterio.Affine.scale(*self._pixel)
        rasterio.features.rasterize([(shape, 255 * present)], out=self._painted, transform=transform)
        if self.found.pixels < self._painted.size:
            self._painted[resize_mask(self.found.strata(), self.found.size_wh) == STRATA] = 0

    def _meadows(self) -> Iterator[Any]:
        """Yield the outlines of the cover that is not a few boxed shoots."""
        if not self.found.coverage_percent:
            return
        shoots = Instances.certain([box[:4] for box in self.found.boxes])
        meadow = unboxed_cover(self.found.mask(), shoots, _LEAST_PATCH_PIXELS)
        yield from (outline.simplify(self.cell) for outline in self._outlines(meadow > 0))

    def _outlines(self, inside: Mask) -> list[Any]:
        transform = rasterio.Affine.scale(*self._pixel)
        traced = (
            rasterio.features.shapes(inside.view(np.uint8), inside, transform=transform)
            if inside.any()
            else ()
        )
        return [shapely.geometry.shape(outline) for outline, _ in traced]


@lru_cache(8)
def _read(path: Path, key: str) -> Bgr:
    # The key also keeps a results file from naming any other file to be shown.
    if not path.is_file() or photo_key(path) != key:
        raise HalimedaError(f"the photo {path} was moved or changed; name its folder with `photos`")
    return shrink_within(read_photo(path, (1600, 1200)).bgr, _PICTURE_WH)
