"""Check the model's finds and cover by eye, in your browser.

RESULTS is a folder that `survey` or `estimate` wrote. Confirm or reject each find with one key, add what
was missed, and answer at random points to get a cover whose interval allows for the model's error.
Each verdict is saved at once in verdicts.jsonl. Ctrl-C ends the app and brings the results up to date.
The app listens on this computer alone, and needs the whole address that it prints.
"""

import argparse
import signal
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile

from halimeda_perception.cli.numbers import between
from halimeda_survey.reviewing.app import make_review_server
from halimeda_survey.reviewing.freshness import is_up_to_date
from halimeda_survey.reviewing.results import Results
from halimeda_survey.reviewing.session import Session


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("results", type=Path, metavar="RESULTS", help="the folder of a survey or of estimates")
    add("--no-browser", action="store_true", help="only print the address")
    add("--port", type=between(int, 0, 65535), default=0, help="the port to listen on (default: a free one)")
    add("--photos", type=Path, metavar="DIR", help="where the photos of `estimate` are, if they were moved")
    add("--update", action="store_true", help="only carry the saved verdicts into the results")


def run(arguments: argparse.Namespace) -> int:
    results = Results(arguments.results, arguments.photos)
    if not arguments.update:
        with results.site() as (site, species), ExitStack() as opened:
            session = Session(results.folder, site, species)
            server, address = make_review_server(session, results.update, arguments.port)
            print(f"Review at {address}\nCtrl-C ends it and updates the results.", flush=True)
            if not arguments.no_browser:
                opened.enter_context(_browser_at(address, results.folder))
            signal.signal(signal.SIGTERM, signal.default_int_handler)
            # This returns at Ctrl-C.
            server.serve_forever()
    if arguments.update or not is_up_to_date(results.folder):
        print(f"The results hold the verdicts: {results.update()}")
    return 0


@contextmanager
def _browser_at(address: str, folder: Path) -> Iterator[None]:
    """Open the address through a private file, since other users can read a browser's command line."""
    # Browsers that come as snaps cannot read the temporary folder.
    with NamedTemporaryFile("w", suffix=".html", prefix=".review-", dir=folder) as page:
        print(f'<meta http-equiv="refresh" content="0; url={address}">', file=page, flush=True)
        # A browser in the terminal would not return until it is closed.
        threading.Thread(
            target=webbrowser.open, args=(Path(page.name).absolute().as_uri(),), daemon=True
        ).start()
        yield
