"""The pieces of the ground, the relief and the fog, in the order that the strategy kit's view takes them.

A piece lies where four cells meet. Its corners come in the order upper left, lower left, upper right, lower right.
"""

import math
from collections.abc import Sequence
from functools import cache
from itertools import product

from art import png
from art.canvas import Canvas, sheet
from art.noise import chance, smooth
from art.palette import ABYSS, CLEAR, DUST, FROST, HALF_TONES, SLATE, pick
from art.shapes import box, grown, line, moved, oval

REGOLITH, BASALT, ICE, CHASM = range(4)
# Each ground's deep shade, shade, flat colour, light and glint.
RAMPS = (DUST, "1" + SLATE, SLATE[3] + FROST[0] + FROST[1:], ABYSS[0] * 3 + ABYSS[1] + "u")
# A tone just under and one just over each flat colour.
MOTTLES = (HALF_TONES[:2], HALF_TONES[2:4], HALF_TONES[4:], ABYSS[1] * 2)
# The chasm's veins, through their pulse.
GLOWS = ("qr", "rs", "rt", "rs")
BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


def mixed(corners: Sequence[float], x: float, y: float) -> float:
    """The corners' values, mixed for a pixel."""
    u, v = (min(1, max(0, (part + 0.5) / 16)) for part in (x, y))
    return (corners[0] * (1 - v) + corners[1] * v) * (1 - u) + (corners[2] * (1 - v) + corners[3] * v) * u


def downhill(corners: Sequence[float], x: int, y: int) -> tuple[float, float]:
    """The direction in which the corners' values fall at a pixel."""
    u = mixed(corners, x - 0.5, y) - mixed(corners, x + 0.5, y)
    v = mixed(corners, x, y - 0.5) - mixed(corners, x, y + 0.5)
    length = math.sqrt(u * u + v * v) or 1
    return u / length, v / length


@cache
def wobble(x: int, y: int, seed: int, across: int = 3, down: int = 3) -> float:
    """Noise that is the same in every piece, so that edges meet."""
    return smooth(x * across / 16, y * down / 16, seed, (across, down))


def shore(corners: Sequence[int], land: int, sunk: int, x: int, y: int) -> str:
    """A pixel of a piece with two grounds, of which `sunk` has the higher number."""
    mask = [float(corner == sunk) for corner in corners]
    depth, (u, v) = mixed(mask, x, y), downhill(mask, x, y)
    depth += wobble(x, y, sunk) * 0.7 * depth * (1 - depth)
    over, under, faces_light = RAMPS[land], RAMPS[sunk], u * 0.6 + v * 0.8 > 0
    if sunk == BASALT:
        grain = depth + (chance(x // 2, y, 5) - 0.5) * 0.3
        return over[2] if grain < 0.3 else over[1] if grain < 0.52 else under[3] if grain < 0.72 else under[2]
    if sunk == ICE:
        bands = (over[1], under[4], under[3]) if faces_light else (over[3], under[0], under[1])
        return over[2] if depth < 0.36 else under[2] if depth > 0.72 else bands[int((depth - 0.36) / 0.121)]
    if depth < 0.34:
        return over[2] if depth < 0.18 else over[3] if depth < 0.27 else over[4 if v < 0.3 else 3]
    # The far wall shows, and sinks into the dark.
    fall = (depth - 0.34) / (0.48 - 0.26 * v) + wobble(x, y, 9, 6, 2) * 0.3
    return pick(ABYSS + "WBC", 0.95 - fall * 0.8 + 0.15 * u) if depth < 0.97 else under[2]


def edge(corners: Sequence[int]) -> Canvas:
    """Where grounds meet. Each quarter blends its own with just one other, which keeps the tiles few."""

    def colour_at(x: int, y: int) -> str:
        quarter = x // 8 * 2 + y // 8
        own = corners[quarter]
        other = next((corners[quarter ^ flip] for flip in (1, 2, 3) if corners[quarter ^ flip] != own), own)
        pair = [own if corner == own else other for corner in corners]
        return RAMPS[own][2] if own == other else shore(pair, min(own, other), max(own, other), x, y)

    return Canvas.paint(16, 16, colour_at)


def crater(picture: Canvas, ramp: str, x: float, y: float, radius: float) -> None:
    """A bowl whose upper left is in shadow, inside a rim that is lit there."""
    deep, shade, _, light, glint = list(ramp)
    bowl, rim = oval(x, y, radius, radius * 0.82), oval(x, y, radius * 1.15 + 0.8, radius * 0.95 + 0.8)
    reach = max(1, round(radius / 3.5))
    if radius > 3:
        picture.fill(moved(rim, 1, 1), shade)
    picture.fill(rim, light).fill(bowl, shade).fill(bowl - moved(bowl, reach, reach), deep)
    if radius > 3:
        picture.fill(bowl & moved(bowl, 2 * reach + 1, 2 * reach + 1), ramp[2])
        picture.fill(bowl - moved(bowl, -1, -1), glint)
        picture.fill({(u, v) for u, v in rim - moved(rim, 1, 1) if u - x + v - y < -radius}, glint)


# Small things that lie about, typed in a ground's five steps.
MARKS = {
    "pebble": ".43. 4321 .100",
    "stones": ".4.... 430... .0..4. ...310",
    "specks": "3..... ...... ....1. .1....",
    "ripple": "..333. 33.113 11....",
    "drift": ".3333.. 3....33",
    "hollow": ".1111. 11..13 .3333.",
    "crack": "0..... .00... .330.0 ...303",
    "glint": "..4.. ..4.. 44444 ..4.. ..4..",
    "sheen": "...3.3 ..3.3. .3.3.. 3.....",
    "dots": "3... ..4. .... .3..",
    "crater": ".3333. 300013 301113 .3443.",
}
# For each ground, the marks of lowland and then of highland.
SCATTER = (
    ("specks pebble hollow crater stones", "ripple drift dots pebble crater"),
    ("crack specks pebble crater dots", "crack drift dots stones"),
    ("sheen glint crack sheen", "sheen glint crack sheen"),
)


def patch(picture: Canvas, colour: str, seed: int) -> Canvas:
    """Adds a drift of dust that fills most of a picture, with a ragged edge."""
    half = picture.width / 2
    for x, y in product(range(picture.width), repeat=2):
        u, v = (x + 0.5 - half) / half, (y + 0.5 - half) / half
        if u * u + v * v + smooth(x / 6, y / 2.2, seed) * 0.75 < 0.62 and max(abs(u), abs(v)) < 0.95:
            picture.put(x, y, colour)
    return picture


# Dust that the wind has drawn out. It is thin, since a blot that filled its piece would show the grid.
STREAKS = (
    oval(6, 3.5, 5, 1) | oval(9, 5, 6, 1.2) | oval(4, 12.5, 3, 0.6),
    oval(10, 9.5, 5, 1) | oval(7, 11, 5, 1.2) | oval(12, 2.5, 2, 0.6),
)


def variant(ground: int, is_high: bool, number: int) -> Canvas:
    """Flat ground: plain, with a drift that is dark in lowland and light in highland, or with a small mark."""
    ramp = RAMPS[ground]
    picture = Canvas(16, 16, ramp[2])
    if number < 4 + 4 * is_high:
        drift = picture.fill(STREAKS[number % 2], MOTTLES[ground][is_high])
        return (drift, drift.mirrored(), drift.flipped(), drift.mirrored().flipped())[number // 2]
    if number < 11:
        return picture
    left, top = number % 2 * 8, number // 2 % 2 * 8
    if ground == CHASM:
        veins = (".....Q ....QR .QQRQ. Q..Q..", "Q..... .QRQ.. ...RQ. ....QQ", ".Q. QRQ .Q.")
        return picture.stamp(Canvas.parse(veins[number % 3]), left + 1, top + 2)
    names = SCATTER[ground][is_high].split()
    return picture.stamp(Canvas.parse(MARKS[names[number % len(names)]]).recoloured("01234", ramp), left + 1, top + 2)


def landmark(ground: int, number: int) -> Canvas:
    """Something 32 pixels wide: craters in rock, cracks in ice, or a glowing seam in the chasm."""
    ramp = RAMPS[ground]
    picture = Canvas(32, 32, ramp[2])
    if ground in (REGOLITH, BASALT):
        groups = (((15.5, 15.5, 11),), ((12, 12, 6.5), (25, 24, 3.4)), ((22, 10, 3.4),), ())
        patch(picture, MOTTLES[ground][number % 2], number % 2)
        for x, y, radius in groups[number if ground == REGOLITH else 1 + number % 2 * 2]:
            crater(picture, ramp, x, y, radius)
        return picture
    seam = line((3, 9), (9, 12), (14, 10), (19, 17), (24, 18), (28, 25)) | line((19, 17), (15, 23), (16, 28))
    seam = {(y, x) for x, y in seam} if number % 2 else seam
    if ground == ICE:
        return picture.fill(moved(seam, 0, 1), ramp[4]).fill(seam, ramp[1])
    return picture.fill(grown(grown(grown(seam))), ABYSS[1]).fill(grown(seam), "Q").fill(seam, "R")


def ground() -> Canvas:
    """The edges, and then each ground's variants and landmarks, once for each step of the glow."""
    pieces = [edge(corners) for corners in product(range(4), repeat=4)]
    for kind in range(4):
        pieces += [variant(kind, is_high, number) for is_high in (False, True) for number in range(16)]
        pieces += [landmark(kind, number).crop(x, y, 16, 16) for number in range(4) for y in (0, 16) for x in (0, 16)]
    strip = sheet(pieces, 1)
    return sheet([strip.recoloured("QR", glow) for glow in GLOWS], 1)


def slope(rises: Sequence[int], x: int, y: int) -> str:
    """Light on what faces the upper left, and shade on the rest, which fade toward the hill's foot."""
    height, (u, v) = mixed(rises, x, y), downhill(rises, x, y)
    up = height % 1
    up += wobble(x, y, 4) * 0.5 * up * (1 - up)
    if up > 0.92 or up < 0.06 or (up < 0.3 and (x + y) % 2):
        return CLEAR
    if up > 0.8:
        return DUST[4]
    light = -0.6 * u - 0.8 * v
    return DUST[4 if up > 0.45 else 3] if light > 0.1 else "v" if light < -0.5 and up > 0.45 else DUST[1]


def cliff(rises: Sequence[int], x: int, y: int) -> str:
    """A pixel of the relief: a lit brink, a face of warm rock, and the shadow at its foot."""
    tops, feet = ([float(rise == level) for rise in rises] for level in (2, 0))
    top, foot = mixed(tops, x, y), mixed(feet, x, y)
    if 2 not in rises or top + foot < 0.55:
        return slope(rises, x, y)
    up, (u, v) = top / (top + foot), downhill(rises, x, y)
    up += wobble(x, y, 2, 4, 4) * 0.5 * up * (1 - up)
    brink, base = 0.72 + 0.14 * v, 0.36 - 0.08 * v
    if up > brink:
        return "E" if up < brink + 0.07 else DUST[4] if up < min(0.97, brink + 0.16) else CLEAR
    if up > base:
        ridge = wobble(x + 1, y, 7, 6, 2) - wobble(x - 1, y, 7, 6, 2)
        return pick("0WXYZ", 0.34 - 0.26 * u - 0.08 * v + 0.36 * ridge + 0.42 * (up - base) / (brink - base))
    shadow = 0.07 + 0.2 * max(0, 0.7 * u + 0.7 * v)
    return "0" if up > base - 0.07 else "u" if up > max(0.03, base - shadow) else CLEAR


def relief() -> Canvas:
    """Each corner is level with the lowest, a slope above it, or a cliff above it."""

    def piece(rises: Sequence[int]) -> Canvas:
        is_used = min(rises) == 0 < max(rises)
        return Canvas.paint(16, 16, lambda x, y: cliff(rises, x, y) if is_used else CLEAR)

    return sheet([piece(rises) for rises in product(range(3), repeat=4)], 1)


def fog() -> Canvas:
    """Each corner is visible, remembered or unseen. What is remembered is half covered."""

    def piece(shades: Sequence[int]) -> Canvas:
        def cover(x: int, y: int) -> int:
            shade = mixed(shades, x, y)
            return 4 * ((shade > 0.35) + (shade > 0.65) + (shade > 1.25) + (shade > 1.55))

        picture = Canvas.paint(16, 16, lambda x, y: "J" if BAYER[y % 4][x % 4] < cover(x, y) else CLEAR)
        # A surveyor's mark, by which the eye can tell that the dark is scrolling.
        return picture.stamp(Canvas.parse(".L. LML .L."), 3, 3) if min(shades) == 2 else picture

    return sheet([piece(shades) for shades in product(range(3), repeat=4)], 1)


def bucket() -> Canvas:
    """A bucket's three plain quarters, and then its upper left one with each count from 0 to 9."""
    digits = ("", "262227", "71747", "71317", "55711", "74717", "74757", "71122", "75757", "75717")
    top, left = line((0, 0), (15, 0)), line((0, 0), (0, 15))
    pieces = [Canvas(16, 16).fill(shape, "p") for shape in (top, left, set())]
    for rows in digits:
        glyph = [(3 + x, 3 + y) for y, bits in enumerate(rows[-5:]) for x in range(3) if int(bits) >> (2 - x) & 1]
        pieces.append(Canvas(16, 16).fill(glyph, "6").outlined("0").fill(top | left, "p"))
    return sheet(pieces, 1)


def files() -> dict[str, bytes]:
    """The four sheets of pieces, and the minimap's pens."""
    sheets = {
        f"maps/{paint.__name__}_pieces.png": png.many_coloured(paint()) for paint in (ground, relief, fog, bucket)
    }
    pens = DUST[1] + SLATE[1] + FROST[0] + "q" + DUST[0] + SLATE[0] + "O" + ABYSS[1] + "Y" + "J" + "dkgH6"
    swatches = [landmark(kind, 1).crop(4, 4, 16, 16).recoloured("QR", GLOWS[1]) for kind in range(4)]
    framed = [picture.fill(box(0, 0, 16, 16) - box(1, 1, 14, 14), "0") for picture in swatches]
    return sheets | {
        "sprites/ground_swatch.png": png.many_coloured(sheet(framed)),
        "palettes/minimap_pens.png": png.swatch(pens),
    }
