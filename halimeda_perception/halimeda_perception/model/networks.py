"""The segmenter and the detector of a bundle, as functions of a frame.

Both IR files take uint8 BGR, 1 x height x width x 3: scaling, colour order and layout are inside them.
"""

from collections.abc import Iterator
from typing import Any, Protocol

import cv2
import numpy as np
from numpy.typing import NDArray

from halimeda_perception.arrays import Bgr, ProbabilityMap, Size
from halimeda_perception.imaging.balancing import balanced
from halimeda_perception.imaging.resizing import resize
from halimeda_perception.model.instances import Instances
from halimeda_perception.model.tiling import Tile, split_into_tiles, tiled_size

MAX_INSTANCES = 1000
# Below this a box has grey level 0 and cannot change any map.
_FAINTEST_CONFIDENCE = 1 / 255


class Runnable(Protocol):
    """A `runtime.Network` or, during training, the same network in torch."""

    input_shape: tuple[int, ...]
    takes_balanced: bool

    def __call__(self, batch: NDArray[Any]) -> NDArray[Any]: ...


class Segmenter:
    """Wraps an IR whose output is a uint8 probability map, height x width."""

    def __init__(self, network: Runnable, map_size_wh: Size) -> None:
        self._network = network
        self._map_size_wh = map_size_wh

    def __call__(self, frame: Bgr, tiles: int = 1) -> ProbabilityMap:
        """Return the frame's map, which grows with the number of tiles along each side."""
        whole = np.empty(tiled_size(self._map_size_wh, tiles)[::-1], np.uint8)
        for tile, output in _tile_outputs(self._network, frame, self._map_size_wh, tiles):
            # Each tile overwrites the overlap with earlier ones only from the seam on.
            top, left = (own.start - place.start for own, place in zip(tile.own, tile.place, strict=True))
            whole[tile.place][top:, left:] = resize(output, self._map_size_wh)[top:, left:]
        return whole


class Detector:
    """Wraps an IR whose output rows are left, top, right and bottom in 0..1, and confidence, best first."""

    def __init__(self, network: Runnable, map_size_wh: Size, nms_iou: float | None = None) -> None:
        self._network = network
        self._map_size_wh = map_size_wh
        self._nms_iou = nms_iou

    def __call__(self, frame: Bgr, tiles: int = 1) -> Instances:
        """Return the frame's instances, in the pixels of the segmenter's map for the same tiles."""
        xyxy, confidence = [], []
        for tile, rows in _tile_outputs(self._network, frame, self._map_size_wh, tiles):
            rows = rows[rows[:, 4] >= _FAINTEST_CONFIDENCE]
            # Single precision lets instances cross a ROS topic unchanged.
            corner = np.array([tile.place[1].start, tile.place[0].start] * 2, np.float32)
            boxes = rows[:, :4] * np.array(self._map_size_wh * 2, np.float32) + corner
            found = suppress(Instances(boxes, rows[:, 4]), self._nms_iou)
            if tiles == 1:
                return found
            centres = found.pixel_centres(tiled_size(self._map_size_wh, tiles))
            inside = [(own.start <= at) & (at < own.stop) for own, at in zip(tile.own, centres, strict=True)]
            xyxy.append(found.xyxy[inside[0] & inside[1]])
            confidence.append(found.confidence[inside[0] & inside[1]])
        return Instances(np.vstack(xyxy), np.concatenate(confidence))


def suppress(instances: Instances, nms_iou: float | None) -> Instances:
    """Return the first `MAX_INSTANCES`, after non-maximum suppression unless `nms_iou` is None."""
    if nms_iou is not None and len(instances):
        corners = instances.xyxy
        xywh = np.hstack([corners[:, :2], corners[:, 2:] - corners[:, :2]])
        kept = cv2.dnn.NMSBoxes(xywh.tolist(), instances.confidence.tolist(), 0.0, nms_iou)
        instances = instances[np.asarray(kept, np.intp)]
    return instances[:MAX_INSTANCES]


def _tile_outputs(
    network: Runnable, frame: Bgr, map_size_wh: Size, tiles: int
) -> Iterator[tuple[Tile, NDArray[Any]]]:
    """Yield each tile's place in the map, and the network's output for it."""
    _, height, width, _ = network.input_shape
    whole = resize(frame, tiled_size((width, height), tiles))
    for seen, tile in zip(
        split_into_tiles((width, height), tiles), split_into_tiles(map_size_wh, tiles), strict=True
    ):
        yield (
            tile,
            network((balanced(whole[seen.place]) if network.takes_balanced else whole[seen.place])[None]),
        )
