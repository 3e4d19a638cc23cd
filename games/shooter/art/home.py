"""The ending's backdrop: home, with dawn on one side and the lights on along the other."""

from sky import moon

from art import png
from art.canvas import Canvas
from art.light import sphere_light
from art.noise import chance, smooth
from art.palette import pick
from art.shapes import oval
from art.tiles import check_budget


def files() -> dict[str, bytes]:
    """The layer, checked against its tile budget."""
    picture = Canvas(512, 160)
    cx, cy, radius = 256, 232, 160
    for height, colour in ((5, "M"), (3, "a"), (1.5, "c")):
        picture.fill(oval(cx, cy, radius + height), colour)
    for x, y in oval(cx, cy, radius):
        if y >= 160:
            continue
        # Features flatten toward the horizon.
        u, v = (x - cx) / 26, max(0, radius**2 - (x - cx) ** 2 - (y - cy) ** 2) ** 0.5 / 17
        land = smooth(u + 20, v, 41) + 0.4 * smooth(u * 3 + 60, v * 3, 42)
        cloud = smooth(u * 0.9 + 20, v * 2.6, 43) + 0.4 * smooth(u * 4 + 80, v * 5, 44)
        light = sphere_light(x, y, cx, cy, radius) * 1.25 - 0.25 - (x - cx) / 420 + (0.015 if (x + y) % 2 else -0.015)
        colour = pick("LMN346" if cloud > 0.5 else "Lm9TU" if land > 0.12 else "LMa78", light)
        is_town = light < 0.42 and 0.12 < land < 0.5 and cloud <= 0.5 and chance(x, y, 45) < 0.12
        picture.put(x, y, "g" if is_town else colour)
    moon(picture, 356, 66, 9, "LMN344")
    check_budget("homecoming", [picture], distinct=420, cover=0.35)
    return {"maps/homecoming.png": png.fitted(picture)}
