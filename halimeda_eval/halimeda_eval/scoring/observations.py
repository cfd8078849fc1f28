"""What the networks made of labelled images, kept so that sweeps never run them again."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from halimeda_eval.data.images import LabelledImage
from halimeda_perception.arrays import Mask, ProbabilityMap, Size, size_of
from halimeda_perception.instances import Instances
from halimeda_perception.networks import Detector, Segmenter
from halimeda_perception.resizing import resize_mask

# The paper's authors scored at this size, so all bundles are, whatever the size of their maps.
SCORING_WH = (1024, 1024)


@dataclass(frozen=True, eq=False)
class Observation:
    image: LabelledImage
    probability: ProbabilityMap
    instances: Instances

    @cached_property
    def truth(self) -> Mask:
        """At the maps' size."""
        return resize_mask(self.image.truth(SCORING_WH), size_of(self.probability))


def observe(
    images: Iterable[LabelledImage],
    map_size_wh: Size,
    segmenter: Segmenter | None = None,
    detector: Detector | None = None,
) -> Iterator[Observation]:
    """A network that is not given sees nothing."""
    for image in images:
        probability = segmenter(image.bgr) if segmenter else np.zeros(map_size_wh[::-1], np.uint8)
        yield Observation(image, probability, detector(image.bgr) if detector else Instances.empty())
