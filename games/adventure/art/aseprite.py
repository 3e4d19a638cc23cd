"""Writes sprites as Aseprite files, which carry their own animations, timing and pivot."""

import struct
from collections.abc import Sequence

from art.canvas import Canvas
from art.palette import CLEAR, COLOURS

# A screen has room for few palettes, so a sprite takes the first of these that has all its colours.
SHARED = ("012345WXYZfghkl", "0456jkltfghbcdy", "0mnopWXYZijklEh", "0126FGHIuvwxABC")


def _chunk(kind: int, body: bytes) -> bytes:
    return struct.pack("<IH", len(body) + 6, kind) + body


def _text(name: str) -> bytes:
    return struct.pack("<H", len(name)) + name.encode()


def _cel(frame: Canvas, names: str) -> list[bytes]:
    """The frame's pixels, cut to their box. They are not compressed, as builds of zlib differ."""
    if not (pixels := list(frame.pixels())):
        return []
    xs, ys = [x for x, _, _ in pixels], [y for _, y, _ in pixels]
    cut = frame.crop(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
    head = struct.pack("<HhhBHh5xHH", 0, min(xs), min(ys), 255, 0, 0, cut.width, cut.height)
    return [_chunk(0x2005, head + bytes(names.index(name) for row in cut.rows for name in row))]


def sprite(
    name: str, art: Sequence[Canvas] | dict[str, list[Canvas]], pivot: tuple[int, int] | None = None, ticks: int = 8
) -> dict[str, bytes]:
    """A file in sprites/, of plain frames or of tags with frames."""
    tags = art if isinstance(art, dict) else {}
    frames = [frame for run in art.values() for frame in run] if isinstance(art, dict) else art
    width, height = max(frame.width for frame in frames), max(frame.height for frame in frames)
    used = {colour for frame in frames for colour in frame.colours()}
    palette = next((shared for shared in SHARED if used <= set(shared)), "".join(sorted(used)))
    if len(palette) > 15:
        raise ValueError(f"{name} has the {len(palette)} colours {palette!r}; a sprite can have 15")
    names = CLEAR + palette
    entries = b"".join(b"\0\0" + COLOURS[colour] + bytes([0 if colour == CLEAR else 255]) for colour in names)
    opening = [
        _chunk(0x2019, struct.pack("<III8x", len(names), 0, len(names) - 1) + entries),
        _chunk(0x2004, struct.pack("<6HB3x", 3, 0, 0, 0, 0, 0, 255) + _text("Art")),
    ]
    if tags:
        body, first = struct.pack("<H8x", len(tags)), 0
        for tag, run in tags.items():
            body += struct.pack("<HH13x", first, first + len(run) - 1) + _text(tag)
            first += len(run)
        opening.append(_chunk(0x2018, body))
    if pivot:
        key = struct.pack("<IiiIIii", 0, 0, 0, width, height, *pivot)
        opening.append(_chunk(0x2022, struct.pack("<III", 1, 2, 0) + _text("pivot") + key))
    ms, data = round(ticks * 1000 / 60), b""
    for index, frame in enumerate(frames):
        chunks = (opening if index == 0 else []) + _cel(frame, names)
        body = b"".join(chunks)
        data += struct.pack("<IHHH2xI", len(body) + 16, 0xF1FA, len(chunks), ms, len(chunks)) + body
    head = struct.pack("<I5HIH12x", len(data) + 128, 0xA5E0, len(frames), width, height, 8, 1, ms)
    head += struct.pack("<HBBhhHH", len(names), 1, 1, 0, 0, 16, 16)
    return {f"sprites/{name}.aseprite": head.ljust(128, b"\0") + data}


def inked(picture: Canvas, width: int = 16, height: int = 16, lift: int = 0) -> Canvas:
    """A typed picture, outlined, and standing at the bottom of a frame."""
    left, top = (width - picture.width) // 2, height - 1 - picture.height - lift
    return Canvas(width, height).stamp(picture, left, top).outlined("0")
