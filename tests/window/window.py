"""A program's window, read through AT-SPI as by a screen reader, and worked by real input."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from gi.repository import Gio, GLib

from desktop import PATIENCE, run, wait_for

# AT-SPI's numbers for roles, states and a frame of reference.
LABEL, LIST_ITEM, PROGRESS_BAR, BUTTON, RADIO_BUTTON = 29, 32, 42, 43, 44
DIALOG, PASSWORD, TOGGLE_BUTTON, ENTRY, SCREEN = 39, 40, 62, 79, 110
FOCUSABLE, FOCUSED, PRESSED, SELECTED = 11, 12, 20, 23
IN_WINDOW = 1

CLICKS_A_SECOND = 30

# A name on the bus, and an object's path.
Address = tuple[str, str]
DAEMON = ("org.freedesktop.DBus", "/org/freedesktop/DBus")
REGISTRY = ("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")


class Thing(NamedTuple):
    address: Address
    role: int
    name: str
    states: int

    def has(self, state: int) -> bool:
        return bool(self.states >> state & 1)


def call(bus: Gio.DBusConnection, to: Address, method: str, given: Any = None) -> Any:
    interface, member = method.rsplit(".", 1)
    flags = Gio.DBusCallFlags.NONE
    return bus.call_sync(*to, interface, member, given, None, flags, PATIENCE * 1000).unpack()[0]


def accessibility_bus() -> Gio.DBusConnection:
    session = Gio.bus_get_sync(Gio.BusType.SESSION)
    address = call(session, ("org.a11y.Bus", "/org/a11y/bus"), "org.a11y.Bus.GetAddress")
    flags = Gio.DBusConnectionFlags
    as_client = flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION
    return Gio.DBusConnection.new_for_address_sync(address, as_client)


class Window:
    def __init__(self, pid: int) -> None:
        def activate() -> str:
            search = ("xdotool", "search", "--onlyvisible", "--pid", pid)
            found = run(*search, check=True).stdout.strip()
            self.xdotool("windowactivate", "--sync", found)
            return found

        self.id = wait_for("the window", activate)
        self._bus = wait_for("the accessibility bus", accessibility_bus)
        self._name = wait_for("the accessible tree", lambda: self._bus_name(pid))
        wait_for("the tree's contents", self.things)

    def xdotool(self, *words: object) -> None:
        run("xdotool", *words, check=True)

    def things(self) -> list[Thing]:
        """The whole accessible tree at one moment."""
        cache = (self._name, "/org/a11y/atspi/cache")
        items = call(self._bus, cache, "org.a11y.atspi.Cache.GetItems")
        return [
            Thing(address, role, name, states[0]) for address, *_, name, role, _, states in items
        ]

    def walk(self, start: Address | None = None) -> list[str]:
        """Every name, found from parent to child. It raises if the tree is broken."""
        start = start or (self._name, REGISTRY[1])
        name = GLib.Variant("(ss)", ["org.a11y.atspi.Accessible", "Name"])
        own = call(self._bus, start, "org.freedesktop.DBus.Properties.Get", name)
        children = call(self._bus, start, "org.a11y.atspi.Accessible.GetChildren")
        return [own, *(found for child in children for found in self.walk(child))]

    def named(self, name: str) -> list[Thing]:
        """The things whose whole name matches the pattern just now."""
        return [thing for thing in self.things() if re.fullmatch(name, thing.name)]

    def find(self, role: int, name: str) -> Thing:
        """Waits for a thing whose whole name matches the pattern."""

        def probe() -> Thing | None:
            same_role = (thing for thing in self.things() if thing.role == role)
            return next((thing for thing in same_role if re.fullmatch(name, thing.name)), None)

        return wait_for(f"{name!r} with role {role}", probe)

    def click(self, things: Iterable[Thing]) -> None:
        """One after another, without waiting for the window to keep up."""
        words: list[object] = []
        for thing in things:
            words += ["mousemove", "--window", self.id, *self.centre(thing)]
            words += ["mousedown", 1, "mouseup", 1, "sleep", 1 / CLICKS_A_SECOND]
        self.xdotool(*words)

    def press(self, name: str, role: int = BUTTON) -> None:
        """By its default action, as a screen reader does it."""
        action = GLib.Variant("(i)", [0])
        call(self._bus, self.find(role, name).address, "org.a11y.atspi.Action.DoAction", action)

    def text(self, field: Thing) -> str:
        whole = GLib.Variant("(ii)", [0, -1])
        return str(call(self._bus, field.address, "org.a11y.atspi.Text.GetText", whole))

    def focused_description(self) -> str | None:
        focused = next((thing for thing in self.things() if thing.has(FOCUSED)), None)
        asked = GLib.Variant("(ss)", ["org.a11y.atspi.Accessible", "Description"])
        method = "org.freedesktop.DBus.Properties.Get"
        return str(call(self._bus, focused.address, method, asked)) if focused else None

    def centre(self, thing: Thing) -> tuple[int, int]:
        method, frame = "org.a11y.atspi.Component.GetExtents", GLib.Variant("(u)", [IN_WINDOW])
        extents = wait_for(thing.name, lambda: call(self._bus, thing.address, method, frame))
        x, y, width, height = extents
        return x + width // 2, y + height // 2

    def _bus_name(self, pid: int) -> str | None:
        method = "org.freedesktop.DBus.GetConnectionUnixProcessID"
        for name, _ in call(self._bus, REGISTRY, "org.a11y.atspi.Accessible.GetChildren"):
            try:
                if call(self._bus, DAEMON, method, GLib.Variant("(s)", [name])) == pid:
                    return str(name)
            except GLib.Error:
                continue  # A program that has just ended.
        return None
