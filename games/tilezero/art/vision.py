"""Checks the tiles in grey and in simulated colour blindness, and shows them so for the manual."""

import struct
import zlib

from pieces import CLOTH, CUES, every

from art.canvas import Canvas, sheet
from art.palette import COLOURS, GLAZES

Row = tuple[float, float, float]
View = tuple[Row, Row, Row]

LUMINANCE = (0.2126, 0.7152, 0.0722)
# In linear RGB: usual sight, grey, and Machado, Oliveira and Fernandes's protanopia, deuteranopia and tritanopia.
VIEWS: tuple[View, ...] = (
    ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    (LUMINANCE, LUMINANCE, LUMINANCE),
    ((0.152286, 1.052583, -0.204868), (0.114503, 0.786281, 0.099216), (-0.003882, -0.048116, 1.051998)),
    ((0.367322, 0.860646, -0.227968), (0.280085, 0.672501, 0.047413), (-0.011820, 0.042940, 0.968881)),
    ((1.255528, -0.076749, -0.178779), (-0.078411, 0.930809, 0.147602), (0.004733, 0.691367, 0.303900)),
)
LEAST_CONTRAST = 2.8
ZOOM = 2


def dot(row: Row, light: list[float]) -> float:
    """One channel of a view."""
    return min(1, max(0, row[0] * light[0] + row[1] * light[1] + row[2] * light[2]))


def seen(colour: str, view: View) -> list[float]:
    """The linear light of a colour in a view."""
    light = [(level / 255) ** 2.2 for level in COLOURS[colour]]
    return [dot(row, light) for row in view]


def contrast(one: str, other: str, view: View) -> float:
    """The ratio of two colours' luminances, as the web's accessibility guidelines reckon it."""
    dark, light = sorted(dot(LUMINANCE, seen(colour, view)) + 0.05 for colour in (one, other))
    return light / dark


def truecolour(rows: list[bytes]) -> bytes:
    """A PNG of rows of red, green and blue, since five views have more colours than a palette."""
    header = struct.pack(">IIBBBBB", len(rows[0]) // 3, len(rows), 8, 2, 0, 0, 0)
    chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(b"".join(b"\0" + row for row in rows), 9), b"IEND")
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def files() -> dict[str, bytes]:
    """Every tile in each view, side by side. It fails if a shape fades into its glaze in any."""
    least = min(contrast(ink, glaze, view) for (ink, _), glaze in zip(CUES, GLAZES, strict=True) for view in VIEWS)
    if least < LEAST_CONTRAST:
        raise ValueError(f"a shape has a contrast of only {least:.2f} with its glaze")
    picture = Canvas(104, 156, CLOTH).stamp(sheet(every(16), 6), 4, 4).stamp(sheet(every(8), 6), 28, 104)
    shown = [
        {name: bytes(round(part ** (1 / 2.2) * 31) * 8 for part in seen(name, view)) for name in picture.colours()}
        for view in VIEWS
    ]
    rows = [b"".join(colours[name] * ZOOM for colours in shown for name in row) for row in picture.rows]
    return {"../../../docs/images/tilezero-vision.png": truecolour([row for row in rows for _ in range(ZOOM)])}
