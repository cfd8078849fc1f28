"""Matching on one rendered dive with true masks, whose navigation, calibration or pictures are spoiled."""

import json
import math
from dataclasses import replace
from types import SimpleNamespace

import av
import cv2
import numpy as np
import pyogrio.raw
import pytest
import rasterio
from hypothesis import given, settings
from hypothesis import strategies as st

from halimeda_perception.camera.mounting import Mounting
from halimeda_perception.errors import HalimedaError
from halimeda_perception.mapping.cutouts import Cutouts
from halimeda_perception.mapping.observation import Observer
from halimeda_perception.mapping.projection import Projection
from halimeda_perception.mapping.record import Header, Record
from halimeda_perception.mapping.settings import MapSettings
from halimeda_perception.mapping.watchdog import Watchdog
from halimeda_perception.model.bundle import Bundle
from halimeda_perception.navigation import Altitude, Fix, Navigation, Origin, Pose
from halimeda_perception.navigation.axes import Alignment, mirrored
from halimeda_perception.navigation.history import turned
from halimeda_sim.dives.dive import Dive, ideal_camera
from halimeda_sim.dives.lawnmower import Lawnmower
from halimeda_sim.seabed import Scene
from halimeda_survey.key_frames import KeyFrames
from halimeda_survey.matching.features import with_longer_focus
from halimeda_survey.matching.poses import on_ground, poses_of
from halimeda_survey.matching.refining import matching_of, refine
from halimeda_survey.matching.solver import Factors, solve

CAMERA = ideal_camera((720, 540))
OBSERVER = Observer(MapSettings(), replace(Bundle.load().manifest, smallest_shoot_px=4))


def flown(number=0, scene=None, bounds=None):
    track = Lawnmower(length_m=4, lanes=3).track().navigation()
    dive = Dive(track, CAMERA, 1.4, 3, scene or Scene(), bounds=bounds, flight=number)
    told = Navigation()
    for reading in dive.readings():
        told.add_pose(reading.fix.pose)
        told.add_altitude(Altitude(reading.fix.pose.stamp_s, reading.fix.altitude_m))
    stamps = [stamp for stamp in dive.views if told.fix_at(stamp + dive.errors.latency_s)]
    return SimpleNamespace(
        dive=dive,
        truth=[track.fix_at(stamp) for stamp in stamps],
        fixes=[told.fix_at(stamp + dive.errors.latency_s) for stamp in stamps],
        pictures=[dive.render(stamp).bgr for stamp in stamps],
        estimates=[dive.true_estimate(stamp, (240, 180)) for stamp in stamps],
    )


def recorded(path, flight, fixes=None, pictures=None, camera=CAMERA, **header):
    record = Record.create(path, Header(bundle="true", settings=MapSettings(), finished=True, **header))
    key_frames, watchdog = KeyFrames(record), Watchdog()
    frames = zip(fixes or flight.fixes, pictures or flight.pictures, flight.estimates, strict=True)
    for frame, (fix, bgr, estimate) in enumerate(frames):
        seen = OBSERVER.observe(
            fix.pose.stamp_s, estimate, fix, camera, None, Cutouts.of(bgr, estimate, None)
        )
        seen = watchdog.checked(seen) if record.header.navigated else seen
        record.add(seen)
        key_frames.offer(frame, seen, bgr)
    record.save()
    return record


@pytest.fixture(scope="module")
def flight():
    return flown()


@pytest.fixture(scope="module")
def mapped(flight, tmp_path_factory):
    tmp_path = tmp_path_factory.mktemp("mapped")

    def run(matching=True, **changes):
        with recorded(tmp_path / "dive.survey", flight, **changes) as record:
            refine(record, matching=matching)
            rows, grid = list(record.rows()), record.map.grid
            pairs = zip(rows, flight.truth, strict=True)
            places = np.array(
                [
                    (complex(r.east_m, r.north_m), complex(*f.pose[1:3]))
                    for r, f in pairs
                    if r.status == "mapped"
                ]
            )
            found, true = (places - places.mean(axis=0)).T
            return SimpleNamespace(
                error_m=np.std(found * np.exp(1j * np.angle(np.vdot(found, true))) - true),
                covered_m2=np.nansum(grid.read(grid.bounds()).cover) * grid.cell_m**2,
                shoots=len(record.map.shoots.confirmed(grid)),
                statuses=record.map.progress.statuses,
                matching=matching_of(record),
                notes=" ".join(record.header.notes),
            )

    return run


@pytest.fixture(scope="module")
def alone(mapped):
    return mapped(False)


@pytest.fixture(scope="module")
def exact(mapped, flight):
    return mapped(False, fixes=flight.truth)


def with_poses(fixes, change):
    return [fix._replace(pose=change(fix.pose)) for fix in fixes]


def test_matching_gives_the_map_of_exact_navigation(mapped, exact, alone):
    result = mapped()
    assert result.error_m < 0.015 < 0.05 < alone.error_m
    assert result.covered_m2 == pytest.approx(exact.covered_m2, rel=0.02)
    assert result.shoots == exact.shoots
    assert result.matching.latency_s == pytest.approx(0.15, abs=0.04)
    assert (result.matching.pieces, result.matching.ties_across > 10) == (1, True)


def test_positions_with_noise_and_no_attitude(mapped, flight, exact):
    rng = np.random.default_rng(0)
    fixes = with_poses(flight.truth, lambda p: Pose(p.stamp_s, *rng.normal(p[1:3], 0.3), yaw_rad=p.yaw_rad))
    result = mapped(fixes=fixes)
    assert result.error_m < 0.03
    assert (result.covered_m2, result.shoots) == pytest.approx((exact.covered_m2, exact.shoots), rel=0.03)


def test_a_calibration_made_in_air_is_corrected(mapped, exact):
    result = mapped(camera=with_longer_focus(CAMERA, 1 / 1.33))
    assert "flat port" in result.notes
    # The scale is now the navigation's, which has its own error.
    assert result.covered_m2 == pytest.approx(exact.covered_m2, rel=0.06)


def test_a_camera_that_is_turned_unsaid_is_found_out(mapped, flight):
    result = mapped(
        fixes=with_poses(flight.fixes, lambda pose: pose._replace(yaw_rad=pose.yaw_rad - math.pi / 2))
    )
    assert "camera to be turned by" in result.notes
    assert result.error_m < 0.05


def test_an_altitude_in_feet_and_a_mirrored_frame_stop_the_survey(mapped, flight):
    with pytest.raises(HalimedaError, match=r"are 3\.\d\d times .* units of the altitude"):
        mapped(fixes=[fix._replace(altitude_m=fix.altitude_m / 0.3048) for fix in flight.fixes])
    with pytest.raises(HalimedaError, match="z axis"):
        mapped(fixes=with_poses(flight.fixes, mirrored))


def test_a_receiver_that_wanders_over_a_hovering_camera_is_no_fault_of_scale(mapped, flight):
    rng, first = np.random.default_rng(0), flight.truth[0]
    wander = np.cumsum(rng.normal(0.1, 0.1, (len(flight.truth), 2)), axis=0)
    fixes = [Fix(Pose(2 * frame, *place), first.altitude_m) for frame, place in enumerate(wander)]
    pictures = [np.roll(flight.pictures[0], 10 * (frame % 5), axis=0) for frame in range(len(fixes))]
    assert mapped(fixes=fixes, pictures=pictures).matching.scale == 1


def test_a_vehicles_own_record_is_turned_to_north_and_shows_its_shoots(survey, flight, exact, tmp_path):
    fixes, alignment = (
        with_poses(flight.truth, lambda pose: mirrored(turned(pose, -1))),
        Alignment(True, math.degrees(1)),
    )
    with recorded(tmp_path / "live.survey", flight, fixes, alignment=alignment) as record, record.database:
        record.database.execute("DROP TABLE key_frames")
    result = survey(tmp_path / "live.survey")
    assert result.summary["covered_m2"] == pytest.approx(exact.covered_m2, abs=0.001)
    assert float(result.frames[5]["north_m"]) == pytest.approx(flight.truth[5].pose.north_m, abs=0.001)
    assert 'alt="Shoot ' in (result.folder / "report.html").read_text()


def bare(pictures, rng):
    """Sand with nothing on it, under burnt-in text."""
    sand = (cv2.resize(rng.normal(150, 3, (90, 120, 3)), CAMERA.size_wh).astype(np.uint8) for _ in pictures)
    return [
        cv2.putText(each, "DEPTH 12.4 m\nHDG 271\n2024-06-30", (60, 90), 0, 2, (255,) * 3, 4) for each in sand
    ]


def swaying(pictures, rng):
    """All that is seen sways by some 5 cm, in waves of half a metre."""
    grid = np.indices(pictures[0].shape[:2], np.float32)[::-1].transpose(1, 2, 0)
    waves = (cv2.resize(rng.normal(0, 8, (4, 5, 2)) + rng.normal(0, 12, 2), CAMERA.size_wh) for _ in pictures)
    return [
        cv2.remap(each, grid + wave.astype(np.float32), None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT)
        for each, wave in zip(pictures, waves, strict=True)
    ]


def caustics(pictures, rng):
    ripples = (
        cv2.resize(rng.normal(size=(18, 24)), CAMERA.size_wh, interpolation=cv2.INTER_CUBIC) for _ in pictures
    )
    lights = (0.6 + np.exp(-5 * abs(each))[..., None] for each in ripples)
    return [cv2.convertScaleAbs(each * light) for each, light in zip(pictures, lights, strict=True)]


def misplaced(pictures, rng):
    """A few frames show what was seen a metre earlier, so that they match well and wrongly."""
    return [pictures[frame - 3 * (frame % 9 == 7)] for frame in range(len(pictures))]


@pytest.mark.parametrize("spoil", [bare, swaying, caustics, misplaced])
def test_poor_pictures_never_make_the_track_worse(mapped, flight, alone, spoil):
    pictures = spoil(flight.pictures, np.random.default_rng(0))
    result = mapped(pictures=pictures)
    assert result.error_m <= alone.error_m + 1e-9
    assert result.matching.scale == 1


@pytest.mark.parametrize("spoil", [bare, swaying, caustics, misplaced])
def test_poor_pictures_leave_exact_navigation_alone(mapped, flight, spoil):
    pictures = spoil(flight.pictures, np.random.default_rng(1))
    assert mapped(fixes=flight.truth, pictures=pictures).error_m < 0.001


def test_faults_are_left_out_and_pictures_bridge_a_reset(mapped, flight, exact):
    fixes, pictures = list(flight.fixes), list(flight.pictures)
    pictures[5:8] = [pictures[4]] * 3
    stuck = fixes[16].pose
    fixes[17:23] = with_poses(
        fixes[17:23], lambda pose: pose._replace(east_m=stuck.east_m, north_m=stuck.north_m)
    )
    fixes[30:] = [Fix(turned(fix.pose, 0.02, 0.2), fix.altitude_m, resets=1) for fix in fixes[30:]]
    result = mapped(fixes=fixes, pictures=pictures)
    assert result.statuses == {"mapped": len(fixes) - 6, "frozen camera": 3, "stuck position": 3}
    assert "The odometry was reset" in result.notes
    assert result.error_m < 0.05
    assert result.shoots <= exact.shoots
    pictures[30:] = bare(pictures[30:], np.random.default_rng(0))
    assert mapped(fixes=fixes, pictures=pictures).statuses["odometry reset"] == len(fixes) - 30


def test_pictures_alone_count_each_piece_of_ground_once(mapped, flight, exact):
    fixes = [
        Fix(Pose(fix.pose.stamp_s, 0, 0), np.mean([each.altitude_m for each in flight.truth]))
        for fix in flight.truth
    ]
    result = mapped(fixes=fixes, navigated=False)
    assert result.covered_m2 == pytest.approx(exact.covered_m2, rel=0.03)
    assert result.shoots == pytest.approx(exact.shoots, abs=1)


def test_a_divers_video_needs_only_the_width_of_its_picture(survey, refusal, flight, tmp_path):
    with av.open(tmp_path / "dive.mp4", "w") as video:
        stream = video.add_stream("mpeg4", rate=2, width=720, height=540, bit_rate=4_000_000)
        for bgr in [*flight.pictures[:10], None]:
            video.mux(stream.encode(None if bgr is None else av.VideoFrame.from_ndarray(bgr, "bgr24")))
    assert "--image-width" in refusal("survey", tmp_path / "dive.mp4")
    width_m = np.mean([fix.altitude_m for fix in flight.truth[:10]]) * 720 / CAMERA.fx
    result = survey(tmp_path / "dive.mp4", "--image-width", width_m, "--frame-interval", 0.7, matching=True)
    assert (result.summary["crs"], result.summary["matching"]["pieces"]) == ("local metres", 1)
    assert float(result.frames[-1]["north_m"]) == pytest.approx(9 / 1.4 * 0.5, abs=0.25)
    assert "↑ North" not in (result.folder / "report.html").read_text()


def test_the_real_wreck_is_one_piece_with_ties_across_its_legs(survey, data):
    result = survey(data / "sequences" / "wreck", "--image-width", 2, matching=True, status=1)
    matching = result.summary["matching"]
    assert (matching["largest_piece_share"], matching["ties_across"] >= 15) == (1, True)
    assert (result.folder / "mosaic.tif").is_file()


@pytest.fixture(scope="module")
def years(survey, flight, tmp_path_factory):
    """The dive's survey, and that of a later one whose meadow has grown and whose origin is a metre off."""
    folder, later = (
        tmp_path_factory.mktemp("years"),
        flown(1, Scene(meadow_share=0.34), flight.dive.seabed.bounds),
    )
    recorded(folder / "1.survey", flight, origin=Origin(39.5, 2.6)).close()
    recorded(folder / "2.survey", later, origin=Origin(39.500008, 2.600005)).close()
    return [survey(folder / f"{year}.survey", matching=True) for year in (1, 2)]


def test_the_mosaic_is_a_cloud_optimised_picture_of_the_seabed_under_the_cover(years):
    with (
        rasterio.open(years[0].folder / "mosaic.tif") as mosaic,
        rasterio.open(years[0].folder / "coverage.tif") as cover,
    ):
        assert (mosaic.crs, mosaic.tags(ns="IMAGE_STRUCTURE")["LAYOUT"]) == (cover.crs, "COG")
        assert (mosaic.read_masks(1) > 0).sum() * mosaic.res[0] ** 2 == pytest.approx(
            years[0].summary["surveyed_m2"], rel=0.05
        )
        percent = cover.read(1)
        red = [
            np.ma.median(
                np.ma.stack(
                    list(mosaic.sample(zip(*cover.xy(*np.nonzero(percent == level)), strict=True), 1, True))
                )
            )
            for level in (0, 100)
        ]
    assert red[1] < 0.8 * red[0]
    assert 'id="photo"' in (years[0].folder / "report.html").read_text()


def test_compare_aligns_the_mosaics_and_finds_the_growth(halimeda, years, tmp_path):
    assert halimeda("compare", *(year.folder for year in years), "--out", tmp_path) == 0
    change = json.loads((tmp_path / "change.json").read_text())
    assert (change["aligned_by"], change["shift_m"] > 0.5, change["remaining_error_m"] < 0.03) == (
        "mosaics",
        True,
        True,
    )
    # This includes the rims, which only one of them saw.
    grown_m2 = years[1].summary["covered_m2"] - years[0].summary["covered_m2"]
    assert change["net_m2"] == pytest.approx(grown_m2, rel=0.2)
    assert change["gain_m2"] == pytest.approx(change["net_m2"], rel=0.1)
    assert (change["loss_m2"] < 0.02, change["net_interval_m2"][0] > 0) == (True, True)


def test_a_new_colony_has_a_place_and_two_pictures(halimeda, survey, years, flight, tmp_path):
    def cleared(estimate):
        return replace(estimate, mask=0 * estimate.mask, instances=estimate.instances[:0], coverage_percent=0)

    def sand(bgr, estimate):
        return np.where(
            cv2.resize(cv2.dilate(estimate.mask, np.ones((5, 5))), CAMERA.size_wh)[..., None],
            cv2.dilate(bgr, np.ones((41, 41))),
            bgr,
        )

    def colonies(name, pictures):
        earlier = SimpleNamespace(**vars(flight) | {"estimates": list(map(cleared, flight.estimates))})
        recorded(tmp_path / f"{name}.survey", earlier, pictures=pictures, origin=Origin(39.5, 2.6)).close()
        before = survey(tmp_path / f"{name}.survey", matching=True)
        assert halimeda("compare", before.folder, years[0].folder, "--out", tmp_path / name) == 0
        return pyogrio.raw.read(tmp_path / name / "change.gpkg")[3][1]

    latitudes = colonies("bare", list(map(sand, flight.pictures, flight.estimates)))
    assert len(latitudes) > 3
    assert latitudes == pytest.approx(np.full(len(latitudes), 39.50002), abs=5e-5)
    page = (tmp_path / "bare" / "report.html").read_text()
    assert page.count("<figcaption>Before<") == page.count("<figcaption>After<") == len(latitudes)
    # What the earlier pictures show is not new, though the model missed it then.
    assert not len(colonies("missed", flight.pictures))


@settings(max_examples=25)
@given(st.lists(st.floats(-0.3, 0.3), min_size=9, max_size=9), st.floats(-4, 4))
def test_the_solver_and_the_map_put_a_pixel_in_the_same_place(small, yaw):
    mounting = Mounting(*small[:3], *np.degrees(small[3:6]))
    fix, pixels = Fix(Pose(0, 5, -7, *small[6:8], yaw), 2 + small[8]), np.array([(100, 50, 1), (600, 400, 1)])
    places = on_ground(poses_of([fix])[0], pixels @ CAMERA.pixel_to_ray.T, mounting)
    assert places == pytest.approx(Projection.of(CAMERA, mounting, fix).to_ground(pixels[:, :2]) @ (1, 1j))


@settings(max_examples=10)
@given(st.integers(0, 1000))
def test_the_solver_finds_the_least_squares(seed):
    rng = np.random.default_rng(seed)
    columns = np.column_stack([np.arange(40) % 8, (np.arange(40) + 1 + seed % 7) % 8, np.full(40, 8)])
    slopes, targets, matrix = rng.normal(size=(40, 3)), rng.normal(size=40), np.zeros((40, 9))
    np.put_along_axis(matrix, columns, slopes, axis=1)
    factors = Factors(columns, lambda values: ((values * slopes).sum(axis=1) - targets)[:, None])
    assert solve(np.zeros(9), [factors], 1, 3) == pytest.approx(np.linalg.lstsq(matrix, targets)[0], abs=1e-5)


def test_a_real_strip_is_aligned_with_itself_under_other_navigation(halimeda, survey, data, tmp_path):
    auv = data / "sequences" / "auv"
    header, *rows = (line.split(",") for line in (auv / "strip5.csv").read_text().split())
    moved = ([name, str(float(latitude) + 6e-6), *rest] for name, latitude, *rest in rows)
    (tmp_path / "moved.csv").write_text("\n".join(map(",".join, [header, *moved])))
    folders = [
        survey(
            auv / "strip5", "--camera", auv / "camera.yaml", "--navigation", table, matching=matching
        ).folder
        for table, matching in ((auv / "strip5.csv", False), (tmp_path / "moved.csv", True))
    ]
    assert halimeda("compare", *folders, "--out", tmp_path / "change") == 0
    change = json.loads((tmp_path / "change" / "change.json").read_text())
    assert (change["aligned_by"], change["shift_m"]) == ("mosaics", pytest.approx(0.67, abs=0.1))
