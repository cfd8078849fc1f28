"""Which of a bag's topics to read, found by their types."""

from collections.abc import Sequence
from dataclasses import dataclass

from halimeda_perception.bags import Bag, Topic
from halimeda_perception.errors import HalimedaError

# By the last part of the type's name, since NavSts has lived in more than one package.
_IMAGES, _POSES = ("Image", "CompressedImage"), ("Odometry", "NavSts")
_KINDS = (*_IMAGES, *_POSES, "CameraInfo", "Range", "NavSatFix")
_NOT_CAMERAS = ("/overlay", "/compressedDepth")


def kind_of(topic: Topic) -> str:
    return topic.type.rpartition("/")[2]


@dataclass(frozen=True)
class Topics:
    image: Topic
    camera_info: Topic | None
    pose: Topic | None
    altitude: Topic | None
    fix: Topic | None


def choose_topics(bag: Bag, chosen: Sequence[str], *, calibration: bool, navigation: bool) -> Topics:
    """`chosen` settles which of several is meant. The flags say what is wanted from the bag."""
    by_name = {topic.name.strip("/"): topic for topic in bag.topics.values() if kind_of(topic) in _KINDS}
    for name in chosen:
        if name.strip("/") not in by_name:
            raise HalimedaError(
                f"{bag.path} has no usable topic {name}; it has{_listing(list(by_name.values()))}"
            )
    named = [by_name[name.strip("/")] for name in chosen]

    def of(*kinds: str) -> list[Topic]:
        usual = [topic for topic in by_name.values() if not topic.name.endswith(_NOT_CAMERAS)]
        return [topic for topic in named if kind_of(topic) in kinds] or [
            t for t in usual if kind_of(t) in kinds
        ]

    def one(role: str, fitting: list[Topic]) -> Topic | None:
        if len(fitting) > 1:
            raise HalimedaError(
                f"{bag.path} has several {role} topics; choose with --topic:{_listing(fitting)}"
            )
        return fitting[0] if fitting else None

    image = one("image", of(*_IMAGES))
    if image is None:
        raise HalimedaError(f"{bag.path} has no images; its topics are{_listing(list(bag.topics.values()))}")
    infos = of("CameraInfo") if calibration else []
    # A camera's topics share a namespace.
    namespace = image.name.removesuffix("/compressed").rpartition("/")[0]
    info = one(
        "calibration", [topic for topic in infos if topic.name.rpartition("/")[0] == namespace] or infos
    )
    if not navigation:
        return Topics(image, info, None, None, None)
    pose = one("navigation", of(*_POSES))
    if pose and kind_of(pose) == "NavSts":
        return Topics(image, info, pose, one("altitude", [t for t in named if kind_of(t) == "Range"]), None)
    return Topics(image, info, pose, one("altitude", of("Range")), one("satellite fix", of("NavSatFix")))


def _listing(topics: list[Topic]) -> str:
    return "".join(f"\n  {topic.name} ({topic.type}, {topic.count} messages)" for topic in topics)
