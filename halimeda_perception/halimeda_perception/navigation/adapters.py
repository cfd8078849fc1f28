"""The one table of navigation messages that the nodes, bags, playback and `doctor` understand.

To support another message type, write its converter in `messages.py` and add a row to `ADAPTERS`.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import Any

from halimeda_perception.navigation import messages
from halimeda_perception.navigation.messages import Reading

type Converter = Callable[[Any], Reading]


@dataclass(frozen=True)
class Role:
    """One navigation input of the stack.

    Attributes:
        purpose: The quantity for which the input is read: "pose", "altitude" or "origin".
        extras: The other quantities that its messages give.
        optional: Frames can be mapped without it.
    """

    description: str
    purpose: str
    extras: tuple[str, ...] = ()
    optional: bool = False


@dataclass(frozen=True)
class Adapter:
    """How to read one message type.

    Attributes:
        role: The key in `ROLES` of the input that takes this type.
        any_package: A recorded type of the same name counts too, whichever package it is in.
        only_if_named: The type has other uses too, so a bag's topic of it is not taken unasked.
    """

    message_type: str
    role: str
    convert: Converter
    any_package: bool = False
    only_if_named: bool = False


ROLES = {
    "odometry": Role("the vehicle's Odometry, pose or acoustic NavSatFix", "pose"),
    "altitude": Role("the Range to the seabed, or a DVL's messages", "altitude"),
    "nav_sts": Role("cola2_msgs/NavSts, in place of odometry and altitude", "pose", ("altitude", "origin")),
    "fix": Role("a NavSatFix that ties the odometry to the globe, if there is one", "origin", optional=True),
}
"""The inputs, by the name of their topic."""

ADAPTERS = (
    Adapter("nav_msgs/msg/Odometry", "odometry", messages.from_odometry),
    Adapter(
        "geometry_msgs/msg/PoseWithCovarianceStamped", "odometry", messages.from_pose, only_if_named=True
    ),
    Adapter("geometry_msgs/msg/PoseStamped", "odometry", messages.from_pose, only_if_named=True),
    Adapter("sensor_msgs/msg/Range", "altitude", messages.from_range),
    Adapter("marine_acoustic_msgs/msg/Dvl", "altitude", messages.from_marine_dvl),
    Adapter("dvl_msgs/msg/DVL", "altitude", messages.from_water_linked_dvl),
    # NavSts has lived in more than one package.
    Adapter("cola2_msgs/msg/NavSts", "nav_sts", messages.from_nav_sts, any_package=True),
    Adapter("sensor_msgs/msg/NavSatFix", "fix", messages.from_nav_sat_fix),
    Adapter("sensor_msgs/msg/NavSatFix", "odometry", messages.from_nav_sat_fix, only_if_named=True),
)
"""The rows of one role stand in the order in which a bag's topics are preferred."""

POSE_ROLES = tuple(name for name, role in ROLES.items() if role.purpose == "pose")
"""The inputs that can give the pose. The first is the default."""


def adapter_for(message_type: str) -> Adapter | None:
    """Return the adapter of a type such as `nav_msgs/msg/Odometry`, or None if it is not navigation."""
    name = message_type.rpartition("/")[2]
    exact = (each for each in ADAPTERS if each.message_type == message_type)
    namesakes = (each for each in ADAPTERS if each.any_package and each.message_type.endswith(f"/{name}"))
    return next(exact, None) or next(namesakes, None)


def choose_roles(available: Collection[str], chosen: Collection[str] = ()) -> list[str]:
    """Return the inputs to read, leaving out each whose purpose another one serves already.

    The user's `chosen` inputs come first. Of the `available` ones, those that give the most come first.
    Names that are not navigation roles are ignored.
    """
    richest_first = sorted(ROLES, key=lambda name: -len(ROLES[name].extras))
    candidates = [name for name in ROLES if name in chosen]
    candidates += [name for name in richest_first if name in available]
    roles: list[str] = []
    served: set[str] = set()
    for name in candidates:
        if ROLES[name].purpose not in served:
            roles.append(name)
            served.update((ROLES[name].purpose, *ROLES[name].extras))
    return roles


def converter_among(adapter: Adapter, roles: Collection[str]) -> Converter:
    """Return the adapter's converter for use beside the other `roles` that are being read.

    It leaves out the altitude if another input is read for that, so that two altimeters never mix.
    """
    purposes = {ROLES[name].purpose for name in roles if name in ROLES}
    if "altitude" in purposes and "altitude" in ROLES[adapter.role].extras:
        return lambda message: replace(adapter.convert(message), altitude=None)
    return adapter.convert
