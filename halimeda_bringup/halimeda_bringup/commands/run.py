"""Run all the nodes in one process, active, until Ctrl-C.

The nodes report their state, and the reason for any silence, here and on /diagnostics.
"""

import argparse
import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from halimeda_bringup import stack
from halimeda_bringup.commands._stack_options import add_stack_arguments, stack_options
from halimeda_perception.errors import HalimedaError
from halimeda_perception.jobs.allocator import prepare_process

if TYPE_CHECKING:
    from halimeda_perception.nodes.support.managed import ManagedNode


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_stack_arguments(parser)
    parser.add_argument(
        "--nodes",
        nargs="+",
        choices=stack.NODES,
        default=stack.NODES,
        metavar="NODE",
        help="run only these nodes",
    )


def run(arguments: argparse.Namespace) -> int:
    # Importing rclpy starts threads, each of which would take a heap of its own.
    prepare_process()
    from halimeda_perception.nodes.support import host

    classes = stack.node_classes([name for name in stack.NODES if name in arguments.nodes])
    if unknown := stack.unknown_parameters(dict(arguments.set), classes):
        raise HalimedaError(f"no node has a parameter {unknown[0]}")
    os.environ.update(stack.dds_environment(stack.NODES_PROFILE))
    return host.serve(
        classes,
        ["--ros-args", *stack_options(arguments).ros_arguments(), *arguments.ros_args],
        _check_started,
    )


def _check_started(nodes: Sequence["ManagedNode[Any]"]) -> None:
    for node in nodes:
        if node.failure:
            raise HalimedaError(f"{node.NAME}: {node.failure}")
    stack.warn_of_unknown_parameters(nodes)
    names = ", ".join(node.NAME for node in nodes if node.state == "active") or "no node"
    print(f"Active in {nodes[0].get_namespace()}: {names}. Ctrl-C stops.", flush=True)
