"""The verdicts as labels to train on: each picture that has any, with a LabelMe file."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import shapely

from halimeda_perception.arrays import size_of
from halimeda_perception.reporting.finds import REVIEWED
from halimeda_perception.reporting.photo_labels import write_labelme
from halimeda_survey.reviewing.judgement import Judgement
from halimeda_survey.reviewing.sheet import Find, Kind, Shot


def write_labels(folder: Path, judgement: Judgement, species: str | None) -> None:
    """Write what a person saw, and nothing else: the rest of each picture is void."""
    shots: dict[str, Shot] = {}
    seen: defaultdict[str, list[tuple[Shot, Find, bool]]] = defaultdict(list)
    for each in judgement.placed:
        for find in [each.own] if each.adds else each.finds:
            verdict = judgement.about[find]
            whole = [shot for shot in find.sheet.shots(find) if shot.stem]
            if verdict is each.verdict and whole:
                shots.setdefault(whole[0].stem, whole[0])
                seen[whole[0].stem].append((whole[0], find, bool(verdict.present)))
    for stem, finds in seen.items():
        bgr, photo = shots[stem].load(), folder / REVIEWED / f"{stem}.jpg"
        width, height = size_of(bgr)
        frame = shapely.box(0, 0, width, height)
        shapes = list(_outlines("void", frame))
        # Later shapes are drawn over earlier ones, and a hole in a patch must not cut into another.
        for shot, find, present in sorted(finds, key=lambda each: -each[1].shape.envelope.area):
            shape = shapely.make_valid(shot.project(find.shape, (width, height))).intersection(frame)
            label = (species or "halimeda") if present else "background"
            if present and find.kind is not Kind.PATCH and shape.area >= 1:
                # The frame is turned against the map, and a turned square has too large a box.
                (x, y), (left, top, right, bottom) = shape.centroid.coords[0], shape.bounds
                half = (shape.area / shape.envelope.area) ** 0.5 / 2
                across, down = half * (right - left), half * (bottom - top)
                corners = [(x - across, y - down), (x + across, y + down)]
                shapes.append({"label": label, "shape_type": "rectangle", "points": corners})
            else:
                shapes += _outlines(label, shape)
        write_labelme(photo, bgr, shapes)


def _outlines(label: str, shape: Any) -> Iterator[dict[str, object]]:
    for part in shapely.get_parts(shape):
        for index, ring in enumerate(shapely.get_rings(part) if part.area >= 1 else ()):
            points = shapely.get_coordinates(ring)[:-1].round(1)
            yield {"label": "void" if index else label, "shape_type": "polygon", "points": points}
