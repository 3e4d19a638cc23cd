"""The sprites of the examples."""

from art import png
from art.canvas import Canvas, sheet
from art.light import plate, sphere
from art.shapes import box, line, oval, polygon

TOYS = "0jkl6fghbo"
MINT = "0GHI6fghbo"

# The left half.
MOTH = """
    ........
    ....gg..
    ......g.
    .EEE...6
    .E66EE06
    .E6feEDE
    .DEeeEDC
    ..DEEDDE
    ...CCCBC
    ...DEEDE
    ..DEfEDC
    ..DEED.D
    ..DDC..C
    ..C.....
    ........
    ........
"""


def moth() -> Canvas:
    """A pale moth with eyespots, seen from above."""
    half = Canvas.parse(MOTH)
    return sheet([half, half.mirrored()]).outlined("0")


def kite(frame: int) -> Canvas:
    """A four-coloured kite that points up and right; its tail waves."""
    picture = Canvas(32, 32)
    nose, left, foot, right, cross = (30, 2), (14, 3), (11, 21), (29, 18), (22, 10)
    for a, b, colour in ((nose, left, "h"), (left, foot, "k"), (foot, right, "b"), (right, nose, "o")):
        picture.fill(polygon(a, b, cross), colour)
    picture.fill(line((29, 2), (11, 20)) | line((14, 3), (28, 17)), "6")
    sway = (0, 1.5, 0, -1.5)
    tail = [(11, 20)] + [(10 - i * 2 + sway[(i + frame) % 4], 21 + i * 2 + sway[(i + frame) % 4]) for i in (1, 2, 3)]
    picture.fill(line(*tail), "6")
    for (x, y), colour in zip(tail[1::2], "gk", strict=True):
        picture.stamp(Canvas.parse(".#... ##... ..6.. ...## ...#.").recoloured("#", colour), round(x) - 2, round(y) - 2)
    return picture.outlined("0")


def ball() -> Canvas:
    """A glossy red ball."""
    picture = Canvas(16, 16)
    sphere(picture, oval(8, 8, 7.2), "jkkkl", 8, 8, 7.2)
    return picture.fill(oval(5.5, 5, 1.6, 1.2), "6").outlined("0")


def key() -> Canvas:
    """A gold key, with a hole in its bow and gaps between its teeth for collisions to miss."""
    picture = Canvas(32, 16)
    shape = oval(8, 8, 7) | box(14, 5, 17, 4) | box(16, 3, 2, 8) | box(22, 9, 3, 4) | box(28, 9, 3, 6)
    plate(picture, shape - oval(8, 8, 3.6), "fgh", "0")
    return picture.fill(line((3, 4), (5, 2)) | line((20, 5), (23, 5)), "6")


def files() -> dict[str, bytes]:
    """The moth, and the gallery's sprites."""
    sprites = png.sprites(TOYS, kite=[kite(i) for i in range(4)], ball=[ball()], key=[key()])
    gallery = sprites | {"palettes/mint.png": png.swatch(MINT)}
    return {"moth/moth.png": png.fitted(moth())} | {f"gallery/{path}": data for path, data in gallery.items()}
