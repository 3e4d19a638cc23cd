"""The cartridges' labels, 72x40 and each on its own palette."""

from art import png
from art.canvas import Canvas
from art.light import plate, sphere
from art.palette import pick
from art.shapes import box, grown, line, moved, oval, polygon, radial

WIDTH, HEIGHT = 72, 40

SHIP = """
    .ccc..........................
    ..cggb........................
    ..bcggb.........c66c..........
    ...bbbbb.666666cc6cbbb........
    .44666666666666bccbbbbu666....
    g4u66666gg66666buuuuuu666666g.
    g4u666gggggg6gggg66666666666ggg
    .4u44444444gggg4444444444444g.
    .....uuuuuuuuuuu4444444.......
    ....66666666664..44666........
    ...666666644..................
    ..cccccbbb....................
    .ggggg........................
"""

INVADER = "...oooo... .oo6ooonn. .o00ooonn. 06660oonnn 00660oonnn n000nnnnn. .wwwvvvv.. .o.o..o.n. o..o.o..n."


def gradient(ramp: str, slant: float) -> Canvas:
    """A backdrop of slanted bands with chequered joins."""
    span = HEIGHT + slant * WIDTH
    return Canvas.paint(WIDTH, HEIGHT, lambda x, y: pick(ramp, (y + slant * x + (x + y) % 2 * 3 - 1.5) / span))


def outlined(text: str) -> Canvas:
    """A typed picture, with room made for its outline."""
    picture = Canvas.parse(text)
    return picture.centred(picture.width + 2, picture.height + 2).outlined("0")


def shooter() -> Canvas:
    """Zeus fires on the invaders above a planet's rim."""
    picture = gradient("0uuv", 0.3)
    for x, y in ((4, 4), (17, 2), (30, 6), (41, 3), (68, 20), (8, 31), (22, 35), (46, 11), (34, 28)):
        picture.put(x, y, "6" if x % 2 else "w")
    globe = oval(54, 72, 44)
    picture.fill(grown(grown(globe)), "w").fill(grown(globe), "6").fill(globe, "c").fill(moved(globe, 2, 3), "b")
    picture.fill(line((38, 36), (45, 34), (52, 34)) | line((50, 37), (64, 37)), "c")
    for colour, reach, half in (("k", 0, 3), ("g", 2, 2), ("6", 5, 1)):
        picture.fill(polygon((reach - 3, 17), (9, 17 - half), (9, 17 + half)), colour)
    picture.stamp(outlined(SHIP), 7, 10)
    for left in (41, 50):
        picture.stamp(Canvas.parse("...cc6. bcc6666 ...cc6."), left, 16)
    for colour, size in (("k", 9), ("g", 6.5), ("6", 4)):
        picture.fill(radial(63, 19, [size, size * 0.5, size * 0.8, size * 0.5] * 3, 0.03), colour)
    return picture.stamp(outlined(INVADER), 49, 1)


def extras() -> Canvas:
    """A ball, a cube, a pyramid and a star on a chequered stage."""
    picture = gradient("bcd", 0)
    for y in range(26, HEIGHT):
        for x in range(WIDTH):
            picture.put(x, y, "6d"[(int((x - 35.5) * 2 // (y - 12)) + (y > 28) + (y > 33)) % 2])
    for x, rx in ((17, 10), (39, 11), (60, 10)):
        picture.fill(oval(x, 33, rx, 2.5), "b")
    ball = oval(14, 24, 9)
    sphere(picture.fill(grown(ball), "0"), ball, "jkkkl", 14, 24, 9)
    picture.fill(oval(11, 20, 2, 1.5), "6")
    solids = (
        (
            (polygon((27, 17), (37, 12), (47, 17), (37, 22)), "p"),
            (polygon((27, 17), (37, 22), (37, 35), (27, 30)), "o"),
            (polygon((37, 22), (47, 17), (47, 30), (37, 35)), "n"),
        ),
        ((polygon((59, 13), (50, 31), (61, 35)), "g"), (polygon((59, 13), (61, 35), (69, 29)), "f")),
    )
    for faces in solids:
        for face, _ in faces:
            picture.fill(grown(face), "0")
        for face, colour in faces:
            picture.fill(face, colour)
    plate(picture, radial(49.5, 8, [6.5, 3] * 5, -0.25), "gh6", "0")
    for x, y in ((5, 4), (22, 6), (64, 4)):
        picture.stamp(Canvas.parse(".6. 666 .6."), x, y)
    return picture


def settings() -> Canvas:
    """Two gears and three sliders on squared paper."""
    picture = Canvas.paint(WIDTH, HEIGHT, lambda x, y: "G" if x % 8 == 3 and y % 8 == 3 else "F")
    cog = radial(16, 16, [13.5, 13.5, 10.1, 10.1] * 8, -1 / 64)
    plate(picture, cog - oval(16, 16, 3.5), "356", "0")
    plate(picture, oval(16, 16, 7.4) - oval(16, 16, 6.2), "633")
    quarter = Canvas.parse("......## ..##..## .###.### .####### ...##### ..###### ######.. ######..")
    pinion = {(23 + u, 22 + v) for x, y, _ in quarter.pixels() for u in (x, 15 - x) for v in (y, 15 - y)}
    plate(picture, pinion, "fgh", "0")
    for top, level, colour in ((8, 17, "k"), (19, 6, "g"), (30, 12, "H")):
        picture.fill(box(42, top - 1, 27, 4, 1), "0").fill(box(43, top, level, 2), colour)
        plate(picture, box(43 + level, top - 3, 4, 8), "356", "0")
    return picture


def files() -> dict[str, bytes]:
    """One label for each cartridge."""
    return {f"sprites/label_{paint.__name__}.png": png.fitted(paint()) for paint in (shooter, extras, settings)}
