"""Verdicts, from the app's answers to the results."""

import csv
import json
import secrets
import shutil
import threading
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import numpy as np
import pyogrio.raw
import pytest
import shapely
from lxml import etree

from halimeda_eval.data.samples import read_samples
from halimeda_perception.errors import HalimedaError
from halimeda_survey.reviewing.app import make_review_server
from halimeda_survey.reviewing.results import Results
from halimeda_survey.reviewing.session import Answer, Session
from halimeda_survey.reviewing.sheet import Kind
from halimeda_survey.reviewing.verdicts import Journal, Verdict

# A meadow, a false one, and three shoots of which two are neighbours.
SCENE = [(3, 3, 1), (9, 3, 0.6), (5.3, 8.3, 0.1), (5.55, 8.3, 0.1), (9.3, 9.3, 0.1)]


@contextmanager
def reviewing(folder):
    results = Results(folder)
    with results.site() as (site, species):
        yield Session(folder, site, species)
    results.update()


def say(session, present=None, *, at=None, **what):
    if at:
        finds = session.site.finds
        (what["find"],) = (i for i, find in enumerate(finds) if find.shape.contains(shapely.Point(at)))
    session.answer(answer := Answer(secrets.token_hex(6), present, **what))
    return answer.id


@pytest.fixture(scope="module")
def scene(drawn):
    return drawn(SCENE)


@pytest.fixture(scope="module")
def judged(scene, tmp_path_factory):
    out = shutil.copytree(scene.folder, tmp_path_factory.mktemp("judged") / "out")
    with reviewing(out) as session:
        say(session, True, at=(3, 3))
        say(session, False, at=(9, 3))
        say(session, True, at=(5.3, 8.3))
        say(session, False, at=(5.3, 8.3))
        say(session, True, at=(9.3, 9.3))
        say(session, undoes=say(session, False, at=(5.55, 8.3)))
        say(session, True, outline=[(7, 6)])
        say(session, True, outline=[(1, 9), (2, 9), (2, 11), (1, 11)])
        say(session, False, outline=[(2, 2), (3, 2), (3, 3), (2, 3)])
    return out


def test_verdicts_reach_every_result_and_never_the_record(judged, scene, results):
    found, covered_m2 = results(judged), 0.75 + 2 * 0.01 + 0.08**2 + 2
    assert found.summary["covered_m2"] == pytest.approx(covered_m2, abs=0.004)
    assert np.nansum(found.cover) / 100 * 0.01 == pytest.approx(covered_m2, abs=0.01)
    assert (found.summary["patches"], found.summary["isolated_shoots"]) == (2, 3)
    counts = {
        "finds": 5,
        "confirmed": 2,
        "rejected": 2,
        "added_shoots": 1,
        "marked_areas": 2,
        "not_applied": 0,
    }
    assert counts.items() <= found.summary["review"].items()
    assert found.summary["review"]["model_cover_percent"] == scene.summary["cover_percent"]
    (states,) = pyogrio.raw.read(judged / "survey.gpkg", layer="shoots", columns=["review"])[3]
    assert sorted(states) == ["added", "confirmed", "unreviewed"]
    assert "confirmed 2 and rejected 2" in (judged / "report.html").read_text()
    assert (judged / "record.survey").read_bytes() == (scene.folder / "record.survey").read_bytes()
    north_m = sorted(
        (float(each.get("lat")) - 39.5) * 111_025 for each in etree.parse(judged / "confirmed.gpx").getroot()
    )
    assert north_m == pytest.approx([3, 6, 9.3, 10], abs=0.3)


def test_compare_and_overwrite_use_the_verdicts(halimeda, judged, scene, drawn, results, tmp_path):
    assert halimeda("compare", scene.folder, judged, "--out", tmp_path / "change") == 0
    change = json.loads((tmp_path / "change/change.json").read_text())
    assert change["covered_after_m2"] == pytest.approx(2.78, abs=0.03)
    assert "Only the later map" in (tmp_path / "change/report.html").read_text()

    # The same frames are placed 20 m further east, by a model that misses both judged shoots.
    out = shutil.copytree(judged, tmp_path / "copy")
    places = [(east + 20, north + 0.05) for east in range(1, 12, 2) for north in range(1, 12)]
    moved = drawn(np.add([*SCENE[:2], SCENE[3]], (20, 0, 0)), places=places)
    assert halimeda("survey", moved.folder / "record.survey", "--out", out, "--overwrite") == 0
    assert results(out).summary["covered_m2"] == pytest.approx(
        results(judged).summary["covered_m2"], abs=0.002
    )
    assert results(out).summary["review"]["added_shoots"] == 2


def test_rejecting_every_find_leaves_no_cover(surveyed, results, tmp_path):
    out = shutil.copytree(surveyed.folder, tmp_path / "out")
    with reviewing(out) as session:
        for number, find in enumerate(session.site.finds):
            if find.kind is not Kind.GAP:
                say(session, False, find=number)
    assert [results(out).summary[name] for name in ("cover_percent", "patches", "isolated_shoots")] == [
        0,
        0,
        0,
    ]
    assert "was not found" in (out / "report.html").read_text()


def test_a_rejected_find_leaves_the_campaigns_table_and_page(halimeda, drawn, tmp_path):
    shutil.copy(drawn([(6, 6, 2)]).folder / "record.survey", tmp_path / "bay.survey")
    (tmp_path / "torn.survey").write_text("not a record")
    out = tmp_path / "out"
    assert halimeda("survey", *tmp_path.glob("*.survey"), "--out", out) == 1
    before = list(csv.DictReader((out / "campaign.csv").read_text().splitlines()))
    with reviewing(out / "bay") as session:
        for number, find in enumerate(session.site.finds):
            if find.has_cover:
                say(session, False, find=number)
    after = {row["dive"]: row for row in csv.DictReader((out / "campaign.csv").read_text().splitlines())}
    assert float(after["bay"]["covered_m2"]) == 0
    assert after["torn"] in before
    assert "was not found in 1 of" in (out / "campaign.html").read_text()


def test_verdicts_on_another_dive_change_nothing(halimeda, judged, surveyed, results, tmp_path):
    out = shutil.copytree(judged, tmp_path / "copy")
    assert halimeda("survey", surveyed.folder, "--out", out, "--overwrite") == 0
    assert results(out).summary["review"]["not_applied"] == 8
    assert results(out).summary["covered_m2"] == surveyed.summary["covered_m2"]
    assert not (out / "confirmed.gpx").exists()


def test_a_reviewed_survey_is_labels_that_are_void_but_for_the_verdicts(halimeda, surveyed, tmp_path, capsys):
    out = shutil.copytree(surveyed.folder, tmp_path / "out")
    with reviewing(out) as session:
        first, second, *_ = (i for i, find in enumerate(session.site.finds) if find.kind is Kind.SIGHTING)
        say(session, True, find=first)
        say(session, False, find=second)
    samples = read_samples([out], species="Halimeda incrassata")
    images = [sample.load((480, 360)) for sample in samples]
    assert sum(sample.box_count for sample in samples) == 1
    bare = sum(((image.known((480, 360)) > 0) & (image.truth((480, 360)) == 0)).mean() for image in images)
    assert 0 < bare < 0.05
    (image,) = (image for image in images if len(image.boxes))
    green = image.bgr[..., 1]
    assert green[image.truth((480, 360)) > 0].mean() < green.mean() - 5
    next(out.glob("reviewed/*.json")).write_text("corrected")
    assert halimeda("survey", out, "--out", out, "--overwrite") == 2
    assert "your corrections" in capsys.readouterr().err


def test_reviewed_photos_survive_a_move_and_an_overwrite(halimeda, photos, estimated, tmp_path):
    out, moved = shutil.copytree(estimated, tmp_path / "out"), shutil.copytree(photos, tmp_path / "moved")
    with reviewing(out) as session:
        worst = max(session.site.photos, key=lambda photo: photo.cover_percent)
        for number, find in enumerate(session.site.finds):
            if find.sheet is worst:
                say(session, False, find=number)
    assert not any(sample.has_cover for sample in read_samples([out / "reviewed"]))
    assert halimeda("estimate", moved, "--out", out, "--overwrite") == 0
    assert halimeda("compare", estimated, out, "--out", tmp_path / "change") == 2
    moved = moved.rename(tmp_path / "moved again")
    assert halimeda("review", out, "--update") == 2
    assert halimeda("review", out, "--update", "--photos", moved) == 0
    (row,) = (
        row
        for row in csv.DictReader((out / "review.csv").read_text().splitlines())
        if row["image"] == worst.name
    )
    assert float(row["coverage_percent"]) == 0 < float(row["model_coverage_percent"])
    own, model = (
        next(csv.DictReader((out / name).read_text().splitlines()))
        for name in ("review_groups.csv", "groups.csv")
    )
    lost = float(row["model_coverage_percent"]) / int(model["judged"])
    assert float(own["cover_percent"]) == pytest.approx(float(model["cover_percent"]) - lost, abs=0.001)
    assert (out / "coverage.csv").read_text() == (estimated / "coverage.csv").read_text()
    assert halimeda("compare", estimated, out, "--out", tmp_path / "change") == 0
    assert json.loads((tmp_path / "change/cover_change.json").read_text())["groups"][0]["change_points"] < 0


def test_a_survey_of_points_is_reviewed_by_its_photos(photo_survey, results, tmp_path):
    out = shutil.copytree(photo_survey.folder, tmp_path / "out")
    with reviewing(out) as session:
        for photo, present in zip(session.site.photos, (True, False, False), strict=True):
            say(session, present, sheet=photo.key, outline=[(0, 0), (1, 0), (1, -0.75), (0, -0.75)])
    assert [float(frame["coverage_percent"]) for frame in results(out).frames] == [100, 0, 0]
    assert len(etree.parse(out / "confirmed.gpx").getroot()) == 1


def test_a_survey_of_0_1_0_can_be_reviewed(survey, results):
    out = survey(Path(__file__).parent / "released/0.1.0").folder
    with reviewing(out) as session:
        say(session, False, outline=[(-9, -9), (9, -9), (9, 9), (-9, 9), (-9, 0.3), (0, 0.3), (-9, 0.29)])
    assert results(out).summary["covered_m2"] < 0.02


def test_a_torn_line_loses_no_other_verdict(tmp_path):
    one, other, verdicts = Journal(tmp_path), Journal(tmp_path), [Verdict(kind="point") for _ in range(2)]
    one.add(verdicts[0])
    with one.path.open("ab") as stream:
        stream.write(b'{"format_version":1,"id":"ab')
    assert one.standing() == verdicts[:1]
    other.add(verdicts[1])
    assert one.standing() == other.standing() == verdicts
    one.add(Verdict(kind="point", format_version=2))
    with pytest.raises(HalimedaError, match="newer halimeda"):
        other.standing()


def test_the_server_answers_only_its_own_page(estimated, tmp_path):
    out = shutil.copytree(estimated, tmp_path / "out")
    with Results(out).site() as (site, species):
        server, address = make_review_server(Session(out, site, species), Results(out).update)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    home, good = urlsplit(address).path, json.dumps({"id": "0" * 12, "find": 0, "present": True})

    def status(path, body=None, **headers):
        connection = HTTPConnection(*server.server_address)
        connection.request("POST" if body else "GET", path, body, headers)
        return connection.getresponse().status

    try:
        assert server.server_address[0] == "127.0.0.1"
        assert {status(home + name) for name in ("", "state", "find/0/0", "point/0/0", "photo/0/cover")} == {
            200
        }
        assert {status(path) for path in ("/", "/state", "/wrong/state", f"{home[:-2]}/")} == {403}
        assert (
            status(home, Host="reef.invalid")
            == status(f"{home}answers", good, Origin="http://reef.invalid")
            == 403
        )
        assert {
            status(home + name) for name in ("coverage.csv", "../coverage.csv", "find/9999/0", "survey.html")
        } == {404}
        for bad in ("[", good.replace("true", "null"), json.dumps({"id": "0" * 12, "present": True})):
            assert status(f"{home}answers", bad) in (400, 404)
        assert not Journal(out).standing()
        assert status(f"{home}answers", good) == status(f"{home}update", "{}") == 200
        assert json.loads((out / "review.json").read_text())["review"]["confirmed"] == 1
    finally:
        server.shutdown()


def test_the_verdicts_and_finds_of_0_2_0_are_read(tmp_path):
    """They are of one rendered picture, which the file of finds holds."""
    out = shutil.copytree(Path(__file__).parent / "released/0.2.0/estimates", tmp_path / "out")
    Results(out).update()
    review = json.loads((out / "review.json").read_text())["review"]
    assert (review["confirmed"], review["added_shoots"], review["point_cover"]["points"]) == (1, 1, 6)
