"""The two far parallax layers: the nebula and the planets."""

import math

from art import png
from art.canvas import Canvas, sheet
from art.light import sphere, sphere_light
from art.noise import chance, smooth
from art.palette import pick
from art.shapes import moved, oval
from art.tiles import check_budget, cut, reduced

# One ramp runs from violet cloud, through empty space, to blue cloud.
GAS = "RQPJKLMN"
# Each cloud: its centre, half its length and thickness, its slope, and its density (negative for violet).
CLOUDS = ((110, 88, 170, 46, -0.3, 4.8), (385, 78, 140, 42, 0.28, -3.8), (250, 138, 70, 22, -0.15, -2.4))
STARS = ("O", "3", "4", "O", ".N. N4N .N.")
TWINKLE = (".", ".N. N4N .N.", "..N.. ..3.. N353N ..3.. ..N..", ".O. O4O .O.")


def gas(x: int, y: int) -> str:
    """The nebula's colour: long clouds, frayed and veined by noise, with a narrow chequer between their bands."""

    def noise(cell: int, seed: int, dy: float = 0) -> float:
        return smooth(x / cell, (y + dy) * 1.6 / cell, seed, (512 // cell, 256))

    fray = 15 * noise(64, 64) + 11 * noise(32, 32) + 4 * noise(16, 16)
    density = 0.0
    for cx, cy, length, thickness, slope, peak in CLOUDS:
        dx = (x - cx + 256) % 512 - 256
        reach = (dx / length) ** 2 + ((y + fray - cy - slope * dx) / thickness) ** 2
        density += peak * max(0.0, 1 - reach / 2) ** 3
    vein = 1 - abs(noise(64, 7, fray * 1.2) + 0.35 * noise(32, 8))
    level = 3.5 + density * (0.42 + 0.72 * vein * abs(vein)) + (0.08 if (x + y) % 2 else -0.08)
    return pick(GAS, level / len(GAS))


def nebula() -> list[Canvas]:
    """Four versions of the nebula. Stars sit only on flat tiles, where they can be reused."""
    clouds = reduced(Canvas.paint(512, 160, gas), GAS, 292)
    flat = [(i % 64 * 8, i // 64 * 8, tile[0][0]) for i, tile in enumerate(cut(clouds)) if len(set("".join(tile))) == 1]
    twinkling = []
    for x, y, ground in flat:
        roll = chance(x, y, 1)
        if roll < 0.035 and y >= 16 and ground in "JKP":
            twinkling.append((x, y))
        elif roll < 0.33:
            kind = int(chance(x, y, 2) ** 2 * len(STARS))
            star = Canvas(8, 8).stamp(Canvas.parse(STARS[kind]), (0, 2, 1, 3, 1)[kind], (1, 0, 3, 2, 2)[kind])
            star = star.mirrored() if chance(x, y, 3) < 0.5 else star
            clouds.stamp(star.flipped() if chance(x, y, 4) < 0.5 else star, x, y)
    versions = [clouds.crop(0, 0, 512, 160) for _ in TWINKLE]
    for frame, version in enumerate(versions):
        for phase, (x, y) in enumerate(twinkling):
            version.put(x + 3, y + 3, "3")
            version.stamp(Canvas.parse(TWINKLE[(frame + phase) % 4]).centred(7, 7), x, y)
    return versions


def starred(picture: Canvas, ground: str, share: float) -> Canvas:
    """Puts a star on `share` of the tiles that are all `ground`."""
    across = picture.width // 8
    for i, tile in enumerate(cut(picture)):
        x, y = i % across * 8, i // across * 8
        if set("".join(tile)) == {ground} and chance(x, y, 1) < share:
            kind = int(chance(x, y, 2) ** 2 * len(STARS))
            picture.stamp(Canvas.parse(STARS[kind]), x + (0, 5, 1, 3, 1)[kind], y + (1, 0, 6, 2, 2)[kind])
    return picture


def giant(picture: Canvas, cx: int, cy: int, radius: int) -> None:
    """A banded gas giant, whose rings shade it and are shaded by it."""

    def tilted(x: int, y: int) -> tuple[float, float]:
        dx, dy = x + 0.5 - cx, y + 0.5 - cy
        return (dx * 0.96 - dy * 0.28) / radius, (dx * 0.28 + dy * 0.96) / radius

    globe = oval(cx, cy, radius)
    for x, y in globe:
        u, v = tilted(x, y)
        latitude = v - 0.24 * math.sqrt(max(0.0, 1 - u * u - v * v))
        band = smooth(latitude * 10 + 0.45 * smooth(u * 5, v * 6, 2), 0, 4)
        level = sphere_light(x, y, cx, cy, radius) * 0.62 + 0.24 + (0.012 if (x + y) % 2 else -0.012)
        level += 0.1 if band > 0.25 else -0.08 if band < -0.3 else 0
        if v > 0 and 1.35 < math.hypot(u, (v - 0.1) / 0.24) < 2.05:
            level -= 0.2
        picture.put(x, y, pick("KLMNO", level))
    rim = globe - (moved(globe, -1, -1) & moved(globe, 1, 1))
    picture.fill({(x, y) for x, y in rim if x - cx + y - cy > 20}, "M")
    picture.fill({(x, y) for x, y in rim if x - cx + y - cy < -36}, "3")
    for x, y in oval(cx, cy, radius * 2.2, radius * 1.1):
        u, v = tilted(x, y)
        ring = math.floor((math.hypot(u, v / 0.24) - 1.3) * 15)
        if 0 <= ring < 12 and (v > 0 or (x, y) not in globe) and (colour := "QQRRSRS.RSQQ"[ring]) != ".":
            picture.put(x, y, "P" if v < 0 < u < 1.3 + v * 0.6 else colour)


def moon(picture: Canvas, cx: int, cy: int, radius: int, ramp: str) -> None:
    """A cratered moon."""
    globe = oval(cx, cy, radius)
    sphere(picture, globe, ramp, cx, cy, radius)
    for u, v, size in ((-0.35, -0.3, 0.24), (0.3, -0.45, 0.14), (0.15, 0.2, 0.2), (-0.5, 0.3, 0.12)):
        pit = oval(cx + u * radius, cy + v * radius, size * radius)
        for x, y in pit:
            picture.put(x, y, ramp[max(0, ramp.index(picture.get(x, y)) - 1)])


def planets() -> Canvas:
    """The ringed planet and its moons."""
    picture = Canvas(768, 160)
    giant(picture, 184, 88, 44)
    moon(picture, 328, 44, 9, "LLMMNO")
    moon(picture, 560, 104, 20, "PQQRRS")
    moon(picture, 604, 68, 5, "LMNO")
    return picture


def files() -> dict[str, bytes]:
    """Both layers, checked against their tile budgets."""
    versions, worlds = nebula(), planets()
    check_budget("nebula", versions, distinct=330)
    check_budget("planets", [worlds], distinct=300, cover=0.25)
    return {"maps/nebula.png": png.fitted(sheet(versions, 1)), "maps/planets.png": png.fitted(worlds)}
