"""The inputs and settings that decide one dive's survey."""

import hashlib
from dataclasses import dataclass, field
from pathlib import Path

from halimeda_perception.camera.settings import DEFAULT_CAMERA, CameraSettings
from halimeda_perception.coverage.stage import DEFAULT_CUTOFFS, StageCutoffs
from halimeda_perception.io.files import find_files
from halimeda_perception.mapping.settings import MapSettings
from halimeda_perception.model.runtime import DEFAULT_RUNTIME, Runtime
from halimeda_perception.navigation import Origin
from halimeda_perception.sources.navigation import ColumnHints

DEFAULT_NAVIGATION_ERROR_M = 0.5
WITHOUT_NAVIGATION = "to map by the pictures alone, give `image_width`, or `altitude` and `camera`"


@dataclass(frozen=True)
class Inputs:
    """A dive's files, and how to read them.

    Attributes:
        paths: A bag's folder or files, a dive's videos in order, its photos, or its records.
        topics: The topics to read where a bag has several of a type.
        navigation: A table, an ArduPilot log or a GPX track, which replaces the input's own navigation.
        hints: What the user says of that table's columns.
        clock_offset_s: The seconds to add to the frames' times to give the navigation's. Zero says that the
            clocks agree, and None that nobody has checked.
        start_s: When the first video began, by the camera's clock.
        altitude_m: A steady height above the seabed, which replaces a measured one.
        frame_interval_s: The real time between the frames of a time-lapse video.
        odometry_axes: What the user says of the frame of a bag's odometry, which is one of `AXES`.
        image_width_m: The width of the seabed in a picture, which stands in for the altitude.
        use_tf: Whether a bag's TF gives the sensors' mounting while that of the job's settings is all zeros.
        every_frame: Whether to use even those frames of a video or a bag that add little ground.
    """

    paths: tuple[Path, ...]
    topics: tuple[str, ...] = ()
    camera: CameraSettings = DEFAULT_CAMERA
    navigation: Path | None = None
    hints: ColumnHints = field(default_factory=ColumnHints)
    clock_offset_s: float | None = None
    start_s: float | None = None
    altitude_m: float | None = None
    frame_interval_s: float | None = None
    odometry_axes: str = "auto"
    image_width_m: float | None = None
    use_tf: bool = True
    every_frame: bool = False

    @property
    def has_scale(self) -> bool:
        """Whether the pictures' size on the seabed is known without navigation."""
        return bool(self.image_width_m or (self.altitude_m and self.camera.calibration))


@dataclass(frozen=True)
class Job:
    """One dive to survey, with the folder for its results."""

    name: str
    inputs: Inputs
    out: Path
    settings: MapSettings = field(default_factory=MapSettings)
    model: Path | None = None
    runtime: Runtime = DEFAULT_RUNTIME
    cutoffs: StageCutoffs = DEFAULT_CUTOFFS
    origin: Origin | None = None
    navigation_error_m: float = DEFAULT_NAVIGATION_ERROR_M
    matching: bool = True

    def digest(self, bundle_id: str) -> str:
        """Return a hash that changes whenever the job's record would change."""
        inputs = self.inputs
        named = [path for path in (*inputs.paths, inputs.camera.calibration, inputs.navigation) if path]
        files = [file for path in named for file in (find_files(path) if path.is_dir() else [path])]
        states = [(status.st_size, status.st_mtime_ns) for status in map(Path.stat, files)]
        return hashlib.sha256(
            ascii((inputs, self.settings, self.matching, bundle_id, states)).encode()
        ).hexdigest()
