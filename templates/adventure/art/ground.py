"""The template's tiles. Each is whole, so a map needs no autotiling."""

from art.canvas import Canvas, sheet
from art.png import many_coloured
from art.shapes import box, grown, line, oval


def speckled(ground: str, mark: str, *places: tuple[int, int]) -> Canvas:
    """Flat ground with a few small ticks."""
    return Canvas(16, 16, ground).fill(((x + dx, y - dx % 2) for x, y in places for dx in range(3)), mark)


def flowers() -> Canvas:
    """Grass in bloom."""
    tile = speckled("U", "T", (9, 4))
    for x, y in ((4, 5), (11, 11)):
        tile.fill(grown({(x, y)}), "6").fill([(x, y)], "g").fill([(x, y + 2)], "T")
    return tile


def leaves(tile: Canvas, x: float, y: float, radius: float) -> Canvas:
    """A round clump, lit from the top left."""
    for shift, shrink, colour in ((0, 0, "m"), (0.3, 1, "n"), (1.5, 3, "o"), (2.5, radius - 1.5, "p")):
        tile.fill(oval(x - shift, y - shift, radius - shrink), colour)
    return tile


def tree() -> list[Canvas]:
    """Its crown, which goes over the characters, and its foot."""
    whole = Canvas(16, 32).fill(box(0, 16, 16, 16), "U").fill(oval(8, 29, 7, 2.5), "T")
    whole.fill(box(5, 18, 6, 12), "W").fill(box(6, 18, 3, 11), "Y")
    leaves(leaves(whole, 8, 15, 8), 8, 8, 6.5)
    return [whole.crop(0, 0, 16, 16), whole.crop(0, 16, 16, 16)]


def bricks(ramp: str) -> Canvas:
    """Two courses."""
    tile = Canvas(16, 16, ramp[0], wrap=True)
    for x, y in ((0, 0), (8, 8)):
        tile.fill(box(x, y, 15, 7), ramp[1]).fill(line((x, y), (x + 14, y)), ramp[2])
    return tile


def files() -> dict[str, bytes]:
    """The tileset's picture."""
    stairs = Canvas.paint(16, 16, lambda x, y: "0" if x in (0, 15) or y % 4 == 0 else "1234"[y // 4])
    tiles = [
        Canvas(16, 16, "U"),
        speckled("U", "T", (3, 5), (9, 12)),
        flowers(),
        speckled("z", "D", (2, 4), (10, 11)),
        leaves(Canvas(16, 16, "T"), 8, 8, 8),
        speckled("8", "d", (2, 4), (9, 11)),
        *tree(),
        Canvas.paint(16, 16, lambda x, y: "C" if 15 in (x, y) else "D"),
        bricks("123"),
        stairs,
        bricks("DzE"),
        Canvas.paint(16, 16, lambda x, y: "i" if y % 4 == 3 else "j" if (x + y // 4 * 2) % 4 == 0 else "k"),
        bricks("DzE").fill(box(2, 1, 12, 20, 2), "X").fill(box(3, 2, 10, 20, 2), "0"),
    ]
    return {"tilesets/ground.png": many_coloured(sheet(tiles, 8))}
