"""A video's pictures, each of which is decoded only if it is asked for."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice

import av
from av.container import InputContainer

from halimeda_perception.jobs.threads import usable_cores

# Encoders put key frames at most 250 or 300 frames apart, unless they are told to use none.
_LONGEST_GROUP, _TRIED_PACKETS = 320, 6
# Each thread of the decoder works one picture further ahead, which may never be wanted.
_MOST_THREADS = 4

Packets = Sequence["av.Packet[av.VideoStream]"]


@dataclass(eq=False)
class Picture:
    """One picture, with the time at which it plays if the format has one.

    Attributes:
        stands_alone: Whether it can be had without decoding others.
    """

    time_s: float | None
    stands_alone: bool
    _decode: Callable[[], av.VideoFrame | None]

    @cached_property
    def frame(self) -> av.VideoFrame | None:
        """The pixels, or None if they are damaged. Only the thread that reads the video may ask first."""
        return self._decode()


class PictureReader:
    """Reads a container's first video stream once.

    Attributes:
        met_damage: Whether any packet that was needed could not be read.
    """

    def __init__(self, container: InputContainer) -> None:
        self.met_damage = False
        self._container, self._stream = container, container.streams.video[0]
        # The stream is gone once the file is closed, and its last pictures are asked for after that.
        self._codec, self._time_base = self._stream.cctx, self._stream.time_base
        self._codec.thread_type, self._codec.thread_count = "AUTO", min(usable_cores(), _MOST_THREADS)
        self._group: Packets = ()
        self._fed, self._last_pts, self._went_beyond = 0, 0, False
        self._ready: deque[av.VideoFrame] = deque()

    def decoded(self) -> Iterator[Picture]:
        """Yield the pictures in playing order, and decode them all."""
        for packet in self._packets():
            yield from map(_at_hand, self._decode(packet))
        yield from map(_at_hand, self._decode(None))

    def undecoded(self) -> Iterator[Picture]:
        """Yield the same pictures from their packets alone, which is right only if `can_skip`."""
        earlier: Packets = ()
        for group in self._groups():
            # In an open group, the pictures that play before the key frame need the group before it too.
            both, key_pts = (*earlier, *group), _pts(group[0])
            for packet in sorted((each for each in group if not each.is_discard), key=_pts):
                decode = partial(self._frame_at, _pts(packet), both if _pts(packet) < key_pts else group)
                yield Picture(float(_pts(packet) * packet.time_base), packet is group[0], decode)
            earlier = group

    def can_skip(self) -> bool:
        """Tell whether key frames recur and each packet is one timed picture, which interlacing breaks."""
        packets = list(islice(self._packets(), _LONGEST_GROUP))
        has_keys = len(packets) < _LONGEST_GROUP or any(packet.is_keyframe for packet in packets[1:])
        if not (packets and has_keys) or any(packet.pts is None for packet in packets):
            return False
        tried = packets[:_TRIED_PACKETS]
        shown = [frame.pts for packet in (*tried, None) for frame in self._decode(packet)]
        return shown == sorted(_pts(packet) for packet in tried if not packet.is_discard)

    def _packets(self) -> Iterator[av.Packet[av.VideoStream]]:
        try:
            yield from (packet for packet in self._container.demux(self._stream) if packet.size)
        except av.FFmpegError:
            self.met_damage = True

    def _groups(self) -> Iterator[Packets]:
        group: list[av.Packet[av.VideoStream]] = []
        for packet in self._packets():
            if packet.is_keyframe and group:
                yield group
                group = []
            group.append(packet)
        if group:
            yield group

    def _frame_at(self, pts: int, group: Packets) -> av.VideoFrame | None:
        """Decode a group as far as one picture. A later picture of the same group goes on from there."""
        is_key = pts == _pts(group[0])
        if group is not self._group or pts <= self._last_pts:
            self._codec.flush_buffers()
            self._ready.clear()
            # Ending the stream after a key frame frees it at once, where the decoder would wait for more.
            # But if the last group was needed beyond its key frame, this one will be too.
            self._group, self._fed = group[:1] if is_key and not self._went_beyond else group, 0
        self._last_pts, self._went_beyond = pts, not is_key
        while self._ready or self._fed <= len(self._group):
            if not self._ready:
                packet = self._group[self._fed] if self._fed < len(self._group) else None
                # A picture that plays earlier is needed only if others refer to it.
                self._codec.skip_frame = "NONREF" if packet and _pts(packet) < pts else "DEFAULT"
                self._ready += self._decode(packet)
                self._fed += 1
            elif _pts(self._ready[0]) > pts:
                break
            elif _pts(frame := self._ready.popleft()) == pts:
                return frame
        self.met_damage = True
        return None

    def _decode(self, packet: av.Packet[av.VideoStream] | None) -> list[av.VideoFrame]:
        with suppress(av.FFmpegError):
            frames = self._codec.decode(packet)
            for frame in frames:
                frame.time_base = self._time_base
            return frames
        self.met_damage = True
        return []


def _at_hand(frame: av.VideoFrame) -> Picture:
    return Picture(None if frame.pts is None else frame.time, True, lambda: frame)


def _pts(timed: av.Packet[av.VideoStream] | av.VideoFrame) -> int:
    return timed.pts or 0
