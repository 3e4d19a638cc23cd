"""The game's name in gold capitals."""

from aseprite import sprite

from art.canvas import Canvas, frames
from art.palette import pick
from art.shapes import Shape, grown, line, moved, polygon

LETTERS = dict(
    zip(
        "LANTERIS",
        frames("""
            ####.... ...###... ###...### ######## #######. ######... #### .####.#
            .##..... ...###... .###...#. #..##..# .##...#. .##..##.. .##. ##...##
            .##..... ..#.###.. .####..#. ...##... .##..... .##..##.. .##. ##....#
            .##..... ..#..##.. .#.###.#. ...##... .##..#.. .##..##.. .##. ####...
            .##..... ..#..##.. .#..####. ...##... .#####.. .#####... .##. .#####.
            .##..... .#######. .#...###. ...##... .##..#.. .##.##... .##. ...####
            .##..... .#....##. .#....##. ...##... .##..... .##..##.. .##. #....##
            .##...#. .#....##. .#....##. ...##... .##...#. .##..##.. .##. ##...##
            #######. ###..#### ###....#. ..####.. #######. ####..### #### #.####.
        """),
        strict=True,
    )
)


def lettering(word: str) -> Shape:
    """A word, nine pixels high."""
    shape: Shape = set()
    left = 0
    for letter in word:
        shape |= {(left + x, y) for x, y, _ in LETTERS[letter].pixels()}
        left = max(x for x, _ in shape) + 2
    return shape


def doubled(shape: Shape) -> Shape:
    """Twice the size, with the steps of its slopes filled in."""
    big = {(2 * x + u, 2 * y + v) for x, y in shape for u in (0, 1) for v in (0, 1)}
    for dx, dy in ((-1, -1), (-1, 1), (1, -1), (1, 1)):
        nooks = moved(shape, -dx, 0) & moved(shape, 0, -dy)
        big |= {(2 * x + (dx > 0), 2 * y + (dy > 0)) for x, y in nooks}
    return big


def gilded(picture: Canvas, shape: Shape, middle: int, top: int) -> None:
    """Letters that glow from below, with a dark edge and a shadow."""
    width, height = max(x for x, _ in shape) + 1, max(y for _, y in shape) + 1
    shape = moved(shape, middle - width // 2, top)
    edge = grown(shape | moved(shape, 0, 1))
    picture.fill(grown(edge | moved(edge, 0, 1)), "0").fill(edge, "i").fill(moved(shape, 0, 1), "j")
    for x, y in shape:
        picture.put(x, y, "6" if (x, y - 1) not in shape and y < top + 3 else pick("hhgggl", (y - top) / height))


def files() -> dict[str, bytes]:
    """The logo, whose pivot is right of its middle so that it clears the title's lighthouse."""
    picture = Canvas(144, 56)
    gilded(picture, doubled(lettering("LANTERN")), 72, 4)
    gilded(picture, doubled(lettering("ISLE")), 72, 30)
    for x, way in ((34, -1), (109, 1)):
        rule = line((x, 39), (x + way * 26, 39)) | polygon((x - 3, 39.5), (x + 0.5, 36), (x + 4, 39.5), (x + 0.5, 43))
        picture.fill(grown(rule), "0").fill(rule, "g")
    return sprite("title_logo", [picture], (102, 28))
