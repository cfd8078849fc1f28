"""The rendered dives on which the figures of matching and change are measured."""

import math
import subprocess
import sys
import time
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from halimeda_perception.arrays import Floats
from halimeda_perception.cli.main import COMMAND
from halimeda_sim.dives.dive import Dive, ideal_camera
from halimeda_sim.dives.lawnmower import Lawnmower
from halimeda_sim.dives.recording import DEFAULT_ORIGIN, record_dive
from halimeda_sim.seabed import Scene, Window
from halimeda_sim.seabed.habitat import Patches
from halimeda_survey.job import Inputs, Job
from halimeda_survey.recording import record_dive as record_frames

SITES = {90: (Lawnmower(), 2.5), 900: (Lawnmower(length_m=29, lanes=22), 1.0)}
"""The pattern and the frame rate for each site, by its area in square metres."""
FLIGHTS = ("first", "again", "grown")
GROWTH = 0.2
PATCH_RADIUS_M = math.sqrt(0.5 / math.pi)
_PATCH_SPACING_M, _CLEARANCE_M = 2.0, 1.0
_STARTER = """
import resource, subprocess, sys
done = subprocess.run(sys.argv[1:], stdout=subprocess.PIPE)
# Frames that were not judged give status 1. So does a crash, which prints no result.
assert done.returncode == 0 or (done.returncode == 1 and done.stdout)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
"""


@dataclass(frozen=True)
class Planted(Patches):
    """A meadow with new round patches."""

    centres_m: Floats

    def depth_m(self, points_m: Floats) -> Floats:
        return np.maximum(super().depth_m(points_m), self._depth_in_patches(points_m))

    def excess(self, window: Window) -> Floats:
        points_m = np.stack(np.meshgrid(*window.axes()), axis=-1)
        return np.maximum(super().excess(window), self._depth_in_patches(points_m)).astype(np.float32)

    def _depth_in_patches(self, points_m: Floats) -> Floats:
        depth_m = np.full(points_m.shape[:-1], -9.0)
        flat = points_m.reshape(-1, 2)
        near = (self.centres_m > flat.min(0, initial=1e9) - 1) & (
            self.centres_m < flat.max(0, initial=-1e9) + 1
        )
        for centre in self.centres_m[near.all(axis=1)]:
            depth_m = np.maximum(depth_m, PATCH_RADIUS_M - np.linalg.norm(points_m - centre, axis=-1))
        return depth_m


def dive_of(site: int, seed: int, flight: str) -> tuple[Dive, Floats]:
    """Return a flight, and the centres of the patches that are new in it.

    Later flights have lanes, a speed and a height of their own, so that no frame is taken twice.
    """
    pattern, rate_hz = SITES[site]
    camera, number = ideal_camera((960, 720)), FLIGHTS.index(flight)
    first = Dive(pattern.track().navigation(), camera, rate_hz, seed)
    if not number:
        return first, np.zeros((0, 2))
    later = replace(pattern, spacing_m=1.3 - 0.03 * number, speed_m_s=0.5 + 0.02 * number, altitude_m=2.05)
    scene = Scene(meadow_share=Scene.meadow_share * (1 + GROWTH * (flight == "grown")))
    dive = Dive(
        later.track().navigation(), camera, rate_hz, seed, scene, bounds=first.seabed.bounds, flight=number
    )
    if flight == "again":
        return dive, np.zeros((0, 2))
    habitat = dive.seabed._habitat
    sides = ((pattern.lanes - 1) * later.spacing_m, pattern.length_m)
    sites = np.stack(np.meshgrid(*(np.arange(0.5, side, _PATCH_SPACING_M) for side in sides)), -1).reshape(
        -1, 2
    )
    ring = _CLEARANCE_M * np.array([(math.cos(a), math.sin(a)) for a in np.arange(24) * math.tau / 24])
    around = [habitat.meadow.depth_m(sites + share * step) for step in ring for share in (0.3, 0.65, 1)]
    centres_m = sites[np.max(around, axis=0) < 0][:40]
    habitat.meadow = Planted(habitat.meadow.field, habitat.meadow.level, centres_m)
    return dive, centres_m


def recorded(site: int, seed: int, flight: str, cache: Path) -> Path:
    """Return the record of a flight before matching. It is made only if the cache lacks it."""
    folder = cache / f"{site}-{seed}-{flight}"
    if not (path := folder / "observed.survey").exists():
        folder.mkdir(parents=True, exist_ok=True)
        if not (folder / "bag" / "metadata.yaml").exists():
            record_dive(folder / "bag", dive_of(site, seed, flight)[0], DEFAULT_ORIGIN)
        record_frames(Job(flight, Inputs((folder / "bag",)), folder)).rename(path)
    return path


def surveyed(site: int, seed: int, flight: str, cache: Path) -> Path:
    """Return the folder of a flight's survey, which is made only if the cache lacks it."""
    record = recorded(site, seed, flight, cache)
    if not (out := record.with_name("survey")).exists():
        _, cpu_s, memory_mb = timed([*COMMAND, "survey", record, "--out", out])
        print(f"{site} m2, {flight}: all after the networks took {cpu_s:.0f} s of CPU and {memory_mb:.0f} MB")
    return out


def timed(command: list[object]) -> tuple[float, float, float]:
    """Run a command, and return its seconds by the clock, its seconds of CPU and its peak memory in MB."""
    started_s = time.perf_counter()
    # The kernel's figure for a child's memory includes that of its parent, so a small one starts it.
    report = subprocess.run(
        [sys.executable, "-S", "-c", _STARTER, *map(str, command)], capture_output=True, check=True
    )
    cpu_s, memory_kb = map(float, report.stdout.split()[-2:])
    return time.perf_counter() - started_s, cpu_s, memory_kb / 1024
