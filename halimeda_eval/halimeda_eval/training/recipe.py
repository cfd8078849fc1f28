"""Every choice that decides what a training run makes."""

from dataclasses import dataclass, replace
from typing import Literal

from halimeda_perception.arrays import Size

SEGMENTERS = ("light", "unet")
YOLO_MODELS = tuple(f"yolov5{size}" for size in "nsmlx")
DETECTORS = ("light", *YOLO_MODELS)
TEACHERS = ("small", "base")

Role = Literal["teacher", "segmenter", "detector"]
LIGHT_FRAME_WH, LIGHT_MAP_WH, PAPER_WH = (960, 720), (480, 360), (1024, 1024)


@dataclass(frozen=True)
class Schedule:
    """How one network is trained. With `crop_px` 0 it sees whole frames.

    Without `steps`, it trains for `epochs` passes over the images. It stops early after `patience`
    validations without gain; the paper's networks are validated once an epoch.
    """

    learning_rate: float
    batch_size: int
    augment: bool
    patience: int
    crop_px: int = 0
    steps: int | None = None
    epochs: int = 300


LIGHT = Schedule(2e-3, batch_size=16, augment=True, patience=8, crop_px=384, steps=2000)
TEACHER = Schedule(1e-3, batch_size=16, augment=True, patience=8, crop_px=384, steps=1200)
UNET = Schedule(0.00033, batch_size=3, augment=False, patience=30)
YOLO = Schedule(0.0033, batch_size=8, augment=True, patience=20)


@dataclass(frozen=True)
class Recipe:
    """None for a schedule's field leaves each network its own default."""

    segmenter: str = "light"
    detector: str | None = "light"
    teacher: str | None = None
    pretrained: bool = True
    yolo_weights: str | None = None
    composites: int = 0
    rendered: int = 0
    steps: int | None = None
    batch_size: int | None = None
    learning_rate: float | None = None
    augment: bool | None = None
    folds: int = 6
    fold: int = 0
    seed: int = 0

    @property
    def is_light(self) -> bool:
        return self.segmenter == "light" and self.detector in ("light", None)

    @property
    def frame_size_wh(self) -> Size:
        return LIGHT_FRAME_WH if self.is_light else PAPER_WH

    @property
    def map_size_wh(self) -> Size:
        return LIGHT_MAP_WH if self.is_light else PAPER_WH

    def architecture(self, role: Role) -> str | None:
        return {"teacher": self.teacher, "segmenter": self.segmenter, "detector": self.detector}[role]

    def schedule(self, role: Role) -> Schedule:
        if role == "teacher":
            # The teacher needs few steps: it starts from far better features.
            assert TEACHER.steps
            return replace(TEACHER, steps=min(self.steps or TEACHER.steps, TEACHER.steps))
        default = {"light": LIGHT, "unet": UNET}.get(self.architecture(role) or "", YOLO)
        chosen = {name: getattr(self, name) for name in ("steps", "batch_size", "learning_rate", "augment")}
        return replace(default, **{name: value for name, value in chosen.items() if value is not None})
