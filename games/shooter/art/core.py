"""The last boss: a captive star, staring out of a turning wheel of armour."""

from functools import cache

from inks import CORE, CORE_HEAT

from art import png
from art.canvas import Canvas
from art.light import solid, sphere
from art.shapes import box, grown, line, moved, oval, polar, polygon

STEPS = 4
EYE_X, EYE_Y = 29, 32


@cache
def wheel(step: int) -> Canvas:
    """Eight blades. `STEPS` steps bring each to the place of the next."""
    picture = Canvas(64, 64)
    for blade in range(8):
        turns = (blade + step / STEPS) / 8
        corners = ((20, -0.05), (27, -0.045), (32, 0.035), (26, 0.03), (20, 0.05))
        solid(picture, polygon(*(polar(32, 32, r, turns + by) for r, by in corners)), "uvvww5", 1, "0")
    return picture


@cache
def shell(broken: bool) -> Canvas:
    """A steel globe in plates, with fire in its seams."""
    picture = Canvas(64, 64)
    globe = oval(32, 32, 23)
    picture.fill(grown(globe), "0")
    sphere(picture, globe, "2233445", 34, 35, 27)
    picture.fill({(x, y) for x, y in globe - moved(globe, 1, 1) if x + y < 52}, "6")
    for i in range(6):
        seam = line(polar(EYE_X, EYE_Y, 14, i / 6 + 1 / 12), polar(32, 32, 24, i / 6 + 1 / 12)) & globe
        picture.fill(grown(seam) & globe, "0").fill(seam, "g" if broken else "k")
        x, y = polar(31, 32, 19.6, i / 6)
        picture.stamp(Canvas.parse("61 11"), round(x) - 1, round(y) - 1)
    if broken:
        for gash in (polygon((40, 13), (48, 17), (52, 25), (45, 23), (43, 18)), polygon((33, 50), (44, 45), (43, 52))):
            picture.fill(grown(gash), "0").fill(gash, "k").fill(gash & moved(gash, 1, 1), "h")
    solid(picture, oval(EYE_X, EYE_Y, 16) - oval(EYE_X, EYE_Y, 13), "12356", 2, "0")
    return picture


def core(step: int, gape: int, broken: bool = False) -> Canvas:
    """One frame, with the shutters `gape` pixels from the middle of the eye."""
    picture = Canvas(64, 64).stamp(wheel(step)).stamp(shell(broken))
    ball = oval(EYE_X, EYE_Y, 12)
    for colour, radius in zip("jklgh", (12, 11, 9, 7, 5), strict=True):
        picture.fill(ball & oval(EYE_X - (12 - radius) / 6, EYE_Y, radius), colour)
    for ray in range(10):
        turns = (ray - step / STEPS) / 10
        picture.fill(line(polar(27.5, 31.5, 6.5, turns), polar(28, 31.5, 9.5, turns)), "g")
    picture.fill(oval(27.5, 32, (1.6 if broken else 2.6) + step % 2 * 0.4, 7), "0").fill(box(23, 28, 2, 2), "6")
    upper = ball & polygon((10, 10), (50, 10), (50, 32 - gape * 1.4), (10, 32 - gape * 0.5))
    lower = ball & box(0, 32 + gape, 64, 32)
    for lid in (upper, lower):
        picture.fill(grown(lid) & ball, "0")
        sphere(picture, lid, "uvvwww", EYE_X + 1, EYE_Y + 2, 15)
    picture.fill((upper - moved(upper, 0, -1)) | (lower - moved(lower, 0, 1)), "4")
    if not gape:
        picture.fill(box(17, 31, 24, 2), "k").fill(box(20 + step * 4, 31, 5, 2), "h")
    return picture


def shield(frame: int) -> Canvas:
    """An eight-sided plate round a pulsing stud."""
    picture = Canvas(16, 16)
    solid(picture, box(1, 1, 14, 14, 4), "234556", 2, "0")
    picture.fill(oval(8, 8, 4), "0").fill(oval(8, 8, 3), "klgl"[frame])
    return picture.fill(box(7, 7, 2, 2), "gh6h"[frame])


def files() -> dict[str, bytes]:
    """The core in its three moods, a shield and its white-hot palette."""
    return png.sprites(
        CORE,
        core=[core(i, 0) for i in range(STEPS)],
        core_open=[core(i, 8) for i in range(STEPS)],
        core_rage=[core(i, 11, broken=True) for i in range(STEPS)],
        core_shield=[shield(i) for i in range(4)],
    ) | {"palettes/core_heat.png": png.swatch(CORE_HEAT)}
