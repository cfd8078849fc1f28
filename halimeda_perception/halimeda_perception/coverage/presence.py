"""Deciding whether the species is present, from how well the two networks agree."""

from typing import NamedTuple

import cv2
import numpy as np

from halimeda_perception.arrays import Mask, ProbabilityMap, Size, size_of
from halimeda_perception.model.instances import Instances
from halimeda_perception.model.merge_settings import MergeSettings

# A find with this share of the evidence that would have counted is a candidate.
_CANDIDATE_SHARE = 0.7
# The networks guess at what the frame cuts, so a find this near an edge cannot show presence by itself.
_EDGE_SHARE = 0.025
# A find's surroundings are a square of this side, in cells of 4 map pixels.
_SURROUNDINGS_CELLS = 21
# Where the segmenter covers this share of the frame, the power on any evidence is at least this much higher.
_WIDE_SHARE, _WIDE_POWER = 0.02, 0.8
# A meadow nearly fills some square that is a third of the frame wide, which no clump of shoots does.
_MEADOW_SIDE_SHARE, _MEADOW_MEAN_LEVEL, _MEADOW_LEVEL = 1 / 3, 205, 64


class Finds(NamedTuple):
    """What a frame shows. `candidates` are finds too faint to count, which are no part of `mask`."""

    mask: Mask
    shoots: Instances
    candidates: Instances


def weighed(probability: ProbabilityMap, instances: Instances) -> Instances:
    """Give each detection its evidence: its confidence times the segmenter's probability at its centre."""
    evidence = instances.confidence * probability[instances.pixel_centres(size_of(probability))] / 255
    # Single precision lets the finds cross a ROS topic unchanged.
    return Instances(instances.xyxy, evidence.astype(np.float32))


def presence_evidence(finds: Instances, probability: ProbabilityMap) -> float:
    """Return the best evidence that the species is present, from the finds that lie clear of the edges.

    Both networks err together on wide patches of seagrass and coral. So a find's evidence is raised to a
    power, from 1 for a shoot that stands alone to 3 amid full cover, where a true meadow has sure finds.
    The power also rises with the cover that the frame claims, since many true shoots include a sure one.
    """
    size_wh = size_of(probability)
    places = (finds.xyxy[:, :2] + finds.xyxy[:, 2:]) / 2 / size_wh
    clear = finds[np.abs(places - 0.5).max(axis=1) <= 0.5 - _EDGE_SHARE]
    rows, columns = clear.pixel_centres(size_wh)
    coarse = np.ascontiguousarray(probability[::4, ::4])
    around = cv2.blur(coarse, (_SURROUNDINGS_CELLS,) * 2)[rows // 4, columns // 4] / 255
    claimed = min(1.0, np.count_nonzero(coarse > 127) / coarse.size / _WIDE_SHARE)
    return float((clear.confidence ** (1 + np.maximum(2 * around, _WIDE_POWER * claimed))).max(initial=0))


def find_by_agreement(probability: ProbabilityMap, instances: Instances, settings: MergeSettings) -> Finds:
    """Count as cover only what both networks bear out.

    One find must be convincing for the species to be present at all. Where it is, fainter finds count
    too, since shoots come in groups.
    """
    size_wh = size_of(probability)
    least = _CANDIDATE_SHARE * min(settings.shoot_threshold, settings.presence_threshold or 1)
    finds = weighed(probability, instances).at_least(least)
    strongest = presence_evidence(finds, probability)
    if not strongest or strongest < settings.presence_threshold:
        candidates = finds.at_least(_CANDIDATE_SHARE * settings.presence_threshold)
        return Finds(np.zeros_like(probability), Instances.empty(), distinct(candidates, size_wh))
    weight = settings.segmentation_weight
    blended = cv2.addWeighted(probability, weight, instances.probability_map(size_wh), 1 - weight, 0)
    _, covered = cv2.threshold(cv2.blur(blended, (3, 3)), settings.cover_threshold, 1, cv2.THRESH_BINARY)
    _add_meadows(covered, probability)
    rows, columns = finds.pixel_centres(size_wh)
    for row, column in zip(rows.tolist(), columns.tolist(), strict=True):
        if covered[row, column] == 1:
            cv2.floodFill(covered, None, (column, row), (255,))
    _, mask = cv2.threshold(covered, 1, 255, cv2.THRESH_BINARY, covered)
    plants = distinct(finds, size_wh)
    counts = plants.confidence >= min(settings.shoot_threshold, strongest)
    return Finds(mask, plants[counts], plants[~counts & (mask[plants.pixel_centres(size_wh)] == 0)])


def needs_detector(probability: ProbabilityMap, settings: MergeSettings) -> bool:
    """Return whether the detector could change the result, after the segmenter gave this map."""
    faintest = 255 * _CANDIDATE_SHARE * settings.presence_threshold
    return settings.method != "agreement" or int(probability.max()) + 1 >= faintest


def distinct(instances: Instances, size_wh: Size) -> Instances:
    """Keep one box for each plant, by dropping those whose centre lies in a more confident box."""
    if len(instances) < 2:
        return instances
    ranks = np.empty(len(instances), np.uint16)
    ranks[np.argsort(-instances.confidence, kind="stable")] = np.arange(len(instances), 0, -1)
    return instances[instances.highest(ranks, size_wh)[instances.pixel_centres(size_wh)] <= ranks]


def _add_meadows(covered: Mask, probability: ProbabilityMap) -> None:
    """Mark each sure meadow out to its faint edge. Boxes leave holes in it."""
    coarse = probability[::4, ::4]
    side = max(1, round(_MEADOW_SIDE_SHARE * coarse.shape[1]))
    if (cores := cv2.blur(coarse, (side, side)) > _MEADOW_MEAN_LEVEL).any():
        count, labels = cv2.connectedComponents((probability > _MEADOW_LEVEL).view(np.uint8), connectivity=4)
        regions, is_meadow = np.asarray(labels, np.int32), np.zeros(count, np.uint8)
        is_meadow[regions[::4, ::4][cores]] = 1
        is_meadow[0] = 0
        cv2.bitwise_or(covered, is_meadow.take(regions), covered)
