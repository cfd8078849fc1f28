"""Reading what this or an earlier release stored, by its format version."""

from dataclasses import dataclass

import msgspec

from halimeda_perception.errors import HalimedaError


@dataclass(frozen=True)
class _Versioned:
    format_version: int


def require_format(source: object, version: int, newest: int) -> None:
    if version > newest:
        raise HalimedaError(f"{source} has format {version}, which needs a newer halimeda")


def decode_stored[T](source: object, content: bytes, kind: type[T], newest: int) -> T:
    """Decode JSON that has a `format_version` into a dataclass. `source` names it in errors."""
    try:
        text = content.decode("utf-8-sig")
        require_format(source, msgspec.json.decode(text, type=_Versioned).format_version, newest)
        return msgspec.json.decode(text, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise HalimedaError(f"{source} is damaged: {error}") from error
