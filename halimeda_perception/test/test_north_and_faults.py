"""Finding north from satellite fixes, and noticing an odometry reset, a frozen camera or a stuck position."""

import math
from dataclasses import replace

import cv2
import numpy as np
import pyproj
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from halimeda_perception import Estimate, Instances, Quality, Stage
from halimeda_perception.camera.pinhole import Pinhole
from halimeda_perception.mapping.cutouts import Cutouts
from halimeda_perception.mapping.observation import Observer, place
from halimeda_perception.mapping.record import Header, Record
from halimeda_perception.mapping.settings import MapSettings
from halimeda_perception.mapping.watchdog import Watchdog
from halimeda_perception.model.bundle import Bundle
from halimeda_perception.navigation import Fix, Navigation, Origin, Pose
from halimeda_perception.navigation.anchor import NORTH_UNCHECKED, Anchor
from halimeda_perception.navigation.axes import mirrored, restated
from halimeda_perception.navigation.history import turned
from halimeda_perception.navigation.messages import GeographicPosition, Reading

SYDNEY = Origin(-33.9, 151.2)
CORNER = [Pose(t, 0.5 * max(t - 40, 0), 0.5 * min(t, 40), yaw_rad=math.pi / 2 * (t < 40)) for t in range(80)]
CAMERA = Pinhole((200, 150), 200, 200, 99.5, 74.5)
OBSERVER = Observer(MapSettings(), replace(Bundle.load().manifest, smallest_shoot_px=4))
SEABED = cv2.resize(
    np.random.default_rng(0).integers(256, size=(300, 50, 3), dtype=np.uint8), None, fx=4, fy=4
)


def placed(truth, turn_rad=0, z_down=False, noise_m=0, axes="auto"):
    """The placement of an odometry that is turned against the truth, and the last pose after it."""
    navigation, anchor, rng = Navigation(), Anchor(axes), np.random.default_rng(1)
    for pose in truth:
        own = turned(pose, -turn_rad)
        navigation.add(restated(Reading(mirrored(own) if z_down else own), axes))
        jump_m = 30 * (noise_m > 0 and pose.stamp_s % 9 == 4)
        longitude, latitude = pyproj.Proj(SYDNEY.proj)(*rng.normal(pose[1:3], noise_m) + jump_m, inverse=True)
        anchor.add_reading(Reading(position=GeographicPosition(pose.stamp_s, latitude, longitude)))
    placement = anchor.placement(navigation)
    return placement, placement.alignment.aligned(navigation.fix_at(truth[-1].stamp_s)).pose


@settings(max_examples=15)
@given(st.floats(-math.pi, math.pi), st.booleans())
def test_heading_and_handedness_are_fitted_to_fixes_that_jump(turn_rad, z_down):
    placement, last = placed(CORNER, turn_rad, z_down, noise_m=0.5)
    assert math.hypot(*SYDNEY.to_local(placement.origin.latitude_deg, placement.origin.longitude_deg)) < 0.5
    assert last.distance_to(CORNER[-1]) < 0.6
    assert math.cos(last.yaw_rad) > 0.999


def test_a_straight_track_settles_north_but_says_that_it_cannot_settle_the_side():
    placement, last = placed(CORNER[:5], math.pi / 2)
    assert last[1:3] == pytest.approx((0, 2), abs=0.01)
    assert "left from right" in placement.notes[-1]
    assert not any("left from right" in note for note in placed(CORNER[:5], 1, True, axes="z-down")[0].notes)


def test_fixes_at_one_place_leave_north_unchecked_unless_it_is_stated():
    resting = [Pose(t, 0, 0) for t in range(30)]
    placement, _ = placed(resting, noise_m=1)
    assert (bool(placement.origin), placement.notes) == (True, (NORTH_UNCHECKED,))
    assert placed(resting, noise_m=1, axes="enu")[0].notes == ()


def test_a_water_linked_frame_is_z_down():
    reading = Reading(Pose(0, 3, 1, yaw_rad=0.5), frame_id="dvl_link")
    assert restated(reading).pose == Pose.from_ned(0, 3, 1, 0, 0, 0.5)
    assert restated(reading, "enu") == reading


@pytest.mark.parametrize("reset_s", [10, 100])
def test_poses_after_a_reset_go_on_from_those_before_and_are_marked(reset_s):
    navigation = Navigation()
    for t in np.arange(0, reset_s + 20, 0.1).round(1):
        before = Pose(t, 0, 0.5 * t, yaw_rad=math.pi / 2)
        navigation.add(Reading(before if t < reset_s else Pose(t, 0.5 * (t - reset_s), 0)))
    assert navigation.fix_at(reset_s - 1).resets == 0
    after = navigation.fix_at(reset_s + 10)
    assert (after.resets, *after.pose[1:3]) == pytest.approx((1, 0, 0.5 * reset_s + 5), abs=0.06)
    assert seen(after, 0).row.status == "odometry reset"


def seen(fix, true_north_m):
    """From 2 m up, a pixel is a centimetre. Each frame has one shoot."""
    top = 1000 - round(100 * true_north_m)
    shoots = Instances.certain([[95, 70, 105, 80]])
    estimate = Estimate(shoots.coverage_map(CAMERA.size_wh), 0.3, Stage.SPARSE, shoots, Quality.USABLE)
    cutouts = Cutouts.of(SEABED[top : top + 150], estimate, None)
    return OBSERVER.observe(fix.pose.stamp_s, estimate, fix._replace(altitude_m=2), CAMERA, None, cutouts)


@pytest.mark.parametrize(
    ("told", "shown", "expected"),
    [
        ("01234567", "01234567", "mmmmmmmm"),
        ("01234567", "01222267", "mmmfffmm"),
        ("01234567", "00000000", "mfffffff"),
        ("01111117", "01234567", "mmmmsssm"),
        ("01111112", "01111112", "mmmmmmmm"),
        ("00224466", "01234567", "mmmmmmmm"),
    ],
    ids=["sound", "frozen", "always frozen", "stuck", "hovering", "a slow receiver"],
)
def test_the_watchdog_compares_picture_and_place(told, shown, expected):
    watchdog = Watchdog()
    fixes = (Fix(Pose(t, 0, int(north) / 2, yaw_rad=math.pi / 2), 2) for t, north in enumerate(told))
    frames = (watchdog.checked(seen(fix, int(north) / 2)) for fix, north in zip(fixes, shown, strict=True))
    assert "".join(frame.row.status[0] for frame in frames) == expected


def test_a_better_pose_changes_the_map_and_a_shoot_keeps_its_pictures(tmp_path):
    with Record.create(tmp_path / "a.survey", Header(bundle="a", settings=MapSettings())) as record:
        for step in range(3):
            record.add(seen(Fix(Pose(step, 0, step), 2), step))
        record.save()
        assert len(record.map.shoots.all) == 3
        better = Fix(Pose(0, 50, 50), 2)
        record.remap(lambda _, row, view: place(row.stamp_s, replace(view, fix=better), MapSettings()))
        record.save()
    with Record(tmp_path / "a.survey") as record:
        assert [(shoot.east_m, shoot.sightings) for shoot in record.map.shoots.all] == [
            (pytest.approx(50), 3)
        ]
        assert (record.map.grid.views_at(0, 1), record.map.grid.views_at(50, 50)) == (0, 3)
        assert [crop.frame for crop in record.crops(0)] == [0, 1, 2]
        assert record.view(2).fix.pose.north_m == 2
