"""The paper's Table 11: three models, on original and on augmented data."""

import logging
from itertools import product
from pathlib import Path

from halimeda_microalgae.classifier import CLASSIFIER, MANIFEST_FILE, Classifier
from halimeda_microalgae.evaluation import EVALUATION, evaluate
from halimeda_microalgae.library import Library
from halimeda_microalgae.samples.sample import ByClass
from halimeda_microalgae.search.journal import SEARCH, Budget, Settings
from halimeda_microalgae.search.loop import search_classifier
from halimeda_microalgae.training.recipes import train_classifier
from halimeda_perception.errors import HalimedaError
from halimeda_perception.io.outputs import write_csv
from halimeda_perception.io.result_kind import ResultKind
from halimeda_perception.io.staging import ResultFolder, claim
from halimeda_perception.jobs.progress import Progress, no_progress
from halimeda_perception.model.runtime import Runtime

_log = logging.getLogger(__name__)
MODELS = ("manual1", "manual2", "search")
DATA_KINDS = {"original": False, "augmented": True}
_TABLE = ResultKind("study of classifiers", "table11.csv")

type ScoreTable = dict[str, dict[str, float]]
"""Macro F1 on the test pictures, by kind of data and by model."""


def run_study(
    library: Library,
    test: ByClass,
    out: Path,
    budget: Budget,
    runtime: Runtime,
    *,
    overwrite: bool = False,
    progress: Progress = no_progress,
) -> ScoreTable:
    """Train and score each classifier in a folder of its own. A study that was stopped goes on."""
    folders = {(kind, model): out / f"{model}-{kind}" for kind, model in product(DATA_KINDS, MODELS)}
    table: ScoreTable = {kind: {} for kind in DATA_KINDS}
    with claim(out, _TABLE, overwrite=overwrite) as results:
        begun = filter(Path.is_dir, folders.values())
        earlier = [ResultFolder(*pair) for pair in product(begun, (CLASSIFIER, SEARCH, EVALUATION))]
        for each in earlier:
            each.check(overwrite=True)
        for each in earlier if overwrite else ():
            each.clear()
        for (kind, model), folder in folders.items():
            with claim(folder, CLASSIFIER, overwrite=True) as saved:
                if not (folder / MANIFEST_FILE).exists():
                    _log.info("Making %s", folder)
                    _make(library, folder, model, DATA_KINDS[kind], budget, progress).save(saved)
                evaluation = evaluate(_load(folder, library), test, runtime, progress=progress)
                evaluation.save(ResultFolder(folder, EVALUATION))
            table[kind][model] = evaluation.overall["macro_f1"]
        with results.draft() as draft:
            write_csv(draft / _TABLE.marker, *tabulate(table))
    return table


def tabulate(table: ScoreTable) -> tuple[tuple[str, ...], list[tuple[str, ...]]]:
    """Return the table's header and rows as text."""
    return ("data", *MODELS), [(kind, *(f"{f1:.3f}" for f1 in row.values())) for kind, row in table.items()]


def _load(folder: Path, library: Library) -> Classifier:
    classifier = Classifier.load(folder)
    if classifier.manifest.data.digest != library.digest():
        raise HalimedaError(
            f"{folder} was trained on other pictures; choose another `out`, or use `overwrite`"
        )
    return classifier


def _make(
    library: Library, folder: Path, model: str, augment: bool, budget: Budget, progress: Progress
) -> Classifier:
    if model == "search":
        classifier = search_classifier(library, folder, Settings(augment=augment), budget, progress=progress)
    else:
        classifier, _ = train_classifier(library, model, augment=augment, progress=progress)
    return classifier.described(name=folder.name)
