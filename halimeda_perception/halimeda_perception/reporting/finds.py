"""What the model made of a photo, kept so that a person can review it without running the model again."""

from __future__ import annotations

import hashlib
import os
import zlib
from pathlib import Path

import cv2
import msgspec
import numpy as np

from halimeda_perception.arrays import Bgr, Mask, ProbabilityMap, Size, size_of
from halimeda_perception.camera.preprocessor import PreparedFrame
from halimeda_perception.coverage.estimate import Estimate
from halimeda_perception.coverage.estimator import CoverageEstimator
from halimeda_perception.errors import HalimedaError
from halimeda_perception.imaging.packing import pack_mask, unpack_mask
from halimeda_perception.imaging.resizing import resize, resize_mask
from halimeda_perception.io.stored import require_format
from halimeda_perception.model.instances import Instances

FINDS, SUFFIX, FORMAT_VERSION = "finds", "msgpack", 1
REVIEW_JSON, REVIEW_TABLE, REVIEW_PAGE, REVIEWED = "review.json", "review.csv", "review.html", "reviewed"
REVIEW_GROUPS = "review_groups.csv"
VERDICTS = "verdicts.jsonl"
LABEL_FILES = tuple(f"{REVIEWED}/{start}_*.{end}" for start in ("frame", "photo") for end in ("jpg", "json"))
REVIEW_FILES = (REVIEW_JSON, REVIEW_TABLE, REVIEW_PAGE, REVIEW_GROUPS, "review_groups.html", *LABEL_FILES)
"""What a review adds to the results of `estimate`."""
STRATUM_CUTS = (10, 48, 110, 170)
"""The grey levels of probability at which the strata begin. They were chosen on the training photos."""
STRATA = len(STRATUM_CUTS) + 1
_STRATUM_OF_LEVEL = np.digitize(np.arange(256), STRATUM_CUTS).astype(np.uint8)
_DIGESTED_BYTES = 1 << 16


class PhotoFinds(msgspec.Struct, frozen=True, kw_only=True):
    """A photo's finds, packed.

    Attributes:
        key: It tells this picture from any other, whatever becomes of its name.
        path: Where the photo was. It is empty if `jpeg` holds the picture.
        aspect: The picture's width over its height.
        size_wh: The size of the mask, in whose pixels the boxes are. The strata have half that size.
        shares: The share of the view in each stratum.
        pixels: How many of the mask's pixels are in view.
    """

    format_version: int = FORMAT_VERSION
    key: str
    name: str
    species: str = ""
    path: bytes = b""
    jpeg: bytes = b""
    aspect: float
    size_wh: Size
    coverage_percent: float
    pixels: int
    shares: list[float]
    packed_mask: bytes
    packed_strata: bytes
    boxes: list[tuple[float, float, float, float, float]]
    candidates: list[tuple[float, float, float, float, float]]

    @classmethod
    def of(
        cls,
        estimate: Estimate,
        probability: ProbabilityMap,
        valid: Mask | None,
        picture: Path | Bgr,
        *,
        name: str,
        aspect: float,
        species: str = "",
    ) -> PhotoFinds:
        """Pack an estimate. `picture` is the photo's file, or else the frame that the mask spans."""
        mask, path, jpeg = estimate.mask, b"", b""
        if isinstance(picture, Path):
            key, path = photo_key(picture), os.fsencode(picture.absolute())
        else:
            square = resize(picture, (picture.shape[1], max(1, round(picture.shape[1] / aspect))))
            jpeg = cv2.imencode(".jpg", square, (cv2.IMWRITE_JPEG_QUALITY, 85))[1].tobytes()
            key = hashlib.sha256(jpeg).hexdigest()[:20]
        # The outline of a plant is less certain than the networks say, so the probability is smoothed.
        smooth = cv2.blur(resize(probability, _half(size_of(mask))), (3, 3))
        strata = cv2.LUT(smooth, _STRATUM_OF_LEVEL)
        if valid is not None:
            strata[resize_mask(valid, size_of(strata)) == 0] = STRATA
        counts = np.bincount(np.asarray(strata, np.uint8).ravel(), minlength=STRATA)[:STRATA]
        boxes, candidates = (
            np.column_stack([each.xyxy, each.confidence]).tolist()
            for each in (estimate.instances, estimate.candidates)
        )
        return cls(
            key=key,
            name=name,
            species=species,
            path=path,
            jpeg=jpeg,
            aspect=aspect,
            size_wh=size_of(mask),
            coverage_percent=float(estimate.coverage_percent),
            pixels=mask.size if valid is None else cv2.countNonZero(valid),
            shares=(counts / max(1, int(counts.sum()))).tolist(),
            packed_mask=pack_mask(mask),
            packed_strata=zlib.compress(strata.tobytes(), 1),
            boxes=boxes,
            candidates=candidates,
        )

    @classmethod
    def decode(cls, source: object, content: bytes) -> PhotoFinds:
        try:
            finds = msgspec.msgpack.decode(content, type=cls)
        except msgspec.DecodeError as error:
            raise HalimedaError(f"{source} is damaged: {error}") from error
        require_format(source, finds.format_version, FORMAT_VERSION)
        return finds

    def encode(self) -> bytes:
        return msgspec.msgpack.encode(self)

    def mask(self) -> Mask:
        return unpack_mask(self.packed_mask, self.size_wh)

    def strata(self) -> Mask:
        """Return each place's stratum, which is `STRATA` outside the view."""
        return np.frombuffer(zlib.decompress(self.packed_strata), np.uint8).reshape(_half(self.size_wh)[::-1])


def estimate_for_review(
    estimator: CoverageEstimator, frame: PreparedFrame, photo: Path, name: str, size_wh: Size, stem: Path
) -> Estimate:
    """Return the estimate of a photo's frame, and write its finds to the file that `stem` names."""
    probability, instances = estimator.infer(frame.bgr, frame.tiles)
    estimate = estimator.fuse(frame, probability, instances)
    # With a calibration the mask spans the rectified frame, and not the photo.
    picture, aspect = frame.bgr if frame.camera else photo, size_wh[0] / size_wh[1]
    species, both = estimator.bundle.manifest.species, blended(probability, instances)
    finds = PhotoFinds.of(estimate, both, frame.valid, picture, name=name, aspect=aspect, species=species)
    stem.parent.mkdir(parents=True, exist_ok=True)
    stem.with_name(f"{stem.name}.{SUFFIX}").write_bytes(finds.encode())
    return estimate


def blended(probability: ProbabilityMap, instances: Instances) -> ProbabilityMap:
    """Return the mean of both networks' probabilities."""
    return np.asarray(
        cv2.addWeighted(probability, 0.5, instances.probability_map(size_of(probability)), 0.5, 0)
    )


def photo_key(path: Path) -> str:
    with path.open("rb") as stream:
        start = stream.read(_DIGESTED_BYTES)
        stream.seek(-len(start), os.SEEK_END)
        return hashlib.sha256(start + stream.read()).hexdigest()[:20]


def _half(size_wh: Size) -> Size:
    return max(1, size_wh[0] // 2), max(1, size_wh[1] // 2)
