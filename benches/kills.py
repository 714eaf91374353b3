"""Kills the real program as it is played, and counts the results that are lost or doubled.

    /usr/bin/python3 benches/kills.py target/release/linkslide [--kills 1000] [--seed 1]

It needs the Debian packages that `.ci/run` lists, and exits with 1 at any fault.

A result is lost if the window had ranked it or the database had held it, and `scores` then lacks
it; or if its game comes back without a move that was saved. It is doubled if one game gives two,
or if a game that has its result can be resumed. SIGKILL does not stand for a power cut.
"""

import argparse
import json
import random
import re
import sqlite3
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

from gi.repository import Gio, GLib

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests" / "window"))
from desktop import desktop, run
from window import DAEMON, IN_WINDOW, REGISTRY, Address, accessibility_bus, call

T = TypeVar("T")
Cell = tuple[int, int]
# The number of the sliding tile in each cell. Link-match tiles all count as 0.
Board = dict[Cell, int]

# When a kill comes, and how often.
MOMENTS = {
    "at start-up": 15,
    "in mid-game": 25,
    "at a win": 40,
    "once stored": 14,
    "once ranked": 6,
}
# The key that slides a tile by these rows and columns.
ARROWS = {(-1, 0): "Up", (1, 0): "Down", (0, -1): "Left", (0, 1): "Right"}
TILE = re.compile(r"(?:Tile (\d+)|.+), row (\d+), column (\d+)")
RANK = re.compile(r"\bRank \d+")


def soon(what: str, probe: Callable[[], T | None]) -> T:
    """The first true thing that `probe` returns, asked for often so that a kill follows closely."""
    deadline = time.monotonic() + 30
    while time.monotonic() < deadline:
        with suppress(GLib.Error, sqlite3.OperationalError):
            if found := probe():
                return found
        time.sleep(0.004)
    raise AssertionError(f"gave up waiting for {what}")


@dataclass
class Game:
    code: str
    # A way to win: each move's key or two cells, and the boards before and between them.
    moves: list[str | tuple[Cell, Cell]]
    boards: list[Board]
    # How many moves the database is known to have held.
    saved: int = 0
    # The deal was won last time, and has not been opened since.
    is_finished: bool = False


def deal(program: Path, code: str) -> Game:
    text = run(program, "deal", code, check=True).stdout
    rows = enumerate((line.split() for line in text.splitlines()), 1)
    cells = {(row, column): word for row, words in rows for column, word in enumerate(words, 1)}

    def solve(*words: str) -> Any:
        return json.loads(run(program, *words, "-", "--json", input=text, check=True).stdout)

    if code.startswith("slide"):
        board = {cell: int(word) for cell, word in cells.items() if word not in (".", "0")}
        game = Game(code, [], [board])
        for tile in solve("slide", "solve", "--optimal")["tiles"]:
            [gap] = cells.keys() - board.keys()
            [place] = (cell for cell in board if board[cell] == tile)
            board = {gap if cell == place else cell: number for cell, number in board.items()}
            game.moves.append(ARROWS[gap[0] - place[0], gap[1] - place[1]])
            game.boards.append(board)
    else:
        game = Game(code, [], [dict.fromkeys(cells, 0)])
        for move in solve("link", "solve")["moves"]:
            pair = (tuple(move["from"]), tuple(move["to"]))
            game.moves.append(pair)
            game.boards.append({cell: 0 for cell in game.boards[-1] if cell not in pair})
    return game


class Table:
    """The window of a process, read as by a screen reader and played through the X server."""

    def __init__(self, bus: Gio.DBusConnection, pid: int) -> None:
        def bus_name() -> str | None:
            method = "org.freedesktop.DBus.GetConnectionUnixProcessID"
            for name, _ in call(bus, REGISTRY, "org.a11y.atspi.Accessible.GetChildren"):
                with suppress(GLib.Error):
                    if call(bus, DAEMON, method, GLib.Variant("(s)", [name])) == pid:
                        return str(name)
            return None

        def focused() -> str | None:
            words = run(
                "xdotool", "getwindowfocus", "getwindowpid", "getwindowfocus"
            ).stdout.split()
            return words[1] if words[:1] == [str(pid)] else None

        self.bus, self.name = bus, soon("the accessible tree", bus_name)
        self.id = soon("the focus", focused)

    def names(self) -> dict[Address, str]:
        cache = (self.name, "/org/a11y/atspi/cache")
        items = call(self.bus, cache, "org.a11y.atspi.Cache.GetItems")
        return {address: name for address, *_, name, _, _, _ in items}

    def tiles(self) -> dict[Cell, tuple[int, Address]]:
        named = ((TILE.fullmatch(name), address) for address, name in self.names().items())
        return {(int(it[2]), int(it[3])): (int(it[1] or 0), at) for it, at in named if it}

    def board(self) -> Board:
        return {cell: number for cell, (number, _) in self.tiles().items()}

    def input_for(self, moves: list[str | tuple[Cell, Cell]]) -> list[list[object]]:
        """xdotool's words for each move."""
        tiles = self.tiles()

        def click(cell: Cell) -> list[object]:
            method, frame = "org.a11y.atspi.Component.GetExtents", GLib.Variant("(u)", [IN_WINDOW])
            x, y, width, height = call(self.bus, tiles[cell][1], method, frame)
            centre = (x + width // 2, y + height // 2)
            return ["mousemove", "--window", self.id, *centre, "mousedown", 1, "mouseup", 1]

        return [
            ["key", "--delay", 0, move]
            if isinstance(move, str)
            else click(move[0]) + click(move[1])
            for move in moves
        ]


def send(moves: list[list[object]]) -> None:
    if moves:
        run("xdotool", *(word for move in moves for word in move), check=True)


class Trial:
    def __init__(self, program: Path, data: Path, seed: int) -> None:
        self.program, self.data, self.dice = program, data, random.Random(seed)
        self.bus = accessibility_bus()
        self.counts: Counter[str] = Counter()
        self.results: Counter[str] = Counter()
        self.game = self.new_game()

    def new_game(self) -> Game:
        mode = self.dice.choice(["slide-3x3", "slide-3x3", "numbers"])
        game = deal(self.program, f"{mode}-{self.dice.randrange(10**9)}")
        return game if len(game.moves) >= 10 else self.new_game()

    def fault(self, kind: str, why: str, count: int = 1) -> None:
        if count:
            self.counts[kind] += count
            print(f"{kind}: {why}, at kill {self.counts['kills']} in {self.game.code}", flush=True)

    def query(self, sql: str, file: Path | None = None) -> list[Any]:
        """Read-only, so that mending what a kill has left falls to the program."""
        address = (file or self.data / "linkslide.db").as_uri() + "?mode=ro"
        with closing(sqlite3.connect(address, uri=True)) as database:
            return database.execute(sql).fetchall()

    def rows(self, table: str) -> int:
        return int(self.query(f"SELECT count(*) FROM {table}")[0][0])

    def kill_once(self) -> None:
        [moment] = self.dice.choices(list(MOMENTS), list(MOMENTS.values()))
        # Drawn whatever happens, so that timing changes as little as it can of what follows.
        share = self.dice.random()
        command = (self.program, "--data-dir", self.data, "--play", self.game.code)
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
            try:
                self.play_until(moment, share, process.pid)
                assert process.poll() is None, "the program ended by itself"
            finally:
                process.kill()
        self.counts.update(["kills", moment])
        self.judge(moment)

    def play_until(self, moment: str, share: float, pid: int) -> None:
        if moment == "at start-up":
            return time.sleep(0.15 * share**2)
        game, table = self.game, Table(self.bus, pid)
        board = soon("the board", table.board)
        assert board in game.boards[:-1], f"{game.code} came back as a board that was never played"
        made = game.boards.index(board)
        self.fault("lost", "a saved game went back", made < game.saved)
        self.fault("doubled", "a finished game was resumed", made > 0 and game.is_finished)
        game.is_finished = False
        self.counts["resumed"] += made > 0

        *moves, last = table.input_for(game.moves[made:])
        if moment == "in mid-game":
            send(moves[: 1 + int(share * len(moves))])
        else:
            send(moves)
            soon("the last board", lambda: table.board() == game.boards[-2])
        # Only one game is ever unfinished, and each of its moves is a row.
        game.saved = self.rows("save_steps")
        if moment == "in mid-game":
            return
        held = self.rows("results")
        send([last])
        if moment == "at a win":
            time.sleep(0.03 * share**2)
        elif moment == "once stored":
            soon("the result", lambda: self.rows("results") > held)
        else:
            soon("the rank", lambda: any(map(RANK.search, table.names().values())))

    def judge(self, moment: str) -> None:
        scores = run(self.program, "--data-dir", self.data, "scores", "--json", check=True).stdout
        listed = json.loads(scores)["results"]
        results = Counter(json.dumps(result) for result in listed)
        gone, new = self.results - results, results - self.results
        self.results = results
        self.fault("lost", "an earlier result is gone or changed", gone.total())

        could_win = moment not in ("at start-up", "in mid-game")
        own = {"code": self.game.code, "won": True, "moves": len(self.game.moves)}
        is_won = could_win and any(own.items() <= json.loads(it).items() for it in new)
        self.fault("doubled", "a result that no game made", new.total() - is_won)
        self.fault("lost", f"no result, killed {moment}", moment.startswith("once") and not is_won)
        self.counts["won"] += is_won
        self.counts["before the result"] += moment == "at a win" and not is_won
        if (self.data / "linkslide.db").exists():
            self.check_soundness(self.data / "linkslide.db")
        if is_won:
            # Opening the same deal again shows whether the finished game has left its save behind.
            again = Game(self.game.code, self.game.moves, self.game.boards, is_finished=True)
            self.game = self.dice.choice([again, self.new_game()])

    def check_soundness(self, file: Path) -> None:
        checks = ("PRAGMA integrity_check", "PRAGMA foreign_key_check")
        found = [row for check in checks for row in self.query(check, file)]
        self.fault("unsound", f"{file.name}: {found}", found != [("ok",)])

    def finish(self) -> None:
        for backup in self.data.glob("backups/*.db"):
            self.check_soundness(backup)
        damaged = list(self.data.glob("*damaged*"))
        self.fault("unsound", "the program set a database aside", len(damaged))


def main() -> int:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("program", type=lambda typed: Path(typed).resolve(strict=True))
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with desktop(), TemporaryDirectory() as data:
        trial, start = Trial(arguments.program, Path(data), arguments.seed), time.monotonic()
        for _ in range(arguments.kills):
            trial.kill_once()
        trial.finish()
    counts = trial.counts
    moments = ", ".join(f"{counts[moment]} {moment}" for moment in MOMENTS)
    print(f"kills: {counts['kills']} in {time.monotonic() - start:.0f} s ({moments})")
    print(f"kills between the last move and its result: {counts['before the result']}")
    print(f"games won: {counts['won']}; resumed in mid-game: {counts['resumed']}")
    print(f"results lost: {counts['lost']}; doubled: {counts['doubled']}")
    print(f"unsound databases: {counts['unsound']}")
    return 1 if counts["lost"] or counts["doubled"] or counts["unsound"] else 0


if __name__ == "__main__":
    sys.exit(main())
