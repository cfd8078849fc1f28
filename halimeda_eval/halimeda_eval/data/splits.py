"""Folds that keep neighbouring shots together, since they often show the same spot."""

import math
import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from halimeda_eval.data.samples import Sample
from halimeda_perception.errors import HalimedaError

_NEIGHBOUR_GAP = 2
_SHORT_RUN = 3
_LAST_NUMBER = re.compile(r"([0-9]+)(?=[^0-9]*$)")


def split(samples: Sequence[Sample], folds: int, fold: int, seed: int) -> tuple[list[Sample], list[Sample]]:
    """The training and validation samples of one fold."""
    groups = assign_folds(samples, folds, seed)
    training = [sample for index, group in enumerate(groups) if index != fold for sample in group]
    if not all(any(sample.has_cover for sample in part) for part in (training, groups[fold])):
        raise HalimedaError("too few photos show the species to keep some for validation")
    return training, groups[fold]


def assign_folds(samples: Sequence[Sample], folds: int, seed: int) -> list[list[Sample]]:
    """Photos with boxes, with outlines and with nothing are each spread evenly."""
    strata: dict[tuple[bool, bool], list[Sample]] = defaultdict(list)
    for sample in sorted(samples, key=_place):
        strata[sample.has_cover, sample.has_cover and sample.has_outlines].append(sample)
    rng = np.random.default_rng(seed)
    result: list[list[Sample]] = [[] for _ in range(folds)]
    for _, stratum in sorted(strata.items()):
        runs = _runs(stratum, len(stratum) / folds)
        shuffled = [runs[index] for index in rng.permutation(len(runs))]
        sizes = [0] * folds
        # Long runs go first, or they could not be evened out. They start in the last fold, since the
        # first one validates and should hold many spots.
        for run in sorted(shuffled, key=lambda run: len(run) < len(stratum) / folds / 2):
            order = reversed(range(folds)) if len(run) > _SHORT_RUN else range(folds)
            emptiest = min(order, key=sizes.__getitem__)
            result[emptiest] += run
            sizes[emptiest] += len(run)
    return result


def _runs(shots: list[Sample], fold_size: float) -> list[list[Sample]]:
    """Cut at the widest gaps in the numbering. Neighbours part only if they would overfill a fold."""
    places = [_place(shot) for shot in shots]
    gaps = [b[1] - a[1] if a[0] == b[0] else math.inf for a, b in pairwise(places)]
    runs, pending = [], [(0, len(shots))]
    while pending:
        start, end = pending.pop()
        cut = max(range(start + 1, end), key=lambda i: (gaps[i - 1], -abs(2 * i - start - end)), default=None)
        if cut is None:
            runs.append(shots[start:end])
            continue
        gap = gaps[cut - 1]
        longest = fold_size if gap <= _NEIGHBOUR_GAP else 0 if gap == math.inf else fold_size / 3
        if end - start <= longest:
            runs.append(shots[start:end])
        else:
            pending += [(cut, end), (start, cut)]
    return runs


def _place(sample: Sample) -> tuple[tuple[str, str], int]:
    """The series that a shot belongs to, and its number there."""
    stem = sample.photo.stem.casefold()
    match = _LAST_NUMBER.search(stem)
    folder = sample.photo.parent.relative_to(sample.source).as_posix()
    return (_LAST_NUMBER.sub("", stem), f"{sample.source.name}/{folder}"), int(match[1]) if match else 0
