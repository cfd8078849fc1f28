"""All the checks, for a stack started with given options."""

from collections.abc import Iterator, Sequence

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
from rclpy.node import Node
from rclpy.qos import QoSProfile, ReliabilityPolicy
from sensor_msgs.msg import CameraInfo, CompressedImage, Image

from halimeda_bringup.doctor.camera import check_camera
from halimeda_bringup.doctor.configuration import check_parameters, check_storage
from halimeda_bringup.doctor.finding import Finding, Verdict
from halimeda_bringup.doctor.listening import TopicListener, listen
from halimeda_bringup.doctor.model import check_model
from halimeda_bringup.doctor.mounting import MountingCheck
from halimeda_bringup.doctor.vehicle import check_clocks, check_navigation, check_running
from halimeda_bringup.graph import temporary_node
from halimeda_perception.errors import HalimedaError
from halimeda_perception.nodes.frame import FrameSettings
from halimeda_perception.nodes.support import diagnostics, qos
from halimeda_perception.nodes.support.matching import SubscriptionOptions
from halimeda_perception.nodes.support.navigation import navigation_topics


def examine(ros_arguments: Sequence[str], seconds: float) -> Iterator[Finding]:
    settings, parameters = check_parameters(ros_arguments)
    frame = settings["frame"]
    yield parameters
    yield from check_model(settings["segmentation"])
    yield check_storage(settings["mapper"].folder())
    try:
        topics = navigation_topics(settings["overlap_monitor"].navigation)
    except HalimedaError as error:
        topics = []
        yield Finding("navigation", Verdict.FAIL, str(error), "Or pass `odometry` and `altitude` instead.")
    with temporary_node("doctor", ros_arguments) as node:
        images, infos = _listen_to_camera(node, frame)
        navigation = [
            (
                topic,
                TopicListener(node, topic.name, list(topic.converters), qos.SENSOR, SubscriptionOptions()),
            )
            for topic in topics
        ]
        navigation_listeners = [listener for _, listener in navigation]
        statuses, mounting = _collect_statuses(node), MountingCheck(node, settings["mapper"])
        listen(node, [images, infos, *navigation_listeners], seconds)

        yield from check_camera(images, infos, frame)
        yield from (listener.finding() for listener in navigation_listeners)
        readings = [topic.read(last) for topic, listener in navigation for last in listener.messages]
        yield from check_navigation(readings)
        for image in images.messages:
            yield from mounting.findings(image.header.frame_id, readings)
        yield from check_clocks(node, [images, *navigation_listeners])
        yield from check_running(statuses)


def _listen_to_camera(node: Node, settings: FrameSettings) -> tuple[TopicListener, TopicListener]:
    reliable = settings.reliability == "reliable"
    delivery = QoSProfile(
        depth=10, reliability=ReliabilityPolicy.RELIABLE if reliable else ReliabilityPolicy.BEST_EFFORT
    )
    following = SubscriptionOptions(follow_reliability=True, follow_durability=True)
    return (
        TopicListener(
            node,
            "image",
            [Image, CompressedImage],
            delivery,
            settings.image_options,
        ),
        TopicListener(node, "camera_info", [CameraInfo], qos.SENSOR, following),
    )


def _collect_statuses(node: Node) -> dict[str, DiagnosticStatus]:
    statuses: dict[str, DiagnosticStatus] = {}

    def take(report: DiagnosticArray) -> None:
        for status in report.status:
            namespace, _, name = status.name.rpartition("/")
            if status.hardware_id == "halimeda" and namespace == node.get_namespace().rstrip("/"):
                statuses[name] = status

    node.create_subscription(DiagnosticArray, diagnostics.TOPIC, take, qos.RESULTS)
    return statuses
