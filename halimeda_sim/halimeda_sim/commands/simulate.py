"""Record a dive over a rendered seabed whose cover is known.

Writes bag/ (a ROS 2 bag), truth.tif (percent cover) and truth_shoots.csv (the isolated shoots).
The vehicle flies a lawnmower pattern, or the track in a navigation file.
"""

import argparse
from dataclasses import replace
from pathlib import Path

import numpy as np

from halimeda_perception.console import geometry, options
from halimeda_perception.console.options import positive_float, positive_int
from halimeda_perception.console.progress import progress
from halimeda_perception.errors import HalimedaError
from halimeda_perception.manifest import MAX_SIDE_PX
from halimeda_perception.navigation import Origin
from halimeda_perception.navigation.files import add_layout_options, layout_from, read_track
from halimeda_perception.navigation.track import Track
from halimeda_perception.outputs import claim_folder, to_json
from halimeda_perception.parallel import map_in_threads
from halimeda_perception.staging import staged
from halimeda_sim.dives.dive import Dive, ideal_camera
from halimeda_sim.dives.lawnmower import Lawnmower
from halimeda_sim.dives.recording import write_bag
from halimeda_sim.dives.truth import write_true_cover, write_true_shoots
from halimeda_sim.seabed import Scene

# In the Bay of Palma.
DEFAULT_ORIGIN = Origin(39.5, 2.6)
_RESULTS = ("truth.tif", "truth_shoots.csv", "bag")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_out(parser)
    add = parser.add_argument
    add("--seed", type=int, default=0, help="chooses the seabed (default: 0)")
    add(
        "--meadow",
        type=float,
        default=100 * Scene().meadow_share,
        metavar="PERCENT",
        help=_with_default("meadow"),
    )
    add("--rate", type=positive_float, default=2.0, metavar="HZ", help=_with_default("frames a second"))
    add("--width", type=positive_int, default=960, metavar="PX", help=_with_default("of the 4:3 frames"))
    geometry.add_mounting(parser)
    geometry.add_origin(parser, "where the dive starts (default: the navigation's origin, or off Mallorca)")
    options.add_json(parser)
    usual = Lawnmower()
    add = parser.add_argument_group("the lawnmower").add_argument
    add("--length", type=positive_float, default=usual.length_m, metavar="M", help=_with_default("of a lane"))
    add("--lanes", type=positive_int, default=usual.lanes, metavar="N", help=_with_default("how many"))
    add(
        "--spacing", type=positive_float, default=usual.spacing_m, metavar="M", help=_with_default("of lanes")
    )
    add(
        "--speed",
        type=positive_float,
        default=usual.speed_m_s,
        metavar="M_PER_S",
        help=_with_default("steady"),
    )
    add("--altitude", type=positive_float, metavar="M", help=f"(default: {usual.altitude_m}, or the file's)")
    group = parser.add_argument_group("or a given track")
    group.add_argument("--navigation", type=Path, metavar="FILE", help="a navigation table or a GPX track")
    add_layout_options(group)


def run(arguments: argparse.Namespace) -> int:
    if arguments.seed < 0 or not 0 <= arguments.meadow <= 100 or not 32 <= arguments.width <= MAX_SIDE_PX:
        raise HalimedaError(f"--seed is 0 or more, --meadow is 0 to 100, and --width is 32 to {MAX_SIDE_PX}")
    track = _track(arguments)
    origin = geometry.origin_from(arguments) or track.origin
    dive = Dive(
        track.navigation(),
        ideal_camera((arguments.width, arguments.width * 3 // 4)),
        arguments.rate,
        arguments.seed,
        Scene(meadow_share=arguments.meadow / 100),
        geometry.mounting_from(arguments),
    )
    out: Path = arguments.out
    claim_folder(out, _RESULTS, overwrite=arguments.overwrite)
    with staged(out, _RESULTS) as scratch:
        cover, shoots, bag = (scratch / name for name in _RESULTS)
        frames = map_in_threads(
            lambda stamp: (stamp, dive.render(stamp).bgr), dive.views, options.usable_cores()
        )
        write_bag(bag, dive, progress(frames, "Rendering", total=len(dive.views), unit="frame"), origin)
        write_true_cover(cover, dive.seabed, origin)
        write_true_shoots(shoots, dive.seabed, origin)
    if arguments.json:
        print(to_json({"frames": len(dive.views), "bag": out / bag.name, "truth": out / cover.name}))
    else:
        print(
            f"Recorded {len(dive.views)} frames in {out / bag.name}; the true cover is in {out / cover.name}"
        )
    return 0


def _track(arguments: argparse.Namespace) -> Track:
    if arguments.navigation is None:
        altitude_m = arguments.altitude or Lawnmower().altitude_m
        pattern = Lawnmower(arguments.length, arguments.lanes, arguments.spacing, altitude_m, arguments.speed)
        return replace(pattern.track(), origin=DEFAULT_ORIGIN)
    track = read_track(arguments.navigation, layout_from(arguments))
    if arguments.altitude:
        return replace(track, altitude_m=np.full(len(track.stamp_s), arguments.altitude))
    return track


def _with_default(description: str) -> str:
    return f"{description} (default: %(default)g)"
