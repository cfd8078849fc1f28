"""The one place where a picture becomes a frame for the networks, however it came in."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import Path

import cv2

from halimeda_perception.arrays import Bgr, Mask, Size
from halimeda_perception.camera.calibration import Calibration, CalibrationError
from halimeda_perception.camera.picture import DecodedPicture, as_mask
from halimeda_perception.camera.pinhole import Pinhole
from halimeda_perception.camera.quality import Quality, assess_quality, thumbnail_of
from halimeda_perception.camera.rectifier import Rectifier
from halimeda_perception.camera.settings import DEFAULT_CAMERA, CameraSettings
from halimeda_perception.camera.visibility import Visibility, lit_part
from halimeda_perception.imaging.resizing import resize, resize_mask
from halimeda_perception.model.bundle import Bundle
from halimeda_perception.model.manifest import Manifest
from halimeda_perception.model.runtime import Runtime
from halimeda_perception.model.tiling import tiled_size

_CACHED_RECTIFIERS = 6
_ONE_THREAD = Runtime(threads=1)


@dataclass(frozen=True, eq=False)
class PreparedFrame:
    """A frame that is ready for the networks.

    Attributes:
        bgr: The pixels, at the bundle's frame size for `tiles`. They are rectified if `camera` is not None.
        valid: A mask of the maps' size that is zero where no seabed can be seen, or None if all is in view.
        camera: The geometry of `bgr`, or None if there is no calibration that fits the picture.
        quality: Whether the frame shows enough to be judged.
        tiles: How many tiles the frame has along each side.
        calibration_problem: Why a calibration that was given could not be used. It is empty otherwise.
    """

    bgr: Bgr
    valid: Mask | None
    camera: Pinhole | None
    quality: Quality
    tiles: int = 1
    calibration_problem: str = ""


@dataclass(frozen=True, eq=False)
class _Rectification:
    """A rectifier with its border at the map's size, which all of a camera's frames share."""

    rectifier: Rectifier
    valid: Mask | None


class Preprocessor:
    """Rectifies and resizes pictures for a bundle, finds what is in view, and assesses their quality.

    Any thread may call it. The methods take the `calibration` that came with a picture, the `topic` that
    it came from, and the `tiles` that its altitude calls for. The settings overrule all three.

    Attributes:
        calibration: The calibration from the settings' file, or None if they name no file.
    """

    def __init__(
        self, bundle: Bundle, settings: CameraSettings = DEFAULT_CAMERA, runtime: Runtime = _ONE_THREAD
    ) -> None:
        self.settings = settings
        self._manifest = bundle.manifest
        network = bundle.visibility(runtime)
        self._visibility = network and Visibility(network, bundle.manifest.visibility_threshold)
        # A cached method would make a cycle, which keeps the compiled network alive after a node's cleanup.
        self._rectifications = lru_cache(_CACHED_RECTIFIERS)(partial(_build_rectification, bundle.manifest))
        self.calibration: Calibration | None = None
        if settings.calibration:
            self.calibration = Calibration.from_yaml(Path(settings.calibration).expanduser())
            if isinstance(problem := self._rectification(None, "", settings.tiles or 1), str):
                raise CalibrationError(f"{settings.calibration}: {problem}")

    def decoding_size(self, calibration: Calibration | None = None, topic: str = "", tiles: int = 1) -> Size:
        """Return the size down to which a decoder may shrink a picture to save time."""
        tiles = self.settings.tiles or tiles
        rectification = self._rectification(calibration, topic, tiles)
        if isinstance(rectification, _Rectification):
            return rectification.rectifier.source_wh
        return tiled_size(self._manifest.frame_size_wh, tiles)

    def prepare(
        self, picture: DecodedPicture, calibration: Calibration | None = None, topic: str = "", tiles: int = 1
    ) -> PreparedFrame:
        """Return the picture's frame. If the calibration does not fit, the frame is only resized."""
        return self.assessed(self.framed(picture, calibration, topic, tiles))

    def framed(
        self, picture: DecodedPicture, calibration: Calibration | None = None, topic: str = "", tiles: int = 1
    ) -> PreparedFrame:
        """Do the first half of `prepare`, after which the networks can start."""
        tiles = self.settings.tiles or tiles
        # More tiles would only enlarge a picture whose pixels fewer tiles already keep.
        while tiles > 1 and math.prod(picture.size_wh) <= math.prod(self._frame_size(tiles - 1)):
            tiles -= 1
        rectification = self._rectification(calibration, topic, tiles)
        if not isinstance(rectification, _Rectification):
            return self._resized(picture, tiles, rectification or "")
        rectifier = rectification.rectifier
        if problem := rectifier.calibration.mismatch(picture.size_wh):
            return self._resized(picture, tiles, problem)
        valid = rectification.valid
        if picture.valid is not None:
            valid = self._narrowed(valid, rectifier.rectify_mask(as_mask(picture.valid)), tiles)
        return PreparedFrame(rectifier.rectify(picture.bgr), valid, rectifier.camera, Quality.USABLE, tiles)

    def assessed(self, frame: PreparedFrame) -> PreparedFrame:
        """Do the second half of `prepare`: find the frame's quality, and its black and blinded parts."""
        thumbnail, valid = thumbnail_of(frame.bgr), frame.valid
        quality = assess_quality(thumbnail, valid, needs_colour=self._manifest.needs_colour)
        # A bundle without a visibility network keeps the results that it has always given.
        if self._visibility and quality is Quality.USABLE:
            valid = self._narrowed(valid, lit_part(thumbnail), frame.tiles)
            quality = self._visibility.assess(thumbnail, valid)
        return replace(frame, valid=valid, quality=quality)

    def _resized(self, picture: DecodedPicture, tiles: int, problem: str) -> PreparedFrame:
        valid = None if picture.valid is None else self._narrowed(None, as_mask(picture.valid), tiles)
        return PreparedFrame(
            resize(picture.bgr, self._frame_size(tiles)), valid, None, Quality.USABLE, tiles, problem
        )

    def _frame_size(self, tiles: int) -> Size:
        return tiled_size(self._manifest.frame_size_wh, tiles)

    def _narrowed(self, valid: Mask | None, shown: Mask | None, tiles: int) -> Mask | None:
        """Return the part of `valid` that is also in `shown`, a mask of any size, at the maps' size."""
        if shown is None:
            return valid
        shown = resize_mask(shown, tiled_size(self._manifest.map_size_wh, tiles))
        return shown if valid is None else cv2.bitwise_and(shown, valid)

    def _rectification(
        self, calibration: Calibration | None, topic: str, tiles: int
    ) -> _Rectification | str | None:
        """Return how to rectify, or why that is impossible, or None if there is no calibration."""
        calibration = self.calibration or calibration
        if calibration is None:
            return None
        return self._rectifications(calibration, self.settings.is_rectified(topic), tiles)


def _build_rectification(
    manifest: Manifest, calibration: Calibration, already_rectified: bool, tiles: int
) -> _Rectification | str:
    frame_wh, map_wh = (tiled_size(size, tiles) for size in (manifest.frame_size_wh, manifest.map_size_wh))
    try:
        rectifier = Rectifier(calibration, frame_wh, already_rectified=already_rectified)
    except CalibrationError as error:
        return str(error)
    return _Rectification(
        rectifier, None if rectifier.valid is None else resize_mask(rectifier.valid, map_wh)
    )
