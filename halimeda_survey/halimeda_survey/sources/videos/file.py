"""One video file: what its header says, and its pictures."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import av

from halimeda_perception.arrays import Size
from halimeda_perception.errors import HalimedaError
from halimeda_perception.io.times import is_calendar_time, parse_times
from halimeda_survey.sources.videos.pictures import Picture, PictureReader
from halimeda_survey.sources.videos.time_lapse import pictures_jump, stored_time_lapse

# Apple's own tag survives an export, which renews the other.
_TIME_TAGS = ("com.apple.quicktime.creationdate", "creation_time")


class DamagedVideoError(HalimedaError):
    """Some of a video's pictures could not be read."""


@dataclass(frozen=True)
class VideoFile:
    """A video's header.

    Attributes:
        frames: The number of frames, or 0 if the format does not say.
        rate: The frames per second at which it plays.
        duration_s: How long it plays, or 0 if the format does not say.
        created_s: The time that the camera wrote into it, if there is one.
        created_at_end: Whether that is the time at which the recording ended.
        interval_s: The real time between frames, if it is known not to be the time at which they play.
        time_lapse_sign: What shows that it is a time-lapse of unknown interval, if anything does.
    """

    path: Path
    size_wh: Size
    frames: int
    rate: float
    duration_s: float
    created_s: float | None
    created_at_end: bool
    interval_s: float | None
    time_lapse_sign: str

    @classmethod
    def probe(cls, path: Path, interval_s: float | None = None) -> VideoFile:
        """Read the header. An interval that is given replaces the file's own."""
        with _open(path) as container:
            stream, tags = container.streams.video[0], container.metadata
            rate = float(stream.average_rate or stream.guessed_rate or 1)
            if stream.duration and stream.time_base:
                duration_s = float(stream.duration * stream.time_base)
            else:
                duration_s = (container.duration or 0) / av.time_base
            interval_s, sign = (interval_s, "") if interval_s else stored_time_lapse(path, container, rate)
            # Android writes the header, and with it the time, when the recording stops.
            at_end = any(name.startswith("com.android.") for name in tags)
            size_wh, created_s = (stream.cctx.width, stream.cctx.height), _created_s(tags)
            return cls(path, size_wh, stream.frames, rate, duration_s, created_s, at_end, interval_s, sign)

    @property
    def speed(self) -> float:
        """The real seconds that pass in one second of playing."""
        return self.interval_s * self.rate if self.interval_s else 1.0

    @property
    def real_duration_s(self) -> float:
        return self.duration_s * self.speed

    @property
    def start_s(self) -> float | None:
        """When the first frame was taken by the camera's clock, going by this file alone."""
        return self.created_s and self.created_s - self.created_at_end * self.real_duration_s

    def require_known_speed(self) -> None:
        """Refuse a time-lapse whose interval is unknown, since its frames would all be misplaced."""
        if self.interval_s:
            return
        with _open(self.path) as container:
            if self.time_lapse_sign or pictures_jump(container, self.rate):
                sign = self.time_lapse_sign or "its successive frames show different ground"
                raise HalimedaError(
                    f"{self.path} seems to be a time-lapse, since {sign}; give the real seconds between its "
                    f"frames as `frame_interval`, which is {1 / self.rate:.6g} if it does play in real time"
                )

    def pictures(self, *, all_wanted: bool) -> Iterator[tuple[float, Picture]]:
        """Yield each picture with the real seconds since the first. Many cameras vary their frame rate.

        Raises:
            DamagedVideoError: After the last picture, if any could not be read.
        """
        with _open(self.path) as container:
            skips = not all_wanted and PictureReader(container).can_skip()
        first_s, played_s, count = None, 0.0, 0
        with _open(self.path) as container:
            reader = PictureReader(container)
            for picture in reader.undecoded() if skips else reader.decoded():
                time_s = count / self.rate if picture.time_s is None else picture.time_s
                first_s = time_s if first_s is None else first_s
                played_s, count = time_s - first_s, count + 1
                yield played_s * self.speed, picture
        # A trimmed file counts frames that it does not show, so the duration must fall short too.
        if reader.met_damage or (count < self.frames and played_s + 3 / self.rate < self.duration_s):
            raise DamagedVideoError(f"is damaged or cut off; {count} of its frames could be read")


def _open(path: Path) -> av.container.InputContainer:
    try:
        # A playlist that is named like a video could otherwise make FFmpeg fetch from the network.
        container = av.open(path, options={"protocol_whitelist": "file"})
    except av.FFmpegError as error:
        raise HalimedaError(f"{path} is not a video that can be read: {error.strerror}") from error
    if not container.streams.video or container.streams.video[0].cctx is None:
        container.close()
        raise HalimedaError(f"{path} has no pictures that can be decoded")
    return container


def _created_s(tags: dict[str, str]) -> float | None:
    for name in _TIME_TAGS:
        with suppress(ValueError):
            # FFmpeg joins the values of a tag that a file holds twice.
            if is_calendar_time(created_s := parse_times([tags.get(name, "").partition(";")[0]])[0]):
                return created_s
    return None
