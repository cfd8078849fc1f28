"""The content of summary.json. What is unknown is None, and never 0."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from halimeda_perception.coverage.stage import StageCutoffs
from halimeda_perception.errors import HalimedaError
from halimeda_perception.io.stored import decode_stored
from halimeda_perception.mapping.settings import MapSettings
from halimeda_perception.navigation import Origin

FORMAT_VERSION = 1
SUMMARY, RASTER, LAYERS, REPORT = "summary.json", "coverage.tif", "survey.gpkg", "report.html"
MOSAIC = "mosaic.tif"


@dataclass(frozen=True, kw_only=True)
class Matching:
    """How well the pictures tie a dive together. Shares are of its key frames."""

    key_frames: int
    navigated: bool
    ties: int = 0
    ties_across: int = 0
    pieces: int = 0
    tied_share: float = 0.0
    largest_piece_share: float = 0.0
    residual_m: float | None = None
    moved_m: float | None = None
    latency_s: float | None = None
    scale: float = 1.0


@dataclass(frozen=True)
class PointCover:
    """The cover by a person's answers at random points. Its 95% interval allows for the model's error."""

    cover_percent: float
    interval_percent: tuple[float, float]
    points: int
    unsure: int


@dataclass(frozen=True, kw_only=True)
class Review:
    """What a person has checked. docs/reference/verdicts.md explains each field."""

    digest: str
    finds: int
    confirmed: int
    rejected: int
    added_shoots: int
    marked_areas: int
    not_applied: int
    model_cover_percent: float | None
    point_cover: PointCover | None


@dataclass(frozen=True, kw_only=True)
class Summary:
    """The figures of one survey. docs/reference/survey-results.md explains each field."""

    format_version: int = FORMAT_VERSION
    name: str
    bundle: str
    crs: str
    origin: Origin | None
    start: str | None
    end: str | None
    frames: int
    frames_by_status: dict[str, int]
    frames_placed: int
    mean_frame_cover_percent: float | None
    mean_frame_cover_interval_percent: tuple[float, float] | None
    surveyed_m2: float | None = None
    covered_m2: float | None = None
    cover_percent: float | None = None
    cover_interval_percent: tuple[float, float] | None = None
    area_by_stage_m2: dict[str, float] | None = None
    too_high_m2: float | None = None
    too_high_covered_m2: float | None = None
    gaps_m2: float | None = None
    revisit_m: float | None = None
    patches: int | None = None
    isolated_shoots: int | None = None
    navigation_error_m: float
    settings: MapSettings
    stages: StageCutoffs
    notes: tuple[str, ...]
    incomplete: bool = False
    matching: Matching | None = None
    species: str | None = None
    middle: tuple[float, float] | None = None
    review: Review | None = None

    @classmethod
    def read(cls, folder: Path) -> Summary:
        path = folder / SUMMARY
        if not path.is_file():
            raise HalimedaError(f"{folder} is not the folder of a finished survey: it has no {SUMMARY}")
        return decode_stored(path, path.read_bytes(), cls, FORMAT_VERSION)

    @property
    def frames_used(self) -> int:
        return self.frames - self.frames_by_status.get("skipped", 0)

    @property
    def problem(self) -> str:
        """Why the survey has no figures, or only that of a part. It is empty if all went well."""
        if not self.frames_placed:
            return f"none of {self.frames} frames could be placed"
        if self.cover_percent is None and self.mean_frame_cover_percent is None and not self.too_high_m2:
            reasons = ", ".join(f"{count} {status}" for status, count in self.frames_by_status.items())
            return f"none of {self.frames} frames could be judged ({reasons})"
        return "part of the input could not be read" if self.incomplete else ""

    @property
    def headline(self) -> str:
        """The main figures, in one line."""
        if self.review and (points := self.review.point_cover):
            interval = describe_interval(points.interval_percent)
            return (
                f"{self._figures}; by {points.points} checked points, {points.cover_percent:.2f}%{interval}"
            )
        return self._figures

    @property
    def mean_cover_percent(self) -> float | None:
        """The cover of the surveyed area, or else the mean of the frames."""
        return self.mean_frame_cover_percent if self.cover_percent is None else self.cover_percent

    @property
    def _figures(self) -> str:
        if self.cover_percent is not None:
            return (
                f"{self.covered_m2:.2f} of {self.surveyed_m2:.2f} m² covered, {self.cover_percent:.2f}%"
                f"{describe_interval(self.cover_interval_percent)}; {self.isolated_shoots} isolated shoots"
            )
        if self.too_high_m2:
            return (
                f"no area surveyed; {self.too_high_m2:.2f} m² seen from too high, of which at least "
                f"{self.too_high_covered_m2:.2f} m² is covered"
            )
        if self.mean_frame_cover_percent is None:
            return self.problem
        return (
            f"no area surveyed; {self.frames_placed} of {self.frames_used} frames placed as points, "
            f"mean cover {self.mean_frame_cover_percent:.2f}%"
            f"{describe_interval(self.mean_frame_cover_interval_percent)}"
        )


def describe_interval(interval: tuple[float, float] | None) -> str:
    return " (95% interval {:.1f} to {:.1f})".format(*interval) if interval else ""
