"""Listening to the stack's inputs for a while, subscribed as its nodes would be."""

import time
from collections import deque
from collections.abc import Sequence
from typing import Any

from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.qos import QoSProfile

from halimeda_bringup.doctor.finding import Finding, Verdict
from halimeda_bringup.stack import ALL_NODES
from halimeda_perception.camera.topics import VIDEO_REMEDY, is_video_type
from halimeda_perception.nodes.support.diagnostics import DropCounter
from halimeda_perception.nodes.support.intra_process import IntraProcessBus
from halimeda_perception.nodes.support.matching import SilenceCause, SubscriptionOptions, type_name
from halimeda_perception.nodes.support.messages import age_s
from halimeda_perception.nodes.support.subscription import Subscription

_FOLLOW_PERIOD_S = 0.2


class TopicListener:
    """Records what arrives on one of the stack's topics.

    Attributes:
        messages: The last message, if any has come.
        ages_s: Each message's age on arrival, by the node's clock. It is None for one with no stamp.
    """

    def __init__(
        self,
        node: Node,
        name: str,
        message_types: Sequence[type],
        qos: QoSProfile,
        options: SubscriptionOptions,
    ) -> None:
        self.name = name
        self.messages: deque[Any] = deque(maxlen=1)
        self.ages_s: list[float | None] = []
        self._node, self._types = node, {type_name(message_type) for message_type in message_types}
        self._arrivals_s: list[float] = []
        self._drops = DropCounter()
        self.subscription = Subscription(
            node, IntraProcessBus(), self._drops, message_types, name, self._take, qos, options
        )

    @property
    def lost(self) -> int:
        return self._drops.counts.total()

    def finding(self) -> Finding:
        if not self.messages:
            silence = self.subscription.explain_silence()
            return Finding(self.name, Verdict.FAIL, silence.text, self._remedy(silence.cause))
        span_s = self._arrivals_s[-1] - self._arrivals_s[0]
        pace = f"{(len(self._arrivals_s) - 1) / span_s:.1f} Hz" if span_s else "one message"
        return Finding(self.name, Verdict.OK, f"{self.subscription.topic}, {pace}")

    def _take(self, message: Any) -> None:
        self.messages.append(message)
        self.ages_s.append(age_s(self._node, message))
        self._arrivals_s.append(time.monotonic())

    def _remedy(self, cause: SilenceCause) -> str:
        if cause is SilenceCause.INCOMPATIBLE_QOS:
            return "Set the parameter reliability to auto, or have the publisher offer reliable delivery."
        if cause is SilenceCause.NOTHING_SENT:
            return "Start the sensor streaming. If it is slow, listen longer with `seconds`."
        fitting = [
            topic
            for topic, types in self._node.get_topic_names_and_types()
            if topic != self.subscription.topic
            and self._types.intersection(types)
            and any(
                each.node_name not in ALL_NODES for each in self._node.get_publishers_info_by_topic(topic)
            )
        ]
        videos = [name for name, types in self._node.get_topic_names_and_types() if is_video_type(types[0])]
        if self.name == "image" and videos and not fitting:
            return f"{videos[0]} is {VIDEO_REMEDY}."
        if fitting:
            return f"Pass `{self.name}` with one of: {', '.join(sorted(fitting))}."
        return "Start its driver, with the same ROS_DOMAIN_ID: no topic in sight has its type."


def listen(node: Node, listeners: Sequence[TopicListener], seconds: float) -> None:
    executor = SingleThreadedExecutor(context=node.context)
    executor.add_node(node)
    end_s = time.monotonic() + seconds
    while (now_s := time.monotonic()) < end_s:
        for listener in listeners:
            listener.subscription.follow_publishers()
        while time.monotonic() < now_s + _FOLLOW_PERIOD_S:
            executor.spin_once(timeout_sec=_FOLLOW_PERIOD_S / 4)
    executor.shutdown()
