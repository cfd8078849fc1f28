"""The columns of a navigation table by their roles, with their units."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import Literal

import numpy as np

from halimeda_perception.arrays import Floats
from halimeda_perception.errors import HalimedaError, from_user
from halimeda_perception.io.files import printable
from halimeda_perception.io.tables import BLANKS, Row, Table, find_header, plain_name
from halimeda_perception.sources.navigation import mavlink
from halimeda_perception.sources.navigation.assignment import assign_roles, is_header, listing
from halimeda_perception.sources.navigation.roles import ROLES, UNITS

NAMING_ADVICE = "name unusual columns with `column ROLE=NAME`"
METRES = {"m": 1.0, "km": 1000.0, "cm": 0.01, "mm": 0.001, "ft": 0.3048, "fathoms": 1.8288}
_SAMPLE_ROWS = 500
_REPEATED = "_again"
_UNIT_COLUMN = re.compile(r"(?:(.+?)_?)?(?:units?|uom)")


@dataclass(frozen=True)
class ColumnHints:
    """What the user says about a navigation table.

    Attributes:
        columns: Pairs of a role and the plain name of its column.
        angles: The unit of the heading, pitch and roll.
        crs: The coordinate system of the positions, in any form that PROJ reads, or "local".
    """

    columns: tuple[tuple[str, str], ...] = ()
    angles: Literal["degrees", "radians"] | None = None
    crs: str | None = None


class Columns:
    """A table's values by role. It keeps track of what was read, so that the rest can be named.

    Attributes:
        names: The plain name of each role's column.
        notes: Sentences for the user, to which readers add what they assume.
    """

    def __init__(self, path: Path, hints: ColumnHints) -> None:
        given = dict(hints.columns)
        expected = f"a time and a position ({NAMING_ADVICE})"
        titles, rows = find_header(path, lambda names: is_header(names, given), expected)
        header, head = _distinct([plain_name(title) for title in titles]), list(islice(rows, _SAMPLE_ROWS))
        self._titles = dict(zip(header, titles, strict=True))
        if len(head) > 1 and _is_row_of_units(head[0]):
            for name, unit in zip(header, head.pop(0)[1], strict=False):
                self._titles[name] += f" {unit}"
        if not head:
            raise HalimedaError(f"{path} has no rows under its header")
        samples = {name: _values(head, index) for index, name in enumerate(header)}
        fields = {name for name, title in zip(header, titles, strict=True) if mavlink.is_field(title)}
        with from_user(path):
            self.names = assign_roles(samples, fields, given, has_crs=bool(hints.crs))
        for name in self.names.values():
            if name + _REPEATED in header and name + _REPEATED not in self.names.values():
                raise HalimedaError(f"{path} has two columns named {name}")
        self._unit_columns = _unit_columns(samples, self.names)
        wanted = {*self.names.values(), *self._unit_columns.values()}
        self.table = Table.of(path, header, wanted, chain(head, rows))
        self.path, self.hints = path, hints
        self.notes: list[str] = []
        self._used: dict[str, str] = {}

    def __contains__(self, role: str) -> bool:
        return role in self.names

    def __len__(self) -> int:
        return len(self.table)

    def texts(self, role: str) -> list[str]:
        return self.table.texts(self.use(role))

    def numbers(self, role: str) -> Floats:
        return np.array(self.table.numbers(self.use(role)))

    def decoded[T](self, role: str, decode: Callable[[str], T]) -> list[T]:
        """Decode a column with few distinct values. A ValueError's message reads on from the cell."""
        cells, meanings = self.texts(role), {}
        for cell in dict.fromkeys(cells):
            try:
                meanings[cell] = decode("" if cell.casefold() in BLANKS - {"none"} else cell)
            except ValueError as error:
                raise self.error(role, cells.index(cell), f"{error}; or say `column {role}=none`") from error
        return [meanings[cell] for cell in cells]

    def metres(self, role: str) -> Floats:
        if (unit := self.unit(role) or "m") not in METRES:
            raise HalimedaError(f"{self.path}: {self.names[role]} is in {unit}, which is not a length")
        return self.numbers(role) * METRES[unit]

    def title(self, role: str) -> str:
        """Return the column's name as it is written, followed by its cell in any row of units."""
        return self._titles[self.names[role]]

    def words(self, role: str) -> list[str]:
        return plain_name(self.title(role)).split("_")

    def unit(self, role: str) -> str | None:
        """Return the unit that a column of units, the column's title or MAVLink gives to a role."""
        if name := self._unit_columns.get(role):
            self._used[f"the unit of {role}"] = name
            cells = {cell for cell in set(self.table.texts(name)) if cell.casefold() not in BLANKS}
            if len(units := {UNITS.get(plain_name(cell)) for cell in cells}) > 1 or None in units:
                raise HalimedaError(
                    f"{self.path}: {name} must hold one known unit, not {listing(sorted(cells))}"
                )
            if units:
                return units.pop()
        stated = (UNITS[word] for word in reversed(self.words(role)[1:]) if word in UNITS)
        return mavlink.UNITS.get(self.names[role]) or next(stated, None)

    def use(self, role: str) -> str:
        """Return the name of a role's column, and count that column as used."""
        self._used[role] = self.names[role]
        return self.names[role]

    def error(self, role: str, row: int, problem: str) -> HalimedaError:
        return self.table.error(self.names[role], row, problem)

    def account(self) -> str:
        """Say which columns were used for what, and which were not used."""
        used = ", ".join(f"{role} is {name}" for role, name in self._used.items())
        unused = listing(name for name in self.table.header if name not in self._used.values())
        return f"In {printable(self.path.name)}, {used}." + (
            f" These columns were not used: {unused}." if unused else ""
        )


def filled_down[T](values: Sequence[T | None], default: T) -> list[T]:
    """Fill each blank with the value above it, since people write a zone or a datum only once."""
    last = next(filter(None, values), default)
    return [last := value or last for value in values]


def _distinct(names: list[str]) -> list[str]:
    """Give a name to each column that has none, or that repeats an earlier one."""
    distinct: dict[str, None] = {}
    for number, name in enumerate(names, 1):
        repeated = name + _REPEATED if name in distinct else name
        distinct[repeated if repeated and repeated not in distinct else f"column_{number}"] = None
    return list(distinct)


def _is_row_of_units(row: Row) -> bool:
    words = plain_name(" ".join(row[1])).split("_")
    has_numbers = any(re.match(r"\W*[0-9]", cell) for cell in row[1])
    return not has_numbers and not {*UNITS, "utc"}.isdisjoint(words)


def _values(rows: list[Row], index: int) -> set[str]:
    return {cells[index].strip().casefold() for _, cells in rows if index < len(cells)} - BLANKS


def _unit_columns(samples: dict[str, set[str]], roles: dict[str, str]) -> dict[str, str]:
    """Return the column that holds each role's unit, such as `alt_unit`. A bare `units` is for lengths."""
    found: dict[str, str] = {}
    for name, values in samples.items():
        if not (match := _UNIT_COLUMN.fullmatch(name)):
            continue
        if quantity := match[1]:
            found |= {role: name for role in roles if quantity in (roles[role], *ROLES[role].names)}
        elif values and all(UNITS.get(value) in METRES for value in values):
            lengths = roles.keys() & {"altitude", "depth", "north", "east"}
            found = {role: name for role in lengths if roles[role].rpartition("_")[2] not in UNITS} | found
    return found
