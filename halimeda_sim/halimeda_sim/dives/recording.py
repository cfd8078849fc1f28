"""A dive as a ROS 2 bag, on the topics that the nodes take by default."""

import heapq
import math
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import pyproj
from rosbags.rosbag2 import StoragePlugin, Writer
from rosbags.typesys import Stores, get_typestore

from halimeda_perception.arrays import Bgr
from halimeda_perception.camera.pinhole import Pinhole
from halimeda_perception.jobs.progress import Progress, no_progress, tracked
from halimeda_perception.jobs.threads import map_in_threads
from halimeda_perception.navigation import Origin
from halimeda_sim.dives.dive import Dive
from halimeda_sim.dives.sensors import Reported

DEFAULT_ORIGIN = Origin(39.5, 2.6)
"""This place is in the Bay of Palma."""
_JPEG_QUALITY = 92
# This is what compressed_image_transport writes for a bgr8 camera.
_IMAGE_FORMAT = "bgr8; jpeg compressed bgr8"
_STORE = get_typestore(Stores.ROS2_JAZZY)

type _Entry = tuple[str, Any]


def record_dive(path: Path, dive: Dive, origin: Origin | None, progress: Progress = no_progress) -> None:
    frames = map_in_threads(lambda stamp: (stamp + dive.errors.latency_s, dive.render(stamp).bgr), dive.views)
    write_bag(path, dive, tracked(frames, progress, "Rendering", "frame", total=len(dive.views)), origin)


def write_bag(path: Path, dive: Dive, frames: Iterable[tuple[float, Bgr]], origin: Origin | None) -> None:
    """Write a dive's navigation with `frames`, which are stamps with their pictures, in order."""
    entries = heapq.merge(
        _navigation(dive, origin), _camera(dive.camera, frames), key=lambda entry: _time_ns(entry[1])
    )
    connections = {}
    with Writer(path, version=8, storage_plugin=StoragePlugin.MCAP) as writer:
        for name, message in entries:
            kind = message.__msgtype__
            if name not in connections:
                connections[name] = writer.add_connection(f"/halimeda/{name}", kind, typestore=_STORE)
            writer.write(connections[name], _time_ns(message), _STORE.serialize_cdr(message, kind))


def _camera(camera: Pinhole, frames: Iterable[tuple[float, Bgr]]) -> Iterator[_Entry]:
    width, height = camera.size_wh
    matrices = camera.matrix, camera.rotation, np.column_stack([camera.matrix, np.zeros(3)])
    whole = _new("sensor_msgs/RegionOfInterest", 0, 0, 0, 0, False)
    for stamp_s, bgr in frames:
        header = _header(stamp_s, "camera_optical")
        lens = ("plumb_bob", np.zeros(5), *map(np.ravel, matrices))
        yield "camera_info", _new("sensor_msgs/CameraInfo", header, height, width, *lens, 0, 0, whole)
        jpeg = cv2.imencode(".jpg", bgr, (cv2.IMWRITE_JPEG_QUALITY, _JPEG_QUALITY))[1].ravel()
        yield "image/compressed", _new("sensor_msgs/CompressedImage", header, _IMAGE_FORMAT, jpeg)


def _navigation(dive: Dive, origin: Origin | None) -> Iterator[_Entry]:
    local = pyproj.Proj(origin.proj) if origin else None
    for reading in dive.readings():
        fix, pose = reading.fix, reading.fix.pose
        yield "odometry", _odometry(reading)
        range_m = fix.altitude_m / (math.cos(pose.roll_rad) * math.cos(pose.pitch_rad))
        header = _header(pose.stamp_s, "base_link")
        yield "altitude", _new("sensor_msgs/Range", header, 0, 0.1, 0.1, 100.0, range_m, 0.0)
        if local and (place := reading.acoustic_m) is not None:
            longitude, latitude = local(place.real, place.imag, inverse=True)
            status = _new("sensor_msgs/NavSatStatus", 0, 1)
            yield (
                "fix",
                _new("sensor_msgs/NavSatFix", header, status, latitude, longitude, math.nan, np.zeros(9), 0),
            )


def _odometry(reading: Reported) -> Any:
    fix, pose = reading.fix, reading.fix.pose
    velocity = pose.rotation.T @ (reading.velocity_m_s.real, reading.velocity_m_s.imag, 0)
    position = _new("geometry_msgs/Point", pose.east_m, pose.north_m, float(np.nan_to_num(fix.altitude_m)))
    place = _new("geometry_msgs/Pose", position, _new("geometry_msgs/Quaternion", *pose.quaternion_xyzw))
    motion = _new(
        "geometry_msgs/Twist", *(_new("geometry_msgs/Vector3", *v) for v in (velocity, np.zeros(3)))
    )
    return _new(
        "nav_msgs/Odometry",
        _header(pose.stamp_s, "map"),
        "base_link",
        _new("geometry_msgs/PoseWithCovariance", place, np.zeros(36)),
        _new("geometry_msgs/TwistWithCovariance", motion, np.zeros(36)),
    )


def _header(stamp_s: float, frame_id: str) -> Any:
    seconds, microseconds = divmod(round(stamp_s * 1e6), 10**6)
    return _new("std_msgs/Header", _new("builtin_interfaces/Time", seconds, 1000 * microseconds), frame_id)


def _time_ns(message: Any) -> int:
    return int(message.header.stamp.sec * 10**9 + message.header.stamp.nanosec)


def _new(kind: str, *values: Any) -> Any:
    """Return a message made from the values of its fields, in order."""
    return _STORE.types[kind.replace("/", "/msg/")](*values)
