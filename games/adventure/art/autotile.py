"""Ground, water, pits and walls, as sets of 47 cells that join whichever neighbours they have."""

import math
from dataclasses import replace
from functools import cache
from itertools import product

from themes import Patch, Theme

from art.canvas import Canvas

Offset = tuple[int, int]
# The neighbours that are of another kind.
Gaps = frozenset[Offset]

AROUND = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]
FACE = 13
WAVES = 4
_RAGGED = (0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 0.0, 0.0)
_RIPPLES = [
    "........ ........ ..22.... ........",
    "........ ..22.... .2..2... ........",
    "........ ..232... 22...2.. ........",
    "........ ...2.... ........ .00.00..",
]
_BUBBLES = [
    "........ ........ ........ ...kk... ........",
    "........ ...kk... ..klgk.. ..kllk.. ...ii...",
    "..k..k.. .k....k. ........ .k....k. ..k..k..",
    "........ ........ ........ ........ ........",
]
_FLOWS = [
    "........ ..kkk... kk...kk. ........",
    "........ .kklkk.. k.....kk ........",
    "...kk... .kklllk. kk....kk ........",
    "........ ..kklkk. .k.....k ........",
]


def settled(gaps: set[Offset]) -> Gaps:
    """A corner beside an open side makes no difference, so it counts as open."""
    return frozenset((x, y) for x, y in AROUND if gaps & {(x, y), (x, 0), (0, y)})


SHAPES = sorted(
    {settled({at for at, on in zip(AROUND, bits, strict=True) if on}) for bits in product((0, 1), repeat=8)},
    key=lambda gaps: (len(gaps), sorted(gaps)),
)


@cache
def depths(gaps: Gaps, radius: int, wild: bool, lift: int = 0) -> dict[Offset, float]:
    """How far inside each pixel is, with corners rounded. `lift` raises the southern edges."""
    found = {}
    for x, y in product(range(16), repeat=2):
        across = down = corner = 99.0
        for cx, cy in gaps:
            dx = max(cx * 16 - x - 0.5, x + 0.5 - cx * 16 - 16, 0)
            dy = max(cy * 16 - lift - y - 0.5, y + 0.5 - cy * 16 - 16, 0)
            if dx and dy:
                corner = min(corner, math.sqrt(dx * dx + dy * dy))
            elif dx:
                across = min(across, dx - wild * _RAGGED[y % 8])
            else:
                down = min(down, dy - wild * _RAGGED[x % 8] if dy else -9)
        u, v = max(0, radius - across), max(0, radius - down)
        found[x, y] = min(corner, radius - math.sqrt(u * u + v * v) if u and v else min(across, down))
    return found


def patch(theme: Theme, kind: Patch, gaps: Gaps) -> Canvas:
    """A cell of path, paving or carpet."""
    cell = theme.plain()
    for (x, y), depth in depths(gaps, 7 if kind.wild else 1, kind.wild).items():
        step = math.floor(depth) - kind.wild
        if step >= 0:
            cell.put(x, y, kind.border[step] if step < len(kind.border) else kind.texture(x, y))
    return cell


def _hollow(theme: Theme, gaps: Gaps, inside: Canvas, shore: str, bank: str) -> Canvas:
    """A sunken cell, whose northern bank shows."""
    cell = theme.plain()
    # Water wears its banks round, even in a built room.
    is_worn = theme.wild or bool(shore)
    depth = depths(gaps, 7 if is_worn else 2, is_worn)
    # Above the cell the edge runs straight on, unless the north is open.
    sunk = {at for at, d in depth.items() if d >= 1}
    for x, y in sunk:
        above = (step for step in range(1, 9) if (x, y - step) not in sunk and (y >= step or (x, 0) not in sunk))
        drop = next(above, 99) - 1
        if drop < len(bank):
            colour = bank[min(drop + (x % 4 == 3), len(bank) - 1)]
        elif depth[x, y] < 2:
            colour = theme.rock[1]
        else:
            step = min(math.floor(depth[x, y]) - 2, drop - len(bank))
            colour = shore[step] if step < len(shore) else inside.get(x, y)
        cell.put(x, y, colour)
    return cell


def lava(theme: Theme, gaps: Gaps, wave: int, bubbles: int) -> Canvas:
    """One frame of a cell of lava, which glows at its banks. Most of it is plain, so that fire shows against it."""
    inside = Canvas(16, 16, "j")
    for left, top, late in (((4, 9, 3),), ((8, 11, 2),), ((0, 3, 0), (8, 11, 2)))[bubbles]:
        inside.stamp(Canvas.parse(_FLOWS[(wave + late) % WAVES]), left, top)
    if bubbles == 1:
        inside.stamp(Canvas.parse(_BUBBLES[wave]), 0, 2)
    return _hollow(theme, gaps, inside, ("lk", "lkk", "glk", "lkk")[wave], "YXWi")


def liquid(theme: Theme, gaps: Gaps, wave: int, ripples: int = 2) -> Canvas:
    """One frame of a cell of water, with foam that laps the shore."""
    if not theme.liquid:
        return lava(theme, gaps, wave, ripples)
    _, plain, ripple, foam = list(theme.liquid)
    inside = Canvas(16, 16, plain)
    for left, top, late in ((), ((8, 2, 1),), ((0, 1, 0), (8, 10, 2)))[ripples]:
        inside.stamp(Canvas.parse(_RIPPLES[(wave + late) % WAVES]).recoloured("0123", theme.liquid), left, top)
    shore = (foam, foam + ripple, ripple + foam, ripple + plain + ripple)[wave]
    if theme.name == "beach":
        return _hollow(replace(theme, rock="zzzz"), gaps, inside, shore + "Hc", "zD")
    return _hollow(theme, gaps, inside, shore, theme.rock[2::-1])


def pit(theme: Theme, gaps: Gaps) -> Canvas:
    """A cell of a hole with no bottom."""
    dark, shade, lit, top = list(theme.rock if theme.rock[0] != "0" else "P" + theme.rock[1:])
    cell = _hollow(theme, gaps, Canvas(16, 16, "0"), "", "")
    # The far side is a cliff, which darkens as it goes down.
    for x in range(16):
        brink = next((y for y in range(16) if cell.get(x, y) == "0"), 0)
        for drop in range(min(11, 16 - brink) if brink else 0):
            is_cleft = (x + drop // 4 * 3) % 8 in (0, 5) and drop > 0
            ramp = top + lit * 3 + shade * 4 + dark * 3 + "000"
            if cell.get(x, brink + drop) == "0":
                cell.put(x, brink + drop, ramp[drop + 3 * is_cleft])
    return cell


def wall(theme: Theme, gaps: Gaps) -> Canvas:
    """A cell of cliff or wall: its top, and its face where the south is open."""
    radius = 5 if theme.wild else 1
    foot, top = depths(gaps, radius, theme.wild), depths(gaps, radius, theme.wild, FACE)
    cell = Canvas(16, 16)
    for (x, y), depth in foot.items():
        if depth < 0:
            continue
        step = math.floor(top[x, y])
        if depth < 1:
            cell.put(x, y, theme.rim[0])
        elif step < 0:
            cell.put(x, y, theme.face(x, y))
        else:
            cell.put(x, y, theme.rim[step] if step < len(theme.rim) else theme.cap(x, y))
    return cell
