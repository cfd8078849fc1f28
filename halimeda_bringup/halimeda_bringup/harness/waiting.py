"""Waiting for what happens in other threads and processes."""

import time
from collections.abc import Callable

from halimeda_perception.errors import HalimedaError

TIMEOUT_S = 60.0


def wait_for[T](condition: Callable[[], T | None], what: str, timeout_s: float = TIMEOUT_S) -> T:
    """Poll a condition, and return its first true value."""
    deadline_s = time.monotonic() + timeout_s
    while not (value := condition()):
        if time.monotonic() > deadline_s:
            raise HalimedaError(f"waited {timeout_s:g} s in vain for {what}")
        time.sleep(0.005)
    return value
