"""The edit distance between two architectures."""

from functools import cache

from scipy.optimize import linear_sum_assignment

from halimeda_microalgae.architecture import Architecture, Layer

_Span = tuple[str, int, int]
"""A skip connection's kind, start and length, in layers."""


def distance(a: Architecture, b: Architecture) -> float:
    return _chain_distance(a.layers, b.layers) + _skip_distance(_spans(a), _spans(b))


def _chain_distance(a: tuple[Layer, ...], b: tuple[Layer, ...]) -> float:
    row = [float(count) for count in range(len(b) + 1)]
    for one in a:
        above, row = row, [row[0] + 1]
        for index, other in enumerate(b):
            row.append(min(above[index + 1] + 1, row[index] + 1, above[index] + _substitution(one, other)))
    return row[-1]


@cache
def _substitution(a: Layer, b: Layer) -> float:
    if a.kind != b.kind:
        return 1
    pairs = ((a.width, b.width), (a.kernel, b.kernel), (a.stride, b.stride))
    return sum(abs(x - y) / max(x, y, 1) for x, y in pairs) / len(pairs)


def _spans(architecture: Architecture) -> list[_Span]:
    place = architecture.position
    return [
        (skip.kind, place(skip.start), place(skip.end) - place(skip.start)) for skip in architecture.skips
    ]


def _skip_distance(a: list[_Span], b: list[_Span]) -> float:
    unmatched = abs(len(a) - len(b))
    if not a or not b:
        return unmatched
    costs = [[_mismatch(one, other) for other in b] for one in a]
    return unmatched + float(sum(costs[i][j] for i, j in zip(*linear_sum_assignment(costs), strict=True)))


def _mismatch(a: _Span, b: _Span) -> float:
    if a[0] != b[0]:
        return 1
    return (abs(a[1] - b[1]) + abs(a[2] - b[2])) / (max(a[1], b[1]) + max(a[2], b[2]))
