"""The pictures of `life` and `balls`."""

from art import png
from art.canvas import Canvas
from art.light import sphere
from art.palette import pick
from art.shapes import box, oval

PATTERNS = {
    "cell": "#",
    "glider": ".#. ..# ###",
    "ship": "#..#. ....# #...# .####",
    "pentomino": ".## ##. .#.",
    "acorn": ".#..... ...#... ##..###",
    "gun": """
        ........................#...........
        ......................#.#...........
        ............##......##............##
        ...........#...#....##............##
        ##........#.....#...##..............
        ##........#...#.##....#.#...........
        ..........#.....#.......#...........
        ...........#...#....................
        ............##......................
    """,
}


def life() -> dict[str, bytes]:
    """Dark squared paper, a sight, and the patterns, whose solid pixels are the cells that they stamp."""
    paper = Canvas.paint(240, 160, lambda x, y: "K" if x % 16 == 0 or y % 16 == 0 else "J")
    sight = Canvas(25, 25).fill(box(12, 0, 1, 4) | box(12, 21, 1, 4), "f")
    pictures = {f"sprites/{name}": Canvas.parse(cells).recoloured("#", "g") for name, cells in PATTERNS.items()}
    pictures |= {"maps/paper": paper, "sprites/sight": sight.stamp(sight.turned())}
    return {f"{name}.png": png.fitted(it) for name, it in pictures.items()} | {"palettes/alive.png": png.swatch("I")}


def ball(ramp: str) -> Canvas:
    """A glossy ball."""
    picture = Canvas(16, 16)
    sphere(picture, oval(8, 8, 7.2), ramp, 8, 8, 7.2)
    return picture.fill(oval(5.5, 5, 1.6, 1.2), "6").outlined("0")


def room(x: int, y: int) -> str:
    """A wall of diamonds that darkens upward, over a skirting board and a chequered floor."""
    if y >= 136:
        return "CD"[(int((x - 119.5) * 2 // (y - 88)) + (y > 140) + (y > 148)) % 2] if y > 136 else "A"
    if y >= 128:
        return "EDCCCCCB"[y - 128]
    is_diamond = abs(x % 16 - 7.5) + abs(y % 16 - 7.5) < 4
    return pick("PQRSv", (y + (x + y) % 2 * 6) / 170 + is_diamond * 0.2)


def files() -> dict[str, bytes]:
    """Each example's folder."""
    balls = png.sprites("06jklfghbcdnop", ball=[ball(ramp) for ramp in ("jkkkl", "fgggh", "bbccd", "nnoop")])
    balls["maps/room.png"] = png.fitted(Canvas.paint(240, 160, room))
    folders = {"life": life(), "balls": balls}
    return {f"{name}/{path}": data for name, folder in folders.items() for path, data in folder.items()}
