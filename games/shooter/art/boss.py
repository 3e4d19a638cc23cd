"""The mothership: a horned shell round one great eye."""

from inks import BOSS, FIRE, RAGE

from art import png
from art.canvas import Canvas
from art.light import plate, solid, sphere
from art.shapes import Shape, box, grown, line, moved, oval, polygon, shrunk

SHUT, OPEN, RAGING = range(3)
EYE_X, EYE_Y = 26, 32
SHELL = "uuvvwwxx"
METAL = "223456"


def opposite(shape: Shape) -> Shape:
    """The shape, reflected into the other half of the ship."""
    return {(x, 63 - y) for x, y in shape}


def pair(picture: Canvas, shape: Shape, ramp: str, depth: int) -> None:
    """Paints a part on both sides of the ship, each lit in its own right."""
    for side in (shape, opposite(shape)):
        solid(picture, side, ramp, depth, "0")


def hull(state: int) -> Canvas:
    """The ship without its eye, from the back parts to the front."""
    picture = Canvas(64, 64)
    pair(picture, polygon((38, 10), (50, 3), (62, 1), (55, 7), (50, 17)), METAL, 2)
    pair(picture, box(50, 17, 13, 8, 1), METAL, 3)
    for top in (17, 39):
        picture.fill(box(58, top, 1, 8), "0").fill(box(62, top + 2, 1, 4), "g")
    solid(picture, box(50, 28, 11, 8, 2), METAL, 3, "0")
    for cx, rx, ry in ((43, 14, 19), (37, 14, 22), (30, 15, 21)):
        segment = oval(cx, 32, rx, ry)
        picture.fill(grown(segment), "0")
        sphere(picture, segment, "uvvwww", cx + 6, 32, ry + 4)
        picture.fill({(x, y) for x, y in segment - moved(segment, -1, 1) if y < 30}, "x")
        picture.fill({(x, y) for x, y in segment - moved(segment, -1, 0) if y >= 30}, "w")
    pair(picture, box(5, 19, 16, 4), METAL, 2)
    pair(picture, box(3, 18, 4, 6, 1), METAL, 2)
    for x, y in ((10, 11), (16, 12)):
        pair(picture, polygon((x, y - 2), (x + 5, y - 2), (x, y + 6)), "456", 1)
    horn = polygon(
        (0, 16), (4, 9), (12, 3.6), (22, 1), (33, 1), (42, 5), (46, 12), (40, 18), (30, 15), (20, 11), (10, 11)
    )
    for side in (horn, opposite(horn)):
        solid(picture, side, SHELL, 3, "0")
    seams = line((20, 2), (18, 6), (19, 10)) | line((30, 1), (27, 7), (28, 13))
    seams |= opposite(seams)
    picture.fill(seams, "u").fill(moved(seams, 1, 0) & shrunk(horn | opposite(horn)), "x")
    pair(picture, {(x, y) for x, y in horn if x + y // 2 < 14}, "3456", 2)
    picture = picture.despeckled()
    lamp = Canvas.parse(".000. 06po0 0pon0 0onn0 .000.")
    for top in (7, 52):
        picture.stamp(lamp.recoloured("pon", "gkk") if state == RAGING else lamp, 34, top)
    for x, y in ((47, 24), (48, 30), (47, 36)):
        picture.stamp(Canvas.parse("00 po on 00"), x, y)
    return picture


def eye(picture: Canvas, state: int) -> None:
    """Paints the eye in its steel socket, between armoured lids."""
    solid(picture, oval(EYE_X, EYE_Y, 16) - oval(EYE_X, EYE_Y, 12.5), METAL, 2, "0")
    ball = oval(EYE_X, EYE_Y, 12)
    picture.fill(grown(ball), "0")
    if state == SHUT:
        sphere(picture, ball, "vvwwwx", EYE_X, EYE_Y, 12)
        teeth = line((14, 32), (17, 34), (20, 31), (23, 34), (26, 31), (29, 34), (32, 31), (35, 34), (37, 32))
        picture.fill(moved(teeth, 0, -1) & ball, "0").fill(moved(teeth, 0, 1) & ball, "0").fill(teeth, "o")
        picture.fill(line((20, 25), (23, 23)), "6")
        return
    sphere(picture, ball, "4556666", EYE_X + 3, EYE_Y + 4, 15)
    raging = state == RAGING
    if raging:
        for vein in (line((37, 29), (34, 31), (31, 30)), line((35, 38), (32, 36), (30, 37)), line((28, 42), (27, 39))):
            picture.fill(vein, "k")
    iris = oval(23, 32, 7, 7.5)
    picture.fill(grown(iris), "0").fill(iris, "k" if raging else "n")
    picture.fill(oval(23, 33, 5.6, 6), "k" if raging else "o").fill(oval(23, 34, 4), "g" if raging else "p")
    picture.fill(oval(23, 32, 1.3 if raging else 2.2, 6.4), "0").fill(box(18, 29, 2, 2), "6")
    # The brow slopes down towards the player: a glare.
    brow = ball & polygon((10, 18), (40, 18), (40, 22 if raging else 24), (10, 28 if raging else 30))
    plate(picture, brow, "vwx", "0")
    if not raging:
        plate(picture, ball & polygon((10, 39), (26, 42), (40, 37), (40, 46), (10, 46)), "vvw", "0")


def damage(picture: Canvas) -> None:
    """Snaps a horn and a fin, and opens glowing cracks."""
    picture.fill(polygon((0, 0), (13, 0), (11, 5), (14, 7), (9, 9), (8, 17), (0, 17)), ".")
    picture.fill(polygon((64, 54), (56, 55), (56, 59), (52, 60), (52, 64), (64, 64)), ".")
    for crack in (
        line((14, 7), (18, 6), (21, 8), (25, 5)),
        line((45, 16), (43, 20), (46, 23), (44, 27)),
        line((22, 59), (25, 56), (29, 57), (32, 52)),
        line((43, 41), (47, 43), (46, 47)),
    ):
        picture.fill(grown(crack), "0").fill(moved(crack, 0, 1), "k").fill(crack, "g")


def boss(state: int) -> Canvas:
    """One frame of the mothership."""
    picture = hull(state)
    eye(picture, state)
    if state == RAGING:
        damage(picture)
    return picture


def jet(length: int) -> Canvas:
    """A flame that starts at the left edge and points right."""
    picture = Canvas(16, 16)
    for colour, size in zip("klh6", (1, 0.8, 0.55, 0.32), strict=True):
        reach, half = length * size, 4.4 * size + 0.4
        picture.fill(polygon((0, 9 - half), (3, 8 - half), (reach + 2, 8), (3, 8 + half), (0, 7 + half)), colour)
    return picture


def files() -> dict[str, bytes]:
    """The boss, its engine flame and its red-hot palette."""
    return (
        png.sprites(BOSS, boss=[boss(SHUT)], boss_open=[boss(OPEN)], boss_rage=[boss(RAGING)])
        | png.sprites(FIRE, boss_jet=[jet(length) for length in (15, 11, 14, 9)])
        | {"palettes/rage.png": png.swatch(RAGE)}
    )
