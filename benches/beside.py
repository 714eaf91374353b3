"""Measures the real window from outside, in turn with another game's.

    /usr/bin/python3 benches/beside.py target/release/linkslide /usr/games/kshisen [--results DIR]

It needs the Debian packages that `.ci/run` lists. Each run has a new home folder. DIR is a data
folder to start from, such as `cargo bench -- store DIR 5000` leaves.
"""

import argparse
import ctypes
import itertools
import os
import shutil
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests" / "window"))
from desktop import desktop, run, running
from screen import Screen

Figures = dict[str, float]
Point = tuple[int, int]

SETTLING_S, RESTING_S = 2.0, 4.0
# Longer than a sliding tile's glide.
BETWEEN_CLICKS_S = 0.13
CLICKS = 5
# From the window's middle: on one tile of either game, and on two of a 4×4's third row.
ON_A_TILE = [(-67, -22)]
ALONG_A_ROW = [(-200, 90), (0, 90)]


class Mouse:
    """By XTEST, as xdotool does it, but without the time that a process takes to start."""

    def __init__(self) -> None:
        self._x11, self._xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._x11.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x11.XOpenDisplay(None))

    def move(self, x: int, y: int) -> None:
        self._xtest.XTestFakeMotionEvent(self._display, -1, x, y, 0)
        self._x11.XSync(self._display, False)

    def click(self) -> None:
        for is_down in (True, False):
            self._xtest.XTestFakeButtonEvent(self._display, 1, is_down, 0)
        self._x11.XFlush(self._display)


class Bench:
    def __init__(self) -> None:
        self.screen, self.mouse = Screen(), Mouse()

    def watch(self, command: list[str], data: Path | None = None) -> Figures:
        with self.started(command, data, SETTLING_S) as (process, start):
            memory, used = kilobytes(process, "VmRSS") / 1024, cpu_seconds(process)
            time.sleep(RESTING_S)
            cpu = (cpu_seconds(process) - used) / RESTING_S * 100
            click = self.click_time(ON_A_TILE)
        return {"start, ms": start, "memory, MB": memory, "CPU, %": cpu, "click, ms": click}

    def watch_first_slide(self, command: list[str]) -> Figures:
        """It clicks as soon as the board is there. The solver has no tables yet."""
        with self.started(command, None, 0.15) as (process, _):
            click = self.click_time(ALONG_A_ROW)
            time.sleep(RESTING_S)
            most, later = (kilobytes(process, field) / 1024 for field in ("VmHWM", "VmRSS"))
            return {"click, ms": click, "most memory, MB": most, "later, MB": later}

    @contextmanager
    def started(
        self, command: list[str], data: Path | None, settling: float
    ) -> Iterator[tuple[int, float]]:
        """The process, and the milliseconds until nine tenths of its settled pixels were there."""
        self.mouse.move(0, 0)
        time.sleep(0.4)
        with TemporaryDirectory(ignore_cleanup_errors=True) as home:
            if data:
                command = [*command, "--data-dir", str(shutil.copytree(data, Path(home, "data")))]
                os.sync()
            bare, seen, begun = self.screen.some_pixels(), [], time.perf_counter()
            quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
            with running(*command, env=os.environ | {"HOME": home}, **quiet) as process:
                while (now := time.perf_counter() - begun) < settling:
                    seen.append((now, self.screen.some_pixels()))
                    time.sleep(0.003)
                own = [(at, pixel) for at, pixel in enumerate(seen[-1][1]) if pixel != bare[at]]
                assert own, f"{command} showed nothing"
                shares = (
                    (when, sum(pixels[at] == pixel for at, pixel in own) / len(own))
                    for when, pixels in seen
                )
                yield process.pid, 1000 * next(when for when, share in shares if share >= 0.9)

    def click_time(self, places: list[Point]) -> float:
        """The median milliseconds until anything on the screen changes."""
        (middle_x, middle_y), times = window_middle(), []
        for right, down in itertools.islice(itertools.cycle(places), CLICKS):
            self.mouse.move(middle_x + right, middle_y + down)
            time.sleep(BETWEEN_CLICKS_S)
            before, begun = self.screen.picture(), time.perf_counter()
            self.mouse.click()
            while self.screen.shows(before):
                assert time.perf_counter() - begun < 1, "a click changed nothing"
                time.sleep(0.0001)
            times.append(1000 * (time.perf_counter() - begun))
            time.sleep(0.02)
        return median(times)


def window_middle() -> Point:
    window = run("xdotool", "getactivewindow", check=True).stdout.strip()
    lines = run("xwininfo", "-id", window, check=True).stdout.splitlines()
    facts = {name.strip(): value for name, _, value in (line.partition(":") for line in lines)}
    left, top = (int(facts[f"Absolute upper-left {axis}"]) for axis in "XY")
    return left + int(facts["Width"]) // 2, top + int(facts["Height"]) // 2


def kilobytes(process: int, field: str) -> int:
    lines = Path(f"/proc/{process}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field))


def cpu_seconds(process: int) -> float:
    threads = Path(f"/proc/{process}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def with_gap_in_third_row(program: str) -> str:
    """At the row's end, so that each of the clicks slides a tile."""
    codes = (f"slide-4x4-{seed}" for seed in itertools.count(1))
    return next(it for it in codes if run(program, "deal", it).stdout.split()[11] == "0")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=os.path.abspath)
    parser.add_argument("rival")
    parser.add_argument("--results", type=Path)
    parser.add_argument("--runs", type=int, default=11)
    arguments = parser.parse_args()
    play = [arguments.program, "--play"]
    seen: dict[tuple[str, str], list[float]] = defaultdict(list)
    with desktop(has_screen_reader=False):
        bench, slide = Bench(), with_gap_in_third_row(arguments.program)
        for _ in range(arguments.runs):
            for game, figures in {
                "rival": bench.watch([arguments.rival]),
                "Classic": bench.watch([*play, "classic-1"], arguments.results),
                "first 4×4": bench.watch_first_slide([*play, slide]),
            }.items():
                for what, figure in figures.items():
                    seen[game, what].append(figure)
    for (game, what), runs in seen.items():
        rivals = median(seen.get(("rival", what), [0]))
        has_ratio = game != "rival" and rivals and what != "CPU, %"
        ratio = f"  {median(runs) / rivals:.2f}×" if has_ratio else ""
        print(f"{game:10} {what:16} {median(runs):7.2f}{ratio}")


if __name__ == "__main__":
    main()
