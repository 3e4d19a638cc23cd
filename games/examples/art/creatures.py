"""The platformer's sprites and sounds."""

import math

from art import png
from art.canvas import Canvas
from art.light import sphere
from art.shapes import box, line, oval
from art.synth import SOFT, run, struck, tone, wav

PALETTE = "06efghjklnouvwt"


def chick(step: int) -> Canvas:
    """A chick that faces right: standing, then two strides, then in the air."""
    picture, lift = Canvas(16, 16), int(step in (1, 3))
    for x in ((5, 9), (3, 11), (6, 8), (4, 8))[step]:
        picture.fill(box(x, 12, 1, 3) | box(x, 14, 2, 1), "l")
    sphere(picture, oval(7.5, 8 - lift, 5.5, 5.2), "fggh", 7.5, 8 - lift, 5.5)
    picture.fill(box(6, 2 - lift, 2, 1), "g").fill(box(12, 7 - lift, 3, 2), "k").fill(box(10, 5 - lift, 1, 2), "0")
    return picture.fill(line((2, 4), (5, 7)) if step == 3 else line((3, 8), (5, 10), (7, 9)), "f").outlined("0")


def beetle(step: int) -> Canvas:
    """A violet beetle that faces right."""
    picture = Canvas(16, 16)
    for x in (3, 6, 9):
        picture.fill(box(x + step, 13, 1, 2), "v")
    sphere(picture, oval(7, 12, 6, 7) & box(0, 0, 16, 13), "uvwwt", 7, 11, 6)
    return picture.fill(oval(12.5, 11, 2.4), "u").fill([(13, 10)], "6").outlined("0")


def berry() -> Canvas:
    """A red berry with a leaf."""
    picture = Canvas(12, 12)
    sphere(picture, oval(6, 7, 4), "jkkl", 6, 7, 4)
    return picture.fill([(4, 5)], "6").fill(line((6, 3), (7, 1), (9, 1)), "o").outlined("0")


def flag(frame: int) -> Canvas:
    """A pennant on a pole."""
    picture = Canvas(32, 32).fill(box(15, 2, 2, 30), "f").fill(box(15, 1, 2, 2), "h")
    for x in range(13):
        wave = math.sin(x / 2 - frame * math.tau / 4)
        picture.fill(box(17 + x, 4 + x // 3 + round(wave * x / 8), 1, 10 - x // 3 * 2), "k" if wave > -0.4 else "j")
    return picture.outlined("0")


def files() -> dict[str, bytes]:
    """The sprites and the sounds."""
    made = png.sprites(
        PALETTE,
        chick=[chick(step) for step in range(4)],
        beetle=[beetle(step) for step in range(2)],
        berry=[berry()],
        flag=[flag(frame) for frame in range(4)],
    )
    made["sounds/hop.wav"] = wav(struck(tone(120, [330, 700], SOFT)), 0.3)
    made["sounds/pick.wav"] = wav(run("e6 a6", 50, 110), 0.3)
    made["sounds/oops.wav"] = wav(struck(tone(260, [440, 130], SOFT)), 0.4)
    return {f"platformer/{path}": data for path, data in made.items()}
