"""What a label file says about one photo, whatever its format."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import msgspec

from halimeda_eval.data.classes import LabelClass, Role
from halimeda_eval.data.outlines import Outline
from halimeda_perception.arrays import Size
from halimeda_perception.errors import HalimedaError
from halimeda_perception.io.files import refuse_larger

MAX_BOXES_PER_PHOTO = 20_000
MAX_MEGABYTES_PER_PHOTO = 10
# These limits hold for a file that may label many photos.
MAX_MEGABYTES, MAX_ENTRIES = 100, 500_000

Corners = tuple[float, float, float, float]


class LabelError(HalimedaError):
    """A fault in a label. `place` names the file, and the line or entry where that is known."""

    def __init__(self, place: str | Path, cause: str) -> None:
        super().__init__(f"{place}: {cause}")


@dataclass(frozen=True)
class Shape:
    """An isolated shoot's box or, with an `outline`, a meadow.

    Attributes:
        corners: Left, top, right and bottom, as fractions of the photo's sides.
        role: What the shape means if its class is the species. A region to ignore is void.
        fault: Why the shape cannot serve as truth. It matters only if its class is the species.
    """

    label_class: LabelClass
    corners: Corners
    outline: Outline | None = None
    role: Role = Role.SPECIES
    fault: str = ""

    @property
    def share(self) -> float:
        """The fraction of the photo that the shape covers."""
        left, top, right, bottom = self.corners
        bounds = (right - left) * (bottom - top)
        return min(bounds, self.outline.share) if self.outline else bounds


class Paint(NamedTuple):
    """One pixel value of a mask, with its class and the fraction of the mask that has it."""

    value: int
    label_class: LabelClass
    share: float


class Point(NamedTuple):
    """One point of a random point count. `x` and `y` are fractions of the photo's sides."""

    label_class: LabelClass
    x: float
    y: float


@dataclass(frozen=True)
class Label:
    """The shapes, the mask or the points that one file gives for one photo.

    Attributes:
        place: The file, for messages.
        size_wh: The photo's size, where the format records it.
        paints: The classes in the mask.
        declared: The classes that the label could have had, where a list of them comes with it.
    """

    place: str
    size_wh: Size | None = None
    shapes: list[Shape] = field(default_factory=list)
    mask: Path | None = None
    paints: tuple[Paint, ...] = ()
    declared: frozenset[LabelClass] = frozenset()
    points: tuple[Point, ...] = ()

    def __post_init__(self) -> None:
        check_box_count(self.place, len(self.shapes) + len(self.points))

    def shares(self) -> Iterator[tuple[LabelClass, float]]:
        """Yield the class of each shape, paint or point, with the fraction of the photo that it covers."""
        yield from ((shape.label_class, shape.share) for shape in self.shapes)
        yield from ((paint.label_class, paint.share) for paint in self.paints)
        yield from ((point.label_class, 1 / len(self.points)) for point in self.points)


Listing = list[tuple[str, Callable[[Size], Label]]]
"""The photos that a file names, each with a function that reads its label given the photo's size."""


def number(place: str, text: str | None) -> float:
    """Parse a number. Tools under some locales write decimal commas."""
    try:
        return float((text or "").replace(",", "."))
    except ValueError:
        raise LabelError(place, f"{text!r} is not a number") from None


def label_bytes(path: Path, megabytes: float = MAX_MEGABYTES_PER_PHOTO) -> bytes:
    """Read a file, unless it is over the limit."""
    refuse_larger(path, megabytes)
    return path.read_bytes()


def label_text(path: Path) -> str:
    """Read a small UTF-8 file."""
    try:
        return label_bytes(path).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise LabelError(path, "not UTF-8 text") from error


def decode_json[T](path: Path, content: bytes, schema: type[T], format_name: str) -> T:
    """Parse JSON into the schema's types, or raise an error that names the faulty entry."""
    try:
        return msgspec.json.decode(content.decode("utf-8-sig"), type=schema, strict=False)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise LabelError(path, f"malformed {format_name}: {error}") from error


def check_box_count(place: str | Path, count: int) -> None:
    if count > MAX_BOXES_PER_PHOTO:
        raise LabelError(place, f"more than the limit of {MAX_BOXES_PER_PHOTO} boxes or points for one photo")


def check_entry_count(path: Path, count: int) -> None:
    if count > MAX_ENTRIES:
        raise LabelError(path, f"more than the limit of {MAX_ENTRIES:,} images or annotations")
