"""Lays out a battle's map, and saves it as Tiled does. Not a painter of its own but for the legend."""

import math
import zlib
from collections.abc import Callable

from art.canvas import Canvas, sheet
from art.png import many_coloured

SIDE = 64
REGOLITH, BASALT, ICE, CHASM = range(4)
HEIGHTS = 5
NEAR = range(-2, 3)
# What Tiled shows for each ground, from low to high. The game has its own tiles.
SHADES = ("23456", "ABCDE", "abcd6", "JKLMN")

Cell = tuple[float, float]
Symmetry = Callable[[float, float], list[Cell]]


def alone(x: float, y: float) -> list[Cell]:
    """No symmetry."""
    return [(x, y)]


def halves(x: float, y: float) -> list[Cell]:
    """The same for two players, half a turn apart."""
    return [(x, y), (SIDE - 1 - x, SIDE - 1 - y)]


def quarters(x: float, y: float) -> list[Cell]:
    """The same for four players, with the first two opposite."""
    return [*halves(x, y), *halves(SIDE - 1 - y, x)]


class Map:
    """A map whose every feature is repeated by its symmetry."""

    def __init__(self, symmetry: Symmetry, **properties: str) -> None:
        self.symmetry, self.properties = symmetry, properties
        self.grounds = [[REGOLITH] * SIDE for _ in range(SIDE)]
        self.heights = [[0] * SIDE for _ in range(SIDE)]
        self.units: list[tuple[str, int, Cell]] = []
        self.places: list[tuple[str, Cell]] = []
        self.scenery: list[tuple[dict[str, str], Cell]] = []

    def paint(self, *path: Cell, radius: float, ground: int | None = None, height: int | None = None) -> None:
        """Sets the cells within `radius` of a point, or of a line through several."""
        for y in range(SIDE):
            for x in range(SIDE):
                if min(_gap((x, y), a, b) for a, b in zip(path, path[1:] or path, strict=False)) > radius:
                    continue
                for column, row in self.symmetry(x, y):
                    if ground is not None:
                        self.grounds[int(row)][int(column)] = ground
                    if height is not None:
                        self.heights[int(row)][int(column)] = height

    def put(self, kind: str, *cells: Cell, player: int = 0) -> None:
        """Places units. One that is two cells wide has its middle at a half."""
        for cell in cells:
            self.units += [(kind, player, twin) for twin in dict.fromkeys(self.symmetry(*cell))]

    def prop(self, kind: str, *cells: Cell, turn: int = 0, scale: float = 1) -> None:
        """Places scenery, turned by so many degrees."""
        values = {"kind": kind} | ({"turn": str(turn)} if turn else {}) | ({"scale": str(scale)} if scale != 1 else {})
        for cell in cells:
            self.scenery += [(values, twin) for twin in dict.fromkeys(self.symmetry(*cell))]

    def homes(self, cell: Cell) -> None:
        """Names each player's start."""
        self.places += [(f"start{number}", twin) for number, twin in enumerate(self.symmetry(*cell), 1)]

    def name(self, **cells: Cell) -> None:
        """Names places for the map's script."""
        self.places += cells.items()

    def flood(self, ground: int = REGOLITH, height: int = 0) -> None:
        """Sets every cell."""
        self.paint((0, 0), radius=2 * SIDE, ground=ground, height=height)

    def litter(self, kind: str, count: int, seed: int) -> None:
        """Scatters scenery on level ground, away from all that has been placed and named."""
        taken = [it[-1] for it in self.units] + [it[-1] for it in self.places] + [it[-1] for it in self.scenery]
        cells = [(x, y) for y in range(2, SIDE - 2) for x in range(2, SIDE - 2)]
        cells.sort(key=lambda cell: zlib.crc32(bytes([seed, *cell, cell[0] * cell[1] % 251])))
        for x, y in cells:
            around = {(self.heights[y + j][x + i], self.grounds[y + j][x + i]) for i in NEAR for j in NEAR}
            is_level = len({height for height, _ in around}) == 1 and all(ground != CHASM for _, ground in around)
            if count > 0 and is_level and all(math.dist((x, y), other) > 6 for other in taken):
                self.prop(kind, (x, y))
                taken += self.symmetry(x, y)
                count -= 1

    def tmx(self) -> bytes:
        """The map's file."""
        rows = [
            ",".join(str(1 + ground * HEIGHTS + height) for ground, height in zip(*row, strict=True))
            for row in zip(self.grounds, self.heights, strict=True)
        ]
        units = [
            f'  <object id="{number}" {_at(cell)}>'
            + _properties({"kind": kind} | ({"player": str(player)} if player else {}))
            + "<point/></object>"
            for number, (kind, player, cell) in enumerate(self.units, 1)
        ]
        places = [
            f'  <object id="{number}" name="{name}" {_at(cell)}><point/></object>'
            for number, (name, cell) in enumerate(self.places, len(units) + 1)
        ]
        scenery = [
            f'  <object id="{number}" {_at(cell)}>{_properties(values)}<point/></object>'
            for number, (values, cell) in enumerate(self.scenery, len(units) + len(places) + 1)
        ]
        objects = len(units) + len(places) + len(scenery)
        lines = [
            '<?xml version="1.0" encoding="UTF-8"?>',
            f'<map version="1.10" orientation="orthogonal" renderorder="right-down" width="{SIDE}" height="{SIDE}"'
            f' tilewidth="16" tileheight="16" nextlayerid="5" nextobjectid="{objects + 1}">',
            " " + _properties(self.properties),
            ' <tileset firstgid="1" source="legend.tsx"/>',
            f' <layer id="1" name="ground" width="{SIDE}" height="{SIDE}"><data encoding="csv">',
            ",\n".join(rows),
            " </data></layer>",
            *[' <objectgroup id="2" name="units">', *units, " </objectgroup>"],
            *[' <objectgroup id="3" name="places">', *places, " </objectgroup>"],
            *([' <objectgroup id="4" name="scenery">', *scenery, " </objectgroup>"] if scenery else []),
            "</map>\n",
        ]
        return "\n".join(lines).encode()


def _at(cell: Cell) -> str:
    return f'x="{round(cell[0] * 16 + 8)}" y="{round(cell[1] * 16 + 8)}"'


def _properties(values: dict[str, str]) -> str:
    pairs = "".join(f'<property name="{name}" value="{value}"/>' for name, value in values.items())
    return f"<properties>{pairs}</properties>"


def _gap(point: Cell, start: Cell, end: Cell) -> float:
    """The distance from a point to a stretch of line."""
    way = (end[0] - start[0], end[1] - start[1])
    along = ((point[0] - start[0]) * way[0] + (point[1] - start[1]) * way[1]) / (math.hypot(*way) ** 2 or 1)
    along = min(1.0, max(0.0, along))
    return math.dist(point, (start[0] + along * way[0], start[1] + along * way[1]))


def files() -> dict[str, bytes]:
    """The tileset that maps are drawn with: a row for each ground, and a column for each height."""
    tiles = [
        f' <tile id="{ground * HEIGHTS + height}">{_properties({"ground": str(ground), "height": str(height)})}</tile>'
        for ground in range(len(SHADES))
        for height in range(HEIGHTS)
    ]
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<tileset version="1.10" name="legend" tilewidth="16" tileheight="16" tilecount="{len(tiles)}"'
        f' columns="{HEIGHTS}">',
        f' <image source="legend.png" width="{16 * HEIGHTS}" height="{16 * len(SHADES)}"/>',
        *tiles,
        "</tileset>\n",
    ]
    picture = sheet([Canvas(16, 16, shade) for shade in "".join(SHADES)], HEIGHTS)
    return {"stages/legend.tsx": "\n".join(lines).encode(), "stages/legend.png": many_coloured(picture)}
