"""Camera frames to coverage maps."""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

# OpenVINO and NNCF report usage to their maker unless this is set before they are imported.
os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"

if TYPE_CHECKING:
    from halimeda_perception.estimate import Estimate
    from halimeda_perception.estimator import CoverageEstimator
    from halimeda_perception.instances import Instances
    from halimeda_perception.merging import MergeSettings, auc_merge, weighted_merge
    from halimeda_perception.quality import Quality
    from halimeda_perception.runtime import Runtime
    from halimeda_perception.stage import Stage, StageCutoffs

__all__ = [
    "CoverageEstimator",
    "Estimate",
    "Instances",
    "MergeSettings",
    "Quality",
    "Runtime",
    "Stage",
    "StageCutoffs",
    "auc_merge",
    "weighted_merge",
]
_MODULES = {
    "CoverageEstimator": "estimator",
    "Estimate": "estimate",
    "Instances": "instances",
    "MergeSettings": "merging",
    "Quality": "quality",
    "Runtime": "runtime",
    "Stage": "stage",
    "StageCutoffs": "stage",
    "auc_merge": "merging",
    "weighted_merge": "merging",
}


def __getattr__(name: str) -> Any:
    """Import the public names on first use, so that `halimeda --help` need not load NumPy."""
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
