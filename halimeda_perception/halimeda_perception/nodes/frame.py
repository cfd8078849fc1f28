"""The frame node: admits the camera's newest image, and rectifies and shrinks it for the networks."""

import copy
import math
from collections import deque
from dataclasses import dataclass, replace
from pathlib import Path

from rclpy.qos import QoSProfile, ReliabilityPolicy
from sensor_msgs.msg import CameraInfo, CompressedImage, Image

from halimeda_interfaces.msg import Coverage, Frame, Overlap
from halimeda_perception.arrays import Size
from halimeda_perception.camera.calibration import Calibration, CalibrationError
from halimeda_perception.camera.decoding import decode_image
from halimeda_perception.camera.pinhole import Pinhole
from halimeda_perception.camera.preprocessor import Preprocessor
from halimeda_perception.camera.quality import Quality
from halimeda_perception.camera.settings import (
    DEFAULT_CAMERA,
    INPUT_CHOICES,
    SIGNIFICANT_BITS_LIMITS,
    CameraSettings,
)
from halimeda_perception.model.bundle import Bundle
from halimeda_perception.model.tiling import MAX_TILES
from halimeda_perception.nodes.support import host, qos
from halimeda_perception.nodes.support.detections import DETECTIONS_TYPE, detections_message
from halimeda_perception.nodes.support.diagnostics import DiagnosticReport
from halimeda_perception.nodes.support.frame_tracking import InFlightLimiter
from halimeda_perception.nodes.support.managed import ManagedNode
from halimeda_perception.nodes.support.matching import SubscriptionOptions
from halimeda_perception.nodes.support.messages import camera_info_message, image_message, view_message
from halimeda_perception.nodes.support.parameters import ShootSettings, parameter
from halimeda_perception.nodes.support.subscription import Subscription
from halimeda_perception.overlap.resolution import tiles_needed

# An image may wait in DDS for the next one, so its age says less of its clock than navigation's does.
_CLOCK_TOLERANCE_S = 2.0


@dataclass(frozen=True)
class FrameSettings(ShootSettings):
    input: str = parameter(
        DEFAULT_CAMERA.input,
        "Whether the images are raw or rectified. With auto, a topic named like image_rect is rectified.",
        choices=INPUT_CHOICES,
    )
    calibration: str = parameter("", "A calibration YAML file to use in place of camera_info.")
    reliability: str = parameter(
        "auto",
        "The image subscription's QoS. With auto it is reliable if the camera is, so no image is lost.",
        choices=("auto", "reliable", "best_effort"),
    )
    significant_bits: int = parameter(
        DEFAULT_CAMERA.significant_bits,
        "The number of low bits that the sensor fills in a 16-bit image.",
        limits=SIGNIFICANT_BITS_LIMITS,
        live=True,
    )
    tiles: int = parameter(
        DEFAULT_CAMERA.tiles,
        "The number of tiles along each side of a frame. 0 takes as many as the altitude requires.",
        limits=(0, MAX_TILES),
    )
    frames_in_flight: int = parameter(
        3, "The most frames in the pipeline at once. 1 gives the lowest latency.", limits=(1, 4), live=True
    )
    frame_timeout_s: float = parameter(
        2.0,
        "How long to wait for a frame's coverage before it counts as lost, in seconds.",
        limits=(0.1, 60.0),
        live=True,
    )

    @property
    def camera(self) -> CameraSettings:
        calibration = Path(self.calibration) if self.calibration else None
        return CameraSettings(calibration, self.input, self.significant_bits, self.tiles)

    @property
    def image_options(self) -> SubscriptionOptions:
        return SubscriptionOptions(follow_reliability=self.reliability == "auto", fallback="compressed")


class FrameNode(ManagedNode[FrameSettings]):
    NAME = "frame"
    SETTINGS = FrameSettings

    def configure(self) -> None:
        bundle = Bundle.load(self.settings.model)
        self._preprocessor = Preprocessor(bundle, self.settings.camera)
        self.on_undo(lambda: delattr(self, "_preprocessor"))
        self._manifest = bundle.manifest
        self._topic = self.resolve_topic_name("image")
        self._last_info: CameraInfo | None = None
        self._calibration: Calibration | None = None
        self._calibration_problem = ""
        self._frames = self.advertise(Frame, "frame", qos.FRAMES)
        self._picture_infos = self.advertise(CameraInfo, "picture_info", qos.MAPS)
        self._detections = self.advertise_if_installed(DETECTIONS_TYPE, "detections", qos.RESULTS)

    def activate(self) -> None:
        self._in_flight = InFlightLimiter()
        self._quality, self._tiles, self._altitude_m = Quality.USABLE, 1, math.nan
        self._picture_camera: Pinhole | None = None
        self._admitted: deque[tuple[int, Size, Calibration | None]] = deque(maxlen=2 * qos.FRAMES.depth)
        self._camera_info: Subscription | None = None
        # The calibration is subscribed to first, so that it is taken before an image that came with it.
        if not self.settings.calibration:
            latest = QoSProfile(depth=1)
            following = SubscriptionOptions(optional=True, follow_reliability=True, follow_durability=True)
            self._camera_info = self.subscribe(
                CameraInfo, "camera_info", self._on_camera_info, latest, following
            )
        self.subscribe(
            Coverage, "coverage", self._on_coverage, qos.FRAMES, SubscriptionOptions(optional=True)
        )
        self.subscribe(Overlap, "overlap", self._on_overlap, qos.RESULTS, SubscriptionOptions(optional=True))
        best_effort = self.settings.reliability == "best_effort"
        newest = QoSProfile(
            depth=1, reliability=ReliabilityPolicy.BEST_EFFORT if best_effort else ReliabilityPolicy.RELIABLE
        )
        options = replace(
            self.settings.image_options, ready=self._has_room, clock_tolerance_s=_CLOCK_TOLERANCE_S
        )
        self._images = self.subscribe((Image, CompressedImage), "image", self._on_image, newest, options)
        self.every(0.25, self._check_timeouts_and_publishers)

    def diagnose(self, report: DiagnosticReport) -> None:
        report.value("input", "rectified" if self.settings.camera.is_rectified(self._topic) else "raw")
        report.value("tiles", self._tiles)
        if self._calibration_problem:
            report.warn(f"frames are not rectified: {self._calibration_problem}")
        elif self._camera_info and not self._calibration:
            silence = self._camera_info.explain_silence()
            report.warn(f"no calibration, so frames are not rectified: {silence.text}")
        if self._quality is not Quality.USABLE and not self._images.silent:
            report.warn(f"the image is {self._quality.complaint}")

    def _has_room(self) -> bool:
        return len(self._in_flight) < self.settings.frames_in_flight

    def _on_camera_info(self, info: CameraInfo) -> None:
        # Cameras repeat their calibration with every image, and only a change needs reading.
        if self._last_info is not None:
            self._last_info.header = info.header
        if info == self._last_info:
            return
        self._last_info = copy.copy(info)
        try:
            self._calibration, self._calibration_problem = Calibration.from_camera_info(info), ""
        except CalibrationError as error:
            self._calibration, self._calibration_problem = None, str(error)

    def _on_overlap(self, overlap: Overlap) -> None:
        self._altitude_m = overlap.altitude_m

    def _on_image(self, image: Image | CompressedImage) -> None:
        calibration, tiles = self._preprocessor.calibration or self._calibration, 1
        if calibration:
            tiles = tiles_needed(
                calibration.rectified, self._manifest, self._altitude_m, self.settings.shoot_size_m
            )
        size_wh = self._preprocessor.decoding_size(calibration, self._topic, tiles)
        picture = decode_image(image, size_wh, self.settings.significant_bits)
        frame = self._preprocessor.prepare(picture, calibration, self._topic, tiles)
        self._quality, self._tiles = frame.quality, frame.tiles
        # A frame does not show how few pixels it was enlarged from, which limits the mapper's ceiling.
        if frame.camera and (camera := frame.camera.resized(picture.size_wh)) != self._picture_camera:
            self._picture_camera = camera
            self._picture_infos.publish(camera_info_message(Calibration.ideal(camera), image.header))
        if frame.camera or frame.calibration_problem:
            self._calibration_problem = frame.calibration_problem
        view = view_message(frame, self._manifest.map_size_wh, self._in_flight.admit())
        is_raw = frame.camera and not self.settings.camera.is_rectified(self._topic)
        self._admitted.append((view.sequence, picture.size_wh, calibration if is_raw else None))
        self._frames.publish(
            Frame(header=image.header, view=view, image=image_message(frame.bgr, image.header))
        )

    def _on_coverage(self, coverage: Coverage) -> None:
        self._count_lost(self._in_flight.finish(coverage.view.sequence))
        # No detections would claim free seabed, so a frame that was not judged gives no message.
        if self._detections and self._detections.wanted and coverage.view.quality == Quality.USABLE:
            for sequence, size_wh, lens in self._admitted:
                if sequence == coverage.view.sequence:
                    message = detections_message(coverage, size_wh, lens, self._manifest.species)
                    self._detections.publish(message)

    def _check_timeouts_and_publishers(self) -> None:
        self._count_lost(self._in_flight.expire(self.settings.frame_timeout_s))
        for subscription in filter(None, (self._camera_info, self._images)):
            subscription.follow_publishers()

    def _count_lost(self, frames: int) -> None:
        if frames:
            self.drops.add("no coverage came back for a frame (see the other nodes)", frames)


def main() -> int:
    return host.main(FrameNode)


if __name__ == "__main__":
    raise SystemExit(main())
