"""The small enemies, the meteors and the enemy shots."""

from inks import DANGER, INVADER, STONE

from art import png
from art.canvas import Canvas, frames
from art.light import sphere
from art.noise import chance
from art.shapes import moved, oval, polar, polygon, radial, shrunk

DRONE = """
    ....opppo.....
    ..opp6ppoon...
    .o0000pooonn..
    .066660ooonn..
    06606660oonnn.
    06006660oonnn.
    06006640onnnu.
    n066440nnnnu..
    xx0000xwwwwvv.
    .wwwvvvvvvuu..
"""

TENTACLES = """
    ..o..o..o..n.. ..o..o..o..n.. ..o..o..o..n.. ..o..o..o..n..
    ..o..o..o..n.. ..o..o...o..n. ...o..o..o..n. .o...o..o...n.
    .p...p...p..o. ...p..p...p..o ....p..p..p..o .p..p...p...o.
    .....p........ .......p...... .............. ....p.........
"""

DART = """
    ..........hlll
    ........hllkj.
    ......hllkkj..
    .....llkkjj...
    ...hllllk043..
    .hll0p60lk643.
    6lkk0oo0kk433.
    ..jjk00kj0330.
    ....jjjjjj....
    ......lkkkj...
    ........kkjj..
    ..........jjjj
"""

GUNSHIP = """
    .................666xxx.....
    ...............6xxxxww......
    ..66666443...6xxxxllw.......
    ..4333333066xxxxxkkw........
    ......vvvwwwwwwwwwv.........
    ..........0uuuuuuu00........
    ........66666xxxxxxxx0443...
    ......66xxxxxxxxxwxxxw66443.
    ....6xx00000xxxxxvxxww43330.
    ..6xxx0p6ppo0llxxvxwww0000..
    6xxxx0ppooon0xlkwvxwww443...
    wwwww0onnn00wwkkwvwwwv330...
    .6.6ww0000wwwkkwwuwwvv0000..
    .0.0.0wwwwwwwwwwvuwvvv66443.
    ..6.60vvvvvvvvvvvuvvvu43330.
    ..wwwwvvv00000000000u0330...
    ......6xxxxxxxxxxxx.........
    ..66666443wwwwwwwwww........
    ..43333330vvwwwwllwww.......
    ............vvvwwkkwww......
    ...............vvvvvvvv.....
"""

ORB = """
    ..qqqq.. ..qqqq.. ..qqqq.. ..qqqq..
    .qrssrq. .qssssq. .qsttsq. .qssssq.
    qrsttsrq qst66tsq qs6666sq qss66ssq
    qst66tsq qs6666sq qt6666tq qs6666sq
    qst66tsq qs6666sq qt6666tq qs6666sq
    qrsttsrq qst66tsq qs6666sq qss66ssq
    .qrssrq. .qssssq. .qsttsq. .qssssq.
    ..qqqq.. ..qqqq.. ..qqqq.. ..qqqq..
"""


def drone(frame: int) -> Canvas:
    """A one-eyed jellyfish with trailing tentacles."""
    return Canvas(16, 16).stamp(Canvas.parse(DRONE), 1, 1).stamp(frames(TENTACLES)[frame], 1, 11).outlined("0")


def dart(frame: int) -> Canvas:
    """A red arrowhead with a flickering jet."""
    picture = Canvas.parse(DART).centred(16, 16).outlined("0")
    return picture.stamp(Canvas.parse(("hl hl", "6h 6h")[frame]), 14, 7)


def gunship(frame: int) -> Canvas:
    """A heavy hull with two barrels; its lamps and jets pulse."""
    picture = Canvas(32, 32).stamp(Canvas.parse(GUNSHIP), 1, 5).outlined("0")
    for top in (12, 18):
        picture.stamp(Canvas.parse(("hl.. lk..", "6hlk hlk.")[frame]), 28, top)
    return picture.recoloured("onp", "po6") if frame else picture


def meteor(size: int, radii: list[float], craters: list[tuple[float, float, float]]) -> Canvas:
    """A cratered rock. Its shading is gentle, because the hardware turns the light with it."""
    picture = Canvas(size, size)
    body = radial(size / 2, size / 2, radii)
    sphere(picture, body, "BBCCCDDE", size / 2, size / 2, size / 2)
    picture.fill(body - moved(body, -1, -1), "A")
    picture = picture.despeckled()
    darker, lighter = picture.recoloured("BCDE", "ABCC"), picture.recoloured("ABCD", "BCDE")
    for x, y, radius in craters:
        pit = oval(x, y, radius)
        for at in (moved(pit, 1, 1) | moved(pit, 0, 1)) & shrunk(body):
            picture.put(*at, lighter.get(*at))
        for at in pit & body:
            picture.put(*at, darker.get(*at))
        picture.fill((pit - moved(pit, 1, 1)) & body, "B" if x + y < size * 0.8 else "A")
    return picture.outlined("0")


def ice(size: int, sides: int) -> Canvas:
    """A lump of ice, cut in facets round a flat top."""
    picture, half = Canvas(size, size), size / 2
    reach = [(half - 0.6) * (1 - 0.2 * chance(size, i)) for i in range(sides)]
    outer = [polar(half, half, r, i / sides + 0.04) for i, r in enumerate(reach)]
    inner = [polar(half - 1, half - 1, r * 0.5, i / sides + 0.06) for i, r in enumerate(reach)]
    for i in range(sides):
        facet = polygon(outer[i - 1], outer[i], inner[i], inner[i - 1])
        picture.fill(facet, "FGFHI6H"[i * 7 // sides])
    top = polygon(*inner)
    return picture.fill(top, "H").fill(top - moved(top, 1, 1), "6").despeckled().outlined("0")


def star(frame: int) -> Canvas:
    """A four-pointed star; four frames make a quarter turn."""
    turns = frame / 16
    picture = Canvas(16, 16).fill(radial(8, 8, [6.8, 3.2] * 4, turns), "s")
    return picture.fill(radial(8, 8, [4.4, 2.2] * 4, turns), "t").fill(oval(8, 8, 2), "6").outlined("q")


def files() -> dict[str, bytes]:
    """Everything that attacks, except the boss."""
    small = meteor(16, [7, 6.4, 7.3, 6, 7, 7.2, 6, 7.3, 6.6], [(6, 6, 2), (10.5, 9.5, 1.6), (5, 11, 1)])
    large = meteor(
        32,
        [15, 13.5, 15, 14.5, 12.5, 15, 14.6, 13, 15.2, 14, 12.8, 15.2, 14],
        [(12, 12, 4.2), (22, 18, 3.2), (12.5, 22.5, 2.6), (21, 8, 2), (6, 18, 1.2), (19, 25, 1.2)],
    )
    return (
        png.sprites(
            INVADER,
            drone=[drone(i) for i in range(4)],
            dart=[dart(i) for i in range(2)],
            gunship=[gunship(i) for i in range(2)],
        )
        | png.sprites(STONE, meteor_small=[small], meteor_large=[large])
        | png.sprites(STONE, ice_small=[ice(16, 5)], ice_large=[ice(32, 7)])
        | png.sprites(DANGER, orb=frames(ORB), star=[star(i) for i in range(4)])
    )
