"""The second sector's backdrop: the rings of a cold giant, seen from among them."""

import math

from sky import moon, starred

from art import png
from art.canvas import Canvas
from art.light import sphere_light
from art.noise import chance, smooth
from art.palette import pick
from art.shapes import moved, oval, polygon
from art.tiles import check_budget, reduced

SKY = "JKLMNO"


def sky() -> Canvas:
    """The rings, as streaks that crowd toward the horizon, under a faint aurora."""

    def colour(x: int, y: int) -> str:
        chequer = 0.07 if (x + y) % 2 else -0.07
        if y < 96:
            hem = 52 + 13 * smooth(x / 64, 0, 3, (8, 256)) + 4 * smooth(x / 16, 0, 4, (32, 256))
            rays = 0.7 + 0.3 * smooth(x / 4, 0, 5, (128, 256))
            aurora = 2.9 * rays * max(0.0, 1 - (hem - y) / 34) if y < hem else max(0.0, 2 - (y - hem) / 2)
            return pick(SKY, (0.4 + max(aurora, (y - 72) / 9) + chequer) / len(SKY))
        depth = math.log(y - 92) * 7
        band = smooth(0, depth, 6) + 0.4 * smooth(x / 64, depth * 2, 7, (8, 256))
        return pick(SKY, (4.3 - (y - 96) / 26 + 1.5 * band + chequer) / len(SKY))

    return starred(reduced(Canvas.paint(512, 160, colour), SKY, 280), "J", 0.3)


def berg(width: int, height: int, seed: int, ramp: str) -> Canvas:
    """A crystal with a lit face, a shaded one and a bright edge between them."""
    shade, face, edge = list(ramp)
    tip = (width * (0.35 + 0.3 * chance(seed, 1)), 0.0)
    left, right = (width * 0.1, height * (0.3 + 0.2 * chance(seed, 2))), (width * 0.92, height * 0.35)
    body = polygon((0, height), left, tip, right, (width, height))
    lit = polygon((0, height), left, tip, (width * 0.55, height * 0.4), (width * 0.45, height))
    picture = Canvas(width, height).fill(body, shade).fill(lit, face)
    return picture.fill(lit - moved(lit, 1, 1) - {(x, y) for x, y in lit if y > height * 0.7}, edge)


def giant() -> Canvas:
    """The planet, rising behind the rings' horizon, with its moons and far bergs."""
    picture = Canvas(768, 160)
    cx, cy, radius = 208, 92, 66
    globe = {(x, y) for x, y in oval(cx, cy, radius) if y < 96}
    for x, y in globe:
        u, v = (x - cx) / radius, (y - cy) / radius
        band = smooth((v - 0.12 * u * u) * 9 + 0.4 * smooth(u * 4, v * 7, 9), 0, 11)
        level = sphere_light(x, y, cx, cy, radius) * 0.72 + 0.12 + 0.13 * band + (0.012 if (x + y) % 2 else -0.012)
        picture.put(x, y, pick("KLMNO3", level))
    picture.fill({(x, y) for x, y in globe - moved(globe, 1, 1) if x - cx + y - cy < -40}, "4")
    moon(picture, 420, 44, 12, "LL1223")
    moon(picture, 628, 60, 6, "L123")
    for x, y, kind in ((40, 104, 0), (320, 112, 1), (344, 104, 0), (496, 120, 1), (576, 104, 0), (704, 112, 1)):
        # Low and half sunk, so that none looks like the ice that flies at the player.
        picture.stamp(berg(16 + 8 * kind, 8, kind, "MNO"), x, y - 8)
    return picture


def floes() -> Canvas:
    """A shelf of crystals along the bottom, and icicles along the top."""
    picture = Canvas(640, 160)
    tall, middling, low = berg(24, 40, 3, "KMO"), berg(16, 24, 4, "KMO"), berg(32, 16, 5, "KL3")
    for x in (48, 232, 256, 472):
        picture.stamp(tall, x, 120)
    for x in (32, 72, 152, 216, 368, 456, 496, 576):
        picture.stamp(middling, x, 136)
    for x in range(0, 640, 32):
        picture.stamp(low, x, 144 if chance(x, 8) < 0.4 else 152)
    for x in (112, 128, 320, 528, 544):
        picture.stamp(middling.flipped().recoloured("MO", "LN"), x, -8 * (x // 16 % 2))
    return picture


def files() -> dict[str, bytes]:
    """The three layers, checked against their tile budgets."""
    far, middle, near = sky(), giant(), floes()
    check_budget("ice_sky", [far], distinct=310)
    check_budget("ice_giant", [middle], distinct=240, cover=0.25)
    check_budget("ice_floes", [near], distinct=120, cover=0.22)
    layers = {"ice_sky": far, "ice_giant": middle, "ice_floes": near}
    return {f"maps/{name}.png": png.fitted(picture) for name, picture in layers.items()}
