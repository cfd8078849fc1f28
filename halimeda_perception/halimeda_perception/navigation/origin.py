"""The place on Earth from which east and north are measured."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from halimeda_perception.arrays import Floats

_WGS84_RADIUS_M = 6378137.0
_WGS84_ECCENTRICITY_SQUARED = 6.69437999014e-3
METRES_PER_DEGREE = 111_200
"""The rough length of a degree of latitude, for where a projection is more than is needed."""


@dataclass(frozen=True)
class Origin:
    """A place on WGS 84. Local metres lie in the plane that touches the ellipsoid there."""

    latitude_deg: float
    longitude_deg: float

    def __post_init__(self) -> None:
        if not (abs(self.latitude_deg) <= 90 and abs(self.longitude_deg) <= 180):
            raise ValueError(f"{self.latitude_deg}, {self.longitude_deg} is not a latitude and a longitude")

    @classmethod
    def if_known(cls, latitude_deg: float, longitude_deg: float) -> Origin | None:
        """Return the origin, or None for NaN or 0, 0, by which receivers report that they have no fix."""
        return cls(latitude_deg, longitude_deg) if is_fix(latitude_deg, longitude_deg) else None

    @classmethod
    def among(cls, latitude_deg: Floats, longitude_deg: Floats) -> Origin | None:
        """Return a typical one of many fixes, which a few outliers do not move, or None if there is none."""
        known = is_fix(latitude_deg, longitude_deg)
        if not known.any():
            return None
        latitude, longitude = np.quantile([latitude_deg[known], longitude_deg[known]], 0.5, 1, method="lower")
        return cls(float(latitude), float(longitude))

    @property
    def proj(self) -> str:
        """Return the PROJ string of the local frame."""
        return f"+proj=ortho +lat_0={self.latitude_deg} +lon_0={self.longitude_deg} +datum=WGS84 +units=m"

    @property
    def utm(self) -> str:
        """Return the EPSG code of the origin's UTM zone."""
        zone = int((self.longitude_deg + 180) // 6) % 60 + 1
        return f"EPSG:{(32600 if self.latitude_deg >= 0 else 32700) + zone}"

    def to_local(self, latitude_deg: ArrayLike, longitude_deg: ArrayLike) -> tuple[Floats, Floats]:
        """Return east and north in metres. They are NaN without a fix, or on the far side of the Earth."""
        known = is_fix(latitude_deg, longitude_deg)
        turn = np.radians(np.where(known, np.subtract(longitude_deg, self.longitude_deg), np.nan))
        here = np.radians(self.latitude_deg)
        outward, axial = _meridian_position(np.radians(np.where(known, latitude_deg, np.nan)))
        outward_here, axial_here = _meridian_position(here)
        dx, dz = outward * np.cos(turn) - outward_here, axial - axial_here
        near = np.where(dx * np.cos(here) + dz * np.sin(here) > -_WGS84_RADIUS_M, 1, np.nan)
        return near * outward * np.sin(turn), near * (dz * np.cos(here) - dx * np.sin(here))


def is_fix(latitude_deg: ArrayLike, longitude_deg: ArrayLike) -> np.typing.NDArray[np.bool_]:
    latitude, longitude = np.abs(latitude_deg), np.abs(longitude_deg)
    return np.asarray((latitude <= 90) & (longitude <= 180) & (latitude + longitude > 0))


def _meridian_position(latitude_rad: Floats) -> tuple[Floats, Floats]:
    """Return the distances from the Earth's axis and from the equator's plane, in metres."""
    normal = _WGS84_RADIUS_M / np.sqrt(1 - _WGS84_ECCENTRICITY_SQUARED * np.sin(latitude_rad) ** 2)
    return normal * np.cos(latitude_rad), normal * (1 - _WGS84_ECCENTRICITY_SQUARED) * np.sin(latitude_rad)
