"""Reading a bag file from its first byte to its last, without the index that a recorder writes at the end."""

import bz2
import re
import struct
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterator
from enum import Enum, auto
from io import BytesIO
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import lz4.frame

if sys.version_info >= (3, 14):
    from compression import zstd as zstd
else:
    from backports import zstd as zstd

_BLOCK = 1 << 16
# No message ends in so many zeros, but a power cut leaves whole disk blocks of them.
_LEAST_PADDING = 1024
_DECOMPRESSORS: dict[bytes, Callable[[], Any]] = {
    b"bz2": bz2.BZ2Decompressor,
    b"lz4": lz4.frame.LZ4FrameDecompressor,
    b"zstd": zstd.ZstdDecompressor,
}
DECOMPRESSION_ERRORS = (OSError, RuntimeError, zstd.ZstdError)
"""What bz2, lz4 and zstd raise for damaged data, in that order."""


class Channel(NamedTuple):
    """A topic with its type. The definition is empty in bags that do not hold one."""

    topic: str
    type: str
    definition: str = ""
    is_idl: bool = False
    is_ros1: bool = False


class Break(Enum):
    """A place at which a file cannot be read."""

    CUT_OFF = auto()
    DAMAGED = auto()


type Message = tuple[Channel, int, bytes]
"""A channel, the time of recording in nanoseconds, and a serialised message."""
type Scan = Iterator[Message | Break]
type RecordScan = Generator[Message | Break, None, int]
"""It yields what one record holds, and returns the offset of the next record."""


class BadRecordError(Exception):
    """The bytes at an offset are not a whole record."""


class Span(NamedTuple):
    """A file's or a chunk's records. A torn span may stop in the middle of one."""

    stream: BinaryIO
    end: int
    torn: bool
    is_chunk: bool = False

    def read(self, offset: int, size: int) -> bytes:
        if offset + size > self.end:
            raise BadRecordError
        self.stream.seek(offset)
        return self.stream.read(size)


class RecordScanner(ABC):
    """A scanner of a format in which each record states its length. After damage it seeks the next record."""

    MAGIC: bytes

    def __init__(self) -> None:
        self.channels: dict[int, Channel] = {}

    def scan(self, path: Path, last_bytes: int | None = None) -> Scan:
        """Yield the messages and breaks of the file, or of about its last bytes, in their written order."""
        with path.open("rb") as stream:
            whole, start = Span(stream, _size_without_padding(stream), torn=True), len(self.MAGIC)
            if (magic := whole.read(0, min(start, whole.end))) != self.MAGIC:
                yield Break.CUT_OFF if self.MAGIC.startswith(magic) else Break.DAMAGED
                return
            data = whole
            if index := self.find_index(whole):
                # The index repeats the channels, which a damaged chunk would otherwise take with it.
                for _ in self.walk(whole, index):
                    pass
                data = Span(stream, index, torn=False)
            if last_bytes and data.end - last_bytes > start:
                start = self._next_record(data, data.end - last_bytes)
            yield from self.walk(data, start)
            if data.torn:
                yield Break.CUT_OFF

    def walk(self, span: Span, offset: int = 0) -> Scan:
        while offset < span.end:
            try:
                offset = yield from self.read_record(span, offset)
            except (BadRecordError, struct.error):
                offset = self._next_record(span, offset + 1)
                if offset < span.end or not span.torn:
                    yield Break.DAMAGED

    def walk_chunk(self, data: bytes, *, torn: bool, intact: bool) -> Scan:
        """Yield the messages of a chunk's data, unless the chunk is all there and yet fails its checks."""
        records = self.walk(Span(BytesIO(data), len(data), torn, is_chunk=True))
        if torn or intact:
            yield from records
            return
        # Any of the messages may be altered, so the chunk is walked only for its channels.
        for _ in records:
            pass
        yield Break.DAMAGED
        raise BadRecordError

    @abstractmethod
    def find_index(self, file: Span) -> int | None:
        """Return the offset at which the messages end, or None if the file was not closed."""

    @abstractmethod
    def read_record(self, span: Span, offset: int) -> RecordScan:
        """Read the record at an offset, or raise BadRecordError."""

    @abstractmethod
    def record_pattern(self, span: Span) -> re.Pattern[bytes]:
        """Return a pattern for the first bytes (256 at most) of a record at which reading can go on."""

    def _next_record(self, span: Span, offset: int) -> int:
        pattern = self.record_pattern(span)
        for start in range(offset, span.end, _BLOCK):
            if match := pattern.search(span.read(start, min(_BLOCK + 256, span.end - start))):
                return start + match.start()
        return span.end


def decompress_chunk(compression: bytes, data: bytes) -> tuple[bytes, bool]:
    """Return all that precedes any cut or fault in the data, and whether the data was whole."""
    if compression in (b"", b"none"):
        return data, True
    if compression not in _DECOMPRESSORS:
        return b"", False
    decompressor, pieces = _DECOMPRESSORS[compression](), []
    for start in range(0, len(data), _BLOCK):
        try:
            pieces.append(decompressor.decompress(data[start : start + _BLOCK]))
        except DECOMPRESSION_ERRORS:
            break
        if decompressor.eof:
            return b"".join(pieces), True
    return b"".join(pieces), False


def _size_without_padding(stream: BinaryIO) -> int:
    size = end = stream.seek(0, 2)
    while end:
        start = stream.seek(max(0, end - _BLOCK))
        end = start + len(stream.read(end - start).rstrip(b"\0"))
        if end > start:
            break
    return end if size - end >= _LEAST_PADDING else size
