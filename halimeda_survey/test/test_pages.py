"""The reports and the review app in a real browser, which they share."""

import json
import os
import re
import shutil
import signal
import subprocess

import numpy as np
import pytest
from PIL import Image

from halimeda_perception.cli.main import COMMAND
from halimeda_perception.model.bundle import DEFAULT_BUNDLE
from halimeda_perception.navigation import Origin

pdfium = pytest.importorskip("pypdfium2")


def view_of(page):
    return [float(number) for number in page.get_attribute("#map", "viewBox").split()]


def test_the_map_pans_zooms_and_finds_a_detection(visit, surveyed):
    page = visit(surveyed.folder)
    assert f"{surveyed.summary['covered_m2']:.2f} m²" in page.inner_text("#figures")
    assert page.locator(".chart").count() == 3
    whole = view_of(page)
    page.hover("#map")
    assert [float(part) for part in page.inner_text("#position").split(",")] == pytest.approx(
        (39.5, 2.6), abs=1e-4
    )
    page.keyboard.down("Control")
    page.mouse.wheel(0, -100)
    page.keyboard.up("Control")
    page.wait_for_selector("#map:not([viewBox^='0 0 '])")
    zoomed = view_of(page)
    assert zoomed[2] == pytest.approx(0.8 * whole[2])
    page.drag_and_drop(
        "#map", "#map", source_position={"x": 300, "y": 200}, target_position={"x": 400, "y": 200}
    )
    assert view_of(page)[0] < zoomed[0]
    page.click("#shoots-2 button")
    assert view_of(page)[2] == 6
    assert page.inner_text("#chosen code") == page.inner_text("#shoots-2 code")
    page.click("#fit")
    page.click("[data-mark=patches-1] circle", force=True)
    assert page.get_attribute("#chosen img", "src") == page.get_attribute("#patches-1 img", "src")
    assert page.locator("[data-mark]").count() == page.locator(".marks .mark:has(img):has(code)").count()
    assert view_of(page) == whole
    page.uncheck("[data-layer=track]")
    assert page.is_hidden("#track")


def test_a_patch_is_drawn_where_the_readout_says(visit, drawn, tmp_path):
    page = visit(drawn([(2, 9, 2)], None).folder)
    page.uncheck("[data-layer=track]")
    page.locator("#map").scroll_into_view_if_needed()
    x, y = page.evaluate("""() => {
        const [west, north] = JSON.parse(map.dataset.corner);
        const point = new DOMPoint(1.5 - west, north - 8.5).matrixTransform(map.getScreenCTM());
        return [point.x, point.y];
    }""")
    page.mouse.move(x, y)
    east, north = (float(part.split()[0]) for part in page.inner_text("#position").split(","))
    assert (east, north) == pytest.approx((1.5, 8.5), abs=0.05)
    page.screenshot(path=tmp_path / "page.png")
    assert Image.open(tmp_path / "page.png").getpixel((x, y))[:3] == (0x0B, 0x4A, 0x2A)


def test_flagged_frames_are_shown_and_names_stay_text(visit, survey, tmp_path):
    name = "<img src=x onerror=alert(1)>"
    exif = Image.Exif()
    exif.get_ifd(0x8825).update({1: "N", 2: (39.0, 30.0, 0.0), 3: "E", 4: (2.0, 36.0, 0.0)})
    Image.new("RGB", (64, 48)).save(tmp_path / f"{name}.jpg", exif=exif)
    page = visit(survey(tmp_path / f"{name}.jpg", status=1).folder)
    assert name in page.inner_text("h1")
    assert "dark" in page.inner_text("#flagged")
    assert name in page.inner_text("figcaption")
    assert "%" not in page.inner_text("#figures")


def test_the_change_report(visit, printed, halimeda, drawn, tmp_path):
    assert halimeda("compare", drawn([]).folder, drawn([(6, 6, 1)]).folder, "--out", tmp_path) == 0
    page = visit(tmp_path)
    assert "+1.00 m²" in page.inner_text("#figures")
    assert "gained ground" in page.inner_text("#finding")
    assert page.locator("#covers img").count() == 2
    printed(page, tmp_path / "change.pdf")
    page.click("[data-show]")
    assert view_of(page)[2] == 6


def test_faint_finds_are_shown_for_review_and_are_no_cover(visit, survey, dive, tmp_path):
    strict = shutil.copytree(DEFAULT_BUNDLE, tmp_path / "strict")
    manifest = json.loads((strict / "manifest.json").read_text())
    manifest["merging"]["presence_threshold"] = 1
    (strict / "manifest.json").write_text(json.dumps(manifest))
    found = survey(dive / "bag", "--model", strict)
    assert found.summary["covered_m2"] == 0
    assert "not counted" in visit(found.folder).inner_text("#candidates")


def test_the_printed_scale_bar_is_true_and_the_legend_has_colour(visit, printed, drawn, tmp_path):
    page = visit(drawn([(6, 6, 4)]).folder)
    page.uncheck("[data-layer=track]")
    printed(page, tmp_path / "survey.pdf")
    with pdfium.PdfDocument(tmp_path / "survey.pdf") as document:
        pixels, text = (
            np.array(document[0].render(scale=4).to_pil().convert("RGB")),
            document[0].get_textpage().get_text_range(),
        )

    def longest_run(colour):
        edges = np.diff((pixels == colour).all(axis=2), prepend=False, append=False).nonzero()[1]
        return max(edges[1::2] - edges[::2], default=0)

    (label,) = re.findall(r"^(\d+) m\s*$", text, re.MULTILINE)[:1]
    assert longest_run((0x11, 0x11, 0x11)) / int(label) == pytest.approx(
        longest_run((0x0B, 0x4A, 0x2A)) / 4, rel=0.02
    )
    assert longest_run((0x45, 0xA0, 0x55)) > 15


def test_every_photo_of_a_survey_of_points_is_a_mark_with_its_picture(visit, printed, photo_survey, tmp_path):
    page = visit(photo_survey.folder)
    covered = [frame["source"] for frame in photo_survey.frames if float(frame["coverage_percent"])]
    assert covered
    assert all(name in page.inner_text("#photos") for name in covered)
    assert page.locator("[data-mark]").count() == page.locator(".mark img").count() == 3
    assert not page.locator("#flagged").count()
    assert page.inner_text("#finding").startswith("Halimeda incrassata was found at 39.5000")
    printed(page, tmp_path / "points.pdf")


def test_a_campaign_has_a_map_totals_and_links(visit, printed, halimeda, drawn, tmp_path):
    for name, squares, north in (("bay #1", [(6, 6, 2)], 39.5), ("cove", [], 39.51)):
        shutil.copy(drawn(squares, Origin(north, 2.6)).folder / "record.survey", tmp_path / f"{name}.survey")
    assert halimeda("survey", *tmp_path.glob("*.survey"), "--out", tmp_path / "out") == 0
    page = visit(tmp_path / "out", "campaign.html")
    assert "was found in 1 of 2 dives" in page.inner_text("#finding")
    assert "4.00 m²" in page.inner_text("#figures")
    assert page.locator("[data-mark]").count() == 2
    printed(page, tmp_path / "campaign.pdf")
    page.click("#found a")
    page.wait_for_selector("h1:text('Survey of bay #1')")


def test_the_other_pages_fit_a_phone_and_paper(visit, printed, halimeda, estimated, surveyed, tmp_path):
    out = shutil.copytree(estimated, tmp_path / "out")
    assert halimeda("review", out, "--update") == halimeda("compare", out, out, "--out", out) == 0
    for name in ("review.html", "groups.html", "review_groups.html", "cover_change.html"):
        printed(visit(out, name), tmp_path / f"{name}.pdf")
    page = visit(surveyed.folder)
    printed(page, tmp_path / "survey.pdf")
    assert page.eval_on_selector("#map", "map => getComputedStyle(map).touchAction") == "pan-y"


def test_the_app_from_keys_in_two_tabs_to_a_kill_and_the_results(
    browser, halimeda, results, surveyed, tmp_path
):
    out, faults = shutil.copytree(surveyed.folder, tmp_path / "out"), []

    def press(page, keys):
        for key in keys:
            page.locator("#picture img").evaluate("image => image.decode()")
            page.keyboard.press(key)
        page.wait_for_selector("#saved:text-is('Saved')")

    with (
        browser.new_context() as context,
        subprocess.Popen([*COMMAND, "review", out, "--no-browser"], stdout=subprocess.PIPE, text=True) as app,
    ):
        try:
            address = app.stdout.readline().split()[-1]
            context.on("weberror", faults.append)
            context.on("request", lambda r: r.url.startswith((address, "data:")) or faults.append(r.url))
            one, other = context.new_page(), context.new_page()
            for page in (one, other):
                page.goto(address)
                page.select_option("#filter", "sighting")
            one.wait_for_selector("#views img")
            assert one.inner_text("#coordinates").startswith("39.")
            press(one, "yynz")
            other.locator("#rows button").nth(2).click()
            press(other, "n")
            other.wait_for_selector("#progress:text('3 of')")
            other.keyboard.press("t")
            assert other.get_attribute("#picture img", "src").endswith("?plain")
            one.keyboard.press("m")
            middle = one.locator("#map").bounding_box()
            for right, down in ((0, 0), (25, 0), (25, 25)):
                one.click(
                    "#map", position={"x": middle["width"] / 2 + right, "y": middle["height"] / 2 + down}
                )
            one.keyboard.press("Enter")
            one.wait_for_selector("#saved:text-is('Saved')")
            one.click("#tab-points")
            assert one.is_hidden("#map")
            assert one.is_hidden("#text")
            press(one, "nnyyynu")
            one.wait_for_selector("#interval:text('from 7 points')")
        finally:
            app.send_signal(signal.SIGKILL)
        app.wait()
        one.evaluate("document.getElementById('undo').click()")
        one.wait_for_selector("#saved:text-is('Not saved')")
    assert faults == []
    assert halimeda("compare", out, out, "--out", tmp_path / "change") == 2
    assert halimeda("review", out, "--update") == 0
    review = results(out).summary["review"]
    assert review["confirmed"] + review["rejected"] >= 3
    assert (review["marked_areas"], review["point_cover"]["points"], review["point_cover"]["unsure"]) == (
        1,
        7,
        1,
    )


def test_the_browser_reaches_the_app_without_the_token_on_its_command_line(browser, estimated, tmp_path):
    out, environment = shutil.copytree(estimated, tmp_path / "out"), os.environ | {"BROWSER": "echo"}
    with subprocess.Popen(
        [*COMMAND, "review", out], stdout=subprocess.PIPE, text=True, env=environment
    ) as app:
        try:
            first, _, given = (app.stdout.readline().strip() for _ in range(3))
            assert first.split("/")[-2] not in given
            assert next(out.glob(".review-*")).stat().st_mode & 0o077 == 0
            page = browser.new_page()
            page.goto(given)
            page.wait_for_selector("#rows button")
        finally:
            app.terminate()
    assert not list(out.glob(".review-*"))
