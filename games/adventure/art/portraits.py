"""Faces for the dialogue box, 32 pixels square."""

from collections.abc import Callable

from aseprite import sprite
from bosses import both, gloam

from art.canvas import Canvas
from art.shapes import Shape, box, grown, line, moved, oval, polygon

EYES = {
    "wide": ".000. 06600 .600. .6#0. ..#..",
    "kind": "..... .000. 0...0 ..... .....",
    "calm": "..... 00000 .600. .6#0. .....",
}
SMILE, GRIN, FIRM = "#....# .####.", "###### #6666# .#kk#. ..##..", ".####."


def mass(picture: Canvas, shape: Shape, ramp: str, edge: str = "0") -> None:
    """A flat shape with a lit top left and a shaded bottom right."""
    shade, plain, shine = list(ramp)
    picture.fill(grown(shape), edge).fill(shape, plain)
    picture.fill((shape - moved(shape, 2, 2)) & moved(shape, 0, 1) & box(0, 0, 19, 32), shine)
    picture.fill(shape - moved(shape, -2, -1), shade)


def face(coat: str, skin: str, look: str, mouth: str, hair: Shape, hair_ramp: str, iris: str = "0") -> Canvas:
    """Shoulders, the hair behind, and a head."""
    picture = Canvas(32, 32)
    mass(picture, oval(16, 34, 14, 8), coat)
    mass(picture, hair, hair_ramp)
    shade, plain = list(skin)
    head = oval(16, 17, 9, 10) | both(oval(7, 19, 1.8, 2.4), 32)
    picture.fill(grown(head), "0").fill(head, shade).fill(head & moved(head, -1, -1) & box(0, 13, 32, 19), plain)
    eye = Canvas.parse(EYES[look]).recoloured("#", iris)
    picture.stamp(eye, 9, 15).stamp(eye, 18, 15).fill({(15, 21), (16, 21), (16, 20)}, shade)
    return picture.stamp(Canvas.parse(mouth).recoloured("#", "W"), 13, 23)


def fringe(*tips: tuple[int, int]) -> Shape:
    """Hair on the brow, cut along a line."""
    return oval(16, 15, 10.5, 11) & polygon((0, 0), (0, 18), *tips, (32, 18), (32, 0))


def glasses(picture: Canvas, colour: str) -> None:
    """Round spectacles."""
    picture.fill(both(oval(11.5, 17.5, 4.4) - oval(11.5, 17.5, 3.4), 32), colour)


def wren() -> Canvas:
    """A sou'wester and a red scarf."""
    picture = face("fgh", "Zy", "wide", SMILE, oval(16, 18, 11.5, 9), "WXY", "b")
    mass(picture, box(8, 28, 16, 3, 1) | box(19, 29, 4, 3), "jkk")
    mass(picture, fringe((8, 17), (10, 12), (13, 14), (16, 11), (19, 14), (22, 12), (24, 17)), "XXY", "W")
    mass(picture, oval(16, 9, 10, 8) & box(0, 0, 32, 9), "fgh")
    mass(picture, oval(16, 13, 15, 6) - oval(16, 17, 14, 6.5) & box(0, 0, 32, 15), "fgh", "W")
    return picture.fill(both(box(9, 21, 2, 1), 32), "l")


def maren() -> Canvas:
    """A grey bun and gold spectacles."""
    picture = face("1ab", "Zy", "kind", SMILE, oval(16, 4, 5, 3.4) | oval(16, 15, 11.5, 9), "456")
    mass(picture, fringe((7, 17), (11, 12), (16, 9), (21, 12), (25, 17)), "456", "3")
    mass(picture, polygon((6, 28), (16, 29), (26, 28), (16, 34)), "GHH")
    glasses(picture, "f")
    return picture.fill(both({(11, 23), (11, 24)}, 32), "Z")


def shopkeeper() -> Canvas:
    """A red cap and a curled moustache."""
    picture = face("uvw", "YZ", "kind", GRIN, oval(16, 14, 11, 7), "WWX")
    mass(picture, polygon((11, 1), (21, 1), (23, 10), (9, 10)), "jkk")
    picture.fill(line((16, 1), (22, 2), (24, 7)) | box(24, 7, 2, 3), "g").fill(both(box(10, 13, 4, 1), 32), "W")
    return picture.fill(both(line((15, 22), (10, 23), (8, 21)) | box(10, 22, 6, 2), 32), "W")


def fisher() -> Canvas:
    """A straw hat and a white beard."""
    picture = face("mno", "Zy", "calm", FIRM, oval(16, 16, 11, 7), "456")
    mass(picture, oval(16, 22, 10, 9.5) - oval(16, 16, 9, 6) & box(0, 19, 32, 13), "566", "4")
    picture.fill(oval(16, 21, 2.4, 2), "k").fill(box(14, 25, 4, 1), "4").fill(both(box(9, 14, 5, 2), 32), "6")
    mass(picture, box(9, 1, 14, 9, 2), "DEE")
    mass(picture.fill(box(9, 6, 14, 2), "b"), oval(16, 10.5, 15, 2.4), "DEE")
    return picture


def baker() -> Canvas:
    """A tall hat and plaits."""
    plaits = both(oval(6, 22, 3) | oval(5, 27, 2.5), 32)
    picture = face("566", "Zy", "kind", GRIN, oval(16, 16, 11.5, 8) | plaits, "efg")
    mass(picture, fringe((7, 17), (12, 13), (19, 11), (25, 16)), "efg", "e")
    mass(picture, oval(9, 5, 5, 3.6) | oval(16, 4, 5, 3.4) | oval(23, 5, 5, 3.6) | box(8, 6, 16, 4), "566")
    return picture.fill(box(8, 8, 16, 1), "4").fill(both(box(9, 20, 3, 2), 32), "k")


def smith() -> Canvas:
    """A headband, a black plait and a smudge of soot."""
    picture = face("XYY", "YZ", "calm", SMILE, oval(16, 15, 11, 9), "112")
    mass(picture, fringe((7, 18), (9, 12), (23, 12), (25, 18)), "112")
    mass(picture, box(6, 8, 20, 3) | polygon((25, 9), (30, 6), (30, 13)), "jkk")
    for top in (22, 26, 30):
        mass(picture, oval(6, top, 2.6), "122")
    return picture.fill(both(box(9, 14, 4, 1), 32), "1").fill(line((20, 22), (22, 21)), "X")


def child() -> Canvas:
    """Bunches and freckles."""
    picture = face("FGH", "Zy", "wide", GRIN, both(oval(4, 12, 3.4, 5.5), 32) | oval(16, 16, 10.5, 9), "jkl", "G")
    mass(picture, fringe((7, 17), (9, 12), (12, 13), (14, 11), (18, 13), (22, 12), (25, 17)), "jkl", "i")
    return picture.fill(both(box(5, 8, 3, 3, 1), 32), "g").fill(both({(9, 21), (11, 22)}, 32), "l")


def scholar() -> Canvas:
    """A flat cap and thick spectacles."""
    picture = face("uvw", "Zy", "wide", FIRM, box(4, 8, 24, 20, 3), "WXY")
    mass(picture, fringe((7, 18), (9, 12), (23, 11), (25, 18)), "WXY", "W")
    mass(picture, box(8, 6, 16, 4), "uuv")
    mass(picture, polygon((1, 5), (16, 1), (31, 5), (16, 8)), "vww")
    glasses(picture, "X")
    return picture.fill(line((16, 4), (27, 6), (27, 10)) | box(26, 11, 3, 3), "g").fill(box(14, 28, 4, 3, 1), "g")


def sailor() -> Canvas:
    """A cap with a bobble, and an earring."""
    picture = face("566", "YZ", "calm", GRIN, oval(16, 15, 11, 8), "112")
    mass(picture, fringe((7, 17), (10, 12), (14, 14), (18, 11), (22, 13), (25, 17)), "112")
    mass(picture, box(7, 7, 18, 3), "abb")
    mass(picture, oval(16, 5.5, 12, 2.8), "566")
    picture.fill(oval(16, 2, 2.2), "k").fill(box(5, 30, 22, 1), "b")
    return picture.fill(oval(6, 23, 2) - oval(6, 23, 1), "g")


def cat() -> Canvas:
    """Whiskers and a bell."""
    picture = Canvas(32, 32)
    mass(picture, oval(16, 33, 10, 8), "fll")
    mass(picture, oval(16, 18, 12.5, 9.5) | both(polygon((4, 15), (5, 2), (14, 10)), 32), "fll")
    picture.fill(both(polygon((6, 11), (6.5, 5), (11, 10)), 32), "y").fill(oval(16, 23, 6, 4), "6")
    picture.fill(both(box(13, 10, 1, 3), 32) | box(15, 9, 2, 5), "f")
    for left in (8, 19):
        picture.stamp(Canvas.parse(".000. 060p0 0p0p0 0o0o0 .000."), left, 15)
    picture.stamp(Canvas.parse("..kk.. ..00.. 00..00"), 13, 21)
    picture.fill(both(line((1, 20), (7, 22)) | line((1, 25), (7, 24)), 32), "6")
    return picture.fill(box(9, 28, 14, 2), "j").fill(oval(16, 30, 2), "g")


def mounted(picture: Canvas) -> Canvas:
    """On a blue card, as dark hair and coats would be lost in the window."""
    return Canvas(32, 32, "c").stamp(picture).fill(box(0, 0, 32, 32) - box(0, 0, 32, 32, 2), ".")


def files() -> dict[str, bytes]:
    """A portrait for everyone who speaks."""
    sitters: tuple[Callable[[], Canvas], ...] = (
        wren,
        maren,
        shopkeeper,
        fisher,
        baker,
        smith,
        child,
        scholar,
        sailor,
        cat,
    )
    faces = {paint.__name__: paint() for paint in sitters} | {"gloam": gloam(-0.8, "glare").crop(16, 2, 32, 32)}
    return {
        path: data
        for name, picture in faces.items()
        for path, data in sprite(f"{name}_face", [mounted(picture)]).items()
    }
