"""The title's picture and logo, and the faces of those who speak."""

import math

from moon import crater

from art import png
from art.canvas import Canvas, frames
from art.light import solid, sphere_light
from art.noise import chance, smooth
from art.palette import DUST, pick
from art.shapes import Shape, box, grown, line, moved, oval, polygon, radial

HORIZON = 112
# The eyes, nose and mouth of each face, where `s` is its skin in shade.
FEATURES = frames("""
    .000...000.. ............ 5555....555. ............
    ............ .00.....00.. .0055..5500. .000....00..
    .600...600.. 0..0...0..0. .600...k6k.. .600...0..0.
    .600...600.. ............ ..ss...sks.. .600........
    ......s..... .k....s...k. s.....s..s.. ......s.....
    .....ss..... .....ss..... s....ss..... .....ss.....
    ............ ..00000000.. ..55555555.. .........0..
    ...0....0... ..06666660.. .555000055.. ....00000...
    ....6666.... ...00kk00... .5........5. .....666....
    .....ss..... ....0000.... .....ss..... ............
""")


def stars(picture: Canvas, count: int, height: int) -> Canvas:
    """Scatters stars over the top of a picture: a few bright, and most faint."""
    for star in range(count):
        x, y = int(chance(star, 1) * 240), int(chance(star, 2) * height)
        picture.stamp(Canvas.parse(".w. w6w .w." if star < count / 10 else "x" if star < count * 0.39 else "v"), x, y)
    return picture


def sky() -> Canvas:
    """Stars, and a ringed giant that rises at the left."""

    def night(x: int, y: int) -> str:
        return pick("JJKPQRv", y / 135 + smooth(x / 48, y / 14, 3) * 0.07 + (x + y) % 2 * 0.035)

    picture = stars(Canvas.paint(240, 160, night), 90, 100)
    hoop = {(x, y + (44 - x) // 4) for x, y in oval(44, 90, 62, 11) - oval(44, 90, 44, 6)}
    picture.fill(hoop, "C")
    globe = oval(44, 90, 32)
    for x, y in globe:
        band = smooth(x / 40, (y + x / 4) / 3.5, 8) * 0.16
        picture.put(x, y, pick("QWXYZzE", sphere_light(x, y, 44, 90, 32) * 0.9 + band + (x + y) % 2 * 0.04))
    near = {(x, y) for x, y in hoop if y > 90 + (44 - x) // 4}
    return picture.fill(moved(near, 0, 2) & globe, "W").fill(near, "D").fill(near - moved(near, 0, 1), "E")


def whirl(picture: Canvas, x: int, y: int, radius: float, phase: float = 0) -> Canvas:
    """Three arms, which turn by one as `phase` goes from 0 to 1."""
    for column, row in oval(x, y, radius - 0.6):
        u, v = column + 0.5 - x, row + 0.5 - y
        reach = math.sqrt(u * u + v * v) / radius
        arm = abs((round(math.atan2(v, u) / math.tau, 4) * 3 + reach * 1.7 + phase) % 1 - 0.5)
        picture.put(column, row, pick("abcd6", 1.2 - reach * 0.8 - arm * 0.8 * min(1, reach * 3)))
    return picture


def great_gate(picture: Canvas, x: int, y: int, radius: int) -> None:
    """A ring of stone round a blue whirl."""
    inner = radius * 0.72
    solid(picture, oval(x, y + radius, radius * 1.25, radius * 0.22), "12345", 2, "0")
    solid(picture, oval(x, y, radius) - oval(x, y, inner), "123456", radius // 8 + 1, "0")
    whirl(picture, x, y, inner)
    for side in (1, -1):
        corners = ((1.2, 1), (1.15, -0.1), (0.7, 0.6), (0.55, 1.08))
        solid(picture, polygon(*((x + side * u * radius, y + v * radius) for u, v in corners)), "uabcd", 2, "0")
    solid(picture, radial(x, y - radius * 0.9, [radius / 6, radius / 4.5] * 2), "fgh", 2, "0")


def plain(picture: Canvas, horizon: int, gate_x: int) -> Canvas:
    """Adds two ranges of hills, and dust that a gate lights."""
    for seed, base, tall, ramp in ((1, horizon - 6, 13, "uv"), (2, horizon + 1, 8, "R" + DUST[0])):
        tops = [
            round(base - tall * (0.6 - abs(smooth(x / 26, 0, seed))) - 2 * smooth(x / 5, 0, seed)) for x in range(260)
        ]
        for x in range(240):
            for y in range(tops[x], 160):
                along = min(255, x + (y - tops[x]) // 2)
                picture.put(x, y, ramp[tops[along + 3] < tops[along] and y < base + 4])
    for y in range(horizon + 5, 160):
        for x in range(240):
            u, v = (x - gate_x) / 4, y - horizon - 16
            glow = max(0, 1 - math.sqrt(u * u + v * v) / 24)
            level = 0.6 - (y - horizon) / 105 + glow * 0.5 + smooth(x / 22, y / 2.5, 5) * 0.09
            picture.put(x, y, pick("PQ" + DUST, level))
    return picture


def title() -> Canvas:
    """A colony on the plain, under the giant, and a gate that lights the dust."""
    picture = plain(sky(), HORIZON, 190)
    for x, y, radius in ((150, 148, 9), (222, 151, 6), (18, 146, 7)):
        pit = Canvas(32, 32)
        crater(pit, "PQ" + DUST[:3], 16, 16, radius * 1.3)
        pit.rows = pit.rows[::2]
        picture.stamp(pit, x - 16, y - 8)
    great_gate(picture, 190, 94, 32)
    picture.fill(line((141, 119), (141, 101)) | line((139, 105), (143, 105)), "3").put(141, 100, "k")
    for x, radius in ((115, 6), (145, 4), (131, 9)):
        for column, row in oval(x, 118, radius) & box(0, 0, 240, 118):
            picture.put(column, row, pick("1FGHI", sphere_light(column, row, x, 118, radius) * 0.9))
        picture.fill(box(x - radius - 1, 118, 2 * radius + 2, 3), "2").fill(
            box(x - radius, 121, 2 * radius + 5, 1), "Q"
        )
        picture.fill({(column, 119) for column in range(x - radius + 1, x + radius, 3)}, "g")
    return picture


def letters() -> list[Shape]:
    """M, N, G, A, T and E, 22 pixels tall."""
    return [
        polygon(
            (0, 22),
            (0, 0),
            (6, 0),
            (11.5, 9),
            (17, 0),
            (23, 0),
            (23, 22),
            (18, 22),
            (18, 8),
            (11.5, 18),
            (5, 8),
            (5, 22),
        ),
        polygon((0, 22), (0, 0), (5, 0), (14, 13), (14, 0), (19, 0), (19, 22), (14, 22), (5, 9), (5, 22)),
        box(0, 0, 19, 22, 4) - box(5, 5, 9, 12, 1) - box(10, 5, 9, 4) | box(10, 9, 9, 4),
        polygon((0, 22), (7.5, 0), (13.5, 0), (21, 22), (15.5, 22), (10.5, 6), (5.5, 22)) | box(5, 14, 11, 4),
        box(0, 0, 17, 5) | box(6, 0, 5, 22),
        box(0, 0, 5, 22) | box(0, 0, 16, 5) | box(0, 9, 13, 4) | box(0, 17, 16, 5),
    ]


def logo() -> Canvas:
    """The name, whose two Os are a moon and a gate."""
    picture = Canvas(184, 40)
    for shape, left in zip(letters(), (3, 78, 101, 121, 140, 160), strict=True):
        placed, ramp = moved(shape, left, 8), "665544" if left < 100 else "hhggff"
        picture.fill(moved(placed, 0, 2) | moved(placed, 0, 1), "2" if left < 100 else "e")
        for x, y in placed:
            picture.put(x, y, "6" if (x, y - 1) not in placed else pick(ramp, (y - 8) / 24))
    for x, y in oval(40, 20, 12):
        picture.put(x, y, pick(DUST + "6", sphere_light(x, y, 40, 20, 12) * 0.85 + 0.15))
    picture.fill(oval(42, 14, 2.1) | oval(44, 23, 3.2) | oval(35, 22, 2.1), DUST[2])
    solid(picture, oval(65, 20, 12) - oval(65, 20, 7.5), "2456", 2)
    picture.fill(oval(65, 20, 7), "c").fill(oval(65, 20, 4.5), "5").fill(oval(65, 20, 2.5), "6")
    return picture.outlined("0").recoloured(DUST[0], "2")


def face(skin: str, suit: str, backdrop: str, features: Canvas) -> Canvas:
    """A head in the collar of a space suit."""
    picture = Canvas(32, 32, "0").fill(box(1, 1, 30, 30), backdrop)
    solid(picture, oval(16, 34, 14, 9) & box(1, 1, 30, 30), suit, 2, "0")
    picture.fill(grown(oval(16, 26, 8, 3)), "0").fill(oval(16, 26, 8, 3), "5").fill(oval(16, 25, 5, 2), skin[0])
    head = oval(16, 14, 8, 9) | oval(16, 18, 6.5, 6.5)
    picture.fill(grown(head), "0").fill(head, skin[0]).fill(head & moved(head, -2, -1), skin[1])
    return picture.stamp(features.recoloured("s", skin[0]), 10, 12)


def topped(picture: Canvas, shape: Shape, ramp: str) -> Canvas:
    """Adds hair or a hat."""
    solid(picture, shape & box(1, 1, 30, 30), ramp, 2, "0")
    return picture


def faces() -> dict[str, Canvas]:
    """The chief, the engineer, the rival and the ally."""
    chief = face("XY", "abc", "8", FEATURES[0])
    topped(chief, oval(16, 3.5, 4, 3) | oval(16, 12, 10, 8.5) - oval(18, 16, 8, 6.5) - box(10, 14, 20, 9), "0112")
    chief.fill(box(6, 15, 2, 4) | line((8, 20), (11, 22)), "5").fill(box(20, 28, 3, 2), "g")
    engineer = face("Zy", "abc", "F", FEATURES[1])
    topped(
        engineer,
        polygon((6, 13), (5, 5), (9, 6), (11, 1), (15, 4), (19, 1), (21, 4), (27, 4), (26, 13), (22, 9), (10, 9)),
        "Xkk",
    )
    for x in (12, 20):
        engineer.fill(oval(x, 8, 4, 3.4), "0").fill(oval(x, 8, 3, 2.4), "5").fill(oval(x, 8, 2, 1.5), "c")
    rival = face("Dz", "ijk", "i", FEATURES[2])
    topped(rival, polygon((4, 5), (16, 1), (28, 5), (24, 10), (8, 10)), "ijk")
    rival.fill(box(7, 9, 18, 2), "0").fill(
        box(9, 8, 14, 1) | box(15, 4, 2, 3) | box(4, 28, 4, 2) | box(24, 28, 4, 2), "g"
    )
    ally = face("YZ", "efg", "v", FEATURES[3])
    topped(ally, (oval(16, 13, 11, 11.5) | box(5, 13, 22, 9, 2)) - box(9, 11, 14, 16, 2), "efgh")
    ally.fill(box(9, 6, 14, 5, 1), "0").fill(box(10, 7, 12, 3), "G").fill(
        line((12, 9), (14, 7)) | line((15, 9), (17, 7)), "6"
    )
    return {"chief": chief, "engineer": engineer, "rival": rival, "ally": ally}


def files() -> dict[str, bytes]:
    """The title, the logo and the faces."""
    portraits = {f"sprites/face_{name}.png": png.fitted(picture) for name, picture in faces().items()}
    return portraits | {"maps/title_sky.png": png.many_coloured(title()), "sprites/logo.png": png.fitted(logo())}
