"""Shots, puffs and sparks."""

from aseprite import sprite
from things import flame

from art.canvas import Canvas
from art.light import sphere
from art.shapes import grown, line, moved, oval, polar, radial


def puff(age: int) -> Canvas:
    """A flash, then a ring of smoke that thins away."""
    picture = Canvas(32, 32)
    if age == 0:
        return picture.fill(radial(16, 16, (11, 5) * 6), "h").fill(oval(16, 16, 5), "6")
    reach, size = ((4, 4.5), (7, 4.2), (9, 3.2), (10.5, 2.2), (11.5, 1.2))[age - 1]
    for cloud in range(6):
        x, y = polar(16, 17 - age / 2, reach, cloud / 6 + 0.04 * age)
        ball = oval(x, y, size)
        picture.fill(ball, "4").fill(ball & moved(ball, 0, -1), "5").fill(ball & moved(ball, -1, -2), "6")
    return picture


def spark(age: int) -> Canvas:
    """A star that bursts."""
    picture = Canvas(16, 16)
    if age < 2:
        size = 6 + 2 * age
        picture.fill(radial(8, 8, (size, 2.5, size * 0.7, 2.5) * 4), "g").fill(radial(8, 8, (size - 1, 2) * 4), "6")
        return picture.fill(oval(8, 8, 2 * age), ".")
    for ray in range(8):
        picture.fill(line(polar(7.5, 7.5, 3 + age, ray / 8), polar(7.5, 7.5, 7, ray / 8)), "hg"[age - 2])
    return picture


def dizzy(phase: int) -> Canvas:
    """Stars that circle."""
    picture = Canvas(24, 12)
    for star in range(3):
        x, y = polar(0, 0, 7, star / 3 + phase / 12)
        picture.stamp(Canvas.parse(".g. g6g .g."), round(10 + x), round(4 + y / 3))
    return picture.outlined("0")


def gust(phase: int) -> Canvas:
    """Three curls of wind."""
    picture = Canvas(24, 24)
    for arm in range(3):
        curl = [polar(11.5, 11.5, 2 + step * 1.1, arm / 3 + phase / 12 - step / 14) for step in range(9)]
        picture.fill(moved(line(*curl), 0, 1), "c").fill(line(*curl), "d").fill(line(*curl[2:7]), "6")
    return picture


def orb(ramp: str, radius: float, rim: str) -> Canvas:
    """A shot with a bright heart and a dark rim."""
    ball = oval(8, 8, radius)
    picture = Canvas(16, 16).fill(grown(ball), rim)
    sphere(picture, ball, ramp, 8, 8, radius)
    return picture


def turning(picture: Canvas) -> list[Canvas]:
    """Four quarter turns."""
    return [picture, picture.turned(), picture.turned().turned(), picture.turned().turned().turned()]


def files() -> dict[str, bytes]:
    """Every effect."""
    hook = Canvas.parse("....6554.. ......554. .......55. gg55555566 ff44444445 .......44. ......444. ....5444..")
    right, down, _, up = turning(hook.centred(16, 16).outlined("0"))
    seed = Canvas.parse("..hh.. .hlll. hllkkj hlkkkj .lkkj. ..jj..").centred(16, 16).outlined("0")
    stone = Canvas.parse("..ZZZY.. .ZhZZYY. ZZZZYYYX ZZYYXYYX YYYYXYXX .YYXXXX. ..XXXX..").centred(16, 16).outlined("0")
    motes = [Canvas(16, 16).fill(radial(8, 8, (6.5, 2.8) * 4, step / 16), "s") for step in range(4)]
    bubbles = [orb("cddc", r, "b").fill(oval(8.5, 8.5, r - 2), "c").fill(oval(6, 6, 1.2), "6") for r in (4.2, 5)]
    sheets = {
        "ui_puff": ([puff(age) for age in range(6)], 4),
        "ui_spark": ([spark(age) for age in range(4)], 2),
        "ui_dizzy": ([dizzy(phase) for phase in range(4)], 5),
        "fire_shot": ([flame(14, 16, phase).centred(16, 16) for phase in range(4)], 3),
        "gust_shot": ([gust(phase) for phase in range(4)], 3),
        "hook_shot": ([down, up, right], 8),
        "chain_link": ([Canvas.parse(".55. 5..4 5..4 .44.").centred(8, 8).outlined("0")], 8),
        "seed_shot": (turning(seed), 4),
        "rock_shot": (turning(stone), 5),
        "bubble_shot": (bubbles, 8),
        "pearl_shot": ([orb("tty66", 4.2, rim) for rim in "0j"], 4),
        "ember_shot": ([orb("kkl", 4.6, "0").fill(oval(8, 8, r), "g").fill(oval(8, 8, r - 1), "6") for r in (2, 3)], 4),
        "dust_shot": ([mote.fill(oval(8, 8, 2), "6").outlined("q") for mote in motes], 4),
    }
    return {path: data for name, (art, t) in sheets.items() for path, data in sprite(name, art, ticks=t).items()}
