"""Choosing the thresholds at which the two networks' agreement counts as a find."""

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from halimeda_eval.data.images import ImageKind
from halimeda_eval.scoring.observations import Observation
from halimeda_eval.scoring.shoots import count_shoots
from halimeda_perception.coverage.presence import presence_evidence, weighed
from halimeda_perception.model.merge_settings import MergeSettings

# The share of first sightings that may be missed for the sake of fewer false alarms.
_MISSED_SHARE = 0.08
# More are missed if over this share of the free photos would raise a false alarm.
_FALSE_SHARE = 0.02
_SHOOT_THRESHOLDS = np.arange(0.02, 0.9, 0.01).round(2).tolist()
# The detector draws boxes better, and the segmenter outlines.
_WEIGHT_FOR_BOXES, _WEIGHT_FOR_OUTLINES = 0.45, 0.8
_MOST_IMAGES = 150


def sweep_presence(observations: Sequence[Observation], lone: Sequence[Observation]) -> float:
    """Return a threshold that few free photos reach, and that keeps the real photos of the species.

    Seabed from new places raises more false alarms than the validation photos do. So the threshold is
    as high as few missed lone shoots allow, even if there is no false alarm here.
    """
    real = [seen for seen in observations if seen.image.kind is ImageKind.REAL]
    invaded = _evidence([seen for seen in real if seen.image.has_cover])
    free = _evidence([seen for seen in real if seen.image.is_free]) or [0]
    wanted = max(np.quantile(_evidence(lone), _MISSED_SHARE), np.quantile(free, 1 - _FALSE_SHARE))
    # One photo of five or more may be missed, or the faintest of a dozen would set the threshold.
    missed = max(int(_MISSED_SHARE * len(invaded)), len(invaded) >= 5)
    return math.floor(100 * min(wanted, sorted(invaded)[missed])) / 100


def sweep_agreement(observations: Sequence[Observation], settings: MergeSettings) -> MergeSettings:
    """Make the count of plants and the cover unbiased on the real photos."""
    real = [seen for seen in observations if seen.image.has_cover and seen.image.kind is ImageKind.REAL]
    real = real[:: 1 + len(real) // (_MOST_IMAGES + 1)]

    def surplus_shoots(trial: MergeSettings) -> float:
        counts = [count_shoots(seen.image, seen.estimate(trial)) for seen in real if not seen.image.points]
        return sum(each.counted - each.labelled for each in counts)

    def surplus_cover(trial: MergeSettings) -> float:
        # A rich photo's error is larger too. Weighed in full, one such photo would set the threshold.
        counts = [seen.counts(trial) for seen in real]
        return sum(
            (each.predicted_percent - each.true_percent) / math.sqrt(1 + each.true_percent) for each in counts
        )

    outlined = sum(bool(seen.image.meadow.any()) for seen in real)
    weight = _WEIGHT_FOR_OUTLINES if 2 * outlined > len(real) else _WEIGHT_FOR_BOXES
    tuned = replace(settings, method="agreement", segmentation_weight=weight)
    if any(len(seen.image.boxes) for seen in real):
        tuned = _balanced([replace(tuned, shoot_threshold=t) for t in _SHOOT_THRESHOLDS], surplus_shoots)
    return _balanced([replace(tuned, cover_threshold=t) for t in range(20, 236)], surplus_cover)


def _evidence(group: Sequence[Observation]) -> list[float]:
    return [presence_evidence(weighed(s.probability, s.instances), s.probability) for s in group]


def _balanced(rising: Sequence[MergeSettings], surplus: Callable[[MergeSettings], float]) -> MergeSettings:
    """Return the settings nearest to no surplus, of some whose surplus falls from each to the next."""
    first_short = bisect_left(rising, True, key=lambda trial: surplus(trial) <= 0)
    return min(rising[max(first_short - 1, 0) : first_short + 1], key=lambda trial: abs(surplus(trial)))
