"""The mapper node: puts each coverage map on the seabed, publishes the live map, and keeps it on disk."""

import tempfile
import time
from collections import deque

from rclpy.parameter import Parameter
from sensor_msgs.msg import CameraInfo

from halimeda_interfaces import msg
from halimeda_perception.errors import HalimedaError
from halimeda_perception.mapping.cutouts import Cutouts
from halimeda_perception.mapping.live import LiveSurvey
from halimeda_perception.mapping.observation import Observer, Status
from halimeda_perception.mapping.record import SAVE_INTERVAL_S, Header
from halimeda_perception.model.bundle import Bundle
from halimeda_perception.navigation import Fix, Navigation
from halimeda_perception.navigation.anchor import NORTH_UNCHECKED, Anchor
from halimeda_perception.navigation.axes import Alignment
from halimeda_perception.navigation.history import MAX_GAP_S
from halimeda_perception.navigation.messages import Reading, stamp_of
from halimeda_perception.navigation.slow_positions import PoseRate
from halimeda_perception.nodes.support import host, qos
from halimeda_perception.nodes.support.diagnostics import DiagnosticReport, Level
from halimeda_perception.nodes.support.managed import ManagedNode
from halimeda_perception.nodes.support.map_topics import MapTopics
from halimeda_perception.nodes.support.mapper_settings import MapperSettings
from halimeda_perception.nodes.support.matching import SubscriptionOptions
from halimeda_perception.nodes.support.messages import camera_of, estimate_of, pixels_of, valid_of
from halimeda_perception.nodes.support.navigation import NavigationInput
from halimeda_perception.nodes.support.odometry_frame import OdometryFrame
from halimeda_perception.overlap.monitor import HISTORY_S

# A map of hectares is published less often, so that it never takes more than this share of the time.
_PUBLISH_INTERVAL_S, _PUBLISHING_SHARE = 1.0, 0.1
_OPTIONAL = SubscriptionOptions(optional=True)


class MapperNode(ManagedNode[MapperSettings]):
    """Maps one survey at a time, which lasts until a service or a cleanup ends it."""

    NAME = "mapper"
    SETTINGS = MapperSettings

    def configure(self) -> None:
        settings = self.settings
        self._vehicle = NavigationInput(settings, optional=True, origin=settings.origin)
        self._manifest = Bundle.load(settings.model).manifest
        self._picture_wh = self._manifest.frame_size_wh
        self._folder = settings.folder(simulated=self.get_parameter("use_sim_time").value)
        # A folder that cannot be written to must fail on deck, and not at the first frame.
        self._folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=self._folder).close()
        self._forget_navigation()
        self._frame, self._pose_rate, self._due_s = OdometryFrame(), PoseRate(), 0.0
        self._frames: deque[msg.Frame] = deque(maxlen=qos.FRAMES.depth)
        self._waiting: deque[tuple[float, msg.Coverage, Cutouts | None]] = deque()
        self._survey: LiveSurvey | None = None
        self._topics = MapTopics(self, self._frame)
        self.on_undo(lambda: self._close(for_good=not self.shutting_down))
        waits = self.overrides.get("wait_for_start", False)
        self.serve("start_survey", lambda: self._restart(mapping=True))
        self.serve("save_survey", self._save_now)
        self.serve("reset_survey", lambda: self._restart(mapping=not waits))

    def activate(self) -> None:
        self.on_undo(lambda: self._save(wait=False))
        self._vehicle.subscribe(self, self._on_reading)
        self.subscribe(CameraInfo, "picture_info", self._on_picture_info, qos.MAPS, _OPTIONAL)
        self.subscribe(msg.Frame, "frame", self._frames.append, qos.FRAMES, _OPTIONAL)
        self.subscribe(msg.Coverage, "coverage", self._on_coverage, qos.RESULTS)
        self.every(SAVE_INTERVAL_S, self._save)
        self.every(_PUBLISH_INTERVAL_S, self._publish_if_due)

    def diagnose(self, report: DiagnosticReport) -> None:
        self._vehicle.diagnose(report)
        report.value("wild positions", self._navigation.wild_poses)
        if self.settings.wait_for_start:
            report.warn("nothing is mapped until start_survey is called")
        if self._navigation.reset_stamps_s:
            report.warn("the odometry was reset, so later frames are recorded but not mapped")
        if self._survey:
            report.value("record", self._survey.record.path)
            for status, frames in self._survey.record.map.progress.statuses.items():
                report.value(f"frames {status}", frames)

    def _restart(self, *, mapping: bool) -> str:
        self._save(wait=False)
        kept = f" The last survey is kept in {self._survey.record.path}." if self._survey else ""
        self._close(for_good=True)
        if self._navigation.reset_stamps_s:
            self._forget_navigation()
        self._topics.clear()
        self.set_parameters([Parameter("wait_for_start", value=not mapping)])
        return ("A new survey begins with the next frame." if mapping else "Waiting for start_survey.") + kept

    def _save_now(self) -> str:
        self._save(wait=False)
        if not self._survey:
            raise HalimedaError("there is no survey to save, as no frame has come")
        return str(self._survey.record.path)

    def _forget_navigation(self) -> None:
        self._navigation = Navigation(self.settings.origin, keep_s=HISTORY_S)
        self._anchor = Anchor(self.settings.odometry_axes)

    def _on_reading(self, reading: Reading) -> None:
        if reading.pose:
            self._frame.latest = reading
            self._pose_rate.add(reading.pose.stamp_s)
            self._navigation.poses.max_gap_s = self._pose_rate.patience_s(MAX_GAP_S)
        self._navigation.add(reading)
        self._anchor.add_reading(reading)
        self._map_waiting()

    def _on_picture_info(self, info: CameraInfo) -> None:
        self._picture_wh = info.width, info.height

    def _on_coverage(self, coverage: msg.Coverage) -> None:
        if self.settings.wait_for_start:
            self.drops.add("no survey was started", level=Level.OK)
            return
        cutouts = None
        while self._frames and self._frames[0].view.sequence <= coverage.view.sequence:
            frame = self._frames.popleft()
            # Without a calibration no shoot can be placed, so none needs a picture.
            if frame.view.sequence == coverage.view.sequence and camera_of(coverage.view):
                cutouts = Cutouts.of(pixels_of(frame.image), estimate_of(coverage), valid_of(coverage.view))
        self._waiting.append((time.monotonic(), coverage, cutouts))
        self._map_waiting()

    def _map_waiting(self, *, wait: bool = True) -> None:
        """Map the frames whose navigation has come, or has been awaited for as long as a gap in it may be."""
        while self._waiting:
            arrival_s, coverage, cutouts = self._waiting[0]
            stamp_s, is_late = (
                stamp_of(coverage),
                time.monotonic() - arrival_s >= self._navigation.poses.max_gap_s,
            )
            if wait and not (is_late or self._navigation.has_reached(stamp_s)):
                return
            self._waiting.popleft()
            fix = self._navigation.fix_at(stamp_s)
            survey = self._survey_for(coverage, fix)
            header = survey.record.header
            if coverage.bundle not in header.bundle.split(" + "):
                header.bundle += f" + {coverage.bundle}"
            camera, valid = camera_of(coverage.view), valid_of(coverage.view)
            camera = camera and camera.resized(self._picture_wh)
            observer = Observer(header.settings, self._manifest)
            row = survey.add(observer.observe(stamp_s, estimate_of(coverage), fix, camera, valid, cutouts))
            self._frame.add_sounding(row.east_m, row.north_m, row.altitude_m)
            if row.status is not Status.MAPPED:
                self.drops.add(f"not mapped: {row.status}")

    def _survey_for(self, coverage: msg.Coverage, fix: Fix | None) -> LiveSurvey:
        """Return the survey that a frame joins. A record has one mounting, so a new one may end it."""
        settings = self.settings.map(self._vehicle.mounting(coverage.header.frame_id))
        if self._survey and self._survey.record.map.progress.start is None:
            self._survey.record.header.settings = settings
        elif self._survey and self._survey.record.header.settings != settings:
            self.get_logger().warning(
                f"a new survey begins, as TF has moved the camera to {settings.mounting}"
            )
            self._close(for_good=True)
            self._topics.clear()
        if not self._survey:
            notes, name = Observer(settings, self._manifest).notes, self.get_fully_qualified_name()
            header = Header(
                bundle=coverage.bundle, settings=settings, origin=self._navigation.origin, notes=notes
            )
            self._survey = LiveSurvey(self._folder, header, name, stamp_of(coverage), fix)
            self.get_logger().info(f"the survey is kept in {self._survey.record.path}")
        return self._survey

    def _save(self, *, wait: bool = True) -> None:
        self._map_waiting(wait=wait)
        self._anchor.pair(self._navigation)
        if self._survey and self._survey.record.unsaved:
            self._place(self._survey.record.header)
            self._survey.record.save()

    def _place(self, header: Header) -> None:
        if self._frame.latest.origin:
            header.origin = self._navigation.origin
            return
        placement = self._anchor.placement(self._navigation)
        # A mapper that was restarted under water has no fixes, and keeps what the first one found.
        if placement.notes == (NORTH_UNCHECKED,) and header.alignment != Alignment():
            return
        header.origin = self._navigation.origin or placement.origin or header.origin
        header.alignment = placement.alignment
        notes = Observer(header.settings, self._manifest).notes
        header.notes = notes + placement.notes

    def _close(self, *, for_good: bool) -> None:
        survey, self._survey = self._survey, None
        if survey:
            self._place(survey.record.header)
            survey.close(for_good=for_good)

    def _publish_if_due(self) -> None:
        if (started_s := time.monotonic()) >= self._due_s:
            if self._survey and self._survey.record.unsaved:
                self._place(self._survey.record.header)
            # After a reset of the odometry, the map's places are no longer those of the vehicle's frame.
            can_route = not self._navigation.reset_stamps_s
            self._topics.publish(self._survey, self.settings.lowest_altitude_m, can_route=can_route)
            self._due_s = started_s + (time.monotonic() - started_s) / _PUBLISHING_SHARE


def main() -> int:
    return host.main(MapperNode)


if __name__ == "__main__":
    raise SystemExit(main())
