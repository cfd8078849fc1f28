import shutil
import subprocess
import sys

import pytest

from halimeda_microalgae.labels.reading import read_classes


def test_a_run_gives_counts_alerts_and_a_report(visit, printed, microalgae, model, run, tmp_path, rows_of):
    out, alerts = tmp_path / "out", tmp_path / "alerts.csv"
    alerts.write_text("class,level,particles_per_ml\ndisc,<i>watch,10\ndisc,act,100\n")
    options = ("--model", model, "--out", out, "--alerts", alerts, "--site", "=Lake<script>", "--no-unknown")
    summary = microalgae("classify", run, *options, "--sort")

    particles = rows_of(out / "particles.csv")
    assert [row["particle"] for row in particles] == list("123456")
    assert [row["label"] for row in particles] == ["Disc", "Ring é", "Disc"] * 2
    assert (particles[0]["abd_area"], particles[0]["feret_max_angle"]) == ("78.5398", "-85.0000")
    counts = {row["label"]: row for row in rows_of(out / "summary.csv")}
    per_ml = {label: float(row["particles_per_ml"]) for label, row in counts.items()}
    assert per_ml == {"'=Bar <b>": 0, "Disc": 16, "Ring é": 8, "unknown": 0, "total": 24}
    assert float(counts["Disc"]["biovolume_mm3_per_l"]) == pytest.approx(16 * 523.6e-6, rel=1e-4)
    assert (counts["total"]["site"], counts["total"]["date"]) == ("'=Lake<script>", "2025-04-11")
    assert [alert["state"] for alert in summary["alerts"]] == ["reached", "below"]
    page = (out / "report.html").read_text(encoding="utf-8")
    assert page.count("<img") == page.count(" µm</div>") == 6
    printed(visit(out), out.with_suffix(".pdf"))
    assert not any(markup in page for markup in ("Lake<script", "<i>", "<b>"))
    assert len(list((out / "sorted" / "Disc").iterdir())) == 4

    assert "--overwrite" in microalgae("classify", run, *options, status=2)
    next((out / "sorted" / "Disc").iterdir()).rename(out / "sorted" / "Ring é" / "corrected_1.png")
    assert "your corrections" in microalgae("classify", run, *options, "--overwrite", "--sort", status=2)


def test_pictures_with_strangers_and_a_broken_file(microalgae, model, write_classes, tmp_path, rows_of):
    folder = write_classes(tmp_path / "sample", ["Disc", "Stripes"], 20, seed=5)
    (folder / "broken.jpg").write_bytes(b"\xff\xd8\xff")
    summary = microalgae("classify", folder, "--model", model, "--out", tmp_path / "out", status=1)

    labels = {row["particle"]: row["label"] for row in rows_of(tmp_path / "out" / "particles.csv")}
    assert {labels[f"Stripes/{number}.png"] for number in range(20)} == {"unknown"}
    assert list(labels.values()).count("Disc") >= 15
    assert "broken.jpg" in summary["unreadable"][0]
    total = summary["counts"][-1]
    assert (total["particles"], total["particles_per_ml"], total["biovolume_um3"]) == (40, None, None)


def test_a_damaged_classifier_is_named(microalgae, model, run, tmp_path):
    copy = shutil.copytree(model, tmp_path / "copy")
    (copy / "classifier.bin").write_bytes(b"")
    assert "copy is damaged" in microalgae(
        "classify", run, "--model", copy, "--out", tmp_path / "o", status=2
    )


def test_the_default_classifier_needs_no_extra_and_says_that_it_is_marine(run, tmp_path):
    script = (
        "import sys; sys.modules.update(dict.fromkeys(['torch', 'scipy', 'sklearn', 'distributed']));"
        "from halimeda_perception.cli.main import main; sys.exit(main())"
    )
    command = [sys.executable, "-c", script, "microalgae", "classify", run, "--out", tmp_path / "out"]
    subprocess.run(command, check=True, cwd=tmp_path)
    assert "Marine" in (tmp_path / "out" / "report.html").read_text(encoding="utf-8")


def test_the_default_classifier_keeps_its_floors(microalgae, data):
    result = microalgae("evaluate", data / "microalgae", "--outside", data / "microalgae" / "not-in-library")
    assert result["overall"]["macro_f1"] >= 0.95
    assert result["unknown"]["outside_unknown_at_95_kept"] >= 0.65


def test_a_full_disk_keeps_the_earlier_results(microalgae, model, run, tmp_path, full_disk, contents):
    command = ("classify", run, "--model", model, "--out", tmp_path / "out")
    assert microalgae(*command, "--date", "30.06.2024")["date"] == "2024-06-30"
    earlier = contents(tmp_path / "out")
    with full_disk(3000):
        microalgae(*command, "--overwrite", "--sort", status=2)
    assert contents(tmp_path / "out") == earlier


def test_a_manifest_that_was_edited_out_of_step_with_its_network_is_named(microalgae, model, run, tmp_path):
    manifest = shutil.copytree(model, tmp_path / "copy") / "classifier.json"
    manifest.write_text(manifest.read_text().replace('"Disc",', ""))
    assert "its classes" in microalgae(
        "classify", run, "--model", manifest.parent, "--out", tmp_path / "o", status=2
    )


def test_what_needs_an_extra_says_which(library, tmp_path):
    script = "import sys; sys.modules['torch'] = None; from halimeda_perception.cli.main import main; main()"
    command = [sys.executable, "-c", script, "microalgae", "train", library, "--out", tmp_path / "out"]
    assert (
        "needs the train extra"
        in subprocess.run(command, capture_output=True, text=True, cwd=tmp_path).stderr
    )


def test_results_among_the_pictures_are_neither_particles_nor_classes(
    microalgae, model, write_classes, tmp_path
):
    folder = write_classes(tmp_path / "sample", ["Disc"], 3, seed=5)
    for out in (folder, folder / "again", folder):
        summary = microalgae("classify", folder, "--model", model, "--out", out, "--sort", "--overwrite")
        assert summary["counts"][-1]["particles"] == 3
    assert list(read_classes(folder)) == ["Disc"]
    assert sum(map(len, read_classes(folder / "sorted").values())) == 3
