"""The title: a large tile for each letter."""

from pieces import CUES, PALETTE

from art import png
from art.canvas import Canvas
from art.palette import GLAZE_SHADES, GLAZES
from art.shapes import Shape, box, moved, oval, polygon

LETTERS = {
    "T": box(0, 0, 14, 4) | box(5, 0, 4, 16),
    "I": box(2, 0, 10, 4) | box(5, 0, 4, 16) | box(2, 12, 10, 4),
    "L": box(1, 0, 4, 16) | box(1, 12, 12, 4),
    "E": box(1, 0, 12, 16) - box(5, 4, 8, 2) - box(5, 10, 8, 2) - box(11, 4, 2, 8),
    "Z": box(0, 0, 14, 4) | box(0, 12, 14, 4) | polygon((8, 4), (14, 4), (6, 12), (0, 12)),
    "R": (box(1, 0, 4, 16) | box(1, 0, 6, 11) | oval(8, 5.5, 5.5) | polygon((4, 9), (9, 9), (14, 16), (9, 16)))
    - box(5, 4, 4, 3),
    "O": oval(7, 8, 8) - oval(7, 8, 4),
}


def letter(shape: Shape, colour: int) -> Canvas:
    """One tile of the title."""
    ink, glaze, shade = CUES[colour][0], GLAZES[colour], GLAZE_SHADES[colour]
    picture = Canvas(32, 32).fill(box(3, 1, 27, 30, 3), "0").fill(box(4, 2, 24, 27, 2), shade)
    picture.fill(box(4, 2, 24, 24, 2), glaze).fill({(6, 3), (7, 3), (5, 4), (5, 5)}, "6")
    return picture.fill(moved(shape, 9, 7), shade).fill(moved(shape, 9, 6), ink)


def files() -> dict[str, bytes]:
    """The eight letters."""
    colours = (4, 0, 3, 1, 2, 5, 4, 0)
    return png.sprites(PALETTE, logo=[letter(LETTERS[name], c) for name, c in zip("TILEZERO", colours, strict=True)])
