"""From a bundle and a few photos to a bundle that knows their seabed. This is the work of `train --model`."""

import logging
import math
import shutil
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from halimeda_eval.data.images import LabelledImage
from halimeda_eval.data.samples import Sample
from halimeda_eval.data.splits import assign_folds
from halimeda_eval.export.bundles import add_manifest, add_network, copy_networks
from halimeda_eval.networks.base import CoverNetwork
from halimeda_eval.networks.light import LightDetector, LightSegmenter
from halimeda_eval.networks.weights import restore_weights, save_weights
from halimeda_eval.scoring.adaptation import (
    LEAST_REHEARSAL_F1,
    Comparison,
    Trial,
    judged_counts,
    wrong_percent,
)
from halimeda_eval.scoring.observations import BundleObserver
from halimeda_eval.synthetic.composites import Compositor
from halimeda_eval.synthetic.sets import TRAINING_SEEDS, VALIDATION_SEEDS, load_images, made_images
from halimeda_eval.training.crops import Crops
from halimeda_eval.training.fit_adapted import fit_adapted
from halimeda_eval.training.pipeline import float_ir, int8_ir
from halimeda_eval.training.provenance import describe_sources
from halimeda_eval.training.recipe import ADAPTING, Schedule
from halimeda_perception.errors import HalimedaError
from halimeda_perception.io.staging import ResultFolder
from halimeda_perception.jobs.progress import Progress, no_progress, tracked
from halimeda_perception.jobs.threads import usable_cores
from halimeda_perception.model.bundle import Bundle
from halimeda_perception.model.manifest import FORMAT_VERSION, Manifest
from halimeda_perception.model.runtime import Runtime

REHEARSED_FRAMES = 40
_FOLDS, _CHECKED_FRAMES, _CALIBRATION_IMAGES = 4, 16, 12

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Adaptation:
    """How the models compare, and the new one's id if it was written."""

    comparison: Comparison
    is_better: bool
    bundle: str | None


def adapt_bundle(
    old: Bundle,
    samples: Sequence[Sample],
    out: ResultFolder,
    name: str,
    *,
    schedule: Schedule = ADAPTING,
    rehearsed: int = REHEARSED_FRAMES,
    credits: Sequence[str] = (),
    keep_worse: bool = False,
    seed: int = 0,
    progress: Progress = no_progress,
) -> Adaptation:
    """Train on from a bundle. The new one is written only if it is the better, or with `keep_worse`."""
    networks, size_wh, runtime = (
        _networks_of(old),
        old.manifest.frame_size_wh,
        Runtime(streams=usable_cores()),
    )
    images = dict(zip(samples, load_images(samples, size_wh, progress), strict=True))
    observer = BundleObserver(old, runtime)
    held_out = _held_out(images, observer, seed)
    training = [sample for sample in samples if sample not in held_out]
    _log.info("Adapting on %d photos, and holding out %d", len(training), len(held_out))
    photos, checks = ([images[sample] for sample in part] for part in (training, held_out))
    rehearsal, unseen = (
        list(
            tracked(
                made_images(Compositor([]), size_wh, 0, n, first), progress, "Rendering", "frame", total=n
            )
        )
        for n, first in ((rehearsed, TRAINING_SEEDS), (min(rehearsed, _CHECKED_FRAMES), VALIDATION_SEEDS))
    )
    before = Trial.of(observer, checks, unseen, photos)
    # Shoots are pasted on the user's seabed, or the model could learn that nothing ever grows there.
    donors = [image for image in rehearsal if len(image.boxes) and before.rendered_f1 >= LEAST_REHEARSAL_F1]
    compositor = Compositor([image for image in photos if image.void is None] + donors)
    crops = Crops(
        photos, compositor if compositor.shoots else None, augment=schedule.augment, seek_labels=True
    )
    fit_adapted(list(networks.values()), crops, Crops(rehearsal), schedule, seed, progress)
    calibration = [*photos[:: 1 + len(photos) // _CALIBRATION_IMAGES], *rehearsal[:_CALIBRATION_IMAGES]]
    with TemporaryDirectory() as folder:
        new = _exported(old, networks, calibration, Path(folder), name)
        after = Trial.of(BundleObserver(new, runtime), checks, unseen, photos)
        comparison = Comparison(sum(map(bool, judged_counts(observer, checks))), before, after)
        if comparison.objection and not keep_worse:
            return Adaptation(comparison, False, None)
        with out.draft() as draft:
            shutil.copytree(folder, draft, dirs_exist_ok=True, copy_function=shutil.copyfile)
            add_manifest(draft, _described(new.manifest, old, training, credits, comparison))
    return Adaptation(comparison, not comparison.objection, new.id)


def _networks_of(bundle: Bundle) -> dict[str, CoverNetwork]:
    networks: dict[str, CoverNetwork] = {"segmenter": LightSegmenter(pretrained=False)}
    if bundle.manifest.detector:
        networks["detector"] = LightDetector(pretrained=False)
    for role, network in networks.items():
        if not (path := bundle.folder / f"{role}.safetensors").is_file():
            raise HalimedaError(
                f"{bundle.folder} has no {path.name}: only the light networks of a bundle that this release"
                " trained can be trained further; `halimeda tune` adjusts any bundle's thresholds"
            )
        restore_weights(path, network)
    return networks


def _held_out(images: dict[Sample, LabelledImage], old: BundleObserver, seed: int) -> list[Sample]:
    """Return the fold that best tests the new model: it shows the species, and its share of the mistakes."""
    counts = dict(zip(images, judged_counts(old, list(images.values())), strict=True))
    folds = [fold for fold in assign_folds(list(images), _FOLDS, seed) if len(fold) < len(images)]
    if not (folds := [fold for fold in folds if any(counts[sample] for sample in fold)]):
        raise HalimedaError(
            "adapting needs photos of two spots or more, and some that the model can judge,"
            " so that the old model and the new can be compared"
        )
    total = sum(map(wrong_percent, counts.values()))

    def unfitness(fold: list[Sample]) -> tuple[bool, bool, bool, float]:
        share = sum(wrong_percent(counts[sample]) for sample in fold) / (total or 1)
        lacks_species = not any(sample.has_cover for sample in fold)
        # A fold with all the mistakes would leave nothing to learn from.
        return math.isclose(share, 1), lacks_species, not share, abs(share - 1 / _FOLDS)

    return min(folds, key=unfitness)


def _exported(
    old: Bundle, networks: dict[str, CoverNetwork], images: Sequence[LabelledImage], folder: Path, name: str
) -> Bundle:
    """Write the new networks beside the old bundle's others. Rehearsal has kept its thresholds right."""
    manifest = replace(old.manifest, format_version=FORMAT_VERSION, name=name)
    copy_networks(old, folder)
    for role, network in networks.items():
        record = getattr(manifest, role)
        ir = float_ir(network, manifest.frame_size_wh, manifest.map_size_wh)
        ir = int8_ir(ir, images) if record.precision == "int8" else ir
        manifest = replace(manifest, **{role: add_network(folder, role, ir, record.architecture)})  # type: ignore[arg-type]
        save_weights(folder / f"{role}.safetensors", network.half())
    return Bundle(folder, manifest)


def _described(
    new: Manifest, old: Bundle, training: Sequence[Sample], credits: Sequence[str], comparison: Comparison
) -> Manifest:
    note = (
        f"It was adapted from {old.id}. The scores and the smallest shoot on this card are that model's."
        f" In {comparison.photos} held-out photos, the share that is wrongly classed went from"
        f" {comparison.old.wrong_percent:.3f}% to {comparison.new.wrong_percent:.3f}%. {comparison.verdict}"
    )
    added = (f"Adapted on {line}" for line in describe_sources(training))
    return replace(
        new,
        training_data=(*new.training_data, *added, *credits),
        limits=(note, *new.limits),
        recipe=new.recipe | {"adapted_from": old.id},
    )
