"""A photo's result in forms that people can correct: random points for CoralNet, and LabelMe's shapes."""

import zlib
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from halimeda_perception.arrays import Bgr, Mask, Size, size_of
from halimeda_perception.coverage.estimate import Estimate
from halimeda_perception.io.outputs import write_image, write_json
from halimeda_perception.model.instances import Instances

POINTS, EDITABLE = "points.csv", "editable"
# CoralNet calls its own classifier "robot", and such points are never read back as truth.
POINT_COLUMNS = ("Name", "Row", "Column", "Label code", "Annotator")
MAX_POINTS = 1000
_MOST_SHOOTS_IN_A_CLUMP = 5

PointRow = tuple[str, int, int, str, str]


@dataclass(frozen=True)
class PointCount:
    """How many random points each photo gets, and the codes of the species and of all else."""

    points: int
    codes: tuple[str, str] = ("Halimeda", "Other")

    def rows(self, name: str, mask: Mask, valid: Mask | None, size_wh: Size) -> list[PointRow]:
        """Draw points in view. Their places depend on the photo's name, and not on what was found."""
        rng = np.random.default_rng(zlib.crc32(name.encode()))
        in_view = np.arange(mask.size) if valid is None else np.flatnonzero(valid)
        cells = rng.choice(in_view, min(self.points, len(in_view)), replace=False)
        places = np.column_stack(np.unravel_index(cells, mask.shape)) + 0.5
        pixels = (places * np.divide(size_wh[::-1], mask.shape)).astype(int).tolist()
        return [
            (name, row, column, self.codes[0 if is_covered else 1], "robot")
            for (row, column), is_covered in zip(pixels, mask.flat[cells], strict=True)
        ]


def write_editable(path: Path, bgr: Bgr, estimate: Estimate, valid: Mask | None, species: str) -> None:
    """Write the photo, and beside it its shoots as boxes and its meadows as outlines."""
    scale = np.divide(size_of(bgr), size_of(estimate.mask))

    def shape(label: str, kind: str, points: np.ndarray) -> dict[str, object]:
        return {"label": label, "points": (points * scale).round(1), "shape_type": kind, "flags": {}}

    def outlines(mask: Mask, inside: str, holes: str) -> list[dict[str, object]]:
        # Contours run through pixels' centres, so they are traced on a finer grid to keep the area.
        rings, tree = cv2.findContours(mask.repeat(4, 0).repeat(4, 1), cv2.RETR_TREE, cv2.CHAIN_APPROX_SIMPLE)
        shapes, depths = [], {-1: -1}
        for index, ring in enumerate(rings):
            depths[index] = depths[int(tree[0, index, 3])] + 1
            if len(points := cv2.approxPolyDP(ring, 4, closed=True)[:, 0]) > 2:
                shapes.append(shape(holes if depths[index] % 2 else inside, "polygon", (points + 0.5) / 4))
        return shapes

    shapes = []
    if valid is not None and not valid.all():
        whole = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * size_of(valid)
        shapes += [shape("ignore", "polygon", whole), *outlines(valid, "background", "ignore")]
    meadow, found = unboxed_cover(estimate.mask, estimate.instances), estimate.instances
    shapes += outlines(meadow, species, "background")
    boxes = found.xyxy[meadow[found.pixel_centres(size_of(meadow))] == 0].clip(0, size_of(meadow) * 2)
    shapes += (shape(species, "rectangle", box.reshape(2, 2)) for box in boxes)
    write_labelme(path, bgr, shapes)


def write_labelme(path: Path, bgr: Bgr, shapes: list[dict[str, object]]) -> None:
    """Write a photo, and its shapes in a file beside it."""
    width, height = size_of(bgr)
    write_image(path, bgr)
    header: dict[str, object] = {"version": "5.0.0", "flags": {}, "imagePath": path.name, "imageData": None}
    write_json(
        path.with_suffix(".json"), {**header, "imageWidth": width, "imageHeight": height, "shapes": shapes}
    )


def unboxed_cover(mask: Mask, shoots: Instances, least_pixels: int = 0) -> Mask:
    """Return the cover that boxes do not describe. Each find is in one shape, so one edit removes it."""
    count, labels = cv2.connectedComponents(mask, connectivity=4)
    blobs, size_wh = np.asarray(labels, np.intp), size_of(mask)
    pixels = np.bincount(blobs.ravel())
    boxed = np.bincount(blobs[shoots.coverage_map(size_wh) > 0], minlength=count)
    crowded = np.bincount(blobs[shoots.pixel_centres(size_wh)], minlength=count) > _MOST_SHOOTS_IN_A_CLUMP
    meadow: Mask = mask * ((crowded | (2 * boxed < pixels)) & (pixels >= least_pixels))[blobs]
    return meadow
