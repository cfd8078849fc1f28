"""Estimating photos from files, each under a name of its own."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from halimeda_perception.arrays import size_of
from halimeda_perception.camera.quality import Quality
from halimeda_perception.coverage.estimator import CoverageEstimator
from halimeda_perception.coverage.stage import Stage
from halimeda_perception.errors import HalimedaError
from halimeda_perception.imaging.resizing import resize
from halimeda_perception.io.files import folded_name, printable
from halimeda_perception.io.outputs import FORMULA_STARTS, write_image, write_mask
from halimeda_perception.reporting.finds import FINDS, estimate_for_review
from halimeda_perception.reporting.overlay import describe_cover, draw_overlay
from halimeda_perception.reporting.photo_labels import EDITABLE, PointCount, PointRow, write_editable
from halimeda_perception.reporting.photo_places import Place, places_by_folder, places_by_table
from halimeda_perception.reporting.photo_quadrat import Quadrat
from halimeda_perception.sources.photos import UnreadablePhotoError, find_photos, read_camera_photo

OK = "ok"
MASKS, OVERLAYS = "masks", "overlays"
_LONGEST_STEM_BYTES = 240
_NOWHERE = Place()


@dataclass(frozen=True)
class NamedPhoto:
    """A photo to estimate.

    Attributes:
        name: The photo's path under the input that holds it.
        output: The name of its mask and overlay, which clashes with no other photo's.
    """

    path: Path
    name: str
    output: str
    place: Place = _NOWHERE


@dataclass(frozen=True)
class PhotoResult:
    """A row of `coverage.csv`."""

    image: str
    coverage_percent: float | None
    stage: str
    instances: int | None
    mask: str | None
    status: str
    bundle: str
    candidates: int | None = None
    site: str = ""
    transect: str = ""
    covered_m2: float | None = None
    shoots_per_m2: float | None = None


def list_photos(inputs: Sequence[Path], metadata: Path | None = None) -> list[NamedPhoto]:
    """Return the photos among and under the inputs, each once, placed by a table or else by their folders."""
    found: dict[Path, tuple[Path, Path]] = {}
    for source in inputs:
        if not source.exists():
            raise HalimedaError(f"{source} does not exist")
        paths = find_photos(source) if source.is_dir() else [source]
        if not paths:
            raise HalimedaError(f"{source} holds no JPEG, PNG, TIFF, BMP, WebP or HEIC photos")
        for path in paths:
            relative = Path(path.name) if path == source else path.relative_to(source)
            found.setdefault(path.absolute(), (path, relative))

    name_counts = Counter(relative for _, relative in found.values())
    uses: Counter[str] = Counter()
    photos = []
    paths = [path for path, _ in found.values()]
    places = places_by_table(metadata, paths) if metadata else places_by_folder(inputs, paths)
    for (path, relative), place in zip(found.values(), places, strict=True):
        short_name = relative.name.encode(errors="replace")[:_LONGEST_STEM_BYTES].decode(errors="ignore")
        stem = output = printable(relative.with_name(short_name).as_posix())
        while uses[folded_name(output)]:
            uses[folded_name(stem)] += 1
            output = f"{stem}-{uses[folded_name(stem)]}"
        uses[folded_name(output)] += 1
        name = printable((relative if name_counts[relative] == 1 else path).as_posix())
        # A leading ./ leaves the path the same, and keeps a spreadsheet from running it as a formula.
        photos.append(
            NamedPhoto(path, f"./{name}" if name.startswith(FORMULA_STARTS) else name, output, place)
        )
    return photos


def estimate_photo(
    photo: NamedPhoto,
    estimator: CoverageEstimator,
    out: Path,
    quadrat: Quadrat,
    points: PointCount | None,
    *,
    overlay: bool,
    editable: bool,
) -> tuple[PhotoResult, list[PointRow]]:
    """Estimate a photo, write its pictures under `out`, and return its row and its random points."""
    row = PhotoResult(
        photo.name, None, Stage.UNKNOWN.label, None, None, "", estimator.bundle.id, None, *photo.place
    )
    preprocessor = estimator.preprocessor
    try:
        decoded = read_camera_photo(photo.path, preprocessor.decoding_size(), preprocessor.settings)
    except UnreadablePhotoError as error:
        return replace(row, status=f"unreadable: {error.reason}"), []
    frame = preprocessor.prepare(quadrat.applied(decoded))
    if frame.calibration_problem or frame.quality is not Quality.USABLE:
        return replace(row, status=frame.calibration_problem or frame.quality.complaint), []
    estimate = estimate_for_review(
        estimator, frame, photo.path, photo.name, decoded.size_wh, out / FINDS / photo.output
    )
    mask = f"{MASKS}/{photo.output}.png"
    write_mask(out / mask, estimate.mask, decoded.size_wh)
    # With a calibration the mask spans the rectified frame, and not the photo.
    shown = resize(frame.bgr, size_of(decoded.bgr)) if frame.camera and (overlay or editable) else decoded.bgr
    if overlay:
        caption = describe_cover(estimate.coverage_percent, estimate.stage.label)
        picture = draw_overlay(shown, estimate.mask, estimate.instances, caption, estimate.candidates)
        write_image(out / f"{OVERLAYS}/{photo.output}.jpg", quadrat.outlined(picture))
    if editable:
        species = estimator.bundle.manifest.species
        write_editable(out / f"{EDITABLE}/{photo.output}.jpg", shown, estimate, frame.valid, species)
    row = replace(
        row,
        coverage_percent=round(estimate.coverage_percent, 4),
        stage=estimate.stage.label,
        instances=len(estimate.instances),
        mask=mask,
        status=OK,
        candidates=len(estimate.candidates),
    )
    row = with_areas(
        row, quadrat, 1 if frame.valid is None else np.count_nonzero(frame.valid) / frame.valid.size
    )
    name = printable(photo.path.name)
    return row, points.rows(name, estimate.mask, frame.valid, decoded.size_wh) if points else []


def with_areas(row: PhotoResult, quadrat: Quadrat, in_view: float) -> PhotoResult:
    """Add the figures that a quadrat's area gives. `in_view` is the share of the photo that was judged."""
    if not quadrat.area_m2 or row.coverage_percent is None:
        return row
    # Shoots were counted only in the part of the quadrat that could be seen.
    seen_m2 = quadrat.area_m2 * min(in_view / quadrat.share, 1)
    return replace(
        row,
        covered_m2=round(quadrat.area_m2 * row.coverage_percent / 100, 6),
        shoots_per_m2=round((row.instances or 0) / seen_m2, 3),
    )
