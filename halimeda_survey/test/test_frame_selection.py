"""Which frames of a video or a bag are used."""

import math
from itertools import pairwise

import av
import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from halimeda_perception.navigation import Fix, Pose
from halimeda_survey.selection import choose_frames
from halimeda_survey.sources.source import Frame, Glimpse, sharpness_of_rows
from halimeda_survey.sources.videos.file import DamagedVideoError, VideoFile

SEABED = cv2.resize(np.random.default_rng(0).integers(0, 256, (300, 64, 3), np.uint8), None, fx=2, fy=2)


def flight(speeds_m_s, group=1, sharpness=lambda number: 1.0):
    """Return frames at 30 a second, and the list of those whose sharpness was asked for."""
    asked = []

    def frame(number, north_m):
        glimpse = Glimpse(lambda: asked.append(number) or sharpness(number), number % group == 0)
        fix = Fix(Pose(number / 30, 0, north_m), 2) if math.isfinite(north_m) else None
        return Frame(number / 30, fix, None, name=str(number), glimpse=glimpse)

    return [frame(*each) for each in enumerate(np.cumsum(speeds_m_s) / 30)], asked


def used(frames, last=None):
    return [int(step.used.name) for step in choose_frames(frames, lambda _: 1.0, last)]


@given(
    st.lists(st.floats(0, 4), min_size=1, max_size=8), st.sampled_from([1, 12, 30, 250]), st.integers(0, 99)
)
def test_all_ground_is_seen_twice_and_a_resumed_choice_agrees(speeds, group, seed):
    frames, _ = flight(np.repeat(speeds, 25), group, np.random.default_rng(seed).random(200).item)
    steps = list(choose_frames(frames, lambda _: 1.0))
    assert [each.name for step in steps for each in (*step.skipped, step.used)] == [f.name for f in frames]
    numbers = used(frames)
    assert (numbers[0], numbers[-1]) == (0, len(frames) - 1)
    assert all(frames[b].fix.pose.distance_to(frames[a].fix.pose) <= 0.5 for a, b in pairwise(numbers))
    half = len(numbers) // 2
    assert used(frames[numbers[half] + 1 :], frames[numbers[half]]) == numbers[half + 1 :]


def test_the_ground_sets_the_pace_and_a_hovering_camera_gives_a_frame_a_second():
    counts = [len(used(flight([speed] * 300)[0])) for speed in (0, 0.5, 1)]
    assert counts == pytest.approx([12, 25, 48], abs=3)


def test_the_sharpest_of_near_equals_is_used():
    frames, _ = flight([0.3] * 300, sharpness=lambda number: 2 if number % 4 == 3 else 1)
    assert {number % 4 for number in used(frames)[1:]} == {3}


def test_only_key_frames_are_decoded_while_they_are_close_and_sharp_enough():
    frames, asked = flight([0.4] * 301, group=30)
    assert used(frames) == sorted(set(asked)) == list(range(0, 301, 30))
    frames, _ = flight([0.4] * 301, group=30, sharpness=lambda number: 0.5 if number == 90 else 1)
    assert 90 not in used(frames)


def test_a_key_frame_that_is_just_out_of_reach_is_bridged_by_an_early_frame():
    frames, asked = flight([0.53] * 301, group=30)
    assert set(range(0, 301, 30)) <= set(used(frames))
    assert max(number % 30 for number in asked) <= 6


def test_the_last_frame_before_navigation_is_lost_is_used():
    assert {39, 40} <= set(used(flight([0.5] * 40 + [math.nan] * 40)[0]))


def test_photos_are_all_used():
    assert used([Frame(number / 30, None, None, name=str(number)) for number in range(9)]) == list(range(9))


@pytest.mark.parametrize("smear", [(7, 1), (1, 7)])
def test_a_smear_either_way_lowers_the_sharpness(smear):
    sharp, smeared = (
        sharpness_of_rows(bgr.reshape(600, -1), 128) for bgr in (SEABED, cv2.blur(SEABED, smear))
    )
    assert smeared < 0.7 * sharp


def film(path, codec, options):
    with av.open(path, "w") as video:
        stream = video.add_stream(codec, 30, options, width=128, height=96)
        for top in range(0, 100, 2):
            video.mux(stream.encode(av.VideoFrame.from_ndarray(SEABED[top : top + 96], "bgr24")))
        video.mux(stream.encode())
    return VideoFile.probe(path)


@pytest.mark.parametrize(
    ("name", "codec", "options", "skips"),
    [
        ("closed.mp4", "libx264", {"g": "12"}, True),
        ("open.mp4", "libx264", {"x264-params": "keyint=12:open-gop=1:b-adapt=0"}, True),
        ("stream.ts", "libx264", {"g": "12"}, True),
        ("hevc.mkv", "libx265", {"x265-params": "keyint=12:log-level=none"}, True),
        ("old.mov", "mpeg4", {"g": "12", "bf": "2"}, True),
        ("untimed.h264", "libx264", {"g": "12"}, False),
        ("reordered.avi", "libx264", {"g": "12"}, False),
    ],
)
def test_pictures_are_the_same_whichever_are_decoded(tmp_path, name, codec, options, skips):
    file = film(tmp_path / name, codec, options)
    whole, lazy = (list(file.pictures(all_wanted=wanted)) for wanted in (True, False))
    assert [time_s for time_s, _ in lazy] == pytest.approx([time_s for time_s, _ in whole])
    assert all(picture.stands_alone for _, picture in lazy) is not skips
    for number in [*range(20, 30), *np.random.default_rng(0).permutation(50)]:
        assert np.array_equal(*(pictures[number][1].frame.to_ndarray() for pictures in (whole, lazy)))


def test_a_cut_off_video_is_reported_though_little_is_decoded(tmp_path):
    with av.open(path := tmp_path / "cut.mp4", "w", options={"movflags": "faststart"}) as video:
        stream = video.add_stream("mpeg4", 30, width=128, height=96)
        for top in range(50):
            video.mux(stream.encode(av.VideoFrame.from_ndarray(SEABED[top : top + 96], "bgr24")))
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    with pytest.raises(DamagedVideoError, match="cut off"):
        list(VideoFile.probe(path).pictures(all_wanted=False))


def test_a_bag_is_thinned_by_default_and_gives_nearly_the_same_map(halimeda, survey, tmp_path):
    pattern = ("--lanes", 1, "--length", 2.5, "--rate", 10, "--exact-navigation")
    assert halimeda("simulate", "--out", tmp_path, "--seed", 1, *pattern) == 0
    chosen, every = survey(tmp_path / "bag"), survey(tmp_path / "bag", "--every-frame")
    assert every.summary["frames_by_status"] == {"mapped": 49}
    assert [row["stamp_s"] for row in chosen.frames] == [row["stamp_s"] for row in every.frames]
    assert 36 <= chosen.summary["frames_by_status"]["skipped"] <= 41
    assert "of 49 frames were used" in chosen.notes
    assert chosen.summary["cover_percent"] == pytest.approx(every.summary["cover_percent"], abs=1)
