"""Estimating many photos into a folder of results. This is the work of `halimeda estimate`."""

import logging
import os
from collections.abc import Iterable
from contextlib import closing
from dataclasses import astuple, dataclass, field, fields, replace
from functools import partial
from pathlib import Path

from halimeda_perception.camera.settings import DEFAULT_CAMERA, CameraSettings
from halimeda_perception.coverage.estimator import CoverageEstimator
from halimeda_perception.coverage.stage import DEFAULT_CUTOFFS, StageCutoffs
from halimeda_perception.errors import HalimedaError, in_words
from halimeda_perception.io.files import printable
from halimeda_perception.io.outputs import write_csv, write_json
from halimeda_perception.io.result_kind import ResultKind
from halimeda_perception.io.staging import claim
from halimeda_perception.io.stored import decode_stored
from halimeda_perception.jobs.progress import Progress, no_progress, tracked
from halimeda_perception.jobs.threads import map_in_threads, usable_cores
from halimeda_perception.model.bundle import Bundle
from halimeda_perception.model.merge_settings import MergeSettings
from halimeda_perception.model.runtime import DEFAULT_RUNTIME, Runtime
from halimeda_perception.reporting.finds import FINDS, REVIEW_FILES, SUFFIX
from halimeda_perception.reporting.photo_groups import (
    GROUPS,
    GROUPS_PAGE,
    GroupResult,
    summarise_groups,
    write_groups,
)
from halimeda_perception.reporting.photo_labels import EDITABLE, POINT_COLUMNS, POINTS, PointCount, PointRow
from halimeda_perception.reporting.photo_quadrat import WHOLE_PHOTO, Quadrat
from halimeda_perception.reporting.photo_results import (
    MASKS,
    OK,
    OVERLAYS,
    PhotoResult,
    estimate_photo,
    list_photos,
)

_log = logging.getLogger(__name__)
type _AnyPath = str | os.PathLike[str]
TABLE, FORMAT_VERSION = "coverage.csv", 1
# A result keeps its photo's suffix, as `a.jpg.png` does, which tells it from a person's own `a.png`.
_NAMES = [f"*.{'[A-Za-z]' * length}{number}" for length in (3, 4) for number in ("", "-[0-9]*")]
_KINDS = ((MASKS, "png"), (OVERLAYS, "jpg"), (EDITABLE, "jpg"), (EDITABLE, "json"), (FINDS, SUFFIX))
_PICTURES = tuple(f"{folder}/{name}.{suffix}" for folder, suffix in _KINDS for name in _NAMES)
ESTIMATES = ResultKind(
    "estimate",
    "estimate.json",
    (TABLE, GROUPS, GROUPS_PAGE, POINTS, *_PICTURES, *REVIEW_FILES),
    corrected=(EDITABLE,),
)
_SPARE_THREADS = 1


@dataclass(frozen=True)
class EstimateSettings:
    """What other commands read of estimate.json."""

    format_version: int = FORMAT_VERSION
    bundle: str = ""
    quadrat: Quadrat = WHOLE_PHOTO

    @classmethod
    def read(cls, folder: Path) -> "EstimateSettings":
        path = folder / ESTIMATES.marker
        return decode_stored(path, path.read_bytes(), cls, FORMAT_VERSION)


@dataclass(frozen=True)
class PhotoEstimates:
    """A result for each photo and each group of them, and the model and settings that gave them."""

    bundle: str
    merging: MergeSettings
    stages: StageCutoffs
    photos: list[PhotoResult]
    groups: list[GroupResult] = field(default_factory=list)

    @property
    def covers_percent(self) -> list[float]:
        """The cover of each photo that could be judged."""
        return [photo.coverage_percent for photo in self.photos if photo.coverage_percent is not None]


def estimate_photos(
    inputs: Iterable[_AnyPath],
    out: _AnyPath,
    *,
    model: _AnyPath | None = None,
    camera: CameraSettings = DEFAULT_CAMERA,
    cutoffs: StageCutoffs = DEFAULT_CUTOFFS,
    runtime: Runtime = DEFAULT_RUNTIME,
    metadata: _AnyPath | None = None,
    quadrat: Quadrat = WHOLE_PHOTO,
    points: PointCount | None = None,
    overlays: bool = False,
    editable: bool = False,
    overwrite: bool = False,
    progress: Progress = no_progress,
) -> PhotoEstimates:
    """Estimate the photos among and under the inputs, and write their tables and masks to `out`."""
    photos = list_photos([Path(source) for source in inputs], Path(metadata) if metadata else None)
    if points and camera.calibration:
        raise HalimedaError("`points` lie in the photos as they were taken, so leave out `calibration`")
    if points and len({photo.path.name for photo in photos}) < len(photos):
        raise HalimedaError("CoralNet knows a photo by its file name alone, and some of these share one")
    bundle, point_rows = Bundle.load(model), list[PointRow]()
    streams = (runtime.threads or usable_cores()) if len(photos) > 1 else 1
    runtime = replace(runtime, streams=streams, cache=runtime.cache or _compiled_cache(bundle))
    estimator = CoverageEstimator(bundle, runtime, cutoffs, camera)
    estimates = PhotoEstimates(bundle.id, estimator.merging, cutoffs, [])
    # A spare thread decodes the next photo while all streams are busy.
    workers = streams + (0 if runtime.threads else _SPARE_THREADS)

    read = (photo.path for photo in photos)
    with claim(Path(out), ESTIMATES, overwrite=overwrite, inputs=read) as results, results.draft() as draft:
        estimate = partial(
            estimate_photo,
            estimator=estimator,
            out=draft,
            quadrat=quadrat,
            points=points,
            overlay=overlays,
            editable=editable,
        )
        # The threads are stopped first, so that none still writes while a failed draft is removed.
        with closing(map_in_threads(estimate, photos, workers)) as work:
            for result, drawn in tracked(work, progress, "Estimating", "photo", total=len(photos)):
                estimates.photos.append(result)
                point_rows += drawn
                if result.status != OK:
                    _log.warning("%s: %s", result.image, result.status)
        settings = {"bundle": bundle.id, "merging": estimator.merging, "stages": cutoffs, "quadrat": quadrat}
        write_json(draft / ESTIMATES.marker, {"format_version": FORMAT_VERSION, **settings})
        rows = (astuple(replace(result, status=in_words(result.status))) for result in estimates.photos)
        write_csv(draft / TABLE, [column.name for column in fields(PhotoResult)], rows)
        estimates.groups.extend(summarise_groups(estimates.photos, quadrat))
        write_groups(draft / GROUPS, estimates.groups, bundle.manifest.species, bundle.id)
        if points:
            write_csv(draft / POINTS, POINT_COLUMNS, point_rows)
    return estimates


def _compiled_cache(bundle: Bundle) -> Path | None:
    """Return a folder for compiled networks, or None in a read-only home.

    Compiling them is a third of the wait for one photo.
    """
    home = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")  # noqa: PTH111
    # OpenVINO tells files apart by date and size alone, so each set of weights gets its own folder.
    folder = Path(home, "halimeda", "compiled", bundle.digest)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return None
    # OpenVINO takes only UTF-8 in its settings.
    return folder if printable(folder) == str(folder) else None
