"""Run all the nodes in one process, active, until Ctrl-C.

The nodes report their state, and the reason for any silence, here and on /diagnostics.
"""

import argparse
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from halimeda_bringup import stack
from halimeda_perception.console import options
from halimeda_perception.errors import HalimedaError
from halimeda_perception.nodes import host
from halimeda_perception.nodes.managed import ManagedNode


def add_arguments(parser: argparse.ArgumentParser) -> None:
    for name, description in stack.INPUT_TOPICS.items():
        parser.add_argument(f"--{name.replace('_', '-')}", metavar="TOPIC", default="", help=description)
    parser.add_argument("--namespace", default="/halimeda", help="of nodes and topics (default: /halimeda)")
    parser.add_argument("--preset", choices=stack.PRESETS, default="", help="a known vehicle's topics")
    parser.add_argument("--params", type=Path, metavar="YAML", help="a ROS parameter file")
    parser.add_argument(
        "--set", type=_assignment, action="append", default=[], metavar="NAME=VALUE", help="one parameter"
    )
    options.add_model(parser)
    parser.add_argument("--device", help="an OpenVINO device (default: CPU)")
    parser.add_argument(
        "--threads", type=options.positive_int, help="CPU threads for each network (default: half the cores)"
    )
    parser.add_argument("--sim-time", action="store_true", help="follow /clock, as for a bag or a simulator")
    parser.add_argument(
        "--nodes", nargs="+", choices=stack.NODES, default=stack.NODES, metavar="NODE", help="run only these"
    )
    parser.add_argument("--ros-args", nargs=argparse.REMAINDER, default=[], help="passed on to ROS")


def run(arguments: argparse.Namespace) -> int:
    classes = stack.node_classes([name for name in stack.NODES if name in arguments.nodes])
    if unknown := _unknown([name for name, _ in arguments.set], classes):
        raise HalimedaError(f"no node has a parameter {unknown[0]}")
    given = {name: getattr(arguments, name) for name in ("model", "device", "threads")}
    given["use_sim_time"] = arguments.sim_time
    chosen = stack.StackOptions(
        arguments.namespace,
        {name: getattr(arguments, name) for name in stack.INPUT_TOPICS},
        {name: value for name, value in given.items() if value} | dict(arguments.set),
        arguments.params,
        arguments.preset,
    )
    os.environ.update(stack.dds_environment())
    return host.serve(classes, ["--ros-args", *chosen.ros_arguments(), *arguments.ros_args], _check_started)


def _check_started(nodes: Sequence[ManagedNode[Any]]) -> None:
    for node in nodes:
        if node.failure:
            raise HalimedaError(f"{node.NAME}: {node.failure}")
    # A parameter file may serve other nodes of the vehicle too, so this is no error.
    for name in _unknown([name for node in nodes for name in node.overrides], [type(node) for node in nodes]):
        nodes[0].get_logger().warning(f"none of these nodes has a parameter {name}")
    names = ", ".join(node.NAME for node in nodes if node.state == "active") or "no node"
    print(f"Active in {nodes[0].get_namespace()}: {names}. Ctrl-C stops.", flush=True)


def _unknown(names: Sequence[str], classes: Sequence[host.NodeClass]) -> list[str]:
    known = {"use_sim_time"}.union(*(node_class.SETTINGS.specs() for node_class in classes))
    return sorted(set(names) - known)


def _assignment(text: str) -> tuple[str, Any]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"{text!r} is not NAME=VALUE")
    try:
        parsed = yaml.safe_load(value)
    except yaml.YAMLError:
        parsed = value
    return name.rstrip(": "), parsed if isinstance(parsed, bool | int | float | list) else value
