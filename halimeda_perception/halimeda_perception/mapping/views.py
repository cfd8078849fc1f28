"""The tables of a record that hold what was observed, from which its map can be made anew."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from typing import NamedTuple

import msgspec
import numpy as np

from halimeda_perception.arrays import Size, size_of
from halimeda_perception.camera.pinhole import Pinhole
from halimeda_perception.camera.quality import Quality
from halimeda_perception.coverage.estimate import Estimate
from halimeda_perception.coverage.stage import Stage
from halimeda_perception.imaging.packing import pack_mask, unpack_mask
from halimeda_perception.mapping.observation import View
from halimeda_perception.model.instances import Instances
from halimeda_perception.navigation import Fix

SCHEMA = """
CREATE TABLE views (frame INTEGER PRIMARY KEY, geometry BLOB NOT NULL, finds BLOB NOT NULL);
CREATE TABLE sightings (frame INTEGER, box INTEGER, shoot INTEGER, PRIMARY KEY (frame, box)) WITHOUT ROWID;
CREATE INDEX sightings_of_shoots ON sightings (shoot);
CREATE TABLE crops (frame INTEGER, box INTEGER, jpeg BLOB NOT NULL, PRIMARY KEY (frame, box));
"""


class Geometry(msgspec.Struct, frozen=True):
    """Where a frame was taken from, as the navigation and the calibration gave it."""

    fix: Fix
    camera: Pinhole
    ceiling_m: float | None


class _Finds(msgspec.Struct, frozen=True):
    size_wh: Size
    mask: bytes
    valid: bytes | None
    coverage_percent: float
    stage: Stage
    quality: Quality
    instances: bytes
    candidates: bytes


class Crop(NamedTuple):
    """A small picture of a shoot. The frame and the box name the sighting, whatever becomes of the poses."""

    frame: int
    box: int
    jpeg: bytes


def packed_view(view: View) -> tuple[bytes, bytes]:
    """Return a view's two columns."""
    estimate = view.estimate
    finds = _Finds(
        size_of(estimate.mask),
        pack_mask(estimate.mask),
        None if view.valid is None else pack_mask(view.valid),
        float(estimate.coverage_percent),
        estimate.stage,
        estimate.quality,
        *(
            np.column_stack([each.xyxy, each.confidence]).astype("<f8").tobytes()
            for each in (estimate.instances, estimate.candidates)
        ),
    )
    # NumPy's scalars are stored as plain numbers.
    encode = msgspec.msgpack.Encoder(enc_hook=lambda scalar: scalar.item()).encode
    return encode(Geometry(view.fix, view.camera, view.ceiling_m)), encode(finds)


def read_geometries(database: sqlite3.Connection) -> Iterator[tuple[int, Geometry]]:
    for frame, geometry in database.execute("SELECT frame, geometry FROM views ORDER BY frame"):
        yield frame, msgspec.msgpack.decode(geometry, type=Geometry)


def read_view(database: sqlite3.Connection, frame: int) -> View | None:
    row = database.execute("SELECT geometry, finds FROM views WHERE frame = ?", (frame,)).fetchone()
    if row is None:
        return None
    geometry, finds = (
        msgspec.msgpack.decode(row[0], type=Geometry),
        msgspec.msgpack.decode(row[1], type=_Finds),
    )
    boxes = (np.frombuffer(each, "<f8").reshape(-1, 5) for each in (finds.instances, finds.candidates))
    instances, candidates = (Instances(rows[:, :4], rows[:, 4]) for rows in boxes)
    mask = unpack_mask(finds.mask, finds.size_wh)
    estimate = Estimate(mask, finds.coverage_percent, finds.stage, instances, finds.quality, candidates)
    valid = None if finds.valid is None else unpack_mask(finds.valid, finds.size_wh)
    return View(estimate, valid, geometry.fix, geometry.camera, geometry.ceiling_m)
