"""Real keys on several layouts: typed into the fields, and pressed as shortcuts."""

from contextlib import suppress

from case import CODE, Case, board
from desktop import run, wait_for
from window import BUTTON, DIALOG, ENTRY, LABEL, PASSWORD, PRESSED, SCREEN, Thing, Window

# X's numbers for the keys in these places on a US keyboard.
KEY_1, KEY_2, KEY_3, KEY_P, KEY_A, KEY_Z, KEY_C, KEY_V = 10, 11, 12, 33, 38, 52, 54, 55
NUMBER_PAD = dict(
    zip("0123456789./*-+", [90, 87, 88, 89, 83, 84, 85, 79, 80, 81, 91, 106, 63, 82, 86])
)
WHEEL_DOWN, WHEEL_RIGHT = 5, 7

ASCII = "".join(map(chr, range(0x20, 0x7F)))
# A layout, what xdotool does on it, and the text that this makes.
SAMPLES: list[tuple[str, tuple[object, ...], str]] = [
    ("us", ("type", "--", ASCII), ASCII),
    ("us", ("key", *NUMBER_PAD.values()), "".join(NUMBER_PAD)),
    ("fr", ("type", "l'été (déjà) reçu-_&\"è 12 @€"), "l'été (déjà) reçu-_&\"è 12 @€"),
    ("fr", ("key", "f", "dead_circumflex", "e", "t", "e"), "fête"),
    ("fr", ("key", "dead_circumflex", "space", "space", "e"), "^ e"),
    ("ru", ("type", "Съешь фыв, ёж №1"), "Съешь фыв, ёж №1"),
    ("gr", ("type", "Ψυχη λογος;"), "Ψυχη λογος;"),
    ("gr", ("key", "dead_acute", "Greek_eta"), "ή"),
]
TEXT = "".join(text for *_, text in SAMPLES)


class Keyboard(Case):
    def setUp(self) -> None:
        super().setUp()
        self.addCleanup(run, "setxkbmap", "us")
        run("xdotool", "key", "Num_Lock", check=True)
        self.addCleanup(run, "xdotool", "key", "Num_Lock")

    def assert_holds(self, window: Window, field: Thing, text: str) -> None:
        with suppress(AssertionError):  # The comparison says more.
            wait_for("the text", lambda: window.text(field) == text)
        self.assertEqual(window.text(field), text)

    def type_samples(self, window: Window, field: Thing, is_hidden: bool = False) -> None:
        window.click([field])
        length = 0
        for layout, deed, text in SAMPLES:
            run("setxkbmap", layout, check=True)
            window.xdotool(*deed)
            # A key that is still on its way would be read by the next layout.
            length += len(text)
            if is_hidden:
                wait_for("the dots", lambda: len(window.text(field)) == length)
            else:
                self.assert_holds(window, field, TEXT[:length])

    def test_the_code_field_gets_what_is_typed(self) -> None:
        _, window = self.open()
        window.press("Paste a game")
        field = window.find(ENTRY, "Game code")
        self.type_samples(window, field)

        run("setxkbmap", "us", check=True)
        window.xdotool("key", "ctrl+a", "type", "classic-")
        window.xdotool("key", *(NUMBER_PAD[digit] for digit in "481516"))
        self.assert_holds(window, field, CODE)
        window.xdotool("key", "KP_Enter")
        window.find(DIALOG, "How to play")
        window.press("Close")
        board(window, 144)

    def test_the_fields_of_a_room_get_what_is_typed(self) -> None:
        _, window = self.open()
        window.press("Versus")
        window.press("Join a room")
        for name in "Room code", "Address":
            self.type_samples(window, window.find(ENTRY, name))

    def test_a_name_and_a_password_are_what_is_typed(self) -> None:
        _, window = self.open()
        window.press("Switch profile")
        window.press("New profile")
        name = window.find(ENTRY, "Name")
        self.type_samples(window, name)
        # These shortcuts are pressed on the Greek layout.
        window.xdotool("key", f"ctrl+{KEY_A}", f"ctrl+{KEY_C}", "type", "Ζωη")
        self.assert_holds(window, name, "Ζωη")

        # The profile is made only if the typed password is the pasted one.
        self.type_samples(window, window.find(PASSWORD, "Password"), is_hidden=True)
        window.xdotool("key", "Tab", f"ctrl+{KEY_V}", "Return")
        profiles = "SELECT name FROM profiles WHERE password_hash IS NOT NULL"
        self.assertEqual(wait_for("the profile", lambda: self.query(profiles)), [("Ζωη",)])
        window.press("I have kept it")

        for step in "Switch profile", "Log out and play as Guest", "Switch profile", "Ζωη":
            window.press(step)
        self.type_samples(window, window.find(PASSWORD, "Password"), is_hidden=True)
        window.xdotool("key", "Return")
        window.press("Switch profile")
        window.find(BUTTON, "Edit my profile")

    def test_shortcuts_work_on_every_layout_after_typing(self) -> None:
        code = "relax-14x6-5"
        (row, column), *_ = clicks = self.winning_clicks(code)
        _, window = self.open()
        window.press("Paste a game")
        window.find(ENTRY, "Game code")
        window.xdotool("type", code + "\n")
        window.find(DIALOG, "How to play")
        window.press("Close")
        for layout, undo in ("us", KEY_Z), ("fr", "z"), ("ru", KEY_Z), ("gr", KEY_Z):
            run("setxkbmap", layout, check=True)
            dealt = board(window, 84)
            # The cursor appears on the first tile. It goes around the board by each of the arrows.
            window.click([dealt[clicks[1]]])
            window.xdotool("key", NUMBER_PAD["8"])
            down, right = row - clicks[1][0], column - clicks[1][1]
            way = "2" * (down % 6 + 1) + "8" + "6" * (right % 14 + 1) + "4"
            window.xdotool("key", *(NUMBER_PAD[digit] for digit in way), "space")
            board(window, 82)
            window.xdotool("key", f"ctrl+{undo}")
            board(window, 84)
            window.xdotool("key", KEY_P)
            window.find(LABEL, "Paused")
            window.xdotool("key", "F1")
            window.press("Close")
            window.press("Resume")

    def test_the_digits_keys_work_on_every_layout(self) -> None:
        _, window = self.open()
        for step in "My levels", "New level", "An empty board":
            window.press(step)
        window.find(SCREEN, "Editor")
        for layout, key, brush in (
            ("fr", KEY_2, "Stone"),
            ("ru", KEY_3, "Ice"),
            ("cz", KEY_1, "Tile"),
        ):
            run("setxkbmap", layout, check=True)
            window.xdotool("key", key)
            wait_for(brush, lambda: any(it.has(PRESSED) for it in window.named(brush)))

    def test_keys_are_heard_where_large_text_has_scrolled_their_control_away(self) -> None:
        def is_at_the_end(name: str) -> bool:
            window.xdotool("mousemove", "--window", window.id, 4, 300)
            for wheel in WHEEL_DOWN, WHEEL_RIGHT:
                window.xdotool("click", "--repeat", 20, "--delay", 5, wheel)
            return bool(window.named(name))

        (self.data / "settings.toml").write_text("text_size = 200")
        _, window = self.open()
        window.press("Versus")
        window.find(SCREEN, "Versus")
        run("wmctrl", "-ir", window.id, "-b", "remove,maximized_vert,maximized_horz", check=True)
        window.xdotool("windowsize", "--sync", window.id, 800, 560)
        wait_for("the button", lambda: is_at_the_end("Join a room"))
        window.press("Join a room")
        window.find(SCREEN, "Join a room")
        field = window.find(ENTRY, "Room code")
        self.assertGreater(window.centre(field)[0], 800, "it has the keyboard, out of view")
        window.xdotool("type", "123456")
        self.assert_holds(window, field, "123456")

        wait_for("the fields to go", lambda: not is_at_the_end("Address"))
        window.xdotool("mousemove_relative", 1, 1, "key", "Escape")
        window.find(SCREEN, "Versus")
