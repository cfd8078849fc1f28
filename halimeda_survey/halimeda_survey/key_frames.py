"""The frames whose pictures a record keeps, for matching and for the mosaic."""

import math
from collections.abc import Mapping

import cv2
import numpy as np

from halimeda_perception.arrays import Bgr, Floats
from halimeda_perception.imaging.resizing import resize
from halimeda_perception.mapping.observation import Observation, Status, View
from halimeda_perception.mapping.projection import shorter_side_m
from halimeda_perception.mapping.record import Record
from halimeda_survey.selection import LEAST_ADDED, Vantage

_SCHEMA = "CREATE TABLE IF NOT EXISTS key_frames (frame INTEGER PRIMARY KEY, jpeg BLOB NOT NULL)"
_PLACES = "CREATE TABLE IF NOT EXISTS key_places (frame INTEGER PRIMARY KEY, ground_from_pixel BLOB NOT NULL)"
_QUALITY = 85
# The step is a little under the usual one between chosen frames, so that most on a lane are key frames.
_STEP_SHARE, _WHOLE_TURN_DEG = 0.95 * LEAST_ADDED, 110.0


class KeyFrames:
    """Chooses key frames as a dive is recorded. They are saved with it, so a resumed survey agrees."""

    def __init__(self, record: Record) -> None:
        self._database = record.database
        self._database.execute(_SCHEMA)
        self._navigated = record.header.navigated
        (last,) = self._database.execute("SELECT max(frame) FROM key_frames").fetchone()
        self._last = None if last is None else record.view(last)

    def offer(self, frame: int, observation: Observation, bgr: Bgr) -> None:
        view = observation.view
        if (
            view
            and (observation.projection or observation.row.status is Status.ODOMETRY_RESET)
            and self._is_due(view)
        ):
            self._last = view
            # The prepared frame is stretched, and features match across lanes only if pixels are square.
            width, height = view.camera.size_wh
            shrink = min(1.0, max(bgr.shape[:2]) / 2 / max(width, height))
            picture = resize(bgr, (max(1, round(shrink * width)), max(1, round(shrink * height))))
            jpeg = cv2.imencode(".jpg", picture, (cv2.IMWRITE_JPEG_QUALITY, _QUALITY))[1].tobytes()
            self._database.execute("INSERT INTO key_frames VALUES (?, ?)", (frame, jpeg))

    def _is_due(self, view: View) -> bool:
        if self._last is None:
            return True
        side_m = shorter_side_m(view.camera, view.fix.altitude_m) if self._navigated else math.nan
        last, own = (Vantage(each.pose.stamp_s, each, side_m) for each in (self._last.fix, view.fix))
        return own.ground_added_to(last, _WHOLE_TURN_DEG) >= _STEP_SHARE


def key_frames_in(record: Record) -> list[int]:
    """Return the numbers of a record's key frames. A vehicle's own record has none."""
    if not record.has_table("key_frames"):
        return []
    return [frame for (frame,) in record.database.execute("SELECT frame FROM key_frames ORDER BY frame")]


def jpeg_of(record: Record, frame: int) -> bytes:
    query = "SELECT jpeg FROM key_frames WHERE frame = ?"
    return bytes(record.database.execute(query, (frame,)).fetchone()[0])


def save_places(record: Record, places: Mapping[int, Floats]) -> None:
    """Keep the homography from each mapped key frame's picture to the seabed.

    The picture's coordinates run from 0 to 1 across its width and its height.
    """
    record.database.execute(_PLACES)
    rows = ((frame, matrix.astype("<f8").tobytes()) for frame, matrix in places.items())
    record.database.executemany("REPLACE INTO key_places VALUES (?, ?)", rows)


def places_in(record: Record) -> dict[int, Floats]:
    if not record.has_table("key_places"):
        return {}
    rows = record.database.execute("SELECT * FROM key_places ORDER BY frame")
    return {frame: np.frombuffer(matrix, "<f8").reshape(3, 3) for frame, matrix in rows}
