"""The third sector's backdrop: the inside of something alive."""

import math

from art import png
from art.canvas import Canvas
from art.light import solid, sphere
from art.noise import chance, smooth
from art.palette import MOSS
from art.shapes import Shape, box, moved, oval, polygon, shrunk
from art.tiles import check_budget

DARKEST, DARK, DIM, MIDDLE, LIGHT, LIGHTEST = list(MOSS)


def depths() -> Canvas:
    """A honeycomb, in which patches of cells glow round the grubs inside."""
    picture = Canvas(480, 160, DARK, wrap=True)
    hexagon = polygon((-15, 0), (-7.5, -15), (7.5, -15), (15, 0), (7.5, 15), (-7.5, 15))
    for column in range(20):
        for row in range(5):
            x, y = 24 * column, 32 * row + 16 * (column % 2)
            cell = moved(hexagon, x, y)
            glow = smooth(column / 4, y / 56, 21, (5, 256)) + 0.5 * chance(column, row, 22) - abs(y - 84) / 200
            picture.fill(cell, DARKEST)
            if glow > 0.12:
                picture.fill(cell & moved(cell, 3, 3), DARK).fill(cell - moved(cell, -1, -1), DIM)
            if glow > 0.62:
                picture.fill(oval(x + 1, y + 2, 9), DIM)
                picture.fill(oval(x + 1, y + 2, 6) - oval(x + 3, y, 4), DARK)
    return picture


def sinew(width: int, waist: float, lean: float) -> Canvas:
    """A ribbed column that narrows between floor and roof."""
    picture, shape = Canvas(width, 160), Shape()
    for y in range(-8, 168):
        away = (y - 80) / 80
        half = waist + (width / 2 - waist - 6) * away**4 + 1.1 * abs(math.sin(y * math.pi / 16))
        middle = width / 2 + lean * (1 - away * away)
        shape |= box(round(middle - half), y, round(2 * half), 1)
    solid(picture, shape, DARKEST + DARK + DIM + DIM + MIDDLE, 4, DARKEST)
    return picture.fill({(x, y) for x, y in shrunk(shape) if (y + abs(x - width // 2) // 4) % 16 == 0}, DARK)


def pod(drop: int) -> Canvas:
    """An egg sac on a thread."""
    picture = Canvas(16, drop + 24).fill(box(7, 0, 2, drop + 4), DIM)
    solid(picture, oval(8, drop + 12, 6.5, 10), DARK + DIM + DIM + MIDDLE, 4, DARKEST)
    return picture


def ribs() -> Canvas:
    """Columns, with sacs hanging between them."""
    picture = Canvas(640, 160)
    thick, thin = sinew(64, 6, 7), sinew(40, 3, -5)
    for x, column in ((88, thick), (288, thin), (440, thick), (512, thin)):
        picture.stamp(column, x, 0)
    for x, drop in ((24, 16), (184, 32), (208, 16), (368, 24), (592, 32)):
        picture.stamp(pod(drop), x, 0)
    return picture


def walls() -> Canvas:
    """Folds of flesh along the bottom and the top, with thorns and clutches of eggs."""
    picture = Canvas(640, 160)
    fold, thorn, clutch = Canvas(64, 16), Canvas(24, 32), Canvas(32, 24)
    for x, radius in ((10, 11), (52, 12), (31, 14)):
        solid(fold, oval(x, 20, radius), DARKEST + "PPQR", 5, DARKEST)
    solid(thorn, oval(24, 34, 21, 33) - oval(32, 30, 18, 30), DARKEST + "PQRS", 3, DARKEST)
    for x, y, radius in ((16, 11, 6), (8, 16, 6), (23, 17, 7)):
        clutch.fill(oval(x, y, radius + 1), DARKEST)
        sphere(clutch, oval(x, y, radius), DARK + DIM + MIDDLE + LIGHT + LIGHTEST, x, y, radius)
    for x in (56, 200, 224, 392, 552):
        picture.stamp(thorn, x, 128)
    for x in (128, 320, 464):
        picture.stamp(clutch, x, 136)
    for x in (152, 360, 600):
        picture.stamp(thorn.flipped(), x, -8)
    for x in range(0, 640, 64):
        picture.stamp(fold, x, 144).stamp(fold.flipped().recoloured("QR", "PP"), x, -8)
    return picture


def files() -> dict[str, bytes]:
    """The three layers, checked against their tile budgets."""
    far, middle, near = depths(), ribs(), walls()
    check_budget("hive_depths", [far], distinct=200)
    check_budget("hive_ribs", [middle], distinct=260, cover=0.3)
    check_budget("hive_walls", [near], distinct=120, cover=0.25)
    layers = {"hive_depths": far, "hive_ribs": middle, "hive_walls": near}
    return {f"maps/{name}.png": png.fitted(picture) for name, picture in layers.items()}
