"""What one frame brings to a map. Frames may be observed on many threads at once."""

from __future__ import annotations

import math
from dataclasses import dataclass, field, replace
from enum import StrEnum

from halimeda_perception.arrays import Mask, size_of
from halimeda_perception.camera.pinhole import Pinhole
from halimeda_perception.camera.quality import Quality
from halimeda_perception.coverage.estimate import Estimate
from halimeda_perception.mapping.cutouts import Cutouts
from halimeda_perception.mapping.projection import GridPatch, Projection
from halimeda_perception.mapping.settings import MAX_HEIGHT_M, MapSettings
from halimeda_perception.mapping.shoots import Sighting, isolated, sightings_of
from halimeda_perception.model.manifest import Manifest
from halimeda_perception.model.tiling import tiles_in
from halimeda_perception.navigation import Fix
from halimeda_perception.overlap.resolution import highest_altitude_m, tiles_needed


class Status(StrEnum):
    """What became of a frame. Records and frames.csv hold these words."""

    MAPPED = "mapped"
    TOO_HIGH = "too high"
    TOO_OBLIQUE = "too oblique"
    NO_ALTITUDE = "no altitude"
    NO_CALIBRATION = "no calibration"
    NO_POSITION = "no position"
    OUT_OF_RANGE = "out of range"
    DARK = "dark"
    WASHED_OUT = "washed out"
    BLURRED = "blurred"
    GREY = "grey"
    FADED = "faded"
    HAZY = "hazy"
    COLOUR_CAST = "colour cast"
    NO_SEABED = "no seabed"
    UNREADABLE = "unreadable"
    FROZEN_CAMERA = "frozen camera"
    STUCK_POSITION = "stuck position"
    ODOMETRY_RESET = "odometry reset"
    NOT_TIED = "not tied"
    SKIPPED = "skipped"


@dataclass(frozen=True, slots=True)
class FrameRow:
    """One frame's line in the log. Unknown numbers are NaN.

    Attributes:
        source: The photo's name, or what is wrong with an unreadable frame.
        footprint_m: The shorter side of the view on the seabed.
        overlap: The share of the view that the last mapped frame saw too.
    """

    stamp_s: float
    status: Status
    source: str = ""
    coverage_percent: float = math.nan
    instances: int | None = None
    east_m: float = math.nan
    north_m: float = math.nan
    heading_deg: float = math.nan
    altitude_m: float = math.nan
    tilt_deg: float = math.nan
    footprint_m: float = math.nan
    overlap: float = math.nan
    depth_m: float = math.nan


@dataclass(frozen=True, eq=False)
class View:
    """All that was observed in one frame, which is enough to place it again from a better pose.

    Attributes:
        valid: A mask of the estimate's size that is zero outside the view, or None if all is in view.
        camera: The geometry of the picture, at the size at which it was taken.
        ceiling_m: The greatest distance from which the model finds a shoot, if that was measured.
    """

    estimate: Estimate
    valid: Mask | None
    fix: Fix
    camera: Pinhole
    ceiling_m: float | None


@dataclass(frozen=True, eq=False)
class Observation:
    """One frame's line in the log, and what it adds to the map.

    `projection` is set whenever the view meets the seabed, even if the frame could not be judged. `sightings`
    are keyed by the index of their box in the estimate.
    """

    row: FrameRow
    projection: Projection | None = None
    patch: GridPatch | None = None
    sightings: dict[int, Sighting] = field(default_factory=dict)
    view: View | None = None
    cutouts: Cutouts | None = None


@dataclass(frozen=True)
class Observer:
    """Places estimates on the seabed. The smallest shoot in the model's `manifest` limits the altitude."""

    settings: MapSettings
    manifest: Manifest

    @property
    def notes(self) -> tuple[str, ...]:
        unmeasured = (
            "The model's smallest shoot was never measured, so no view could be found too high for it."
        )
        return () if self.manifest.smallest_shoot_px else (unmeasured,)

    def tiles_for(self, camera: Pinhole, fix: Fix) -> int:
        """Return how many tiles along each side a frame from this place needs to show the shoots."""
        height_m = Projection.of(camera, self.settings.mounting, fix).height_m
        return tiles_needed(camera, self.manifest, height_m, self.settings.shoot_size_m)

    def observe(
        self,
        stamp_s: float,
        estimate: Estimate,
        fix: Fix | None,
        camera: Pinhole | None,
        valid: Mask | None,
        cutouts: Cutouts | None = None,
    ) -> Observation:
        """Place one frame. `camera` has the size of the picture as it was taken, and `valid` the mask's."""
        if not (fix and fix.altitude_m > 0 and camera):
            lack = Status.NO_CALIBRATION if fix and fix.altitude_m > 0 else Status.NO_ALTITUDE
            return Observation(_row(stamp_s, estimate, fix, lack if fix else Status.NO_POSITION))
        tiles = tiles_in(size_of(estimate.mask), self.manifest.map_size_wh) or 1
        ceiling_m = highest_altitude_m(camera, self.manifest, self.settings.shoot_size_m, tiles)
        view = View(estimate, valid, fix, camera, ceiling_m)
        return replace(place(stamp_s, view, self.settings), cutouts=cutouts)


def place(stamp_s: float, view: View, settings: MapSettings) -> Observation:
    """Return what a view adds to the map."""
    estimate, fix = view.estimate, view.fix
    projection = Projection.of(view.camera.resized(size_of(estimate.mask)), settings.mounting, fix)
    status = _status_of(projection, view.ceiling_m, settings)
    row = replace(_row(stamp_s, estimate, fix, status), tilt_deg=projection.tilt_deg)
    if fix.resets or status not in (Status.MAPPED, Status.TOO_HIGH) or projection.height_m > MAX_HEIGHT_M:
        return Observation(row, view=view)
    row = replace(row, footprint_m=projection.shorter_side_m)
    if estimate.quality is not Quality.USABLE:
        return Observation(row, projection, view=view)
    patch = projection.rasterize(estimate.mask, view.valid, settings.cell_m)
    if status is Status.TOO_HIGH:
        return Observation(row, projection, patch, view=view)
    shoots = isolated(estimate.instances, estimate.mask, view.valid)
    return Observation(row, projection, patch, sightings_of(estimate.instances, shoots, projection), view)


def _row(stamp_s: float, estimate: Estimate, fix: Fix | None, status: Status) -> FrameRow:
    if fix and fix.resets:
        fix, status = None, Status.ODOMETRY_RESET
    row = FrameRow(stamp_s, status, "", estimate.coverage_percent, len(estimate.instances))
    if estimate.quality is not Quality.USABLE:
        row = replace(row, status=Status[estimate.quality.name], instances=None)
    if fix is None:
        return row
    row = replace(row, east_m=fix.pose.east_m, north_m=fix.pose.north_m, heading_deg=fix.pose.heading_deg)
    return replace(row, altitude_m=fix.altitude_m, depth_m=fix.depth_m)


def _status_of(projection: Projection, ceiling_m: float | None, settings: MapSettings) -> Status:
    if projection.height_m <= 0:
        return Status.NO_ALTITUDE
    if projection.tilt_deg > settings.max_tilt_deg:
        return Status.TOO_OBLIQUE
    is_low = projection.distance_m <= min(ceiling_m or MAX_HEIGHT_M, MAX_HEIGHT_M)
    return Status.MAPPED if is_low else Status.TOO_HIGH
