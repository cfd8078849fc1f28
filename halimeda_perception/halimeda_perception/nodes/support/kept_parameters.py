"""Carrying the parameters that were set at run time over a crash and a respawn."""

import json
import os
import time
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any
from urllib.parse import quote

from rclpy.node import Node

from halimeda_perception.errors import HalimedaError
from halimeda_perception.io.outputs import write_json
from halimeda_perception.nodes.support.diagnostics import DiagnosticReport
from halimeda_perception.nodes.support.parameters import NodeSettings

_RESPAWN_S = 60.0


def ros_home() -> Path:
    return Path(os.environ.get("ROS_HOME", "~/.ros")).expanduser()


class KeptParameters[S: NodeSettings]:
    """Keeps a node's changes in a file, which a clean shutdown removes.

    Only a node that is started with the same values, within a minute of the crash, takes them up.
    """

    def __init__(self, node: Node, started_with: S) -> None:
        name = quote(f"{node.context.get_domain_id()}{node.get_fully_qualified_name()}", safe="")
        self._path = ros_home() / "halimeda-parameters" / f"{name}.json"
        self._node, self._started_with = node, started_with
        self._changed: dict[str, Any] = {}

    def restore(self) -> S:
        """Return the settings to run with."""
        with suppress(OSError, ValueError, KeyError, TypeError, HalimedaError):
            kept = json.loads(self._path.read_bytes())
            is_recent = abs(time.time() - self._path.stat().st_mtime) < _RESPAWN_S
            if is_recent and self._started_with.updated(kept["started_with"]) == self._started_with:
                settings = self._started_with.updated(kept["changed"])
                self._changed = kept["changed"]
                self._node.get_logger().info(f"restored after a crash: {self._listing()}")
                return settings
        return self._started_with

    def save(self, settings: S) -> None:
        start = asdict(self._started_with)
        self._changed = {name: value for name, value in asdict(settings).items() if value != start[name]}
        if self._changed:
            write_json(self._path, {"started_with": start, "changed": self._changed})
        else:
            self.forget()

    def diagnose(self, report: DiagnosticReport) -> None:
        """List the changes. It also renews the file's date, which so tells when the node last ran."""
        if self._changed:
            report.value("set since the start", self._listing())
            with suppress(OSError):
                os.utime(self._path)

    def forget(self) -> None:
        with suppress(OSError):
            self._path.unlink()

    def _listing(self) -> str:
        return ", ".join(f"{name}={value}" for name, value in self._changed.items())
