"""Turns typed plans of rooms, and the objects in them, into Tiled maps.

A plan has one mark for each cell, which its theme dresses:

    .  ground       ,  path or carpet    :  paving        "  flowers or litter    ;  tall grass
    #  wall         D  doorway           w  window, torch ^  steps                <> stairs up, down
    ~  water, lava  O  pit               =  bridge        f  fence                r  rails
    T  tree, pillar o  boulder, stool    b  bush, shelf   l  lamp post, statue    t  stump, table
    x  crate        k  barrel            0 to 9  ground, which `Room.find` finds
"""

from collections.abc import Sequence
from dataclasses import dataclass
from xml.sax.saxutils import quoteattr

from dressing import MARKS, Cell, Dressing
from themes import THEMES
from tilesets import COLUMNS, tileset

ROOM_WIDTH, ROOM_HEIGHT = 15, 9


@dataclass(frozen=True)
class Ref:
    """A property that points at another object."""

    id: int


Value = str | int | float | bool | Ref


def _properties(values: dict[str, Value]) -> str:
    def one(name: str, value: Value) -> str:
        kind = {str: "", Ref: ' type="object"'}.get(type(value), f' type="{type(value).__name__}"')
        text = str(value.id) if isinstance(value, Ref) else str(value).lower() if type(value) is bool else str(value)
        return f'<property name="{name.removesuffix("_")}"{kind} value={quoteattr(text)}/>'

    return f"<properties>{''.join(one(*pair) for pair in values.items())}</properties>" if values else ""


class Map:
    """A grid of rooms."""

    def __init__(self, columns: int = 1, rows: int = 1, **properties: Value) -> None:
        self.width, self.height = columns * ROOM_WIDTH, rows * ROOM_HEIGHT
        self.properties = properties
        self.marks: dict[Cell, str] = {}
        self.themes: dict[Cell, str] = {}
        self.stamps: list[tuple[str, int, int]] = []
        self.warps: set[Cell] = set()
        self.objects: list[tuple[str, str]] = []

    def room(self, column: int, row: int, theme: str, plan: str) -> "Room":
        """Lays a plan with its top left corner in a room."""
        lines, where = plan.split(), f"room ({column}, {row})"
        left, top = column * ROOM_WIDTH, row * ROOM_HEIGHT
        if theme not in THEMES:
            raise ValueError(f"{where}: {theme!r} is not one of the themes {', '.join(THEMES)}")
        if len(lines) % ROOM_HEIGHT or top + len(lines) > self.height:
            raise ValueError(f"{where} has {len(lines)} rows; it needs {ROOM_HEIGHT} for each room, inside the map")
        for y, line in enumerate(lines):
            if len(line) % ROOM_WIDTH or len(line) != len(lines[0]) or left + len(line) > self.width:
                raise ValueError(
                    f"{where}: row {y}, {line}, has {len(line)} cells; it needs {ROOM_WIDTH} for each room"
                )
            for x, mark in enumerate(line):
                if mark not in MARKS:
                    raise ValueError(f"{where}: {mark!r} at ({x}, {y}) is not one of the marks {MARKS}")
                self.marks[left + x, top + y], self.themes[left + x, top + y] = mark, theme
        return Room(self, left, top, lines)

    def tmx(self) -> bytes:
        """The map as Tiled saves it. Rooms with no plan are filled with wall."""
        cells = [(x, y) for y in range(self.height) for x in range(self.width)]
        filler = dict.fromkeys(cells, next(iter(self.themes.values())))
        layers = Dressing(dict.fromkeys(cells, "#") | self.marks, filler | self.themes, self.stamps, self.warps).layers
        lines, firsts, first = [], {}, 1
        for name in sorted({name for tiles in layers.values() for name, _ in tiles.values()}):
            lines.append(f' <tileset firstgid="{first}" source="../tilesets/{name}_tiles.tsx"/>')
            firsts[name] = first
            first += -(-len(tileset(name).cells) // COLUMNS) * COLUMNS
        # Scenery has a layer of the console to itself, so that its tiles do not multiply with the ground's.
        places = {"ground": "far", "scenery": "middle", "tops": "near"}
        for number, (name, tiles) in enumerate(layers.items(), 1):
            gids = [str(firsts[tiles[cell][0]] + tiles[cell][1]) if cell in tiles else "0" for cell in cells]
            rows = ",\n".join(",".join(gids[at : at + self.width]) for at in range(0, len(gids), self.width))
            place = _properties({"layer": places[name]} if name in places else {})
            size = f'width="{self.width}" height="{self.height}"'
            lines.append(f' <layer id="{number}" name="{name}" {size}>{place}')
            lines.append(f'  <data encoding="csv">\n{rows}\n</data>\n </layer>')
        groups = dict.fromkeys(layer for layer, _ in self.objects)
        for number, group in enumerate(groups, len(layers) + 1):
            lines.append(f' <objectgroup id="{number}" name="{group}">')
            lines += [text for layer, text in self.objects if layer == group] + [" </objectgroup>"]
        head = [
            '<?xml version="1.0" encoding="UTF-8"?>',
            f'<map version="1.10" orientation="orthogonal" renderorder="right-down" width="{self.width}" '
            f'height="{self.height}" tilewidth="16" tileheight="16" infinite="0" '
            f'nextlayerid="{len(layers) + len(groups) + 1}" nextobjectid="{len(self.objects) + 1}">'
            + _properties(self.properties),
        ]
        return "\n".join([*head, *lines, "</map>\n"]).encode()


@dataclass(frozen=True)
class Room:
    """A plan on a map. Its methods count cells from its own top left corner."""

    map: Map
    left: int
    top: int
    lines: list[str]

    def find(self, mark: str) -> list[Cell]:
        """The cells that have a mark, row by row."""
        return [(x, y) for y, line in enumerate(self.lines) for x, found in enumerate(line) if found == mark]

    def place(self, name: str, x: int, y: int) -> None:
        """Puts a building or a piece of furniture with its top left corner in a cell."""
        stamps = tileset("built").stamps
        if name not in stamps:
            raise ValueError(f"{name!r} is not one of {', '.join(stamps)}")
        # The lighthouse is placed by its very top, and the rest by the ground that they take.
        self.map.stamps.append((name, self.left + x, self.top + y + (stamps[name][2] if name == "lighthouse" else 0)))

    def add(
        self,
        layer: str,
        class_: str,
        x: float,
        y: float,
        /,
        *,
        name: str = "",
        size: tuple[float, float] = (1, 1),
        point: bool = False,
        path: Sequence[Cell] = (),
        closed: bool = False,
        **properties: Value,
    ) -> int:
        """Adds a rectangle of cells, a point in a cell or a path through cells, and returns its id."""
        number = len(self.map.objects) + 1
        if class_ == "warp":
            self.map.warps.add((self.left + int(x), self.top + int(y)))
        inset = 8 if point or path else 0
        text = f'  <object id="{number}"' + (f" name={quoteattr(name)}" if name else "") + f' type="{class_}"'
        text += f' x="{(self.left + x) * 16 + inset:g}" y="{(self.top + y) * 16 + inset:g}"'
        shape = "<point/>" if point else ""
        if path:
            corners = " ".join(f"{(u - x) * 16:g},{(v - y) * 16:g}" for u, v in path)
            shape = f'<{"polygon" if closed else "polyline"} points="{corners}"/>'
        if not shape:
            text += f' width="{size[0] * 16:g}" height="{size[1] * 16:g}"'
        self.map.objects.append((layer, f"{text}>{_properties(properties)}{shape}</object>"))
        return number
