"""The wallpaper of the menus, and the wooden frame round the board."""

import math

from pieces import CLOTH, SHAPES

from art import png
from art.canvas import Canvas, sheet
from art.light import plate
from art.palette import CLEAR
from art.shapes import box, line, moved, oval, polygon


def wallpaper() -> Canvas:
    """The six shapes, woven into a dark cloth."""
    picture = Canvas(96, 96, "Q", wrap=True)
    for row in range(4):
        for column in range(3):
            shape = SHAPES[(column + row * 3 + row // 2) % 6]
            left, top = column * 32 + row % 2 * 16, row * 24
            picture.stamp(shape.recoloured("#", "P"), left + 4, top + 4)
            picture.stamp(shape.recoloured("#", "R"), left + 3, top + 3).fill(box(left + 22, top + 6, 3, 3, 1), "R")
    return picture


def grain(width: int, height: int, ramp: str) -> Canvas:
    """Wood, whose grain runs down. The ramp is the grain and the wood."""
    picture = Canvas(width, height, ramp[1], wrap=True)
    for left in range(0, width, 16):
        for top in range(0, height, 48):
            streaks = line((3, 2), (3, 14), (4, 15), (4, 24)) | line((11, 22), (11, 30), (10, 31), (10, 44))
            picture.fill(moved(streaks, left, top + left // 16 % 2 * 24), ramp[0])
    return picture


def frame() -> Canvas:
    """The rack on the left, the players' side on the right, and the strip for messages under both."""
    picture = Canvas(240, 160)
    for left, width in ((0, 24), (184, 56)):
        picture.stamp(grain(width, 144, "XY"), left).fill(box(left, 0, 1, 144), "Z")
        picture.fill(box(left + width - 2, 0, 1, 144), "X").fill(box(left + width - 1, 0, 1, 144), "W")
    picture.fill(box(184, 0, 1, 144), "W").fill(box(185, 0, 1, 144), "Z")
    plate(picture, box(1, 2, 20, 116, 1), "ZWW")
    picture.fill(box(0, 144, 240, 16), "K").fill(box(0, 144, 240, 1), "Z").fill(box(0, 145, 240, 1), "X")
    return picture


def cloth(cells: int, side: int) -> Canvas:
    """The board: a chequer, stitched at its corners, and a gold hem within a margin of 8 pixels."""
    size = cells * side
    picture = Canvas(size + 16, size + 16).fill(box(4, 4, size + 9, size + 9, 2), "i")
    picture.fill(box(3, 3, size + 9, size + 9, 2), "f").fill(box(5, 5, size + 5, size + 5, 1), CLOTH)
    for row in range(cells):
        for column in range(1 - row % 2, cells, 2):
            picture.fill(box(column * side + 8, row * side + 8, side - 1, side - 1, side // 8), "P")
    for row in range(1, cells if side == 16 else 0):
        for column in range(1, cells):
            picture.fill(box(column * side + 6, row * side + 6, 3, 3, 1), "R")
    return picture


def ledge() -> Canvas:
    """The table's edge, over which the faces look. It repeats across, and has a clear screenful under it."""
    picture = Canvas(48, 320).stamp(grain(16, 48, "XY").turned(), 0, 148)
    return picture.fill(box(0, 146, 48, 1), "0").fill(box(0, 147, 48, 2), "Z")


def curtains() -> Canvas:
    """Velvet that is tied back on each side, in four folds."""

    def colour_at(x: int, y: int) -> str:
        across = min(x, 239 - x) + 0.5
        width = 9 + 33 * math.sqrt(1 - y / 92) if y < 92 else 9 + 1.1 * math.sqrt(max(0, y - 96))
        if across > width:
            return "P" if across < width + 3 else CLEAR
        if 91 <= y < 96:
            return "hggfe"[y - 91]
        if across > width - 2:
            return "f" if across > width - 1 else "g"
        return "iijjjj"[int(across / (width - 2) * 24) % 6]

    return Canvas.paint(240, 160, colour_at)


def card(height: int, is_lit: bool) -> Canvas:
    """What a player's face and score lie on."""
    picture = Canvas(56, 48).fill(box(0, 0, 53, height, 2), "h" if is_lit else "W")
    return picture.fill(box(1, 1, 51, height - 2, 1), "O" if is_lit else "L")


def bag() -> Canvas:
    """The bag, whose front has room for a number."""
    body = (
        oval(12, 16, 11, 7.5) | polygon((9, 6), (15, 6), (21, 13), (3, 13)) | polygon((6, 1), (18, 1), (14, 7), (10, 7))
    )
    picture = Canvas(24, 24).fill(body, "u").fill(body & moved(body, -1, -2), "v").fill(body - moved(body, 1, 1), "w")
    return picture.fill(box(8, 5, 8, 2), "g").outlined("0")


def files() -> dict[str, bytes]:
    """The backgrounds, and what lies on the frame."""
    cards = sheet(card(height, is_lit) for height in (46, 35) for is_lit in (False, True))
    return {
        "maps/wallpaper.png": png.fitted(wallpaper()),
        "maps/quick_cloth.png": png.fitted(cloth(15, 16)),
        "maps/small_quick_cloth.png": png.fitted(cloth(15, 8)),
        "maps/full_cloth.png": png.fitted(cloth(31, 16)),
        "maps/small_full_cloth.png": png.fitted(cloth(31, 8)),
        "maps/surround.png": png.fitted(frame()),
        "maps/curtains.png": png.fitted(curtains()),
        "maps/ledge.png": png.fitted(ledge()),
        "sprites/card.png": png.fitted(cards),
        "sprites/bag.png": png.fitted(sheet([bag(), bag().recoloured("uvwg", "iiiW")])),
    }
