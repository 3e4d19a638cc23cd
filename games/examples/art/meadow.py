"""The gallery's backgrounds: an island seen from above, and clouds to blend over it."""

import math
from functools import cache

from art import png
from art.canvas import Canvas, sheet
from art.noise import chance, smooth
from art.shapes import Shape, moved, oval
from art.tiles import check_budget

CELL = 16
COLUMNS, ROWS = 40, 30
DEEP, SHALLOW, SAND, GRASS = range(4)
FRAMES = 4
SCALLOP = (-0.04, -0.02, 0.02, 0.04, 0.04, 0.02, -0.02, -0.04)
POND = ((24, 18), (25, 17), (26, 16))
COTTAGE_CELL = (19, 13)

TREE = """
    .....mmmmmm.....
    ...mmpppooomm...
    ..mppppoooonnm..
    .mpppoopponnnnm.
    .mpoooppooonnnm.
    mooooooooonnonnm
    moppoonoonnnnnnm
    mooooonnnnoonnmm
    mnooonnnnnnnnmnm
    .mnnnnnmnnnmmnm.
    .mnnmnnnmmmnnmm.
    ..mmnnmmnnnmmm..
    ....mmmeemmmnn..
    ...nnnmDemnnnnn.
    ...nnmDeeemnnn..
    .....nnnnnnn....
"""

ROOF = """
    kkkjkkkjkkkjkkkjkkkjkkkjkk
    kkkjkkkjkkkjkkkjkkkjkkkjkk
    jjjjjjjjjjjjjjjjjjjjjjjjjj
    kjkkkjkkkjkkkjkkkjkkkjkkkj
    kjkkkjkkkjkkkjkkkjkkkjkkkj
    jjjjjjjjjjjjjjjjjjjjjjjjjj
"""

WALL = """
    DDDDDDDDDDDDDDDDDDDDDDDD
    EEEEEEEEEEEEEEEEEEEEEEEE
    EEeeeeeEEEeeeeEEEeeeeeEE
    EEed6ceEEEejjeEEEed6ceEE
    EEeccceEEEejjeEEEeccceEE
    EEeeeeeEEEejDeEEEeeeeeEE
    EEEEEEEEEEejjeEEEEEEEEEE
    4434443444ejje4434443444
"""

BOULDER = ". . . . . .....mmmm ...mm6644m ..m6644444m ..m4444433m .m44443333mn .m33433333mnn ..mmmmmmmmnnn ....nnnnnnn"
FLOWERS = ". ..6 .6k6 ..6 ..n . . . . ...........k ..........kEk ...........k ...........n"
TUFT = ". . . . . . . . . . ..p.p ..n.n.n ...nnn"
STARFISH = ". . . ...k .kkkkk ..kkk ..k.k"
GRAINS = ". . . . . . . . . ..........D ............D .........D"
RIPPLES = (". ...## ..#..#", "...## ..#..# ##....##", ". .##..## #..##..#", ". . .##..##")


def heights() -> list[list[int]]:
    """The terrain at each cell corner. Neighbours differ by one step at most, so that few tiles join them."""

    def land(x: int, y: int) -> int:
        level = 1 - math.hypot((x - 20) / 18, (y - 15) / 13) + 0.2 * smooth(x / 4, y / 4, 3)
        if min(math.dist((x, y), pool) for pool in POND) < 1.5:
            return SHALLOW
        if not (1 < x < COLUMNS - 1 and 1 < y < ROWS - 1):
            return DEEP
        return (level > 0.02) + (level > 0.13) + (level > 0.27)

    grid = [[land(x, y) for x in range(COLUMNS + 1)] for y in range(ROWS + 1)]
    for _ in range(GRASS):
        for y in range(1, ROWS):
            for x in range(1, COLUMNS):
                grid[y][x] = min(grid[y][x], 1 + min(min(row[x - 1 : x + 2]) for row in grid[y - 1 : y + 2]))
    return grid


@cache
def ground(corners: tuple[int, int, int, int], frame: int) -> Canvas:
    """One cell, blended between its corners, with surf that comes and goes."""
    surf = (0.0, 0.08, 0.16, 0.08)[frame]
    limits = (
        (0.5, "b"),
        (1.2 - surf, "c"),
        (1.32 - surf, "6"),
        (1.45, "d"),
        (1.62, "D"),
        (2.36, "E"),
        (2.46, "D"),
        (2.6, "n"),
        (9, "o"),
    )

    def colour_at(x: int, y: int) -> str:
        u, v = (x + 0.5) / CELL, (y + 0.5) / CELL
        level = (corners[0] * (1 - u) + corners[1] * u) * (1 - v) + (corners[2] * (1 - u) + corners[3] * u) * v
        if len(set(corners)) > 1:
            # Scallops, the same from either side of a cell, keep long shores from being ruled lines.
            level += SCALLOP[x % 8] + SCALLOP[y % 8]
        return next(colour for limit, colour in limits if level < limit)

    return Canvas.paint(CELL, CELL, colour_at)


def cottage() -> Canvas:
    """A red-roofed cottage, two cells square."""
    house = Canvas(32, 32).stamp(Canvas.parse(ROOF * 2), 3, 6).stamp(Canvas.parse(WALL), 4, 18)
    house = house.stamp(Canvas.parse("6664 4mm3 4443 4443 3333"), 21, 3).outlined("m")
    return Canvas(32, 32).fill([(x + 2, y + 2) for x, y, _ in house.pixels() if y > 10], "n").stamp(house)


def prop(x: int, y: int, terrain: int, frame: int) -> str:
    """What stands on a flat cell, as a typed picture."""
    roll = chance(x, y, 7)
    if terrain <= SHALLOW:
        return ". . . " + RIPPLES[(frame + x + y) % FRAMES].replace("#", "cd"[terrain]) if roll < 0.45 else "."
    if terrain == SAND:
        return STARFISH if roll < 0.08 else GRAINS if roll < 0.5 else "."
    if smooth(x / 3, y / 3, 11) > 0.25 and roll < 0.85 and math.dist((x, y), COTTAGE_CELL) > 3:
        return TREE
    return BOULDER if roll < 0.04 else FLOWERS if roll < 0.2 else TUFT if roll < 0.55 else "."


def island(frame: int) -> Canvas:
    """One version of the map."""
    grid = heights()
    cells = []
    for y in range(ROWS):
        for x in range(COLUMNS):
            corners = (grid[y][x], grid[y][x + 1], grid[y + 1][x], grid[y + 1][x + 1])
            cell = ground(corners, frame)
            if len(set(corners)) == 1 and not (0 <= x - COTTAGE_CELL[0] < 2 and 0 <= y - COTTAGE_CELL[1] < 2):
                cell = cell.crop(0, 0, CELL, CELL).stamp(Canvas.parse(prop(x, y, corners[0], frame)))
            cells.append(cell)
    return sheet(cells, COLUMNS).stamp(cottage(), COTTAGE_CELL[0] * CELL, COTTAGE_CELL[1] * CELL)


def cloud(puffs: tuple[tuple[int, int, int], ...]) -> Canvas:
    """Overlapping puffs, each shaded along its lower right."""
    picture = Canvas(80, 40)
    whole: Shape = set()
    for x, y, radius in puffs:
        puff = oval(x, y, radius, radius * 0.8)
        picture.fill(puff, "5").fill(puff & moved(puff, -1, -3), "6")
        whole |= puff
    return picture.fill(whole - moved(whole, 0, -1), "4")


def clouds() -> Canvas:
    """Two kinds of cloud, repeated on the tile grid."""
    large = cloud(((66, 25, 10), (52, 24, 14), (34, 26, 14), (14, 25, 12), (46, 14, 13), (28, 14, 15)))
    small = cloud(((32, 14, 8), (20, 16, 9), (8, 14, 7), (18, 9, 10)))
    picture = Canvas(256, 256, wrap=True)
    for kind, x, y in ((large, 16, 24), (large, 152, 128), (small, 168, 40), (small, 56, 144), (small, 104, 216)):
        picture.stamp(kind, x, y)
    return picture


def files() -> dict[str, bytes]:
    """Both maps."""
    versions = [island(frame) for frame in range(FRAMES)]
    check_budget("meadow", versions, distinct=100)
    return {"gallery/maps/meadow.png": png.fitted(sheet(versions, 1)), "gallery/maps/clouds.png": png.fitted(clouds())}
