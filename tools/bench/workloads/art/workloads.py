"""The benchmark's pictures and tones, for both engines. What only agb reads goes to agb/."""

import json
from pathlib import Path

from art import png, synth
from art.canvas import Canvas, sheet
from art.palette import BLUE, CLEAR, GOLD, GREEN, RED

WORDS = "The quick brown fox jumps over the lazy dog while five boxing wizards jump quickly past my big house"
LAND = BLUE + GREEN
ENGINE_FONT = Path(__file__).resolve().parents[4] / "engine-nostd/console/content/fonts/text.png"


def ball_pixel(x: int, y: int) -> str:
    """A disc with a rim and a highlight, so that overlaps show their order."""
    radius_squared = (2 * x - 15) ** 2 + (2 * y - 15) ** 2
    if radius_squared > 256:
        return CLEAR
    return RED[0] if radius_squared > 170 else GOLD[3] if x + y < 11 else RED[2]


def tile(number: int) -> Canvas:
    """Stripes that spell `number`. The halves differ in colour, so no tile is another's mirror image."""
    return Canvas.paint(8, 8, lambda x, y: LAND[(x & 4) + 1 + (number >> x & 1)] if y else LAND[0])


def land(tiles: list[Canvas]) -> Canvas:
    """256x256 cells, each the top byte of the next number of a linear congruential generator."""
    picture, state = Canvas(2048, 0), 1
    for _ in range(256):
        cells = []
        for _ in range(256):
            state = (1664525 * state + 1013904223) % 2**32
            cells.append(tiles[state >> 24])
        picture.rows += [[colour for cell in cells for colour in cell.rows[y]] for y in range(8)]
    picture.height = len(picture.rows)
    return picture


def font() -> dict[str, bytes]:
    """The ASCII rows of the engine's font for agb, which takes white to be clear."""
    chunks = png.decode(ENGINE_FONT.read_bytes())
    if chunks is None:
        raise ValueError(f"{ENGINE_FONT} is damaged")
    width = int.from_bytes(chunks[b"IHDR"][:4], "big")
    picture = Canvas.paint(width, 6 * 12, lambda x, y: BLUE[0] if chunks[b"IDAT"][y * (width + 1) + 1 + x] else CLEAR)
    letters = "".join(map(chr, range(ord("!"), ord("~") + 1)))
    glyph = {"width": 10, "height": 12, "ofs-x": 0, "ofs-y": 0, "sep-x": 0, "sep-y": 0, "baseline": 10, "spacing": 1}
    whole = {"is-mono": False, "ascend": 10, "descend": -3, "line-gap": 0, "px-size": 1}
    settings = {
        "in-glyphs": [letters[at : at + 16] for at in range(0, len(letters), 16)],
        **{f"glyph-{key}": value for key, value in glyph.items()},
        **{f"font-{key}": value for key, value in whole.items()},
    }
    return {"agb/font.png": png.fitted(picture), "agb/font.json": (json.dumps(settings, indent=2) + "\n").encode()}


def files() -> dict[str, bytes]:
    """Every file of the benchmark's content."""
    tiles = [tile(number) for number in range(256)]
    # Eight tones at this level add up without clipping.
    tones = {f"mixer/tone_{n}.wav": synth.wav(synth.tone(1000, [130 + 200 * n], [1]), 0.12) for n in range(1, 9)}
    return {
        "words.txt": WORDS.encode(),
        "sprites/ball.png": png.fitted(Canvas.paint(16, 16, ball_pixel)),
        "sprites/content.toml": b'["ball.png"]\npivot = [0, 0]\n',
        "scroll/maps/land.png": png.encode(land(tiles), LAND),
        "agb/tiles.png": png.encode(sheet(tiles, 16), LAND),
        **font(),
        **tones,
    }
