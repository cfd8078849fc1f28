"""For colcon. pip installs all the packages at once, from the repository's pyproject.toml."""

from setuptools import find_packages, setup

PACKAGE = "halimeda_perception"
NODES = ("frame", "segmentation", "detection", "fusion", "overlap_monitor", "mapper", "overlay")

setup(
    name=PACKAGE,
    version="0.2.0",
    packages=find_packages(include=[f"{PACKAGE}*"]),
    package_data={"": ["py.typed", "default_model/*", "templates/*"]},
    data_files=[
        ("share/ament_index/resource_index/packages", [f"resource/{PACKAGE}"]),
        (f"share/{PACKAGE}", ["package.xml"]),
        # Console scripts go to lib/, for `ros2 run`; only bin/ is on the PATH.
        ("bin", ["bin/halimeda"]),
    ],
    extras_require={"test": ["pytest"]},
    entry_points={"console_scripts": [f"{node} = {PACKAGE}.nodes.{node}:main" for node in NODES]},
)
