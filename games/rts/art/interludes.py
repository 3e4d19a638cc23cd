"""What stands behind the briefings and the ending, the campaign's medallions, and what moves on the title."""

import math

from moon import crater
from story import great_gate, plain, stars, whirl

from art import png
from art.canvas import Canvas
from art.light import solid, sphere_light
from art.noise import smooth
from art.palette import DUST, pick
from art.shapes import box, oval

WHIRL_FRAMES = 8
# Across, down and radius. They keep clear of where words are set.
CRATERS = ((22, 52, 9), (214, 55, 11), (62, 40, 4), (186, 39, 5), (30, 104, 14), (200, 100, 9), (120, 98, 18))


def orbit() -> Canvas:
    """The moon from above: a bright limb, and then dusk, on which words can be read."""
    picture = stars(Canvas(240, 160, "J"), 40, 44)
    for y in range(160):
        for x in range(240):
            depth = 318 - math.sqrt((x - 119.5) * (x - 119.5) + (y - 340) * (y - 340))
            if depth > 0:
                level = 1 - math.sqrt(depth / 135) + smooth(x / 20, y / 4, 6) * 0.05
                picture.put(x, y, pick("KPPQQR" + DUST[:3], level))
            elif depth > -3:
                picture.put(x, y, "u" if depth > -1.5 else "P")
    for x, y, radius in CRATERS:
        pit = Canvas(48, 48)
        crater(pit, "PQR" + DUST[:2] if y < 60 else "KPPQR", 24, 24, radius)
        pit.rows = pit.rows[::2]
        picture.stamp(pit, x - 24, y - 12)
    return picture


def homecoming() -> Canvas:
    """The great gate, with the Earth in it."""
    picture = Canvas.paint(240, 160, lambda x, y: pick("JKPQRv", y / 88 + (x + y) % 2 * 0.04))
    plain(stars(picture, 60, 66), 82, 120)
    great_gate(picture, 120, 50, 40)
    picture.fill(oval(120, 50, 28.4), "J").fill(oval(120, 50, 24), "a").fill(oval(120, 50, 22.5), "c")
    for x, y in oval(120, 50, 21.5):
        is_cloud = smooth(x / 9, (y + x / 3) / 3, 21) > 0.45
        ramp = "3566" if is_cloud else "mnop" if smooth(x / 8, y / 8, 14) > 0.15 else "abbc"
        picture.put(x, y, pick(ramp, sphere_light(x, y, 120, 50, 22) * 0.85 + 0.14))
    return picture


def medallion(rim: str, face: str) -> Canvas:
    """What a mission's emblem lies on."""
    picture = Canvas(32, 32)
    solid(picture, oval(16, 16, 12), rim, 2, "0")
    return picture.fill(oval(16, 16, 9.6), face)


def medallions() -> list[Canvas]:
    """Locked, open and won. A padlock and a star say so, as well as the rim."""
    padlock = Canvas.parse("..444.. .4...3. .4...3. 4444443 4330332 4330332 4333332 .22222.")
    star = Canvas.parse("...6... ..6hg.. 6hhgggf .hgggf. ..ggf.. .gf.gf.").centred(9, 8).outlined("0")
    return [
        medallion("1223", "1").stamp(padlock, 13, 12),
        medallion("3456", "2"),
        medallion("efgh", "2").stamp(star, 12, 24),
    ]


def twinkle() -> list[Canvas]:
    """A star that flares and fades."""
    arms = (0, 1, 2, 3, 2, 1, 0, 0, 0, 0, 0, 0)
    return [
        Canvas(8, 8).fill(box(3 - arm, 3, 2 * arm + 1, 1) | box(3, 3 - arm, 1, 2 * arm + 1), "x").fill({(3, 3)}, "6")
        for arm in arms
    ]


def files() -> dict[str, bytes]:
    """The two backdrops, and the sprites."""
    whirls = [whirl(Canvas(48, 48), 24, 24, 32 * 0.72, step / WHIRL_FRAMES) for step in range(WHIRL_FRAMES)]
    road = [Canvas(8, 8).fill(box(1, 3, 2, 2) | box(5, 3, 2, 2), ink).outlined("0") for ink in "3g"]
    return (
        {"maps/orbit.png": png.many_coloured(orbit()), "maps/homecoming.png": png.many_coloured(homecoming())}
        | png.sprites("abcd6x", whirl=whirls, twinkle=twinkle())
        | png.sprites("0123456efgh", medallion=medallions(), road=road)
    )
