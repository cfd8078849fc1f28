"""Checking the navigation's scale, heading and handedness against the track that the pictures give."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from halimeda_perception.arrays import Floats
from halimeda_perception.camera.mounting import Mounting
from halimeda_perception.errors import HalimedaError
from halimeda_survey.matching.chains import chained, ends_of, members_of, motions, pieces_of
from halimeda_survey.matching.features import Tie
from halimeda_survey.matching.navigated import NavigatedTrack
from halimeda_survey.matching.poses import YAW, on_ground, places_of, wrapped

# A stretch is short enough for the pictures not to drift, and long enough to outgrow a receiver's noise.
# That noise wanders smoothly, so the fit's residuals do not show it.
_RECKONED_FRAMES, _RECEIVED_FRAMES, _LEAST_FRAMES = 16, 32, 5
_RECKONED_WANDER_M, _RECEIVED_WANDER_M = 0.02, 0.25
# A stretch that says less than this is of a camera that hovered.
_MAX_ERROR = 0.2
# Smaller disagreements are the ordinary errors of a log and a compass, which the solver shares out.
_ORDINARY_SCALE, _ORDINARY_TURN_RAD, _SIGNIFICANT = 0.07, math.radians(10), 4
# Water has a refractive index of 1.33, by which a flat port lengthens the focal length.
_FLAT_PORT, _CORRECTABLE = (1.15, 1.5), (0.6, 1.7)
_AXIS, _LEAST_SWAY_M, _WORTH_SWAYS = np.array([[0.0, 0.0, 1.0]]), 0.005, 2.0
_TRUE_HEADING_RAD, _CLEAR_TURN_RAD = math.radians(3), math.radians(5)


@dataclass(frozen=True)
class Findings:
    """What is wrong with the navigation or the calibration, beyond their ordinary errors.

    Attributes:
        scale: A distance in the pictures, over the same distance by the navigation.
        turn_rad: How far the camera is turned anticlockwise from where its mounting says.
        has_heading: Whether the navigation's heading follows the camera's turns, as a mere course does not.
    """

    scale: float = 1.0
    turn_rad: float = 0.0
    has_heading: bool = True

    @property
    def is_flat_port(self) -> bool:
        return _FLAT_PORT[0] <= self.scale <= _FLAT_PORT[1]

    @property
    def notes(self) -> list[str]:
        notes = []
        if self.scale != 1:
            cause = (
                "a calibration that was made in air and is used behind a flat port. The focal length"
                if self.is_flat_port
                else "a wrong altitude or calibration. The altitude"
            )
            notes.append(
                f"Distances in the pictures were {self.scale:.2f} times those of the navigation, which"
                f" points to {cause} was corrected to fit the navigation."
            )
        if self.turn_rad and self.has_heading:
            notes.append(
                f"The pictures show the camera to be turned by {math.degrees(self.turn_rad):.0f} degrees from"
                " its stated yaw. That was corrected; give the right `mounting` to use the tilt as well."
            )
        return notes


def check(poses: Floats, ties: Sequence[Tie], mounting: Mounting, *, is_reckoned: bool) -> Findings:
    """Compare the navigated poses with the ties. Raise HalimedaError if they cannot be reconciled."""
    if not ties:
        return Findings()
    turns, own_turns = motions(poses, ties, mounting)[1], wrapped(np.diff(poses[ends_of(ties), YAW])[:, 0])
    clear = np.minimum(abs(turns), abs(own_turns)) > _CLEAR_TURN_RAD
    if clear.sum() >= _LEAST_FRAMES and np.mean(abs(turns + own_turns)[clear] < abs(turns[clear]) / 4) > 0.8:
        raise HalimedaError(
            "the pictures turn left wherever the navigation turns right: either the odometry's z axis points"
            " the other way (state it with `odometry_axes`), or the pictures are mirrored"
        )
    has_heading = bool(np.median(abs(wrapped(turns - own_turns))) < _TRUE_HEADING_RAD)
    chain = chained(poses, ties, mounting)
    frames, wander_m = (
        (_RECKONED_FRAMES, _RECKONED_WANDER_M) if is_reckoned else (_RECEIVED_FRAMES, _RECEIVED_WANDER_M)
    )
    stretches = (
        stretch
        for piece in members_of(pieces_of(len(poses), ties))
        if len(piece) >= _LEAST_FRAMES
        for stretch in np.array_split(piece, math.ceil(len(piece) / frames))
    )
    if not (
        fits := [fit for stretch in stretches if (fit := _fit(poses[stretch], chain[stretch], wander_m))]
    ):
        return Findings(has_heading=has_heading)
    log_scales, offsets, errors = np.transpose(fits)
    around = np.angle(np.exp(1j * offsets).sum())
    scale = math.exp(_beyond(log_scales, errors, _ORDINARY_SCALE))
    turn_rad = _beyond(around + wrapped(offsets - around), errors, _ORDINARY_TURN_RAD)
    if not _CORRECTABLE[0] <= scale <= _CORRECTABLE[1]:
        raise HalimedaError(
            f"distances in the pictures are {scale:.2f} times those of the navigation, so one is wrong: check"
            " the units of the altitude and the positions, the calibration and the frames' times, or use"
            " `no_matching` to believe them as they are"
        )
    return Findings(scale, turn_rad, has_heading)


def is_only_sway(track: NavigatedTrack, solved: Floats, mounting: Mounting) -> bool:
    """Tell whether the pictures would add more error to a smooth track than they would take out.

    Dead reckoning errs slowly. So corrections that change from one frame to the next are the pictures'
    own error, as from swaying seagrass, and the navigation's error is what remains.
    """
    if len(solved) < _LEAST_FRAMES:
        return False
    middles = (on_ground(each, _AXIS, mounting)[:, 0] for each in (solved, track.poses[track.keys]))
    corrections = np.subtract(*middles)
    # The median of a second difference of white noise in a plane is twice the noise's standard deviation.
    sway_m = max(np.median(abs(np.diff(corrections, 2))) / 2, _LEAST_SWAY_M)
    return bool(np.median(track.roughness_m(0)) < sway_m / 2 and np.std(corrections) < _WORTH_SWAYS * sway_m)


def _fit(poses: Floats, chain: Floats, wander_m: float) -> tuple[float, float, float] | None:
    """Return the logarithm of a stretch's scale, the camera's turn, and the standard error of both."""
    told, shown = (places_of(each) - places_of(each).mean() for each in (poses, chain))
    if not (told.any() and shown.any() and (ratio := np.vdot(shown, told) / np.vdot(shown, shown))):
        return None
    error = (
        np.linalg.norm(told - ratio * shown) / np.linalg.norm(ratio * shown) / math.sqrt(2 * len(told) - 4)
    )
    turn = np.angle(ratio * np.exp(1j * (chain[:, YAW] - poses[:, YAW])).sum())
    total = math.hypot(error, wander_m / float(np.std(shown)))
    return (-math.log(abs(ratio)), float(turn), total) if total <= _MAX_ERROR else None


def _beyond(values: Floats, errors: Floats, ordinary: float) -> float:
    """Return the median of some estimates if it is surely beyond the ordinary, and else zero."""
    middle = float(np.median(values))
    error = max(np.median(errors), 1.5 * np.median(abs(values - middle))) * 1.25 / math.sqrt(len(values))
    return middle if abs(middle) > max(ordinary, _SIGNIFICANT * error) else 0.0
