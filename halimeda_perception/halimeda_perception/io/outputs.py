"""Writing results so that a file is either whole or absent."""

import csv
import math
import os
import secrets
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import is_dataclass
from pathlib import Path

import cv2
import msgspec
import numpy as np
import png

from halimeda_perception.arrays import Bgr, Mask, Size
from halimeda_perception.imaging.resizing import nearest_indices
from halimeda_perception.io.files import printable

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


@contextmanager
def atomic_path(path: Path, *, durable: bool = False) -> Iterator[Path]:
    """Give a hidden path, with the same suffix, that becomes `path` if the block ends well.

    With `durable`, the content is on the disk before it takes the name, which a power cut needs.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".partial-{secrets.token_hex(6)}{path.suffix}")
    try:
        yield partial
        if durable:
            with partial.open("r+b") as stream:
                os.fsync(stream.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def write_bytes(path: Path, content: bytes, *, durable: bool = False) -> None:
    with atomic_path(path, durable=durable) as partial:
        partial.write_bytes(content)


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode(errors="backslashreplace"))


def to_json(content: object) -> str:
    """Return indented JSON of plain values, paths, NumPy values and dataclasses. NaN becomes null."""
    try:
        encoded = msgspec.json.encode(content, enc_hook=_plain)
    except UnicodeEncodeError:
        # Some text quotes a file's name that is not UTF-8.
        encoded = msgspec.json.encode(_spelled_out(content), enc_hook=_plain)
    return msgspec.json.format(encoded).decode()


def write_json(path: Path, content: object) -> None:
    write_text(path, to_json(content) + "\n")


def write_image(path: Path, image: Bgr | Mask, parameters: Sequence[int] = ()) -> None:
    """Write an image in the format that the path's suffix names."""
    write_bytes(path, cv2.imencode(path.suffix, image, parameters)[1].tobytes())


def write_mask(path: Path, mask: Mask, size_wh: Size) -> None:
    """Write a mask as a one-bit PNG, stretched to a size. Rows are packed first and then repeated.

    Masks go by the thousand into a draft of results, which is put in place whole, so none is renamed singly.
    """
    width, height = size_wh
    # Copying whole rows is several times faster than resizing, so columns become rows for a moment.
    wide = cv2.transpose(cv2.transpose(mask)[nearest_indices(mask.shape[1], width)])
    packed = [row.tobytes() for row in np.packbits(wide, axis=1)]
    rows = map(packed.__getitem__, nearest_indices(len(mask), height).tolist())
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as stream:
        png.Writer(width, height, greyscale=True, bitdepth=1, compression=1).write_packed(stream, rows)


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Write a table.

    None and NaN become empty cells, and text that a spreadsheet would run is quoted with `'`.
    """
    with (
        atomic_path(path) as partial,
        partial.open("w", encoding="utf-8", errors="backslashreplace", newline="") as stream,
    ):
        writer = csv.writer(stream)
        writer.writerow(map(_cell, header))
        writer.writerows(map(_cell, row) for row in rows)


def unquoted(cell: str) -> str:
    """Return the text that `write_csv` was given for a cell."""
    return cell[1:] if cell[:1] == "'" and cell[1:].startswith(FORMULA_STARTS) else cell


def _cell(value: object) -> object:
    if isinstance(value, str) and value.startswith(FORMULA_STARTS):
        return f"'{value}"
    return None if isinstance(value, float) and math.isnan(value) else value


def _spelled_out(value: object) -> object:
    if isinstance(value, str):
        return printable(value)
    if isinstance(value, dict):
        return {_spelled_out(key): _spelled_out(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_spelled_out(item) for item in value]
    return _spelled_out(vars(value)) if is_dataclass(value) else value


def _plain(value: object) -> object:
    if isinstance(value, Path):
        return printable(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    raise NotImplementedError(f"cannot write {type(value).__name__} as JSON")
