"""Finds and plays a room between two network namespaces, with loss, a cut and a pulled cable.

    /usr/bin/python3 benches/namespaces.py target/release/linkslide

It needs root, and Debian's iproute2 and nftables beside the packages that `.ci/run` lists.
"""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests" / "window"))

from desktop import PATIENCE, desktop, run, running  # noqa: E402
from window import BUTTON, Window  # noqa: E402

HOST = f"linkslide-host-{os.getpid()}"
IN_HOST = ("ip", "netns", "exec", HOST)
ADDRESS, CODE = "192.168.77.1", "123456"
SEARCHES = 20
LOSS_PER_CENT, CUT_SECONDS = 5, 10


@contextmanager
def two_machines() -> Iterator[None]:
    """Joins this process's own, empty namespace to a new one for the host."""
    run("ip", "netns", "add", HOST, check=True)
    try:
        run("ip", "link", "add", "eth0", "type", "veth", "peer", "eth0", "netns", HOST, check=True)
        for prefix, address in (IN_HOST, ADDRESS), ((), "192.168.77.2"):
            run(*prefix, "ip", "address", "add", f"{address}/24", "dev", "eth0", check=True)
            for device in "lo", "eth0":
                run(*prefix, "ip", "link", "set", device, "up", check=True)
        yield
    finally:
        run("ip", "netns", "delete", HOST)


def lose(per_cent: int) -> None:
    """Of the packets that reach either machine from now on."""
    rule = {0: "accept", 100: "drop"}.get(per_cent, f"numgen random mod 100 < {per_cent} drop")
    chain = f"type filter hook prerouting priority 0; iifname eth0 {rule};"
    rules = f"flush ruleset\ntable ip faults {{ chain losses {{ {chain} }}; }}\n"
    for prefix in IN_HOST, ():
        run(*prefix, "nft", "-f", "-", input=rules, check=True)


def search(program: Path) -> list[float]:
    """Seconds from the click that opens the list until a screen reader finds the room in it."""
    times = []
    with desktop(), TemporaryDirectory() as data, running(program, "--data-dir", data) as process:
        window = Window(process.pid)
        window.click([window.find(BUTTON, "Versus")])
        for _ in range(SEARCHES):
            button = window.find(BUTTON, "Join a room")
            start = time.monotonic()
            window.click([button])
            window.find(BUTTON, f"A room at {ADDRESS}")
            times.append(time.monotonic() - start)
            window.xdotool("key", "Escape")
            time.sleep(1.5)  # A responder may hold back what it sent within the last second.
    return sorted(times)


def events(process: subprocess.Popen[str]) -> list[dict[str, Any]]:
    output, _ = process.communicate(timeout=PATIENCE)
    assert process.returncode == 0, output
    return [json.loads(line) for line in output.splitlines()]


def pull_cable(program: Path, prefix: tuple[str, ...]) -> list[object]:
    """Whom the host and its guest each call the winner, once one of them is off the network."""
    options = ("--code", CODE, "--json")
    commands = [
        (*IN_HOST, program, "room", "host", "--bots", 1, "--game", "classic-1", *options),
        (program, "room", "join", ADDRESS, "--bot", 3, "--name", "Guest bot", *options),
    ]
    with two_machines(), ExitStack() as stack:
        both = []
        for command in commands:
            both.append(stack.enter_context(running(*command, stdout=subprocess.PIPE)))
            time.sleep(3)
        run(*prefix, "ip", "link", "set", "eth0", "down", check=True)
        lines = [process.communicate(timeout=PATIENCE)[0].splitlines() for process in both]
        told = [[json.loads(line) for line in own] for own in lines]
        run("ip", "link", "delete", "eth0", check=True)
        return [it["winner"] for own in told for it in own if "winner" in it]


def main(program: Path) -> None:
    with two_machines(), ExitStack() as stack:

        def start(*command: object) -> subprocess.Popen[str]:
            options = ("--code", CODE, "--json")
            return stack.enter_context(running(*command, *options, stdout=subprocess.PIPE))

        host = start(*IN_HOST, program, "room", "host", "--seats", 6, "--rounds", 2, "--items")
        times = search(program)
        median, worst = times[len(times) // 2], times[-1]
        print(f"Finding the room: median {median:.2f} s, worst {worst:.2f} s ({SEARCHES} runs)")

        lose(LOSS_PER_CENT)
        join = (program, "room", "join", ADDRESS, "--bot", 3, "--pace")
        bots = [start(*join, pace) for pace in range(700, 1000, 50)]
        time.sleep(12)
        lose(100)
        time.sleep(CUT_SECONDS)
        lose(LOSS_PER_CENT)

        told = [events(process) for process in (host, *bots)]
        standings = [[it["standings"] for it in own if "standings" in it] for own in told]
        assert len(standings[0]) == 2 and all(own == standings[0] for own in standings), standings
        assert not any("gone" in event for event in told[0]), told[0]
        returns = sum("returned" in event for event in told[0])
        print(f"With {LOSS_PER_CENT}% loss and a cut of {CUT_SECONDS} s: {returns} returns.")
        print("The host and all six bots agree on both rounds.")
        run("ip", "link", "delete", "eth0", check=True)

    for prefix, stayed in (IN_HOST, "Guest bot"), ((), "Hare"):
        winners = pull_cable(program, prefix)
        assert winners == [stayed, stayed], winners
    print("Whichever machine's cable is pulled, both call the other the winner.")


if __name__ == "__main__":
    if os.environ.get("ISOLATED_PID") != str(os.getpid()):
        os.environ["ISOLATED_PID"] = str(os.getpid())
        os.execvp("unshare", ["unshare", "--net", sys.executable, *sys.argv])
    main(Path(sys.argv[1]).resolve())
