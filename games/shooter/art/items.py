"""Pickups and the icons of the status line."""

from inks import FIRE, HERO, ITEM

from art import png
from art.canvas import Canvas, frames
from art.light import plate
from art.shapes import box

CROSS = "...66... ...66... ...66... 66666666 66666666 ...66... ...66... ...66..."
LIGHTNING = "....000. ...000.. ..000... .000000. ....00.. ...00... ..00.... ..0....."

GEM = """
    ...00... ...00... ...00... ...00...
    ..06H0.. ..06H0.. ..0660.. ..0HI0..
    .06IHH0. ..06H0.. ..06I0.. ..0HI0..
    06IIHHG0 .06IHG0. ..06I0.. .0HI6H0.
    0HHHGGG0 .0HHGG0. ..0IH0.. .0GHHG0.
    .0HHGG0. ..0HG0.. ..0IH0.. ..0GH0..
    ..0HG0.. ..0HG0.. ..0HG0.. ..0GG0..
    ...00... ...00... ...00... ...00...
"""

HEART = """
    .kk0kk..
    k6lkkkj0
    klkkkkj0
    kkkkkkj0
    0kkkkj0.
    .0kkj0..
    ..0j0...
    ...0....
"""
SKULL = """
    .06665..
    0666665.
    6006004.
    6006004.
    5660654.
    0566540.
    .60604..
    .00000..
"""

PIP = """
    .00000.. .00000..
    0333330. 066hhg0.
    0300030. 06gggf0.
    0300030. 0hgggf0.
    0300030. 0hgggf0.
    0333330. 0gffff0.
    .00000.. .00000..
    ........ ........
"""

# The shapes differ as well as the metals.
MEDAL = """
    .cb..cb. .cb..cb. .cb..cb.
    ..cbcb.. ..cbcb.. ..cbcb..
    ..hhhg.. ..6665.. ...gf...
    .h6gggf. .665554. ..gfff..
    hhg66gff .655654. .gffffe.
    .gg66gf. .555554. .fffffe.
    .ggggff. .555444. ..ffee..
    ..ffff.. ..4444.. ...ee...
"""


def capsule(frame: int, cut: int, ramp: str, emblem: str) -> Canvas:
    """A silver-rimmed capsule with a glint that crosses it."""
    picture = Canvas(16, 16)
    plate(picture, box(1, 1, 14, 14, cut), "456", "0")
    face = box(2, 2, 12, 12, cut - 1)
    plate(picture, face, ramp)
    if frame:
        picture.fill({(x, y) for x, y in face if 0 <= x + y - frame * 6 - 2 < 3}, ramp[2])
    return picture.stamp(Canvas.parse(emblem), 4, 4)


def pips(level: int) -> Canvas:
    """Three lamps, lit up to a weapon's level."""
    picture = Canvas(32, 8)
    for lamp in range(3):
        picture.stamp(frames(PIP)[lamp <= level], 6 * lamp, 0)
    return picture


def files() -> dict[str, bytes]:
    """Pickups and icons."""
    return (
        png.sprites(
            ITEM,
            repair=[capsule(i, 2, "nno", CROSS) for i in range(4)],
            power=[capsule(i, 4, "fgh", LIGHTNING) for i in range(4)],
            gem=frames(GEM),
            pips=[pips(level) for level in range(3)],
            skull=[Canvas.parse(SKULL)],
        )
        | png.sprites(HERO, medal=frames(MEDAL))
        | png.sprites(FIRE, heart=[Canvas.parse(HEART)])
    )
