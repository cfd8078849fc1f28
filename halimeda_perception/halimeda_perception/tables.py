"""Tables of text as people and spreadsheets save them."""

from __future__ import annotations

import csv
import io
import math
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path

from halimeda_perception.errors import HalimedaError

MAX_MEGABYTES = 200
_SEPARATORS = ",;\t| "
_TITLE_ROWS = 100
_BLANKS = frozenset({"", "-", "--", "na", "n/a", "#n/a", "nan", "null", "none"})
_GROUPED = re.compile(r"[-+]?[1-9][0-9]{0,2}([,.' ])[0-9]{3}(\1[0-9]{3})*((?!\1)[.,][0-9]+)?")


def plain_name(name: str) -> str:
    """A column's name without case or punctuation: `Altitude (m)` is `altitude_m`."""
    return "_".join(re.findall(r"[^\W_]+", name.replace("°", " deg").casefold()))


@dataclass(frozen=True)
class Table:
    """`header` holds plain names. `rows` are stripped and as long as the header; `lines` numbers them."""

    path: Path
    header: list[str]
    rows: list[list[str]]
    lines: list[int]

    @classmethod
    def read(cls, path: Path, is_header: Callable[[list[str]], bool], expected: str) -> Table:
        """Read from the first row whose plain names `is_header` accepts; `expected` describes that row."""
        if path.stat().st_size > MAX_MEGABYTES * 1e6:
            raise HalimedaError(f"{path} is larger than the limit of {MAX_MEGABYTES} MB")
        text = path.read_text(encoding="utf-8-sig", errors="replace")
        if "\0" in text[:100]:
            raise HalimedaError(f"{path} is not UTF-8 text; save it as CSV UTF-8")
        for separator in _SEPARATORS:
            rows = _rows(path, text, separator)
            for _, cells in islice(rows, _TITLE_ROWS):
                if is_header(header := [plain_name(cell) for cell in cells]):
                    return cls._of(path, header, rows)
        raise HalimedaError(f"{path} has no header row with {expected}; it begins {text.lstrip()[:200]!r}")

    @classmethod
    def _of(cls, path: Path, header: list[str], rows: Iterator[tuple[int, list[str]]]) -> Table:
        table = cls(path, header, [], [])
        for line, cells in rows:
            if any(cells[len(header) :]):
                raise HalimedaError(f"{path}, line {line}: {len(cells)} cells under {len(header)} names")
            # Logs that were joined repeat their header.
            repeated = plain_name(cells[0]) == header[0] and list(map(plain_name, cells)) == header
            if not repeated and not cells[0].startswith("#"):
                table.rows.append((cells + [""] * len(header))[: len(header)])
                table.lines.append(line)
        return table

    def texts(self, name: str) -> list[str]:
        if self.header.count(name) > 1:
            raise HalimedaError(f"{self.path} has two columns named {name}")
        index = self.header.index(name)
        return [row[index] for row in self.rows]

    def numbers(self, name: str) -> list[float]:
        """With a decimal point or comma; NaN for a blank."""
        cells = self.texts(name)
        try:
            return [float(cell or "nan") for cell in cells]
        except ValueError:
            return [self._number(name, row, cell) for row, cell in enumerate(cells)]

    def error(self, name: str, row: int, problem: str) -> HalimedaError:
        cell = self.rows[row][self.header.index(name)]
        return HalimedaError(f"{self.path}, line {self.lines[row]}: {name} {cell[:60]!r} {problem}")

    def _number(self, name: str, row: int, cell: str) -> float:
        if cell.casefold() in _BLANKS:
            return math.nan
        text = " ".join(cell.replace("\N{MINUS SIGN}", "-").removeprefix("'").removesuffix("°").split())
        if grouped := _GROUPED.fullmatch(text):
            mark = grouped[1]
            if grouped[2] or grouped[3] or mark in "' ":
                text = text.replace(mark, "")
            elif mark == "," and not self._has_decimal_commas:
                raise self.error(name, row, "may have a decimal or a thousands comma; write it without one")
        try:
            return float(text.replace(",", "."))
        except ValueError:
            raise self.error(name, row, "is not a number") from None

    @cached_property
    def _has_decimal_commas(self) -> bool:
        cells = (cell for row in self.rows for cell in row)
        return any(re.fullmatch(r"[-+]?[0-9]+,[0-9]+", c) and not _GROUPED.fullmatch(c) for c in cells)


def _rows(path: Path, text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        for row in reader:
            if any(cells := [cell.strip() for cell in row]):
                yield reader.line_num, cells
    except csv.Error as error:
        raise HalimedaError(f"{path}, line {reader.line_num}: {error}") from error
