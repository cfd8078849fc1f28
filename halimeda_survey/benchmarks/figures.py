"""Measures the figures of docs/figures.md on simulated dives."""

import argparse
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from halimeda_perception.cli.main import COMMAND
from halimeda_perception.mapping.observation import Observer
from halimeda_perception.mapping.record import Record
from halimeda_perception.mapping.settings import MapSettings
from halimeda_perception.mapping.survey_map import SurveyMap
from halimeda_perception.model.bundle import Bundle
from halimeda_perception.reporting.text_table import format_table
from halimeda_sim.dives.dive import Dive, ideal_camera
from halimeda_sim.dives.lawnmower import Lawnmower
from halimeda_sim.dives.scoring import map_true_masks, misplacement, score_map
from halimeda_sim.seabed import Bounds

Row = dict[str, object]


def true_masks(seed: int, rate_hz: float, folder: Path) -> Row:
    observer = Observer(MapSettings(), Bundle.load().manifest)
    dive = _dive(seed, rate_hz)
    survey, faster = SurveyMap(observer.settings), SurveyMap(observer.settings)
    map_true_masks(dive, observer, survey)
    once, bounds = score_map(survey, dive.seabed), survey.grid.bounds()
    assert bounds
    map_true_masks(_dive(seed, 2 * rate_hz, dive.seabed.bounds), observer, faster)
    covers = np.array([each.grid.read(bounds).cover for each in (survey, faster)], float)
    common = covers[:, np.isfinite(covers).all(axis=0)].sum(axis=1)
    map_true_masks(dive, observer, survey)
    return {
        "area against truth": _change(once.covered_m2, once.true_covered_m2),
        "worst shoot (cm)": f"{100 * once.shoot_errors_m.max():.1f}",
        "shoots placed": f"{len(once.shoot_errors_m)} of {once.true_shoots}",
        "flown twice": _change(score_map(survey, dive.seabed).covered_m2, once.covered_m2),
        "twice the rate": _change(score_map(faster, dive.seabed).covered_m2, once.covered_m2),
        "the same, on common ground": _change(common[1], common[0]),
    }


def model(seed: int, rate_hz: float, folder: Path) -> Row:
    _halimeda("simulate", "--seed", seed, "--rate", rate_hz, "--out", folder / "dive")
    _halimeda("survey", folder / "dive", "--out", folder / "survey")
    with Record(folder / "survey" / "record.survey") as record:
        dive = _dive(seed, rate_hz)
        score = score_map(record.map, dive.seabed, misplacement(dive, record.rows()))
    return {
        "true cover": f"{100 * score.true_covered_m2 / score.surveyed_m2:.2f}%",
        "mapped cover": f"{100 * score.covered_m2 / score.surveyed_m2:.2f}%",
        "shoots found": f"{len(score.shoot_errors_m)} of {score.true_shoots}",
        "false shoots": score.mapped_shoots - len(score.shoot_errors_m),
    }


def altitudes(seed: int, rate_hz: float, folder: Path) -> Row:
    """The shoots found on the ground that counts as surveyed, as cameras of two sizes fly higher."""
    row: Row = {}
    for width, altitude_m in ((960, 2), (960, 3), (960, 4), (960, 8), (1920, 4), (1920, 6), (1920, 8)):
        flight, name = Lawnmower(length_m=12, lanes=1, altitude_m=altitude_m), f"{width} px at {altitude_m} m"
        words = (
            "--width",
            width,
            "--altitude",
            altitude_m,
            "--lanes",
            flight.lanes,
            "--length",
            flight.length_m,
        )
        _halimeda("simulate", "--seed", seed, "--rate", rate_hz, *words, "--out", folder / name)
        _halimeda("survey", folder / name / "bag", "--out", folder / name / "survey")
        dive = Dive(flight.track().navigation(), ideal_camera((width, width * 3 // 4)), rate_hz, seed)
        with Record(folder / name / "survey" / "record.survey") as record:
            score = score_map(record.map, dive.seabed, misplacement(dive, record.rows()))
        row[name] = f"{len(score.shoot_errors_m)} of {score.true_shoots}"
    return row


def _dive(seed: int, rate_hz: float, bounds: Bounds | None = None) -> Dive:
    return Dive(Lawnmower().track().navigation(), ideal_camera((960, 720)), rate_hz, seed, bounds=bounds)


def _change(value: float, reference: float) -> str:
    return f"{value / reference - 1:+.2%}"


def _halimeda(*words: object) -> None:
    command = [*COMMAND, *map(str, words)]
    subprocess.run(command, check=True, capture_output=True)


def main() -> None:
    measures = {measure.__name__: measure for measure in (true_masks, model, altitudes)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--seeds", type=int, nargs="+", default=[9001])
    parser.add_argument("--rate", type=float, default=5.0, help="frames a second")
    arguments = parser.parse_args()
    rows = []
    for seed in arguments.seeds:
        with TemporaryDirectory() as folder:
            rows.append({"seed": seed} | measures[arguments.measure](seed, arguments.rate, Path(folder)))
    print(format_table(list(rows[0]), [list(row.values()) for row in rows]))


if __name__ == "__main__":
    main()
