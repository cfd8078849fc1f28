import math

import cv2
import numpy as np
import pytest

from halimeda_sim.frames import looking_down, random_frame, render_frame
from halimeda_sim.seabed import Bounds, Scene, Seabed, Water, Window
from halimeda_sim.seabed.window import transform

SHOOTS_ON_SAND = Scene(meadow_share=0, seagrass_share=0, rock_share=0, shoots_per_m2=8, debris_per_m2=0)


def colours(seabed, window):
    return seabed.colours(window.ground_from_pixel, window.size_wh)


def is_green(bgr):
    return bgr[..., 1].astype(int) - bgr[..., 2] > 8


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("bounds", [Bounds(0, 0, 12, 12), Bounds(-40, 7, -35, 11)])
def test_the_default_scene_has_20_to_40_percent_cover(seed, bounds):
    assert 20 < Seabed(seed, bounds=bounds).cover_percent(Window.covering(bounds, 0.1)).mean() < 40


def test_overlapping_windows_of_one_seed_agree():
    first = colours(Seabed(1), Window(-0.4, 0.4, 0.004, (300, 300)))
    second = colours(Seabed(1), Window(0, 0, 0.004, (300, 300)))
    assert np.array_equal(first[100:, 100:], second[:200, :200])


def test_resolutions_agree():
    seabed = Seabed(2, Scene(patch_m=1), Bounds(0, 0, 1.6, 1.6))
    fine = colours(seabed, Window(0, 1.6, 0.002, (800, 800)))
    coarse = colours(seabed, Window(0, 1.6, 0.008, (200, 200)))
    fine, coarse = (cv2.resize(view, (50, 50), interpolation=cv2.INTER_AREA) for view in (fine, coarse))
    assert cv2.absdiff(fine, coarse).mean() < 4


@pytest.mark.parametrize("yaw_rad", [0, 0.7, math.pi / 2])
def test_boxes_hold_all_that_is_green_and_no_box_is_empty(yaw_rad):
    seabed, size_wh = Seabed(3, SHOOTS_ON_SAND), (800, 600)
    view = looking_down((1, 1), yaw_rad, 2, size_wh)
    frame = render_frame(seabed, view, size_wh, 2, Water(), seed=0)
    green = is_green(seabed.colours(view, size_wh))
    assert not green[cv2.dilate(frame.mask, np.ones((5, 5))) == 0].any()
    whole = [box for box in frame.boxes.astype(int) if box.min() > 0 and (box[2:] < size_wh).all()]
    assert len(whole) >= 3
    assert all(green[top:bottom, left:right].mean() > 0.1 for left, top, right, bottom in whole)


def test_shoot_positions_are_the_middles_of_their_boxes():
    seabed, window = Seabed(3, SHOOTS_ON_SAND), Window(0, 3, 0.005, (600, 600))
    boxes = seabed.boxes(window.ground_from_pixel, window.size_wh)
    middles_m = transform(window.ground_from_pixel, (boxes[:, :2] + boxes[:, 2:]) / 2 - 0.5)
    shoots_m = seabed.shoots_m(window.bounds.grown(-0.1))
    assert len(shoots_m) > 10
    assert np.linalg.norm(shoots_m[:, None] - middles_m, axis=2).min(axis=1).max() < 1e-4


def test_a_meadow_is_green_inside_its_outline_only():
    scene = Scene(meadow_share=0.5, seagrass_share=0, rock_share=0, shoots_per_m2=0, debris_per_m2=0)
    seabed, window = Seabed(4, scene, Bounds(0, 0, 2, 2)), Window(0, 2, 0.004, (500, 500))
    inside = seabed.meadow(window.ground_from_pixel, window.size_wh) > 0
    green = is_green(colours(seabed, window))
    assert green[inside].mean() > 0.4
    assert green[~inside].mean() < 0.02


def test_heading_north_puts_north_at_the_top_and_east_on_the_right():
    view = looking_down((5, 7), math.pi / 2, 2.04634, (1920, 1440))
    assert transform(view, np.array([1919.5, -0.5])) == pytest.approx([5.96, 7.72])


def test_a_view_of_the_horizon_is_refused():
    with pytest.raises(ValueError, match="horizon"):
        Seabed(0).colours(np.array([[1, 0, 0], [0, 1, 0], [0, 1, -50.0]]), (100, 100))


def test_random_frames_repeat_and_span_the_stages():
    frames = [random_frame(seed, (160, 120)) for seed in range(12)]
    assert np.array_equal(frames[3].bgr, random_frame(3, (160, 120)).bgr)
    covers = [frame.coverage_percent for frame in frames]
    assert min(covers) == 0
    assert max(covers) > 80
