"""Buildings, building sites, ore and the gates. Each building has a silhouette of its own."""

import math

from solids import DARK, GLASS, GREY, INKS, TEAM, WHITE, Solid, ball, bevelled, block, drum, grounded, render

from art import png
from art.canvas import Canvas
from art.light import solid
from art.palette import pick
from art.shapes import box, oval, polar, polygon

SIDES = (1, -1)


def windows(xs: range, y: float, z: float, ink: str = "g") -> list[Solid]:
    """A row of lights on a wall that faces south."""
    return [block(ink, (x, x + 2), (y - 0.3, y + 0.1), (z, z + 2)) for x in xs]


BASE = [
    drum(GREY, 0, 0, (0, 2), 21.5, 0.5, 8),
    *(drum(WHITE, 15 * s, y, (2, 7), 5.4) for s in SIDES for y in (-12, 12)),
    *(ball(TEAM, (15 * s, y, 7), 4.6, 4.6, 3) for s in SIDES for y in (-12, 12)),
    drum(WHITE, 0, -1, (2, 7), 14.5, 0, 16),
    drum(TEAM, 0, -1, (7, 9.5), 15, 0.5, 16),
    ball(GLASS, (0, -1, 9), 10.5, 10.5, 8.5),
    drum(WHITE, 0, -1, (16, 18.5), 3),
    block(WHITE, (-0.6, 0.6), (-1.5, -0.5), (18, 27)),
    ball("k", (0, -1, 27), 1.4),
    bevelled(TEAM, (-6, 6), (10, 20), (2, 9), 1.5),
    block("0", (-3, 3), (19, 20.2), (2, 6.5)),
    block("g", (-3, 3), (19, 20.3), (5.6, 7)),
]
BARRACKS = [
    bevelled(GREY, (-14, 14), (-11, 12), (0, 1.5), 1),
    *(block(TEAM, (x - 6, x + 6), (-10, 8), (1, 10), *(((s, 0, 1.1), 7.2) for s in SIDES)) for x in (-7, 7)),
    *(
        block(WHITE, (x - 6.3, x + 6.3), (y, y + 2), (1, 10.6), *(((s, 0, 1.1), 7.8) for s in SIDES))
        for x in (-7, 7)
        for y in (-5, 7)
    ),
    *(block("0", (x - 2, x + 2), (8, 9.2), (1.5, 6)) for x in (-7, 7)),
    *windows(range(-8, 7, 14), 9.2, 7),
]
FACTORY = [
    bevelled(GREY, (-22, 22), (-19, 21), (0, 1.5), 1),
    block(WHITE, (-20, 10), (-16, 13), (1, 11)),
    *(block(TEAM, (-20.5, 10.5), (y, y + 10), (11, 16), ((0, -0.5, 1), 0.3)) for y in (-17, -7, 3)),
    *(pane for y in (-7, 3, 13) for pane in windows(range(-18, 9, 4), y + 0.1, 12.8, "6")),
    block("0", (-15, 5), (12, 13.2), (1.5, 9)),
    *(block("2", (-15, 5), (12, 13.3), (z, z + 1.3)) for z in (5, 7.6)),
    *(block("g0"[x // 2 % 2], (x - 15, x - 13), (15, 17.4), (1, 1.7)) for x in range(0, 20, 2)),
    bevelled(TEAM, (10, 21), (2, 17), (1, 8), 1.5),
    *windows(range(12, 19, 4), 17, 3, "H"),
    *(drum(GREY, 15.5, y, (1, 19), 3.8, 0.04) for y in (-13, -3)),
    *(drum("kkkg", 15.5, y, (15, 17), 3.6) for y in (-13, -3)),
    *(drum("0", 15.5, y, (18, 19.2), 2.1) for y in (-13, -3)),
]
LAB = [
    drum(GREY, 0, 1, (0, 1.5), 13.5, 0.5, 8),
    drum(TEAM, -2, 0, (1, 6.5), 10.5, 0.1, 16),
    ball(WHITE, (-2, 0, 6.5), 9, 9, 8.5),
    ball(GLASS, (-2, 2.4, 8), 2.6, 8, 7.6),
    *windows(range(-7, 4, 4), 10.3, 2.5),
    drum(WHITE, 10, 6, (1, 4), 3.6),
    drum(GLASS, 10, 6, (4, 11), 2.6),
    drum(TEAM, 10, 6, (11, 12.5), 3.2),
]
AIRPAD = [
    drum(TEAM, 0, 1, (0, 4), 14, 0.3, 8),
    drum(DARK, 0, 1, (3, 4.2), 10.2, 0, 16),
    *(block("6", (2 * s, 4 * s), (-3.6, 5.6), (4, 4.3)) for s in SIDES),
    block("6", (-3, 3), (0, 2), (4, 4.3)),
    *(ball("g", (*polar(0, 1, 11.6, step / 8), 4), 1.1) for step in range(8)),
    block(WHITE, (8, 12), (-10, -6), (0, 9)),
    bevelled(GLASS, (6.6, 13.4), (-11, -5), (9, 12.5), 1),
]
TOWER = [drum(GREY, 0, 0, (0, 2), 6.8, 0.3, 8), drum(TEAM, 0, 0, (2, 7.5), 5.6, 0.2, 8)]
# Each model with its picture's size, and how far its origin is below the middle.
BUILDINGS = {
    "base": (BASE, 48, 3),
    "barracks": (BARRACKS, 32, 3),
    "factory": (FACTORY, 48, 3),
    "lab": (LAB, 32, 2),
    "airpad": (AIRPAD, 32, 2),
    "tower": (TOWER, 16, 1.5),
}


def site(cells: int, is_high: bool) -> Canvas:
    """A slab with corner posts, and then with walls and a crane."""
    half = min(8 * cells - 1.5, 14)
    model = [block(GREY, (-half, half), (-half + 1, half), (0, 1))]
    model += [
        block("g0"[x % 2], (2 * x - half, 2 * x + 2 - half), (half - 2, half), (0, 1.2)) for x in range(int(half))
    ]
    post, top = half - 2, (2.5 + cells) * (1 + is_high * 0.6)
    model += [
        block(TEAM, (s * post - 1.2, s * post + 1.2), (y - 1, y + 1), (1, top))
        for s in SIDES
        for y in (2 - post, post - 2)
    ]
    if is_high:
        model += [block(TEAM, (-post, post), (y - 0.8, y + 0.8), (top - 1.5, top)) for y in (2 - post, post - 2)]
        model += [bevelled(WHITE, (2 - post, post - 2), (3 - post, post - 4), (1, top - 2), 1)]
    else:
        model += [
            block(WHITE, (x, x + 3), (x / 2 - 1, x / 2 + 2), (1, 3)) for x in range(-3 * cells + 1, 3 * cells - 2, 5)
        ]
    return grounded(render(model, 32, drop=1 + cells // 2), 16, cells - 1)


def crystal(count: int) -> Canvas:
    """A cluster of shards, each with a lit and a shaded face."""
    shards = [
        (8, 14, 0, 13, 3),
        (4.5, 14.5, -2.5, 8, 2.4),
        (11.5, 14.5, 2.5, 9, 2.4),
        (7, 15.5, -1, 5, 2),
        (10, 15.5, 1, 4, 2),
    ]
    picture = Canvas(16, 16).fill(oval(8.5, 14, 7.5, 2), "1")
    for x, y, lean, tall, wide in shards[-count:]:
        tip, neck = (x + lean, y - tall), y - tall * 0.65
        left = polygon(tip, (x, y), (x - wide * 0.6, y - 1), (x - wide + lean * 0.7, neck))
        right = polygon(tip, (x + wide + lean * 0.7, neck), (x + wide * 0.6, y - 1), (x, y))
        shard = Canvas(16, 16).fill(left, "H").fill(right, "G").fill({p for p in right if p[1] > y - 3}, "F")
        shard.fill({p for p in left if p[1] < neck}, "6").fill({p for p in right if p[1] < neck}, "I")
        picture.stamp(shard.outlined("0"))
    return picture


def gate(phase: float) -> Canvas:
    """A ring of old stone on a dais, round a whirl in its holder's colours."""
    picture = Canvas(32, 32).fill(oval(16, 27.5, 16, 5), "1")
    solid(picture, oval(16, 25.5, 14, 4.6), "2345", 2, "0")
    solid(picture, oval(16, 14, 13) - oval(16, 14, 8.6), "23456", 2, "0")
    for x, y in oval(16, 14, 8):
        u, v = x - 15.5, y - 13.5
        reach = math.sqrt(u * u + v * v) / 8
        whirl = (round(math.atan2(v, u) / math.pi, 4) + reach * 1.3 - phase) % 1
        picture.put(x, y, pick("abcd6", 1.08 - reach * 0.6 - whirl * 0.5))
    for horn in (polygon((1, 25), (2, 12), (8, 22), (9, 27)), polygon((31, 25), (30, 12), (24, 22), (23, 27))):
        solid(picture, horn, "abcd", 1, "0")
    picture.stamp(Canvas.parse("..00.. .06g0. 06ggk0 .0gk0. ..00.."), 13, 0)
    return picture.fill(box(11, 26, 10, 1) | box(10, 28, 12, 1), "5").fill(box(11, 27, 10, 1) | box(10, 29, 12, 1), "2")


def files() -> dict[str, bytes]:
    """Everything that stands still and has an owner, and the ore."""
    hulls = {
        f"{name}_hull": [grounded(render(model, size, drop=drop), size // 2)]
        for name, (model, size, drop) in BUILDINGS.items()
    }
    # The largest site is the middle one, which spares 96 tiles of sprite memory.
    sites = [site(min(cells, 2), is_high) for cells in (1, 2, 3) for is_high in (False, True)]
    others = png.sprites(INKS, building_site=sites, gate_hull=[gate(step / 3) for step in range(3)], **hulls)
    return others | png.sprites("01FGHI6", crystal_hull=[crystal(count) for count in (5, 4, 2)])
