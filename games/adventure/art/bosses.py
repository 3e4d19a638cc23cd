"""Clamjaw, Slagtoad and the Gloam. Each shows plainly when it can be hurt."""

from aseprite import sprite
from things import flame

from art.canvas import Canvas
from art.light import solid, sphere
from art.shapes import Shape, box, grown, line, moved, oval, polar, polygon, shrunk

EYES = {
    "glare": "00...... .0000... .6hh000. .6hh0h0. ..hh0h.. ...000..",
    "rage": "00...... .0000... .6kk000. .kk66k0. ..kkkk.. ...000..",
    "dazed": "..0000.. .066660. .060060. .066060. .060660. ..0000..",
}


def both(shape: Shape, width: int) -> Shape:
    """A shape and its mirror image."""
    return shape | {(width - 1 - x, y) for x, y in shape}


def eyes(picture: Canvas, mood: str, left: int, top: int) -> Canvas:
    """A pair of eyes, about the picture's middle."""
    eye = Canvas.parse(EYES[mood])
    return picture.stamp(eye, left, top).stamp(eye.mirrored(), picture.width - left - eye.width, top)


def clamjaw(gape: int, mood: str) -> Canvas:
    """A giant clam, with its lid lifted by `gape` pixels."""
    picture = Canvas(56, 56)

    def lip(x: int) -> int:
        """The wavy edge along which the shells meet."""
        across = abs(x - 27.5)
        return round(42 - across * across / 110 + abs(across % 8 - 4) * 0.9 - 2)

    def ribbed(shape: Shape, hinge: float, ramp: str, light: int) -> None:
        picture.fill(grown(shape), "0")
        for x, y in shape:
            rib = (x - 27.5) / (abs(y - hinge) + 14) * 4.6 % 1
            step = (0, 2, 2, 1, 1)[int(rib * 5)] + (x + y * 1.4 < light) - (x > 44)
            picture.put(x, y, ramp[max(0, step)])

    solid(picture, oval(28, 45, 21, 10), "uuvvw", 3, "0")
    mouth = oval(28, 38 - gape / 2, 23, 6 + gape / 2)
    picture.fill(grown(mouth), "0").fill(mouth, "i").fill(shrunk(shrunk(mouth)), "0")
    if gape > 8:
        solid(picture, oval(28, 40, 16, 7), "jjkkt", 3, "i")
        sphere(picture.fill(oval(28, 34, 6.5), "i"), oval(28, 34, 5.5), "xtt66", 28, 34, 5.5)
    ribbed({(x, y) for x, y in oval(28, 39, 26, 14) if y > lip(x)}, 70, "uvwx", 0)
    lid = {(x, y - gape) for x, y in oval(28, 37, 26, 21 - gape / 4) if y < lip(x)}
    ribbed(lid, 12 - gape, "vwx6", 48 - gape)
    picture.fill(lid - moved(lid, 0, -2), "t").fill(lid - moved(lid, 0, -1), "6")
    picture.fill({(x, lip(x) + 1) for x in range(3, 53)}, "6").fill({(x, lip(x) + 2) for x in range(3, 53)}, "t")
    for left, top in ((10, 28), (39, 26), (43, 30)):
        picture.stamp(Canvas.parse(".HH. H00G HGGG"), left, top - gape + gape // 6)
    if gape > 8:
        return eyes(picture, mood, 15, 43 - gape)
    return eyes(picture, mood, 17, 29 - gape)


def slagtoad(squat: int, mood: str, fire: int | None, legs: int = 0, gulp: int = 0) -> Canvas:
    """A toad of slag, whose back burns unless `fire` is None."""
    picture = Canvas(56, 60)
    hide, seam = ("ijjkl", "g") if fire is not None else ("11234", "1")
    top = 24 + squat - legs
    if fire is not None:
        for i, (left, height) in enumerate(((7, 22), (33, 22), (18, 30))):
            picture.stamp(flame(20 if i == 2 else 16, height, fire + i), left, top + 9 - height)
    else:
        for x, y, radius in ((20, -5, 3), (23, -10, 2), (36, -6, 2.5), (34, -12, 1.5)):
            picture.fill(oval(x, top + y - squat * 2, radius), "5")
    for x in (9, 47):
        solid(picture, oval(x, 48 - legs / 2, 7.5, 9 + legs / 2), hide, 3, "0")
    solid(picture, oval(28, (top + 56 - legs) / 2, 21 + squat / 2, (56 - legs - top) / 2), hide, 5, "0")
    puffed = mood == "rage"
    belly = oval(28, 49 - legs, 12 + 3 * puffed, 6 + 2 * puffed)
    solid(picture, belly, "llggh" if fire is not None else "ZZEE6", 3, hide[0])
    grin = line((11, top + 14), (15, top + 17), (22, top + 18), (27, top + 17))
    picture.fill(both(grin, 56), "0").fill(both(moved(grin, 0, -1), 56), hide[3])
    picture.fill(both({(25, top + 12), (25, top + 13)}, 56), "0")
    picture.fill(
        both(line((9, top + 10), (12, top + 11)) | line((26, top + 2), (27, top + 5), (25, top + 8)), 56), seam
    )
    if gulp:
        maw = oval(28, top + 20, 15, gulp)
        picture.fill(grown(maw), "0").fill(maw, "i").fill(oval(28, top + 19, 10, gulp - 3), "0")
        picture.fill(oval(28, top + 19 + gulp, 8, 3) & maw, "k")
    if mood == "dazed":
        solid(picture, box(30, top + 18, 6, 9, 1), "jkk", 2, "0")
    for x in (17, 39):
        solid(picture, oval(x, top + 5, 6.5, 6), hide, 3, "0")
        toes = box(x - 3, 50 - legs, 6, 7) | {p for toe in (-4, 0, 4) for p in oval(x + toe, 57 - legs, 2)}
        solid(picture, moved(toes, -3 if x < 28 else 3, 0), hide, 2, "0")
    return eyes(picture, mood, 13, top + 3)


def gloam(beat: float, mood: str) -> Canvas:
    """The moth. `beat` runs from -1, with the wings up, to 1."""
    picture = Canvas(64, 56)
    reach = 1 - 0.16 * abs(beat)

    def flapped(x: float, y: float) -> tuple[float, float]:
        return 32 - (32 - x) * reach, y + beat * (32 - x) * 0.24

    hind = ((30, 28), (13, 29), (8, 36), (11, 43), (16, 44), (16, 51), (21, 45), (27, 41))
    fore = ((30, 21), (21, 12), (10, 8), (2, 8), (1, 14), (5, 26), (13, 32), (30, 31))
    for corners, spot, size in ((hind, (17, 37), 3), (fore, (12, 19), 5.5)):
        wing = polygon(*(flapped(*corner) for corner in corners))
        inner = shrunk(shrunk(wing))
        picture.fill(grown(wing), "0").fill(wing, "w").fill(wing - moved(wing, 0, 1), "x").fill(inner, "u")
        picture.fill(shrunk(inner) & oval(32, 26, 17), "v")
        for corner in corners[2:6]:
            picture.fill(line((30, 27), flapped(*corner)) & inner, "v")
        x, y = flapped(*spot)
        for colour, share in zip(
            "345" if mood == "dazed" else "rsh" if mood == "rage" else "fgh", (1, 0.8, 0.5), strict=True
        ):
            picture.fill(oval(x, y, size * share * reach, size * share), colour)
        picture.fill(oval(x, y, size * 0.25, size * 0.45), "0")
    feeler = line((29, 15), (27, 8), (22, 3))
    picture.fill(feeler, "5").fill({(x - d, y + d // 2) for x, y in feeler if y % 2 for d in (-2, -1, 1, 2)}, "x")
    picture.stamp(picture.crop(0, 0, 32, 56).mirrored(), 32, 0)
    tail = oval(32, 38, 5.5, 11)
    solid(picture, tail, "uvvwx", 3, "0")
    picture.fill({(x, y) for x, y in tail if y % 4 == 1}, "4" if mood == "dazed" else "g")
    ruff = oval(32, 26, 9, 6) | both(polygon((23, 27), (25, 34), (28, 30), (32, 36), (32, 26)), 64)
    solid(picture, ruff, "w4556", 3, "0")
    solid(picture, oval(32, 20, 8, 6), "uuvvw", 3, "0")
    return eyes(picture, mood, 24, 17)


def shrouded(moth: Canvas, phase: int) -> Canvas:
    """The moth, dimmed behind a whirl of its own dust."""
    picture = moth.recoloured("wxvfg564", "vwuuvwxv")
    for cloud in range(7):
        x, y = polar(0, 0, 1, (cloud + phase / 4) / 7)
        puff = oval(32 + x * 23, 31 + y * 16, 7, 5.5)
        picture.fill({(u, v) for u, v in puff if (u + v) % 2}, "x").fill(shrunk(shrunk(puff)), "w")
    return picture


def files() -> dict[str, bytes]:
    """A sheet for each boss."""
    clam = {
        "move": [clamjaw(gape, "glare") for gape in (0, 0, 1, 2, 1)],
        "windup": [clamjaw(gape, "rage") for gape in (3, 6)],
        "open": [clamjaw(gape, "rage") for gape in (17, 18)],
        "dazed": [clamjaw(gape, "dazed") for gape in (15, 15, 16, 16)],
    }
    toad = {
        "move": [slagtoad(phase // 2, "glare", phase) for phase in range(4)],
        "windup": [slagtoad(4, "rage", phase) for phase in (0, 2)],
        "gulp": [slagtoad(0, "rage", phase, gulp=7 + phase // 2) for phase in (0, 2)],
        "jump": [slagtoad(0, "rage", 1, legs=3)],
        "doused": [slagtoad(squat, "dazed", None) for squat in (2, 2, 3, 3)],
    }
    moth = {
        "move": [gloam(beat, "glare") for beat in (-0.8, 0, 0.8, 0)],
        "windup": [gloam(beat, "rage") for beat in (-1, -0.7)],
        "shrouded": [shrouded(gloam(beat, "glare"), phase) for phase, beat in enumerate((-0.8, 0, 0.8, 0))],
        "dazed": [gloam(beat, "dazed") for beat in (1, 1, 0.8, 0.8)],
    }
    return (
        sprite("clamjaw_art", clam, (28, 40))
        | sprite("slagtoad_art", toad, (28, 44))
        | sprite("gloam_art", moth, (32, 32), 6)
    )
