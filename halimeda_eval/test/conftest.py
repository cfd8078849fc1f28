import os
import re
import subprocess
import sys

import cv2
import numpy as np
import pytest

# Notes and refuses every attempt on the network, in a child process and in its own children.
WATCHER = """
import os, sys

def watch(event, arguments):
    if event in ("socket.getaddrinfo", "socket.gethostbyname", "socket.connect", "socket.sendto"):
        with open(os.environ["ATTEMPTS"], "a") as log:
            print(event, arguments, file=log)
        raise OSError("refused")

sys.addaudithook(watch)
"""


class Watched:
    """Runs Python as a user would, with nothing set that makes libraries keep quiet."""

    def __init__(self, home):
        (home / "sitecustomize.py").write_text(WATCHER)
        self._log = home / "attempts"
        self._log.touch()
        hidden = re.compile("CI$|PYTEST|GITHUB_|TF_BUILD|JENKINS|OPENVINO|YOLO|HF_|XDG_")
        self._environment = {name: value for name, value in os.environ.items() if not hidden.match(name)}
        paths = filter(None, [str(home), os.environ.get("PYTHONPATH")])
        self._environment |= {
            "HOME": str(home),
            "PYTHONPATH": os.pathsep.join(paths),
            "ATTEMPTS": str(self._log),
        }

    @property
    def attempts(self):
        return self._log.read_text()

    def python(self, *arguments):
        command = [sys.executable, *map(str, arguments)]
        return subprocess.run(command, env=self._environment, capture_output=True, text=True)

    def halimeda(self, *arguments):
        result = self.python("-m", "halimeda_perception", *arguments)
        assert result.returncode == 0, result.stderr
        assert self.attempts == ""
        return result


@pytest.fixture
def watched(tmp_path_factory):
    return Watched(tmp_path_factory.mktemp("home"))


@pytest.fixture(scope="session")
def discs(tmp_path_factory):
    """Eight photos of green discs on grainy sand, with YOLO labels."""
    folder = tmp_path_factory.mktemp("discs")
    rng = np.random.default_rng(0)
    for index in range(8):
        photo = rng.normal((150, 170, 180), 15, (240, 320, 3)).clip(0, 255).astype(np.uint8)
        lines = []
        for cell in rng.permutation(12)[:5]:
            x, y, radius = 40 + 80 * (cell % 4), 40 + 80 * (cell // 4), int(rng.integers(14, 24))
            cv2.circle(photo, (x, y), radius, (30, 140, 40), cv2.FILLED)
            lines.append(f"0 {x / 320} {y / 240} {1.15 * radius / 160} {1.15 * radius / 120}\n")
        cv2.imwrite(str(folder / f"shot_{10 * index}.png"), photo)
        (folder / f"shot_{10 * index}.txt").write_text("".join(lines))
    return folder
