"""Drawn pictures of what a camera sees when it sees no seabed: open water, decks and pools."""

import cv2
import numpy as np

from halimeda_perception.arrays import Bgr, Floats, Size, size_of


def no_seabed(size_wh: Size, rng: np.random.Generator) -> Bgr:
    """Draw open water or a made surface, with a few plain objects in front of it."""
    canvas = _open_water(size_wh, rng) if rng.random() < 0.5 else _made_surface(size_wh, rng)
    return _photographed(canvas, rng)


def plain_seabed(bgr: Bgr, rng: np.random.Generator) -> Bgr:
    """Make a picture of seabed as plain as silt, with the same objects on it, so that those tell nothing."""
    pixels = bgr.astype(np.float32)
    # Only the wide patches are evened out. The grain is what tells silt from open water.
    patches = cv2.GaussianBlur(pixels, (0, 0), rng.uniform(1, 4)) - pixels.mean(axis=(0, 1))
    return _photographed(pixels - rng.uniform(0.3, 0.9) * patches, rng)


def _photographed(canvas: Floats, rng: np.random.Generator) -> Bgr:
    size_wh = size_of(canvas)
    for _ in range(rng.integers(0, 6) if rng.random() < 0.7 else 0):
        _draw_object(canvas, rng)
    lit = canvas * np.exp(_swell(size_wh, 3, rng) * rng.uniform(0, 0.3))[..., None]
    soft = cv2.GaussianBlur(lit, (0, 0), rng.uniform(0.3, 1.2))
    return np.asarray(soft + rng.normal(0, 2 * rng.random() ** 2, soft.shape)).clip(0, 255).astype(np.uint8)


def _open_water(size_wh: Size, rng: np.random.Generator) -> Floats:
    colour = rng.uniform((60, 70, 0), (240, 230, 110)) * rng.uniform(0.3, 1.1)
    depth = np.linspace(1, -1, size_wh[1])[:, None] * rng.uniform(-0.2, 0.6)
    # Sunbeams are long and upright, and the ripples of the surface are flat.
    cells = (rng.integers(8, 30), 2) if rng.random() < 0.5 else (rng.integers(6, 14), rng.integers(20, 60))
    streaks = cv2.resize(rng.standard_normal(cells[::-1]), size_wh, interpolation=cv2.INTER_CUBIC)
    canvas = np.exp(depth + 0.12 * rng.random() ** 2 * streaks)[..., None] * colour
    for x, y in rng.integers(0, size_wh, (int(150 * rng.random() ** 3), 2)).tolist():
        cv2.circle(canvas, (x, y), int(3 * rng.random() ** 4), (colour + rng.uniform(10, 120)).tolist(), -1)
    return np.asarray(canvas)


def _made_surface(size_wh: Size, rng: np.random.Generator) -> Floats:
    """Draw planks or tiles, in perspective."""
    side = 2 * max(size_wh)
    pitch = rng.integers(8, 90, 2) * (1, side if rng.random() < 0.5 else 1)
    rows, columns = (np.arange(side) // each for each in pitch)
    shades = np.exp(rng.normal(0, rng.uniform(0, 0.15), (rows[-1] + 1, columns[-1] + 1)))[rows][:, columns]
    grain = cv2.resize(rng.standard_normal((side // 2, rng.choice([6, side // 2]))), (side, side))
    joints = np.logical_or.outer(*(np.arange(side) % each < rng.integers(1, 4) for each in pitch))
    surface = shades * np.where(joints, rng.uniform(0.2, 1.4), 1) * (1 + rng.uniform(0, 0.07) * grain)
    corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32)
    seen = np.roll(corners + rng.uniform(-0.3, 0.3, (4, 2)), rng.integers(4), axis=0) * side / 2 + side / 4
    view = cv2.getPerspectiveTransform(np.asarray(seen, np.float32), corners * np.array(size_wh, np.float32))
    flat = cv2.warpPerspective(surface, view, size_wh, borderMode=cv2.BORDER_REFLECT)
    return np.asarray(flat[..., None] * rng.uniform(50, 220) * np.exp(rng.normal(0, 0.25, 3)))


def _draw_object(canvas: Floats, rng: np.random.Generator) -> None:
    """Draw a rope or a pole, a buoy, or a piece of equipment."""
    size, colour = np.array(canvas.shape[1::-1]), rng.uniform(0, 255, 3).tolist()
    points = (rng.uniform(0, size) + rng.normal(0, size * rng.uniform(0.05, 0.4), (4, 2))).astype(np.int32)
    if (shape := rng.random()) < 0.45:
        cv2.line(canvas, points[0].tolist(), points[1].tolist(), colour, int(rng.integers(1, 9)))
    elif shape < 0.7:
        cv2.circle(canvas, points[0].tolist(), int(rng.integers(3, 35)), colour, -1)
    else:
        cv2.fillConvexPoly(canvas, cv2.convexHull(points), colour)


def _swell(size_wh: Size, cells: int, rng: np.random.Generator) -> Floats:
    return np.asarray(cv2.resize(rng.standard_normal((cells, cells)), size_wh, interpolation=cv2.INTER_CUBIC))
