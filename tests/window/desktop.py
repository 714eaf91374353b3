"""A desktop of the check's own: an X server, a window manager and an accessibility bus."""

import os
import signal
import sqlite3
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar
from unittest.mock import patch

from gi.repository import GLib

T = TypeVar("T")

# Seconds. Only a failure waits this long.
PATIENCE = 180


def wait_for(what: str, probe: Callable[[], T | None]) -> T:
    """The first true thing that `probe` returns. It may raise while things are still starting."""
    deadline, cause = time.monotonic() + PATIENCE, None
    while time.monotonic() < deadline:
        try:
            if found := probe():
                return found
        except (GLib.Error, sqlite3.OperationalError, subprocess.CalledProcessError) as error:
            cause = error
        time.sleep(0.1)
    raise AssertionError(f"gave up waiting for {what}") from cause


def run(*command: object, **options: Any) -> subprocess.CompletedProcess[str]:
    words = [str(word) for word in command]
    return subprocess.run(words, capture_output=True, text=True, timeout=PATIENCE, **options)


@contextmanager
def running(*command: object, **options: Any) -> Iterator[subprocess.Popen[str]]:
    """A process that ends with the block, as do any that it started."""
    words = [str(word) for word in command]
    with subprocess.Popen(words, text=True, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


def server(stack: ExitStack, *command: object) -> str:
    """Starts one, and gives the address that it prints once it is ready."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    process = stack.enter_context(running(*command, **pipes))
    line = process.stdout.readline().strip() if process.stdout else ""
    assert line, f"{command!r} did not start"
    return line


@contextmanager
def x_server(folder: Path, *options: str) -> Iterator[None]:
    """With a window manager. It is the display for the block, with its pixels in `folder`."""
    with ExitStack() as stack:
        screen = ("-screen", 0, "1280x900x24", "-fbdir", folder)
        number = server(stack, "Xvfb", "-displayfd", 1, "-noreset", *screen, *options)
        stack.enter_context(patch.dict(os.environ, DISPLAY=":" + number))

        # With no mouse bindings it holds up no click, which xdotool's next warp could overtake.
        bindings, managed = folder / "openbox.xml", folder / "managed"
        bindings.write_text("<openbox_config><mouse/></openbox_config>")
        manager = ("openbox", "--config-file", bindings, "--startup", f"touch {managed}")
        stack.enter_context(running(*manager, stderr=subprocess.DEVNULL))
        wait_for("the window manager", managed.exists)
        yield


@contextmanager
def desktop(has_screen_reader: bool = True) -> Iterator[None]:
    """Starts the desktop, and leaves nothing in the environment that leads to the user's own."""
    with ExitStack() as stack:
        home = Path(stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
        path = os.environ["PATH"]
        os.environ.clear()
        os.environ.update(PATH=path, HOME=str(home), XDG_RUNTIME_DIR=str(home))
        os.environ.update(LANG="C.UTF-8", GSETTINGS_BACKEND="memory")

        stack.enter_context(x_server(home))
        bus = ("dbus-daemon", "--session", "--nofork", "--print-address")
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = server(stack, *bus)
        # This starts the accessibility bus, and has programs show themselves on it.
        run(
            "dbus-send",
            "--print-reply",
            "--dest=org.a11y.Bus",
            "/org/a11y/bus",
            "org.freedesktop.DBus.Properties.Set",
            "string:org.a11y.Status",
            "string:IsEnabled",
            f"variant:boolean:{str(has_screen_reader).lower()}",
            check=True,
        )
        yield
