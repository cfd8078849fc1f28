"""Videos as cameras write them. The vehicle goes north at 0.5 m/s, and passes the origin at 14:00:00."""

import struct

import av
import cv2
import numpy as np
import pytest

from halimeda_perception.camera.settings import CameraSettings
from halimeda_perception.errors import HalimedaError
from halimeda_perception.io.times import format_time
from halimeda_survey.job import Inputs
from halimeda_survey.sources.finding import find_dives
from halimeda_survey.sources.video import video_source

NOON_S = 1_719_756_000
SEABED = cv2.resize(np.random.default_rng(0).integers(0, 256, (600, 16, 3), np.uint8), None, fx=8, fy=8)


def film(path, at_s=0, frames=3, rate=1, step_px=1, rotation=0, tags=None, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    with av.open(path, "w", "mp4", options={"movflags": "use_metadata_tags"} | options) as video:
        video.metadata.update(tags or {})
        if at_s is not None:
            video.metadata["creation_time"] = format_time(NOON_S + at_s)
        stream = video.add_stream("mpeg4", rate, width=128, height=96, bit_rate=2_000_000)
        if rotation:
            stream.set_display_rotation(rotation)
        for top in range(0, frames * step_px, step_px):
            video.mux(stream.encode(av.VideoFrame.from_ndarray(SEABED[top : top + 96], "bgr24")))
        video.mux(stream.encode())
    return path


def set_gopro_rate(path, text):
    """Add GoPro's settings to the `udta` box, which FFmpeg writes last in the last box, `moov`."""
    data = bytearray(path.read_bytes())
    box = b"GPMFRATEc\x01\x00\x08" + text.encode().ljust(8, b"\0")
    for name in (b"moov", b"udta"):
        start = data.rindex(name) - 4
        struct.pack_into(">I", data, start, len(data) - start + len(box) + 4)
    path.write_bytes(data + struct.pack(">I", len(box) + 4) + box)
    return path


@pytest.fixture
def track(tmp_path):
    rows = (f"{format_time(NOON_S + second)},{second / 2},0,2,0\n" for second in range(-20, 100))
    (tmp_path / "track.csv").write_text("time,north,east,altitude,heading\n" + "".join(rows))
    return tmp_path / "track.csv"


@pytest.fixture
def read(track):
    """Return the source of the one dive among the paths, and its frames' seconds after 14:00:00."""

    def run(*paths, **options):
        (dive,) = find_dives(paths)
        source = video_source(Inputs(dive, navigation=track, **options))
        return source, [round(frame.stamp_s - NOON_S, 3) for frame in source.frames(0)]

    return run


def test_chapters_make_one_survey_and_a_broken_one_is_reported(survey, track, tmp_path):
    for name in ("GX010042.MP4", "GX020042.MP4"):
        film(tmp_path / "card" / name, frames=2)
    (tmp_path / "card" / "GX030042.MP4").write_bytes(bytes(100))
    results = survey(tmp_path / "card", "--navigation", track, status=1)
    assert [float(row["north_m"]) for row in results.frames] == [0, 0.5, 1, 1.5]
    assert results.frames[2]["source"] == "GX020042.MP4"
    assert "GX030042.MP4 is not a video that can be read" in results.notes


@pytest.mark.parametrize(
    "names",
    [
        ("GX010042.MP4", "GX020042.MP4", "GX030042.MP4"),
        ("GOPR0042.MP4", "GP010042.MP4", "GP020042.MP4"),
        ("100GOPRO/reef gh010999.mp4", "100GOPRO/reef gh020999.mp4", "100GOPRO/reef gh030999.mp4"),
        ("DJI_0009.MP4", "DJI_0010.MP4", "DJI_0011.MP4"),
        ("DJI_0001_001.MP4", "DJI_0001_002.MP4", "DJI_0001_003.MP4"),
        tuple(f"DJI_2024063014000{3 * number}_000{number + 1}_D.MP4" for number in range(3)),
        ("dive part 9.mov", "dive part 10.mov", "dive part 11.mov"),
    ],
    ids=lambda names: names[0],
)
@pytest.mark.parametrize("times_s", [(0, 0, 0), (0, 3, 6), (0, 2, 7)], ids=["shared", "own", "rounded"])
def test_chapters_follow_each_other(read, tmp_path, names, times_s):
    paths = [film(tmp_path / "card" / name, at_s) for name, at_s in zip(names, times_s, strict=True)]
    source, seconds = read(tmp_path / "card")
    assert seconds == read(*reversed(paths))[1] == list(range(9))
    assert not source.incomplete
    assert [frame.stamp_s - NOON_S for frame in source.frames(7)] == [7, 8]
    assert read(paths[2])[1] == [6, 7, 8]
    assert read(*paths, start_s=NOON_S + 10, clock_offset_s=1)[1] == list(range(11, 20))


def test_files_without_a_time_follow_the_start_that_is_given(read, tmp_path):
    paths = [film(tmp_path / f"0000{number}.mp4", None) for number in range(2)]
    assert read(*paths, start_s=NOON_S)[1] == list(range(6))


@pytest.mark.parametrize("name", ["GX0{}0042.MP4", "DJI_000{}.MP4"])
def test_what_follows_a_missing_chapter_is_not_guessed(read, tmp_path, name):
    first, third = (film(tmp_path / name.format(number)) for number in (1, 3))
    source, seconds = read(first, third)
    assert (seconds, source.incomplete) == ([0, 1, 2], True)
    assert f"{third.name} was left out" in source.notes[0]
    with pytest.raises(HalimedaError, match="later chapter"):
        read(third)
    assert read(third, start_s=NOON_S + 6)[1] == [6, 7, 8]


def test_a_pause_keeps_a_dive_together_and_a_surface_interval_parts_it(read, tmp_path):
    times_s = {"DCIM/100GOPRO/GX019999": 0, "DCIM/101GOPRO/GX010001": 60, "DCIM/101GOPRO/GX010002": 3600}
    times_s |= {"aft/GX010003": 3, "stereo/cam1": 0, "stereo/cam2": 0}
    paths = [film(tmp_path / f"{name}.MP4", at_s) for name, at_s in times_s.items()]
    assert set(find_dives([tmp_path])) == {tuple(paths[:2]), *((path,) for path in paths[2:])}
    assert read(*paths[:2])[1] == [0, 1, 2, 60, 61, 62]


def test_android_stamps_the_end(read, tmp_path):
    android = {"com.android.version": "14"}
    assert read(film(tmp_path / "a.mp4", 3, tags=android))[1] == [0, 1, 2]
    lapse = film(tmp_path / "b.mp4", 6, rate=30, tags=android | {"com.android.capture.fps": "0.5"})
    assert read(lapse)[1] == [0, 2, 4]
    dim = film(tmp_path / "c.mp4", 1, frames=10, rate=10, tags=android | {"com.android.capture.fps": "30"})
    assert read(dim)[1][:2] == [0, 0.1]


def test_an_iphone_keeps_the_start_through_an_export(read, tmp_path):
    tags = {"com.apple.quicktime.creationdate": "2024-06-30T16:00:05+0200"}
    assert read(film(tmp_path / "a.mov", 9000, tags=tags))[1] == [5, 6, 7]


def test_a_time_lapse_is_refused_until_it_has_its_interval(survey, refusal, track, tmp_path):
    path = film(tmp_path / "dive.mp4", frames=10, rate=30, step_px=35)
    assert "--frame-interval" in refusal("survey", path, "--navigation", track)
    # The drawn seabed is too blurred to judge, but its frames are placed.
    results = survey(path, "--navigation", track, "--frame-interval", 1, status=1)
    assert [float(row["north_m"]) for row in results.frames] == pytest.approx(np.arange(10) / 2)


def test_a_fast_vehicle_is_not_taken_for_a_time_lapse(read, tmp_path):
    source, seconds = read(film(tmp_path / "dive.mp4", frames=31, rate=30, step_px=9))
    assert seconds[-1] == 1
    assert "only 1 s of the navigation's 119 s" in source.notes[-1]


def test_a_gopro_stores_its_interval(read, tmp_path):
    paths = [set_gopro_rate(film(tmp_path / f"GX0{n}0001.MP4", rate=30), "2_1SEC") for n in (1, 2)]
    assert read(*paths)[1] == [0, 0.5, 1, 1.5, 2, 2.5]
    assert read(*paths, frame_interval_s=2)[1] == [0, 2, 4, 6, 8, 10]
    assert read(set_gopro_rate(film(tmp_path / "plain.mp4", rate=25), ""))[1] == [0, 0.04, 0.08]


@pytest.mark.parametrize("sign", ["15X", "AUTO", "tag"])
def test_a_time_lapse_of_unknown_interval_is_refused(read, tmp_path, sign):
    tags = {"com.apple.photos.captureMode": "Time-lapse"} if sign == "tag" else {}
    with pytest.raises(HalimedaError, match="seems to be a time-lapse"):
        read(set_gopro_rate(film(tmp_path / "a.mp4", rate=30, tags=tags), sign))


@pytest.mark.parametrize("rotation", [90, 180, -90])
def test_a_calibration_describes_the_sensor_whatever_the_rotation_flag_says(read, tmp_path, rotation):
    def picture(path, **options):
        return next(read(path, **options)[0].frames(0)).decode((128, 96)).bgr

    plain, turned = picture(film(tmp_path / "a.mp4")), film(tmp_path / "b.mp4", rotation=rotation)
    assert np.array_equal(picture(turned, camera=CameraSettings(calibration=tmp_path / "camera.yaml")), plain)
    assert np.array_equal(picture(turned), np.rot90(plain, rotation // 90))


def test_a_copy_that_stopped_early_says_so(read, tmp_path):
    path = film(tmp_path / "a.mp4", frames=30, step_px=50, movflags="faststart")
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    source, seconds = read(path)
    assert 5 < len(seconds) < 25
    assert source.incomplete
    assert "cut off" in source.notes[-1]


def test_a_tag_that_is_not_unicode_does_no_harm(read, tmp_path):
    path = film(tmp_path / "dive.mp4", tags={"title": "cove"})
    path.write_bytes(path.read_bytes().replace(b"cove", b"c\xf4te"))
    assert read(path)[1] == [0, 1, 2]
