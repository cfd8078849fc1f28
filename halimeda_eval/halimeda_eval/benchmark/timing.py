"""Timing several jobs so that all meet the same machine."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import cycle

import numpy as np

Job = Callable[[], object]
_ROUNDS = 4


@dataclass(frozen=True)
class Timing:
    median_ms: float
    p95_ms: float
    cpu_ms: float
    runs: int


def in_turn[T](function: Callable[[T], object], inputs: Sequence[T]) -> Job:
    """A job that takes the next input each time, so that none stays in the CPU's cache."""
    calls = cycle([partial(function, item) for item in inputs])
    return lambda: next(calls)()


def time_jobs(jobs: Mapping[str, Job], seconds_each: float) -> dict[str, Timing]:
    """The jobs take turns in rounds, so that a busy spell falls on all of them. Each turn has a warm-up."""
    durations_s: dict[str, list[float]] = {name: [] for name in jobs}
    cpu_s = dict.fromkeys(jobs, 0.0)
    for _ in range(_ROUNDS):
        for name, job in jobs.items():
            job()
            cpu_before_s, now_s = time.process_time(), time.perf_counter()
            end_s = now_s + seconds_each / _ROUNDS
            while now_s < end_s:
                job()
                start_s, now_s = now_s, time.perf_counter()
                durations_s[name].append(now_s - start_s)
            cpu_s[name] += time.process_time() - cpu_before_s
    timings = {}
    for name, durations in durations_s.items():
        median_ms, p95_ms = (1000 * np.percentile(durations, (50, 95))).tolist()
        timings[name] = Timing(median_ms, p95_ms, 1000 * cpu_s[name] / len(durations), len(durations))
    return timings
