"""Choosing the frames of a video or a bag by the ground that they add, and among near-equals by sharpness."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from halimeda_perception.navigation import Fix
from halimeda_survey.sources.source import Frame

LEAST_ADDED = 0.2
"""A frame is worth its time once this share of its view is new, so that each place is seen five times."""
# To spare decoding a video's other frames, a key frame will do as long as each place is seen twice.
_MOST_ADDED = 0.5
_NEAR_EQUAL = 0.05
# A key frame that is less sharp than this share of the frame before it is not worth its cheapness.
_BLURRED_SHARE = 0.7
# Turns are followed closely, since the corners of the view then sweep ground that no lane sees.
_WHOLE_TURN_DEG = 18.0
# A view counts as wholly new after this time, lest the navigation be stuck, and sooner where there is none.
_WHOLE_S, _WHOLE_UNPLACED_S = 4.5, 1.4


class Vantage(NamedTuple):
    """Where a frame was taken from. `side_m` is the shorter side of its footprint, or NaN if unknown."""

    stamp_s: float
    fix: Fix | None
    side_m: float

    def ground_added_to(self, earlier: Vantage, whole_turn_deg: float = _WHOLE_TURN_DEG) -> float:
        """Return roughly which share of this view is new. It is infinite where the navigation breaks."""
        later_s, fix, other = self.stamp_s - earlier.stamp_s, self.fix, earlier.fix
        if not later_s > 0 or self._kind != earlier._kind:
            return math.inf
        if not (fix and other and self.side_m > 0):
            return later_s / _WHOLE_UNPLACED_S
        roll, pitch, yaw = (
            math.remainder(a - b, math.tau) for a, b in zip(fix.pose[3:], other.pose[3:], strict=True)
        )
        shift_m = math.hypot(fix.pose.distance_to(other.pose), self.side_m * roll, self.side_m * pitch)
        zoom = 2 * abs(math.log(self.side_m / earlier.side_m))
        return max(shift_m / self.side_m, abs(math.degrees(yaw)) / whole_turn_deg, zoom, later_s / _WHOLE_S)

    @property
    def _kind(self) -> tuple[int | None, bool]:
        return self.fix and self.fix.resets, self.side_m > 0


class Skipped(NamedTuple):
    stamp_s: float
    name: str


class Step(NamedTuple):
    """A frame to use, and the frames that were skipped just before it."""

    skipped: list[Skipped]
    used: Frame


def choose_frames(
    frames: Iterable[Frame], footprint_m: Callable[[Frame], float], last: Frame | None = None
) -> Iterator[Step]:
    """Yield steps that hold each frame once, in order. `last` is the frame that was used before these.

    The first and the last frame are always used, and so are those on both sides of a break.
    """
    ahead = _Lookahead((frame, Vantage(frame.stamp_s, frame.fix, footprint_m(frame))) for frame in frames)
    vantage = last and Vantage(last.stamp_s, last.fix, footprint_m(last))
    sharpness = _sharpness(last) if last else 0.0
    while first := ahead.at(0):
        skipped: list[Skipped] = []
        if vantage and first[0].glimpse:
            least = _least_added(ahead, vantage)
            while ahead.added(0, vantage) < least and ahead.added(1, vantage) <= _MOST_ADDED:
                skipped.append(ahead.skip())
            index = _best(ahead, vantage, sharpness) if ahead.added(1, vantage) <= _MOST_ADDED else 0
            skipped += (ahead.skip() for _ in range(index))
        frame, vantage = ahead.take()
        sharpness = _sharpness(frame)
        yield Step(skipped, frame)


def _least_added(ahead: _Lookahead, last: Vantage) -> float:
    """Ask less of a frame that brings a video's next key frame within reach, which spares decoding."""
    index = 0
    while (added := ahead.added(index, last)) < _MOST_ADDED + LEAST_ADDED and (entry := ahead.at(index)):
        if _stands_alone(entry[0]):
            return max(added - _MOST_ADDED, _NEAR_EQUAL) if added > _MOST_ADDED else LEAST_ADDED
        index += 1
    return LEAST_ADDED


def _best(ahead: _Lookahead, last: Vantage, last_sharpness: float) -> int:
    """Return the index of the frame to use, when the next one is the first to add enough ground."""

    def near_equals(first: int) -> dict[int, Frame]:
        limit, found = min(ahead.added(first, last) + _NEAR_EQUAL, _MOST_ADDED), dict[int, Frame]()
        while ahead.added(index := first + len(found), last) <= limit and (entry := ahead.at(index)):
            found[index] = entry[0]
        return found

    def sharpest(frames: dict[int, Frame]) -> int:
        return max(frames, key=lambda index: _sharpness(frames[index]), default=0)

    first = 0
    while ahead.added(first, last) <= _MOST_ADDED and (entry := ahead.at(first)):
        if _stands_alone(entry[0]):
            cheap = {index: frame for index, frame in near_equals(first).items() if _stands_alone(frame)}
            if _sharpness(cheap[best := sharpest(cheap)]) >= _BLURRED_SHARE * last_sharpness:
                return best
            break
        first += 1
    return sharpest(near_equals(0))


def _sharpness(frame: Frame) -> float:
    return frame.glimpse.sharpness() if frame.glimpse else 0.0


def _stands_alone(frame: Frame) -> bool:
    return frame.glimpse is None or frame.glimpse.stands_alone


class _Lookahead:
    """The frames that are neither used nor skipped yet. Only those that were looked at are in memory."""

    def __init__(self, frames: Iterator[tuple[Frame, Vantage]]) -> None:
        self._frames, self._read = frames, deque[tuple[Frame, Vantage]]()

    def at(self, index: int) -> tuple[Frame, Vantage] | None:
        while len(self._read) <= index and (entry := next(self._frames, None)):
            self._read.append(entry)
        return self._read[index] if index < len(self._read) else None

    def added(self, index: int, last: Vantage) -> float:
        """Return the ground that a frame adds, which is infinite past the end."""
        return entry[1].ground_added_to(last) if (entry := self.at(index)) else math.inf

    def take(self) -> tuple[Frame, Vantage]:
        return self._read.popleft()

    def skip(self) -> Skipped:
        frame, _ = self.take()
        return Skipped(frame.stamp_s, frame.name)
