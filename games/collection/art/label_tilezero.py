"""The label of TileZero: the owl looks over a line of tiles."""

from art import png
from art.canvas import Canvas, frames
from art.palette import GLAZES
from art.shapes import box, grown, oval, polygon

SHAPES = frames("""
    ..###.. ..###.. ...#... .##.##. ...#... ...###.
    .#####. .##.... ...#... ####### ...#... ..###..
    ##...## ##..... ..###.. ####### ####### .###...
    ##...## ##..... ..###.. ####### .#####. .#####.
    ##...## ###...# .#####. .#####. ..###.. ...##..
    .#####. .###### .#####. ..###.. .##.##. ..##...
    ..###.. ..####. ####### ...#... .#...#. .#.....
""")


def tile(colour: int, shape: int) -> Canvas:
    """A small tile, with a dark shape on a light glaze or a white one on a dark glaze."""
    picture = Canvas(13, 14).fill(box(0, 0, 13, 14, 2), "0").fill(box(1, 1, 11, 11, 1), GLAZES[colour])
    return picture.stamp(SHAPES[shape].recoloured("#", "0" if colour < 3 else "6"), 3, 3)


def label() -> Canvas:
    """A row of stars, crossed by a column of yellow tiles."""
    picture = Canvas.paint(72, 40, lambda x, y: "S" if x % 6 == 2 and y % 6 == 2 else "R")
    owl = oval(24, 16, 14, 11) | oval(24, 27, 15, 9)
    owl |= polygon((9, 1), (22, 7), (11, 14)) | polygon((39, 1), (26, 7), (37, 14))
    picture.fill(grown(owl), "0").fill(owl, "w")
    for x in (18, 30):
        picture.fill(oval(x, 15, 6.6), "0").fill(oval(x, 15, 5.6), GLAZES[0]).fill(oval(x, 15, 4.4), "6")
        picture.fill(oval(x + 1, 15.5, 2.2, 2.6), "0").put(x, 14, "6")
    picture.stamp(Canvas.parse(".0000. 0llll0 .0ll0. ..00.."), 21, 19)
    picture.stamp(tile(0, 0), 47, 1).stamp(tile(0, 3), 47, 13)
    for index, colour in enumerate((3, 2, 5, 4, 0, 1)):
        picture.stamp(tile(colour, 4), 12 * index - 1, 25)
    return picture


def files() -> dict[str, bytes]:
    """The label."""
    return {"sprites/label_tilezero.png": png.fitted(label())}
