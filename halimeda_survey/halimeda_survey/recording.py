"""Running the model over a dive's frames, into its record."""

import logging
import math
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from halimeda_perception.camera.mounting import Mounting
from halimeda_perception.errors import HalimedaError
from halimeda_perception.jobs.progress import Progress, no_progress, tracked
from halimeda_perception.jobs.threads import map_in_threads, read_ahead
from halimeda_perception.mapping.grid import TILE
from halimeda_perception.mapping.observation import FrameRow, Observation, Status
from halimeda_perception.mapping.record import SAVE_INTERVAL_S, SUFFIX, Header, Record
from halimeda_perception.mapping.settings import MAX_TILES
from halimeda_perception.mapping.watchdog import Watchdog
from halimeda_perception.model.bundle import Bundle
from halimeda_perception.sources.bags import Bag, is_bag
from halimeda_survey.frame_reader import FrameReader, FrameResult
from halimeda_survey.job import Job
from halimeda_survey.key_frames import KeyFrames
from halimeda_survey.selection import Skipped, Step, choose_frames
from halimeda_survey.shortlist import Shortlist
from halimeda_survey.sources.bag import bag_source
from halimeda_survey.sources.finding import is_video
from halimeda_survey.sources.orthomosaic import is_orthomosaic, orthomosaic_source
from halimeda_survey.sources.photos import photo_source
from halimeda_survey.sources.source import Source

logger = logging.getLogger(__name__)

# Spare threads keep the cores busy while others wait for the interpreter or the disk.
_SPARE_THREADS = 2

UNFINISHED = f".unfinished{SUFFIX}"
"""The record's name while it is made. It joins the results last, so that earlier ones stay until then."""


def own_header(job: Job, name: str) -> Header | None:
    """Return the header of the named record in the job's folder, if this same job began it."""
    with suppress(HalimedaError, FileNotFoundError), Record(job.out / name) as record:
        if record.header.inputs == job.digest(Bundle.load(job.model).id):
            return record.header
    return None


def record_dive(job: Job, progress: Progress = no_progress) -> Path:
    """Make the job's record, or finish the one that an interrupted run left in its folder."""
    bundle, path, begun = Bundle.load(job.model), job.out / UNFINISHED, own_header(job, UNFINISHED)
    if begun and begun.finished:
        return path
    with ThreadPoolExecutor(1) as pool, ExitStack() as opened:
        # The networks compile while the navigation is read.
        loading = pool.submit(FrameReader, job, bundle)
        source, reader = opened.enter_context(_open_source(job, bundle)), loading.result()
        reader.settings = replace(job.settings, mounting=source.mounting or job.settings.mounting)
        header = Header(
            bundle=bundle.id,
            species=bundle.manifest.species,
            settings=reader.settings,
            origin=source.origin,
            navigated=source.navigated,
            inputs=job.digest(bundle.id),
        )
        with Record(path) if begun else Record.create(path, header) as record, record.errors():
            if begun:
                logger.info("%s: resuming after %d frames", job.name, record.map.frames)
            _fill(record, source, reader, job, progress)
            record.header.notes = tuple(dict.fromkeys([*source.notes, *reader.notes]))
            record.header.incomplete, record.header.finished = source.incomplete, True
            record.save()
    return path


@contextmanager
def _open_source(job: Job, bundle: Bundle) -> Iterator[Source]:
    inputs, mounting = job.inputs, job.settings.mounting
    if is_bag(inputs.paths[0]):
        with Bag(*inputs.paths) as bag:
            yield bag_source(bag, inputs, None if inputs.use_tf and mounting == Mounting() else mounting)
    elif is_video(inputs.paths[0]):
        # Loading FFmpeg takes a while.
        from halimeda_survey.sources.video import video_source

        yield video_source(inputs)
    elif is_orthomosaic(inputs):
        yield orthomosaic_source(job, bundle.manifest)
    else:
        yield photo_source(inputs)


def _fill(record: Record, source: Source, reader: FrameReader, job: Job, progress: Progress) -> None:
    shortlist, done, saved_s = Shortlist(record), record.map.frames, -math.inf
    key_frames, watchdog = KeyFrames(record), Watchdog()
    if job.inputs.every_frame:
        steps: Iterator[Step] = (Step([], frame) for frame in source.frames(done))
    else:
        # Each choice rests on the frame chosen before it, with which the saved part of a record ends.
        frames = source.frames(max(done - 1, 0))
        last = next(frames, None) if done else None
        steps = choose_frames(frames, reader.footprint_m if source.navigated else lambda _: math.nan, last)
        # Choosing a video's frames decodes them, which must not wait for the map. GDAL keeps to one thread.
        steps = steps if source.is_orthomosaic else read_ahead(steps)
    work = map_in_threads(
        lambda step: (step.skipped, reader(step.used)), steps, reader.workers + _SPARE_THREADS
    )
    results = (result for skipped, seen in work for result in (*map(_skipped, skipped), seen))
    for frame, seen in enumerate(
        tracked(results, progress, job.name, "frame", total=source.count, done=done), done
    ):
        is_watched = source.navigated and not source.is_orthomosaic
        observation = watchdog.checked(seen.observation) if is_watched else seen.observation
        row = record.add(observation)
        if record.map.is_full:
            raise HalimedaError(
                f"the map is past the limit of {MAX_TILES * TILE**2:,} cells; check the unit of the"
                " altitude, choose a larger `cell`, or survey the dive in parts"
            )
        if seen.picture:
            key_frames.offer(frame, observation, seen.picture[0])
            # Frames that only their pictures will place all lie at the zero for now.
            shortlist.offer(frame, row if source.navigated else replace(row, east_m=math.nan), *seen.picture)
        if row.status is not Status.SKIPPED and time.monotonic() - saved_s > SAVE_INTERVAL_S:
            record.save()
            saved_s = time.monotonic()


def _skipped(frame: Skipped) -> FrameResult:
    return FrameResult(Observation(FrameRow(frame.stamp_s, Status.SKIPPED, frame.name)))
