"""Replacing a folder's results all at once."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory


@contextmanager
def staged(folder: Path, names: Sequence[str]) -> Iterator[Path]:
    """A hidden folder whose named results replace those in `folder` if the block ends well.

    The last name is removed first and put in place last, so it marks results that are whole.
    """
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".partial-", dir=folder) as scratch:
        yield Path(scratch)
        for earlier in (folder / name for name in reversed(names)):
            if earlier.is_dir() and not earlier.is_symlink():
                shutil.rmtree(earlier)
            earlier.unlink(missing_ok=True)
        for result in (Path(scratch, name) for name in names):
            if result.exists():
                result.replace(folder / result.name)
