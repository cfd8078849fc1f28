"""Frames from a dive's videos, placed by a navigation file or by each other."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

import cv2
import numpy as np

from halimeda_perception.arrays import Size
from halimeda_perception.camera.picture import DecodedPicture
from halimeda_perception.errors import HalimedaError
from halimeda_perception.io.files import printable
from halimeda_perception.io.times import format_time, is_calendar_time
from halimeda_perception.navigation import Navigation
from halimeda_survey.job import WITHOUT_NAVIGATION, Inputs
from halimeda_survey.sources.clocks import check_clocks, navigation_from_file
from halimeda_survey.sources.source import Frame, Glimpse, Source, sharpness_of_rows, unnavigated_fix
from halimeda_survey.sources.videos.chapters import Clip, read_clips
from halimeda_survey.sources.videos.file import DamagedVideoError, VideoFile
from halimeda_survey.sources.videos.pictures import Picture
from halimeda_survey.sources.videos.time_lapse import LEAST_PLAYING_RATE

_TURNS = {1: cv2.ROTATE_90_COUNTERCLOCKWISE, 2: cv2.ROTATE_180, 3: cv2.ROTATE_90_CLOCKWISE}


def video_source(inputs: Inputs) -> Source:
    if not (inputs.navigation or inputs.has_scale):
        raise HalimedaError(
            f"{inputs.paths[0]} is a video; give a table or a GPX track as `navigation`; {WITHOUT_NAVIGATION}"
        )
    notes: list[str] = []
    navigation = navigation_from_file(inputs, notes) if inputs.navigation else None
    timeline, losses = _timeline(inputs, navigation)
    for file, _ in timeline:
        file.require_known_speed()
    if navigation:
        _check_times(inputs, timeline, navigation, notes)
    fix_at = navigation.fix_at if navigation else unnavigated_fix
    # A calibration describes the sensor, and a camera that looks down guesses at random which way is up.
    decode = partial(_decode, upright=not inputs.camera.calibration)

    def all_frames() -> Iterator[Frame]:
        for file, start_s in timeline:
            name = _name(file) if len(inputs.paths) > 1 else ""
            try:
                for time_s, picture in file.pictures(all_wanted=inputs.every_frame):
                    stamp_s = start_s + time_s
                    glimpse = Glimpse(partial(_sharpness, picture), picture.stands_alone)
                    yield Frame(
                        stamp_s, fix_at(stamp_s), partial(decode, picture), name=name, glimpse=glimpse
                    )
            except DamagedVideoError as error:
                source.notes.append(f"{_name(file)} {error}.")
                source.incomplete = True

    counts = [file.frames for file, _ in timeline]
    source = Source(
        lambda first: islice(all_frames(), first, None),
        sum(counts) if all(counts) else None,
        navigation.origin if navigation else None,
        [*losses, *notes],
        incomplete=bool(losses),
        navigated=bool(navigation),
    )
    return source


def _check_times(
    inputs: Inputs, timeline: list[tuple[VideoFile, float]], navigation: Navigation, notes: list[str]
) -> None:
    for file, start_s in timeline:
        pace = f", with {file.interval_s:.4g} s between frames" if file.interval_s else ""
        begins = f"{format_time(start_s)} by the navigation's clock"
        notes.append(f"{_name(file)} was taken to begin at {begins}{pace}.")
    (_, first_s), (last, last_s) = timeline[0], timeline[-1]
    # With a start that the user gave, or a length that is only a guess, a partial overlap is believed.
    believed = inputs.start_s is not None or not last.duration_s
    offset_s = (inputs.clock_offset_s or 0.0) if believed else inputs.clock_offset_s
    check_clocks([navigation], first_s, last_s + (last.real_duration_s or 86_400), notes, offset_s)
    notes += _doubt_real_time([file for file, _ in timeline], navigation)


def _timeline(
    inputs: Inputs, navigation: Navigation | None
) -> tuple[list[tuple[VideoFile, float]], list[str]]:
    """Return each file with its start by the navigation's clock, and a sentence for each that is left out."""
    found = read_clips(inputs.paths, inputs.frame_interval_s).values()
    errors = [each for each in found if isinstance(each, HalimedaError)]
    if not (clips := [each for each in found if isinstance(each, Clip)]):
        raise errors[0]
    start_s = _start_s(inputs, clips[0], navigation) + (inputs.clock_offset_s or 0)
    timeline, losses = [], [f"A file was left out: {printable(str(error))}." for error in errors]
    for clip in clips:
        if (later_s := clip.seconds_after(clips[0])) is None:
            losses.append(
                f"{_name(clip.file)} was left out, since its start depends on a chapter that is missing or "
                "cannot be read."
            )
        else:
            timeline.append((clip.file, start_s + later_s))
    return timeline, losses


def _start_s(inputs: Inputs, clip: Clip, navigation: Navigation | None) -> float:
    if inputs.start_s is not None:
        return inputs.start_s
    if navigation is None:
        return clip.start_s or 0.0
    # A log of plain seconds counts them as the video does.
    if not (navigation.poses and is_calendar_time(navigation.poses[0].stamp_s)):
        return 0.0
    if clip.start_s is None:
        why = "is a later chapter, and an earlier one is missing or cannot be read"
        raise HalimedaError(
            f"{clip.file.path} {why if clip.file.created_s else 'does not say when it began'}; "
            "give the time of its first frame as `start`"
        )
    return clip.start_s


def _doubt_real_time(files: list[VideoFile], navigation: Navigation) -> Iterator[str]:
    """A time-lapse that nothing else gives away is still far shorter than its dive."""
    played_s, logged_s = (
        sum(file.duration_s for file in files),
        navigation.poses[-1].stamp_s - navigation.poses[0].stamp_s,
    )
    if 0 < played_s < logged_s / 10 and all(
        file.rate >= LEAST_PLAYING_RATE and not file.interval_s for file in files
    ):
        yield (
            f"The video was taken to play in real time, and spans only {played_s:.0f} s of the navigation's "
            f"{logged_s:.0f} s. If it is a time-lapse, survey it again with its `frame_interval`."
        )


def _name(file: VideoFile) -> str:
    return printable(file.path.name)


def _sharpness(picture: Picture) -> float:
    if picture.frame is None:
        return 0.0
    # The first plane is the brightness, in all but a few formats whose colours serve as well.
    plane = picture.frame.planes[0]
    rows = np.frombuffer(plane, np.uint8).reshape(plane.height, -1)
    return sharpness_of_rows(rows, plane.width)


def _decode(picture: Picture, at_least_wh: Size, *, upright: bool) -> DecodedPicture:
    if (frame := picture.frame) is None:
        raise DamagedVideoError("damaged picture")
    bgr, turn = frame.to_ndarray(format="bgr24"), round(frame.rotation / 90) % 4 if upright else 0
    return DecodedPicture.from_array(cv2.rotate(bgr, _TURNS[turn]) if turn else bgr)
