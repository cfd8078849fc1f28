"""Camera frames of the rendered seabed, with their truth."""

import math
from dataclasses import dataclass

import numpy as np

from halimeda_perception.arrays import Bgr, Floats, Mask, Size
from halimeda_sim.seabed import Bounds, Scene, Seabed, Water
from halimeda_sim.seabed.world import with_boxes

FOCAL_LENGTH_IN_WIDTHS = 2046.34 / 1920
"""This is the focal length of the rectified camera on the paper's vehicle."""


@dataclass(frozen=True)
class RenderedFrame:
    bgr: Bgr
    mask: Mask
    """The true cover, which is `meadow` and the filled `boxes`."""
    boxes: Floats
    """The left, top, right and bottom of each isolated shoot, as N x 4 float32."""
    meadow: Mask

    @property
    def coverage_percent(self) -> float:
        return 100 * np.count_nonzero(self.mask) / self.mask.size


def render_frame(
    seabed: Seabed, ground_from_pixel: Floats, size_wh: Size, altitude_m: float, water: Water, seed: int
) -> RenderedFrame:
    """Photograph the seabed through a homography from pixels to metres. `seed` moves light and noise."""
    view = ground_from_pixel, size_wh
    bgr = water.photograph(seabed.colours(*view), altitude_m, np.random.default_rng(seed))
    meadow, boxes = seabed.meadow(*view), seabed.boxes(*view)
    return RenderedFrame(bgr, with_boxes(meadow, boxes), boxes, meadow)


def looking_down(place_m: tuple[float, float], yaw_rad: float, altitude_m: float, size_wh: Size) -> Floats:
    """Return the homography of a level camera whose image's top is `yaw_rad` anticlockwise from east."""
    pixel_m = altitude_m / (FOCAL_LENGTH_IN_WIDTHS * size_wh[0])
    cos, sin = math.cos(yaw_rad), math.sin(yaw_rad)
    axes = pixel_m * np.array([[sin, -cos], [-cos, -sin]])
    origin_m = place_m - axes @ (np.array(size_wh) - 1) / 2
    return np.vstack([np.column_stack([axes, origin_m]), [0, 0, 1]])


def random_frame(seed: int, size_wh: Size) -> RenderedFrame:
    """Render a frame of a new seabed, at any stage of invasion, from 1 to 3 m up, in any water."""
    rng = np.random.default_rng([seed, 4])
    altitude_m = rng.uniform(1, 3)
    reach_m = 0.45 * altitude_m
    seabed = Seabed(seed, _random_scene(rng), Bounds(-reach_m, -reach_m, reach_m, reach_m))
    view = looking_down((0, 0), rng.uniform(0, math.tau), altitude_m, size_wh)
    return render_frame(seabed, view, size_wh, altitude_m, Water.random(rng), seed)


def _random_scene(rng: np.random.Generator) -> Scene:
    stage = str(rng.choice(["absent", "sparse", "patchy", "full"], p=[0.15, 0.3, 0.47, 0.08]))
    return Scene(
        meadow_share={"patchy": rng.uniform(0.03, 0.95), "full": 1.0}.get(stage, 0.0),
        seagrass_share=max(0.0, rng.uniform(-1.2, 1.05)),
        rock_share=max(0.0, rng.uniform(-0.9, 1.05)),
        shoots_per_m2=0.0 if stage == "absent" else rng.uniform(2, 12),
        meadow_shoots_per_m2=rng.uniform(220, 480),
        debris_per_m2=120 * rng.random() ** 2,
        patch_m=rng.uniform(2, 7),
    )
