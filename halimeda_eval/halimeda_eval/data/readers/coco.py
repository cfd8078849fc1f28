"""COCO JSON: one file for many photos. An annotation with a segmentation is a meadow's outline."""

import math
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

import msgspec
import numpy as np

from halimeda_eval.data.labels import Label, LabelError, Shape, checked_corners, label_bytes
from halimeda_perception.arrays import Mask, Size

_Side = Annotated[int, msgspec.Meta(gt=0)]


@dataclass
class _Image:
    id: int | str
    file_name: str
    width: _Side
    height: _Side


@dataclass
class _RunLengths:
    size: tuple[int, int]
    counts: str | list[Annotated[int, msgspec.Meta(ge=0)]]


@dataclass
class _Annotation:
    image_id: int | str
    category_id: int | str
    bbox: tuple[float, float, float, float]
    segmentation: list[list[float]] | _RunLengths | None = None


@dataclass
class _Category:
    id: int | str
    name: str


@dataclass
class _Document:
    images: list[_Image]
    annotations: list[_Annotation]
    categories: list[_Category] = field(default_factory=list)


def read_coco(path: Path) -> list[tuple[str, Label]]:
    """Each photo's file name with its label; nothing if the file is some other JSON."""
    content = label_bytes(path)
    if b'"file_name"' not in content and b'"image_id"' not in content:
        return []
    try:
        document = msgspec.json.decode(content.decode("utf-8-sig"), type=_Document, strict=False)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise LabelError(path, f"malformed COCO: {error}") from error

    images = {str(image.id): image for image in document.images}
    if len(images) < len(document.images):
        raise LabelError(path, "two images have the same id")
    names = {str(category.id): category.name for category in document.categories}
    shapes: dict[str, list[Shape]] = {key: [] for key in images}
    for index, annotation in enumerate(document.annotations):
        place, key = f"{path}, annotations[{index}]", str(annotation.image_id)
        if key not in images:
            raise LabelError(place, f"no image has the id {key}")
        size_wh = images[key].width, images[key].height
        x, y, width, height = annotation.bbox
        corners = checked_corners(place, (x, y, x + width, y + height), size_wh)
        name = names.get(str(annotation.category_id), str(annotation.category_id))
        shapes[key].append(Shape(name, corners, _checked_outline(place, annotation.segmentation, size_wh)))
    return [
        (image.file_name, Label(f"{path}, {image.file_name}", (image.width, image.height), shapes[key]))
        for key, image in images.items()
    ]


def fill_outline(outline: Any, size_wh: Size) -> Mask:
    from pycocotools import mask as coco_mask

    width, height = size_wh
    is_compressed = isinstance(outline, dict) and isinstance(outline["counts"], str)
    layers = coco_mask.decode(outline if is_compressed else coco_mask.frPyObjects(outline, height, width))
    return np.where(np.atleast_3d(layers).any(axis=2), 255, 0).astype(np.uint8)


def _checked_outline(place: str, outline: list[list[float]] | _RunLengths | None, size_wh: Size) -> Any:
    if isinstance(outline, _RunLengths):
        is_cut = isinstance(outline.counts, list) and sum(outline.counts) != math.prod(size_wh)
        if outline.size != size_wh[::-1] or is_cut:
            raise LabelError(place, "the segmentation's size is not its image's")
        return {"size": list(outline.size), "counts": outline.counts}
    polygons = [polygon for polygon in outline or [] if polygon]
    for polygon in polygons:
        if len(polygon) < 6 or len(polygon) % 2:
            raise LabelError(place, "a polygon needs three or more x, y pairs")
        xs, ys = polygon[::2], polygon[1::2]
        checked_corners(place, (min(xs), min(ys), max(xs), max(ys)), size_wh)
    return polygons or None
