import pytest

from halimeda_microalgae.samples.sample_sheet import gather_sources
from halimeda_microalgae.samples.sources import Details
from halimeda_perception.errors import HalimedaError


@pytest.fixture
def season(tmp_path, write_run):
    """Discs that rise fourfold in a week at the weir, and fall at the other site."""
    for folder, volume_ml in (
        ("weir/2024-06-01", 0.4),
        ("weir/2024-06-08", 0.1),
        ("$in<i>take$/2024-06-01", 0.01),
        ("$in<i>take$/2024-06-08", 0.4),
    ):
        write_run(tmp_path / "season" / folder, ["Disc"] * 6, volume_ml=volume_ml)
    return tmp_path / "season"


def details_of(sources):
    return [(sample.site, sample.date, sample.dilution) for sample in (source.open() for source in sources)]


def test_a_season_gives_one_table_one_page_and_a_status(
    visit, printed, microalgae, model, season, table, tmp_path, rows_of
):
    alerts = table("class,level,particles_per_ml,fold_rise_per_week", "Disc,act,500,", "Disc,rising,,2")
    out = tmp_path / "season" / "results"
    options = ("--model", model, "--out", out, "--alerts", alerts, "--no-unknown", "--sort")
    microalgae("classify", season, *options, "--alert-status", status=3)

    discs = [row for row in rows_of(out / "season.csv") if row["label"] == "Disc"]
    assert [(row["site"], row["date"], float(row["particles_per_ml"])) for row in discs] == [
        ("$in<i>take$", "2024-06-01", 600),
        ("$in<i>take$", "2024-06-08", 15),
        ("weir", "2024-06-01", 15),
        ("weir", "2024-06-08", 60),
    ]
    alert_rows = rows_of(out / "season_alerts.csv")
    assert [row["state"] for row in alert_rows[::2]] == ["reached", "below", "below", "below"]
    assert [row["state"] for row in alert_rows[1::2]] == ["not judged", "below", "not judged", "reached"]
    assert float(alert_rows[-1]["value"]) == 4
    page = (out / "season.html").read_text(encoding="utf-8")
    assert (page.count("<img"), "<i>" in page) == (2, False)
    printed(visit(out, "season.html"), out.with_suffix(".pdf"))
    assert len(list(out.glob("by_sample/*/report.html"))) == 4
    assert len(list(out.glob("sorted/Disc/*.png"))) == 24

    # The level that was reached a week ago is over, but a run that cannot be read might hide another.
    (season / "weir/2024-06-08/lake.lst").unlink()
    (season / "weir/2024-06-01").rename(tmp_path / "away")
    again = microalgae("classify", season, *options, "--overwrite", "--alert-status", status=4)
    assert ".lst file is missing" in again["failed"]["2024-06-08"]
    assert len(list(out.glob("by_sample/*"))) == len(again["samples"]) == 2


def test_dated_folders_of_pictures_are_not_pooled(tmp_path, write_classes):
    for day in ("2024-06-01", "2024-06-08"):
        write_classes(tmp_path / "weir" / day, ["Disc", "Ring"], 2)
    sources = gather_sources([tmp_path / "weir"], Details())
    assert details_of(sources) == [("weir", "2024-06-01", 1), ("weir", "2024-06-08", 1)]
    assert [len(source.open().particles) for source in sources] == [4, 4]
    assert "2 folders are counted as one sample" in sources[0].open().warnings[0]


def test_a_sheet_counts_before_the_options_and_the_folders(season, table):
    sheet = table("Run;Station;Date;Dilution", "2024-06-08;Dam;30.06.2024;2,5", "2024-06-01;;;", "later;;;")
    sources = gather_sources([season / "weir", season / "weir/2024-06-01"], Details(dilution=4), sheet)
    assert details_of(sources) == [("weir", "2024-06-01", 4), ("Dam", "2024-06-30", 2.5)]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("wier/2024-06-01,2,", "is none of these samples"),
        ("2024-06-01,2,", "names several samples"),
        ("weir/2024-06-01,0,", "dilution '0'"),
        ("weir/2024-06-01,2,01/02/2024", "ambiguous"),
    ],
)
def test_bad_sheets(season, table, row, message):
    with pytest.raises(HalimedaError, match=message):
        gather_sources([season], Details(), table("sample,dilution,date", row))


def test_one_volume_or_dilution_is_not_given_to_samples_that_differ(season):
    (season / "weir/2024-06-01/lake.ctx").write_text("UseDilutionCalculation=1\nSampleDilution=0.5")
    with pytest.raises(HalimedaError, match="differ in dilution"):
        gather_sources([season], Details(dilution=2))
    with pytest.raises(HalimedaError, match="is for one sample"):
        gather_sources([season], Details(volume_ml=1))
