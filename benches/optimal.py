"""Measures `slide solve --optimal` beside another solver, in CPU time.

    python3 benches/optimal.py target/release/linkslide BOARDS.tsv RIVAL

BOARDS.tsv is as `benches/slide.rs` describes. RIVAL is a program that reads a board from each line,
with 0 for the gap, and prints its fewest moves.
"""

import argparse
import json
import os
import subprocess
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

# A board, and its fewest moves.
Case = tuple[str, int]
Moves = Callable[[str], int]


def solve(command: list[str], moves: Moves, cases: list[Case]) -> tuple[float, float]:
    """The CPU seconds of one process, and its most megabytes. Those may be Python's own."""
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as process:
        assert process.stdin and process.stdout
        process.stdin.writelines(board + "\n" for board, _ in cases)
        process.stdin.close()
        found = [moves(line) for line in process.stdout]
        usage = os.wait4(process.pid, 0)[2]
    assert found == [fewest for _, fewest in cases], f"{command[0]} is wrong"
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def our_moves(line: str) -> int:
    answer = json.loads(line)
    assert answer["optimal"]
    return len(answer["tiles"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("boards", type=Path)
    parser.add_argument("rival")
    arguments = parser.parse_args()
    rows = [line.split("\t") for line in arguments.boards.read_text().splitlines()[1:]]
    cases = [(row[1], int(row[2])) for row in rows]
    with TemporaryDirectory() as data:
        ours = [arguments.program, "--data-dir", data, "slide", "solve", "-"]
        ours += ["--each", "--optimal", "--json"]
        seconds, megabytes = solve(ours, our_moves, cases[:1])
        print(f"the first board, with the tables to build: {seconds:.2f} s, {megabytes:.0f} MB")
        for what, calls in [("one process", [cases]), ("one each", [[it] for it in cases])]:
            runs = [
                (*solve(ours, our_moves, call), solve([arguments.rival], int, call)[0])
                for call in calls
            ]
            times, sizes, rivals = zip(*runs, strict=True)
            print(f"{what}: {sum(times):.2f} s, {max(sizes):.0f} MB", end="; ")
            print(f"rival {sum(rivals):.2f} s; {sum(times) / sum(rivals):.3f}×")


if __name__ == "__main__":
    main()
