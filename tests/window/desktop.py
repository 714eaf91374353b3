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


@contextmanager
def desktop(has_screen_reader: bool = True) -> Iterator[None]:
    """Starts the desktop, and leaves nothing in the environment that leads to the user's own."""
    with ExitStack() as stack:
        home = Path(stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
        path = os.environ["PATH"]
        os.environ.clear()
        os.environ.update(PATH=path, HOME=str(home), XDG_RUNTIME_DIR=str(home))
        os.environ.update(LANG="C.UTF-8", GSETTINGS_BACKEND="memory")

        def start(*command: object) -> subprocess.Popen[str]:
            pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
            return stack.enter_context(running(*command, **pipes))

        def address(server: subprocess.Popen[str]) -> str:
            """A server prints it once it is ready."""
            line = server.stdout.readline().strip() if server.stdout else ""
            assert line, f"{server.args!r} did not start"
            return line

        screen = ("-screen", 0, "1280x900x24", "-fbdir", home)
        x_server = start("Xvfb", "-displayfd", 1, "-noreset", *screen)
        os.environ["DISPLAY"] = ":" + address(x_server)
        bus = start("dbus-daemon", "--session", "--nofork", "--print-address")
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = address(bus)

        # With no mouse bindings it holds up no click, which xdotool's next warp could overtake.
        bindings = home / "openbox.xml"
        bindings.write_text("<openbox_config><mouse/></openbox_config>")
        start("openbox", "--config-file", bindings, "--startup", f"touch {home / 'managed'}")
        wait_for("the window manager", (home / "managed").exists)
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
