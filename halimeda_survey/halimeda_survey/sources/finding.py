"""Which dives there are among the files and folders that a user names."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from os.path import commonpath
from pathlib import Path

from PIL.ExifTags import IFD, Base

from halimeda_perception.errors import HalimedaError
from halimeda_perception.io.files import find_files, printable, require_file
from halimeda_perception.mapping.record import SUFFIX, Record
from halimeda_perception.sources.bags import group_recordings, is_bag
from halimeda_perception.sources.bags.names import PartName, bag_files_in
from halimeda_perception.sources.bags.recordings import METADATA, read_metadata
from halimeda_perception.sources.photos import is_photo, open_photo

logger = logging.getLogger(__name__)

RECORD = f"record{SUFFIX}"
"""The name of the record in a survey's own folder."""
_VIDEO_SUFFIXES = frozenset({".mp4", ".m4v", ".mov", ".avi", ".mkv", ".mts", ".m2ts", ".mpg", ".webm"})

type Dive = tuple[Path, ...]
"""A ROS 2 bag's folder, a record, or the bag files, videos or photos of one dive."""


def is_video(path: Path) -> bool:
    return path.suffix.lower() in _VIDEO_SUFFIXES


def is_record(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX


def naming_path(dive: Dive) -> Path:
    """Return the path that a dive is named after: its photos' folder, or else its first file."""
    if is_photo(first := dive[0]):
        return Path(commonpath(dive))
    return first.with_suffix("") if first.suffix in (".active", ".zstd") else first


def find_dives(inputs: Sequence[Path]) -> list[Dive]:
    """Return the dives. The photos under a folder make one, and so do all the photos named singly."""
    recordings: list[Path] = []
    photo_dives: list[Dive] = []
    single_photos: list[Path] = []
    for path in (require_file(path.absolute()) for path in inputs):
        if path.is_dir():
            found, photos = _search(path)
            recordings += found
            photo_dives += [photos] if photos else []
        elif is_bag(path) or is_video(path) or is_record(path):
            recordings.append(path)
        elif is_photo(path):
            single_photos.append(path)
        else:
            raise HalimedaError(f"{path} is not a bag, a video, a photo or a survey record")
    photo_dives += [tuple(single_photos)] if single_photos else []
    return [*_grouped(recordings), *dict.fromkeys(photo_dives)]


def _grouped(paths: Sequence[Path]) -> list[Dive]:
    """Put the parts of each bag together, and the videos of each dive. The order stays that of the paths."""
    order = {path: index for index, path in enumerate(dict.fromkeys(paths))}
    files = [path for path in order if not path.is_dir()]
    dives: list[Dive] = [(path,) for path in order if path.is_dir() or is_record(path)]
    dives += group_recordings(filter(is_bag, files))
    if videos := list(filter(is_video, files)):
        # Loading FFmpeg takes a while.
        from halimeda_survey.sources.videos.chapters import group_dives

        dives += group_dives(videos)
    return sorted(dives, key=lambda dive: order[dive[0]])


def _search(folder: Path) -> tuple[list[Path], Dive]:
    """Return the bags, records and videos under a folder, and its photos."""
    if read_metadata(folder).files:
        return [folder], ()
    files = find_files(folder)
    bag_folders = _bag_folders(files)
    logs = [
        file.parent if file.parent in bag_folders and not _is_ros1(file) else file
        for file in files
        if file.parent in bag_folders or is_bag(file) or is_record(file)
    ]
    recordings, photos = [*logs, *filter(is_video, files)], tuple(filter(is_photo, files))
    if logs:
        photos = _from_cameras([photo for photo in photos if photo.parent not in bag_folders])
    if not recordings and (folder / RECORD).is_file() and not _are_input_of(folder / RECORD, photos):
        return [folder / RECORD], ()
    if not (recordings or photos):
        raise HalimedaError(f"{folder} holds no bag, video, photo or survey record")
    return recordings, photos


def _bag_folders(files: Sequence[Path]) -> set[Path]:
    """Return the folders that are one ROS 2 recording each, and not a place where files of several lie."""
    folders = {file.parent for file in files}
    outer = {parent for folder in folders for parent in folder.parents}
    return {
        folder
        for folder in filter(is_bag, folders)
        if (folder / METADATA).is_file()
        or (folder not in outer and len(group_recordings(name.path for name in bag_files_in(folder))) == 1)
    }


def _is_ros1(path: Path) -> bool:
    return (name := PartName.parse(path)) is not None and name.storage == "bag"


def _from_cameras(pictures: Sequence[Path]) -> Dive:
    """Leave out the folders of plots and screenshots that lie among a vehicle's recordings."""
    by_folder: dict[Path, list[Path]] = defaultdict(list)
    for picture in pictures:
        by_folder[picture.parent].append(picture)
    photos: list[Path] = []
    for folder, own in by_folder.items():
        if any(map(_has_exif_time_or_place, own)):
            photos += own
        else:
            logger.info(
                "The pictures in %s have no EXIF time or place, and were left out.", printable(folder)
            )
    return tuple(photos)


def _are_input_of(record_path: Path, pictures: Dive) -> bool:
    """Tell photos that were surveyed into their own folder from a screenshot saved beside the results."""
    if not pictures or any(map(_has_exif_time_or_place, pictures)):
        return bool(pictures)
    with Record(record_path) as record:
        sources = {Path(row.source).name for row in record.rows()}
    return any(printable(picture.name) in sources for picture in pictures)


def _has_exif_time_or_place(path: Path) -> bool:
    with suppress(HalimedaError), open_photo(path) as image:
        exif = image.getexif()
        return IFD.GPSInfo in exif or Base.DateTimeOriginal in exif.get_ifd(IFD.Exif)
    return False
