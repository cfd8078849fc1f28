"""Settings and fixtures that the tests of all packages share."""

import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from halimeda_bringup.stack import dds_environment

# Fast DDS reads its profile once in a process, so this must come before the first node.
os.environ.update(dds_environment())

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def data():
    """The folder of public data sets, which is not part of the repository."""
    folder = Path(os.environ.get("HALIMEDA_DATA", Path(__file__).parent.parent / "shared" / "data"))
    if not folder.is_dir():
        pytest.skip(f"no data sets in {folder}; set HALIMEDA_DATA")
    return folder.resolve()
