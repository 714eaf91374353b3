"""Real double-clicks, on screens, dialogs, menus and tiles."""

from case import CODE, Case, board, tiles
from desktop import wait_for
from window import BUTTON, DIALOG, SCREEN, SELECTED, Thing, Window


def double_click(window: Window, thing: Thing, left_by: int = 0) -> None:
    """With a hand that strays a little."""
    (x, y), click = window.centre(thing), ("mousedown", 1, "mouseup", 1)
    first = ("mousemove", "--window", window.id, x - left_by, y, *click)
    window.xdotool(*first, "sleep", 0.08, "mousemove_relative", 2, 1, *click)


def places(window: Window) -> list[str]:
    return [it.name for it in window.things() if it.role in (SCREEN, DIALOG) and it.name]


def place(window: Window) -> str:
    """The screen or dialog, once the game has had all clicks. Help opens only after them."""
    window.xdotool("key", "F1")
    wait_for("Help", lambda: "Help" in places(window))
    window.xdotool("key", "Escape")
    return wait_for("Help to close", lambda: [] if "Help" in (it := places(window)) else it)[0]


def selected(window: Window) -> list[tuple[int, int]]:
    """Once the game has had all clicks. The sound goes off only after them."""
    for button in "Sound on|Turn sound on", "Mute":
        window.xdotool("key", "ctrl+m")
        window.find(BUTTON, button)
    return [cell for cell, tile in tiles(window).items() if tile.has(SELECTED)]


class DoubleClick(Case):
    def test_it_opens_a_screen_and_nothing_on_it(self) -> None:
        _, window = self.open()
        # The timed game of the day comes to lie under this end of the button.
        double_click(window, window.find(BUTTON, "Daily"), left_by=200)
        self.assertEqual(place(window), "Daily")
        window.press("Back")
        window.find(SCREEN, "Home")
        double_click(window, window.find(BUTTON, "Sliding puzzle"))
        self.assertEqual(place(window), "Sliding puzzle")
        self.assertEqual(self.query("SELECT * FROM saves"), [])

    def test_it_closes_a_dialog_and_opens_nothing_behind_it(self) -> None:
        _, window = self.open()
        window.press("Options")
        double_click(window, window.find(BUTTON, "Sliding puzzle options"))
        self.assertEqual(place(window), "Sliding puzzle options")
        window.xdotool("key", "ctrl+h")
        window.find(SCREEN, "Home")
        window.press("Relax")
        double_click(window, window.find(BUTTON, "Close"))
        self.assertEqual(place(window), "Home")

    def test_it_pauses_and_resumes_and_selects_no_tile(self) -> None:
        _, window = self.open("--play", CODE)
        board(window, 144)
        double_click(window, window.find(BUTTON, "Pause"))
        self.assertEqual((selected(window), tiles(window)), ([], {}))
        double_click(window, max(window.named("Resume"), key=window.centre))
        self.assertEqual((selected(window), len(tiles(window))), ([], 144))

    def test_it_selects_a_tile_and_fast_play_goes_on(self) -> None:
        clicks = self.winning_clicks()
        _, window = self.open("--play", CODE)
        dealt = board(window, 144)
        double_click(window, dealt[clicks[0]])
        self.assertEqual(selected(window), [clicks[0]])
        window.click(dealt[cell] for cell in clicks[1:20] for _ in range(2))
        board(window, 124)
        self.assertEqual(selected(window), [])

    def test_it_does_the_same_in_versus(self) -> None:
        _, window = self.open()
        window.press("Versus")
        window.press("Add a bot")
        window.find(BUTTON, r"Remove Koala.*")
        double_click(window, window.find(BUTTON, r"Remove Panda \(bot\)"))
        self.assertEqual(place(window), "Versus")
        self.assertEqual(len(window.named("Remove .*")), 1)

        window.press("Play")
        cell, tile = min(wait_for("the board", lambda: tiles(window)).items())
        double_click(window, tile)
        self.assertEqual(selected(window), [cell])
        window.xdotool("key", "Escape", "p")
        double_click(window, window.find(BUTTON, "Resume"))
        self.assertEqual(selected(window), [])
        self.assertNotEqual(tiles(window), {})

    def test_a_button_that_stays_in_its_place_gets_both_clicks(self) -> None:
        _, window = self.open()
        window.press("Campaign")
        double_click(window, window.find(BUTTON, "Next chapter"))
        window.find(BUTTON, "Level 37: .*")

    def test_a_later_click_in_the_same_place_is_heard(self) -> None:
        _, window = self.open()
        double_click(window, window.find(BUTTON, "Daily"), left_by=200)
        window.find(SCREEN, "Daily")

        def click_again() -> list[object]:
            window.xdotool("click", 1)
            return self.query("SELECT 1 FROM saves")

        wait_for("the game of the day", click_again)
