import re
import subprocess
import sys

import cv2
import numpy as np
import pytest

from halimeda_sim.frames import random_frame

pytest.importorskip("rclpy")


def demo(*words):
    command = [sys.executable, "-P", "-m", "halimeda_perception", "demo", *words]
    return subprocess.run(command, capture_output=True, text=True, timeout=300)


def percents(output, row):
    (line,) = (line for line in output.splitlines() if line.startswith(f"| {row}"))
    return [float(figure) for figure in re.findall(r"([\d.]+)%", line)]


def test_the_demo_finds_the_true_cover_and_ends_with_a_report(tmp_path):
    out = tmp_path / "a folder"
    done = demo("--out", out)
    assert done.returncode == 0, done.stderr
    for row in ("sand, rock", "scattered", "a young patch", "dense meadow"):
        true, found = percents(done.stdout, row)
        assert found == pytest.approx(true, abs=5)
    assert percents(done.stdout, "live") == pytest.approx(percents(done.stdout, "truth"), abs=3)
    assert percents(done.stdout, "ashore") == pytest.approx(percents(done.stdout, "truth"), abs=3)
    assert (out / "survey" / "mosaic.tif").is_file()
    assert cv2.imread(str(out / "frames.png")).shape == (840, 2240, 3)
    assert f"{out}/survey/report.html\n" in done.stdout
    assert done.stdout.endswith(f"halimeda review '{out}/survey'\n")
    assert (out / "survey" / "report.html").is_file()
    assert "--overwrite" in demo("--out", out).stderr


def test_photos_that_cannot_be_read_or_judged_do_not_stop_the_rest(tmp_path):
    photos = tmp_path / "my photos"
    photos.mkdir()
    frame = random_frame(1, (960, 720))
    cv2.imwrite(str(photos / "meadow.JPG"), frame.bgr)
    cv2.imwrite(str(photos / "lens cap.png"), np.zeros((900, 30, 3), np.uint8))
    (photos / "broken.jpg").write_text("not a photo")
    done = demo("--photos", photos, "--out", tmp_path)
    assert done.returncode == 1, done.stderr
    assert percents(done.stdout, "meadow.JPG") == pytest.approx([frame.coverage_percent], abs=15)
    assert "cover unknown: too dark" in done.stdout
    assert "unreadable: not a JPEG" in done.stdout
    assert cv2.imread(str(tmp_path / "photos.png")).shape == (420, 1120, 3)
