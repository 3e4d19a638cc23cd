"""A grid of pixels, each holding the name of a master palette colour."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from art.palette import CLEAR

NEIGHBOURS = ((1, 0), (-1, 0), (0, 1), (0, -1))


class Canvas:
    """A picture. Reads outside it are clear and writes are dropped, unless it wraps."""

    def __init__(self, width: int, height: int, fill: str = CLEAR, *, wrap: bool = False) -> None:
        self.width = width
        self.height = height
        self.wrap = wrap
        self.rows = [[fill] * width for _ in range(height)]

    @staticmethod
    def parse(text: str) -> Canvas:
        """A picture typed as rows of colour names, separated by white space. Short rows end in clear pixels."""
        rows = text.split()
        picture = Canvas(max(map(len, rows)), len(rows))
        picture.rows = [list(row.ljust(picture.width, CLEAR)) for row in rows]
        return picture

    @staticmethod
    def paint(width: int, height: int, colour_at: Callable[[int, int], str]) -> Canvas:
        """A picture computed pixel by pixel."""
        picture = Canvas(width, height)
        picture.rows = [[colour_at(x, y) for x in range(width)] for y in range(height)]
        return picture

    def get(self, x: int, y: int) -> str:
        """The colour at a position."""
        if self.wrap:
            x, y = x % self.width, y % self.height
        return self.rows[y][x] if 0 <= x < self.width and 0 <= y < self.height else CLEAR

    def put(self, x: int, y: int, colour: str) -> None:
        """Sets one pixel."""
        if self.wrap:
            x, y = x % self.width, y % self.height
        if 0 <= x < self.width and 0 <= y < self.height:
            self.rows[y][x] = colour

    def pixels(self) -> Iterator[tuple[int, int, str]]:
        """Every opaque pixel, as x, y and colour."""
        for y, row in enumerate(self.rows):
            for x, colour in enumerate(row):
                if colour != CLEAR:
                    yield x, y, colour

    def colours(self) -> set[str]:
        """The colours in use."""
        return {colour for row in self.rows for colour in row} - {CLEAR}

    def fill(self, points: Iterable[tuple[int, int]], colour: str) -> Canvas:
        """Sets every pixel of a shape."""
        for x, y in points:
            self.put(x, y, colour)
        return self

    def stamp(self, other: Canvas, left: int = 0, top: int = 0) -> Canvas:
        """Draws the opaque pixels of `other` over this picture."""
        for x, y, colour in other.pixels():
            self.put(left + x, top + y, colour)
        return self

    def crop(self, left: int, top: int, width: int, height: int) -> Canvas:
        """A copy of a rectangle."""
        return Canvas.paint(width, height, lambda x, y: self.get(left + x, top + y))

    def centred(self, width: int, height: int) -> Canvas:
        """A copy in the middle of a cell."""
        return Canvas(width, height).stamp(self, (width - self.width) // 2, (height - self.height) // 2)

    def recoloured(self, old: str, new: str) -> Canvas:
        """A copy with each colour of `old` replaced by its partner in `new`."""
        table = dict(zip(old, new, strict=True))
        return Canvas.paint(self.width, self.height, lambda x, y: table.get(self.rows[y][x], self.rows[y][x]))

    def mirrored(self) -> Canvas:
        """A copy with left and right exchanged."""
        return Canvas.paint(self.width, self.height, lambda x, y: self.rows[y][-1 - x])

    def flipped(self) -> Canvas:
        """A copy with top and bottom exchanged."""
        return Canvas.paint(self.width, self.height, lambda x, y: self.rows[-1 - y][x])

    def turned(self) -> Canvas:
        """A copy turned a quarter clockwise."""
        return Canvas.paint(self.height, self.width, lambda x, y: self.rows[-1 - x][y])

    def outlined(self, colour: str) -> Canvas:
        """A copy with a one-pixel line round its silhouette."""
        edge = [(x + dx, y + dy) for x, y, _ in self.pixels() for dx, dy in NEIGHBOURS]
        return Canvas(self.width, self.height, wrap=self.wrap).fill(edge, colour).stamp(self)

    def despeckled(self) -> Canvas:
        """A copy in which each pixel that matches none of its neighbours takes their commonest colour."""

        def settle(x: int, y: int) -> str:
            around = [self.get(x + dx, y + dy) for dx, dy in NEIGHBOURS]
            colour = self.rows[y][x]
            return colour if colour in around else max(around, key=around.count)

        return Canvas.paint(self.width, self.height, settle)


def sheet(frames: Iterable[Canvas], columns: int | None = None) -> Canvas:
    """Frames of one size in a grid: one row, unless `columns` is given."""
    cells = list(frames)
    width, height = cells[0].width, cells[0].height
    if any((cell.width, cell.height) != (width, height) for cell in cells):
        raise ValueError(f"frames differ in size: {[(cell.width, cell.height) for cell in cells]}")
    columns = columns or len(cells)
    result = Canvas(width * columns, height * -(-len(cells) // columns))
    for i, cell in enumerate(cells):
        left, top = i % columns * width, i // columns * height
        for y, row in enumerate(cell.rows):
            result.rows[top + y][left : left + width] = row
    return result


def frames(text: str) -> list[Canvas]:
    """Pictures typed side by side, with spaces between them."""
    lines = [line.split() for line in text.strip().splitlines()]
    return [Canvas.parse(" ".join(rows)) for rows in zip(*lines, strict=True)]
