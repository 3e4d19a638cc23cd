"""More enemy shots, and the laser. All are magenta, with a bright core and a dark rim."""

from inks import DANGER

from art import png
from art.canvas import Canvas, frames
from art.shapes import box, oval, polar

SEED = """
    ..qq.. ..qq..
    .qssq. .qttq.
    qs66sq qt66tq
    qs66sq qt66tq
    .qssq. .qttq.
    ..qq.. ..qq..
"""

SHARD = """
    ...qq... .qq..qq.
    ..qssq.. qssqqssq
    .qsttsq. qsttttsq
    qst66tsq .qt66tq.
    qst66tsq .qt66tq.
    .qsttsq. qsttttsq
    ..qssq.. qssqqssq
    ...qq... .qq..qq.
"""

NEEDLE = """
    ...qqqqqq....... ...qqqqq........
    .qqssssssqqqq... .qqsttssqqqq....
    qst66666ttssrrq. qt6666666tssrqq.
    qst66666ttssrrq. qt6666666tssrqq.
    .qqssssssqqqq... .qqsttssqqqq....
    ...qqqqqq....... ...qqqqq........
"""


def rings(colours: str, *radii: float) -> Canvas:
    """Discs, one inside another."""
    picture = Canvas(16, 16)
    for colour, radius in zip(colours, radii, strict=True):
        picture.fill(oval(8, 8, radius), colour)
    return picture


def halo(frame: int) -> Canvas:
    """A ring, round which two sparks chase."""
    picture = rings("qstsq.", 7.2, 6.2, 5.2, 4.3, 3.4, 2.4)
    for side in (0, 0.5):
        picture.fill(oval(*polar(8, 8, 4.7, side + frame / 8), 1.7), "6")
    return picture


def laser(frame: int) -> Canvas:
    """A length of beam, with ripples that run left."""

    def colour(x: int, y: int) -> str:
        return ("qst66tsq" if (x + frame * 4) % 16 < 8 else "qrs66srq")[y]

    return Canvas.paint(32, 8, colour)


def warning(frame: int) -> Canvas:
    """Thin dashes along the path that the beam will take."""
    picture = Canvas(32, 8, wrap=True)
    for left in range(-2 * frame, 32, 8):
        picture.fill(box(left, 3, 4, 1), "t").fill(box(left, 4, 4, 1), "r")
    return picture


def sight(gap: int) -> Canvas:
    """The corners of a box, closing on a target."""
    size = 16 - 2 * gap
    edge = box(gap, gap, size, size) - box(gap + 1, gap + 1, size - 2, size - 2)
    corners = edge - box(gap + 3, 0, size - 6, 16) - box(0, gap + 3, 16, size - 6)
    return Canvas(16, 16).fill(corners, "t").outlined("q")


def files() -> dict[str, bytes]:
    """Every hazard."""
    return png.sprites(
        DANGER,
        seed=[seed.centred(8, 8) for seed in frames(SEED)],
        shard=frames(SHARD),
        needle=[needle.centred(16, 8) for needle in frames(NEEDLE)],
        halo=[halo(i) for i in range(4)],
        globe=[rings("qrst6", 7.2, 6.2, 5.4, core + 1.2, core) for core in (2.4, 3.2, 3.8, 3.2)],
        laser=[laser(i) for i in range(4)],
        laser_warning=[warning(i) for i in range(4)],
        laser_flare=[rings("qst6", *(size - i for i in range(4))) for size in (8, 6.4)],
        sight=[sight(gap) for gap in (1, 2, 3, 2)],
    )
