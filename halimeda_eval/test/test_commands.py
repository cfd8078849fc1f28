"""The commands from end to end. Those run by `watched` must also attempt no connection."""

import csv
import json
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from itertools import islice

import cv2
import numpy as np
import pytest

from halimeda_bringup.harness.waiting import wait_for
from halimeda_perception import CoverageEstimator
from halimeda_perception.cli.main import main
from halimeda_perception.model.bundle import DEFAULT_BUNDLE, Bundle
from halimeda_sim.frames import random_frame

needs_training = pytest.mark.skipif(not find_spec("nncf"), reason="needs the train extra")
needs_yolo = pytest.mark.skipif(not find_spec("ultralytics"), reason="needs the yolo extra")


def scores_of(capsys, *arguments):
    assert main(["evaluate", "--json", *map(str, arguments)]) == 0
    result = json.loads(capsys.readouterr().out)
    return {kind: s | s["methods"][result["method"]] for kind, s in result["sets"].items()}


def test_the_watcher_sees_an_attempt(watched):
    watched.python("-c", "import socket; socket.getaddrinfo('127.0.0.1', 9)")
    assert "127.0.0.1" in watched.attempts


def test_the_default_model_keeps_its_published_figures_on_real_photos(data, capsys):
    """These are the figures of docs/figures.md, with room for another CPU's rounding."""
    clear = scores_of(capsys, data / "halimeda/test")["real"]
    assert clear["f1"] >= 0.735
    assert clear["coverage_error"] <= 0.85
    assert abs(clear["relative_bias"]) <= 0.1
    assert clear["shoots"]["counted"] == pytest.approx(clear["shoots"]["labelled"], rel=0.05)
    assert scores_of(capsys, data / "halimeda/turbid")["real"]["f1"] >= 0.2
    free = scores_of(capsys, "--free", data / "seabed/test")["real"]["false_presence"]
    assert free["called_invaded"] <= 2
    assert free["highest_cover_percent"] <= 2
    assert free["not_judged"] <= 2
    assert main(["evaluate", "--json", "--free", str(data / "not-seabed")]) == 0
    others = json.loads(capsys.readouterr().out)["sets"]["real"]
    assert sum(others["not_judged"].values()) >= 0.7 * others["images"]


def test_the_default_model_measures_rendered_seabed(capsys):
    rendered = scores_of(capsys, "--rendered", 12)["rendered"]
    assert rendered["f1"] > 0.9
    assert rendered["coverage_error"] < 3


def write_sparse_photos(folder, count):
    folder.mkdir()
    frames = (random_frame(seed, (960, 720)) for seed in range(999))
    sparse = (frame for frame in frames if len(frame.boxes) > 4 and not frame.meadow.any())
    for index, frame in enumerate(islice(sparse, count)):
        cv2.imwrite(str(folder / f"{index}.jpg"), frame.bgr)
        near, far = np.hsplit(frame.boxes / (960, 720, 960, 720), 2)
        np.savetxt(folder / f"{index}.txt", np.hstack([(near + far) / 2, far - near]), "0 %f %f %f %f")
    return folder


def test_estimate_tune_and_evaluate(visit, printed, watched, tmp_path):
    photos = write_sparse_photos(tmp_path / "<b>dive", 6)
    watched.halimeda("estimate", photos, "--out", tmp_path / "estimates")
    poor = shutil.copytree(DEFAULT_BUNDLE, tmp_path / "poor")
    manifest = json.loads((poor / "manifest.json").read_text())
    manifest["merging"]["cover_threshold"] = 250
    (poor / "manifest.json").write_text(json.dumps(manifest))
    tuning = json.loads(
        watched.halimeda("tune", photos, "--model", poor, "--out", tmp_path / "tuned", "--json").stdout
    )
    tuned = Bundle.load(tmp_path / "tuned")
    assert tuned.manifest.merging.method == "agreement"
    assert tuning["held_out"]["new_is_better"]
    assert tuned.manifest.merging.cover_threshold < 250
    assert tuned.manifest.segmenter == Bundle.load().manifest.segmenter

    watched.halimeda(
        "evaluate", photos, "--composites", 2, "--model", tuned.folder, "--out", tmp_path / "scores"
    )
    sets = json.loads((tmp_path / "scores/scores.json").read_text())["sets"]
    assert list(sets) == ["real", "composited"]
    assert sets["real"]["methods"][tuned.manifest.merging.method]["f1"] == tuned.manifest.scores["real"].f1
    page = (tmp_path / "scores/report.html").read_text()
    assert "&lt;b&gt;dive" in page
    assert "<b>" not in page
    printed(visit(tmp_path / "scores"), tmp_path / "scores.pdf")
    assert set(re.findall(r'(?:src|href)="(\w+)', page)) == {"data"}


def test_the_dive_commands_contact_nobody(watched, tmp_path):
    pytest.importorskip("rasterio")
    watched.halimeda("simulate", "--out", tmp_path / "dive", "--length", 2, "--lanes", 1)
    watched.halimeda("survey", tmp_path / "dive/bag", "--out", tmp_path / "map")
    watched.halimeda("compare", tmp_path / "map", tmp_path / "map", "--out", tmp_path / "change")


def test_bad_labels_stop_training_before_it_starts(discs, tmp_path, capsys):
    photos = shutil.copytree(discs, tmp_path / "photos")
    (photos / "shot_10.txt").write_text("0 0.5 0.5")
    (photos / "shot_20.txt").unlink()
    assert main(["train", str(photos), "--out", str(tmp_path / "bundle")]) == 2
    error = capsys.readouterr().err
    assert "shot_10.txt, line 1" in error
    assert "shot_20.png: no label" in error
    assert not (tmp_path / "bundle").exists()


@needs_training
def test_boxes_and_masks_train_into_one_bundle_that_finds_the_species(watched, discs, tmp_path, capsys):
    photos = shutil.copytree(discs, tmp_path / "photos")
    for stem in ("shot_0", "shot_70"):
        (photos / f"{stem}.txt").unlink()
        red = cv2.imread(str(photos / f"{stem}.png"))[..., 2]
        cv2.imwrite(str(photos / f"{stem}_gt.png"), cv2.inRange(red, 0, 50))
    out = tmp_path / "discs"
    watched.halimeda(
        "train",
        photos,
        "--out",
        out,
        "--from-scratch",
        "--steps",
        70,
        "--batch-size",
        2,
        "--learning-rate",
        0.01,
        "--no-augment",
    )
    left = [file for file in out.iterdir() if file.name != ".halimeda-results.json"]
    networks = [".bin", ".safetensors", ".xml"] * 3
    assert sorted(file.suffix for file in left) == sorted([*networks, ".json", ".md"])
    assert Bundle.load(out).id in (out / "MODEL_CARD.md").read_text()
    assert scores_of(capsys, discs, "--model", out)["real"]["f1"] > 0.75


@needs_yolo
def test_the_papers_networks_train_offline(watched, discs, tmp_path):
    photos = tmp_path / "photos"
    photos.mkdir()
    for file in [*discs.glob("shot_0.*"), *discs.glob("shot_10.*")]:
        shutil.copy(file, photos)
    networks = ("--segmenter", "unet", "--detector", "yolov5n")
    result = watched.halimeda(
        "train", photos, "--out", tmp_path / "paper", *networks, "--steps", 1, "--batch-size", 1, "--json"
    )
    assert json.loads(result.stdout)["detector"]["architecture"] == "yolov5n"
    estimate = CoverageEstimator.load(tmp_path / "paper").estimate(cv2.imread(str(photos / "shot_0.png")))
    assert estimate.mask.shape == (1024, 1024)


@needs_yolo
def test_ultralytics_leaves_torch_its_threads():
    # A new process, since ultralytics changes the count for good.
    script = """
import torch
torch.set_num_threads(11)
import halimeda_eval.training.yolo
from ultralytics.utils.torch_utils import select_device
select_device("cpu", verbose=False)
print(torch.get_num_threads())
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split()[-1] == "11"


def study(discs, out, *more):
    arguments = [discs, "--out", out, "--from-scratch", "--folds", 2, "--steps", 1, "--batch-size", 2]
    arguments += ["--module", "detector", "--learning-rates", 0.002, *more]
    assert main(["study", *map(str, arguments)]) == 0
    with (out / "study.csv").open() as table:
        return list(csv.DictReader(table))


@needs_training
def test_a_study_survives_a_lost_worker_and_resumes_here_with_the_same_results(discs, tmp_path, cluster):
    (local, workers), out = cluster, tmp_path / "study"

    def kill_a_busy_worker():
        busy = wait_for(
            lambda: [w.name for w in list(local.scheduler.workers.values()) if w.processing], "work"
        )
        workers[busy[0]].kill()

    with ThreadPoolExecutor(1) as pool:
        killing = pool.submit(kill_a_busy_worker)
        _, on_the_cluster = study(discs, out, "--scheduler", local.scheduler_address)
        killing.result()

    (out / "study.csv").unlink()
    for fold, f1 in enumerate((0.25, 0.75)):
        (out / f"trials/plain-0.002-fold{fold}.json").write_text(str(f1))
        (out / f"trials/augmented-0.002-fold{fold}.json").unlink()
    kept, repeated = study(discs, out)
    assert (kept["augmentation"], kept["mean_f1"]) == ("no", "0.5")
    assert repeated == on_the_cluster


def test_bench_reports_what_it_was_asked_for(watched, discs):
    arguments = ("--parts", "stages", "command", "--seconds", 0.01, "--photos", 3, "--json")
    figures = json.loads(watched.halimeda("bench", discs, *arguments).stdout)
    assert figures["bundle"] == Bundle.load().id
    assert figures["timings"]["Stage: detector"]["runs"] >= 4
    assert (figures["command"]["photos"], figures["graphs"]) == (3, {})
