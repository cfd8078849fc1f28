"""How long work tells its caller how far it has come."""

from collections.abc import Callable, Iterable, Iterator, Sized
from typing import NamedTuple


class Step(NamedTuple):
    """The state of one task. `total` is None if it is not known, and the last step is `finished`."""

    task: str
    done: int
    total: int | None
    unit: str
    finished: bool = False


type Progress = Callable[[Step], None]
"""A callback, which is called on the thread that started the work."""


def no_progress(step: Step) -> None:
    """Ignore the step. Library functions take this callback by default."""


def tracked[T](
    items: Iterable[T], progress: Progress, task: str, unit: str, *, total: int | None = None, done: int = 0
) -> Iterator[T]:
    """Yield the items, and report a step before the first and after each. Resumed work starts at `done`."""
    if total is None and isinstance(items, Sized):
        total = done + len(items)
    progress(Step(task, done, total, unit))
    try:
        for item in items:
            yield item
            done += 1
            progress(Step(task, done, total, unit))
    finally:
        progress(Step(task, done, total, unit, finished=True))
