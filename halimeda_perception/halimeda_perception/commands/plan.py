"""Work out footprint, overlap, top speed and survey time before a dive.

Without --rate it measures this computer, so run it on the vehicle's. A camera that is slower than the
computer sets the rate instead: pass its frame rate. With --area, --start and --out it writes the
lawnmower as a QGroundControl mission and as GPX.
"""

import argparse
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

from halimeda_perception.camera.calibration import Calibration
from halimeda_perception.camera.mounting import Mounting
from halimeda_perception.camera.pinhole import IDENTITY
from halimeda_perception.camera.settings import CameraSettings
from halimeda_perception.cli import numbers, options
from halimeda_perception.cli.camera import add_calibration
from halimeda_perception.coverage.estimator import CoverageEstimator
from halimeda_perception.coverage.throughput import measure_rate_hz
from halimeda_perception.errors import HalimedaError
from halimeda_perception.io.outputs import to_json
from halimeda_perception.io.result_kind import ResultKind
from halimeda_perception.io.staging import ResultFolder, claim
from halimeda_perception.mapping.settings import MAX_RANGE_M
from halimeda_perception.model.bundle import Bundle
from halimeda_perception.navigation import Origin
from halimeda_perception.navigation.route import waypoints_of
from halimeda_perception.overlap import MIN_OVERLAP, SHOOT_SIZE_M, FieldOfView, Overlap, highest_altitude_m
from halimeda_perception.overlap.plan import Plan, lawnmower_passes, make_plan
from halimeda_perception.overlap.resolution import tiles_needed
from halimeda_perception.reporting.missions import route_files, write_route
from halimeda_perception.reporting.text_table import format_table

_MEASURING_S = 2.0
_CHART_SUFFIXES = (".png", ".svg", ".pdf")
_ROUTE = "lawnmower"
_MISSION = ResultKind("mission", route_files(_ROUTE)[0], route_files(_ROUTE)[1:])
# MAVLink counts a mission's items in 16 bits.
_MOST_LINES = 32_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add, between = parser.add_argument, partial(numbers.between, float)
    add_calibration(parser, "the camera's ROS calibration file", required=True)
    add(
        "--altitude",
        type=between(0.01, 1000),
        required=True,
        metavar="M",
        help="the camera's height above the seabed",
    )
    add("--speed", type=between(0.001, 100), required=True, metavar="M_PER_S", help="the speed over ground")
    add(
        "--rate",
        type=between(0.001, 1000),
        metavar="HZ",
        help="the number of maps a second (default: measured here)",
    )
    add(
        "--area",
        type=between(0.1, 1e6),
        nargs=2,
        metavar=("LENGTH", "WIDTH"),
        help="the size of the area to survey, in metres",
    )
    for name, kind, default, text in (
        (
            "--min-overlap",
            between(0, 0.95),
            MIN_OVERLAP,
            "the share of a footprint that the next must repeat",
        ),
        ("--side-overlap", between(0, 0.95), MIN_OVERLAP, "the share of a line that the next must repeat"),
        ("--shoot-size", between(0.001, 1), SHOOT_SIZE_M, "the width of the shoots to find, in metres"),
        ("--camera-yaw", between(-360, 360), 0, "the angle from the bow to the image's top, in degrees"),
    ):
        add(name, type=kind, default=default, metavar="N", help=f"{text} (default: {default:g})")
    add(
        "--plot", type=Path, metavar="FILE", help="draw the feasible speeds and altitudes: .png, .svg or .pdf"
    )
    add(
        "--start",
        type=numbers.finite_float,
        nargs=2,
        metavar=("LAT", "LON"),
        help="where the first line begins; the others lie to starboard of it",
    )
    add("--heading", type=between(-360, 360), default=0, metavar="DEG", help="of the first line (default: 0)")
    add("--out", type=Path, metavar="DIR", help=f"the folder for {' and '.join(route_files(_ROUTE))}")
    add("--overwrite", action="store_true", help="replace an earlier plot or mission")
    options.add_model(parser)
    options.add_runtime(parser)
    options.add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    start = _start(arguments)
    if arguments.plot:
        _check_chart_path(arguments.plot, arguments.overwrite)
    calibration, bundle = Calibration.from_yaml(arguments.calibration), Bundle.load(arguments.model)
    camera = calibration.rectified
    tiles = tiles_needed(camera, bundle.manifest, arguments.altitude, arguments.shoot_size)
    rate_hz = arguments.rate or measure_rate_hz(
        CoverageEstimator(
            bundle, options.runtime_from(arguments), camera=CameraSettings(arguments.calibration, tiles=tiles)
        ),
        _MEASURING_S,
    )
    # The equations take the rectified view to be vertical.
    view = FieldOfView.of(replace(camera, rectification=IDENTITY), Mounting(yaw_deg=arguments.camera_yaw))
    flight = Overlap(view, arguments.altitude, arguments.speed, rate_hz, arguments.min_overlap)
    ceiling_m = highest_altitude_m(camera, bundle.manifest, arguments.shoot_size)
    plan = make_plan(flight, camera, ceiling_m, arguments.side_overlap, arguments.area)
    if start:
        _write_mission(plan, start, arguments)
    if arguments.plot:
        # Matplotlib takes longer to load than all the rest takes to run.
        from halimeda_perception.reporting.plan_chart import write_chart

        with (
            claim(arguments.plot.parent, _chart(arguments.plot), overwrite=arguments.overwrite) as results,
            results.draft() as draft,
        ):
            write_chart(draft / arguments.plot.name, plan)
    if arguments.json:
        print(to_json({**asdict(plan), "rate_measured": not arguments.rate, "bundle": bundle.id}))
    else:
        print(format_table(("Quantity", "Value"), _rows(plan, arguments)))
        least_hz = plan.rate_hz * plan.speed_m_s / plan.max_speed_m_s
        proviso = "" if arguments.rate else f" The camera must give {least_hz:.2g} frames a second or more."
        print("", *plan.problems or [f"The plan is feasible.{proviso}"], sep="\n")
    return 0


def _start(arguments: argparse.Namespace) -> Origin | None:
    if not (arguments.start or arguments.out):
        return None
    if not (arguments.start and arguments.out and arguments.area):
        raise HalimedaError("a mission needs all of --area, --start and --out")
    if not (start := Origin.if_known(*arguments.start)):
        raise HalimedaError("--start takes a latitude and a longitude in decimal degrees, other than 0 0")
    return start


def _write_mission(plan: Plan, start: Origin, arguments: argparse.Namespace) -> None:
    if (plan.survey and plan.survey.lines > _MOST_LINES) or max(arguments.area) > MAX_RANGE_M:
        raise HalimedaError(
            f"a mission holds at most {_MOST_LINES:,} lines, within {MAX_RANGE_M / 1000:g} km"
        )
    waypoints = waypoints_of(lawnmower_passes(plan, arguments.area[0], arguments.heading))
    with claim(arguments.out, _MISSION, overwrite=arguments.overwrite) as results, results.draft() as draft:
        write_route(draft, _ROUTE, waypoints, start, plan.speed_m_s)


def _check_chart_path(path: Path, overwrite: bool) -> None:
    if path.suffix.lower() not in _CHART_SUFFIXES:
        raise HalimedaError(f"{path}: a plot's name ends in one of {', '.join(_CHART_SUFFIXES)}")
    if path.exists():
        ResultFolder(path.parent, _chart(path)).check(overwrite=overwrite)


def _chart(path: Path) -> ResultKind:
    return ResultKind(f"plot {path.name}", path.name)


def _rows(plan: Plan, arguments: argparse.Namespace) -> list[tuple[str, str]]:
    ceiling = f"{plan.max_altitude_m:.2f} m" if plan.max_altitude_m else "unknown for this model"
    source = "" if arguments.rate else " (measured here; the camera must keep up)"
    rows = [
        ("Maps a second", f"{plan.rate_hz:.3g}{source}"),
        ("Footprint, along x across", f"{plan.footprint_m:.3f} x {plan.swath_m:.3f} m"),
        ("Camera pixel", f"{plan.mm_per_pixel:.2f} mm"),
        ("Step between maps", f"{plan.step_m:.3f} m"),
        ("Overlap", f"{plan.overlap:.1%}"),
        (f"Top speed for {plan.min_overlap:.0%} overlap", f"{plan.max_speed_m_s:.2f} m/s"),
        (f"Lowest altitude for {plan.min_overlap:.0%} overlap", f"{plan.min_altitude_m:.2f} m"),
        (f"Highest altitude for {100 * arguments.shoot_size:g} cm shoots", ceiling),
        ("Line spacing", f"{plan.line_spacing_m:.2f} m"),
        ("Seabed in an hour", f"{plan.area_m2_per_hour:.0f} m2"),
    ]
    if survey := plan.survey:
        rows.append(("Lines; track", f"{survey.lines}; {survey.track_m:.0f} m"))
        rows.append(("Survey time", f"{survey.time_s / 60:.1f} min"))
    if arguments.out:
        rows.append(("Mission", str(arguments.out / _MISSION.marker)))
    return rows
