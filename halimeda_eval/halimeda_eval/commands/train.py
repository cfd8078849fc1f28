"""Train, quantise and tune a model on labelled photos.

Writes a bundle with its model card. Run the same command again to resume after a kill.
With --model it adapts that bundle to the photos, which may all be --free, and compares the two on photos
that it held out. The exit status is 1, and nothing is written, if the new model is not the better one.
The light networks start from an encoder that is downloaded from huggingface.co, once.
"""

import argparse
import logging
import shutil
from dataclasses import replace
from pathlib import Path

from halimeda_eval.commands._data_options import add_data, samples_from
from halimeda_eval.commands._options import add_naming, add_networks, name_from, recipe_from
from halimeda_eval.data.samples import require_cover
from halimeda_eval.scoring.tables import score_table
from halimeda_eval.training.defaults import adapting_schedule, default_composites, default_steps
from halimeda_eval.training.recipe import Recipe
from halimeda_eval.training.work_folder import claim_work_folder
from halimeda_perception.cli import options
from halimeda_perception.cli.numbers import positive_float
from halimeda_perception.cli.terminal import draw_progress
from halimeda_perception.errors import HalimedaError
from halimeda_perception.io.outputs import to_json
from halimeda_perception.io.staging import claim
from halimeda_perception.model.bundle import Bundle
from halimeda_perception.reporting.text_table import format_table

_log = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data(parser, optional=True)
    parser.add_argument(
        "--model", type=Path, metavar="BUNDLE", help="go on from this bundle, or from `default`"
    )
    parser.add_argument(
        "--keep-worse", action="store_true", help="write the adapted model even if it is no better"
    )
    options.add_out(parser, "BUNDLE")
    options.add_json(parser)
    training = add_networks(parser, folds=6)
    training.add_argument("--learning-rate", type=positive_float, help="default: each network's own")
    training.add_argument(
        "--augment", action=argparse.BooleanOptionalAction, help="default: each network's own"
    )
    training.add_argument("--work", type=Path, metavar="DIR", help="keep checkpoints and torch weights here")
    card = parser.add_argument_group("model card")
    add_naming(card)
    card.add_argument("--credit", action="append", default=[], help="whose data it is; may be repeated")


def run(arguments: argparse.Namespace) -> int:
    if not (arguments.data or (arguments.model and arguments.free)):
        raise HalimedaError("name labelled folders, or adapt a `model` to `free` ones")
    return _adapt(arguments) if arguments.model else _train(arguments)


def _adapt(arguments: argparse.Namespace) -> int:
    chosen = (
        arguments.detector,
        arguments.from_scratch,
        arguments.yolo_weights,
        arguments.composites,
        arguments.work,
    )
    if any(chosen) or arguments.segmenter != "light":
        raise HalimedaError(
            "`model` keeps its networks, so no option for networks, composites or work goes with it"
        )
    is_default = str(arguments.model) == "default" and not arguments.model.exists()
    old = Bundle.load(None if is_default else arguments.model)
    if old.folder.resolve() == arguments.out.resolve():
        raise HalimedaError("the adapted model would replace the one that it came from; choose another `out`")
    samples = samples_from(arguments, old.manifest.species)
    from halimeda_eval.export.bundles import BUNDLE
    from halimeda_eval.training.adapting import REHEARSED_FRAMES, adapt_bundle

    given = {name: getattr(arguments, name) for name in ("steps", "batch_size", "learning_rate", "augment")}
    with claim(arguments.out, BUNDLE, overwrite=arguments.overwrite) as results:
        adaptation = adapt_bundle(
            old,
            samples,
            results,
            name_from(arguments),
            schedule=Recipe(**given).overriding(adapting_schedule(len(samples))),
            rehearsed=arguments.rendered or REHEARSED_FRAMES,
            credits=arguments.credit,
            keep_worse=arguments.keep_worse,
            seed=arguments.seed,
            progress=draw_progress,
        )
    written = f"Wrote {adaptation.bundle} to {arguments.out}"
    outcome = written if adaptation.bundle else "Nothing was written; --keep-worse writes it all the same."
    lines = format_table(*adaptation.comparison.table()), adaptation.comparison.verdict, outcome
    print(to_json(adaptation) if arguments.json else "\n".join(lines))
    return int(not adaptation.bundle)


def _train(arguments: argparse.Namespace) -> int:
    out: Path = arguments.out
    samples = samples_from(arguments)
    require_cover(samples)
    recipe = replace(
        recipe_from(arguments, samples),
        learning_rate=arguments.learning_rate,
        augment=arguments.augment,
    )
    recipe = replace(recipe, steps=recipe.steps or default_steps(samples, recipe))
    if arguments.composites is None:
        recipe = replace(recipe, composites=default_composites(samples, recipe))
    # torch takes seconds to import, which a faulty label should not have to wait for.
    from halimeda_eval.export.bundles import BUNDLE
    from halimeda_eval.training.checkpoints import training_device
    from halimeda_eval.training.pipeline import make_bundle
    from halimeda_eval.training.trainer import Trainer

    trainer = Trainer(samples, recipe, arguments.work or out / ".training", draw_progress)
    with claim(out, BUNDLE, overwrite=arguments.overwrite) as results:
        claim_work_folder(trainer.work, samples, recipe)
        _log.info(
            f"Training on {len(trainer.training_samples)} photos and validating on"
            f" {len(trainer.validation_samples)}, on the"
            f" {'GPU' if training_device().type == 'cuda' else 'CPU'}"
        )
        bundle = make_bundle(trainer, results, name_from(arguments), arguments.species, arguments.credit)
        if not arguments.work:
            shutil.rmtree(trainer.work)
    table = format_table(*score_table("Validation", bundle.manifest.scores))
    print(to_json(bundle.manifest) if arguments.json else f"{table}\nWrote {bundle.id} to {out}")
    return 0
