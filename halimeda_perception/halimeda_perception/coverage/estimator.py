"""The whole path from a frame to its coverage, in one call."""

from __future__ import annotations

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from os import PathLike

from halimeda_perception.arrays import Bgr, Mask, ProbabilityMap
from halimeda_perception.camera.calibration import CalibrationError
from halimeda_perception.camera.picture import DecodedPicture
from halimeda_perception.camera.preprocessor import PreparedFrame, Preprocessor
from halimeda_perception.camera.settings import DEFAULT_CAMERA, CameraSettings
from halimeda_perception.coverage.estimate import Estimate, fuse
from halimeda_perception.coverage.presence import needs_detector
from halimeda_perception.coverage.stage import DEFAULT_CUTOFFS, StageCutoffs
from halimeda_perception.imaging.resizing import resize
from halimeda_perception.jobs.threads import usable_cores
from halimeda_perception.model.bundle import Bundle
from halimeda_perception.model.instances import Instances
from halimeda_perception.model.merge_settings import MergeSettings
from halimeda_perception.model.runtime import DEFAULT_RUNTIME, Runtime
from halimeda_perception.model.tiling import tiled_size


class CoverageEstimator:
    """A bundle's networks, compiled and ready. Any thread may call it.

    Attributes:
        bundle: `bundle.id` names the model in results.
        merging: The bundle's tuned settings, which may be replaced.
        cutoffs: The covers at which the stages begin, which may be replaced.
        preprocessor: It prepares pictures for this bundle, by the camera settings.
    """

    def __init__(
        self,
        bundle: Bundle,
        runtime: Runtime = DEFAULT_RUNTIME,
        cutoffs: StageCutoffs = DEFAULT_CUTOFFS,
        camera: CameraSettings = DEFAULT_CAMERA,
    ) -> None:
        self.bundle = bundle
        self.merging: MergeSettings = bundle.manifest.merging
        self.cutoffs = cutoffs
        # Two small networks at once keep the cores busier than one after the other does. The light
        # segmenter has the least to do, and with all the cores it would only hold the detector up.
        has_all_cores = runtime.threads == 0 and runtime.streams == 1
        is_light = has_all_cores and bundle.manifest.visibility and bundle.manifest.detector
        lesser = replace(runtime, threads=max(1, usable_cores() // 2)) if is_light else runtime
        self.preprocessor = Preprocessor(bundle, camera, lesser)
        self._segmenter = bundle.segmenter(lesser)
        self._detector = bundle.detector(runtime)
        self._beside = ThreadPoolExecutor(1, "detector") if has_all_cores else None
        self._needed_detector = False

    @classmethod
    def load(
        cls,
        path: str | PathLike[str] | None = None,
        runtime: Runtime = DEFAULT_RUNTIME,
        cutoffs: StageCutoffs = DEFAULT_CUTOFFS,
        camera: CameraSettings = DEFAULT_CAMERA,
    ) -> CoverageEstimator:
        """Load the bundle in a folder; with no path, the default bundle."""
        return cls(Bundle.load(path), runtime, cutoffs, camera)

    def estimate(self, bgr: Bgr, valid: Mask | None = None) -> Estimate:
        """Estimate the cover in an image. With a calibration, the mask spans the rectified image.

        Args:
            bgr: A BGR or BGRA image of any size, as uint8 or uint16. What is wholly transparent is
                outside the view.
            valid: A mask of any size that spans the image and is zero outside the view. It replaces
                the alpha channel.

        Raises:
            CalibrationError: The calibration is for images of other proportions.
        """
        picture = DecodedPicture.from_array(bgr, self.preprocessor.settings.significant_bits)
        frame = self.preprocessor.framed(picture if valid is None else replace(picture, valid=valid))
        if frame.calibration_problem:
            raise CalibrationError(frame.calibration_problem)
        detection = self._started_detection(frame.bgr, frame.tiles)
        frame = self.preprocessor.assessed(frame)
        return self.fuse(frame, *self._outputs(frame.bgr, frame.tiles, detection))

    def estimate_frame(self, frame: PreparedFrame) -> Estimate:
        """Estimate the cover in a frame that `preprocessor` has prepared."""
        return self.fuse(frame, *self.infer(frame.bgr, frame.tiles))

    def infer(self, bgr: Bgr, tiles: int = 1) -> tuple[ProbabilityMap, Instances]:
        """Return both networks' outputs for an 8-bit BGR frame, as far as merging needs them."""
        frame = resize(bgr, tiled_size(self.bundle.manifest.frame_size_wh, tiles))
        return self._outputs(frame, tiles, self._started_detection(frame, tiles))

    def _started_detection(self, frame: Bgr, tiles: int) -> Future[Instances] | None:
        """Start the detector early if the last frame needed it. On bare seabed it is spared instead."""
        if self._beside and self._detector and self._needed_detector:
            return self._beside.submit(self._detector, frame, tiles)
        return None

    def _outputs(
        self, frame: Bgr, tiles: int, detection: Future[Instances] | None
    ) -> tuple[ProbabilityMap, Instances]:
        probability = self._segmenter(frame, tiles)
        self._needed_detector = is_needed = needs_detector(probability, self.merging)
        if not (self._detector and is_needed):
            return probability, Instances.empty()
        return probability, detection.result() if detection else self._detector(frame, tiles)

    def fuse(self, frame: PreparedFrame, probability: ProbabilityMap, instances: Instances) -> Estimate:
        """Merge what `infer` found in a frame."""
        return fuse(probability, instances, self.merging, self.cutoffs, frame.quality, frame.valid)
