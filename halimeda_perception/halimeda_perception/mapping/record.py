"""A survey's observations and the map made of them, in one SQLite file that is whole after every save."""

from __future__ import annotations

import math
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, fields
from operator import attrgetter
from pathlib import Path
from typing import Self

import msgspec
import numpy as np

from halimeda_perception.errors import HalimedaError
from halimeda_perception.io.files import require_file
from halimeda_perception.io.outputs import atomic_path
from halimeda_perception.io.stored import require_format
from halimeda_perception.mapping import views
from halimeda_perception.mapping.grid import TILE, Layer
from halimeda_perception.mapping.observation import FrameRow, Observation, Status, View
from halimeda_perception.mapping.settings import MapSettings
from halimeda_perception.mapping.shoots import Shoot
from halimeda_perception.mapping.survey_map import MapState, SurveyMap
from halimeda_perception.navigation import Origin
from halimeda_perception.navigation.axes import Alignment

FORMAT_VERSION = 2
SUFFIX = ".survey"
SAVE_INTERVAL_S = 2.0
_APPLICATION_ID = int.from_bytes(b"HALI")
_FRAME_COLUMNS = [each.name for each in fields(FrameRow)]
_SHOOT_COLUMNS = [each.name for each in fields(Shoot)]
# A shoot's picture is kept from these of its sightings, which show it from different sides.
_PICTURED_SIGHTINGS = (1, 3, 9, 27)
_SCHEMA = f"""
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {FORMAT_VERSION};
BEGIN;
CREATE TABLE state (name TEXT PRIMARY KEY, json TEXT NOT NULL);
CREATE TABLE tiles (tile_column INTEGER, tile_row INTEGER, sums BLOB, PRIMARY KEY (tile_column, tile_row));
CREATE TABLE frames (frame INTEGER PRIMARY KEY, {", ".join(_FRAME_COLUMNS)});
CREATE TABLE shoots ({", ".join(_SHOOT_COLUMNS)}, PRIMARY KEY (id));
{views.SCHEMA}
COMMIT;
"""


@dataclass(kw_only=True)
class Header:
    """What a record says about itself.

    Attributes:
        bundle: The id of the model that made the masks.
        frame_id: The ROS frame of the positions.
        alignment: What turns the views' poses into east, north and up. A live map is made without it.
        navigated: This is False if there was no navigation, so that only the pictures can place the views.
        inputs: A digest of what was surveyed and how, so that only the same job is resumed.
        finished: This is False while frames may follow, and so after a kill or a power cut.
        incomplete: Whether part of the input could not be read. The notes say which.
    """

    bundle: str
    settings: MapSettings
    origin: Origin | None = None
    frame_id: str = ""
    alignment: Alignment = field(default_factory=Alignment)
    navigated: bool = True
    inputs: str = ""
    notes: tuple[str, ...] = ()
    finished: bool = False
    incomplete: bool = False
    species: str = ""


class Record:
    """A map, and the file that keeps it. Whatever else goes through `database` is saved with it.

    Attributes:
        has_views: This is False for a record of 0.1.0, which holds only the map.
    """

    map: SurveyMap

    def __init__(self, path: Path) -> None:
        """Open an existing record. SQLite undoes a save that was cut short."""
        self.path = require_file(path)
        self._unsaved: dict[str, list[tuple[object, ...]]] = {
            table: [] for table in ("frames", "views", "sightings", "crops")
        }
        with self.errors():
            self.database = sqlite3.connect(path, check_same_thread=False)
            try:
                self._load()
            except BaseException:
                self.database.close()
                raise
        self._saved_revision: int = self.map.grid.revision

    @classmethod
    def create(cls, path: Path, header: Header) -> Record:
        with _writing(path), atomic_path(path, durable=True) as partial:
            with closing(sqlite3.connect(partial)) as database:
                database.executescript(_SCHEMA)
                _write_state(database, header, MapState())
                database.commit()
            # An earlier record's journal would be played back into this one.
            path.with_name(f"{path.name}-journal").unlink(missing_ok=True)
        return cls(path)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the file, and drop whatever was not saved."""
        self.database.close()

    @property
    def unsaved(self) -> int:
        """Return how many frames were added since the last save."""
        return len(self._unsaved["frames"])

    def has_table(self, name: str) -> bool:
        with self.errors():
            return bool(self.database.execute(f"PRAGMA table_info({name})").fetchall())

    def add(self, observation: Observation) -> FrameRow:
        frame, row = self.map.frames, self._map(observation)
        if self.has_views and observation.view:
            self._unsaved["views"].append((frame, *views.packed_view(observation.view)))
        if self.has_views and observation.cutouts:
            for box, shoot in self.map.sighted.items():
                if self.map.shoots.all[shoot].sightings in _PICTURED_SIGHTINGS:
                    self._unsaved["crops"].append((frame, box, observation.cutouts.crops[box]))
        return row

    def remap(self, placed: Callable[[int, FrameRow, View | None], Observation]) -> None:
        """Make the map anew from what `placed` makes of each saved frame. The next save stores it."""
        rows = list(self.rows())
        self.map, self._saved_revision = SurveyMap(self.header.settings), 0
        with self.errors():
            for table in ("tiles", "frames", "shoots", "sightings"):
                self.database.execute(f"DELETE FROM {table}")
            for frame, row in enumerate(rows):
                self._map(placed(frame, row, self.view(frame)))

    def view(self, frame: int) -> View | None:
        """Return what a saved frame showed, or None if it lacked a position, an altitude or a calibration."""
        with self.errors():
            return views.read_view(self.database, frame) if self.has_views else None

    def crops(self, shoot_id: int) -> list[views.Crop]:
        """Return the saved pictures of a shoot, in the order of their frames."""
        query = (
            "SELECT frame, box, jpeg FROM sightings JOIN crops USING (frame, box) WHERE shoot = ? ORDER BY 1"
        )
        with self.errors():
            return (
                list(map(views.Crop._make, self.database.execute(query, (shoot_id,))))
                if self.has_views
                else []
            )

    def _map(self, observation: Observation) -> FrameRow:
        frame, row = self.map.frames, self.map.add(observation)
        self._unsaved["frames"].append((frame, *attrgetter(*self._frame_columns)(row)))
        if self.has_views:
            self._unsaved["sightings"] += ((frame, *pair) for pair in self.map.sighted.items())
        return row

    def save(self) -> None:
        """Write what changed. A save that fails loses nothing, and may be tried again."""
        grid, shoots = self.map.grid, self.map.shoots
        changed = grid.changed_since(self._saved_revision)
        tiles = ((*key, zlib.compress(grid.tiles[key].astype("<f4").tobytes(), 1)) for key in changed)
        shoot_rows = (attrgetter(*_SHOOT_COLUMNS)(shoots.all[key]) for key in shoots.unsaved)
        with self.errors(), self.database as database:
            database.executemany("REPLACE INTO tiles VALUES (?, ?, ?)", tiles)
            for table, rows in self._unsaved.items():
                if rows:
                    database.executemany(
                        f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", rows
                    )
            database.executemany(
                f"REPLACE INTO shoots VALUES ({', '.join('?' * len(_SHOOT_COLUMNS))})", shoot_rows
            )
            _write_state(database, self.header, self.map.progress)
        self._saved_revision = grid.revision
        for rows in self._unsaved.values():
            rows.clear()
        shoots.unsaved.clear()

    def copy_to(self, path: Path) -> None:
        """Copy what has been saved. The copy is consistent even while a mapper goes on writing."""
        with _writing(path), closing(sqlite3.connect(path)) as copy:
            self.database.backup(copy)

    def rows(self) -> Iterator[FrameRow]:
        """Yield the saved frames, in order."""
        with self.errors():
            query = f"SELECT {', '.join(self._frame_columns)} FROM frames ORDER BY frame"
            for stamp, status, source, cover, instances, *rest in self.database.execute(query):
                # SQLite stores NaN as NULL.
                stamp, cover, *rest = (
                    math.nan if value is None else value for value in (stamp, cover, *rest)
                )
                yield FrameRow(stamp, Status(status), source, cover, instances, *rest)

    @contextmanager
    def errors(self) -> Iterator[None]:
        """Turn any fault of the file within this block into a HalimedaError that names it."""
        try:
            yield
        except (sqlite3.Error, zlib.error, msgspec.DecodeError, KeyError, ValueError) as error:
            raise HalimedaError(f"cannot use the survey record {self.path}: {error}") from error

    def _load(self) -> None:
        query = self.database.execute
        if query("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
            raise HalimedaError(f"{self.path} is not a survey record")
        (version,) = query("PRAGMA user_version").fetchone()
        require_format(self.path, version, FORMAT_VERSION)
        self.has_views = version > 1
        # Records of 0.1.0 lack the last column, the depth.
        has_depth = any(name == "depth_m" for _, name, *_ in query("PRAGMA table_info(frames)"))
        self._frame_columns = _FRAME_COLUMNS if has_depth else _FRAME_COLUMNS[:-1]
        state = dict(query("SELECT name, json FROM state").fetchall())
        self.header = msgspec.json.decode(state["header"], type=Header)
        self.map = SurveyMap(self.header.settings)
        self.map.progress = msgspec.json.decode(state["progress"], type=MapState)
        for column, row, packed in query("SELECT * FROM tiles"):
            sums = np.frombuffer(zlib.decompress(packed), "<f4").reshape(len(Layer), TILE, TILE)
            self.map.grid.put((column, row), sums.astype(np.float32))
        for values in query(f"SELECT {', '.join(_SHOOT_COLUMNS)} FROM shoots ORDER BY id"):
            self.map.shoots.put(Shoot(*values))


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise HalimedaError(f"cannot write {path}: {error}") from error


def _write_state(database: sqlite3.Connection, header: Header, progress: MapState) -> None:
    parts = {"header": header, "progress": progress}
    rows = [(name, msgspec.json.encode(part).decode()) for name, part in parts.items()]
    database.executemany("REPLACE INTO state VALUES (?, ?)", rows)
