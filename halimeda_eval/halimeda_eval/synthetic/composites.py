"""Scenes of every stage of invasion, pasted together from real shoots on real seabed."""

from collections.abc import Sequence

import numpy as np

from halimeda_eval.data.images import LabelledImage
from halimeda_eval.synthetic.cutouts import Cutout, cut_decoys, cut_look_alike, cut_shoots
from halimeda_eval.synthetic.scene import Scene

# The share of the frame under meadow. Scenes take these in turn: decoys only, sparse, mixed, dense.
_MEADOW_SHARES = (None, (0.0, 0.0), (0.08, 0.35), (0.4, 1.05))
_LOOK_ALIKE_SHARE = 0.6


class Compositor:
    """Makes scenes from the given real images alone, so that composites inherit their split.

    The ground is a photo that is free of the species, if there are any.

    Attributes:
        shoots: All the shoots that could be cut out. No scene can be made without any.
    """

    def __init__(self, images: Sequence[LabelledImage]) -> None:
        self._by_photo = [shoots for image in images if (shoots := cut_shoots(image))]
        self.shoots = [shoot for shoots in self._by_photo for shoot in shoots]
        self._labelled = [image for image in images if len(image.boxes)]
        self._free = [image for image in images if image.is_free]

    def scene(self, index: int, seed: int) -> LabelledImage:
        """Make the scene of this number. Four scenes in a row show the four stages."""
        rng = np.random.default_rng([seed, index])
        scene = Scene(_pick(self._free or self._labelled, rng), rng)
        # A meadow's plants look alike, so each scene draws on few photos.
        shoots = [shoot for _ in range(rng.integers(1, 5)) for shoot in _pick(self._by_photo, rng)]
        shares = _MEADOW_SHARES[index % len(_MEADOW_SHARES)]
        if decoys := self._decoys(shoots, rng):
            scene.scatter(decoys, int(rng.integers(5, 30)), are_shoots=False)
            if shares is None or rng.random() < 0.35:
                scene.carpet(decoys, rng.uniform(0.15, 0.8), are_shoots=False)
        if shares is not None:
            if shares[1]:
                scene.carpet(shoots, rng.uniform(*shares), are_shoots=True)
            scene.scatter(shoots, int(rng.integers(3, 30)), are_shoots=True)
        return scene.finish(f"composite {index}")

    def lone_shoot(self, index: int, seed: int, size_px: float | None = None) -> LabelledImage:
        """Make a first sighting: one shoot on a photo that is free of the species."""
        rng = np.random.default_rng([seed, index, 1])
        scene = Scene(_pick(self._free, rng), rng)
        order = np.random.default_rng(seed).permutation(len(self.shoots))
        scene.plant(self.shoots[order[index % len(order)]], size_px)
        return scene.finish(f"lone shoot {index}")

    @property
    def can_make_lone_shoots(self) -> bool:
        return bool(self._free and self.shoots)

    def sprinkled(self, crop: LabelledImage, rng: np.random.Generator, most_shoots: int = 4) -> LabelledImage:
        """Paste a few shoots, decoys and look-alikes on an image that is free of the species."""
        scene, shoots = Scene(crop, rng), [_pick(self.shoots, rng) for _ in range(most_shoots)]
        if self._free and rng.random() < _LOOK_ALIKE_SHARE:
            scene.drop(cut_look_alike(_pick(self.shoots, rng), _pick(self._free, rng), rng))
        if decoys := self._decoys(shoots, rng):
            scene.scatter(decoys, int(rng.integers(0, 4)), are_shoots=False)
        scene.scatter(shoots, int(rng.integers(most_shoots // 4, most_shoots + 1)), are_shoots=True)
        return scene.finish(crop.name)

    def _decoys(self, shoots: Sequence[Cutout], rng: np.random.Generator) -> list[Cutout]:
        # Scraps of the shoots' own photos share their sharpness, which then gives nothing away either.
        donors = self._free if self._free and rng.random() < 0.5 else self._labelled
        return cut_decoys(shoots, _pick(donors, rng), rng)


def _pick[T](items: Sequence[T], rng: np.random.Generator) -> T:
    return items[int(rng.integers(len(items)))]
