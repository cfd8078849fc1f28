"""The options that a recorded dive and a Gazebo world share."""

import argparse

from halimeda_perception.console.options import positive_float, positive_int
from halimeda_perception.errors import HalimedaError
from halimeda_perception.manifest import MAX_SIDE_PX
from halimeda_sim.dives.lawnmower import Lawnmower
from halimeda_sim.seabed import Scene


def add_scene_and_camera(parser: argparse.ArgumentParser) -> None:
    add, meadow = parser.add_argument, 100 * Scene.meadow_share
    add("--seed", type=int, default=0, help=_with_default("chooses the seabed"))
    add("--meadow", type=float, default=meadow, metavar="PERCENT", help=_with_default("of the seabed"))
    add("--rate", type=positive_float, default=2.0, metavar="HZ", help=_with_default("frames a second"))
    add("--width", type=positive_int, default=960, metavar="PX", help=_with_default("of the 4:3 frames"))


def add_lawnmower(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("the lawnmower").add_argument
    add("--lanes", type=positive_int, default=Lawnmower.lanes, metavar="N", help=_with_default("how many"))
    for name, default, unit, text in (
        ("--length", Lawnmower.length_m, "M", "of a lane"),
        ("--spacing", Lawnmower.spacing_m, "M", "of the lanes"),
        ("--speed", Lawnmower.speed_m_s, "M_PER_S", "over ground"),
    ):
        add(name, type=positive_float, default=default, metavar=unit, help=_with_default(text))
    # None lets a navigation file keep its own.
    add(
        "--altitude",
        type=positive_float,
        metavar="M",
        help=f"of the camera (default: {Lawnmower.altitude_m:g})",
    )


def scene_from(arguments: argparse.Namespace) -> Scene:
    """Also checks the other options of `add_scene_and_camera`."""
    if arguments.seed < 0 or not 0 <= arguments.meadow <= 100 or not 32 <= arguments.width <= MAX_SIDE_PX:
        raise HalimedaError(f"--seed is 0 or more, --meadow is 0 to 100, and --width is 32 to {MAX_SIDE_PX}")
    return Scene(meadow_share=arguments.meadow / 100)


def lawnmower_from(arguments: argparse.Namespace) -> Lawnmower:
    altitude_m = arguments.altitude or Lawnmower.altitude_m
    return Lawnmower(arguments.length, arguments.lanes, arguments.spacing, altitude_m, arguments.speed)


def _with_default(description: str) -> str:
    return f"{description} (default: %(default)g)"
