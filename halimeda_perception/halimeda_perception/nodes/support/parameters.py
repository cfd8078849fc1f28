"""A node's parameters, declared once as the fields of a frozen dataclass."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any, Self

from rcl_interfaces.msg import FloatingPointRange, IntegerRange, ParameterDescriptor

from halimeda_perception.errors import HalimedaError, from_user
from halimeda_perception.overlap.resolution import SHOOT_SIZE_M

_TYPE_DESCRIPTIONS = {bool: "true or false", int: "a whole number", float: "a number", str: "text"}


@dataclass(frozen=True)
class ParameterSpec:
    """The default, description and constraints of one parameter."""

    default: Any
    description: str
    limits: tuple[float, float] | None
    choices: Sequence[str]
    live: bool

    def descriptor(self) -> ParameterDescriptor:
        constraints = [f"One of: {', '.join(self.choices)}."] if self.choices else []
        constraints += [] if self.live else ["It can be set only while the node is unconfigured."]
        described = ParameterDescriptor(
            description=self.description, additional_constraints=" ".join(constraints)
        )
        if self.limits and isinstance(self.default, float):
            low, high = map(float, self.limits)
            described.floating_point_range = [FloatingPointRange(from_value=low, to_value=high)]
        elif self.limits and isinstance(self.default, int):
            low, high = map(int, self.limits)
            described.integer_range = [IntegerRange(from_value=low, to_value=high, step=1)]
        return described

    def accept(self, name: str, value: Any) -> Any:
        """Check a value and return it in the default's type. A whole number may stand for a float."""
        if not isinstance(self.default, tuple):
            return self._scalar(name, value, type(self.default))
        if isinstance(value, str) or not hasattr(value, "__iter__"):
            raise HalimedaError(f"{name} must be a list, not {value!r}")
        return tuple(self._scalar(name, item, type(self.default[0])) for item in value)

    def _scalar(self, name: str, value: Any, kind: type) -> Any:
        given = type(value)
        if (given, kind) == (int, float):
            value, given = float(value), float
        if given is not kind or (kind is float and not math.isfinite(value)):
            raise HalimedaError(f"{name} must be {_TYPE_DESCRIPTIONS[kind]}, not {value!r}")
        if self.limits and not self.limits[0] <= value <= self.limits[1]:
            raise HalimedaError(f"{name} must lie in {self.limits[0]}..{self.limits[1]}, not {value}")
        if self.choices and value not in self.choices:
            raise HalimedaError(f"{name} must be one of {', '.join(self.choices)}, not {value!r}")
        return value


def parameter[T](
    default: T,
    description: str,
    *,
    limits: tuple[float, float] | None = None,
    choices: Sequence[str] = (),
    live: bool = False,
) -> T:
    """Declare a field as a ROS parameter: a bool, int, float or str, or a non-empty tuple of those.

    Args:
        live: The parameter can change in any state. The others change only while the node is unconfigured.
    """
    return field(
        default=default, metadata={ParameterSpec: ParameterSpec(default, description, limits, choices, live)}
    )


@dataclass(frozen=True)
class NodeSettings:
    """The parameters of every node. A subclass may refuse values by raising ValueError in `__post_init__`."""

    autostart: bool = parameter(False, "Configure and activate on start, with no lifecycle manager.")

    @classmethod
    def specs(cls) -> dict[str, ParameterSpec]:
        return {entry.name: entry.metadata[ParameterSpec] for entry in fields(cls)}

    def updated(self, values: Mapping[str, Any]) -> Self:
        """Return a copy with those of the values that are its parameters. A bad one raises HalimedaError."""
        specs = self.specs()
        if miscased := [name for name in values if name not in specs and name.lower() in specs]:
            raise HalimedaError(f"{miscased[0]} must be written {miscased[0].lower()}")
        own = {name: specs[name].accept(name, value) for name, value in values.items() if name in specs}
        with from_user():
            return replace(self, **own)


@dataclass(frozen=True)
class ModelSettings(NodeSettings):
    model: str = parameter("", "The folder of a model bundle. If it is empty, the default model is used.")


@dataclass(frozen=True)
class ShootSettings(ModelSettings):
    shoot_size_m: float = parameter(
        SHOOT_SIZE_M,
        "The width of the shoots to find, in metres. A view that cannot show them is too high.",
        limits=(0.005, 2.0),
    )
