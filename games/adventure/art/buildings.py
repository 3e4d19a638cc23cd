"""The houses of Gullhaven, its lighthouse and its harbour gear."""

from props import STONE

from art.canvas import Canvas, frames
from art.light import plate
from art.shapes import box, grown, line, moved, oval, polygon

SHINGLES = "22212221 22212221 12101210 00000000 21222122 21222122 10121012 00000000"
THATCH = "22322232 22222122 21222122 21212121 11211121 01101101 20020020 22222222"
DOOR = (
    "...WWWWWWWW... .WWZZZZZZZZWW. WZZWWWWWWWWZYW WZWXXWXXWXXWYW "
    + "WZWYXWYXWYXWYW " * 6
    + "WZWYXWYXWhgWYW WZWYXWYXWgfWYW "
    + "WZWYXWYXWYXWYW " * 3
    + "WWWWWWWWWWWWWW 45555555555554 33333333333333"
)
WINDOW = """.WWWWWWWWWW. .WaaaWWaaaW. .Wd6cWWdccW. .WWWWWWWWWW. .WdccWWcccW. .WccbWWcbbW.
            .nkno6nokon. WZZZZZZZZZYW .WXXXXXXXXW."""
CHIMNEY = ".AAAAAA. AD0000CA ADDDDCCA .ABBBBA. .ADCBCA. .ABBBBA. .ACBDCA. .ACBCBA."
SIGNS = dict(
    zip(
        ("shop", "bakery", "smithy"),
        frames("""
            ..jjjj.. ..eeee.. ........
            .jtjtjj. .egfgfe. 1111111.
            jtjtjtjj egfgfgfe .1333331
            .jtjtjj. effffffe ...131..
            ..jjjj.. .eeeeee. ..11111.
        """),
        strict=True,
    )
)


def house(cells: int, roof: str, walls: str, pattern: str = SHINGLES, sign: str = "") -> Canvas:
    """A house three cells deep, whose ridge and chimney rise into a fourth."""
    width = cells * 16
    picture = Canvas(width, 64).fill(box(2, 38, width - 4, 26), "W")
    shade, plain = list(walls)
    for x, y in box(3, 38, width - 6, 25):
        if y >= 59:
            picture.put(x, y, "2" if y == 59 or x % 8 == 0 else "43"[y == 62])
        else:
            joint = pattern == THATCH and y % 4 == 2 or walls == "34" and (y % 4 == 2 or (x + y // 4 * 4) % 8 == 0)
            picture.put(x, y, shade if y < 44 or joint else plain)
    for left in (3, width - 5, *((30, 48) if cells > 3 else ())):
        picture.fill(box(left, 40, 2, 19), "X").fill(box(left, 44, 1, 15), "Y")
    slope = polygon((6, 9), (width - 6, 9), (width - 1, 32), (width - 1, 40), (1, 40), (1, 32))
    rows = pattern.split()
    picture.fill(grown(slope), "W")
    for x, y in slope:
        picture.put(x, y, roof[min(3, int(rows[y % 8][x % 8]) + (y < 16))])
    picture.fill(slope - moved(slope, 2, 0), roof[3]).fill(slope - moved(slope, -2, 0), roof[1])
    picture.fill(slope - moved(slope, 0, -2), roof[1]).fill(box(6, 9, width - 12, 2), roof[3])
    picture.fill(box(6, 11, width - 12, 1), roof[0]).stamp(Canvas.parse(CHIMNEY), width - 24, 4)
    picture.stamp(Canvas.parse(DOOR), width // 2 - 7, 46)
    for left in (11, width - 23) if cells > 3 else (5, width - 17):
        picture.stamp(Canvas.parse(WINDOW), left, 47)
    if cells > 3:
        gable = polygon((40, 24), (54, 39), (54, 42), (26, 42), (26, 39))
        picture.fill(grown(gable), "W").fill(gable, roof[3]).fill({p for p in gable if p[0] >= 40}, roof[1])
        picture.fill(moved(gable, 0, 3) & gable, "W").fill(moved(gable, 0, 4) & box(30, 0, 20, 45), plain)
        picture.stamp(SIGNS.get(sign, Canvas.parse("...WW... ..WdcW.. .WdccbW. ..WcbW.. ...WW...")), 36, 36)
    return picture


def lighthouse(lit: bool = False) -> Canvas:
    """A tapering tower in red and white bands, with a gallery and a lantern."""
    picture = Canvas(48, 96)
    plate(picture, box(1, 80, 46, 15, 3), "234", "0")
    picture.fill(line((2, 88), (45, 88)) | {(x, y) for x in (8, 39) for y in range(89, 94)}, "2")
    tower = polygon((13, 30), (35, 30), (41, 86), (34, 90), (14, 90), (7, 86))
    picture.fill(grown(tower), "0")
    for x, y in tower:
        across = (x + 0.5 - 24) / (11 + (y - 30) * 6 / 56)
        band = (y - 22 + round(3 * across * across)) // 14 % 2
        step = 1 if across < -0.8 else 2 if across < 0.15 else 1 if across < 0.65 else 0
        picture.put(x, y, ("456", "ijk")[band][0 if y < 35 else step])
    for top in (42, 58):
        picture.stamp(Canvas.parse(".00. 0110 0aa0 0ab0 0000 5555"), 22, top)
    picture.stamp(Canvas.parse(DOOR), 17, 78)
    picture.fill(box(14, 12, 20, 15), "0").fill(box(15, 13, 18, 13), "h" if lit else "1")
    picture.fill(oval(24, 19, 4, 5), "6" if lit else "2").fill(line((16, 18), (18, 14)), "6" if lit else "4")
    picture.fill(box(19, 13, 1, 13) | box(28, 13, 1, 13), "f" if lit else "0")
    plate(picture, polygon((24, 3), (32, 7), (37, 13), (11, 13), (16, 7)) | box(23, 1, 2, 3), "ijk", "0")
    plate(picture, box(8, 28, 32, 4, 1), "234", "0")
    return picture.fill(
        box(8, 22, 32, 1) | {(x, y) for x in (8, 12, 17, 23, 24, 30, 35, 39) for y in range(22, 28)}, "0"
    )


def well() -> Canvas:
    """A stone well under a little roof."""
    picture = Canvas(32, 48)
    drum = oval(16, 40, 13, 7) | box(3, 33, 26, 7)
    picture.fill(grown(drum), "1")
    for x, y in drum:
        picture.put(x, y, "2" if y % 4 == 0 or (x + y // 4 * 3) % 6 == 0 else "43"[x > 19])
    plate(picture, oval(16, 33, 13, 6), "455", "1")
    picture.fill(oval(16, 33, 9, 3.5), "1").fill(oval(16, 35, 7, 1.5), "7")
    for left in (4, 26):
        plate(picture, box(left, 18, 2, 16), "XYY", "W")
    picture.fill(line((16, 20), (16, 27)), "E").stamp(Canvas.parse("WWWWW WZYXW WZYXW .WWW."), 14, 26)
    roof = polygon((5, 10), (27, 10), (31, 21), (1, 21))
    plate(picture, roof, "jkl", "W")
    return picture.fill({(x, y) for x, y in roof if y % 4 == 1}, "j")


def boat() -> Canvas:
    """A rowing boat, with its bow to the right."""
    rim = polygon((3, 9), (14, 6), (30, 6), (40, 9), (47, 14), (40, 19), (30, 22), (14, 22), (3, 19))
    hull = rim | moved(rim, -1, 3) | moved(rim, -2, 6) & box(3, 0, 48, 32)
    picture = Canvas(48, 32).fill(grown(hull), "W").fill(hull, "a").fill(moved(rim, 0, 3) & hull, "6").fill(rim, "Z")
    inside = rim & moved(rim, 0, 2) & moved(rim, 0, -2) & moved(rim, 2, 0) & moved(rim, -3, 0)
    picture.fill(inside, "W").fill(inside & moved(inside, 1, 3), "X")
    for left in (12, 28):
        plate(picture, box(left, 8, 5, 12), "YZz")
    return picture.fill(line((7, 17), (34, 12)) | box(33, 11, 5, 2), "E")


def stall() -> Canvas:
    """A fish stall with a striped awning."""
    picture = Canvas(48, 48)
    for left in (3, 43):
        plate(picture, box(left, 20, 2, 26), "XYY", "W")
    plate(picture, box(3, 39, 42, 7), "XYY", "W")
    plate(picture, box(3, 32, 42, 7), "YzE", "W")
    for left in range(7, 40, 8):
        picture.stamp(Canvas.parse("..ccc.b .c0dcbb ..555.b"), left, 34)
    awning = {(x, y) for x, y in box(1, 10, 46, 17, 1) if y < 26 or x % 4 in (1, 2)}
    picture.fill(grown(awning), "W")
    for x, y in awning:
        picture.put(x, y, ("cb", "65")[x // 4 % 2][y > 21])
    return picture


def net() -> Canvas:
    """A net hung out to dry."""
    picture = Canvas(32, 32)
    mesh = polygon((3, 11), (16, 14), (29, 11), (28, 26), (16, 29), (4, 26))
    picture.fill({(x, y) for x, y in mesh if (x + y) % 4 == 0 or (x - y) % 4 == 0}, "B")
    picture.fill(line((3, 11), (16, 14), (29, 11)), "W")
    for left in (1, 29):
        plate(picture, box(left, 9, 2, 21), "XYY", "W")
    for left, top in ((7, 25), (15, 27), (22, 25)):
        picture.stamp(Canvas.parse(".l. lkj .j."), left, top)
    return picture


def buildings() -> dict[str, tuple[Canvas, int]]:
    """Each building, and how many of its rows of cells pass over people."""
    return {
        "house_red": (house(5, "ijkl", "DE"), 1),
        "house_blue": (house(5, "1abc", "DE"), 1),
        "shop": (house(5, "mFGH", "DE", sign="shop"), 1),
        "bakery": (house(5, "Xefl", "DE", sign="bakery"), 1),
        "smithy": (house(5, "0123", "34", sign="smithy"), 1),
        "cottage": (house(3, "ijkl", "DE"), 1),
        "hut": (house(3, "efgh", "XY", THATCH), 1),
        "lighthouse": (lighthouse(), 3),
        "well": (well(), 1),
        "boat": (boat(), 0),
        "stall": (stall(), 1),
        "net": (net(), 1),
        "stone": (STONE.centred(16, 16), 0),
    }
