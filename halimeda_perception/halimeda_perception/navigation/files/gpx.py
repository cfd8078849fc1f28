"""GPX tracks. Their elevation is never a height above the seabed, so it is not read."""

from pathlib import Path

import numpy as np
from lxml import etree

from halimeda_perception.errors import HalimedaError
from halimeda_perception.navigation.files.times import TimeError, parse_times
from halimeda_perception.navigation.track import Track
from halimeda_perception.tables import MAX_MEGABYTES


def read_gpx(path: Path) -> Track:
    if path.stat().st_size > MAX_MEGABYTES * 1e6:
        raise HalimedaError(f"{path} is larger than the limit of {MAX_MEGABYTES} MB")
    times, places = [], []
    try:
        with path.open("rb") as stream:
            for _, point in etree.iterparse(stream, tag="{*}trkpt", resolve_entities=False):
                if time := (point.findtext("{*}time") or "").strip():
                    times.append(time)
                    places.append([float(point.get(name, "").replace(",", ".")) for name in ("lat", "lon")])
                point.clear()
        if not times:
            raise HalimedaError("it has no track points with times")
        return Track.geographic(np.array(parse_times(times)), *np.transpose(places))
    except TimeError as error:
        raise HalimedaError(f"{path}: time {times[error.index][:60]!r} {error}") from error
    except (etree.XMLSyntaxError, ValueError, HalimedaError) as error:
        raise HalimedaError(f"{path} is not a usable GPX track: {error}") from error
