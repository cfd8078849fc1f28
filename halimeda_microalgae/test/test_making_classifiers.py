import json
import shutil

import numpy as np
import timm
import torch

from halimeda_microalgae.library import Examples
from halimeda_microalgae.search import loop
from halimeda_microalgae.training.fit import Schedule, augmented, fit
from halimeda_microalgae.training.networks import manual_1, manual_2

BRIEF = ("--subset", 30, "--epochs", 1)


def trials_in(folder):
    return json.loads((folder / "search.json").read_text())["trials"]


def test_manual_model_1_is_the_papers():
    body = manual_1(8).body
    assert [layer.out_channels for layer in body if isinstance(layer, torch.nn.Conv2d)] == [32, 64, 128, 128]
    assert body[-2].in_features == 6272


def test_augmentation_gives_all_eight_symmetries_and_nothing_else():
    torch.manual_seed(0)
    tile = torch.arange(4).view(1, 1, 2, 2)
    expected = {tuple(t.rot90(k, (2, 3)).flatten().tolist()) for t in (tile, tile.flip(3)) for k in range(4)}
    assert set(map(tuple, augmented(tile.expand(200, 1, 2, 2)).flatten(1).tolist())) == expected


def test_training_keeps_to_its_time(monkeypatch):
    ticks = iter(range(1000))
    monkeypatch.setattr("halimeda_microalgae.training.fit.monotonic", lambda: next(ticks))
    examples = Examples(np.zeros((2, 2, 64, 64), np.uint8), np.array([0, 1]))
    assert fit(manual_2(2), examples, Schedule(epochs=100), seconds=3.5) == 3


def test_the_pretrained_network_exports_with_its_signs_of_novelty(microalgae, library, tmp_path, monkeypatch):
    # Random weights spare the download.
    monkeypatch.setattr("halimeda_microalgae.training.networks.pretrained", timm.create_model)
    manifest = microalgae("train", library, *BRIEF, "--network", "pretrained", "--out", tmp_path / "model")
    assert manifest["tile"] == {"size_wh": [160, 64], "aligned": True}
    microalgae("classify", library / "Disc", "--model", "model", "--out", tmp_path / "out")
    rows = (tmp_path / "out" / "particles.csv").read_text(encoding="utf-8").splitlines()[1:]
    assert np.isfinite([float(row.split(",")[4]) for row in rows]).sum() == 40


def test_evaluate_leaves_out_what_was_trained_on(microalgae, model, library, write_classes, tmp_path):
    outside = write_classes(tmp_path / "outside", ["Stripes"], 5)
    result = microalgae(
        "evaluate", library, "--model", model, "--outside", outside, "--out", tmp_path / "out"
    )
    assert result["confusion"] == [[8, 0, 0], [0, 8, 0], [0, 0, 8]]
    assert (result["overall"]["macro_f1"], result["unknown"]["outside_unknown"]) == (1, 1)
    assert "Disc,0,8,0" in (tmp_path / "out" / "confusion.csv").read_text(encoding="utf-8")
    assert "no class Stripes" in microalgae("evaluate", outside, "--model", model, status=2)


def test_the_database_holds_whole_classifiers_by_name(microalgae, model, library, tmp_path):
    copy = shutil.copytree(model, tmp_path / "copy")
    microalgae("models", "--add", model)
    assert [m["name"] for m in microalgae("models", "--add", copy)] == ["marine", "shapes", "shapes-2"]
    shutil.rmtree(copy)
    assert microalgae("evaluate", library, "--model", "shapes-2")["overall"]["accuracy"] == 1
    assert microalgae("models", "shapes-2", "--out", copy)["settings"]["network"] == "manual2"
    assert (copy / "classifier.bin").read_bytes() == (model / "classifier.bin").read_bytes()
    assert "marine, shapes, shapes-2" in microalgae("models", "' OR '1'='1", status=2)
    assert len(microalgae("models", "--remove", "shapes")) == 2
    assert "not a database" in microalgae("models", "--database", copy / "classifier.xml", status=2)


def test_a_search_resumes_where_it_was_stopped(visit, printed, microalgae, library, tmp_path, monkeypatch):
    command, real = ("search", library, *BRIEF, "--trials", 3, "--out", tmp_path), loop.run_trial
    begun = []

    def run_trial(job, progress):
        begun.append(job.number)
        if begun == [0, 1, 2]:
            raise OSError("killed")
        return real(job, progress)

    monkeypatch.setattr(loop, "run_trial", run_trial)
    microalgae(*command, status=2)
    assert "begun with seed 0" in microalgae(*command, "--seed", 1, status=2)
    assert microalgae(*command)["settings"]["trials"] == 3
    assert begun == [0, 1, 2, 2]
    trials = trials_in(tmp_path)
    assert trials[2]["lineage_epochs"] == trials[trials[2]["parent"]]["lineage_epochs"] + 1
    assert (tmp_path / "search.html").read_text().count("<img") == 2
    printed(visit(tmp_path, "search.html"), tmp_path / "search.pdf")


def test_a_search_keeps_to_its_latency_limit(microalgae, library, tmp_path, monkeypatch):
    command = ("search", library, *BRIEF, "--trials", 3, "--out", tmp_path)
    assert "already slower" in microalgae(*command, "--max-latency-ms", 1e-6, status=2)
    timed = {}
    monkeypatch.setattr(
        loop, "latency_ms", lambda net: timed.setdefault(net.architecture, net.architecture.cost())
    )
    microalgae(*command, "--overwrite", "--max-latency-ms", 53e6)
    assert len(trials_in(tmp_path)) == sum(cost <= 53e6 for cost in timed.values()) == 3


def test_a_search_on_a_cluster(microalgae, library, tmp_path):
    from distributed import LocalCluster

    with LocalCluster(n_workers=1, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:
        microalgae(
            "search",
            library,
            *BRIEF,
            "--trials",
            3,
            "--scheduler",
            cluster.scheduler_address,
            "--out",
            tmp_path,
        )
    first, *children = trials_in(tmp_path)
    assert [child["parent"] for child in children] == [0, 0]
    assert first["architecture"] != children[0]["architecture"] != children[1]["architecture"]


def test_table_11(microalgae, library, tmp_path):
    table = microalgae("evaluate", library, "--table11", "--subset", 15, "--minutes", 0.01, "--out", tmp_path)
    assert list(table) == ["original", "augmented"]
    assert all(list(row) == ["manual1", "manual2", "search"] for row in table.values())
    cell = json.loads((tmp_path / "manual2-original" / "classifier.json").read_text(encoding="utf-8"))
    assert (cell["settings"]["augment"], cell["settings"]["epochs"]) == (False, 12)
    scores = json.loads((tmp_path / "manual2-original" / "scores.json").read_text(encoding="utf-8"))
    assert scores["overall"]["macro_f1"] == table["original"]["manual2"]
