"""Choices that depend on the labels."""

from collections.abc import Sequence
from dataclasses import replace

from halimeda_eval.data.samples import Sample
from halimeda_eval.data.splits import split
from halimeda_eval.synthetic.sets import can_composite
from halimeda_eval.training.recipe import ADAPTING, LIGHT, Recipe, Schedule

_COMPOSITES = 200
_STEPS_A_PHOTO, _MOST_ADAPTING_STEPS = 4, 800
_POINTS_A_STEP, _FEWEST_STEPS = 5, 400


def default_steps(samples: Sequence[Sample], recipe: Recipe) -> int | None:
    """A few thousand points are soon learnt, and longer training would only memorise them."""
    if not recipe.is_light or any(sample.has_cover and not sample.points for sample in samples):
        return None
    points = sum(sample.points.drawn for sample in samples if sample.points)
    return min(max(points // _POINTS_A_STEP, _FEWEST_STEPS), LIGHT.steps or 0)


def adapting_schedule(photos: int) -> Schedule:
    """A dozen photos are soon learnt, while a season's would not all be seen in so few steps."""
    assert ADAPTING.steps
    return replace(ADAPTING, steps=min(max(ADAPTING.steps, _STEPS_A_PHOTO * photos), _MOST_ADAPTING_STEPS))


def default_composites(samples: Sequence[Sample], recipe: Recipe) -> int:
    """A model that has seen only scattered shoots takes a dense meadow for nearly bare seabed.

    The paper's networks keep the paper's training.
    """
    if not recipe.is_light or any(sample.has_outlines and sample.has_cover for sample in samples):
        return 0
    parts = split(samples, recipe.folds, recipe.fold, recipe.seed)
    return _COMPOSITES if all(can_composite(part, recipe.frame_size_wh) for part in parts) else 0
