"""Reading the JSON files that this package stores."""

from dataclasses import dataclass
from typing import TypeVar

import msgspec

from halimeda_perception.errors import HalimedaError

FORMAT_VERSION = 1
T = TypeVar("T")


@dataclass(frozen=True)
class _Versioned:
    format_version: int


def parse_record(content: bytes, kind: type[T], source: str) -> T:
    try:
        text = content.decode("utf-8-sig")
        version = msgspec.json.decode(text, type=_Versioned).format_version
        if version > FORMAT_VERSION:
            raise HalimedaError(f"{source} has format {version}, which needs a newer halimeda")
        return msgspec.json.decode(text, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise HalimedaError(f"{source} is damaged: {error}") from error
