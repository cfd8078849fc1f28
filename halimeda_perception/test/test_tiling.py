import math
from dataclasses import replace

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from halimeda_perception.camera.pinhole import Pinhole
from halimeda_perception.model.bundle import Bundle
from halimeda_perception.model.networks import Detector, Segmenter
from halimeda_perception.model.tiling import MAX_TILES, split_into_tiles, tiled_size, tiles_in
from halimeda_perception.overlap.resolution import highest_altitude_m, tiles_needed

MANIFEST = replace(Bundle.load().manifest, smallest_shoot_px=16)
TILES = st.integers(1, MAX_TILES)


def camera(width):
    return Pinhole((width, width * 3 // 4), width, width, width / 2, width * 3 / 8)


def green(batch):
    return batch[0, ..., 1].copy()


def spots(batch):
    """Box each bright spot, as a detector would."""
    left, top, width, height, _ = cv2.connectedComponentsWithStats(green(batch))[2][1:].T
    return np.column_stack(
        [left / 200, top / 100, (left + width) / 200, (top + height) / 100, np.ones(len(top))]
    )


green.input_shape = spots.input_shape = (1, 100, 200, 3)
green.takes_balanced = spots.takes_balanced = False


@given(st.tuples(st.integers(10, 99), st.integers(10, 99)), TILES)
def test_every_pixel_belongs_to_one_tile(tile_wh, tiles):
    size_wh = tiled_size(tile_wh, tiles)
    owners = np.zeros(size_wh[::-1], int)
    for tile in split_into_tiles(tile_wh, tiles):
        owners[tile.own] += 1
        assert owners[tile.place].shape == tile_wh[::-1]
    assert (owners == 1).all()
    assert tiles_in(size_wh, tile_wh) == tiles


@given(st.integers(0, 2**32), TILES)
def test_tiles_leave_no_seam_and_find_no_shoot_twice(seed, tiles):
    width, height = tiled_size((200, 100), tiles)
    frame, rng = np.zeros((height, width, 3), np.uint8), np.random.default_rng(seed)
    corners = np.mgrid[0 : width - 12 : 13, 0 : height - 12 : 13].reshape(2, -1).T + rng.integers(0, 8, 2)
    corners = rng.permutation(corners)[:300]
    for x, y in corners:
        frame[y : y + 4, x : x + 4] = 255
    assert np.array_equal(Segmenter(green, (200, 100))(frame, tiles), frame[..., 1])
    boxes = Detector(spots, (200, 100))(frame, tiles).xyxy.round()
    assert sorted(boxes[:, :2].tolist()) == sorted(corners.tolist())


@pytest.mark.parametrize(("width", "ceiling_m"), [(640, 3.2), (960, 4.8), (1920, 9.6), (8000, 17.76)])
def test_the_ceiling_is_that_of_the_cameras_own_pixels_as_far_as_tiles_reach(width, ceiling_m):
    assert highest_altitude_m(camera(width), MANIFEST) == pytest.approx(ceiling_m)
    assert highest_altitude_m(camera(width), MANIFEST, tiles=1) == pytest.approx(min(ceiling_m, 4.8))


@pytest.mark.parametrize(
    ("width", "altitude_m", "tiles"),
    [
        (1920, 2, 1),
        (1920, 6, 2),
        (1920, 9.5, 3),
        (1920, 12, 1),
        (1920, math.nan, 1),
        (960, 4.7, 1),
        (8000, 15, 4),
    ],
)
def test_a_frame_is_tiled_only_where_that_helps(width, altitude_m, tiles):
    assert tiles_needed(camera(width), MANIFEST, altitude_m) == tiles
