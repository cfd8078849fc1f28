"""The light networks' training examples: crops of labelled images, with their targets."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import cv2
import numpy as np
import torch
from torch import Tensor

from halimeda_eval.data.images import ImageKind, LabelledImage
from halimeda_eval.networks.base import CoverNetwork
from halimeda_eval.networks.light import STRIDE, LightDetector
from halimeda_eval.synthetic.composites import Compositor
from halimeda_eval.synthetic.water import another_dive, recoloured
from halimeda_eval.training.targets import centre_targets
from halimeda_perception.arrays import Floats, Mask, size_of
from halimeda_perception.imaging.balancing import balanced
from halimeda_perception.model.instances import Instances

Batch = dict[str, Tensor]

INPUT_PX = 256
"""The side of a crop as a network takes it. A network that shrinks frames gets a larger piece of one."""
# The shares of the examples. Keys are an image's kind, and for real ones whether it shows the species.
_SHARES = {
    (ImageKind.REAL, True): 0.36,
    (ImageKind.REAL, False): 0.38,
    (ImageKind.COMPOSITED, True): 0.2,
    (ImageKind.RENDERED, True): 0.06,
}
_SPRINKLED_SHARE, _FALSE_ALARM_SHARE, _RECOLOURED_SHARE = 0.6, 0.55, 0.3
# Free photos are also shown from much nearer, since other people's photos are often close-ups.
_ZOOM_RANGE, _FREE_ZOOM_RANGE = (0.6, 1.6), (0.6, 3.0)
_MOST_STRETCH = 1.25
_LEAST_KNOWN_SHARE = 0.006


class FalseAlarm(NamedTuple):
    """A place in a free image at which the networks saw the species, with the image's hues so turned."""

    image: int
    x: float
    y: float
    hue_turn_rad: float
    score: float


class Crops:
    """Batches that depend only on their seed and the false alarms, so that a run can be resumed exactly.

    Args:
        compositor: If given, it pastes shoots on some of the crops of free photos.
        seek_labels: Whether to crop a mostly void image, such as a reviewed frame, where it is labelled.

    Attributes:
        false_alarms: Many of the crops of free photos are taken around these.
    """

    def __init__(
        self,
        images: Sequence[LabelledImage],
        compositor: Compositor | None = None,
        *,
        augment: bool = True,
        seek_labels: bool = False,
    ) -> None:
        self.images, self._compositor, self._augment = images, compositor, augment
        self._labelled_places = {
            index: places
            for index, image in enumerate(images)
            if seek_labels and len(places := _labelled_places(image))
        }
        self.false_alarms: Sequence[FalseAlarm] = ()
        self._groups = groups = [(i.kind, i.kind != ImageKind.REAL or not i.is_free) for i in images]
        sizes = Counter(groups)
        # A few bare photos among many must not be shown more often than the others.
        weights = np.array([_SHARES[group] / sizes[group] for group in groups])
        chances = np.minimum(weights, _SHARES[ImageKind.REAL, True] / max(sizes[ImageKind.REAL, True], 1))
        self._chances = chances / chances.sum()

    @property
    def free(self) -> list[int]:
        """The indices of the real images that show none of the species."""
        return [index for index, group in enumerate(self._groups) if group == (ImageKind.REAL, False)]

    def batch(self, network: CoverNetwork, size: int, seed: Sequence[int]) -> Batch:
        rng = np.random.default_rng(seed)
        examples = [self._example(network, rng) for _ in range(size)]
        return {name: torch.from_numpy(np.stack([each[name] for each in examples])) for name in examples[0]}

    def _example(self, network: CoverNetwork, rng: np.random.Generator) -> dict[str, Mask]:
        index = int(rng.choice(len(self.images), p=self._chances))
        centre: Sequence[float] | None = None
        is_free = self._groups[index] == (ImageKind.REAL, False)
        turn_rad = random_hue_turn(rng) if is_free and self._augment else 0.0
        if is_free and self.false_alarms and rng.random() < _FALSE_ALARM_SHARE:
            scores = np.array([alarm.score for alarm in self.false_alarms])
            index, *centre, turn_rad, _ = self.false_alarms[rng.choice(len(scores), p=scores / scores.sum())]
        if (places := self._labelled_places.get(index)) is not None:
            centre = places[rng.choice(len(places))].tolist() if rng.random() < _FALSE_ALARM_SHARE else None
        side_px = round(INPUT_PX / network.scale)
        crop = _cropped(self.images[index], centre, side_px, rng, augment=self._augment)
        if turn_rad:
            crop = replace(crop, bgr=recoloured(crop.bgr, turn_rad, self.images[index].bgr))
        if is_free and self._compositor and rng.random() < _SPRINKLED_SHARE:
            void, crop = crop.void, self._compositor.sprinkled(crop, rng)
            if places is not None and void is not None:
                crop = replace(crop, void=void & ~crop.truth((side_px, side_px)))
        bgr = another_dive(crop.bgr, rng) if self._augment else crop.bgr
        cover = Instances.certain(crop.boxes + 0.5).coverage_map((side_px, side_px)) | crop.meadow
        known = np.full_like(cover, 255) if crop.void is None else ~crop.void
        cell_px = STRIDE if isinstance(network, LightDetector) else STRIDE // 2
        cells = (INPUT_PX // cell_px,) * 2
        maps: dict[str, Mask] = {"cover": cover, "meadow": crop.meadow, "known": known}
        example = {
            name: cv2.resize(mask, cells, interpolation=cv2.INTER_AREA)[None] / np.float32(255)
            for name, mask in maps.items()
        }
        example["weight"] = example["known"]
        if crop.points:
            # A disc's label holds for each cell that it touches, and a crop's few count as all of it.
            for name in ("cover", "meadow"):
                example[name] = (example[name] / np.maximum(example["known"], 1e-3)).clip(0, 1)
            example["weight"] = example["known"] / max(example["known"].mean(), _LEAST_KNOWN_SHARE)
        example["is_partial"] = np.full((1, 1, 1), places is not None)
        middles = (crop.boxes[:, :2] + crop.boxes[:, 2:]) / 2 / side_px
        columns, rows = (middles[((middles > 0.03) & (middles < 0.97)).all(axis=1)] * cells).astype(int).T
        example["pasted"] = np.zeros_like(example["cover"])
        example["pasted"][0, rows, columns] = is_free
        example |= {"bgr": balanced(cv2.resize(bgr, (INPUT_PX, INPUT_PX))), "is_free": np.array(is_free)}
        return example | (
            centre_targets(crop.boxes, crop.meadow) if isinstance(network, LightDetector) else {}
        )


def _labelled_places(image: LabelledImage) -> Floats:
    """Return the middle of each labelled region of an image that is mostly void."""
    if image.void is None or image.points or image.void.mean() < 255 / 2:
        return np.empty((0, 2))
    return np.asarray(cv2.connectedComponentsWithStats(~image.void)[3][1:])


def random_hue_turn(rng: np.random.Generator) -> float:
    """Leave some free photos as they are, and make new seabed of the others."""
    return rng.uniform(-math.pi, math.pi) if rng.random() < _RECOLOURED_SHARE else 0.0


def _cropped(
    image: LabelledImage,
    near: Sequence[float] | None,
    side_px: int,
    rng: np.random.Generator,
    *,
    augment: bool,
) -> LabelledImage:
    """Cut a square from the image, near a place if one is given. Only quarter turns keep boxes tight."""
    size = np.array(size_of(image.bgr))
    zoom, turn = np.ones(2), np.eye(2)
    if augment:
        stretch = _MOST_STRETCH ** (rng.uniform(-1, 1) * np.array([1, -1]))
        least, most = np.log(_FREE_ZOOM_RANGE if image.is_free else _ZOOM_RANGE)
        zoom = np.exp(rng.triangular(least, 0, most)) * stretch
        turn = np.diag([rng.choice([-1, 1]), 1])
        if rng.random() < 0.5:
            turn = np.linalg.matrix_power([[0, -1], [1, 0]], int(rng.integers(4))) @ turn
    zoom = np.maximum(zoom, side_px / size)
    reach = side_px / zoom / 2
    if len(image.boxes) and rng.random() < 0.6:
        near = image.boxes[rng.integers(len(image.boxes))].reshape(2, 2).mean(axis=0)
    centre = rng.uniform(0, size) if near is None else near + 0.8 * rng.uniform(-reach, reach)
    linear = turn * zoom
    shift = side_px / 2 - linear @ centre.clip(reach, size - reach)
    # OpenCV counts from pixels' centres, and boxes from their corners.
    warp = np.column_stack([linear, shift + linear @ (0.5, 0.5) - 0.5])

    def warped(pixels: Mask) -> Mask:
        return cv2.warpAffine(pixels, warp, (side_px, side_px), borderMode=cv2.BORDER_REFLECT)

    corners = image.boxes.reshape(-1, 2, 2) @ linear.T + shift
    return replace(
        image,
        bgr=warped(image.bgr),
        boxes=np.hstack([corners.min(axis=1), corners.max(axis=1)]),
        meadow=warped(image.meadow),
        void=None if image.void is None else warped(image.void),
    )
