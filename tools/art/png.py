"""Writes indexed PNG files, and reads them back for comparison."""

import struct
import zlib

from art.canvas import Canvas, sheet
from art.palette import CLEAR, COLOURS

_SIGNATURE = b"\x89PNG\r\n\x1a\n"


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def encode(picture: Canvas, palette: str) -> bytes:
    """An indexed PNG with 16 entries: entry 0 is transparent and `palette` names the rest, in order."""
    if len(palette) > 15:
        raise ValueError(f"palette {palette!r} has {len(palette)} colours; a palette can have 15")
    names = (CLEAR + palette).ljust(16, palette[0])
    if missing := picture.colours() - set(names):
        raise ValueError(f"colours {''.join(sorted(missing))!r} are not in palette {palette!r}")
    return _indexed(picture, names)


def _indexed(picture: Canvas, names: str) -> bytes:
    index = {name: names.index(name) for name in names}
    lines = b"".join(b"\0" + bytes(index[name] for name in row) for row in picture.rows)
    return b"".join(
        [
            _SIGNATURE,
            _chunk(b"IHDR", struct.pack(">IIBBBBB", picture.width, picture.height, 8, 3, 0, 0, 0)),
            _chunk(b"PLTE", b"".join(COLOURS[name] for name in names)),
            _chunk(b"tRNS", b"\0"),
            _chunk(b"IDAT", zlib.compress(lines, 9)),
            _chunk(b"IEND", b""),
        ]
    )


def swatch(palette: str) -> bytes:
    """A 16x1 palette strip: a transparent pixel, then the 15 colours of `palette`."""
    return encode(Canvas.parse((CLEAR + palette).ljust(16, palette[0])), palette)


def decode(data: bytes) -> dict[bytes, bytes] | None:
    """The size, palette, transparency and inflated scanlines of a PNG, or None if it is damaged.

    Builds of zlib compress differently, so this is what two files are compared by.
    """
    if not data.startswith(_SIGNATURE):
        return None
    chunks = dict.fromkeys([b"IHDR", b"PLTE", b"tRNS", b"IDAT"], b"")
    at, kind = len(_SIGNATURE), b""
    try:
        while kind != b"IEND":
            size, kind = struct.unpack_from(">I4s", data, at)
            body = data[at + 8 : at + 8 + size]
            if data[at : at + 12 + size] != _chunk(kind, body):
                return None
            if kind in chunks:
                chunks[kind] += body
            at += 12 + size
        chunks[b"IDAT"] = zlib.decompress(chunks[b"IDAT"])
    except (struct.error, zlib.error):
        return None
    return chunks


def sprites(palette: str, **animations: list[Canvas]) -> dict[str, bytes]:
    """A file in sprites/ for each named list of frames, all on one palette."""
    return {f"sprites/{name}.png": encode(sheet(frames), palette) for name, frames in animations.items()}


def fitted(picture: Canvas) -> bytes:
    """A picture on a palette of just the colours that it uses."""
    return encode(picture, "".join(sorted(picture.colours())))


def many_coloured(picture: Canvas) -> bytes:
    """A background or a tileset with any number of colours, for the content tool to sort into palettes."""
    return _indexed(picture, CLEAR + "".join(sorted(picture.colours())))
