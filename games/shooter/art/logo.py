"""The title: slanted chrome and gold letters, struck by lightning."""

from inks import HERO

from art import png
from art.canvas import Canvas
from art.light import plate
from art.shapes import Shape, box, grown, moved, polygon

CHROME = "cccccdddddd666bbbcccccdddd"
GOLD = "hhhhhhhggffgggggh"


def letter(name: str, w: int, h: int, stem: int, bar: int) -> Shape:
    """A chamfered capital of `w` by `h` pixels, with uprights `stem` wide and bars `bar` tall."""
    cut, mid = bar - 1, (h - bar) // 2
    block, upright = box(0, 0, w, h, cut), box(0, 0, stem, h)
    hollow = box(stem, bar, w - 2 * stem, h - 2 * bar)
    bowl = box(0, 0, w, mid + bar + 2, cut) - box(stem, bar, w - 2 * stem, mid + 2 - bar) | upright
    upper, lower = box(stem, bar, w, mid - bar), box(stem, mid + bar, w, h - mid - 2 * bar)
    open_right = box(0, 0, w + cut, h, cut) & box(0, 0, w, h)
    match name:
        case "A":
            return box(0, 0, w, 2 * h, cut + 1) & box(0, 0, w, h) - box(stem, bar, w - 2 * stem, h) | box(
                0, mid + 3, w, bar
            )
        case "C":
            return open_right - box(stem, bar, w, h - 2 * bar, 1)
        case "D":
            return block - hollow | upright
        case "E":
            return open_right - upper - lower - box(w - 3, bar, 3, h - 2 * bar)
        case "N":
            return upright | moved(upright, w - stem, 0) | polygon((0, 0), (stem, 0), (w, h), (w - stem, h))
        case "P":
            return bowl
        case "R":
            return bowl | polygon((w - 2 * stem, mid + 3), (w - stem + 1, mid + 3), (w + 1, h), (w - stem, h))
        case "S":
            top = box(0, 0, w + cut, mid + bar, cut) & box(0, 0, w, h) - upper - box(w - cut, mid, cut, bar)
            return top | {(w - 1 - x, h - 1 - y) for x, y in top}
        case "T":
            return box(0, 0, w, bar) | moved(upright, (w - stem) // 2, 0)
        case "U":
            return box(0, -h, w, 2 * h, cut) & box(0, 0, w, h) - box(stem, 0, w - 2 * stem, h - bar)
        case "V":
            arm = polygon((0, 0), (stem, 0), (w / 2 + 1, h - 3), (w / 2 + 1, h), (w / 2 - 3, h))
            return arm | {(w - 1 - x, y) for x, y in arm}
    raise ValueError(f"the logo has no letter {name!r}")


def word(text: str, width: int, height: int, stem: int, bar: int, gap: int) -> Shape:
    """A slanted word."""
    shape: Shape = set()
    for i, name in enumerate(text):
        shape |= moved(letter(name, width, height, stem, bar), i * (width + gap), 0)
    return {(x + (height - 1 - y) // 4, y) for x, y in shape}


def emboss(picture: Canvas, shape: Shape, sheen: str, side: str) -> None:
    """Paints raised letters: an outline, a deep side, a face banded by `sheen` and a bright edge."""
    top = min(y for _, y in shape)
    body = shape | moved(shape, 0, 1) | moved(shape, 1, 2) | moved(shape, 1, 3)
    picture.fill(grown(grown(body)), "0").fill(body, side)
    for x, y in shape:
        picture.put(x, y, sheen[y - top])
    picture.fill(shape - moved(shape, 0, 1), "6").fill(shape - moved(shape, 1, 0), "6")


def files() -> dict[str, bytes]:
    """The logo."""
    picture = Canvas(192, 64)
    space = moved(word("SPACE", 25, 26, 8, 6, 4), 10, 6)
    adventures = moved(word("ADVENTURES", 15, 17, 5, 4, 3), 4, 40)
    emboss(picture, space, CHROME, "a")
    emboss(picture, adventures, GOLD, "e")
    bolt = polygon((171, 2), (188, 2), (177, 13), (186, 13), (157, 40), (167, 21), (159, 21))
    picture.fill(grown(grown(bolt)), "0")
    plate(picture, bolt, "fg6")
    picture.fill(bolt & moved(bolt, -5, -1) & moved(bolt, 1, 1), "h")
    glint = Canvas.parse("...d... ...6... ..d6d.. d66666d ..d6d.. ...6... ...d...")
    for x, y in ((17, 3), (121, 3), (8, 38)):
        picture.stamp(glint, x, y)
    return png.sprites(HERO, logo=[picture])
