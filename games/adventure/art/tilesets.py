"""Gathers the cells of each theme into a Tiled tileset."""

from collections.abc import Hashable
from functools import cache
from itertools import product

import autotile
import plants
import props
from buildings import buildings
from themes import THEMES, Theme

from art import png
from art.canvas import Canvas, sheet
from art.shapes import Shape, box, oval

COLUMNS = 16
SOLID = ("collision", "solid")
# What walls cast on the cell to the south or the east, and what props cast under themselves.
SHADOWS: dict[str, Shape] = {
    "whole": box(0, 0, 16, 16),
    "north": box(0, 0, 16, 4),
    "west": box(0, 0, 3, 16),
    "northwest": box(0, 0, 16, 4) | box(0, 0, 3, 16),
    "corner": box(0, 0, 3, 4) - {(2, 3)},
    "prop": oval(8.5, 13, 7.5, 3),
    "post": oval(9, 14, 5, 2),
    "trunk left": oval(16, 9, 14, 6.5),
    "trunk right": oval(1, 9, 14, 6.5),
}


class Tileset:
    """Cells that the mapper finds by key."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.cells: list[Canvas] = []
        self.numbers: dict[Hashable, int] = {}
        self.notes: list[str] = []
        # The width and height of each stamp, and how many more rows it has that pass over people.
        self.stamps: dict[str, tuple[int, int, int]] = {}

    def add(self, key: Hashable, *frames: Canvas, rule: tuple[str, str] | None = None, ms: int = 250) -> None:
        """Adds a cell, which is animated if it has several frames."""
        first = self.numbers[key] = len(self.cells)
        self.cells += frames
        note = f'<properties><property name="{rule[0]}" value="{rule[1]}"/></properties>' if rule else ""
        if len(frames) > 1:
            steps = "".join(f'<frame tileid="{first + i}" duration="{ms}"/>' for i in range(len(frames)))
            note += f"<animation>{steps}</animation>"
        if note:
            self.notes.append(f' <tile id="{first}">{note}</tile>\n')

    def add_stamp(self, name: str, picture: Canvas, above: int, door: bool = False) -> None:
        """Adds a picture of several cells, solid but for its top rows and its door."""
        width, height = picture.width // 16, picture.height // 16
        self.stamps[name] = (width, height - above, above)
        for y, x in product(range(height), range(width)):
            is_open = y < above or (door and (x, y) == (width // 2, height - 1))
            self.add((name, x, y - above), picture.crop(x * 16, y * 16, 16, 16), rule=None if is_open else SOLID)

    def files(self) -> dict[str, bytes]:
        """The tileset and its picture."""
        picture = sheet(self.cells, COLUMNS)
        count = picture.height // 16 * COLUMNS
        text = (
            '<?xml version="1.0" encoding="UTF-8"?>\n'
            f'<tileset version="1.10" name="{self.name}" tilewidth="16" tileheight="16" '
            f'tilecount="{count}" columns="{COLUMNS}">\n'
            f' <image source="{self.name}_tiles.png" width="{picture.width}" height="{picture.height}"/>\n'
            f"{''.join(self.notes)}</tileset>\n"
        )
        stem = f"tilesets/{self.name}_tiles"
        return {f"{stem}.tsx": text.encode(), f"{stem}.png": png.many_coloured(picture)}


def _add_ground(tiles: Tileset, theme: Theme) -> None:
    for variant, cell in enumerate([theme.plain(), *plants.scattered(theme)]):
        tiles.add((".", variant), cell)
    for (mark, kind), gaps in product(zip(",:", theme.patches, strict=True), autotile.SHAPES):
        tiles.add((mark, gaps), autotile.patch(theme, kind, gaps))
    is_lava = not theme.liquid
    rule, ms = ("ground", "pit" if is_lava else "water"), 400 if is_lava else 250
    for gaps in autotile.SHAPES:
        tiles.add(("O", gaps), autotile.pit(theme, gaps), rule=("ground", "pit"))
    for gaps in autotile.SHAPES:
        tiles.add(("#", gaps), autotile.wall(theme, gaps), rule=SOLID)
    waves = range(autotile.WAVES)
    for gaps in autotile.SHAPES:
        tiles.add(("~", gaps), *(autotile.liquid(theme, gaps, wave) for wave in waves), rule=rule, ms=ms)
    for ripples in (0, 1):
        calm = [autotile.liquid(theme, frozenset(), wave, ripples) for wave in waves]
        tiles.add(("calm", ripples), *(calm if ripples or is_lava else calm[:1]), rule=rule, ms=ms)
    top = autotile.wall(theme, frozenset())
    flat = Canvas(16, 16, top.get(0, 0))
    for variant, cell in enumerate((flat, flat, top, Canvas(16, 16).stamp(flat).stamp(top.crop(8, 8, 8, 8), 0, 8))):
        tiles.add(("top", variant), cell, rule=SOLID)
    inks = (theme.ground[0], theme.patches[0].shadow, theme.patches[1].shadow)
    for (mark, ink), (name, shape) in product(zip(".,:", inks, strict=True), SHADOWS.items()):
        tiles.add((name, mark), Canvas(16, 16).fill(shape, ink))


def _add_scenery(tiles: Tileset, theme: Theme) -> None:
    for variant in (0, 1):
        tiles.add(('"', variant), plants.litter(theme, variant))
    tiles.add(";", plants.tall_grass(theme))
    tiles.add("ornament", props.ornament(theme))
    tiles.add("daylight", props.daylight())
    tiles.add("<", props.stairs(up=True))
    tiles.add(">", props.stairs(up=False))
    tiles.add("D", props.doorway(theme), rule=("collision", "none"))
    if theme.name in ("house", "tower"):
        tiles.add("w", Canvas(16, 16).stamp(Canvas.parse(props.WINDOW), 3, 4))
    else:
        tiles.add("w", *(Canvas(16, 16).stamp(torch, 5, 4) for torch in props.TORCHES))
    for joins in product((False, True), repeat=4):
        tiles.add(("f", joins), props.fence(theme, joins), rule=SOLID)
        tiles.add(("r", joins), props.rails(joins))
    for upright, first, last in product((False, True), repeat=3):
        tiles.add(("=", upright, first, last), props.bridge(upright, first, last), rule=("ground", "floor"))
    for west, east in product((False, True), repeat=2):
        tiles.add(("^", west, east), props.steps(theme, west, east), rule=("ground", "slow"))
        tiles.add(("table", west, east), props.table(west, east), rule=("ground", "counter"))
    is_home = theme.name == "house"
    stamps = {
        "T": plants.tree(theme, 16),
        "o": props.STOOL if is_home else plants.boulder(theme),
        "b": props.shelves(16, "jbnf") if is_home else plants.bush(theme),
        "l": Canvas(16, 32).stamp(Canvas.parse(props.LAMP_POST), 4, 9) if theme.outdoors else props.STATUE,
        "x": props.CRATE,
        "k": props.BARREL,
        "t": props.STUMP,
    }
    if theme.outdoors:
        stamps["tree"] = plants.tree(theme, 32)
    for name, picture in stamps.items():
        tall = picture.height > 16
        tiles.add_stamp(name, picture if tall else picture.centred(16, 16), int(tall))


@cache
def tileset(name: str) -> Tileset:
    """The tileset of a theme, or `built`, which has the buildings and the furniture."""
    tiles = Tileset(name)
    if name == "built":
        for title, (picture, above) in (buildings() | props.furniture()).items():
            tiles.add_stamp(title, picture, above, door=picture.height >= 64)
    else:
        _add_ground(tiles, THEMES[name])
        _add_scenery(tiles, THEMES[name])
    return tiles


def files() -> dict[str, bytes]:
    """Every tileset."""
    return {path: data for name in (*THEMES, "built") for path, data in tileset(name).files().items()}
