"""The fusion node: merges both networks' outputs for a frame into its coverage."""

from dataclasses import dataclass, fields, replace

from sensor_msgs.msg import Image

from halimeda_interfaces import msg
from halimeda_perception.arrays import size_of
from halimeda_perception.camera.quality import Quality
from halimeda_perception.coverage.estimate import fuse
from halimeda_perception.coverage.stage import DEFAULT_CUTOFFS, StageCutoffs
from halimeda_perception.errors import HalimedaError, from_user
from halimeda_perception.model.bundle import Bundle
from halimeda_perception.model.instances import Instances
from halimeda_perception.model.merge_settings import METHODS, PAPER, RANGES, MergeSettings
from halimeda_perception.nodes.support import host, qos
from halimeda_perception.nodes.support.diagnostics import DiagnosticReport
from halimeda_perception.nodes.support.frame_tracking import Pairer
from halimeda_perception.nodes.support.managed import ManagedNode
from halimeda_perception.nodes.support.messages import (
    coverage_message,
    instances_message,
    instances_of,
    pixels_of,
    stamp_ns,
    valid_of,
)
from halimeda_perception.nodes.support.parameters import ModelSettings, parameter

_STREAMS = ("segmentation", "instances")
_PARTNER_TIMEOUT_S = 2.0


def _tuned[N: (int, float)](name: str, unset: N, description: str) -> N:
    return parameter(
        unset, f"{description} -1 keeps the bundle's value.", limits=(-1, RANGES[name][1]), live=True
    )


def _cutoff(stage: str, default: float) -> float:
    return parameter(
        default, f"The cover at which the {stage} stage begins, in percent.", limits=(0, 100), live=True
    )


@dataclass(frozen=True)
class FusionSettings(ModelSettings):
    """The fusion node's parameters. Merging follows the bundle, except for what is set here."""

    method: str = parameter(
        "bundle", "How the networks' outputs are merged.", choices=("bundle", *METHODS), live=True
    )
    segmentation_threshold: int = _tuned(
        "segmentation_threshold",
        -1,
        "A pixel is covered if the segmenter gives it more than this, out of 255.",
    )
    detection_threshold: int = _tuned(
        "detection_threshold", -1, "A box counts if the detector gives it more than this, out of 255."
    )
    segmentation_weight: float = _tuned(
        "segmentation_weight", -1.0, "The segmenter's share in weighted merging and in agreement."
    )
    weighted_threshold: int = _tuned(
        "weighted_threshold", -1, "In weighted merging, a pixel is covered above this level, out of 255."
    )
    min_confidence: float = _tuned(
        "min_confidence", -1.0, "In AUC merging, the lowest confidence of a box that supports a blob."
    )
    opening_px: int = _tuned(
        "opening_px", -1, "In AUC merging, the side of the opening's square, in pixels of a 1024x1024 map."
    )
    min_blob_area_px: int = _tuned(
        "min_blob_area_px", -1, "In AUC merging, the area of the smallest blob, in pixels of a 1024x1024 map."
    )
    instance_thresholds: tuple[int, ...] = parameter(
        (-1,),
        "In AUC merging, a blob needs more boxes than this, for each of ten bins. "
        "[-1] keeps the bundle's values.",
        live=True,
    )
    presence_threshold: float = _tuned(
        "presence_threshold",
        -1.0,
        "In agreement, the evidence that one find needs for the species to be present.",
    )
    shoot_threshold: float = _tuned(
        "shoot_threshold", -1.0, "In agreement, the evidence that a further find needs to count as a shoot."
    )
    cover_threshold: int = _tuned(
        "cover_threshold", -1, "In agreement, a pixel near a shoot is covered above this level, out of 255."
    )
    sparse_percent: float = _cutoff("sparse", DEFAULT_CUTOFFS.sparse_percent)
    mixed_percent: float = _cutoff("mixed", DEFAULT_CUTOFFS.mixed_percent)
    dense_percent: float = _cutoff("dense", DEFAULT_CUTOFFS.dense_percent)

    def __post_init__(self) -> None:
        self.cutoffs()
        self.merging(PAPER)

    def cutoffs(self) -> StageCutoffs:
        return StageCutoffs(self.sparse_percent, self.mixed_percent, self.dense_percent)

    def merging(self, tuned: MergeSettings) -> MergeSettings:
        """Return the `tuned` settings with the parameters that are not at their defaults applied."""
        specs = self.specs()
        given = {entry.name: getattr(self, entry.name) for entry in fields(MergeSettings)}
        return replace(
            tuned, **{name: value for name, value in given.items() if value != specs[name].default}
        )

    def applied_to(self, bundle: Bundle) -> Bundle:
        """Return the bundle with this merging, whose id then names the masks that it gives."""
        with from_user():
            manifest = replace(bundle.manifest, merging=self.merging(bundle.manifest.merging))
        return replace(bundle, manifest=manifest)


class FusionNode(ManagedNode[FusionSettings]):
    NAME = "fusion"
    SETTINGS = FusionSettings

    def configure(self) -> None:
        self._bundle = Bundle.load(self.settings.model)
        self._networks_id = self._bundle.id
        self._apply_settings()
        self._coverage = self.advertise(msg.Coverage, "coverage", qos.RESULTS)
        self._candidates = self.advertise(msg.Instances, "candidates", qos.RESULTS)
        self._mask = self.advertise(Image, "mask", qos.FRAMES)

    def activate(self) -> None:
        self._pairer = Pairer()
        self.subscribe(msg.ProbabilityMap, "segmentation", self._on_segmentation, qos.FRAMES)
        if self._bundle.manifest.detector:
            self.subscribe(msg.Instances, "instances", self._on_instances, qos.FRAMES)

    def check(self, settings: FusionSettings) -> None:
        settings.applied_to(self._bundle)

    def diagnose(self, report: DiagnosticReport) -> None:
        in_force = self.settings.applied_to(self._bundle)
        report.value("bundle", in_force.id)
        for name, value in vars(in_force.manifest.merging).items():
            report.value(name, str(value))
        for stream in (0, 1):
            if self._pairer.waited_s(stream) > _PARTNER_TIMEOUT_S:
                report.warn(_no_partner(stream))

    def _apply_settings(self) -> None:
        in_force = self.settings.applied_to(self._bundle)
        self._applied, self._id, self._merging = self.settings, in_force.id, in_force.manifest.merging

    def _on_segmentation(self, segmentation: msg.ProbabilityMap) -> None:
        self._check_bundle(segmentation.bundle)
        if self._bundle.manifest.detector:
            self._pair(0, segmentation.view.sequence, segmentation)
        else:
            self._fuse(segmentation, Instances.empty())

    def _on_instances(self, instances: msg.Instances) -> None:
        self._check_bundle(instances.bundle)
        self._pair(1, instances.sequence, instances)

    def _check_bundle(self, bundle_id: str) -> None:
        if bundle_id != self._networks_id:
            raise HalimedaError(f"a network runs model {bundle_id}, but fusion has {self._networks_id}")

    def _pair(self, stream: int, sequence: int, message: msg.ProbabilityMap | msg.Instances) -> None:
        before = tuple(self._pairer.unpaired)
        pair = self._pairer.add(stream, (stamp_ns(message), sequence), message)
        for each, count in enumerate(self._pairer.unpaired):
            if count > before[each]:
                self.drops.add(_no_partner(each), count - before[each])
        if pair:
            self._fuse(pair[0], instances_of(pair[1]))

    def _fuse(self, segmentation: msg.ProbabilityMap, instances: Instances) -> None:
        if self._applied is not self.settings:
            self._apply_settings()
        view = segmentation.view
        probability, valid = pixels_of(segmentation.probability), valid_of(view)
        if valid is not None and size_of(valid) != size_of(probability):
            raise HalimedaError("the frame was made for another model: give every node the same one")
        estimate = fuse(
            probability, instances, self._merging, self.settings.cutoffs(), Quality(view.quality), valid
        )
        coverage = coverage_message(estimate, view, segmentation.header, self._id)
        self._coverage.publish(coverage)
        # A plain image cannot say that it is a guess, and an empty one would claim free seabed.
        if estimate.quality is Quality.USABLE:
            self._mask.publish(coverage.mask)
        if len(estimate.candidates) and estimate.quality is Quality.USABLE:
            about = size_of(probability), segmentation.header, self._id, view.sequence
            self._candidates.publish(instances_message(estimate.candidates, *about))


def _no_partner(stream: int) -> str:
    return f"no partner message on {_STREAMS[1 - stream]} for {_STREAMS[stream]}"


def main() -> int:
    return host.main(FusionNode)


if __name__ == "__main__":
    raise SystemExit(main())
