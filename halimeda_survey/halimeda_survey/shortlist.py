"""The frames that a record keeps whole: the few most worth a look, and those with a place but no area."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

import cv2
import msgspec
import numpy as np

from halimeda_perception.arrays import Bgr, Mask, size_of
from halimeda_perception.camera.quality import Quality
from halimeda_perception.coverage.estimate import Estimate
from halimeda_perception.imaging.resizing import resize
from halimeda_perception.mapping.observation import FrameRow, Status
from halimeda_perception.mapping.record import Record
from halimeda_perception.model.instances import Instances
from halimeda_perception.reporting.finds import PhotoFinds

POINTS = (Status.NO_ALTITUDE, Status.NO_CALIBRATION)
"""Frames of these statuses were judged and have a place, but no area."""
_STILL_INTERVAL_S, _STILL_BLUR_WH = 0.95, (15, 15)
# One picture for a square of this side, or overlapping frames would fill the gallery with one spot.
_PLACE_M = 2.0
_UNPLACED_RUN = 10
# Encoding a picture costs as much as mapping a frame, so a slightly better one replaces none.
_CLEARLY_MORE = 1.1
_MARGIN_SHARE = 0.05
_SCHEMA = """CREATE TABLE IF NOT EXISTS pictures (
    kind TEXT, place TEXT, worth REAL, frame INTEGER, jpeg BLOB, mask BLOB, boxes BLOB,
    PRIMARY KEY (kind, place)
)"""


class PictureKind(StrEnum):
    DETECTION = "detections"
    CANDIDATE = "candidates"
    FLAGGED = "flagged"


_KEPT = {PictureKind.DETECTION: 24, PictureKind.CANDIDATE: 12, PictureKind.FLAGGED: 6}


@dataclass(frozen=True, eq=False)
class Picture:
    """A frame that was kept for review. `instances` are in the pixels of `mask`."""

    kind: PictureKind
    frame: int
    jpeg: bytes
    mask: Mask
    instances: Instances

    @cached_property
    def bgr(self) -> Bgr:
        return _decoded(self.jpeg)


class Shortlist:
    """The best frames so far.

    They are saved in the record's own transaction, so a resumed survey picks the same ones.
    """

    def __init__(self, record: Record) -> None:
        self._database = record.database
        self._database.execute(_SCHEMA)
        self._database.execute("CREATE TABLE IF NOT EXISTS stills (frame INTEGER PRIMARY KEY, finds BLOB)")
        query = "SELECT stamp_s, source FROM frames WHERE frame = (SELECT max(frame) FROM stills)"
        self._last_still = self._database.execute(query).fetchone() or (None, None)

    def offer(
        self, frame: int, row: FrameRow, bgr: Bgr, aspect: float, estimate: Estimate, valid: Mask | None
    ) -> None:
        """Keep a frame if it is among the best.

        `aspect` is the camera's width over its height, from which `bgr` may have been stretched.
        """
        if row.status in POINTS and self._is_due(row):
            # A survey keeps no probabilities. The blurred mask stands in, which sets its surroundings apart.
            near = cv2.blur(estimate.mask, _STILL_BLUR_WH)
            still = PhotoFinds.of(
                estimate, near, valid, bgr, name=row.source or f"frame {frame}", aspect=aspect
            )
            self._database.execute("INSERT INTO stills VALUES (?, ?)", (frame, still.encode()))
            self._last_still = row.stamp_s, row.source
        finds = estimate.instances
        if estimate.quality is not Quality.USABLE:
            kind, worth = PictureKind.FLAGGED, 0.0
        elif estimate.coverage_percent:
            kind, worth = PictureKind.DETECTION, _doubt(estimate)
        elif len(finds := estimate.candidates):
            kind, worth = PictureKind.CANDIDATE, float(finds.confidence.max())
        else:
            return
        placed = math.isfinite(row.east_m)
        place = str((row.east_m // _PLACE_M, row.north_m // _PLACE_M) if placed else frame // _UNPLACED_RUN)
        kept = dict(self._database.execute("SELECT place, worth FROM pictures WHERE kind = ?", (kind,)))
        rival = place if place in kept or len(kept) < _KEPT[kind] else min(kept, key=kept.__getitem__)
        if worth <= _CLEARLY_MORE * kept.get(rival, -1):
            return
        picture = resize(bgr, (bgr.shape[1], max(1, round(bgr.shape[1] / aspect))))
        boxes = np.column_stack([finds.xyxy, finds.confidence]).astype("<f4")
        blobs = (cv2.imencode(".jpg", picture)[1], cv2.imencode(".png", estimate.mask)[1], boxes)
        self._database.execute("DELETE FROM pictures WHERE kind = ? AND place = ?", (kind, rival))
        values = (kind, place, worth, frame, *(blob.tobytes() for blob in blobs))
        self._database.execute("INSERT INTO pictures VALUES (?, ?, ?, ?, ?, ?, ?)", values)

    def _is_due(self, row: FrameRow) -> bool:
        """Every photo is kept, and one frame a second of a video or a bag."""
        stamp_s, source = self._last_still
        return stamp_s is None or row.source != source or not 0 < row.stamp_s - stamp_s < _STILL_INTERVAL_S


def stills_in(record: Record) -> Iterator[tuple[int, PhotoFinds]]:
    """Yield the frames that are points on the map, without their pictures, which `still_jpeg` reads."""
    with record.errors():
        if record.has_table("stills"):
            for frame, content in record.database.execute("SELECT * FROM stills ORDER BY frame"):
                yield frame, msgspec.structs.replace(PhotoFinds.decode(record.path, content), jpeg=b"")


def still_jpeg(record: Record, frame: int) -> bytes:
    with record.errors():
        (content,) = record.database.execute("SELECT finds FROM stills WHERE frame = ?", (frame,)).fetchone()
    return PhotoFinds.decode(record.path, content).jpeg


def pictures_in(record: Record) -> Iterator[Picture]:
    """Yield the record's pictures, those most worth checking first. A vehicle's own record has none."""
    with record.errors():
        if not record.has_table("pictures"):
            return
        query = "SELECT kind, frame, jpeg, mask, boxes FROM pictures ORDER BY worth DESC, frame"
        for kind, frame, jpeg, mask, boxes in record.database.execute(query).fetchall():
            rows = np.frombuffer(boxes, "<f4").reshape(-1, 5)
            yield Picture(PictureKind(kind), frame, jpeg, _decoded(mask), Instances(rows[:, :4], rows[:, 4]))


def _doubt(estimate: Estimate) -> float:
    """Score how much a frame needs checking.

    A faint find on bare ground scores highest, since it is either a new colony or a false alarm.
    """
    size = np.array(size_of(estimate.mask))
    margin = (size * _MARGIN_SHARE).astype(int)
    (left, top), (right, bottom) = first, last = margin, size - margin
    boxes = estimate.instances.xyxy
    # What the frame cuts is always faint, and another frame shows it whole.
    whole = estimate.instances.confidence[((boxes[:, :2] >= first) & (boxes[:, 2:] <= last)).all(axis=1)]
    unboxed = not len(boxes) and estimate.mask[top:bottom, left:right].any()
    return float(1 - whole.min(initial=0 if unboxed else 1)) / (1 + estimate.coverage_percent / 10)


def _decoded(content: bytes) -> Bgr:
    pixels = cv2.imdecode(np.frombuffer(content, np.uint8), cv2.IMREAD_UNCHANGED)
    if pixels is None:
        raise ValueError("a picture is damaged")
    return pixels
