"""The pixels of the desktop's screen, which Xvfb keeps in a file."""

import ctypes
import mmap
import struct
from pathlib import Path

LIBC = ctypes.CDLL(None)


class Screen:
    def __init__(self, folder: Path | None = None) -> None:
        with ((folder or Path.home()) / "Xvfb_screen0").open("r+b") as file:
            mapped = mmap.mmap(file.fileno(), 0)
        # The XWD format: a header that begins with its own length, and then a table of colours.
        header, colours = struct.unpack_from(">I72xI", mapped)
        self._view = memoryview(mapped)[header + 12 * colours :]
        self._start = ctypes.c_char.from_buffer(self._view)

    def picture(self) -> bytes:
        return self._view.tobytes()

    def shows(self, picture: bytes) -> bool:
        """Quick enough to be asked while a click is timed."""
        return not LIBC.memcmp(ctypes.byref(self._start), picture, ctypes.c_size_t(len(picture)))

    def some_pixels(self) -> list[int]:
        """Spread evenly over the screen."""
        return self._view.cast("I")[::199].tolist()
