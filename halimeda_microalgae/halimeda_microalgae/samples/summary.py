"""What a sample's labelled particles amount to: counts, alerts, and the reasons for doubt."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from halimeda_microalgae.classifier import KEPT_SHARE, Classifier
from halimeda_microalgae.library import UNKNOWN
from halimeda_microalgae.samples.alerts import Alert, allow_for_unknown, judge_level, not_judged
from halimeda_microalgae.samples.counts import Count, count_particles, poisson_interval
from halimeda_microalgae.samples.labelling import SURE, Labelled
from halimeda_microalgae.samples.rules import RISE, Rule, fault_of
from halimeda_microalgae.samples.sample import Sample
from halimeda_microalgae.samples.taxa import Taxa, no_such_class

# The limit calls one library particle in twenty unknown; far more means that the library does not fit.
_MOST_UNKNOWN_SHARE = 0.25
# Training zooms by a fifth either way, and the nearest two objectives differ twofold.
_SCALE_TOLERANCE = 0.25


@dataclass(frozen=True)
class Criteria:
    """The user's alert levels and table of taxa."""

    rules: Sequence[Rule] = ()
    taxa: Taxa = field(default_factory=Taxa)

    def faults(self, classes: Sequence[str]) -> list[str]:
        """Name what the two tables ask of a classifier that it cannot give, such as a misspelt class."""
        of_rules = ((rule.label, fault_of(rule, classes, self.taxa)) for rule in self.rules)
        faults = [
            f"An alert on {label} cannot be judged in full: {fault}." for label, fault in of_rules if fault
        ]
        faults += [
            f"The group {group} is counted only in part: {no_such_class(name, classes)}."
            for group, names in self.taxa.lacking.items()
            for name in names
        ]
        return list(dict.fromkeys(faults))


@dataclass(frozen=True)
class SampleSummary:
    """The content of `summary.json`, which is all that the report tells beside its pictures."""

    sample: str
    site: str | None
    date: str | None
    volume_ml: float | None
    dilution: float | None
    classifier: str
    classifier_note: str
    classifier_fits: bool
    counts: list[Count]
    groups: list[Count]
    alerts: list[Alert]
    warnings: list[str]
    unreadable: list[str]
    format_version: int = 1

    @property
    def water_ml(self) -> float | None:
        return self.volume_ml / self.dilution if self.volume_ml and self.dilution else None

    @property
    def all_counts(self) -> list[Count]:
        return [*self.counts, *self.groups]


def summarise(
    sample: Sample,
    labelled: Sequence[Labelled],
    unreadable: list[str],
    classifier: Classifier,
    criteria: Criteria,
) -> SampleSummary:
    manifest, taxa = classifier.manifest, criteria.taxa
    counts, groups = count_particles(labelled, manifest.classes, sample.water_ml, taxa)
    misfit = _misfit(sample, labelled, classifier)

    def recount(particles: Iterable[Labelled]) -> list[Count]:
        of_classes, of_groups = count_particles(list(particles), manifest.classes, sample.water_ml, taxa)
        return of_classes + of_groups

    alerts = []
    if criteria.rules:
        # At another magnification, even a sure label is of something else.
        trusted = () if _is_rescaled(sample, classifier) else labelled
        sure = recount(one for one in trusted if one.confidence >= SURE) if misfit else None
        generous = recount(o._replace(label=o.best_class) if o.label == UNKNOWN else o for o in labelled)
        for rule in criteria.rules:
            if rule.measure == RISE:
                alerts.append(not_judged(rule, "a rise needs an earlier sample from the same site"))
            else:
                alert = judge_level(rule, counts + groups, fault_of(rule, manifest.classes, taxa), sure)
                alerts.append(allow_for_unknown(alert, generous))
    warnings = [misfit, *_about_volume(sample), *sample.warnings, *criteria.faults(manifest.classes)]
    if unreadable:
        warnings.append(f"Pictures that could not be read, and are not counted: {len(unreadable)}.")
    about = (sample.name, sample.site, sample.date, sample.volume_ml, sample.dilution)
    by = (classifier.id, manifest.note, not misfit)
    return SampleSummary(*about, *by, counts, groups, alerts, list(filter(None, warnings)), unreadable)


def _misfit(sample: Sample, labelled: Sequence[Labelled], classifier: Classifier) -> str:
    """Say why the classifier does not fit the sample, or nothing if it does."""
    manifest = classifier.manifest
    strangers = sum(one.novelty > manifest.novelty_limit for one in labelled)
    is_beyond_chance = poisson_interval(strangers)[0] > (1 - KEPT_SHARE) * len(labelled)
    if _is_rescaled(sample, classifier):
        why = f"its pixels are {sample.um_per_px:g} µm wide, and the library's {manifest.um_per_px:g} µm"
    elif is_beyond_chance and strangers > _MOST_UNKNOWN_SHARE * len(labelled):
        why = f"{strangers / len(labelled):.0%} of the particles are unlike all its classes"
    else:
        return ""
    return (
        f"The classifier does not fit this sample: {why}. Doubt the count of every class, and train a"
        " classifier on such samples, with a class for their debris."
    )


def _is_rescaled(sample: Sample, classifier: Classifier) -> bool:
    ours, theirs = sample.um_per_px, classifier.manifest.um_per_px
    return bool(ours and theirs and not math.isclose(ours, theirs, rel_tol=_SCALE_TOLERANCE))


def _about_volume(sample: Sample) -> list[str]:
    warnings = []
    if sample.volume_ml is None:
        warnings.append("The imaged volume is not known, so there are no concentrations. Give `volume_ml`.")
    if sample.dilution is None:
        stated = sample.stated_dilution
        advice = "Give how many times it was diluted, with `dilution`"
        if stated:
            times = max(stated, 1 / stated)
            advice = (
                f"Its settings say {stated:g}. Give `dilution {times:.3g}` if it was diluted {times:.3g}"
                f" times, or `dilution {1 / times:.3g}` if it was concentrated"
            )
        warnings.append(f"The sample was diluted or concentrated, so it has no concentrations yet. {advice}.")
    elif sample.dilution < 1:
        warnings.append(f"The sample is taken to have been concentrated {1 / sample.dilution:.3g} times.")
    return warnings
