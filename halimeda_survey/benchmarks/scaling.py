"""Times the commands on a small input and on ten times as much, as docs/figures.md gives it.

    python halimeda_survey/benchmarks/scaling.py DATA SCRATCH [JOB...]

The inputs are made in SCRATCH unless it has them. Its dives are those of `matching.py --cache SCRATCH`.
"""

import shutil
import subprocess
import sys
import time
from itertools import islice
from pathlib import Path
from urllib.request import urlopen

import av
import cv2
import psutil
import yaml
from dives import surveyed, timed

from halimeda_eval.benchmark.video import RATE_HZ, render_video
from halimeda_perception.cli.main import COMMAND
from halimeda_perception.reporting.text_table import format_table

SEED, VIDEO_S = 9101, 70


def video_in_4k(scratch, times):
    """The rendered video, enlarged to 4K at 60 Mbit/s."""
    source, options = render_video(scratch, VIDEO_S)
    if not (path := scratch / f"4k-{times}.mp4").exists():
        with av.open(source) as small, av.open(path, "w") as large:
            settings = {"preset": "ultrafast", "coder": "cabac", "g": str(RATE_HZ)}
            stream = large.add_stream(
                "libx264", RATE_HZ, settings, width=3840, height=2160, bit_rate=60_000_000
            )
            for frame in islice(small.decode(video=0), times * VIDEO_S * RATE_HZ // 10):
                frame.pict_type = 0
                large.mux(stream.encode(frame.reformat(3840, 2160, interpolation="FAST_BILINEAR")))
            large.mux(stream.encode())
    lens = yaml.safe_load(Path(options[3]).read_text())
    lens |= {"width": 3840, "height": 2160, "k": [2 * value for value in lens["k"][:6]] + [0, 0, 1]}
    (camera := scratch / "4k.yaml").write_text(yaml.safe_dump(lens))
    return path, *options, "--camera", camera


def photos_of_24_megapixels(scratch, times):
    """Overlapping photos, which are the middles of that video's frames."""
    if not (folder := scratch / f"photos-{times}").exists():
        folder.mkdir()
        with av.open(render_video(scratch, VIDEO_S)[0]) as video:
            for number, frame in enumerate(islice(video.decode(video=0), 0, 200 * times, 20)):
                photo = cv2.resize(frame.to_ndarray(format="bgr24")[:, 150:-150], (6000, 4000))
                cv2.imwrite(str(folder / f"{number:03}.jpg"), photo)
    return folder


def copies(source, pattern, scratch, times):
    if not (folder := scratch / f"{source.parent.name}-{times}").exists():
        for number in range(times):
            (folder / str(number)).mkdir(parents=True)
            for file in source.glob(pattern):
                shutil.copy(file, folder / str(number))
    return folder


def jobs(data, scratch, times):
    """Return the words of each command, by a name for its input."""
    site, out = 90 * times, ("--out", scratch / "out")

    def dive(flight):
        return surveyed(site, SEED, flight, scratch)

    return {
        "estimate": lambda: ("estimate", photos_of_24_megapixels(scratch, times), *out),
        "survey-photos": lambda: (
            "survey",
            photos_of_24_megapixels(scratch, times),
            "--image-width",
            1.6,
            *out,
        ),
        "survey-4k": lambda: ("survey", *video_in_4k(scratch, times), *out),
        "survey-bag": lambda: ("survey", dive("first").with_name("bag"), *out),
        "compare": lambda: ("compare", dive("first"), dive("grown"), *out),
        "review": lambda: ("review", dive("first"), "--no-browser"),
        "review-update": lambda: ("review", dive("first"), "--update"),
        "simulate": lambda: ("simulate", "--lanes", times, "--length", 5, "--rate", 2, *out),
        "evaluate": lambda: ("evaluate", copies(data / "halimeda/train", "*", scratch, times), *out),
        "classify": lambda: (
            "microalgae",
            "classify",
            copies(data / "microalgae/val", "*/*", scratch, times),
            *out,
        ),
    }


def until_served(command):
    """Return what `timed` does, up to the review app's first list of finds."""
    started_s = time.perf_counter()
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE, text=True) as app:
        urlopen(f"{app.stdout.readline().split()[-1]}state").read()
        process = psutil.Process(app.pid)
        figures = (
            time.perf_counter() - started_s,
            sum(process.cpu_times()[:2]),
            process.memory_info().rss / 2**20,
        )
        app.kill()
    return figures


def main(data, scratch, names):
    rows = []
    for name in names or jobs(data, scratch, 1):
        figures = []
        for times in (1, 10):
            shutil.rmtree(scratch / "out", ignore_errors=True)
            command = [*COMMAND, *jobs(data, scratch, times)[name]()]
            figures.append(until_served(command) if name == "review" else timed(command))
        rows.append([name, *(f"{small:.1f}, {large:.1f}" for small, large in zip(*figures, strict=True))])
    print(format_table(("Job, once and ten times", "Seconds", "Seconds of CPU", "Memory (MB)"), rows))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:])
