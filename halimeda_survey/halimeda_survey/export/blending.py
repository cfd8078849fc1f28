"""Blending key frames into one evenly lit picture of the seabed.

Each place shows the frame that saw it nearest to its middle, so nothing is doubled or blurred. Its brightness
is the mean of all the frames that saw it, so no seam shows.
"""

import threading
from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np
import shapely

from halimeda_perception.arrays import Bgr, Floats, Mask, size_of
from halimeda_perception.camera.quality import Quality
from halimeda_perception.imaging.jpeg import decode_jpeg
from halimeda_perception.imaging.resizing import resize
from halimeda_perception.mapping.record import Record
from halimeda_survey.key_frames import jpeg_of

_COARSE = 8
_LIGHT_WH = (48, 36)
_CACHED_FRAMES, _LIGHT_FRAMES = 96, 48
# A frame of these kinds shows only where there is no other.
_POOR = (Quality.DARK, Quality.WASHED_OUT, Quality.BLURRED, Quality.NO_SEABED)
# Rays that fall less steeply than this share of the middle one are left out.
_LEAST_DROP = 0.5
_SQUARE = np.array([(0, 0, 1), (1, 0, 1), (1, 1, 1), (0, 1, 1)], float)
_INVERSE = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP


class _Source(NamedTuple):
    """A picture, and a small blurred copy whose fourth channel is the weight of each place."""

    bgr: Bgr
    light: Floats


class Blender:
    """Draws any square of a record's mosaic, on any thread. `places` has each key frame's homography."""

    def __init__(self, record: Record, places: dict[int, Floats]) -> None:
        self._record, self._frames = record, list(places)
        self._reading = threading.Lock()
        self._places = np.array(list(places.values()))
        self._places /= (self._places[:, 2] @ (0.5, 0.5, 1))[:, None, None]
        self._source = lru_cache(_CACHED_FRAMES)(self._read)
        self.footprints = np.array([_footprint(matrix) for matrix in self._places], object)
        self._tree = shapely.STRtree(self.footprints)
        sample = range(0, len(places), 1 + len(places) // _LIGHT_FRAMES)
        self._evening = _evening([self._source(index).light for index in sample])
        pixels = np.array([self._source(index).bgr[..., 0].size for index in sample])
        self.pixel_m = float(np.median(np.sqrt(abs(np.linalg.det(self._places[sample])) / pixels)))

    def draw(self, ground_from_pixel: Floats, side: int) -> tuple[Bgr, Mask]:
        """Return a square and the mask of what was seen in it. Its coordinates count from its corner."""
        outline = shapely.Polygon((_SQUARE * (side, side, 1) @ ground_from_pixel.T)[:, :2])
        indices = np.sort(self._tree.query(outline, "intersects")).tolist()
        bgr, cells = np.zeros((side, side, 3), np.uint8), side // _COARSE
        if not indices:
            return bgr, np.zeros((side, side), np.uint8)
        to_pictures = np.linalg.inv(self._places[indices]) @ ground_from_pixel
        total, weights, best = (np.zeros((cells, cells, depth), np.float32) for depth in (3, 1, 1))
        winners = np.full((cells, cells), -1)
        for rank, (index, to_picture) in enumerate(zip(indices, to_pictures, strict=True)):
            light = self._source(index).light * self._evening
            coarse = _warp(light, to_picture @ np.diag([_COARSE, _COARSE, 1]), (cells, cells))
            weight = coarse[..., 3:] * _inside(to_picture, cells)
            total += weight * coarse[..., :3]
            weights += weight
            winners[weight[..., 0] > best[..., 0]] = rank
            best = np.maximum(best, weight)
        mean = total / np.maximum(weights, 1e-12)
        for rank in np.unique(winners[winners >= 0]).tolist():
            self._paste(
                bgr, self._source(indices[rank]), to_pictures[rank], winners == rank, mean, weights > 0
            )
        return bgr, _enlarged(winners >= 0)

    def _paste(
        self, bgr: Bgr, source: _Source, to_picture: Floats, own: Mask, mean: Floats, seen: Mask
    ) -> None:
        left, top, columns, rows = cv2.boundingRect(own.astype(np.uint8))
        box = np.s_[top : top + rows, left : left + columns]
        to_picture = to_picture @ [[1, 0, left * _COARSE], [0, 1, top * _COARSE], [0, 0, 1]]
        light = _warp(source.light, to_picture @ np.diag([_COARSE, _COARSE, 1]), (columns, rows))[..., :3]
        gain = np.where(seen[box], mean[box] / light, np.float32(1))
        size_wh = (columns * _COARSE, rows * _COARSE)
        lit = cv2.multiply(_warp(source.bgr, to_picture, size_wh), cv2.resize(gain, size_wh), dtype=cv2.CV_8U)
        target = bgr[top * _COARSE :, left * _COARSE :][: size_wh[1], : size_wh[0]]
        cv2.copyTo(lit, _enlarged(own[box]), target)

    def _read(self, index: int) -> _Source:
        frame, matrix = self._frames[index], self._places[index]
        with self._reading:
            jpeg, view = jpeg_of(self._record, frame), self._record.view(frame)
        bgr = decode_jpeg(jpeg)
        assert view
        x, y = ((np.arange(count) + 0.5) / count for count in _LIGHT_WH)
        inside = (matrix[2, 0] * x + matrix[2, 1] * y[:, None] + matrix[2, 2] >= _LEAST_DROP).astype(
            np.float32
        )
        if view.valid is not None:
            inside *= cv2.erode(resize(view.valid, _LIGHT_WH), np.ones((3, 3))) == 255
        # A frame from lower down is sharper, and counts for more.
        worth = (1e-3 if view.estimate.quality in _POOR else 1) / abs(np.linalg.det(matrix))
        weight = worth * inside * np.outer(y * (1 - y), x * (1 - x))
        small = cv2.resize(resize(bgr, (2 * _LIGHT_WH[0], 2 * _LIGHT_WH[1])), _LIGHT_WH).astype(np.float32)
        return _Source(bgr, np.dstack([_blurred(small, inside, 1.5) + 1, weight]).astype(np.float32))


def _evening(lights: list[Floats]) -> Floats:
    """Return the gain that undoes what all frames share: the lamps' beams and the lens's dark corners."""
    stack = np.array(lights)
    shares = stack[..., :3] / stack[..., :3].mean(axis=(1, 2), keepdims=True)
    shared = _blurred(np.median(shares, axis=0), np.asarray(stack[..., 3].any(axis=0), np.float32), 2.5)
    gain = (1 / np.maximum(shared, 0.25)) ** (len(lights) / (len(lights) + 1))
    return np.dstack([gain, np.ones(gain.shape[:2])]).astype(np.float32)


def _blurred(values: Floats, inside: Floats, sigma: float) -> Floats:
    """Blur what is inside, and let nothing from outside leak in."""
    total, share = (cv2.GaussianBlur(each, (0, 0), sigma) for each in (values * inside[..., None], inside))
    return np.asarray(total / np.maximum(share, 1e-6)[..., None])


def _footprint(ground_from_picture: Floats) -> shapely.Polygon:
    corners = _SQUARE @ ground_from_picture.T
    middle = ground_from_picture @ (0.5, 0.5, 1)
    drops = np.maximum(corners[:, 2:], _LEAST_DROP / 2)
    return shapely.Polygon(middle[:2] + (corners[:, :2] - corners[:, 2:] * middle[:2]) / drops)


def _inside(to_picture: Floats, cells: int) -> Mask:
    """Return which coarse cells lie wholly within a picture."""
    edges = np.arange(cells + 1, dtype=np.float32) * _COARSE
    x, y, w = (a * edges + b * edges[:, None] + c for a, b, c in to_picture.tolist())
    corner = (x >= 0) & (x <= w) & (y >= 0) & (y <= w)
    return np.asarray((corner[1:, 1:] & corner[1:, :-1] & corner[:-1, 1:] & corner[:-1, :-1])[..., None])


def _warp(image: Floats, to_picture: Floats, size_wh: tuple[int, int]) -> Floats:
    """Resample an image. `to_picture` takes pixels from the result's corner to shares of the image."""
    width, height = size_of(image)
    matrix = np.array([[width, 0, -0.5], [0, height, -0.5], [0, 0, 1]]) @ to_picture
    matrix = matrix @ [[1, 0, 0.5], [0, 1, 0.5], [0, 0, 1]]
    return np.asarray(
        cv2.warpPerspective(image, matrix, size_wh, flags=_INVERSE, borderMode=cv2.BORDER_REPLICATE)
    )


def _enlarged(cells: Mask) -> Mask:
    return cv2.resize(
        cells.astype(np.uint8) * 255, None, fx=_COARSE, fy=_COARSE, interpolation=cv2.INTER_NEAREST
    )
