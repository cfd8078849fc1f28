"""Where the vehicle was: poses, altitudes and the geographic origin, without ROS."""

from halimeda_perception.navigation.history import Fix, Navigation
from halimeda_perception.navigation.origin import Origin
from halimeda_perception.navigation.samples import Altitude, Pose

__all__ = ["Altitude", "Fix", "Navigation", "Origin", "Pose"]
