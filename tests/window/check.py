"""Plays the real program in a real window.

    /usr/bin/python3 tests/window/check.py target/debug/linkslide [unittest's options]

`.ci/run` lists the Debian packages that this needs.
"""

import math
import os
import re
import sqlite3
import subprocess
import sys
import time
import unittest
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from case import CODE, SEED, Case, Cell, board, tiles
from desktop import PATIENCE, desktop, run, running, wait_for, x_server
from double_click import DoubleClick
from keyboard import Keyboard
from screen import Screen
from sliding import Sliding
from starting import Starting
from window import (
    BUTTON,
    FOCUSABLE,
    LABEL,
    LIST_ITEM,
    PROGRESS_BAR,
    RADIO_BUTTON,
    TOGGLE_BUTTON,
    Thing,
    Window,
)

__all__ = ["DoubleClick", "Keyboard", "RealWindow", "Sliding", "Starting"]


def names(things: dict[Cell, Thing]) -> set[str]:
    return {thing.name for thing in things.values()}


class RealWindow(Case):
    def assert_controls_are_named(self, window: Window, least: int = 6) -> None:
        controls = [it for it in window.things() if it.has(FOCUSABLE) or it.role == BUTTON]
        self.assertGreaterEqual(len(controls), least)
        self.assertEqual([control for control in controls if not control.name.strip()], [])

    def test_fast_clicks_win_a_game_and_its_result_is_stored(self) -> None:
        clicks = self.winning_clicks()
        _, window = self.open("--play", CODE)
        dealt = board(window, 144)
        window.click(dealt[cell] for cell in clicks)

        window.find(LABEL, "Board cleared!")
        results = "SELECT mode, seed, won, moves, assisted, score FROM results"
        [(*result, score)] = wait_for("the result", lambda: self.query(results))
        self.assertEqual(result, ["classic", SEED, True, 72, False])
        window.find(LABEL, f"Score {score}")
        self.assertEqual(self.query("SELECT * FROM saves"), [])

    def test_a_screen_reader_can_read_the_board_and_home(self) -> None:
        _, window = self.open("--play", CODE)
        faces = {cell: tile.name.split(", row")[0] for cell, tile in board(window, 144).items()}
        rows = run(self.program, "deal", CODE, check=True).stdout.splitlines()
        kinds = [row.split() for row in rows]
        pairings = {(face, kinds[row - 1][column - 1]) for (row, column), face in faces.items()}
        self.assertEqual(
            (len(set(faces.values())), len(pairings)), (36, 36), "a name for each kind"
        )
        window.find(PROGRESS_BAR, "Time left")
        window.find(LABEL, "Score 0")
        self.assert_controls_are_named(window)

        # An Orca that hears no live region says this.
        window.xdotool("key", "Right")
        said = f"{faces[1, 1]}, row 1, column 1"
        wait_for(said, lambda: window.focused_description() == said)

        window.xdotool("key", "ctrl+h")
        window.find(BUTTON, "Continue")
        self.assert_controls_are_named(window)

    def test_a_screen_reader_works_the_households_pages(self) -> None:
        _, window = self.open()
        tables = ("Leaderboard", BUTTON)
        for way, (role, name) in [
            ([("Daily", BUTTON), ("1", LIST_ITEM)], (BUTTON, ".*Special")),
            ([tables], (LABEL, "Who holds what")),
            ([tables, ("Achievements", TOGGLE_BUTTON)], (LIST_ITEM, "First Link")),
            ([tables, ("Rankings", TOGGLE_BUTTON)], (RADIO_BUTTON, "This week")),
            ([tables, ("Statistics", TOGGLE_BUTTON)], (RADIO_BUTTON, "A month")),
            ([("Options", BUTTON), ("Backups", RADIO_BUTTON)], (BUTTON, "Export everything…")),
            ([("Switch profile", BUTTON), ("New profile", BUTTON)], (RADIO_BUTTON, "panda")),
        ]:
            for step in way:
                window.press(*step)
            window.find(role, name)
            self.assert_controls_are_named(window, least=2)
            window.xdotool("key", "ctrl+h")

    def test_a_position_goes_to_the_clipboard_and_comes_back(self) -> None:
        _, window = self.open("--play", "slide-3x3-5")
        dealt = names(board(window, 8))
        window.xdotool("key", "ctrl+c", "ctrl+h")
        window.find(BUTTON, "Daily")
        window.xdotool("key", "ctrl+v")
        wait_for("the pasted game", lambda: window.named("Your scramble"))
        self.assertEqual(names(board(window, 8)), dealt)

    def test_a_held_key_spends_one_bomb(self) -> None:
        _, window = self.open("--play", CODE)
        board(window, 144)
        window.xdotool("keydown", "F4")
        self.addCleanup(window.xdotool, "keyup", "F4")
        [(bombed_at,)] = wait_for(
            "the bomb", lambda: self.query("SELECT at FROM save_steps LIMIT 1")
        )
        # The X server repeats a key 25 times a second, once it has been down for 660 ms.
        wait_for(
            "two seconds", lambda: self.query(f"SELECT 1 FROM saves WHERE ms > {bombed_at + 2000}")
        )
        # The hint comes after any repeats, so it shows that the game has had them all.
        window.xdotool("keyup", "F4", "key", "F5")
        wait_for("the hint", lambda: "hint" in self.saved_actions())
        self.assertEqual(self.saved_actions(), ["bomb", "hint"])

    def test_a_killed_game_goes_on_from_the_same_move(self) -> None:
        clicks = self.winning_clicks()
        process, window = self.open("--play", CODE)
        dealt = board(window, 144)
        window.click(dealt[cell] for cell in clicks[:20])
        wait_for("ten saved pairs", lambda: self.saved_actions() == ["pair"] * 10)
        left, score = board(window, 124), window.find(LABEL, r"Score \d+").name
        process.kill()
        process.wait()

        _, window = self.open()
        window.click([window.find(BUTTON, "Continue")])
        window.find(LABEL, "Paused")
        self.assertEqual(tiles(window), {}, "a pause hides the board")
        window.xdotool("key", "Pause")
        self.assertEqual(names(board(window, 124)), names(left))
        window.find(LABEL, score)

    def test_a_second_window_for_a_game_says_so_and_harms_nothing(self) -> None:
        _, first = self.open()
        first.find(BUTTON, "Classic")
        command = (self.program, "--data-dir", self.data, "--play", CODE)
        with running(*command, stderr=subprocess.PIPE) as process:
            second = Window(process.pid)
            second.find(LABEL, "Linkslide is already open in another window.*")
            second.click([second.find(BUTTON, "OK")])
            self.assertIn("already open", process.communicate(timeout=PATIENCE)[1])
            self.assertEqual(process.returncode, 2)

        first.xdotool("windowactivate", "--sync", first.id, "key", "F2")
        wait_for("a new game in the first window", lambda: self.query("SELECT 1 FROM saves"))

    def assert_one_sentence(self, cause: str, **environment: str) -> None:
        ended = run(self.program, "--data-dir", self.data, env=os.environ | environment)
        self.assertEqual((ended.returncode, ended.stdout), (2, ""))
        self.assertRegex(ended.stderr, rf"\ALinkslide [^.\n]*{cause}[^.\n]*\.\n\Z")

    def test_no_display_is_one_plain_sentence(self) -> None:
        self.assert_one_sentence("no display", DISPLAY="")

    def test_a_broken_library_is_one_plain_sentence(self) -> None:
        (self.data / "libXi.so.6").touch()
        self.assert_one_sentence("libXi.so.6", LD_LIBRARY_PATH=str(self.data))

    def test_chinese_shows_on_a_machine_with_no_font(self) -> None:
        fonts = self.data / "fonts.conf"
        fonts.write_text(f"<fontconfig><cachedir>{self.data}</cachedir></fontconfig>")
        _, window = self.open("--lang", "zh", FONTCONFIG_FILE=str(fonts))
        window.find(BUTTON, "经典")

    def test_x11_is_tried_when_wayland_is_gone(self) -> None:
        _, window = self.open(WAYLAND_DISPLAY="gone")
        window.find(BUTTON, "Classic")

    def test_a_large_window_keeps_no_trace_of_a_fall_and_then_rests(self) -> None:
        def busy_seconds() -> float:
            threads = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
            with suppress(OSError):  # A thread may end as it is read.
                return sum(int(ns) for it in threads for ns in it.read_text().split()[:2]) / 1e9
            return math.nan

        def still(busy_at_most: float = 0.25) -> bytes | None:
            before, picture = busy_seconds(), screen.picture()
            time.sleep(1)
            is_calm = 0 <= busy_seconds() - before <= busy_at_most
            return picture if is_calm and screen.shows(picture) else None

        def resize(width: int) -> None:
            """With the clock above the screen's edge."""
            window.xdotool("windowsize", "--sync", window.id, width, 1100)
            window.xdotool("windowmove", window.id, -400, -200)

        code, screen = "relax-14x6-down-5", Screen()
        process, window = self.open("--play", code)
        resize(2200)
        for count, cell in enumerate(self.winning_clicks(code)[:6]):
            window.press(re.escape(board(window, 84 - count // 2 * 2)[cell].name))
        board(window, 78)
        drawn = wait_for("a still picture", still)
        resize(2000)
        self.assertTrue(wait_for("a still picture", still) != drawn)
        resize(2200)
        wait_for("the same picture", lambda: screen.shows(drawn))
        window.xdotool("key", "p")
        wait_for("no work in the pause", lambda: still(busy_at_most=0))
        buffers = Path(f"/proc/{process.pid}/maps").read_text().count("softbuffer")
        self.assertEqual(buffers, 2, "Slint's, and the one for large windows")

    def test_a_large_window_shows_no_old_frame_without_shared_memory(self) -> None:
        def frames_until_still() -> list[list[int]]:
            """The clock's digits are too few pixels to count as a change."""
            frames = [screen.some_pixels()]
            began = changed = time.monotonic()
            while time.monotonic() < changed + 2:
                self.assertLess(time.monotonic(), began + PATIENCE, "the screen never rests")
                if likeness(frame := screen.some_pixels(), frames[-1]) < 0.99:
                    frames.append(frame)
                    changed = time.monotonic()
            return frames

        def likeness(one: list[int], other: list[int]) -> float:
            return sum(a == b for a, b in zip(one, other)) / len(one)

        def is_like_the_pause(frame: list[int]) -> bool:
            return likeness(frame, paused) > 0.5

        folder = Path(self.enterContext(TemporaryDirectory()))
        self.enterContext(x_server(folder, "-extension", "MIT-SHM"))
        screen = Screen(folder)
        _, window = self.open("--play", "relax-14x6-down-5")
        board(window, 84)
        window.xdotool("key", "p")
        window.find(LABEL, "Paused")
        # The first frame at a new size is Slint's own. The clock is above the screen's edge.
        window.xdotool("windowsize", "--sync", window.id, 2200, 1100)
        window.xdotool("windowmove", window.id, -400, -200)
        paused = frames_until_still()[-1]
        window.xdotool("key", "p")
        board(window, 84)
        wait_for("the board", lambda: not is_like_the_pause(screen.some_pixels()))

        window.xdotool("key", "F3")
        frames = frames_until_still()
        wait_for("the refresh", lambda: "refresh" in self.saved_actions())
        self.assertEqual(sum(map(is_like_the_pause, frames)), 0)

    def test_the_window_comes_back_as_a_signal_left_it(self) -> None:
        def is_maximised(window: Window) -> bool:
            return "MAXIMIZED" in run("xprop", "-id", window.id, "_NET_WM_STATE").stdout

        def maximise(window: Window, change: str) -> None:
            state = f"{change},maximized_vert,maximized_horz"
            run("wmctrl", "-ir", window.id, "-b", state, check=True)
            wait_for("the window's state", lambda: is_maximised(window) == (change == "add"))

        def geometry(window: Window) -> list[str]:
            return run("xdotool", "getwindowgeometry", window.id).stdout.splitlines()[1:]

        def end(process: subprocess.Popen[str]) -> None:
            process.terminate()
            self.assertEqual(process.wait(PATIENCE), 0)

        process, window = self.open()
        window.xdotool("windowsize", "--sync", window.id, 900, 600)
        window.xdotool("windowmove", "--sync", window.id, 31, 47)
        placed = geometry(window)
        end(process)
        process, window = self.open()
        wait_for("the old place", lambda: geometry(window) == placed)
        maximise(window, "add")
        end(process)
        _, window = self.open()
        wait_for("a maximised window", lambda: is_maximised(window))
        maximise(window, "remove")
        wait_for("the old size", lambda: geometry(window)[1] == placed[1])

    def test_a_long_list_and_a_covered_dialog_keep_the_accessible_tree_whole(self) -> None:
        process, _ = self.open()
        process.terminate()
        process.wait()
        with closing(sqlite3.connect(self.data / "linkslide.db")) as database, database:
            insert = "INSERT INTO profiles (id, name, name_key) VALUES (?1, ?2, ?2)"
            database.executemany(insert, [(number + 1, f"p{number}") for number in range(12)])
            database.execute("REPLACE INTO login VALUES (1, 10, 1)")
        _, window = self.open()
        window.find(BUTTON, "Classic")

        def expect(*keys: str, shown: str, hidden: str) -> None:
            window.xdotool("key", *keys)
            wait_for(shown, lambda: shown in (found := window.walk()) and hidden not in found)

        expect("ctrl+u", shown="p9", hidden="Classic")
        expect("F1", shown="Topic", hidden="p9")
        expect("Escape", shown="p9", hidden="Topic")
        expect(*["shift+Tab"] * 11, shown="p0", hidden="Topic")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    Case.program = Path(sys.argv.pop(1)).resolve(strict=True)
    with desktop():
        unittest.main(verbosity=2)
