"""The base of every node: parameters, a lifecycle that survives any request, and diagnostics."""

import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any, ClassVar

from lifecycle_msgs.msg import Transition
from rcl_interfaces.msg import SetParametersResult
from rclpy.clock import Clock, ClockType
from rclpy.lifecycle import LifecycleNode, LifecycleState, TransitionCallbackReturn
from rclpy.parameter import Parameter
from rclpy.qos import QoSProfile
from std_srvs.srv import Trigger

from halimeda_perception.errors import HalimedaError
from halimeda_perception.jobs import allocator
from halimeda_perception.nodes.support import rclpy_private
from halimeda_perception.nodes.support.bond import bonded
from halimeda_perception.nodes.support.diagnostics import (
    DiagnosticReport,
    DiagnosticsPublisher,
    DropCounter,
    Level,
)
from halimeda_perception.nodes.support.intra_process import IntraProcessBus
from halimeda_perception.nodes.support.kept_parameters import KeptParameters
from halimeda_perception.nodes.support.matching import SubscriptionOptions
from halimeda_perception.nodes.support.messages import message_class
from halimeda_perception.nodes.support.parameters import NodeSettings
from halimeda_perception.nodes.support.publisher import Publisher
from halimeda_perception.nodes.support.subscription import Subscription

NAMESPACE = "/halimeda"
_REQUIRED = SubscriptionOptions()


class ManagedNode[S: NodeSettings](LifecycleNode):
    """A lifecycle node. A subclass sets `NAME` and `SETTINGS`, and overrides the hooks.

    Whatever `configure` and `activate` open through `advertise`, `subscribe`, `every` and `on_undo` is
    closed again by the mirroring transition, and also if they fail halfway. One thread runs all of a
    node's callbacks. A HalimedaError from a hook fails the transition, and from a callback drops the
    message; either way the diagnostics give its text.

    Attributes:
        settings: The current values of the parameters.
        failure: Why the last transition failed. It is empty if it succeeded.
        shutting_down: Whether things are being closed because the process ends, and not for a cleanup.
        overrides: All the parameter values that the node was started with, known to it or not.
    """

    NAME: ClassVar[str]
    SETTINGS: type[S]

    def __init__(self, bus: IntraProcessBus | None = None, **options: Any) -> None:
        super().__init__(self.NAME, namespace=NAMESPACE, **options)
        self.failure = ""
        self.shutting_down = False
        self.drops = DropCounter()
        self.__bus = bus or IntraProcessBus()
        self.__subscriptions: list[Subscription] = []
        self.__publishers: list[Publisher] = []
        self.__lacking: dict[str, str] = {}
        self.__configured, self.__activated = ExitStack(), ExitStack()
        self.__opening = self.__configured
        self.__steady = Clock(clock_type=ClockType.STEADY_TIME)

        self.overrides = rclpy_private.parameter_overrides(self)
        try:
            self.__kept = KeptParameters(self, self.SETTINGS().updated(self.overrides))
        except HalimedaError as error:
            self.destroy_node()
            raise HalimedaError(f"{self.NAME}: {error}") from error
        self.settings: S = self.__kept.restore()
        for name, spec in self.SETTINGS.specs().items():
            self.declare_parameter(
                name, getattr(self.settings, name), spec.descriptor(), ignore_override=True
            )
        self.add_on_set_parameters_callback(self.__validate_parameters)
        self.add_post_set_parameters_callback(self.__apply_parameters)

        rclpy_private.refuse_impossible_transitions(self, self.__log_refusal)
        self.__diagnostics = DiagnosticsPublisher(self)
        self.create_timer(1.0, self.guarded(self.__publish_diagnostics), clock=self.__steady)

    def configure(self) -> None:
        """Load what the node needs, and call `advertise`. This is a hook."""

    def activate(self) -> None:
        """Call `subscribe`, and start timers. This is a hook."""

    def diagnose(self, report: DiagnosticReport) -> None:
        """Add to the diagnostics of an active node. This is a hook."""

    def check(self, settings: S) -> None:
        """Raise HalimedaError to refuse new settings for a configured node. This is a hook."""

    @property
    def state(self) -> str:
        """Return `unconfigured`, `inactive`, `active` or `finalized`, or the name of a transition."""
        return rclpy_private.lifecycle_state(self)

    def on_undo(self, undo: Callable[[], object]) -> None:
        """Run `undo` on cleanup if called from `configure`, or on deactivation if called from `activate`.

        The last one that was added runs first.
        """
        self.__opening.callback(self.guarded(undo))

    def advertise(self, message_type: type, topic: str, qos: QoSProfile) -> Publisher:
        return self.__keep(self.__publishers, Publisher(self, self.__bus, message_type, topic, qos))

    def advertise_if_installed(self, message_type: str, topic: str, qos: QoSProfile) -> Publisher | None:
        """Advertise a type such as `nav2_msgs/msg/SpeedLimit`, whose package a vehicle need not have."""
        if kind := message_class(message_type):
            return self.advertise(kind, topic, qos)
        self.__lacking[topic] = message_type.partition("/")[0]
        return None

    def subscribe(
        self,
        message_type: type | Sequence[type],
        topic: str,
        callback: Callable[[Any], None],
        qos: QoSProfile,
        options: SubscriptionOptions = _REQUIRED,
    ) -> Subscription:
        """Subscribe to a topic. If several message types are given, the publisher's is used."""
        message_types = [message_type] if isinstance(message_type, type) else message_type
        subscription = Subscription(
            self, self.__bus, self.drops, message_types, topic, self.guarded(callback), qos, options
        )
        return self.__keep(self.__subscriptions, subscription)

    def serve(self, name: str, action: Callable[[], str]) -> None:
        """Offer a Trigger service, which answers with what the action returns or with why it failed."""

        def answer(_: Trigger.Request, response: Trigger.Response) -> Trigger.Response:
            try:
                response.message, response.success = action(), True
            except Exception as error:
                response.message = self.__explain(error)
            return response

        service = self.create_service(Trigger, name, answer)
        self.on_undo(lambda: self.destroy_service(service))

    def every(self, period_s: float, callback: Callable[[], None]) -> None:
        """Start a timer on the steady clock, which runs on when simulated time stops or jumps."""
        timer = self.create_timer(period_s, self.guarded(callback), clock=self.__steady)
        self.on_undo(lambda: self.destroy_timer(timer))

    @contextmanager
    def undone_by(self, undo: ExitStack) -> Iterator[None]:
        """Have `undo` close whatever is opened within this block."""
        outer, self.__opening = self.__opening, undo
        try:
            yield
        finally:
            self.__opening = outer

    def guarded(self, callback: Callable[..., object]) -> Callable[..., None]:
        """Wrap a callback so that its errors count as drops. `subscribe` and `every` do this themselves."""

        def guarded(*arguments: Any) -> None:
            try:
                callback(*arguments)
            except Exception as error:
                # One bad message must not end the node in mid-dive. The traceback is logged.
                self.drops.add(self.__explain(error), level=Level.ERROR)

        return guarded

    def on_configure(self, state: LifecycleState) -> TransitionCallbackReturn:
        return self.__open(self.__configured, self.configure)

    def on_activate(self, state: LifecycleState) -> TransitionCallbackReturn:
        super().on_activate(state)
        self.__activated.callback(super().on_deactivate, state)
        if not self.settings.autostart:
            self.__activated.enter_context(bonded(self, self.__steady))
        return self.__open(self.__activated, self.activate)

    def on_deactivate(self, state: LifecycleState) -> TransitionCallbackReturn:
        self.__activated.close()
        return TransitionCallbackReturn.SUCCESS

    def on_cleanup(self, state: LifecycleState) -> TransitionCallbackReturn:
        self.__activated.close()
        self.__configured.close()
        allocator.release_memory()
        return TransitionCallbackReturn.SUCCESS

    def on_shutdown(self, state: LifecycleState) -> TransitionCallbackReturn:
        self.shutting_down = True
        self.__kept.forget()
        return self.on_cleanup(state)

    on_error = on_cleanup

    # This class's private names have two underscores, so that subclasses may use any name.

    def __keep[T: (Subscription, Publisher)](self, opened: list[T], topic: T) -> T:
        opened.append(topic)
        self.on_undo(topic.close)
        self.on_undo(lambda: opened.remove(topic))
        return topic

    def __open(self, undo: ExitStack, hook: Callable[[], None]) -> TransitionCallbackReturn:
        self.failure = ""
        try:
            with self.undone_by(undo):
                hook()
        except Exception as error:
            self.failure = f"{hook.__name__} failed: {self.__explain(error)}"
            self.get_logger().error(self.failure)
            undo.close()
            return TransitionCallbackReturn.FAILURE
        allocator.release_memory()
        return TransitionCallbackReturn.SUCCESS

    def __explain(self, error: Exception) -> str:
        if isinstance(error, HalimedaError | OSError | ImportError):
            return str(error)
        self.get_logger().error(traceback.format_exc(), throttle_duration_sec=10.0)
        return f"internal error ({type(error).__name__}): see the log"

    def __log_refusal(self, asked: Transition) -> None:
        self.get_logger().warning(f"refused transition {asked.label or asked.id}: the node is {self.state}")

    def __validate_parameters(self, parameters: list[Parameter]) -> SetParametersResult:
        try:
            settings = self.settings.updated({given.name: given.value for given in parameters})
            if self.state != "unconfigured":
                for name, spec in settings.specs().items():
                    if not spec.live and getattr(settings, name) != getattr(self.settings, name):
                        raise HalimedaError(f"{name} can be set only while the node is unconfigured")
                if self.state != "finalized":
                    self.check(settings)
        except HalimedaError as error:
            return SetParametersResult(successful=False, reason=str(error))
        return SetParametersResult(successful=True)

    def __apply_parameters(self, parameters: list[Parameter]) -> None:
        self.settings = self.settings.updated({given.name: given.value for given in parameters})
        self.guarded(self.__kept.save)(self.settings)

    def __publish_diagnostics(self) -> None:
        report = DiagnosticReport()
        report.value("state", self.state)
        self.__kept.diagnose(report)
        if self.failure:
            report.error(self.failure)
        if self.state == "active":
            if not self.get_clock().now().nanoseconds:
                report.warn("clock mismatch: use_sim_time is set, but nothing has arrived on /clock")
            for subscription in self.__subscriptions:
                subscription.diagnose(report)
            for publisher in self.__publishers:
                publisher.diagnose(report)
            for topic, package in self.__lacking.items():
                report.value(f"{topic} published", f"never, as {package} is not installed")
            self.guarded(self.diagnose)(report)
        elif not self.failure:
            report.warn(f"not active: the node is {self.state}")
        self.drops.diagnose(report)
        self.__diagnostics.publish(report)
