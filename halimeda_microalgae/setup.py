"""For colcon. pip installs all the packages at once, from the repository's pyproject.toml."""

from setuptools import find_packages, setup

PACKAGE = "halimeda_microalgae"

setup(
    name=PACKAGE,
    version="0.2.0",
    packages=find_packages(include=[f"{PACKAGE}*"]),
    package_data={"": ["py.typed", "default_classifier/*", "templates/*"]},
    data_files=[
        ("share/ament_index/resource_index/packages", [f"resource/{PACKAGE}"]),
        (f"share/{PACKAGE}", ["package.xml"]),
    ],
    extras_require={"test": ["pytest"]},
)
