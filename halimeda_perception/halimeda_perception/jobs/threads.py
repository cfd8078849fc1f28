"""Working on several frames at once, in order and in bounded memory."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from itertools import count, islice, takewhile


def map_in_threads[T, R](function: Callable[[T], R], items: Iterable[T], workers: int = 0) -> Generator[R]:
    """Yield the results in order.

    Unlike `Executor.map`, this takes in only a few items ahead. 0 workers means one for each core.
    """
    workers = workers or usable_cores()
    pool = ThreadPoolExecutor(workers)
    pending: deque[Future[R]] = deque()
    try:
        for item in items:
            pending.append(pool.submit(function, item))
            if len(pending) > 2 * workers:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def read_ahead[T](items: Iterator[T]) -> Generator[T]:
    """Yield the items, which another thread takes from their source a little earlier."""
    with closing(map_in_threads(lambda _: list(islice(items, 1)), count(), workers=1)) as singles:
        yield from (single[0] for single in takewhile(bool, singles))


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
