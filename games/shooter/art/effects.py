"""Explosions and particles. Each goes flash, fire, smoke."""

from inks import FIRE, HERO

from art import png
from art.canvas import Canvas, frames
from art.noise import chance
from art.shapes import line, oval, polar, radial

SPARK = """
    ...h.... ...g.... ...l.... ........
    ...6.... .h.h.h.. ........ .k...k..
    ..666... ...6.... ...g.... ........
    h66666h. gh6.6hg. l.g.g.l. ........
    ..666... ...6.... ...g.... ........
    ...6.... .h.h.h.. ........ .k...k..
    ...h.... ...g.... ...l.... ........
    ........ ........ ........ ........
"""

EMBER = """
    ..gggg.. ........ ........ ........ ........ ........
    .gh66hg. ..lggl.. ...ll... ........ ........ ........
    gh6666hg .lh66gl. ..lggk.. ...lk... ........ ........
    g666666g .g66hgl. .lghglk. ..lgkj.. ...kj... ...j....
    g666666g .g6hhgl. .lgglkj. ..kkjj.. ...ji... ........
    gh6666hg .lgggll. ..kkkj.. ...jj... ........ ........
    .gh66hg. ..llll.. ...jj... ........ ........ ........
    ..gggg.. ........ ........ ........ ........ ........
"""

SHARD = "........ ..00.... .06400.. .044430. ..043l0. ...02k0. ....00.. ........"

# For each frame: how far the billows have flown, their size and the hole they leave (in radii), and their ramp.
BOOM = (
    (0.42, 0.44, 0.0, "lgh6"),
    (0.50, 0.42, 0.0, "klgh"),
    (0.58, 0.38, 0.0, "jklg"),
    (0.64, 0.33, 0.3, "i2kl"),
    (0.72, 0.26, 0.55, "1234"),
    (0.80, 0.16, 0.72, "2233"),
)


def billow(picture: Canvas, x: float, y: float, radius: float, ramp: str) -> None:
    """A ball of fire or smoke, lit from the top left."""
    ball = oval(x, y, radius)
    for colour, size, shift in zip(ramp, (1, 0.9, 0.68, 0.36), (0, 0.14, 0.26, 0.38), strict=True):
        picture.fill(ball & oval(x - shift * radius * 0.8, y - shift * radius, radius * size), colour)


def cloud(size: int, count: int, spread: float, girth: float, hole: float, ramp: str) -> Canvas:
    """A ring of billows round a hot heart, or round a hole once the heart has burnt out."""
    picture, half = Canvas(size, size), size / 2
    for i in sorted(range(count), key=lambda i: chance(i, 5)):
        x, y = polar(half, half, half * spread * (0.8 + 0.2 * chance(i, 1)), (i + 0.5 * chance(i, 2)) / count)
        billow(picture, x, y, half * girth * (0.72 + 0.36 * chance(i, 3)) + (0.6 if size < 32 else 0), ramp)
    if hole:
        picture.fill(oval(half + 0.5, half + 0.5, half * hole), ".")
    else:
        billow(picture, half, half, half * girth * 1.15, ramp[1:] + ("6" if "h" in ramp else "h"))
    return picture.despeckled()


def explosion(size: int, count: int, flashes: int) -> list[Canvas]:
    """The flash frames, then six of fire and smoke."""
    half = size / 2
    spikes = [half + 2, half * 0.45, half * 0.85, half * 0.45] * 4
    burst = Canvas(size, size).fill(radial(half, half, spikes), "h").fill(oval(half, half, half * 0.45), "6")
    ball = Canvas(size, size).fill(oval(half, half, half * 0.85), "h").fill(oval(half, half, half * 0.75), "6")
    result = [burst, ball][:flashes] + [cloud(size, count, *stage) for stage in BOOM]
    for age, picture in enumerate(result[flashes + 1 : -1]):
        for i in range(count - 2):
            turns = (i + chance(i, 9)) / (count - 2)
            spark = line(*(polar(half - 0.5, half - 0.5, half * (0.76 + age * 0.05) + d, turns) for d in (0, age < 2)))
            picture.fill(spark, "6hgk"[age])
    return result


def puff(frame: int) -> Canvas:
    """Smoke that swells and breaks up."""
    spread, girth, hole = (
        (0.15, 0.35, 0),
        (0.3, 0.45, 0),
        (0.45, 0.48, 0),
        (0.55, 0.4, 0.25),
        (0.68, 0.3, 0.5),
        (0.8, 0.2, 0.6),
    )[frame]
    return cloud(16, 5, spread, girth, hole, "2334" if frame < 4 else "1223").recoloured("h", "4")


def ring() -> Canvas:
    """A shock wave that fades inwards."""

    picture = Canvas(64, 64)
    for colour, radius in zip("d6cb.", (31.5, 30.5, 29, 28, 27), strict=True):
        picture.fill(oval(32, 32, radius), colour)
    return picture


def files() -> dict[str, bytes]:
    """Every particle."""
    shards = [Canvas.parse(SHARD)]
    for _ in range(3):
        shards.append(shards[-1].turned())
    return png.sprites(
        FIRE,
        spark=frames(SPARK),
        ember=frames(EMBER),
        debris=shards,
        puff=[puff(i) for i in range(6)],
        blast=explosion(16, 6, 1),
        boom=explosion(32, 9, 2),
    ) | png.sprites(HERO, ring=[ring()])
