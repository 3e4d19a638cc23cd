"""Trees, bushes, rocks and what lies on the ground."""

from themes import Theme

from art.canvas import Canvas, frames
from art.shapes import Shape, box, grown, line, moved, oval, polygon

LEAVES = {"village": "mnop", "forest": "JmnT", "beach": "mnop"}

TUFTS = frames("""
    ........ ........ ........
    ........ ...2.... ........
    .0...0.. .2.2.2.. ..22....
    ..0.0... .0202... .2110...
    ..0.0... ..0.0... ..00....
""")
DUNES = frames("""
    ........ ........ ........
    ..zzz... ........ ........
    .z...zz. ..z..... .zz..zz.
    ........ .....z.. ...zz...
""")
CRACKS = frames("""
    ........ ........ ........
    .0...... ..2..... ..22....
    ..00.... ..0..... .2110...
    ....0.0. .....2.. ..00....
    .....0.. .....0.. ........
""")
LITTER = {
    "village": ("..6... .6g6.. ..6... ..T.T. .TTT..", "..k... .khk.. ..k... T.T... .TTT.."),
    "forest": (".jkk.. jk6kk. jjjj6. ..E... .9D99.", "..x... .xhx.. ..x... 9.9... .999.."),
    "beach": (".666.. 6y6y6. 6y6y6. .DyD.. .DDD..", "..k... kklkk. .kkk.. .kDk.. .D.D.."),
    "crags": ("B..... .Bj... .jlj.. ..jkB. ....B.", ".DD... DCCB.. BBBA.. ...... ......"),
    "house": (".EEE.. .EDE6. .EEE6. ..666. ......", "...... ...... ..Y... ...... ......"),
    "grotto": (".555.. 54545. 54545. .N4N.. ......", "..l... llyll. .lll.. .lNl.. ......"),
    "mine": ("..h... .hgf.. .AfA.. ...... ......", ".CC... CBBA.. AAAA.. ...... ......"),
    "shrine": (".jkk.. jk6kk. jjjj6. ..E... .mDmm.", ".DD... DCCB.. BBBm.. ...... ......"),
    "tower": ("2..... .22... ...2.2 ....2. ......", ".44... 4332.. 2222.. ...... ......"),
}
CYCAD = """
    ...mm......mm... ..mppm.mm.mpom.. ..mmppmpompomm.. .mmmmopponommmm. mppppmoponmooonm mpoooopoonoonnnm
    .mmnnmoonnmnnmm. .mpppoonnnnooom. mppoonmnnmmnoonm mponmmpommommnnm monmWmponmonWmnm .mm.WmonWmnmW.m.
    ....WYmmYXmXW... ...WZYZYZYXYXW.. ...WYZYZYXYXXW.. ...WZYZYZYXXXW.. ....WXYXYXXXW... .....WWWWWWW....
"""
BOULDER = """
    ....44443..... ..444433333... .44333333332.. .433333333222. .3333323322212 33233212222112 32222212222111
    32222212221111 32222122221111 22222122211111 22221122111211 .211111111111. ..1111..1111..
"""
BLADES = "..2...2. 2.2..21. 21.2.1.2 .1.1.121 .101.10. 0101010. .00000.. ........"


def scattered(theme: Theme) -> list[Canvas]:
    """Bare ground with a clump or two."""
    clumps = {"village": TUFTS, "forest": TUFTS, "beach": DUNES, "house": []}.get(theme.name, CRACKS)
    if not theme.wild:
        clumps = clumps[:1] * 3
    places = ((0, 0), (8, 8), (8, 0))
    cells = [theme.plain().stamp(c.recoloured("012", theme.ground), *at) for c, at in zip(clumps, places, strict=False)]
    return cells or [theme.plain()] * 3


def litter(theme: Theme, variant: int) -> Canvas:
    """Flowers, shells or pebbles."""
    first, second = (Canvas.parse(text) for text in LITTER[theme.name])
    return Canvas(16, 16).stamp(first, 1 + 8 * variant, 1).stamp(second if variant else first, 9 - 8 * variant, 9)


def tall_grass(theme: Theme) -> Canvas:
    """Grass that can be walked through."""
    ramps = {"village": "9nV", "forest": "m9U", "beach": "DTU", "grotto": "MFG", "shrine": "mTU", "tower": "m9U"}
    ramp = ramps.get(theme.name, "AYZ")
    blades = Canvas.parse(BLADES).recoloured("012", ramp)
    return Canvas(16, 16).stamp(blades).stamp(blades.mirrored(), 8, 0).stamp(blades, 4, 8)


def foliage(picture: Canvas, ramp: str, *clumps: tuple[float, float, float]) -> Canvas:
    """Clumps of leaves, from the back to the front, each with a toothed lower edge."""
    dark, shade, lit, shine = list(ramp)
    whole: Shape = set().union(*(oval(*clump) for clump in clumps))
    picture.fill(grown(whole), dark)
    lowest = max(y for _, y in whole)

    def toothed(shape: Shape) -> Shape:
        return {(x, y + (0, 1, 1, 0)[x % 4] - 1) for x, y in shape} | moved(shape, 0, -1)

    for x, y, r in clumps:
        body = oval(x, y, r)
        picture.fill(body, dark).fill(toothed(oval(x - 0.5, y, r)) & body, shade)
        low = y + r > lowest - 1 and len(clumps) > 4
        picture.fill(toothed(oval(x - 1, y - r * 0.25, r * (0.5 if low else 0.72), r * 0.5)) & body, lit)
        if not low:
            picture.fill(toothed(oval(x - 2, y - r * 0.4, r * 0.36, r * 0.18)) & body, shine)
    return picture


def palm() -> Canvas:
    """A tall palm."""
    picture = Canvas(32, 48)
    x, y = 16, 15
    trunk = polygon((x - 2, y), (x + 2, y), (x + 4, 45), (x - 4, 45))
    picture.fill(grown(trunk), "W").fill(trunk, "Y").fill(trunk - moved(trunk, 2, 0), "Z")
    picture.fill({(u, v) for u, v in trunk if (v + (abs(u + 0.5 - x) > 2)) % 4 == 0}, "X")
    for reach, rise, droop in ((8, -9, -8), (14, -6, 1), (13, 0, 10), (6, 4, 13)):
        for side in (1, -1):
            tip, bend = (x + side * reach, y + droop), (x + side * reach * 0.62, y + rise)
            leaf = polygon((x, y - 1), (bend[0], bend[1] - 2.5), (tip[0] + side, tip[1]), (bend[0] - side, bend[1] + 4))
            picture.fill(grown(leaf), "m").fill(leaf, "n").fill(leaf & moved(leaf, 0, -2), "o")
            picture.fill(leaf - moved(leaf, 0, 1), "p" if side < 0 else "o")
    return picture.stamp(Canvas.parse(".WW.WW. WZYWZYW WYXWYXW .WW.WW."), 13, 15)


def basalt(width: int) -> Canvas:
    """A cluster of six-sided columns. Each is its left, its top and its foot, from the back to the front."""
    columns = [(4, 9, 26), (8, 17, 30), (1, 21, 31)]
    if width > 16:
        columns = [(12, 9, 36), (5, 15, 38), (19, 14, 38), (24, 26, 43), (1, 28, 44), (15, 24, 46), (8, 33, 47)]
    picture = Canvas(width, width + 16)
    for left, top, foot in columns:
        shaft = box(left, top, 7, foot - top, 1)
        picture.fill(grown(shaft), "0")
        for x, y in shaft:
            is_joint = (y - top + (x - left > 3)) % 7 == 2 and x > left
            picture.put(x, y, "1" if is_joint else "3332211"[x - left])
        picture.stamp(Canvas.parse(".44443. 4544443 .44433."), left, top)
    return picture


def pillar(ramp: str) -> Canvas:
    """A fluted column, half as high again as its cell."""
    column = "..000000000000.. .03333333333320. .03333333333320. .03333333333220. .02222222222110. .01111111111110."
    column += " ..000000000000.." + " ...0323221210..." * 11
    column += " ..003232212100.. .03032322121020. .03300000000210. .02222222222110. .01111111111110. ..000000000000.."
    return Canvas(16, 32).stamp(Canvas.parse(column).recoloured("0123", ramp), 0, 8)


def tree(theme: Theme, width: int) -> Canvas:
    """A tree, spire or pillar, one cell taller than its square footprint."""
    picture = Canvas(width, width + 16)
    if theme.name == "beach":
        return palm() if width > 16 else picture.stamp(Canvas.parse(CYCAD), 0, 13)
    if theme.name in ("crags", "mine"):
        return basalt(width)
    if ramp := {"grotto": "JFGH", "shrine": "ACDE", "tower": "1345"}.get(theme.name):
        return pillar(ramp)
    if theme.name == "house":
        pot = "WWWWWWWWWW WlllkkkjjW .WWWWWWWW. .WlkkkjjW. .WlkkkjjW. ..WkkjjW.. ..WWWWWW.."
        return foliage(picture.stamp(Canvas.parse(pot), 3, 24), "mnop", (8, 14, 4), (5, 19, 4), (11, 19, 4))
    if width == 16:
        picture.stamp(Canvas.parse(".WXXWW. .WYXXW. .WYXXW. WYXWXXW .WW.WW."), 5, 26)
        return foliage(picture, LEAVES[theme.name], (8, 14, 5), (11, 21, 4.4), (5, 21, 4.4), (8, 22, 5))
    trunk = "...WWWWWWWW... " * 3 + "...WXXXXWWW... ...WYXYXXXW... ...WYXYXWXW... ..WZYXYXWXXW.. .WZYXYYXXWXXW."
    picture.stamp(Canvas.parse(trunk + " WYYXWYYXXWWXXW .WWW.WYXW..WW. ......WW......"), 9, 35)
    clumps = ((16, 32, 7), (24, 30, 7), (8, 30, 7), (24, 22, 7), (8, 22, 7), (20, 16, 7), (12, 16, 7), (16, 23, 7))
    return foliage(picture, LEAVES[theme.name], *clumps)


def boulder(theme: Theme) -> Canvas:
    """A stone with a flat top and a cleft."""
    ramp = {"crags": "01234", "mine": "01234", "beach": "ABCDE"}.get(theme.name, "12345")
    return Canvas.parse(BOULDER).recoloured("01234", ramp).centred(16, 16).outlined(ramp[0])


def bush(theme: Theme) -> Canvas:
    """A bush, a coral, a dead shrub or a crystal."""
    picture = Canvas(16, 16)
    if theme.name in ("village", "forest"):
        foliage(picture, "mnop", (11, 10, 4.2), (5, 10, 4.2), (8, 6, 5))
        return picture.fill({(4, 10), (10, 5), (12, 10)}, "k" if theme.name == "village" else "x")
    if theme.outdoors:
        twigs = line((7, 13), (7, 2)) | line((7, 11), (2, 8), (2, 4)) | line((7, 9), (12, 7), (12, 3))
        ramp = "ikl" if theme.name == "beach" else "0AB"
        thick = twigs | moved(twigs, 1, 0) | box(5, 13, 6, 2)
        return picture.fill(thick, ramp[1]).fill(twigs, ramp[2]).outlined(ramp[0])
    ramp = {"grotto": "uwx6", "mine": "iklh"}.get(theme.name, "acd6")
    for x, top, half in ((8, 1, 3), (3.5, 6, 2.5), (12.5, 7, 2.5)):
        shard = polygon((x, top - 1), (x + half, top + 3), (x + half - 1, 15), (x - half + 1, 15), (x - half, top + 3))
        picture.fill(grown(shard), ramp[0]).fill(shard, ramp[1]).fill({p for p in shard if p[0] < x}, ramp[2])
        picture.put(int(x) - 1, top + 2, ramp[3])
    return picture
