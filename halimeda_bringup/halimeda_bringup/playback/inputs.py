"""Which of a bag's topics feed the stack."""

from collections.abc import Mapping

from halimeda_bringup.stack import camera_info_beside
from halimeda_perception.bags import Bag
from halimeda_perception.errors import HalimedaError

_TYPES = {
    "image": ("sensor_msgs/msg/Image", "sensor_msgs/msg/CompressedImage"),
    "camera_info": ("sensor_msgs/msg/CameraInfo",),
    "odometry": ("nav_msgs/msg/Odometry",),
    "altitude": ("sensor_msgs/msg/Range",),
    "nav_sts": ("cola2_msgs/msg/NavSts",),
    "fix": ("sensor_msgs/msg/NavSatFix",),
}


def find_inputs(bag: Bag, given: Mapping[str, str]) -> dict[str, str]:
    """The recorded topic for each input that the bag has: the one given, or else the only one of its type."""
    if not (image := _find(bag, "image", given)):
        raise HalimedaError(f"{bag.path} holds no images")
    found = {"image": image, "camera_info": _find_camera_info(bag, image, given)}
    found["nav_sts"] = "" if given.get("odometry") else _find(bag, "nav_sts", given)
    if not found["nav_sts"]:
        found |= {name: _find(bag, name, given) for name in ("odometry", "altitude", "fix")}
    return {name: topic for name, topic in found.items() if topic}


def _find_camera_info(bag: Bag, image: str, given: Mapping[str, str]) -> str:
    beside = camera_info_beside(image)
    if given.get("camera_info", beside) != beside:
        return _find(bag, "camera_info", given)
    if beside in bag.topics:
        return beside
    # Among several cameras, the only calibration may well be another's.
    return _find(bag, "camera_info", {}) if len(_fitting(bag, "image")) == 1 else ""


def _find(bag: Bag, name: str, given: Mapping[str, str]) -> str:
    fitting = _fitting(bag, name)
    if topic := given.get(name):
        if topic not in fitting:
            raise HalimedaError(
                f"{bag.path} has no {topic} for {name}; it has {', '.join(fitting) or 'none'}"
            )
        return topic
    if len(fitting) > 1:
        raise HalimedaError(
            f"{bag.path} has several topics for {name}; pass {name}:= one of {', '.join(fitting)}"
        )
    return fitting[0] if fitting else ""


def _fitting(bag: Bag, name: str) -> list[str]:
    of_type = (topic.name for topic in bag.topics.values() if topic.type in _TYPES[name])
    # The stack's own overlay is an image too.
    return sorted(topic for topic in of_type if not topic.endswith("/overlay"))
