"""The faces of the seven opponents, from the gentlest to the master."""

from portrait import BLINKING, GLAD, SIZE, SORRY, both, eyes, face_files, mouth, part

from art import png
from art.canvas import Canvas, frames, sheet
from art.shapes import box, grown, line, oval, polygon


def beak(picture: Canvas, mood: int, top: int) -> None:
    """A small beak, which opens in joy."""
    shut, gaping = ".0000. 0llll0 .0ll0. ..00..", ".0000. 0llll0 00jj00 .0ll0. ..00.."
    picture.stamp(Canvas.parse(gaping if mood == GLAD else shut), 13, top)


def pip(mood: int) -> Canvas:
    """A chick, still in its shell."""
    picture = Canvas(SIZE, SIZE)
    tuft = polygon((14, 9), (11, 3), (15, 5), (17, 1), (18, 6), (22, 4), (19, 10))
    part(picture, oval(16, 18, 11.5, 11) | tuft, "fgh")
    eyes(picture, mood, 9, 13)
    picture.fill(both(box(7, 19, 3, 2)), "l")
    beak(picture, mood, 18)
    rim = [(3 + 3.25 * step, 23.5 + step % 2 * 4) for step in range(9)]
    part(picture, polygon(*rim, (26, 32), (6, 32)), "566", 1)
    return picture


def clover(mood: int) -> Canvas:
    """A rabbit with a green scarf, whose ear droops when she loses."""
    picture = Canvas(SIZE, SIZE)
    part(picture, oval(16, 33, 10, 6), "nop")
    right = oval(25, 10, 6, 2.8) if mood == SORRY else oval(21.5, 8, 3, 7)
    part(picture, oval(10.5, 8, 3, 7) | right | oval(16, 19, 10, 8.5) | oval(16, 22, 11.5, 6), "566")
    picture.fill(box(10, 3, 2, 8) | (box(23, 9, 6, 2) if mood == SORRY else box(21, 3, 2, 8)), "t")
    eyes(picture, mood, 9, 15)
    picture.fill(both(box(6, 21, 3, 2)) | box(15, 20, 2, 2), "t")
    mouth(picture, mood, 23)
    return picture


def iris(mood: int) -> Canvas:
    """A parrot, who wears every colour."""
    picture = Canvas(SIZE, SIZE)
    part(picture, oval(16, 33, 13, 8), "bcd")
    picture.fill(oval(16, 33, 7, 7), "g")
    for feather, ramp in ((oval(10, 6, 2.5, 4), "bcd"), (oval(22, 6, 2.5, 4), "noo"), (oval(16, 5, 2.5, 4.2), "fgg")):
        part(picture, feather, ramp)
    part(picture, oval(16, 17, 11, 10.5), "jkl")
    picture.fill(both(oval(10, 15.5, 4, 4.6)), "6")
    eyes(picture, mood, 8, 13)
    part(picture, oval(16, 24 + (mood == GLAD) * 2, 3, 2.5), "000")
    part(picture, oval(16, 19.5, 3.2, 3.5) | polygon((13, 20), (19, 20), (16, 27)), "fg6", 1)
    return picture


def mason(mood: int) -> Canvas:
    """A beaver in a hard hat, who builds by shape."""
    picture = Canvas(SIZE, SIZE)
    part(picture, oval(16, 34, 13, 8), "bbd")
    part(picture, both(oval(4.5, 14, 2.6)), "XYZ", 1)
    part(picture, oval(16, 17, 10.5, 9) | oval(16, 21, 12, 7), "XYZ")
    picture.fill(both(oval(13, 22, 4.5, 3)), "E")
    eyes(picture, mood, 8, 13)
    if mood == GLAD:
        picture.fill(box(11, 23, 10, 4, 1), "0").fill(box(12, 24, 8, 2), "j")
    picture.stamp(Canvas.parse(".0000. .0000. ..00.. ...... 000000 066660 066660 .0000."), 13, 19)
    part(picture, oval(16, 10, 9, 8) & box(0, 0, SIZE, 10) | box(5, 9, 22, 2), "fgg", 1)
    picture.fill(box(15, 2, 2, 6), "6")
    return picture


def rusty(mood: int) -> Canvas:
    """A fox, who always keeps something back."""
    picture = Canvas(SIZE, SIZE)
    part(picture, oval(16, 34, 11, 8), "mnn")
    head = oval(16, 16, 11, 8) | both(polygon((1, 20), (7, 13), (16, 16), (16, 28), (12, 27)))
    part(picture, head | both(polygon((4, 0), (14, 9), (5, 15))), "úll")
    picture.fill(both(polygon((6, 4), (11, 9), (6, 11))), "W")
    picture.fill(head & both(polygon((0, 20), (9, 19), (13, 21), (16, 19), (16, 29), (0, 29))), "6")
    eyes(picture, mood, 8, 14)
    if mood != SORRY:
        picture.fill(both(line((8, 11), (12, 12))), "ù")
    picture.fill(box(14, 20, 4, 1) | box(15, 21, 2, 1), "0")
    mouth(picture, mood, 23)
    return picture


def sable(mood: int) -> Canvas:
    """A cat in a bow tie, who takes all that there is."""
    picture = Canvas(SIZE, SIZE)
    part(picture, oval(16, 34, 12, 8), "233")
    part(picture, oval(16, 17, 12, 9.5) | both(polygon((4, 1), (14, 9), (4, 16))), "234")
    picture.fill(both(polygon((6, 5), (11, 9), (6, 11))), "t").fill(box(15, 8, 2, 4) | both(box(12, 9, 1, 2)), "2")
    picture.fill(oval(16, 22.5, 5.5, 3.6), "6").fill(box(15, 19, 2, 2), "t")
    if mood not in (BLINKING, GLAD):
        picture.fill(both(oval(10, 15.5, 3.4, 3.4)), "p")
    eyes(picture, mood, 8, 13)
    mouth(picture, mood, 22)
    picture.fill(both(line((1, 19), (7, 21)) | line((2, 24), (7, 23))), "6")
    part(picture, both(polygon((9, 26.5), (16, 29), (16, 30), (9, 32))), "jkk", 1)
    return picture


def zero(mood: int) -> Canvas:
    """The owl, whose spectacles are two noughts."""
    picture = Canvas(SIZE, SIZE)
    tufts = both(polygon((2, 0), (14, 6), (4, 12)))
    part(picture, oval(16, 15, 13, 11) | oval(16, 30, 13.5, 12) | tufts, "vwx")
    picture.fill(oval(16, 32, 8, 8), "5")
    for left, top in ((11, 27), (18, 27), (14, 30)):
        picture.stamp(Canvas.parse("v..v .vv." if left == 14 else "v.v .v."), left, top)
    lenses = both(oval(10, 14.5, 4.6, 4.6))
    picture.fill(grown(grown(lenses)), "0").fill(grown(lenses), "g").fill(lenses, "6")
    picture.fill(both(line((4, 4), (9, 6), (14, 8))), "6")
    eyes(picture, mood, 8, 12)
    beak(picture, mood, 19)
    return picture


def top_hat() -> Canvas:
    """The hat out of which an opponent is yet to be drawn."""
    picture = Canvas(SIZE, SIZE)
    part(picture, oval(16, 27, 14, 3.5), "234", 1)
    part(picture, polygon((6, 4), (26, 4), (24, 26), (8, 26)) | oval(16, 4.5, 10, 2.5), "234", 1)
    picture.fill(box(8, 22, 16, 3), "k").fill(box(8, 24, 16, 1), "j")
    return picture.stamp(
        Canvas.parse(".gggggg. gggggggg gg....gg ......gg ...gggg. ...gg... . ...gg... ...gg..."), 12, 9
    )


# The same seven, as they mark a chart.
MINIATURES = frames("""
    ..g.g.. .6...6. .c.g.o. ..ggg.. l.....l 3.....3 w.....w
    .ggggg. .6...6. .kkkkk. ggggggg ll...ll 33...33 wwwwwww
    ggggggg .66666. k66k66k YYYYYYY lllllll 3333333 666w666
    g0ggg0g 6066606 k06k60k Y0YYY0Y l0lll0l 3p333p3 606w606
    ggglggg 6666666 kkgggkk YYY0YYY 66lll66 3333333 666l666
    6g6g6g6 666t666 kkkgkkk YYY6YYY .66066. 336t633 wwwwwww
    .66666. .66666. .kkkkk. .YY6YY. ..666.. .36663. .wwwww.
""")


def files() -> dict[str, bytes]:
    """A sheet for each, and one of them all in miniature."""
    small = sheet(face.centred(9, 9).outlined("0").centred(16, 16) for face in MINIATURES)
    others = {"sprites/top_hat.png": png.fitted(top_hat()), "sprites/miniature.png": png.fitted(small)}
    return face_files(pip, clover, iris, mason, rusty, sable, zero) | others
