"""Settings and fixtures that the tests of all packages share."""

import os
import resource
import shutil
import subprocess
import sys
from contextlib import contextmanager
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


@pytest.fixture
def full_disk():
    """Within the block, no file of this process can grow beyond so many bytes."""

    @contextmanager
    def limited(size):
        before = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, before)

    return limited


@pytest.fixture(scope="session")
def contents():
    """All that is under a folder, hidden or not."""
    return lambda folder: {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture
def cluster(tmp_path):
    """The address of a scheduler, and its two workers' processes by name."""
    distributed = pytest.importorskip("distributed")
    from halimeda_bringup.harness.waiting import wait_for

    with distributed.LocalCluster(
        n_workers=0, host="127.0.0.1", dashboard_address="127.0.0.1:0", protocol="tcp"
    ) as local:
        command = [
            sys.executable,
            "-P",
            "-m",
            "dask",
            "worker",
            local.scheduler_address,
            "--no-nanny",
            "--no-dashboard",
        ]
        command += ["--nthreads", "1", "--host", "127.0.0.1", "--local-directory", tmp_path]
        workers = {name: subprocess.Popen([*command, "--name", name]) for name in "ab"}
        try:
            wait_for(lambda: len(local.scheduler.workers) == 2, "the workers")
            yield local, workers
        finally:
            for worker in workers.values():
                worker.kill()
                worker.wait()


@pytest.fixture
def browser():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if path is None:
        pytest.skip("no Chromium on the PATH; on Debian, apt install chromium")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visit(browser):
    """Opens a report offline. Any error, or any request for another file, fails the test."""
    page, faults = browser.new_page(offline=True), []
    page.on("pageerror", faults.append)
    page.on("console", lambda message: faults.append(message.text))
    page.on(
        "request", lambda r: r.url.startswith("data:") or r.is_navigation_request() or faults.append(r.url)
    )

    def open_report(folder, name="report.html"):
        page.goto((folder / name).as_uri())
        assert page.evaluate("[...document.images].every((image) => image.naturalWidth > 0)")
        return page

    yield open_report
    page.close()
    assert faults == []


@pytest.fixture
def printed():
    """Prints a page. Nothing may lie off a phone's screen, and the print has every heading and place."""
    pdfium = pytest.importorskip("pypdfium2")

    def check(page, pdf):
        wanted = page.locator("h1, h2, th:visible, .mark code").all_inner_texts()
        page.set_viewport_size({"width": 390, "height": 800})
        page.wait_for_function("() => document.documentElement.scrollWidth <= 390", timeout=5000)
        assert page.evaluate("""[...document.querySelectorAll("td, th, img, .mark")]
            .every((each) => each.getBoundingClientRect().right <= 390)""")
        page.pdf(path=pdf, prefer_css_page_size=True)
        with pdfium.PdfDocument(pdf) as document:
            assert document[0].get_size() == pytest.approx((595, 842), abs=2)
            text = "".join("".join(sheet.get_textpage().get_text_range() for sheet in document).split())
        assert [each for each in wanted if "".join(each.split()) not in text] == []

    return check
