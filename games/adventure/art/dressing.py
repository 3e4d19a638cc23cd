"""Chooses the tiles for a plan: joins ground and walls, plants trees and casts shadows."""

from collections.abc import Hashable
from itertools import product

from autotile import AROUND, Gaps, settled
from themes import THEMES
from tilesets import tileset

from art.noise import chance

Cell = tuple[int, int]
LAYERS = ("ground", "shadows", "footing", "scenery", "fittings", "tops")
MARKS = '.,:";#D^<>~O=Tobfxkltwr0123456789'
# These stand on whatever ground is round them. `B` is a cell of a building.
STANDING = '"0123456789Tobfxkltr<>B'
WALLS = "#Dw"
SIDES = ((-1, 0), (1, 0), (0, -1), (0, 1))


class Dressing:
    """The tile layers of a map. Each tile is the name of its tileset and its number there."""

    def __init__(
        self, marks: dict[Cell, str], themes: dict[Cell, str], stamps: list[tuple[str, int, int]], warps: set[Cell]
    ) -> None:
        self.marks, self.themes = dict(marks), themes
        self.layers: dict[str, dict[Cell, tuple[str, int]]] = {name: {} for name in LAYERS}
        self.housed: set[Cell] = set()
        self.doors: set[Cell] = set()
        for name, x, y in stamps:
            cells = self._stamp("built", name, x, y, "fittings")
            width, height, _ = tileset("built").stamps[name]
            if height >= 3:
                self.doors.add((x + width // 2, y + height - 1))
                self.housed |= set() if name == "lighthouse" else cells
            self.marks |= {cell: "B" for cell in cells if self.marks.get(cell) == "."}
        self.grounds = {cell: self._ground_under(*cell) for cell in self.marks}
        self.wooded: set[Cell] = set()
        for x, y in sorted(self.marks, key=lambda cell: cell[::-1]):
            self._lay_ground(x, y)
            self._cast_shadow(x, y)
            self._set_scenery(x, y)
        for x, y in warps:
            if self.marks.get((x, y)) in ("#", ">", None) or THEMES[self.themes[x, y]].outdoors:
                continue
            if all(self._is(x + dx, y + dy, "#") for dx, dy in ((-1, 0), (1, 0), (0, 1))):
                self._put("fittings", x, y, "daylight")

    def _put(self, layer: str, x: int, y: int, key: Hashable) -> None:
        theme = self.themes[x, y]
        self.layers[layer][x, y] = theme, tileset(theme).numbers[key]

    def _stamp(self, source: str, name: str, left: int, top: int, layer: str = "scenery") -> set[Cell]:
        tiles = tileset(source)
        width, height, above = tiles.stamps[name]
        for x, y in product(range(width), range(-above, height)):
            self.layers["tops" if y < 0 else layer][left + x, top + y] = source, tiles.numbers[name, x, y]
        return set(product(range(left, left + width), range(top, top + height)))

    def _is(self, x: int, y: int, marks: str) -> bool:
        """Everything runs on past the edge of the plan."""
        return self.marks.get((x, y), marks[0]) in marks

    def _ground_under(self, x: int, y: int) -> str:
        mark = self.marks[x, y]
        if mark == "=":
            near = (self.marks.get((x + dx * far, y + dy * far)) for far in (1, 2, 3) for dx, dy in SIDES)
            return next((found for found in near if found in ("~", "O")), ".")
        if mark in STANDING:
            # The first bare ground on each side, looking past other things that stand.
            rays = ([self.marks.get((x + dx * far, y + dy * far), "#") for far in (1, 2, 3)] for dx, dy in SIDES)
            around = [next((found for found in ray if found not in STANDING), "#") for ray in rays]
            for ground in ",:~" if mark in "oB" else ",:" if mark != "T" else "":
                pairs = around[0] == around[1] == ground or around[2] == around[3] == ground
                if around.count(ground) >= 3 or (pairs and mark.isdigit()):
                    return ground
                if around.count(ground) == 2 and "." not in around and mark != '"':
                    return ground
        return mark if mark in ",:~O" else "."

    def _gaps(self, x: int, y: int, ground: str) -> Gaps:
        def joins(cell: Cell) -> bool:
            leads_on = ground in ",:" and (self.marks.get(cell) in ("=", "D", "^") or cell in self.doors)
            # Paths run straight on to cobbles.
            leads_on |= self.themes[x, y] == "village" and {ground, self.grounds.get(cell)} == {",", ":"}
            return leads_on or self.grounds.get(cell, ground) == ground

        return settled({(dx, dy) for dx, dy in AROUND if not joins((x + dx, y + dy))})

    def _lay_ground(self, x: int, y: int) -> None:
        ground, luck = self.grounds[x, y], chance(x, y)
        if ground == ".":
            variant = int(luck * (9 if THEMES[self.themes[x, y]].wild else 30))
            self._put("ground", x, y, (".", variant if variant < 4 and self.marks[x, y] == "." else 0))
        else:
            gaps = self._gaps(x, y, ground)
            is_calm = ground == "~" and not gaps and luck < 0.75
            self._put("ground", x, y, ("calm", int(luck > 0.4)) if is_calm else (ground, gaps))

    def _shade(self, x: int, y: int, shape: str, layer: str = "footing") -> None:
        if self.grounds[x, y] in ".,:":
            self._put(layer, x, y, (shape, self.grounds[x, y]))

    def _cast_shadow(self, x: int, y: int) -> None:
        def is_tall(cell: Cell) -> bool:
            return self.marks.get(cell) in ("#", "w") or cell in self.housed

        north, west, corner = is_tall((x, y - 1)), is_tall((x - 1, y)), is_tall((x - 1, y - 1))
        if (x, y) in self.housed:
            if (x - 1, y) in self.housed:
                self._shade(x, y, "whole", "shadows")
        elif north or west or corner:
            self._shade(x, y, "north" * north + "west" * west or "corner", "shadows")

    def _plant(self, x: int, y: int) -> None:
        square = {(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)}
        theme = self.themes[x, y]
        if THEMES[theme].outdoors and all(self.marks.get(cell) == "T" for cell in square) and not square & self.wooded:
            self.wooded |= self._stamp(theme, "tree", x, y)
            self._shade(x, y + 1, "trunk left")
            self._shade(x + 1, y + 1, "trunk right")
        elif (x, y) not in self.wooded:
            self.wooded |= self._stamp(theme, "T", x, y)
            self._shade(x, y, "prop")

    def _runs_north(self, x: int, y: int) -> bool:
        """Whether the whole bridge that has this cell meets more land at its top and bottom than at its sides."""
        bridge, vote = [(x, y)], 0
        for u, v in bridge:
            for dx, dy in SIDES:
                mark = self.marks.get((u + dx, v + dy), "~")
                if mark == "=" and (u + dx, v + dy) not in bridge:
                    bridge.append((u + dx, v + dy))
                elif mark not in "=~O#":
                    vote += (1 if dy else -1) * (3 if mark == "," else 1)
        return vote > 0

    def _set_scenery(self, x: int, y: int) -> None:
        mark, theme = self.marks[x, y], self.themes[x, y]
        joins = tuple(self.marks.get((x + dx, y + dy)) == mark for dx, dy in SIDES)
        if mark in WALLS:
            gaps = settled({(dx, dy) for dx, dy in AROUND if not self._is(x + dx, y + dy, WALLS)})
            self._put("scenery", x, y, ("#", gaps) if gaps else ("top", int(chance(x, y) * 4)))
            is_bare = all(
                self.marks.get((x + dx, y)) == "#" and self.marks.get((x + dx, y + 1), "#") not in WALLS
                for dx in (-1, 0, 1)
            )
            if mark != "#":
                self._put("fittings", x, y, mark)
            elif is_bare and x % 2 and chance(x, y, 1) < 0.55:
                self._put("fittings", x, y, "ornament")
        elif mark == "T":
            self._plant(x, y)
        elif mark == "=":
            upright = self._runs_north(x, y)
            self._put("scenery", x, y, ("=", upright, *(not side for side in (joins[:2] if upright else joins[2:]))))
        elif mark in "fr":
            self._put("scenery", x, y, (mark, joins))
        elif mark == "^" or (mark == "t" and not THEMES[theme].outdoors):
            self._put("scenery", x, y, ("table" if mark == "t" else mark, *joins[:2]))
        elif mark in "obxklt":
            self._stamp(theme, mark, x, y)
            self._shade(x, y, "post" if mark == "l" else "prop")
        elif mark in '";<>':
            self._put("scenery", x, y, (mark, (x + y) % 2) if mark == '"' else mark)
