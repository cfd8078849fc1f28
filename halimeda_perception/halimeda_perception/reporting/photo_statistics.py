"""Means and their 95% intervals, for photos within transects within sites."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean, variance

from halimeda_perception.reporting.photo_places import Place

_Z = 1.959964
# Student's t for 1 to 5 degrees of freedom, where the series for it is poor.
_T_OF_FEW = (12.7062, 4.3027, 3.1824, 2.7764, 2.5706)


@dataclass(frozen=True)
class Mean:
    """A mean, with half the width of its interval. `over` names the replicates that the interval rests on."""

    value: float
    margin: float | None
    over: str

    @classmethod
    def of(cls, values: Sequence[float], over: str) -> "Mean":
        """Replicates that are all alike, as where nothing was found, say nothing of the spread."""
        spread = variance(values) if len(values) > 1 else 0
        margin = student_t(len(values) - 1) * math.sqrt(spread / len(values)) if spread else None
        return cls(fmean(values), margin, over)

    @classmethod
    def of_means(cls, means: Sequence["Mean"], over: str) -> "Mean":
        """Neighbouring photos are alike, so each part counts as one replicate, however many photos it has."""
        return means[0] if len(means) == 1 else cls.of([mean.value for mean in means], over)

    @classmethod
    def of_difference(cls, before: Sequence[float], after: Sequence[float]) -> "Mean":
        """Return the change between two sets of photos, with Welch's interval."""
        change, sets = fmean(after) - fmean(before), (before, after)
        if min(map(len, sets)) < 2 or not any(errors := [variance(each) / len(each) for each in sets]):
            return cls(change, None, "photos")
        freedom = sum(errors) ** 2 / sum(e**2 / (len(each) - 1) for e, each in zip(errors, sets, strict=True))
        return cls(change, student_t(int(freedom + 1e-9)) * math.sqrt(sum(errors)), "photos")

    def interval(self, lowest: float) -> tuple[float | None, float | None]:
        """Return the interval of a percentage, cut at `lowest` and 100."""
        if self.margin is None:
            return None, None
        return round(max(self.value - self.margin, lowest), 4), round(min(self.value + self.margin, 100), 4)


def student_t(freedom: int) -> float:
    """Return the 97.5th percentile of Student's t, to within 0.2%."""
    if freedom <= len(_T_OF_FEW):
        return _T_OF_FEW[freedom - 1]
    terms = (
        (_Z**3 + _Z) / 4,
        (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
        (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
    )
    return _Z + sum(term / freedom**power for power, term in enumerate(terms, 1))


@dataclass(frozen=True)
class Group[T]:
    """The whole, a site or a transect, with its photos and its parts."""

    level: str
    place: Place
    photos: list[T]
    parts: list["Group[T]"]

    @classmethod
    def of(cls, photos: Iterable[tuple[Place, T]]) -> "Group[T]":
        sites: dict[str, dict[Place, list[T]]] = defaultdict(lambda: defaultdict(list))
        for place, photo in photos:
            sites[place.site][place].append(photo)

        def joined(level: str, place: Place, parts: list[Group[T]]) -> Group[T]:
            return cls(level, place, [photo for part in parts for photo in part.photos], parts)

        def site(name: str) -> Group[T]:
            return joined("site", Place(name), [cls("transect", *each, []) for each in sites[name].items()])

        return joined("all", Place(), list(map(site, sites)))

    def mean(self, of_transect: Callable[[list[T]], Mean | None]) -> Mean | None:
        if not self.parts:
            return of_transect(self.photos)
        means = list(filter(None, (part.mean(of_transect) for part in self.parts)))
        return Mean.of_means(means, f"{self.parts[0].level}s") if means else None

    def rows(self) -> Iterator["Group[T]"]:
        """Yield this group and all within it, but for a nameless one that is the whole of its parent."""
        yield self
        for part in self.parts:
            rows = part.rows()
            if len(self.parts) == 1 and part.place == self.place:
                next(rows)
            yield from rows
