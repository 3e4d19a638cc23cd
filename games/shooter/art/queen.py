"""The third boss: the hive's queen, who drags her eggs behind her."""

from functools import cache

from inks import QUEEN, QUEEN_HEAT

from art import png
from art.canvas import Canvas
from art.light import solid, sphere
from art.shapes import Point, Shape, grown, line, moved, oval, polygon, shrunk

CHITIN = "eeffggh"
# The outline of a wing, from its root: raised, spread and lowered.
WINGS = (
    ((29, 22), (28, 10), (33, 2), (39, 1), (42, 5), (38, 14)),
    ((29, 22), (35, 10), (46, 3), (54, 3), (55, 8), (45, 17)),
    ((29, 22), (41, 15), (55, 13), (62, 16), (60, 22), (45, 24)),
)
EGGS = ((41, 40, 3.4), (49, 37, 3.2), (55, 43, 3.4), (47, 46, 3.8), (40, 49, 2.8), (52, 52, 2.8))


def ball(picture: Canvas, cx: float, cy: float, rx: float, ry: float, ramp: str) -> Shape:
    """Paints a lit, outlined oval, and gives its shape."""
    shape = oval(cx, cy, rx, ry)
    picture.fill(grown(shape), "0")
    sphere(picture, shape, ramp, cx + 1, cy + 1, max(rx, ry) + 1)
    return shape


def limb(picture: Canvas, *joints: Point) -> None:
    """A thin jointed leg or feeler."""
    bone = line(*joints)
    picture.fill(grown(bone | moved(bone, 1, 0)), "0").fill(moved(bone, 1, 0), "e").fill(bone, "g")


def wing(picture: Canvas, outline: tuple[Point, ...], face: str, torn: bool) -> None:
    """A veined wing."""
    shape = polygon(*outline) - (oval(*outline[4], 3.5) if torn else set())
    veins = line(outline[0], outline[3]) | line(outline[5], outline[2])
    picture.fill(grown(shape), "0").fill(shape, face).fill(veins & shape, "H" if face == "I" else "n")
    picture.fill(shape - moved(shape, 1, 1), "6" if face == "I" else "I")


@cache
def body(swell: int, raging: bool) -> Canvas:
    """The sac, the waist, the thorax and the legs."""
    picture = Canvas(64, 64)
    solid(picture, polygon((38, 52), (46, 57), (34, 63)), "fgh6", 1, "0")
    sac = ball(picture, 47, 44, 14.5 + swell, 13.5 + swell, "nnnooop")
    for x, y, radius in EGGS:
        egg = oval(x, y, radius)
        picture.fill(moved(egg, 1, 1) & sac, "n").fill(egg, "p").fill(
            oval(x + 0.6, y + 0.6, 1.4), "k" if raging else "o"
        )
        picture.put(round(x - 2), round(y - 2), "6")
    for cx, cy, rx, ry in ((39, 33, 8, 7), (34, 31, 7, 8)):
        band = ball(picture, cx, cy, rx, ry, CHITIN)
        picture.fill(band - moved(band, -3, 0), "u")
    limb(picture, (29, 37), (31, 46), (26, 53), (27, 58))
    limb(picture, (25, 37), (23, 46), (17, 51 + swell), (17, 57))
    limb(picture, (21, 36), (15, 45), (8, 45 + swell), (5, 51))
    thorax = ball(picture, 26, 29, 9, 10, CHITIN)
    for reach in (5, 10):
        picture.fill(oval(19, 30, reach + 4, 13) - oval(19, 30, reach + 2, 13) & shrunk(thorax), "u")
    if raging:
        crack = line((54, 33), (52, 39), (57, 48), (55, 54))
        picture.fill(grown(crack), "0").fill(crack, "k")
    return picture


@cache
def head(gape: int, awake: bool) -> Canvas:
    """A crowned head with one great eye showing, and jaws `gape` pixels apart."""
    picture = Canvas(64, 64)
    limb(picture, (10, 24), (7, 16), (3, 13), (1, 15))
    crown = polygon((9, 26), (10, 13), (14, 20), (17, 9), (19, 20), (25, 13), (22, 27))
    solid(picture, crown, "jjkkk", 1, "0")
    for x, y in ((10, 13), (16, 10), (23, 14)):
        picture.stamp(Canvas.parse(".00. 06h0 0hg0 .00."), x - 1, y - 2)
    upper = polygon((10, 29), (4, 28 - gape), (1, 30 - gape), (0, 35 - gape), (4, 32 - gape), (10, 34))
    for jaw in (upper, {(x, 69 - y) for x, y in upper}):
        solid(picture, jaw, "fgh66", 1, "0")
    ball(picture, 14, 31, 7.5, 8.5, CHITIN)
    eye = oval(14, 30, 4.6, 5) - polygon((8, 22), (22, 22), (22, 24), (8, 29))
    picture.fill(grown(eye), "0").fill(eye, "j" if awake else "u").fill(eye & moved(eye, -1, -2), "k" if awake else "v")
    return picture.stamp(Canvas.parse("66 6." if awake else "H"), 12, 29)


def queen(beat: int, gape: int, swell: int, raging: bool = False) -> Canvas:
    """One frame of the queen."""
    picture = Canvas(64, 64)
    wing(picture, WINGS[(1, 2, 1)[beat]], "H", torn=False)
    picture.stamp(body(swell, raging))
    wing(picture, WINGS[beat], "I", raging)
    return picture.stamp(head(gape, gape > 0))


def egg(swell: float) -> Canvas:
    """An egg, with something curled up in it."""
    picture = Canvas(16, 16)
    ball(picture, 8, 8, 5 + swell, 6.5 - swell, "nooppp")
    return picture.stamp(Canvas.parse(".nn. nkun .nun .nn."), 6, 7).stamp(Canvas.parse("66 6."), 5, 4)


def files() -> dict[str, bytes]:
    """The queen in her three moods, an egg and her red-hot palette."""
    beats = list(enumerate((0, 1, 2, 1)))
    return png.sprites(
        QUEEN,
        queen=[queen(beat, 0, 0) for beat in range(3)],
        queen_open=[queen(beat, 1 + i // 2, i // 2) for i, beat in beats],
        queen_rage=[queen(beat, 2 + i // 2, i // 2, raging=True) for i, beat in beats],
        egg=[egg(0), egg(0.7)],
    ) | {"palettes/queen_heat.png": png.swatch(QUEEN_HEAT)}
