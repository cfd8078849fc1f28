"""The options that say how to read a dive: its camera, its navigation and their clocks."""

import argparse
from pathlib import Path

from halimeda_perception.camera.settings import DEFAULT_CAMERA
from halimeda_perception.cli import geometry
from halimeda_perception.cli.camera import add_camera, camera_from
from halimeda_perception.cli.numbers import finite_float, positive_float
from halimeda_perception.errors import HalimedaError
from halimeda_perception.io.times import parse_times
from halimeda_perception.navigation.axes import AXES
from halimeda_perception.sources.navigation import ColumnHints
from halimeda_survey.job import Inputs


def add_dive_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("camera and navigation")
    add = group.add_argument
    add("--topic", action="append", default=[], help="the topic to read, where a bag has several of its type")
    add_camera(group, "the bag's")
    geometry.add_mounting(group)
    add(
        "--navigation",
        type=Path,
        metavar="FILE",
        help="a table (text or .xlsx), an ArduSub log (.tlog or .BIN) or a GPX track "
        "(default: the bag's navigation, or the photos' EXIF)",
    )
    geometry.add_column_hints(group)
    add("--clock-offset", type=finite_float, metavar="S", help="the seconds to add to the frames' times")
    add("--start", type=_instant, metavar="TIME", help="when the first video began (default: what it says)")
    add(
        "--frame-interval",
        type=positive_float,
        metavar="S",
        help="the real seconds between a time-lapse video's frames (default: what it says)",
    )
    add("--every-frame", action="store_true", help="skip no frame of a video or a bag, which is far slower")
    scale = group.add_mutually_exclusive_group().add_argument
    scale("--altitude", type=positive_float, metavar="M", help="a steady height above the seabed")
    scale("--image-width", type=positive_float, metavar="M", help="or the width of the seabed in a picture")
    add(
        "--odometry-axes",
        choices=AXES,
        default=AXES[0],
        help="how the frame of a bag's odometry lies (default: as its name and the satellite fixes say)",
    )
    geometry.add_origin(group, "the zero of local positions, where the input does not give it")


def inputs_from(arguments: argparse.Namespace, paths: tuple[Path, ...]) -> Inputs:
    """Return the inputs of the dive that was recorded in `paths`."""
    hints = geometry.column_hints_from(arguments)
    if hints != ColumnHints() and not arguments.navigation:
        raise HalimedaError("--column, --angles and --crs describe a table; name it with --navigation")
    return Inputs(
        paths,
        topics=tuple(arguments.topic),
        camera=camera_from(arguments),
        navigation=arguments.navigation and arguments.navigation.absolute(),
        hints=hints,
        clock_offset_s=arguments.clock_offset,
        start_s=arguments.start,
        altitude_m=arguments.altitude,
        frame_interval_s=arguments.frame_interval,
        odometry_axes=arguments.odometry_axes,
        image_width_m=arguments.image_width,
        use_tf=not arguments.mounting,
        every_frame=arguments.every_frame,
    )


def changes_mapping(inputs: Inputs) -> bool:
    """Return whether the options ask for frames to be read or placed otherwise than by default."""
    return (inputs.camera, inputs.odometry_axes) != (DEFAULT_CAMERA, AXES[0]) or bool(
        inputs.navigation
        or inputs.altitude_m
        or inputs.image_width_m
        or inputs.clock_offset_s
        or inputs.frame_interval_s
        or inputs.every_frame
    )


def _instant(text: str) -> float:
    try:
        return parse_times([text])[0] if ":" in text else finite_float(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(f"{text!r} {error}") from error
