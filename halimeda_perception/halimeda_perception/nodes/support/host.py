"""Running several nodes in one process, since rclpy has no component container."""

import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any

import rclpy
from rclpy.executors import SingleThreadedExecutor
from rclpy.signals import SignalHandlerOptions

from halimeda_perception.errors import HalimedaError
from halimeda_perception.jobs import allocator
from halimeda_perception.nodes.support import rclpy_private
from halimeda_perception.nodes.support.intra_process import IntraProcessBus
from halimeda_perception.nodes.support.managed import ManagedNode

NodeClass = type[ManagedNode[Any]]
OnStarted = Callable[[Sequence[ManagedNode[Any]]], None]


def main(*classes: NodeClass, on_started: OnStarted = lambda nodes: None) -> int:
    """Run the nodes as an executable. A node that fails to configure stays up and reports why."""
    try:
        return serve(classes, sys.argv, on_started)
    except HalimedaError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2


def serve(classes: Sequence[NodeClass], arguments: Sequence[str], on_started: OnStarted) -> int:
    """Run the nodes until SIGINT or SIGTERM. The exit status is 1 if a node's thread died first."""
    signals: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda number, _: signals.append(number))
    allocator.prepare_process()
    with hosted(classes, arguments) as (nodes, threads):
        on_started(nodes)
        while not signals and all(thread.is_alive() for thread in threads):
            time.sleep(0.1)
    return 0 if signals else 1


@contextmanager
def hosted(
    classes: Sequence[NodeClass], arguments: Sequence[str] = ()
) -> Iterator[tuple[list[ManagedNode[Any]], list[threading.Thread]]]:
    """Yield the nodes and the thread that spins each. A node is active if its `autostart` is set.

    Args:
        classes: The nodes to run, upstream ones first.
        arguments: A command line, of which only the ROS arguments are used.
    """
    with ExitStack() as stack:
        context = stack.enter_context(ros_context(arguments))
        bus, nodes = IntraProcessBus(), []
        for node_class in classes:
            nodes.append(node_class(bus, context=context))
            stack.callback(_finish, nodes[-1])
        # All publishers must exist before any node subscribes, or it would go through DDS.
        starting = [node for node in nodes if node.settings.autostart]
        for node in starting:
            node.trigger_configure()
        for node in reversed(starting):
            if node.state == "inactive":
                node.trigger_activate()
        yield nodes, [stack.enter_context(spinning(node)) for node in reversed(nodes)]


@contextmanager
def ros_context(arguments: Sequence[str] = ()) -> Iterator[rclpy.Context]:
    """Yield a new ROS context, which leaves signals to Python."""
    context = rclpy.Context()
    try:
        rclpy.init(args=list(arguments), context=context, signal_handler_options=SignalHandlerOptions.NO)
    except rclpy_private.BAD_ARGUMENT_ERRORS as error:
        raise HalimedaError(str(error).partition(", at ")[0]) from error
    try:
        yield context
    finally:
        context.try_shutdown()


@contextmanager
def spinning(node: rclpy.node.Node) -> Iterator[threading.Thread]:
    """Spin a node on a new thread."""
    executor = SingleThreadedExecutor(context=node.context)
    executor.add_node(node)
    stopped = threading.Event()

    def spin() -> None:
        while not stopped.is_set():
            executor.spin_once()

    thread = threading.Thread(target=spin, name=node.get_name())
    thread.start()
    try:
        yield thread
    finally:
        executor.create_task(stopped.set)
        thread.join()
        executor.shutdown()


def _finish(node: ManagedNode[Any]) -> None:
    if node.state in ("unconfigured", "inactive", "active"):
        node.trigger_shutdown()
    node.destroy_node()
