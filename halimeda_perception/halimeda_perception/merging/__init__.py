"""Joining a segmenter's probability map and a detector's instances into one coverage map."""

from halimeda_perception.merging.methods import auc_merge, merge, weighted_merge
from halimeda_perception.merging.settings import MergeSettings, Method

__all__ = ["MergeSettings", "Method", "auc_merge", "merge", "weighted_merge"]
