"""One frame of a dive, from its encoded picture to what it brings to the map."""

import math
from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

import msgspec

from halimeda_perception.arrays import Bgr, Mask, Size
from halimeda_perception.camera.calibration import Calibration
from halimeda_perception.camera.pinhole import Pinhole
from halimeda_perception.camera.settings import CameraSettings
from halimeda_perception.coverage.estimate import Estimate
from halimeda_perception.coverage.estimator import CoverageEstimator
from halimeda_perception.coverage.stage import StageCutoffs
from halimeda_perception.errors import HalimedaError
from halimeda_perception.jobs.threads import usable_cores
from halimeda_perception.mapping.cutouts import Cutouts
from halimeda_perception.mapping.observation import FrameRow, Observation, Observer, Status
from halimeda_perception.mapping.projection import shorter_side_m
from halimeda_perception.model.bundle import Bundle
from halimeda_perception.model.runtime import Runtime
from halimeda_perception.navigation import Fix
from halimeda_perception.sources.photos import UnreadablePhotoError
from halimeda_survey.job import Job
from halimeda_survey.sources.source import Frame

_NARROWEST_SHAPE = 9 / 16


@dataclass(frozen=True, eq=False)
class FrameResult:
    """What was made of one frame.

    Attributes:
        picture: The prepared frame, the camera's width over its height, the estimate, and what is in
            view. It is None if the frame was unreadable.
    """

    observation: Observation
    picture: tuple[Bgr, float, Estimate, Mask | None] | None = None


class FrameReader:
    """Does to one frame what the frame node, the networks and the mapper do. Any thread may call it.

    Attributes:
        settings: The map's settings, whose mounting may be replaced before the first frame.
    """

    def __init__(self, job: Job, bundle: Bundle) -> None:
        self.workers = job.runtime.threads or usable_cores()
        runtime = replace(job.runtime, streams=self.workers)
        camera = job.inputs.camera
        calibration = camera.calibration and Calibration.from_yaml(Path(camera.calibration).expanduser())
        contents = msgspec.json.encode(bundle.manifest), calibration
        self._estimator = _estimator(bundle.folder, runtime, job.cutoffs, camera, contents)
        self.settings, self._manifest = job.settings, bundle.manifest
        self._altitude_m, self._width_m = job.inputs.altitude_m, job.inputs.image_width_m
        self.notes = dict.fromkeys(self._observer.notes)

    @property
    def _observer(self) -> Observer:
        return Observer(self.settings, self._manifest)

    def __call__(self, frame: Frame) -> FrameResult:
        preprocessor = self._estimator.preprocessor
        calibration = preprocessor.calibration or frame.calibration
        tiles = self._tiles(frame.fix, calibration.rectified if calibration else None)
        try:
            picture = frame.decode(preprocessor.decoding_size(calibration, frame.topic, tiles))
            assumed = _assumed_camera(picture.size_wh) if self._width_m and not calibration else None
            if assumed and (tiles := self._tiles(frame.fix, assumed)) > 1:
                picture = frame.decode(preprocessor.decoding_size(None, frame.topic, tiles))
        except HalimedaError as error:
            reason = error.reason if isinstance(error, UnreadablePhotoError) else str(error)
            source = f"{frame.name}: {reason}".removeprefix(": ")
            return FrameResult(Observation(FrameRow(frame.stamp_s, Status.UNREADABLE, source)))
        prepared = preprocessor.prepare(picture, calibration, frame.topic, tiles)
        if prepared.calibration_problem:
            self.notes[f"Some frames were not mapped: {prepared.calibration_problem}."] = None
        estimate = self._estimator.estimate_frame(prepared)
        if frame.owns:
            middles = estimate.instances.xyxy.reshape(-1, 2, 2).mean(axis=1) / estimate.mask.shape[::-1]
            estimate = replace(estimate, instances=estimate.instances[frame.owns(middles)])
        camera = prepared.camera.resized(picture.size_wh) if prepared.camera else frame.camera or assumed
        fix, cutouts = self._fix(frame.fix, camera), Cutouts.of(prepared.bgr, estimate, prepared.valid)
        seen = self._observer.observe(frame.stamp_s, estimate, fix, camera, prepared.valid, cutouts)
        width, height = picture.size_wh
        observation = replace(seen, row=replace(seen.row, source=frame.name))
        return FrameResult(observation, (prepared.bgr, width / height, estimate, prepared.valid))

    def footprint_m(self, frame: Frame) -> float:
        """Return the shorter side of the ground that a frame will show, or NaN if that is unknown."""
        calibration = self._estimator.preprocessor.calibration or frame.calibration
        if not calibration:
            return (self._width_m or math.nan) * _NARROWEST_SHAPE
        camera = calibration.rectified
        fix = self._fix(frame.fix, camera)
        return shorter_side_m(camera, fix.altitude_m) if fix else math.nan

    def _tiles(self, fix: Fix | None, camera: Pinhole | None) -> int:
        fix = self._fix(fix, camera)
        return self._observer.tiles_for(camera, fix) if camera and fix else 1

    def _fix(self, fix: Fix | None, camera: Pinhole | None) -> Fix | None:
        """Return the fix at the altitude that the user gave, or that the picture's width calls for."""
        if fix and camera and self._width_m:
            return fix._replace(altitude_m=self._width_m * camera.fx / camera.size_wh[0])
        return fix._replace(altitude_m=self._altitude_m) if fix and self._altitude_m else fix


def _assumed_camera(size_wh: Size) -> Pinhole:
    """Return an ordinary lens. With the picture's width known, its angle matters only to tilted views."""
    width, height = size_wh
    return Pinhole(size_wh, max(size_wh), max(size_wh), (width - 1) / 2, (height - 1) / 2)


@lru_cache(1)
def _estimator(
    model: Path, runtime: Runtime, cutoffs: StageCutoffs, camera: CameraSettings, contents: Hashable
) -> CoverageEstimator:
    """Compile once for all the dives of a campaign. `contents` tells if the model or the camera changed."""
    return CoverageEstimator.load(model, runtime, cutoffs, camera)
