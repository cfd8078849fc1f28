"""Frames from a ROS 1 or ROS 2 bag."""

from array import array
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any

from halimeda_perception.arrays import Size
from halimeda_perception.camera.decoding import decode_image
from halimeda_perception.camera.mounting import Mounting
from halimeda_perception.camera.picture import DecodedPicture
from halimeda_perception.errors import HalimedaError
from halimeda_perception.navigation.adapters import ROLES, adapter_for, converter_among
from halimeda_perception.navigation.messages import stamp_of
from halimeda_perception.navigation.rig import Rig
from halimeda_perception.sources.bags import Bag, Topic
from halimeda_perception.sources.bags.bag import DamagedMessageError
from halimeda_perception.sources.bags.topics import find_inputs, role_of, static_transform_topics, topic_named
from halimeda_survey.job import Inputs
from halimeda_survey.sources.bag_clocks import RecorderClock
from halimeda_survey.sources.bag_log import BagLog
from halimeda_survey.sources.clocks import check_clocks, navigation_from_file
from halimeda_survey.sources.source import Frame, Glimpse, Source, sharpness_of_rows


def bag_source(bag: Bag, inputs: Inputs, stated: Mounting | None = None) -> Source:
    """Read the navigation and the calibration. The pictures are read in a second pass, as they are needed.

    The bag's TF gives the mounting of the camera and the altimeter, unless one is `stated`.
    """
    topics = _choose_topics(bag, inputs)
    images, names = topics["image"], [topic.name for topic in topics.values()]
    notes = [f"The topics read were {', '.join(names)}."]
    log = BagLog(navigation_from_file(inputs, notes) if inputs.navigation else None, inputs.odometry_axes)
    adapters = {topic.name: adapter_for(topic.type) for topic in topics.values()}
    converters = {name: converter_among(adapter, topics) for name, adapter in adapters.items() if adapter}

    clock, times_s, damaged = RecorderClock(), array("d"), Counter[str]()
    ends: list[tuple[float, tuple[Topic, int, bytes]]] = []
    rig, beam = Rig(stated, inputs.odometry_axes), None
    for topic, _, raw in bag.messages(static_transform_topics(bag)) if not stated else ():
        try:
            rig.add_transforms(bag.decode(topic, raw))
        except DamagedMessageError:
            damaged[topic.name] += 1
    for topic, time_ns, raw in bag.messages(names, as_written=True):
        time_s = clock.steady_s(topic.name, time_ns)
        try:
            if topic == images:
                times_s.append(time_s)
                ends[1:] = [(time_s, (topic, time_ns, raw))]
            elif topic.name in converters:
                log.add_reading(
                    time_s, reading := rig.at_body(converters[topic.name](bag.decode(topic, raw)))
                )
                beam = reading.beam or beam
            else:
                log.add_camera_info(time_s, bag.decode(topic, raw))
        except DamagedMessageError:
            damaged[topic.name] += 1
    if not ends:
        raise HalimedaError(f"{bag.path} is damaged, and no image on {images.name} can be read")
    log.finish()
    notes += (f"{count} damaged messages on {name} were left out." for name, count in damaged.items())

    def frame(time_s: float, recorded: tuple[Topic, int, bytes]) -> Frame:
        (topic, time_ns, raw), message = recorded, None
        with suppress(DamagedMessageError):
            message = bag.decode(topic, raw)
        # Some drivers leave the stamp at zero.
        stamp_s = ((message and stamp_of(message)) or time_ns * 1e-9) + (inputs.clock_offset_s or 0)
        decode = partial(_decode, message, inputs.camera.significant_bits)
        fix, glimpse = log.fix_at(time_s, stamp_s), Glimpse(partial(_sharpness, message))
        return Frame(stamp_s, fix, decode, log.calibration_at(time_s), topic.name, glimpse=glimpse)

    def frames(first: int) -> Iterator[Frame]:
        recorded = zip(times_s, bag.messages([images.name], as_written=True), strict=False)
        return (frame(*each) for each in islice(recorded, first, None))

    if any(navigation.poses for navigation in log.navigations):
        # A bag's own topics share a time zone.
        offset_s = inputs.clock_offset_s if inputs.navigation else inputs.clock_offset_s or 0.0
        check_clocks(log.navigations, frame(*ends[0]).stamp_s, frame(*ends[-1]).stamp_s, notes, offset_s)
    camera_frame = _frame_id(bag, (recorded for _, recorded in ends))
    if rig.transforms:
        notes.append(f"The camera's mounting is {rig.describe_camera(camera_frame)}.")
        notes += [f"The altimeter's place is {rig.describe_altimeter(beam)}."] if beam else []
    notes = [*bag.notes, *notes, *log.notes]
    incomplete, mounting = bag.incomplete or bool(damaged), rig.mounting(camera_frame)
    return Source(frames, len(times_s), log.origin, notes, incomplete, mounting=mounting)


def _choose_topics(bag: Bag, inputs: Inputs) -> dict[str, Topic]:
    named = [topic_named(bag, name) for name in inputs.topics]
    chosen = {str(role_of(topic)): topic for topic in named}
    if len(chosen) < len(set(named)):
        raise HalimedaError("`topic` names two topics of one type; survey each camera by itself")
    replaced = [
        *(["camera_info"] if inputs.camera.calibration else ()),
        *(ROLES if inputs.navigation else ()),
    ]
    return find_inputs(bag, chosen, "`topic`", replaced)


def _frame_id(bag: Bag, images: Iterable[tuple[Topic, int, bytes]]) -> str:
    for topic, _, raw in images:
        with suppress(DamagedMessageError):
            return str(bag.decode(topic, raw).header.frame_id)
    return ""


def _sharpness(message: Any) -> float:
    if message is None:
        return 0.0
    # A sharper picture of the same ground compresses less.
    if hasattr(message, "format"):
        return len(message.data)
    step = message.step or message.width
    if not (message.width and step and (rows := len(message.data) // step)):
        return 0.0
    return sharpness_of_rows(message.data[: rows * step].reshape(rows, step), message.width)


def _decode(message: Any, significant_bits: int, at_least_wh: Size) -> DecodedPicture:
    if message is None:
        raise DamagedMessageError("damaged message")
    return decode_image(message, at_least_wh, significant_bits)
