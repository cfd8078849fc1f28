"""A benchmark's figures, and its tables."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import astuple, dataclass, field
from typing import TYPE_CHECKING

from halimeda_eval.benchmark.command import CommandFigures
from halimeda_eval.benchmark.dive import DiveFigures
from halimeda_eval.benchmark.library import AUC_ALONE, DENSE, LIBRARY, OWN_MERGING
from halimeda_eval.benchmark.timing import Timing
from halimeda_perception.reporting.text_table import format_table

if TYPE_CHECKING:
    from halimeda_bringup.benchmark import GraphFigures

PAPER_PAIR = "Peer: the paper's U-Net and YOLOv5n, eager torch"
PAPER_PAIR_INT8 = "Peer: the same pair, OpenVINO INT8"
YOLO26 = "Peer: ultralytics YOLO26n-sem, OpenVINO INT8"
_GRAPH_COLUMNS = {
    "maps_per_second": "Maps/s",
    "cpu_ms_per_map": "CPU a map (ms)",
    "latency_median_ms": "Latency median (ms)",
    "latency_p95_ms": "95th percentile (ms)",
    "memory_mb": "Memory (MB)",
}


@dataclass
class Results:
    bundle: str
    cpu: str
    cores: int
    frames: str
    timings: dict[str, Timing] = field(default_factory=dict)
    command: CommandFigures | None = None
    dive: DiveFigures | None = None
    graphs: dict[str, GraphFigures] = field(default_factory=dict)

    def tables(self) -> Iterator[str]:
        yield f"{self.bundle} on {self.cores} cores of {self.cpu}; {self.frames}"
        if rows := list(self.comparisons()):
            yield format_table(("Measure", "Result", "Against"), rows)
        if self.timings:
            yield format_table(
                ("Job", "Median (ms)", "95th percentile (ms)", "CPU (ms)", "Runs"),
                [
                    (name, *map(_ms, (t.median_ms, t.p95_ms, t.cpu_ms)), t.runs)
                    for name, t in self.timings.items()
                ],
            )
        if self.dive:
            runs = {"By default": self.dive.default, "With --every-frame": self.dive.every_frame}
            yield format_table(
                ("Survey", "Seconds", "Frames used", "Surveyed (m²)", "Covered (m²)", "Isolated shoots"),
                [(name, f"{run.seconds:.1f}", *map(str, astuple(run)[1:])) for name, run in runs.items()],
            )
        if self.graphs:
            yield format_table(
                ("Graph", *_GRAPH_COLUMNS.values()),
                [
                    (name, *(_ms(getattr(graph, key)) for key in _GRAPH_COLUMNS))
                    for name, graph in self.graphs.items()
                ],
            )

    def comparisons(self) -> Iterator[tuple[str, str, str]]:
        """Each of our figures, beside whichever of its yardsticks were measured in this run."""
        ms = {name: timing.median_ms for name, timing in self.timings.items()}
        paper_ms = ms.get(PAPER_PAIR)
        fastest_ms = min(
            (ms[peer] for peer in (PAPER_PAIR, PAPER_PAIR_INT8, YOLO26) if peer in ms), default=None
        )

        def speed(own_ms: float, other_ms: float | None, other: str) -> str:
            return f"{other_ms / own_ms:.{2 if other_ms < 10 * own_ms else 0}f}x {other}" if other_ms else ""

        if LIBRARY in ms:
            for name, job in (("Frame to mask, median", OWN_MERGING), ("The same by AUC merging", LIBRARY)):
                against = [
                    speed(ms[job], fastest_ms, "the fastest peer"),
                    speed(ms[job], paper_ms, "the paper pair"),
                ]
                yield name, f"{_ms(ms[job])} ms", ", ".join(filter(None, against))
            yield (
                "AUC merging alone",
                f"{_ms(ms[AUC_ALONE])} ms",
                speed(ms[AUC_ALONE], paper_ms, "the paper pair"),
            )
        if DENSE in ms:
            slow_ms = self.timings[DENSE].p95_ms
            yield (
                "Dense scenes, 95th percentile",
                f"{_ms(slow_ms)} ms",
                speed(slow_ms, fastest_ms, "the fastest peer"),
            )
        for name, graph in self.graphs.items():
            rate = graph.maps_per_second
            yield f"ROS graph, {name}", f"{rate:.1f} maps/s", speed(1000 / rate, paper_ms, "the paper pair")
        if self.command:
            rate, start_ms = self.command.photos_per_second, self.command.first_result_ms
            against_library = f"{rate / self.command.loop_per_second:.0%} of a pooled loop on the library"
            yield f"`estimate` on {self.command.photos} photos", f"{rate:.1f} photos/s", against_library
            frames = f"{start_ms / paper_ms:.2f} frames of the paper pair" if paper_ms else ""
            yield "`estimate`, start to first result", f"{_ms(start_ms)} ms", frames
        if self.dive:
            own, every = self.dive.default, self.dive.every_frame
            against = [speed(own.seconds, each, name) for name, each in self.dive.rivals_s.items()]
            yield (
                f"`survey` of a video of {every.frames_used} frames",
                f"{own.seconds:.1f} s",
                ", ".join(against),
            )


def _ms(value: float) -> str:
    return f"{value:.{2 if value < 10 else 1 if value < 100 else 0}f}"
