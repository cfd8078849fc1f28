"""A rendered dive as a diver's or an ROV's camera would record it: a video, a track and a calibration."""

import math
from pathlib import Path

import av
import yaml

from halimeda_perception.io.outputs import atomic_path, write_csv, write_text
from halimeda_perception.jobs.progress import Progress, no_progress, tracked
from halimeda_perception.jobs.threads import map_in_threads
from halimeda_sim.dives.dive import Dive, ideal_camera
from halimeda_sim.dives.lawnmower import Lawnmower

VIDEO_WH, RATE_HZ = (1920, 1080), 30
_BITS_PER_SECOND = 20_000_000
_SEED = 9201


def render_video(folder: Path, seconds: float, progress: Progress = no_progress) -> tuple[Path, list[str]]:
    """Return a video of about this length, and the options with which `survey` places it.

    The vehicle flies `simulate`'s lanes, with its errors. A video that the folder already has is kept.
    """
    way_m, turn_m = seconds * Lawnmower.speed_m_s, math.pi * Lawnmower.spacing_m / 2
    lanes = max(1, round(way_m / (Lawnmower.length_m + turn_m)))
    pattern = Lawnmower((way_m + turn_m) / lanes - turn_m, lanes)
    dive = Dive(pattern.track().navigation(), ideal_camera(VIDEO_WH), RATE_HZ, _SEED)
    video, track, camera = (folder / f"{seconds:g}s.{suffix}" for suffix in ("mp4", "csv", "yaml"))
    if not video.exists():
        _film(video, dive, progress)
    fixes = (reading.fix for reading in dive.readings())
    write_csv(
        track,
        ("time", "east", "north", "roll_rad", "pitch_rad", "enu_yaw_rad", "altitude"),
        ((*fix.pose, fix.altitude_m) for fix in fixes),
    )
    lens = {"k": dive.camera.matrix.ravel().tolist(), "d": [], "r": [], "p": []}
    write_text(camera, yaml.safe_dump({"width": VIDEO_WH[0], "height": VIDEO_WH[1]} | lens))
    start_s = min(dive.views) + dive.errors.latency_s
    options = ("--navigation", track, "--camera", camera, "--start", start_s, "--origin", 39.5, 2.6)
    return video, list(map(str, options))


def _film(path: Path, dive: Dive, progress: Progress) -> None:
    frames = map_in_threads(lambda stamp_s: dive.render(stamp_s).bgr, dive.views)
    with atomic_path(path) as partial, av.open(partial, "w") as video:
        keys = f"keyint={RATE_HZ}:min-keyint={RATE_HZ}:scenecut=0"
        stream = video.add_stream("libx264", RATE_HZ, {"preset": "superfast", "x264-params": keys})
        assert isinstance(stream, av.VideoStream)
        (stream.cctx.width, stream.cctx.height), stream.cctx.bit_rate = VIDEO_WH, _BITS_PER_SECOND
        for bgr in tracked(frames, progress, "Rendering a video", "frame", total=len(dive.views)):
            video.mux(stream.encode(av.VideoFrame.from_ndarray(bgr, "bgr24")))
        video.mux(stream.encode())
