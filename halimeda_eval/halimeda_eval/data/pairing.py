"""Matching the photos in a folder with their labels, by name."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from halimeda_eval.data import layout
from halimeda_eval.data.class_list_index import ClassListIndex
from halimeda_eval.data.labels import Label, LabelError
from halimeda_eval.data.readers.class_lists import ClassList, read_class_list
from halimeda_eval.data.readers.formats import read_listing
from halimeda_eval.data.readers.voc import read_voc
from halimeda_eval.data.readers.yolo import read_yolo
from halimeda_perception.arrays import Size
from halimeda_perception.errors import HalimedaError
from halimeda_perception.io.files import find_files, folded_name
from halimeda_perception.sources.photos import is_photo, open_photo, upright_size


class MaskFile(NamedTuple):
    """A photo's mask. Masks with the same `data_set` and `class_list` give their values one meaning."""

    path: Path
    photo: Path
    data_set: Path
    class_list: ClassList | None


@dataclass
class Pairing:
    """The photos with their labels, and all that is wrong, so that one run names all the faults.

    Attributes:
        labels: Every photo, but for those whose label is faulty, which `problems` has named.
        masks: The masks, which are still to be read.
        unread: The files that may hold labels which were not read.
    """

    labels: dict[Path, list[Label]] = field(default_factory=dict)
    masks: list[MaskFile] = field(default_factory=list)
    unread: list[Path] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)

    def attempt[T](self, function: Callable[..., T], *arguments: object) -> T | None:
        """Call the function. If it finds a fault, note that and return None."""
        try:
            return function(*arguments)
        except HalimedaError as error:
            self.problems.append(str(error))
            return None


def pair(folder: Path) -> Pairing:
    """Read the labels under a folder. Folders not named like `images` or `labels` keep sets apart."""
    return _Matcher(folder).run()


class _Matcher:
    """Pairs one folder. A `file` is a path relative to that folder."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._enclosing = folder, layout.enclosing_folders(folder)
        self._pairing, self._class_lists = Pairing(), ClassListIndex()
        self._by_key: dict[layout.Key, list[Path]] = defaultdict(list)
        self._by_name: dict[str, list[Path]] = defaultdict(list)
        self._claimed: set[Path] = set()

    def run(self) -> Pairing:
        pairing, top = self._pairing, self._enclosing[0]
        files = [path.relative_to(self._folder) for path in find_files(self._folder)]
        for file in filter(layout.is_seabed_photo, files):
            pairing.labels[self._folder / file] = []
            self._by_key[layout.photo_key(file)].append(file)
            for name in (file.name, file.stem):
                self._by_name[folded_name(name)].append(file)
        for folder in self._enclosing[1:]:
            for path in sorted(filter(Path.is_file, folder.glob("[!.]*"))):
                self._add_class_list(path, folder)
        others = [
            file
            for file in files
            if not (layout.is_seabed_photo(file) or layout.is_side_file(file))
            and (self._named_like(file) or not self._add_class_list(self._folder / file, top / file.parent))
        ]
        # Masks come last, when it is known which lists of classes belong to YOLO text.
        for file in sorted(others, key=is_photo):
            pairing.attempt(self._read, file)
        for photo in self._claimed - {mask.photo for mask in pairing.masks}:
            if not pairing.labels[photo]:
                del pairing.labels[photo]
        return pairing

    def _add_class_list(self, path: Path, folder: Path) -> bool:
        """Return whether the file is a list of classes, be it a faulty one."""
        faults = len(self._pairing.problems)
        if class_list := self._pairing.attempt(read_class_list, path):
            self._class_lists.add(folder, class_list)
        return class_list is not None or len(self._pairing.problems) > faults

    def _read(self, file: Path) -> None:
        """Attach the file's labels to their photos. It counts as unread until those are all found."""
        pairing, path, suffix = self._pairing, self._folder / file, file.suffix.lower()
        is_note = layout.is_note(file) and not self._named_like(file)
        if is_note and suffix == ".txt":
            return
        pairing.unread.append(path)
        if (listing := read_listing(path)) is not None:
            # A label that was renamed with its photo still holds the old name.
            own = self._named_like(file) if len(listing) == 1 else []
            faults = len(pairing.problems)
            for name, read in listing:
                pairing.attempt(self._attach_listed, file, PureWindowsPath(name), own, read)
            if len(pairing.problems) == faults:
                pairing.unread.pop()
        elif is_photo(file) or (suffix in (".xml", ".txt") and not is_note):
            photo = self._claim(path, self._named_like(file))
            pairing.unread.pop()
            self._attach(file, photo)

    def _attach(self, file: Path, photo: Path) -> None:
        path, top = self._folder / file, self._enclosing[0]
        parents = (*file.parents, *photo.relative_to(self._folder).parents)
        nearby = [*(top / parent for parent in parents), *self._enclosing[1:]]
        if is_photo(file):
            class_list = self._class_lists.for_mask(nearby)
            self._pairing.masks.append(MaskFile(path, photo, self._enclosing[-1], class_list))
        elif file.suffix.lower() == ".txt":
            self._pairing.labels[photo].append(read_yolo(path, self._class_lists.for_text(nearby)))
        else:
            self._pairing.labels[photo].append(read_voc(path, _size_of(photo)))

    def _attach_listed(
        self, file: Path, listed: PureWindowsPath, own: list[Path], read: Callable[[Size], Label]
    ) -> None:
        namesakes = self._by_name.get(folded_name(listed.name), [])
        agreed = [photo for photo in own if photo in namesakes]
        candidates = agreed or [*own, *layout.likeliest(namesakes, file, listed)]
        photo = self._claim(f"{self._folder / file}, {listed.name}", candidates)
        self._pairing.labels[photo].append(read(_size_of(photo)))

    def _named_like(self, file: Path) -> list[Path]:
        return next((self._by_key[key] for key in layout.label_keys(file) if key in self._by_key), [])

    def _claim(self, place: str | Path, files: list[Path]) -> Path:
        photos = [self._folder / file for file in files]
        if not photos:
            raise LabelError(place, "no photo has this label's name")
        if len(photos) > 1:
            raise LabelError(place, f"this label fits both {photos[0]} and {photos[1]}; rename one")
        self._claimed.add(photos[0])
        return photos[0]


def _size_of(photo: Path) -> Size:
    with open_photo(photo) as image:
        return upright_size(image)
