"""The label of MoonGate: a tank before a gate, under a ringed planet."""

from art import png
from art.canvas import Canvas
from art.light import solid, sphere
from art.palette import DUST, pick
from art.shapes import box, line, moved, oval, polygon

TANK = """
    .......66665.............
    ......66666556666666666..
    ......55555445555555554..
    ...dddddddddddddd........
    .ddccccccccccccccdd......
    dccccccccccccccccccg.....
    bbbbbbbbbbbbbbbbbbbb.....
    .222222222222222222......
    22552255225522552222.....
    .222222222222222222......
"""


def label() -> Canvas:
    """Night over mauve dust."""
    picture = Canvas.paint(72, 40, lambda x, y: pick("0uuv", (y + (x + y) % 2 * 3) / 32))
    for x, y in ((3, 3), (29, 2), (34, 12), (69, 4), (24, 17), (2, 19)):
        picture.put(x, y, "6")
    sphere(picture, oval(14, 10, 7), "vfggg", 14, 10, 7)
    picture.fill(line((3, 14), (12, 13), (20, 9), (25, 6)), "6")
    picture.fill(polygon((0, 29), (7, 23), (15, 27), (27, 22), (40, 28), (72, 24), (72, 40), (0, 40)), DUST[1])
    picture.fill(box(0, 30, 72, 10), DUST[3]).fill(oval(40, 37, 6, 1.6) | oval(54, 34, 16, 2.5), DUST[1])
    solid(picture, oval(54, 18, 16) - oval(54, 18, 11), "2556", 2, "0")
    for radius, colour in ((10.4, "b"), (8, "c"), (5.2, "d"), (2.6, "6")):
        picture.fill(oval(54, 18, radius), colour)
    for horn in (polygon((35, 35), (36, 17), (43, 28), (45, 36)), polygon((73, 35), (72, 17), (65, 28), (63, 36))):
        solid(picture, horn, "bcd", 1, "0")
    picture.fill(moved(box(3, 36, 22, 2), 2, 1), DUST[1])
    return picture.stamp(Canvas.parse(TANK).centred(27, 12).outlined("0"), 3, 26)


def files() -> dict[str, bytes]:
    """The label."""
    return {"sprites/label_rts.png": png.fitted(label())}
