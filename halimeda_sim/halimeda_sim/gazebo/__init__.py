"""A Gazebo world over the rendered seabed, in which a vehicle flies a survey by itself."""

from pathlib import Path

BRIDGE_CONFIG = Path(__file__).parent.parent / "config" / "bridge.yaml"
WORLD_FILE = "world.sdf"


def gazebo_command(world: Path, *, headless: bool) -> list[str]:
    return ["gz", "sim", "-r", *(("-s", "--headless-rendering") if headless else ()), str(world)]
