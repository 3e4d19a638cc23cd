"""Cursors, buttons, sparkles and the other small things, all on one palette."""

from art import png
from art.canvas import Canvas, frames
from art.light import plate
from art.palette import GLAZES
from art.shapes import box, radial, shrunk

PALETTE = "06345fgk" + GLAZES + "h"


def brackets(side: int, gap: int, colour: str) -> Canvas:
    """Four corners, `gap` pixels outside a tile that is `side` wide."""
    size, arm = side - 1 + 2 * gap, side // 4 + 1
    thickness = side // 8
    ring = box(0, 0, size, size, side // 16) - box(thickness, thickness, size - 2 * thickness, size - 2 * thickness)
    corners = ring - box(arm, 0, size - 2 * arm, size) - box(0, arm, size, size - 2 * arm)
    at = side // 2 - gap
    return Canvas(2 * side, 2 * side).stamp(Canvas(size, size).fill(corners, colour), at, at).outlined("0")


def rim(side: int, colour: str) -> Canvas:
    """A line in the gaps round a tile."""
    at = side // 2 - 1
    return Canvas(2 * side, 2 * side).fill(
        box(at, at, side + 1, side + 1, 1) - box(at + 1, at + 1, side - 1, side - 1, 1), colour
    )


def cursors(side: int) -> list[Canvas]:
    """Two beats of the cursor, the same where a tile cannot go, and the rims of the last move and of this one."""
    gap = side // 8
    pointers = [brackets(side, gap + beat, colour) for colour in "6k" for beat in (0, 1)]
    return [*pointers, rim(side, "6"), rim(side, "g")]


def button(sign: str) -> Canvas:
    """For the mouse."""
    picture = Canvas(16, 16)
    plate(picture, box(1, 3, 14, 12, 1), "356")
    return picture.stamp(Canvas.parse(sign), 4, 5)


def bubble() -> Canvas:
    """What the points that a tile would score are written on."""
    shape = box(5, 1, 22, 13, 2) | box(13, 11, 5, 5, 2)
    return Canvas(32, 16).fill(shape, "h").fill(shrunk(shape), "0")


def stars() -> list[Canvas]:
    """The mark of a winner, and the hollow that waits for one."""
    picture, shape = Canvas(16, 16), radial(7.5, 8, [7, 3.2] * 5, -0.25)
    plate(picture, shape, "fgh", "0")
    return [picture, Canvas(16, 16).fill(shape, "0").outlined("3")]


SPARKLE = frames("""
    ....... ...6... ...h... ....... .......
    ...6... ...6... ....... ...g... .......
    ..666.. ..h6h.. ...6... ....... .......
    .66666. 6666666 h.6.6.h .g.h.g. ...g...
    ..666.. ..h6h.. ...6... ....... .......
    ...6... ...6... ....... ...g... .......
    ....... ...6... ...h... ....... .......
""")
FLAKES = frames("""
    ### .#. ... ..#
    ### .#. ### .#.
    ### .#. ... #..
""")
CROSS = "00...00 0k0.0k0 .0k0k0. ..0k0.. .0k0k0. 0k0.0k0 00...00"


def held(count: int) -> Canvas:
    """How many tiles a player holds."""
    picture = Canvas(16, 16)
    for index in range(6):
        picture.fill(box(index % 3 * 5, index // 3 * 5, 4, 4), "5" if index < count else "0")
    return picture


def files() -> dict[str, bytes]:
    """Every mark."""
    tick = "........ .......0 ......00 0....00. 00..00.. .0000... ..00...."
    menu = "00000000 00000000 ........ 00000000 00000000 ........ 00000000 00000000"
    return png.sprites(
        PALETTE,
        cursor=cursors(16),
        small_cursor=cursors(8),
        button=[button(tick), button(menu)],
        bubble=[bubble()],
        star=stars(),
        sparkle=[picture.centred(8, 8) for picture in SPARKLE],
        confetti=[flake.recoloured("#", glaze).centred(8, 8) for glaze in GLAZES for flake in FLAKES],
        cross=[Canvas.parse(CROSS).centred(8, 8)],
        held=[held(count) for count in range(7)],
    ) | {"palettes/chart.png": png.swatch("2gok")}
