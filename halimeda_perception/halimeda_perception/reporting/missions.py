"""Writing a route as a QGroundControl mission and as GPX."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from lxml.builder import ElementMaker
from lxml.etree import tostring

from halimeda_perception.io.outputs import write_bytes, write_json
from halimeda_perception.navigation import Origin
from halimeda_perception.navigation.route import Waypoint, to_geographic

# These are MAVLink's numbers.
_ARDUPILOT, _SUBMARINE = 3, 12
_GO_TO_WAYPOINT, _CHANGE_SPEED, _GROUND_SPEED = 16, 178, 1
_NO_POSITION, _ABOVE_TERRAIN = 2, 10
# This is QGroundControl's own number for heights that the vehicle measures above the terrain.
_TERRAIN_FRAME_MODE = 4
_GPX = "http://www.topografix.com/GPX/1/1"
_TAG = ElementMaker(namespace=_GPX, nsmap={None: _GPX})


def route_files(name: str) -> tuple[str, str]:
    return f"{name}.plan", f"{name}.gpx"


def write_route(
    folder: Path, name: str, waypoints: Sequence[Waypoint], origin: Origin, speed_m_s: float | None = None
) -> None:
    """Write the files of `route_files`. Without a speed, the vehicle keeps its own."""
    east, north, altitudes, _ = zip(*waypoints, strict=True)
    latitudes, longitudes = (degrees.round(8).tolist() for degrees in to_geographic(origin, east, north))
    places = list(zip(latitudes, longitudes, (round(each, 2) for each in altitudes), strict=True))
    mission, gpx = route_files(name)
    write_json(folder / mission, _mission(places, speed_m_s))
    # GPX's elevation is above the sea, so the altitude goes into the description.
    points = (
        gpx_point("rtept", str(number), f"{altitude_m:g} m above the seabed", *place)
        for number, (*place, altitude_m) in enumerate(places, 1)
    )
    write_gpx(folder / gpx, _TAG.rte(_TAG.name(name), *points))


def gpx_point(kind: str, name: str, description: str, latitude: float, longitude: float) -> Any:
    text = "".join(filter(str.isprintable, description))
    return _TAG(kind, _TAG.name(name), _TAG.desc(text), lat=f"{latitude:.8f}", lon=f"{longitude:.8f}")


def write_gpx(path: Path, *elements: Any) -> None:
    document = _TAG.gpx(*elements, version="1.1", creator="halimeda")
    write_bytes(path, tostring(document, xml_declaration=True, encoding="UTF-8", pretty_print=True))


def _mission(places: Sequence[tuple[float, float, float]], speed_m_s: float | None) -> dict[str, object]:
    items: list[dict[str, object]] = []
    if speed_m_s:
        values = [_GROUND_SPEED, round(speed_m_s, 2), -1, 0, 0, 0, 0]
        items.append({"command": _CHANGE_SPEED, "frame": _NO_POSITION, "params": values})
    for place in places:
        height = {"Altitude": place[2], "AltitudeMode": _TERRAIN_FRAME_MODE, "AMSLAltAboveTerrain": None}
        items.append(
            {"command": _GO_TO_WAYPOINT, "frame": _ABOVE_TERRAIN, "params": [0, 0, 0, None, *place], **height}
        )
    return {
        "fileType": "Plan",
        "version": 1,
        "groundStation": "halimeda",
        "mission": {
            "version": 2,
            "firmwareType": _ARDUPILOT,
            "vehicleType": _SUBMARINE,
            "globalPlanAltitudeMode": _TERRAIN_FRAME_MODE,
            **dict.fromkeys(("cruiseSpeed", "hoverSpeed"), speed_m_s or 0.5),
            "plannedHomePosition": [*places[0][:2], 0],
            "items": [
                {"type": "SimpleItem", "autoContinue": True, "doJumpId": number, **item}
                for number, item in enumerate(items, 1)
            ],
        },
        "geoFence": {"version": 2, "circles": [], "polygons": []},
        "rallyPoints": {"version": 2, "points": []},
    }
