"""The near parallax layer: asteroid ridges and what is left of a space station."""

from art import png
from art.canvas import Canvas
from art.light import plate
from art.shapes import Point, Shape, box, line, moved, oval, polygon
from art.tiles import check_budget

METAL = "0K1"
# Peaks are placed on the tile grid, so that every copy shares its tiles.
CRAG = ((0, 32), (7, 24), (13, 22), (20, 10), (26, 4), (31, 6), (36, 15), (43, 17), (49, 26), (56, 32))
MOUND = ((0, 16), (6, 9), (12, 7), (16, 3), (22, 4), (27, 10), (34, 12), (40, 16))
GROUND = ((0, 16), (0, 4), (6, 2), (13, 4), (19, 1), (26, 2), (33, 6), (42, 5), (48, 2), (56, 5), (64, 4), (64, 16))


def rock(outline: tuple[Point, ...]) -> Canvas:
    """A dark rock, with a lit facet falling from each slope that faces the light."""
    shape = polygon(*outline)
    width, height = (round(max(point[axis] for point in outline)) for axis in (0, 1))
    picture = Canvas(width, height).fill(shape, "0")
    for (ax, ay), (bx, by) in zip(outline, outline[1:], strict=False):
        if by < ay and bx > ax:
            drop = ay - by
            picture.fill(shape & polygon((ax, ay), (bx, by), (bx + 2, by + drop), (bx - 2, ay + drop)), "P")
            picture.fill(shape & polygon((ax, ay), (bx, by), (bx - 1, by + drop + 1)), "1")
    return picture.fill(shape - moved(shape, 0, 1), "1").fill(
        shape - moved(shape, 1, 1) - moved(shape, 0, 1) & moved(shape, -2, 1), "2"
    )


def truss(length: int) -> Canvas:
    """A lattice girder, 8 pixels deep, torn at its right end."""
    picture = Canvas(length, 8)
    for x in range(0, length - 8, 8):
        picture.fill(line((x, 2), (x + 3, 5), (x + 4, 5), (x + 7, 2)), "1")
    picture.fill(box(0, 0, length - 5, 1), "2").fill(box(0, 1, length - 3, 1), "0")
    return picture.fill(box(0, 6, length - 8, 1), "1").fill(box(0, 7, length - 7, 1), "0")


def module(length: int) -> Canvas:
    """A habitat cylinder with a ripped end and one window still alight."""
    picture = Canvas(length, 24)
    tear = polygon((length, 0), (length - 14, 0), (length - 9, 7), (length - 15, 12), (length - 6, 17), (length, 24))
    for y in range(2, 24):
        picture.fill(box(0, y, length, 1) & box(0, 2, length, 30, 4) - tear, "1221111K1KKKKKKK0K0000"[y - 2])
    for x in range(8, length - 16, 16):
        plate(picture, box(x, 0, 3, 24), "012")
        picture.fill(box(x + 7, 11, 5, 3), "e" if x == 24 else "0")
    return picture.fill(line((length - 13, 4), (length - 3, 3)) | line((length - 12, 11), (length - 1, 12)), "1")


def wheel() -> Canvas:
    """The broken rim and spokes of the station's wheel, half buried."""
    picture = Canvas(88, 48)
    for end in ((14, 28), (34, 12), (72, 30)):
        spoke = line((48, 52), end)
        picture.fill(moved(spoke, 1, 0) | moved(spoke, 2, 0), "0").fill(spoke, "1")
    gap = polygon((50, 0), (46, 6), (51, 9), (47, 14), (70, 28), (76, 26), (78, 29), (88, 22), (88, 0))
    rim: Shape = oval(48, 52, 46) - oval(48, 52, 37) - gap
    plate(picture, rim, "0K2", "0")
    picture.fill(rim & oval(48, 52, 45) - oval(48, 52, 43), "1")
    for x, y in ((8, 37), (14, 26), (23, 17), (35, 12)):
        picture.fill(box(x, y, 2, 2), "e" if x == 23 else "N")
    return picture.fill(line((49, 8), (58, 8), (62, 11)), "1")


def panel() -> Canvas:
    """A solar wing on its mast, with cells missing."""
    picture = Canvas(40, 40)
    plate(picture, box(18, 16, 3, 24), METAL)
    for column in range(4):
        for row in range(2):
            if (column, row) != (3, 0):
                x, y = column * 8 + row * 4, 12 - column * 4 + row * 8
                plate(picture, polygon((x, y + 4), (x + 8, y), (x + 12, y + 8), (x + 4, y + 12)), "0LM")
    return picture


def files() -> dict[str, bytes]:
    """The layer, checked against its tile budget."""
    picture = Canvas(640, 160)
    crag, mound = rock(CRAG), rock(MOUND)
    picture.stamp(wheel(), 128, 112).stamp(module(72), 384, 136).stamp(panel(), 464, 120)
    picture.stamp(truss(56), 216, 144).stamp(truss(40).turned().flipped(), 376, 120)
    for x in (16, 304, 560):
        picture.stamp(crag, x, 128)
    for x in (80, 264, 520):
        picture.stamp(mound, x, 144)
    for x in range(0, 640, 64):
        picture.stamp(rock(GROUND), x, 152)
    for x in (256, 528):
        picture.stamp(truss(40).mirrored().recoloured("2", "1"), x, 0).stamp(truss(48).recoloured("2", "1"), x + 40, 0)
    for x in (72, 96, 424):
        picture.stamp(mound.flipped().recoloured("12", "K1"), x, 0)
    check_budget("wrecks", [picture], distinct=220, cover=0.22)
    return {"maps/wrecks.png": png.fitted(picture)}
