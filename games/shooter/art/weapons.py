"""The three weapons, the bomb, and their pickups and icons. Gold fans out, blue pierces and green seeks."""

from inks import ARMS, FIRE, HERO, ITEM
from items import capsule

from art import png
from art.canvas import Canvas, frames
from art.shapes import line, oval, polar, polygon

LETTERS = {
    "S": "..XXXXX. .XXXXXX. .XX..... .XXXXX.. ..XXXXX. .....XX. .XXXXXX. .XXXXX..",
    "L": ".XX..... .XX..... .XX..... .XX..... .XX..... .XX..... .XXXXXX. .XXXXXX.",
    "H": ".XX..XX. .XX..XX. .XX..XX. .XXXXXX. .XXXXXX. .XX..XX. .XX..XX. .XX..XX.",
    "B": ".XXXXX.. .XX..XX. .XX..XX. .XXXXX.. .XXXXXX. .XX..XX. .XX..XX. .XXXXX..",
}
ONE_UP = "........ .....00. ..0.000. .000.00. ..0..00. .....00. ....0000 ........"

BOMB = ".....h.l ..004.h. .0lkk0.. 0l6kkj0. 0lkkkj0. 0kkkjj0. .0jjj0.. ..000..."
CHAIN = "....hhh. ...h00gf ...g0.gf .664hgf0 6006400. 60.43... 44430... .000...."
LIFE = "........ cc0..... 0cc0dd0. 0666cb60 g6ggg666 04444400 cccb00.. 0000...."
SMALL_LETTERS = """
    .000000. .000000. .000000.
    0gg000g0 0c6cccc0 0o0oo0o0
    0g0gggg0 0c6cccc0 0o0oo0o0
    0gg00gg0 0c6cccc0 0o0000o0
    0gggg0g0 0c6cccc0 0o0oo0o0
    0g000gg0 0c6666c0 0o0oo0o0
    0ffffff0 0bbbbbb0 0nnnnnn0
    .000000. .000000. .000000.
"""

PING = """
    ...6.... ..d...d. .c.....c
    ...6.... ...6.6.. ........
    .d666d.. ........ ........
    ...6.... ...6.6.. ........
    ...6.... ..d...d. .c.....c
"""


def spread(width: int, reach: float, height: float, frame: int) -> Canvas:
    """An arrowhead."""
    picture, mid = Canvas(width, width), width / 2
    tip = mid + reach / 2
    for colour, size in zip(("fg6", "gh6")[frame], (1, 0.78, 0.45), strict=True):
        back, half = tip - reach * size, height * size
        picture.fill(polygon((tip + 1, mid), (back, mid - half), (back + half * 0.5, mid), (back, mid + half)), colour)
    return picture


def lance(width: int, height: int, girth: float, frame: int) -> Canvas:
    """A long spear of light; the tall one has lightning wound round it."""
    picture, mid = Canvas(width, height), height / 2
    if height > 8:
        coil = line(*((x, mid - 0.5 + (6 if (x // 5 + frame) % 2 else -6) * (x + 12) / 36) for x in range(0, 26, 5)))
        picture.fill(coil, "c")
    for colour, size in zip(("bcd6", "cd66")[frame], (1, 0.8, 0.6, 0.36), strict=True):
        tail, half = (1 - size) * width * 0.6 - 6, girth * size
        picture.fill(polygon((tail, mid), (width - 7, mid - half), (width + 2, mid), (width - 7, mid + half)), colour)
    return picture


def seeker(size: int, radius: float, frame: int) -> Canvas:
    """A whirling blade, which looks right whichever way it flies. Stars and balls are the enemy's shapes."""
    mid, picture = size / 2, Canvas(size, size)
    for turns in (frame / 6, frame / 6 + 0.5):
        for colour, girth in (("o", 0.3), ("p", 0.17)):
            for step in range(13):
                share = step / 12
                x, y = polar(mid, mid, radius * share, turns - 0.2 * share * share)
                picture.fill(oval(x, y, max(0.6, radius * girth * (1.1 - 0.7 * share))), colour)
    return picture.fill(oval(mid, mid, 1), "6")


def bomb_blast(frame: int) -> Canvas:
    """A ball of light that swells, hollows and breaks into rays."""
    outer, hole, ramp = (
        (12, 0, "cd6"),
        (21, 0, "cd6"),
        (27, 14, "cd6"),
        (30, 23, "bd6"),
        (31.5, 28, "bcd"),
        (32, 30.5, "abc"),
    )[frame]
    picture = Canvas(64, 64)
    for inset, colour in enumerate(ramp):
        step = inset * min(2, (outer - hole) / 6)
        picture.fill(oval(32, 32, outer - step) - oval(32, 32, hole and hole + step * 1.5), colour)
    for i in range(12):
        near, far = (outer + 2, outer + 6 + i % 2 * 4) if frame < 2 else (hole - 7 + i % 2 * 3, hole - 2)
        picture.fill(line(polar(31.5, 31.5, near, i / 12), polar(31.5, 31.5, far, i / 12)), ramp[2])
    return picture


def pickup(letter: str, cut: int, ramp: str, ink: str) -> list[Canvas]:
    """A lettered capsule."""
    return [capsule(i, cut, ramp, LETTERS[letter].replace("X", ink)) for i in range(4)]


def files() -> dict[str, bytes]:
    """Shots, pickups and icons."""
    return (
        png.sprites(
            HERO,
            spread_1=[spread(8, 6, 3, i) for i in range(2)],
            spread_2=[spread(8, 8, 4.6, i) for i in range(2)],
            spread_3=[spread(16, 12, 6.4, i) for i in range(2)],
            lance_1=[lance(16, 8, 2.2, i) for i in range(2)],
            lance_2=[lance(32, 8, 3, i) for i in range(2)],
            lance_3=[lance(32, 16, 4.6, i) for i in range(2)],
            bomb_blast=[bomb_blast(i) for i in range(6)],
            ping=[ping.centred(8, 8) for ping in frames(PING)],
            chain_icon=[Canvas.parse(CHAIN)],
            life_icon=[Canvas.parse(LIFE)],
        )
        | png.sprites(
            ARMS,
            seeker_1=[seeker(8, 3.2, i) for i in range(3)],
            seeker_2=[seeker(8, 4, i) for i in range(3)],
            seeker_3=[seeker(16, 7, i) for i in range(3)],
            pickup_spread=pickup("S", 2, "fgh", "0"),
            pickup_lance=pickup("L", 2, "bbc", "6"),
            pickup_seeker=pickup("H", 2, "opp", "0"),
            pickup_bomb=pickup("B", 4, "jjk", "6"),
            weapon_icon=frames(SMALL_LETTERS),
        )
        | png.sprites(ITEM, pickup_life=[capsule(i, 4, "GHI", ONE_UP) for i in range(4)])
        | png.sprites(FIRE, bomb_icon=[Canvas.parse(BOMB)])
    )
