"""The types of options that take a number."""

import argparse
from collections.abc import Callable


def between[N: (int, float)](
    kind: type[N], low: float, high: float, description: str = ""
) -> Callable[[str], N]:
    description = description or f"a {'whole ' * (kind is int)}number from {low:.10g} to {high:.10g}"

    def number(text: str) -> N:
        try:
            if low <= (value := kind(text)) <= high:
                return value
        except ValueError:
            if "," in text:
                raise argparse.ArgumentTypeError(f"{text!r} has a comma; write 1234.5") from None
        raise argparse.ArgumentTypeError(f"{text!r} is not {description}")

    return number


# Far beyond any use, and far below where arithmetic on a value would overflow.
_LARGEST = 1e12
count = between(int, 0, 1e9, "a whole number from 0 to a billion")
positive_int = between(int, 1, 1e9, "a whole number from 1 to a billion")
positive_float = between(float, 1 / _LARGEST, _LARGEST, "a number above 0")
finite_float = between(float, -_LARGEST, _LARGEST, "a number")
