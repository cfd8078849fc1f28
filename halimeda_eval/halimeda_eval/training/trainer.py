"""Training each network of a recipe, at most once, in a work folder."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import torch
from numpy.typing import NDArray

from halimeda_eval.data.images import LabelledImage
from halimeda_eval.data.samples import Sample
from halimeda_eval.data.splits import split
from halimeda_eval.networks.base import CoverNetwork, Deployed
from halimeda_eval.networks.light import LightDetector, LightSegmenter
from halimeda_eval.networks.unet import UNet
from halimeda_eval.networks.weights import restore_weights, save_weights
from halimeda_eval.scoring.observations import observe
from halimeda_eval.scoring.sweeps import best_module_f1
from halimeda_eval.synthetic.sets import TRAINING_SEEDS, VALIDATION_SEEDS, ImageSet
from halimeda_eval.training.crops import Crops
from halimeda_eval.training.fit_light import fit_light
from halimeda_eval.training.fit_unet import fit_unet
from halimeda_eval.training.recipe import Recipe, Role
from halimeda_perception.arrays import Size
from halimeda_perception.jobs.progress import Progress, no_progress
from halimeda_perception.model.networks import Detector, Runnable, Segmenter

_MOST_VALIDATION_SCENES = 32


class Trainer:
    """Holds a run's images, and gives its trained networks. `roles` are those that the run needs."""

    def __init__(
        self,
        samples: Sequence[Sample],
        recipe: Recipe,
        work: Path,
        progress: Progress = no_progress,
        roles: Sequence[Role] = (),
    ) -> None:
        self.recipe, self.work, self.progress = recipe, work, progress
        self._roles = roles or recipe.roles
        self.training_samples, self.validation_samples = split(
            samples, recipe.folds, recipe.fold, recipe.seed
        )

    @cached_property
    def training(self) -> ImageSet:
        r = self.recipe
        seed = TRAINING_SEEDS + r.seed * r.rendered
        return ImageSet.build(
            self.training_samples, r.frame_size_wh, r.composites, r.rendered, seed, self.progress
        )

    @cached_property
    def validation(self) -> ImageSet:
        r = self.recipe
        composites, rendered = (min(count, _MOST_VALIDATION_SCENES) for count in (r.composites, r.rendered))
        return ImageSet.build(
            self.validation_samples, r.frame_size_wh, composites, rendered, VALIDATION_SEEDS, self.progress
        )

    def weights_of(self, role: str) -> Path:
        return self.work / f"{role}.safetensors"

    def trained(self, role: Role) -> CoverNetwork:
        """Return the network, which is trained now unless the work folder holds its final weights."""
        if not self.weights_of(role).exists():
            self._train(role)
        network = self._build(role, pretrained=False)
        restore_weights(self.weights_of(role), network)
        return network

    def validate(self, network: CoverNetwork) -> float:
        """Return the network's F1 on the real validation photos of the species, at its best threshold."""
        runnable = _InTorch(network, self.recipe.frame_size_wh, self.recipe.map_size_wh)
        role: Role = "detector" if isinstance(network, LightDetector) else "segmenter"
        return self.f1_of(role, runnable, [image for image in self.validation.real if image.has_cover])

    def f1_of(self, role: Role, network: Runnable, images: Sequence[LabelledImage]) -> float:
        """Return one network's F1 on some images, at its best threshold."""
        size_wh = self.recipe.map_size_wh
        if role == "detector":
            return best_module_f1(observe(images, size_wh, detector=Detector(network, size_wh)), "detection")
        return best_module_f1(observe(images, size_wh, Segmenter(network, size_wh)), "segmentation")

    def _train(self, role: Role) -> None:
        """Train this network, together with the run's other one if both are light."""
        r, architecture = self.recipe, self.recipe.architecture(role)
        torch.manual_seed(r.seed)
        networks: dict[str, CoverNetwork] = {
            each: self._build(each, pretrained=r.pretrained)
            for each in self._roles
            if r.architecture(each) == architecture
        }
        schedule, checkpoint = r.schedule(role), self.work / f"{architecture}.checkpoint"
        # Both sets are built now, and not by whichever training thread first needs one.
        images, _ = self.training.images, self.validation
        if architecture == "unet":
            fit_unet(networks[role], images, self.validate, schedule, checkpoint, r.seed, self.progress)
        else:
            crops = Crops(
                images, self.training.compositor if r.composites else None, augment=schedule.augment
            )
            fit_light(networks, crops, self.validate, schedule, checkpoint, r.seed, self.progress)
        for each, network in networks.items():
            save_weights(self.weights_of(each), network)
        checkpoint.unlink()

    def _build(self, role: Role, *, pretrained: bool) -> CoverNetwork:
        if role == "detector":
            return LightDetector(pretrained=pretrained)
        return UNet() if self.recipe.segmenter == "unet" else LightSegmenter(pretrained=pretrained)


class _InTorch:
    """Runs a network in torch as OpenVINO will run its IR."""

    def __init__(self, network: CoverNetwork, frame_size_wh: Size, map_size_wh: Size) -> None:
        self._deployed = Deployed(network, map_size_wh).eval()
        self.input_shape: tuple[int, ...] = (1, *network.input_size(frame_size_wh)[::-1], 3)
        self.takes_balanced = network.takes_balanced

    @torch.no_grad()
    def __call__(self, batch: NDArray[Any]) -> NDArray[Any]:
        device = next(self._deployed.parameters()).device
        output: NDArray[Any] = self._deployed(torch.from_numpy(batch).to(device)).cpu().numpy()
        return output
