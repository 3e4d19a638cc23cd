"""The fourth sector's backdrop: a shipyard built round a captive star."""

import math

from art import png
from art.canvas import Canvas
from art.light import plate
from art.noise import chance, smooth
from art.palette import CINDER, pick
from art.shapes import box, line, moved, polygon
from art.tiles import check_budget, reduced

SOOT, DARK, DIM, MIDDLE, LIGHT, LIGHTEST = list(CINDER)


def sky() -> Canvas:
    """The star, smouldering behind the hoops that hold it, in a sky of smoke."""

    def colour(x: int, y: int) -> str:
        dx, dy = (x - 200 + 256) % 512 - 256, y - 104
        reach = math.hypot(dx, dy)
        level = 0.5 + y / 110 + 0.7 * smooth(x / 64, y / 10, 31, (8, 256))
        if reach < 72:
            level = 4.1 - 1.2 * (1 - reach / 72) ** 0.5 + 0.45 * smooth(x / 9, y / 7, 32) + 1.3 * (reach > 70)
        else:
            flare = 1 + 0.45 * smooth(math.atan2(dx, -dy) * 6 + 40, 0, 33)
            level = max(level, 3.4 - (reach - 72) / (15 * flare))
        for tilt in (-0.42, 0.3):
            across = dy + 26 - tilt * dx + (dx / 80) ** 2 * 14
            if reach < 77 and abs(across) < 3.5:
                level = 2.5 if across < -2.4 else 1.5
        return pick(CINDER, (level + (0.07 if (x + y) % 2 else -0.07)) / len(CINDER))

    return reduced(Canvas.paint(512, 160, colour), CINDER, 400)


def tower(width: int, height: int, seed: int) -> Canvas:
    """A stepped block, rimmed with the star's light, with a mast and a few lit windows."""
    picture = Canvas(width, height)
    shape = box(0, 32, width, height) | box(4, 16, width - 8, 24, 3) | box(width // 2 - 1, 2, 2, 16)
    picture.fill(shape, SOOT).fill(shape - moved(shape, 1, 1), DIM).fill(box(width // 2 - 1, 1, 2, 2), LIGHTEST)
    for y in range(40, height, 8):
        if y % 24 == 0:
            picture.fill(box(1, y, width - 1, 1), DARK)
        for x in range(0, width, 8):
            if chance(x, y, seed) < 0.4:
                picture.fill(box(x + 3, y + 3, 3, 2), LIGHT if chance(x, y, seed, 1) < 0.4 else DIM)
    return picture


def gantry(length: int) -> Canvas:
    """A lattice bridge, with a ladle of molten metal hanging from it."""
    picture = Canvas(length, 32).fill(box(0, 0, length, 2) | box(0, 6, length, 2), SOOT)
    for x in range(0, length, 8):
        picture.fill(line((x, 2), (x + 3, 5), (x + 4, 5), (x + 7, 2)), SOOT)
    picture.fill(box(0, 0, length, 1), DIM).fill(line((23, 8), (17, 20)) | line((24, 8), (30, 20)), SOOT)
    return picture.fill(polygon((16, 20), (32, 20), (29, 30), (19, 30)), SOOT).fill(box(18, 20, 12, 1), LIGHTEST)


def towers() -> Canvas:
    """The yard's skyline, below and above."""
    picture = Canvas(768, 160)
    for x, y in ((56, 104), (328, 96), (592, 112)):
        picture.stamp(gantry(64), x, y)
    spots = ((24, 32, 96), (120, 24, 112), (200, 40, 64), (296, 32, 104), (392, 24, 128), (480, 32, 56))
    for x, width, height in (*spots, (568, 24, 88), (656, 40, 96)):
        picture.stamp(tower(width, height, x), x, 160 - height)
    for x, width in ((168, 24), (456, 32), (720, 24)):
        picture.stamp(tower(width, 48, x).flipped(), x, 0)
    return picture


def deck() -> Canvas:
    """Armour plates with glowing vents, and the pipes and tanks that stand on them."""
    picture = Canvas(640, 160)
    for x in (72, 280, 312, 520):
        # Square, unlit and rusty, so that none is taken for a sentry.
        plate(picture, box(x, 136, 24, 24), SOOT + DARK + DIM, SOOT)
        picture.fill(line((x + 2, 138), (x + 21, 157)) | line((x + 21, 138), (x + 2, 157)), SOOT)
    for x, length in ((96, 88), (336, 56), (448, 72)):
        plate(picture, box(x, 146, length, 4), "012")
        for joint in range(x + 8, x + length, 24):
            plate(picture, box(joint, 144, 4, 10), "012")
    for x in range(0, 640, 32):
        plate(picture, box(x, 153, 32, 9), "012")
        if x % 96 == 32:
            for slot in range(x + 6, x + 28, 4):
                picture.fill(box(slot, 156, 2, 3), LIGHTEST)
    return picture


def files() -> dict[str, bytes]:
    """The three layers, checked against their tile budgets."""
    far, middle, near = sky(), towers(), deck()
    check_budget("forge_sky", [far], distinct=400)
    check_budget("forge_towers", [middle], distinct=160, cover=0.32)
    check_budget("forge_deck", [near], distinct=80, cover=0.15)
    layers = {"forge_sky": far, "forge_towers": middle, "forge_deck": near}
    return {f"maps/{name}.png": png.fitted(picture) for name, picture in layers.items()}
