"""Training the light networks side by side on crops, with rounds of mining for false alarms."""

import logging
import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

import numpy as np
import torch

from halimeda_eval.networks.base import CoverNetwork
from halimeda_eval.synthetic.water import recoloured
from halimeda_eval.training import checkpoints
from halimeda_eval.training.crops import Crops, FalseAlarm, random_hue_turn
from halimeda_eval.training.learner import Learner, as_input, mixed_precision, side_by_side
from halimeda_eval.training.losses import light_loss
from halimeda_eval.training.recipe import Schedule
from halimeda_perception.arrays import Floats, size_of
from halimeda_perception.imaging.balancing import balanced
from halimeda_perception.imaging.resizing import resize
from halimeda_perception.jobs.progress import Progress, no_progress, tracked

_ROUNDS, _LEAST_STEPS_A_ROUND = 10, 25
_MOST_MINED_PHOTOS, _ALARMS_A_PHOTO = 400, 4
_MINING_CELL_PX = 96

_log = logging.getLogger(__name__)


def fit_light(
    networks: Mapping[str, CoverNetwork],
    crops: Crops,
    validate: Callable[[CoverNetwork], float],
    schedule: Schedule,
    checkpoint: Path,
    seed: int,
    progress: Progress = no_progress,
) -> None:
    """Train the named networks in place. After each round, the next one dwells on their false alarms.

    They see different crops, so that their errors differ.
    """
    assert schedule.steps
    steps, rounds = schedule.steps, min(_ROUNDS, math.ceil(schedule.steps / _LEAST_STEPS_A_ROUND))
    round_ends = {math.ceil(steps * (number + 1) / rounds) for number in range(rounds)}
    learners = [Learner(network, schedule.learning_rate, steps) for network in networks.values()]
    parts = {
        f"{name}.{part}": getattr(learner, part)
        for name, learner in zip(networks, learners, strict=True)
        for part in ("network", "averaged", "optimiser")
    }
    state = checkpoints.resume(checkpoint, parts, {"step": 0, "false_alarms": []})
    crops.false_alarms = list(map(FalseAlarm._make, state["false_alarms"]))

    def learn(step: int, index: int) -> float:
        learner = learners[index]
        batch = crops.batch(learner.network, schedule.batch_size, (seed, index, step))
        batch = {name: tensor.to(checkpoints.training_device()) for name, tensor in batch.items()}
        with mixed_precision():
            outputs = learner.network(as_input(batch["bgr"]))
        return learner.descend(light_loss(outputs, batch), step)

    averaged = [learner.averaged for learner in learners]
    with side_by_side(learners) as pool:
        remaining = range(state["step"] + 1, steps + 1)
        for step in tracked(remaining, progress, "Training", "step", done=state["step"]):
            list(pool.map(partial(learn, step), range(len(learners))))
            if step in round_ends:
                scores = zip(networks, pool.map(validate, averaged), strict=True)
                f1s = ", ".join(f"{name} {f1:.4f}" for name, f1 in scores)
                _log.info("Step %d of %d, validation F1: %s", step, steps, f1s)
                if step < steps:
                    rng = np.random.default_rng([seed, step])
                    free = rng.permutation(crops.free * 2)[:_MOST_MINED_PHOTOS].tolist()
                    turns = [random_hue_turn(rng) for _ in free]
                    found = pool.map(partial(false_alarms, averaged, crops), free, turns)
                    # The earlier ones fade slowly, since a round sees only some photos and hues.
                    earlier = [alarm._replace(score=alarm.score / 2) for alarm in crops.false_alarms]
                    crops.false_alarms = earlier + [alarm for alarms in found for alarm in alarms]
                state = {"step": step, "false_alarms": list(map(tuple, crops.false_alarms))}
                checkpoints.save(checkpoint, parts, state)


@torch.no_grad()
def false_alarms(
    networks: Sequence[CoverNetwork], crops: Crops, index: int, turn_rad: float
) -> list[FalseAlarm]:
    """Return the cells of a free image in which the networks see most of the species."""
    frame = recoloured(crops.images[index].bgr, turn_rad, crops.images[index].bgr)
    width, height = size_of(frame)
    rows, columns = math.ceil(height / _MINING_CELL_PX), math.ceil(width / _MINING_CELL_PX)

    def peaks(network: CoverNetwork) -> Floats:
        pixels = torch.from_numpy(balanced(resize(frame, network.input_size((width, height)))))
        with mixed_precision():
            cover = network(as_input(pixels[None])).cover.float().sigmoid()
        return torch.nn.functional.adaptive_max_pool2d(cover, (rows, columns)).flatten().cpu().numpy()

    scores = np.mean([peaks(network) for network in networks], axis=0)
    return [
        FalseAlarm(
            index,
            (cell % columns + 0.5) * width / columns,
            (cell // columns + 0.5) * height / rows,
            turn_rad,
            float(scores[cell]) + 1e-4,
        )
        for cell in np.argsort(-scores)[:_ALARMS_A_PHOTO].tolist()
    ]
