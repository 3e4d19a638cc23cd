"""The window frame, the menu widgets and the palettes that every game shares."""

from art import png
from art.canvas import Canvas, frames, sheet
from art.shapes import box

# Odd indices are inks: shadow, white, dim, gold, red, green, sky blue and dark. Even indices build the window.
UI = "0L6a4bg5k3ofc21"

CURSOR = """
    00....
    0g00..
    06gg0.
    0gggg0
    0gff0.
    0f00..
    00....
"""

TOGGLE = """
    ..000000000000.. ..000000000000..
    .04444011111110. .0ooooooo066660.
    0444443011331110 0ooooo6o06666650
    0444443013113110 0o6oo6oo06666650
    0444443013113110 0oo66ooo06666650
    0344433011331110 0oo6oooo05666550
    .03333011111110. .0ooooooo055550.
    ..000000000000.. ..000000000000..
"""

CARET = """
    ........
    ...00...
    ..06g0..
    .06ggg0.
    0gggggf0
    0ffffff0
    .000000.
    ........
"""


def window() -> Canvas:
    """A silver rim, lit from the top left, round a blue inner line and a flat centre."""
    frame = Canvas(24, 24).fill(box(0, 0, 24, 24, 3), "0").fill(box(1, 1, 22, 22, 2), "3")
    frame.fill(box(1, 1, 21, 21, 2), "5").fill(box(2, 2, 20, 20, 2), "b").fill(box(3, 3, 18, 18, 1), "0")
    frame.fill(box(4, 4, 17, 17, 1), "L")
    stud = Canvas.parse(".000. 06gg0 0ggf0 0gff0 .000.")
    for left in (0, 19):
        for top in (0, 19):
            frame.stamp(stud, left, top)
    return frame


def slider(level: int) -> Canvas:
    """Eight bars of rising height, of which `level` are lit; an unlit bar is only a stub."""
    picture = Canvas(48, 8)
    for i in range(8):
        height = 3 + i // 2 if i < level else 2
        picture.fill(box(i * 6 + 1, 7 - height, 4, height), "g" if i < level else "3")
        picture.fill(box(i * 6 + 1, 6, 4, 1), "f" if i < level else "2")
        if i < level:
            picture.fill(box(i * 6 + 1, 7 - height, 3, 1), "6")
    return picture.outlined("0")


def files() -> dict[str, bytes]:
    """The shared palettes, window and widgets."""
    pictures = {
        "maps/window.png": window(),
        "sprites/cursor.png": sheet(Canvas(8, 8).stamp(Canvas.parse(CURSOR), bob) for bob in (0, 1, 2, 1)),
        "sprites/toggle.png": sheet(frames(TOGGLE)),
        "sprites/slider.png": sheet(slider(level) for level in range(9)),
        "sprites/caret.png": Canvas.parse(CARET),
    }
    palettes = {"palettes/ui.png": png.swatch(UI), "palettes/white.png": png.swatch("5" + "6" * 14)}
    return palettes | {path: png.encode(picture, UI) for path, picture in pictures.items()}
