"""The title, the opening and the ending: one headland, at dusk, in the dark and at dawn."""

from bosses import gloam
from buildings import lighthouse
from wren import BODIES, HEADS, figure, moth

from art import png
from art.canvas import Canvas
from art.noise import chance, smooth
from art.palette import pick
from art.shapes import Shape, box, grown, line, moved, oval, polygon

WIDTH, HEIGHT = 240, 160
COTTAGE = "...####.1.. ..######1.. .#########. ########### .=========. .=hh===00=. .=hg===00=. .======00=."


def sky(ramp: str, horizon: int, stars: int) -> Canvas:
    """Bands with chequered joins, and stars in the upper half."""
    picture = Canvas.paint(WIDTH, HEIGHT, lambda x, y: pick(ramp, (y + (x + y) % 2 * 2 - 1) / horizon))
    for star in range(stars):
        x, y = int(chance(star, 1) * WIDTH), int(chance(star, 2) * horizon * 0.55)
        if star % 9 == 0:
            picture.stamp(Canvas.parse(".w. w6w .w."), x, y)
        else:
            picture.put(x, y, "x5w"[star % 3])
    return picture


def cloud(picture: Canvas, x: int, y: int, size: int, ramp: str) -> None:
    """A flat-bottomed cloud, lit from beneath."""
    humps = ((-1.5, 0.3), (-0.8, 0.55), (0, 0.8), (0.9, 0.5), (1.6, 0.25))
    shape = set().union(*(oval(x + at * size, y, size * 0.8, tall * size) for at, tall in humps)) & box(0, 0, WIDTH, y)
    shape |= box(x - size * 3, y - 1, size * 6, 2)
    picture.fill(shape, ramp[0]).fill(shape - moved(shape, 0, -2), ramp[1])


def sea(picture: Canvas, horizon: int, ramp: str, glints: str, under: int) -> None:
    """Water that darkens towards the viewer, with a path of light beneath `under`."""
    for y in range(horizon, HEIGHT):
        depth = (y - horizon) / (HEIGHT - horizon)
        for x in range(WIDTH):
            swell = smooth(x / (5 + 12 * depth), y / 1.3, 5)
            colour = pick(ramp, depth**0.7 * 0.9 - (0.26 if swell > 0.55 else 0))
            shine = swell + 0.75 - abs(x - under) / (12 + 26 * depth) - depth * 0.7
            picture.put(x, y, pick(glints, shine - 0.25) if shine > 0.25 else colour)


def crag(picture: Canvas, shape: Shape, rock: str, turf: str, foam: str) -> None:
    """Columns of rock under a cap of turf."""
    picture.fill(grown(moved(shape, 0, 1) | moved(shape, -2, 1)) & box(0, max(y for _, y in shape) - 6, WIDTH, 9), foam)
    picture.fill(grown(shape), rock[0])
    for x, y in shape:
        column = (x + y // 9 * 2 + round(2 * smooth(x / 9, y / 7, 2))) % 11
        picture.put(x, y, rock[0 if column == 10 else 3 if column < 2 else 2 if column < 6 else 1])
        deep = 6 + (0, 1, 2, 2, 1, 0, -1)[x % 7]
        if (x, y - deep - 2) not in shape:
            picture.put(x, y, rock[0] if (x, y - deep) in shape else turf[(x, y - 2) not in shape])


def boat(picture: Canvas, x: int, y: int, size: float, sail: str) -> None:
    """A lugger with a lamp at its bow, afloat at (x, y)."""

    def scaled(*corners: tuple[float, float]) -> Shape:
        return polygon(*((x + u * size, y + v * size) for u, v in corners))

    hull = scaled((-9, -4), (11, -5), (7, 0), (-7, 0))
    main, jib = scaled((0, -21), (-7, -16), (-8, -6), (0, -6)), scaled((2, -19), (9, -6), (2, -6))
    picture.fill(grown(hull | main | jib) | line((x, y - 23 * size), (x, y - 3)), "0")
    picture.fill(main, sail[1]).fill(jib | main - moved(main, 0, -2), sail[0])
    picture.fill(hull, "W").fill(hull - moved(hull, 0, 1), "Y").fill(
        line((x - 9 * size, y + 1), (x + 8 * size, y + 1)), sail[0]
    )
    picture.fill(oval(x + 11 * size, y - 7 * size, size + 0.6), "g").fill(
        oval(x + 11 * size, y - 7 * size, size * 0.7), "h"
    )


def beam(picture: Canvas, x: int, y: int, far_top: int, far_bottom: int) -> None:
    """The lighthouse's beam, to the left, thinning as it goes."""
    for u, v in polygon((x, y - 3), (0, far_top), (0, far_bottom), (x, y + 3)) | polygon(
        (x, y - 3), (WIDTH, y - 9), (WIDTH, y + 5), (x, y + 3)
    ):
        far = abs(u - x) + (u * 5 + v * 3) % 8 * 2
        if far < 36 or (far < 100 and (u + v) % 2) or (u % 2 and v % 2 == 0 and far < 210):
            picture.put(u, v, "h")


def headland(picture: Canvas, top: int, lit: bool, night: bool) -> None:
    """The lighthouse on its rock, with its roof at `top`."""
    foot = top + 88
    outline = ((146, 34), (153, 18), (160, 14), (164, 0), (182, -7), (241, -10), (241, 38), (190, 39))
    cliff = polygon(*((x, foot + y) for x, y in outline))
    crag(picture, cliff, "0PQR" if night else "WXYZ", "m9" if night else "TV", "O" if night else "6")
    tower = lighthouse(lit).crop(0, 0, 48, 90)
    tower.fill(box(0, 78, 6, 12) | box(42, 78, 6, 12), ".")
    picture.stamp(tower.recoloured("456ijk", "234PWX" if not lit else "3x5ijj") if night else tower, 176, top - 3)
    picture.stamp(
        Canvas.parse(COTTAGE).recoloured("#=", "W3" if night else "kE").centred(13, 10).outlined("0"), 224, foot - 15
    )


def title() -> Canvas:
    """Wren looks across the bay at the last of the sun."""
    picture = sky("JPQRSvwtyh", 104, 46)
    picture.fill(oval(92, 104, 15), "6")
    for x, y, size, ramp in ((24, 76, 10, "St"), (140, 88, 8, "wy"), (62, 97, 5, "t6"), (226, 62, 9, "Qw")):
        cloud(picture, x, y, size, ramp)
    sea(picture, 104, "wvuPJ", "tyh", 92)
    boat(picture, 128, 109, 0.55, "uv")
    picture.fill(oval(200, 25, 17) & {(x, y) for x in range(WIDTH) for y in range(60) if (x + y) % 2}, "f")
    headland(picture, 9, lit=True, night=True)
    crag(
        picture, polygon((-1, 122), (14, 119), (36, 121), (46, 128), (48, 144), (58, 161), (-1, 161)), "0JPQ", "m9", "u"
    )
    picture.stamp(figure(HEADS[2], BODIES[5]), 20, 100)
    return picture


def night(horizon: int, moon: int) -> Canvas:
    """A full moon among clouds."""
    picture = sky("0JKLMNO", horizon, 40)
    picture.fill(oval(moon, 40, 31), "M").fill(oval(moon, 40, 28), "O").fill(oval(moon, 40, 26), "5")
    picture.fill(oval(moon - 2, 38, 23), "6").fill(oval(moon - 12, 28, 4) | oval(moon + 9, 52, 5, 4), "5")
    for x, y, size in ((moon - 62, 58, 12), (moon + 46, 64, 10)):
        cloud(picture, x, y, size, "LO")
    sea(picture, horizon, "NMMLKJ", "O45", moon)
    return picture


def opening() -> Canvas:
    """The Gloam crosses the moon, trailing the light that it has eaten."""
    picture = night(88, 112)
    headland(picture, 4, lit=False, night=True)
    for mote in range(26):
        along = mote / 26
        x, y = 190 - along * 62, 20 + along * along * 26 + (chance(mote, 7) - 0.5) * 14 * along
        picture.stamp(Canvas.parse(".g. ghg .g." if mote % 4 == 0 else "g"), round(x), round(y))
    return picture.stamp(gloam(-0.4, "glare").recoloured("uvwx56", "0Puv34"), 80, 14)


def fleet() -> Canvas:
    """Boats that cannot find the harbour."""
    picture = night(72, 190)
    for x, y, size in ((150, 76, 0.6), (22, 78, 0.8), (205, 90, 1.2), (122, 88, 1.1), (68, 100, 2.2)):
        boat(picture, x, y, size, "34")
    return picture


def ending() -> Canvas:
    """The light burns, and the fleet comes in with the dawn."""
    picture = sky("uvwxtyh", 80, 10)
    picture.fill(oval(52, 80, 17), "6")
    for x, y, size, ramp in ((20, 52, 9, "ty"), (112, 66, 8, "6h"), (96, 14, 7, "wt")):
        cloud(picture, x, y, size, ramp)
    sea(picture, 80, "dc887", "yh6", 52)
    beam(picture, 200, 20, 18, 62)
    headland(picture, 4, lit=True, night=False)
    for x, y, scale, sail in ((14, 85, 0.7, "56"), (88, 86, 0.8, "jk"), (40, 97, 1.3, "jk"), (122, 101, 1.8, "56")):
        boat(picture, x, y, scale, sail)
    for x, y in ((138, 48), (152, 56), (160, 42), (74, 58)):
        picture.stamp(Canvas.parse("66...66 ..6.6.. ...4..."), x, y)
    return picture.stamp(figure(HEADS[2], BODIES[4]).mirrored(), 164, 68)


def next_night() -> Canvas:
    """The next night, with a small moth by the light. The middle is kept dark, for words."""
    picture = sky("0JKLMN", 124, 60)
    sea(picture, 124, "MMLKJ", "Ofg", 200)
    beam(picture, 200, 52, 0, 26)
    headland(picture, 36, lit=True, night=True)
    boat(picture, 30, 142, 1.2, "34")
    return picture.stamp(moth()[0], 212, 34)


def files() -> dict[str, bytes]:
    """Each picture fills the screen."""
    pictures = {"title": title(), "opening": opening(), "fleet": fleet(), "ending": ending(), "credits": next_night()}
    return {f"maps/{name}_pic.png": png.many_coloured(picture) for name, picture in pictures.items()}
