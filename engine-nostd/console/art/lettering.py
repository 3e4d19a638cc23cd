"""What the two fonts share: reading typed glyphs, adding accents and laying out the sheet."""

import tomllib
from pathlib import Path

from art import png
from art.canvas import Canvas, sheet

COLUMNS = 16


def parse(table: str) -> dict[str, Canvas]:
    """Reads one glyph a line: its character, then its rows from the top. `row*3` repeats a row."""
    glyphs = {}
    for entry in table.strip().splitlines():
        character, *runs = entry.split()
        rows = []
        for run in runs:
            row, _, count = run.partition("*")
            rows += [row] * int(count or 1)
        glyphs[character] = Canvas.parse(" ".join(rows))
    return glyphs


def lowered(glyph: Canvas, rows: int) -> Canvas:
    """The glyph with empty rows added above it."""
    return Canvas(glyph.width, glyph.height + rows).stamp(glyph, 0, rows)


def accented(base: Canvas, mark: Canvas, top: int) -> Canvas:
    """A letter with a mark centred on it, starting at row `top`."""
    width = max(base.width, mark.width)
    glyph = Canvas(width, max(base.height, top + mark.height))
    return glyph.stamp(base, (width - base.width) // 2).stamp(mark, (width - mark.width + 1) // 2, top)


def font_file(path: str, glyphs: dict[str, Canvas]) -> dict[str, bytes]:
    """The font's sheet, in the cell size and glyph order that content.toml gives for `path`."""
    settings = tomllib.loads((Path(__file__).parent.parent / "content/content.toml").read_text("utf-8"))[path]
    order = settings["glyphs"].replace("\n", "")
    width, height = settings["frame"]
    if sorted(order) != sorted(glyphs):
        raise ValueError(f"{path}: content.toml and the script disagree on {sorted(set(order) ^ set(glyphs))}")
    cells = []
    for character in order:
        glyph = glyphs[character]
        if glyph.width > width or glyph.height > height:
            raise ValueError(f"{path}: {character!r} does not fit its {width}x{height} cell")
        cells.append(Canvas(width, height).stamp(glyph.recoloured("#", "6")))
    return {path: png.encode(sheet(cells, COLUMNS), "6")}
