"""The second boss: a mining rig, overgrown with the crystal that it digs."""

from functools import cache

from inks import GLACIER, GLACIER_HEAT

from art import png
from art.canvas import Canvas
from art.light import plate, solid
from art.shapes import Point, box, grown, line, moved, oval, polygon

STEEL = "122346"
PAINT = "eeffggh"


def crystal(picture: Canvas, root: Point, tip: Point, girth: float) -> None:
    """A pointed prism with a lit face and a shaded one."""
    dx, dy = tip[0] - root[0], tip[1] - root[1]
    scale = girth / (dx * dx + dy * dy) ** 0.5
    neck = (root[0] + dx * 0.72, root[1] + dy * 0.72)
    faces = []
    for side in (1, -1) if dy < dx else (-1, 1):
        ox, oy = side * dy * scale, -side * dx * scale
        shoulder = (neck[0] + ox, neck[1] + oy)
        faces.append((polygon(root, (root[0] + ox, root[1] + oy), shoulder, neck), polygon(neck, shoulder, tip)))
    (lit, lit_tip), (dark, dark_tip) = faces
    whole = lit | lit_tip | dark | dark_tip
    picture.fill(grown(whole), "0").fill(dark, "G").fill(dark - moved(whole, -1, -1), "F").fill(lit, "H")
    picture.fill(dark_tip, "H").fill(lit_tip, "6").fill(line(root, neck) & whole, "I")


@cache
def rig(broken: bool) -> Canvas:
    """Everything that holds still."""
    picture = Canvas(64, 64)
    crystal(picture, (44, 24), (63, 7), 4)
    crystal(picture, (44, 40), (62, 58), 4)
    crystal(picture, (39, 22), (44, 9) if broken else (48, 0), 5.5)
    crystal(picture, (39, 42), (47, 64), 5.5)
    crystal(picture, (34, 22), (33, 5), 3.5)
    crystal(picture, (34, 42), (34, 53) if broken else (33, 60), 3.5)
    for top in (20, 36):
        solid(picture, box(50, top, 12, 8, 1), STEEL, 3, "0")
        picture.fill(box(58, top, 1, 8), "0")
    arm = polygon((17, 12), (24, 10), (32, 22), (25, 24))
    for side, top in ((arm, 4), ({(x, 63 - y) for x, y in arm}, 48)):
        solid(picture, side, STEEL, 2, "0")
        housing = box(10, top, 17, 12, 2)
        solid(picture, housing, PAINT, 2, "0")
        picture.fill({(x, y) for x, y in housing if 11 < x < 18 and (x + y) % 6 < 3}, "1")
        picture.stamp(Canvas.parse(".000. 06430 04320 03220 .000."), 20, top + 3)
    solid(picture, polygon((9, 24), (15, 18), (48, 18), (55, 24), (55, 41), (49, 47), (15, 47), (9, 41)), PAINT, 3, "0")
    picture.fill({(x, y) for x, y in box(32, 42, 18, 3) if (x + y) % 6 < 3}, "1")
    plate(picture, box(34, 22, 17, 17, 3), "124", "0")
    picture.fill(oval(42.5, 30.5, 6.6), "0")
    plate(picture, box(6, 27, 24, 16, 3), "236", "0")
    for x in (17, 24, 31):
        picture.fill(box(x, 45, 1, 1), "h")
    if broken:
        for crack in (line((31, 19), (33, 23), (31, 27), (33, 32)), line((52, 36), (49, 40), (51, 44))):
            picture.fill(grown(crack), "0").fill(crack, "k")
    return picture


def glacier(frame: int, gape: int, broken: bool = False) -> Canvas:
    """The rig, with its crusher `gape` pixels open, its lamps glaring and the crystal in its heart pulsing."""
    picture = Canvas(64, 64).stamp(rig(broken))
    for colour, size in zip("FGHI6", (6, 5, 3.6, 2.4, 1.2), strict=True):
        picture.fill(oval(42.5, 30.5, min(6, size + (0, 0.5, 1, 0.5)[frame] - (0 if gape else 1))), colour)
    picture.fill(box(8, 29, 20, 12, 2), "0")
    if gape:
        picture.fill(box(9, 30, 18, 10, 2), "k").fill(oval(18, 35, 7 + frame % 2, 3), "g")
        picture.fill(oval(18, 35, 4 + frame % 2, 1.6), "6")
    for left in range(8, 28, 5):
        tooth = polygon((left, 29), (left + 5, 29), (left + 5, 32 - gape), (left + 2.5, 36 - gape), (left, 32 - gape))
        for jaw in (tooth, {(x, 69 - y) for x, y in tooth}):
            picture.fill(jaw, "4").fill(jaw - moved(jaw, 1, 0), "6").fill(jaw - moved(jaw, -1, 0), "2")
    lamp = Canvas.parse("000...... 06k000... 0k66kk000 .0kkkkkk0 ..0000000")
    lamp = lamp if gape else lamp.recoloured("6k", "HF")
    return picture.stamp(lamp, 10, 21).stamp(lamp.mirrored(), 20, 21)


def drill(frame: int) -> Canvas:
    """A cone whose thread runs towards its tip, on a shaft."""
    picture = Canvas(32, 16)
    solid(picture, box(20, 5, 12, 6), STEEL, 3, "0")
    cone = polygon((0, 8), (19, 1), (19, 15))
    picture.fill(grown(cone), "0")
    for x, y in cone:
        across = (y - 7.5) / (x * 0.37 + 0.6)
        ramp = "2321" if (x + y // 2 + frame * 2) % 6 < 2 else "4643"
        picture.put(x, y, ramp[max(0, min(3, int(across * 2 + 1.9)))])
    plate(picture, box(19, 2, 3, 12), "efh", "0")
    return picture


def files() -> dict[str, bytes]:
    """The rig in its three moods, its drill and its red-hot palette."""
    return png.sprites(
        GLACIER,
        glacier=[glacier(i, 0) for i in range(2)],
        glacier_open=[glacier(i, gape) for i, gape in enumerate((2, 3, 4, 3))],
        glacier_rage=[glacier(i, gape, broken=True) for i, gape in enumerate((2, 4, 4))],
        glacier_drill=[drill(i) for i in range(3)],
    ) | {"palettes/glacier_heat.png": png.swatch(GLACIER_HEAT)}
