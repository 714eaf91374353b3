"""Starting again: beside a window that is open, and after one that did not close."""

import signal

from case import CODE, Case, board
from desktop import PATIENCE, run, wait_for
from window import BUTTON, LABEL


class Starting(Case):
    def test_a_second_start_brings_the_window_back_and_hands_it_a_file(self) -> None:
        _, window = self.open()
        window.find(BUTTON, "Classic")
        window.xdotool("windowminimize", "--sync", window.id)
        second = run(self.program, "--data-dir", self.data)
        self.assertEqual(second.returncode, 0)
        self.assertIn("already open", second.stderr)
        wait_for("the window", lambda: run("xdotool", "getactivewindow").stdout.strip() == window.id)

        (self.data / "码头 1.lslevel").write_text('name = "Quay"\ncolumns = 4\nrows = 2\nkinds = 2')
        run(self.program, "--data-dir", self.data, "码头 1.lslevel", cwd=self.data, check=True)
        window.click([window.find(BUTTON, "Play")])
        board(window, 8)
        self.assertTrue(window.named(".*Quay.*"))

    def end_a_game_by(self, ending: signal.Signals) -> None:
        process, window = self.open("--play", CODE)
        dealt = board(window, 144)
        window.click(dealt[cell] for cell in self.winning_clicks()[:2])
        wait_for("the move", self.saved_actions)
        process.send_signal(ending)
        self.assertEqual(process.wait(PATIENCE), -ending)

    def test_a_crash_is_told_of_once_with_its_log_and_its_game(self) -> None:
        self.end_a_game_by(signal.SIGSEGV)
        process, window = self.open()
        wait_for("the news", lambda: window.named("Linkslide crashed last time"))
        window.find(BUTTON, "Copy the log")
        self.assertRegex(
            (self.data / "crash.log").read_text(),
            r"\ALinkslide [\d.]+ on linux \w+, X11\nCrash: signal 11\nScreen: game\n\Z",
        )
        window.xdotool("key", "Return")
        window.find(LABEL, "Paused")
        window.xdotool("key", "Pause")
        board(window, 142)

        process.terminate()
        self.assertEqual(process.wait(PATIENCE), 0)
        self.assertFalse((self.data / "run.log").exists())

    def test_a_kill_gets_only_a_notice(self) -> None:
        self.end_a_game_by(signal.SIGKILL)
        _, window = self.open()
        window.find(LABEL, "Linkslide was not closed properly.*")
        window.find(BUTTON, "Continue")
