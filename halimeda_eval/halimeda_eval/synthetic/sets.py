"""Real images, with as many composited and rendered ones as were asked for."""

import os
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain

from halimeda_eval.data.images import Kind, LabelledImage, hold
from halimeda_eval.data.samples import Sample
from halimeda_eval.synthetic.composites import Compositor
from halimeda_eval.synthetic.cutouts import cut_shoots
from halimeda_perception.arrays import Size
from halimeda_perception.console.progress import progress
from halimeda_perception.parallel import map_in_threads

# Each use renders from its own range of seeds, clear of the small ones that people pick for dives.
TRAINING_SEEDS, VALIDATION_SEEDS, EVALUATION_SEEDS = 1_000_000, 2_000_000, 3_000_000
_MOST_THREADS = 8


def build_images(
    samples: Sequence[Sample], size_wh: Size, composites: int = 0, rendered: int = 0, seed: int = 0
) -> list[LabelledImage]:
    workers = min(os.cpu_count() or 1, _MOST_THREADS)
    loaded = map_in_threads(lambda sample: sample.load(size_wh), samples, workers)
    real = hold(progress(loaded, "Loading photos", total=len(samples), unit="photo"))
    made: Iterator[LabelledImage] = map_in_threads(
        partial(_render, size_wh=size_wh), range(seed, seed + rendered), workers
    )
    if composites:
        made = chain(map_in_threads(partial(Compositor(real), seed=seed), range(composites), workers), made)
    return real + hold(progress(made, "Making scenes", total=composites + rendered, unit="scene"))


def can_composite(samples: Sequence[Sample], size_wh: Size) -> bool:
    return any(cut_shoots(sample.load(size_wh)) for sample in samples if sample.box_count)


def _render(seed: int, size_wh: Size) -> LabelledImage:
    from halimeda_sim.frames import random_frame

    frame = random_frame(seed, size_wh)
    return LabelledImage(f"rendered {seed}", Kind.RENDERED, frame.bgr, frame.boxes, frame.meadow)
