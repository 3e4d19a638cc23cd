"""Lays out a battle's map, and saves it as Tiled does. Not a painter of its own but for the legend."""

import math
from collections.abc import Callable

from art.canvas import Canvas, sheet
from art.png import many_coloured

SIDE = 64
REGOLITH, BASALT, ICE, CHASM = range(4)
HEIGHTS = 5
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

    def homes(self, cell: Cell) -> None:
        """Names each player's start."""
        self.places += [(f"start{number}", twin) for number, twin in enumerate(self.symmetry(*cell), 1)]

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
        lines = [
            '<?xml version="1.0" encoding="UTF-8"?>',
            f'<map version="1.10" orientation="orthogonal" renderorder="right-down" width="{SIDE}" height="{SIDE}"'
            f' tilewidth="16" tileheight="16" nextlayerid="4" nextobjectid="{len(units) + len(places) + 1}">',
            " " + _properties(self.properties),
            ' <tileset firstgid="1" source="legend.tsx"/>',
            f' <layer id="1" name="ground" width="{SIDE}" height="{SIDE}"><data encoding="csv">',
            ",\n".join(rows),
            " </data></layer>",
            *[' <objectgroup id="2" name="units">', *units, " </objectgroup>"],
            *[' <objectgroup id="3" name="places">', *places, " </objectgroup>"],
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
