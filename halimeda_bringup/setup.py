"""For colcon. pip installs all the packages at once, from the repository's pyproject.toml."""

from pathlib import Path

from setuptools import find_packages, setup

PACKAGE = "halimeda_bringup"

setup(
    name=PACKAGE,
    version="0.2.0",
    packages=find_packages(include=[f"{PACKAGE}*"]),
    package_data={PACKAGE: ["py.typed", "config/*.*", "config/presets/*"]},
    data_files=[
        ("share/ament_index/resource_index/packages", [f"resource/{PACKAGE}"]),
        (f"share/{PACKAGE}", ["package.xml"]),
        (f"share/{PACKAGE}/launch", [str(file) for file in Path("launch").glob("*.launch.py")]),
        (f"share/{PACKAGE}/config", [str(file) for file in Path(PACKAGE, "config").glob("*.*")]),
    ],
    extras_require={"test": ["pytest"]},
    entry_points={"console_scripts": [f"composed = {PACKAGE}.composed:main"]},
)
