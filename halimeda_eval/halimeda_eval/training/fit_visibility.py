"""Training the visibility network of a bundle whose other networks are finished."""

from collections.abc import Sequence

import cv2
import numpy as np
import torch

from halimeda_eval.networks.visibility import VisibilityNetwork
from halimeda_eval.scoring.observations import BundleObserver
from halimeda_eval.synthetic.no_seabed import no_seabed, plain_seabed
from halimeda_eval.synthetic.sets import ImageSet
from halimeda_eval.synthetic.water import cast, darken, fade
from halimeda_eval.training.learner import Learner, as_input, mixed_precision
from halimeda_eval.training.recipe import Recipe
from halimeda_eval.training.views import VIEWS_A_PHOTO, View, measured_views
from halimeda_perception.arrays import Bgr, Mask
from halimeda_perception.camera.quality import THUMBNAIL_WH, Quality, thumbnail_of
from halimeda_perception.camera.visibility import Visibility, network_input
from halimeda_perception.jobs.progress import Progress, no_progress, tracked
from halimeda_perception.jobs.threads import map_in_threads

_MOST_STEPS, _BATCH_SIZE, _LEARNING_RATE = 1500, 32, 2e-3
_VIEWS_A_STEP = 4
# The shares of measured views, of photos as they were taken, and of drawn frames with no seabed.
_SHARES = (0.64, 0.29, 0.07)
_PARTLY_HIDDEN_SHARE, _DRAINED_SHARE, _PLAIN_SHARE = 0.15, 0.08, 0.2
# The validation photos are too like the training ones to show how much new seabed would be refused. At this
# threshold it was one downward photo in twenty, of sources that the training had left out.
_MOST_REFUSED_SHARE, _HIGHEST_THRESHOLD = 0.04, 0.7


def visibility_examples(
    observer: BundleObserver,
    images: ImageSet,
    recipe: Recipe,
    progress: Progress = no_progress,
) -> list[list[View]]:
    """Return the three groups of examples. Half of the measured views are of real photos of the species."""
    rng, steps = np.random.default_rng(recipe.seed), _steps(recipe)
    labelled = [image for image in images.real if image.has_cover]
    others = [image for image in images.real if image.is_free] + images.made[::8] or labelled
    count = 1 + steps * _VIEWS_A_STEP // VIEWS_A_PHOTO // 2
    photos = [each[i] for each in (labelled, others) for i in np.resize(rng.permutation(len(each)), count)]
    measuring = map_in_threads(
        lambda index: measured_views(observer, photos[index], images.compositor, (recipe.seed, index)),
        range(len(photos)),
        observer.streams,
    )
    return [
        [
            v
            for views in tracked(measuring, progress, "Measuring visibility", "photo", total=len(photos))
            for v in views
        ],
        [View(thumbnail_of(image.bgr), Quality.USABLE) for image in images.images],
        [View(no_seabed(THUMBNAIL_WH, rng), Quality.NO_SEABED) for _ in range(steps)],
    ]


def fit_visibility(
    groups: Sequence[Sequence[View]], recipe: Recipe, progress: Progress = no_progress
) -> VisibilityNetwork:
    torch.manual_seed(recipe.seed)
    steps, rng = _steps(recipe), np.random.default_rng(recipe.seed)
    learner = Learner(VisibilityNetwork(pretrained=recipe.pretrained), _LEARNING_RATE, steps)
    shares = np.multiply(_SHARES, [bool(group) for group in groups])
    for step in tracked(range(1, steps + 1), progress, "Training visibility", "step"):
        chosen = (groups[index] for index in rng.choice(len(groups), _BATCH_SIZE, p=shares / shares.sum()))
        views = [_near_the_line(group[int(rng.integers(len(group)))], rng) for group in chosen]
        frames = as_input(torch.from_numpy(np.stack([_varied(view, rng) for view in views])))
        with mixed_precision():
            logits = learner.network(frames).float()
        wanted = torch.tensor([int(view.quality) for view in views], device=logits.device)
        learner.descend(torch.nn.functional.cross_entropy(logits, wanted), step)
    return learner.averaged.cpu()


def usable_threshold(visibility: Visibility, validation: ImageSet) -> float:
    """Return the highest threshold, or less if that would refuse more than a few validation photos."""
    usable = [visibility.probabilities(thumbnail_of(image.bgr))[0] for image in validation.real]
    return min(
        _HIGHEST_THRESHOLD, int(1000 * np.quantile(usable, _MOST_REFUSED_SHARE, method="lower")) / 1000
    )


def _steps(recipe: Recipe) -> int:
    return min(_MOST_STEPS, 1 + (recipe.schedule("segmenter").steps or 0) // 3)


def _near_the_line(view: View, rng: np.random.Generator) -> View:
    """Turn some usable views into the cases that few photos show, and that look most like the other side."""
    thumbnail, draw = view.thumbnail, rng.random()
    if view.quality is not Quality.USABLE:
        return view
    if draw < _DRAINED_SHARE:
        return View(fade(thumbnail, rng.uniform(0.82, 1), rng), Quality.FADED)
    if draw < _DRAINED_SHARE + _PLAIN_SHARE:
        return view._replace(thumbnail=plain_seabed(thumbnail, rng))
    return view


def _varied(view: View, rng: np.random.Generator) -> Bgr:
    """Return the network's input for a view, changed in ways that leave its label true."""
    width, height = THUMBNAIL_WH
    thumbnail, is_empty = view.thumbnail, view.quality is Quality.NO_SEABED
    if is_empty:
        thumbnail = darken(cast(thumbnail, 0.3 * rng.random(), rng), 0.3 * rng.random() ** 2, rng)
    elif view.quality is Quality.USABLE and rng.random() < 0.5:
        thumbnail = darken(cast(thumbnail, 0.1 * rng.random(), rng), 0.1 * rng.random(), rng)
    share = rng.uniform(0.6 if is_empty else 0.85, 1) if rng.random() < 0.5 else 1
    left, top = (rng.uniform(0, 1 - share, 2) * THUMBNAIL_WH).astype(int)
    part = thumbnail[top:, left:][: round(share * height), : round(share * width)]
    turned = cv2.resize(part[:: rng.choice([-1, 1]), :: rng.choice([-1, 1])], THUMBNAIL_WH)
    return network_input(turned, _partial_view(rng) if rng.random() < _PARTLY_HIDDEN_SHARE else None)


def _partial_view(rng: np.random.Generator) -> Mask:
    """Return the valid mask of a frame with an erased side or a border."""
    corners = (
        np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) + rng.uniform(-0.3, 0.3, (4, 2)) + rng.normal(0, 0.15, 2)
    )
    polygon = cv2.convexHull((corners * THUMBNAIL_WH).astype(np.int32))
    return cv2.fillConvexPoly(np.zeros(THUMBNAIL_WH[::-1], np.uint8), polygon, (255,))
