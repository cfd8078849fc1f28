"""A topic that a node subscribes to."""

import copy
import time
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.event_handler import SubscriptionEventCallbacks
from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy

from halimeda_perception.nodes.health import Drops, Level, Meter, Report
from halimeda_perception.nodes.links import Links
from halimeda_perception.nodes.silence import explain_silence, type_name
from halimeda_perception.nodes.stamps import age_s

_SILENT_AFTER_S = 2.0
_CLOCK_TOLERANCE_S = 5.0


@dataclass(frozen=True)
class Intake:
    """How a topic is taken in.

    Attributes:
        optional: Silence, old stamps and lost messages are no problem.
        follow_reliability: Be reliable if all publishers are, and best-effort otherwise.
        follow_durability: Ask for the last message if all publishers keep one.
        ready: While this returns False, messages wait in DDS, where newer ones replace them at no cost.
    """

    optional: bool = False
    follow_reliability: bool = False
    follow_durability: bool = False
    ready: Callable[[], bool] = lambda: True


class _Gate(ReentrantCallbackGroup):
    def __init__(self, is_open: Callable[[], bool]) -> None:
        super().__init__()
        self._is_open = is_open

    def can_execute(self, entity: Any) -> bool:
        return self._is_open()


class Inlet:
    """Subscribes through DDS, or to its publisher directly if that is in the same process.

    Attributes:
        topic: The full name, after remapping.
    """

    def __init__(
        self,
        node: Node,
        links: Links,
        drops: Drops,
        kinds: Sequence[type],
        topic: str,
        callback: Callable[[Any], None],
        qos: QoSProfile,
        intake: Intake,
    ) -> None:
        self._node, self._links, self._drops, self._name = node, links, drops, topic
        self._kinds, self._callback, self._qos, self._intake = kinds, callback, qos, intake
        self._meter = Meter()
        self._last_number: int | None = None
        self._interval_s = 0.0
        self.topic: str = node.resolve_topic_name(topic)
        self._subscription: Any = None
        if links.carries(self.topic):
            self._queue: deque[tuple[Any, int]] = deque(maxlen=qos.depth)
            self._delivered = 0
            self._doorbell = node.create_guard_condition(self._take_delivered)
            links.listen(self.topic, self._deliver)
        else:
            self._subscribe(*self._suited(kinds[0]))

    @property
    def silent(self) -> bool:
        waited_s = time.monotonic() - self._meter.last_s
        return waited_s > max(_SILENT_AFTER_S, min(2 * self._interval_s, 10.0))

    def follow_publishers(self) -> None:
        """Subscribe anew if the publishers now call for another type or QoS."""
        intake = self._intake
        if self._subscription and (
            len(self._kinds) > 1 or intake.follow_reliability or intake.follow_durability
        ):
            kind, qos = self._suited(self._subscription.msg_type)
            if (kind, qos) != (self._subscription.msg_type, self._qos):
                self._node.destroy_subscription(self._subscription)
                self._subscribe(kind, qos)

    def explain_silence(self) -> str:
        return explain_silence(self._node, self.topic, self._kinds, self._qos)

    def diagnose(self, report: Report) -> None:
        report.value(f"{self._name} in [Hz]", self._meter.rate_hz)
        if self._intake.optional:
            return
        if self.silent and self._intake.ready():
            report.warn(self.explain_silence())
        offset_s = self._meter.median
        if offset_s is not None and abs(offset_s) > _CLOCK_TOLERANCE_S:
            report.warn(
                f"clock mismatch: stamps on {self.topic} are {abs(offset_s):.0f} s "
                f"{'behind' if offset_s > 0 else 'ahead of'} this node's clock (check use_sim_time)"
            )

    def close(self) -> None:
        if self._subscription:
            self._node.destroy_subscription(self._subscription)
        else:
            self._links.leave(self.topic, self._deliver)
            self._node.destroy_guard_condition(self._doorbell)
            self._queue.clear()

    def _suited(self, kind: type) -> tuple[type, QoSProfile]:
        publishers = self._node.get_publishers_info_by_topic(self.topic)
        on_offer = {publisher.topic_type for publisher in publishers}
        kind = next((each for each in (kind, *self._kinds) if type_name(each) in on_offer), kind)
        offers = [
            publisher.qos_profile for publisher in publishers if publisher.topic_type == type_name(kind)
        ]
        qos = copy.copy(self._qos)
        if offers and self._intake.follow_reliability:
            reliable = all(offer.reliability == ReliabilityPolicy.RELIABLE for offer in offers)
            qos.reliability = ReliabilityPolicy.RELIABLE if reliable else ReliabilityPolicy.BEST_EFFORT
        if offers and self._intake.follow_durability:
            kept = all(offer.durability == DurabilityPolicy.TRANSIENT_LOCAL for offer in offers)
            qos.durability = DurabilityPolicy.TRANSIENT_LOCAL if kept else DurabilityPolicy.VOLATILE
        return kind, qos

    def _subscribe(self, kind: type, qos: QoSProfile) -> None:
        self._qos, self._last_number = qos, None
        self._subscription = self._node.create_subscription(
            kind,
            self._name,
            lambda message, info: self._receive(message, info["publication_sequence_number"]),
            qos,
            callback_group=_Gate(self._intake.ready),
            event_callbacks=SubscriptionEventCallbacks(use_default_callbacks=False),
        )

    def _deliver(self, message: Any) -> None:
        """Runs on the publisher's thread."""
        self._delivered += 1
        self._queue.append((message, self._delivered))
        self._doorbell.trigger()

    def _take_delivered(self) -> None:
        # Only those that wait now, so that a busy topic cannot starve the node's services.
        for _ in range(len(self._queue)):
            self._receive(*self._queue.popleft())

    def _receive(self, message: Any, number: int | None) -> None:
        """`number` counts the publisher's messages, where the middleware tells it."""
        missed = max(0, number - self._last_number - 1) if number and self._last_number else 0
        # Two publishers' counts interleave, and their differences mean nothing.
        if missed and self._node.count_publishers(self.topic) > 1:
            missed = 0
        if missed and not self._intake.optional:
            self._drops.add(f"{self._name} replaced by a newer one, or lost on the way", missed, Level.OK)
        self._last_number = number
        self._interval_s = time.monotonic() - self._meter.last_s if self._meter.total else 0.0
        self._meter.add(age_s(self._node, message), 1 + missed)
        self._callback(message)
