"""Real keys and a real pointer on the largest sliding board, as fast as the fastest play."""

import json

from case import Case, Cell, board
from desktop import run, wait_for

CODE, SIDE, MOVES_A_SECOND = "slide-20x20-1", 20, 40
# The key that sends the gap this way. It names the way that the tile goes.
KEYS = {(0, 1): "Left", (0, -1): "Right", (1, 0): "Up", (-1, 0): "Down"}


def snake() -> list[Cell]:
    """Through every cell, from the top left one, where this deal has its gap."""
    columns = list(range(1, SIDE + 1))
    return [(row, it) for row in columns for it in (columns if row % 2 else columns[::-1])]


class Sliding(Case):
    def test_keys_and_hover_lose_no_move(self) -> None:
        rows = run(self.program, "deal", CODE, check=True).stdout.splitlines()
        route = snake()
        there = [int(rows[row - 1].split()[column - 1]) for row, column in route]
        self.assertEqual(there.pop(0), 0)
        (self.data / "settings.toml").write_text("hover_play = true")
        _, window = self.open("--play", CODE)
        dealt = board(window, SIDE**2 - 1)
        xs = [window.centre(dealt[2, it])[0] for it in range(1, SIDE + 1)]
        ys = [window.centre(dealt[it, 2])[1] for it in range(1, SIDE + 1)]

        words: list[object] = []
        for (row, column), (next_row, next_column) in zip(route, route[1:]):
            key = KEYS[next_row - row, next_column - column]
            words += ["key", "--delay", 0, key, "sleep", 1 / MOVES_A_SECOND]
        # The pointer comes to the gap from the cell beside it, and takes it all the way back.
        for row, column in [route[-2], *route[::-1]]:
            words += ["mousemove", "--window", window.id, xs[column - 1], ys[row - 1]]
            words += ["sleep", 1 / MOVES_A_SECOND]
        window.xdotool(*words)

        steps = "SELECT action FROM save_steps ORDER BY number"
        wait_for("every move", lambda: len(self.query(steps)) >= 2 * len(there))
        slid = [json.loads(action)["slide"] for (action,) in self.query(steps)]
        self.assertEqual(slid, there + there[::-1])
