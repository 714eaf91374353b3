"""What the tests of the real window share: the program, its data folder and its boards."""

import json
import os
import re
import sqlite3
import subprocess
import unittest
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from desktop import PATIENCE, run, running, wait_for
from window import BUTTON, Thing, Window

Cell = tuple[int, int]

SEED = 481516
CODE = f"classic-{SEED}"


def tiles(window: Window) -> dict[Cell, Thing]:
    buttons = (thing for thing in window.things() if thing.role == BUTTON)
    named = ((re.fullmatch(r".+, row (\d+), column (\d+)", tile.name), tile) for tile in buttons)
    return {(int(name[1]), int(name[2])): tile for name, tile in named if name}


def board(window: Window, count: int) -> dict[Cell, Thing]:
    def probe() -> dict[Cell, Thing] | None:
        return found if len(found := tiles(window)) == count else None

    return wait_for(f"a board of {count} tiles", probe)


class Case(unittest.TestCase):
    program: Path

    def setUp(self) -> None:
        self.data = Path(self.enterContext(TemporaryDirectory()))

    def open(self, *arguments: str, **environment: str) -> tuple[subprocess.Popen[str], Window]:
        command = (self.program, "--data-dir", self.data, *arguments)
        process = self.enterContext(running(*command, env=os.environ | environment))
        return process, Window(process.pid)

    def query(self, sql: str) -> list[Any]:
        address = (self.data / "linkslide.db").as_uri() + "?mode=ro"
        with closing(sqlite3.connect(address, uri=True, timeout=PATIENCE)) as database:
            return database.execute(sql).fetchall()

    def saved_actions(self) -> list[str]:
        rows = self.query("SELECT action FROM save_steps ORDER BY number")
        return [name for (action,) in rows for name in json.loads(action)]

    def winning_clicks(self, code: str = CODE) -> list[Cell]:
        deal = run(self.program, "deal", code, check=True).stdout
        answer = run(self.program, "link", "solve", "-", "--json", input=deal, check=True).stdout
        moves = json.loads(answer)["moves"]
        return [(row, column) for move in moves for row, column in (move["from"], move["to"])]
