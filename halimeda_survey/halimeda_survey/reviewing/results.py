"""A folder of results that is open for review, whether `survey` or `estimate` wrote it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from halimeda_perception.errors import HalimedaError
from halimeda_perception.mapping.flown import FlownTrack
from halimeda_perception.mapping.gaps import Gaps
from halimeda_perception.mapping.record import Record
from halimeda_perception.reporting.finds import REVIEW_PAGE
from halimeda_perception.reporting.photo_batch import ESTIMATES
from halimeda_survey.campaign import update_campaign_of
from halimeda_survey.export.georeference import Georeference
from halimeda_survey.export.log import read_log
from halimeda_survey.export.vectors import Features
from halimeda_survey.reviewing.estimates import update_estimates
from halimeda_survey.reviewing.site import Site
from halimeda_survey.sources.finding import RECORD
from halimeda_survey.summary import MOSAIC, REPORT, SUMMARY, Summary
from halimeda_survey.survey import update_survey


@dataclass(frozen=True)
class Results:
    """The results in a folder. `photos` is where the photos of `estimate` are, if they were moved."""

    folder: Path
    photos: Path | None = None

    def __post_init__(self) -> None:
        if not self.is_survey and not (self.folder / ESTIMATES.marker).is_file():
            raise HalimedaError(
                f"{self.folder} holds no results of survey or estimate; of a campaign, name one dive's folder"
            )

    @property
    def is_survey(self) -> bool:
        return (self.folder / SUMMARY).is_file()

    @contextmanager
    def site(self) -> Iterator[tuple[Site, str | None]]:
        """Give the model's own finds, and the name of its species."""
        if not self.is_survey:
            site = Site.of_estimates(self.folder, self.photos)
            yield site, site.photos[0].found.species
            return
        summary, mosaic = Summary.read(self.folder), self.folder / MOSAIC
        with Record(self.folder / RECORD) as record:
            features = Features.of(record.map, Gaps(record.map.grid, FlownTrack(record.rows())).masks())
            place = mosaic if mosaic.is_file() else None, Georeference(summary.origin)
            yield Site.of_survey(record, read_log(record), features, *place), summary.species

    def update(self) -> Path:
        """Carry the verdicts into the results, and return the report's path."""
        if self.is_survey:
            update_survey(self.folder)
            update_campaign_of(self.folder)
            return self.folder / REPORT
        update_estimates(self.folder, Site.of_estimates(self.folder, self.photos))
        return self.folder / REVIEW_PAGE
