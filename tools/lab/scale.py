"""Measures what ten times the content costs: `python3 tools/lab/scale.py PROGRAM [CASE...]`.

Each case is run with next to no content, with some, and with ten times that. Time is counted in
instructions, which do not depend on what else the machine is doing, less those of the first run.
Memory is the whole program's peak. It needs Valgrind and GNU time.
"""

import re
import shutil
import struct
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PLATFORMER = ROOT / "games/examples/content/platformer/maps"

Files = dict[str, str | bytes]


def png(width: int, height: int) -> bytes:
    """Stripes of four greys."""

    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    rows = (b"\0" + bytes(x % 4 * 64 for x in range(width))) * height
    header = b"IHDR" + struct.pack(">IIB4x", width, height, 8)
    chunks = [header, b"IDAT" + zlib.compress(rows), b"IEND"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, chunks))


def replay(count: int) -> Files:
    """Lines that all differ from the one before."""
    return {"a.replay": "1 a\n1 left b\n" * (count // 2 + 1)}


def strings(count: int) -> Files:
    """Strings in two languages."""
    text = "".join(f"Key {n}: Words number {n} EOK\n" for n in range(count))
    return {"strings/en.txt": text, "strings/pt.txt": text}


def scripts(count: int) -> Files:
    """Scripts that each run another."""
    files: Files = {f"s{n}.script": f"wait {n + 1}\nrun z\n" for n in range(count)}
    return files | {"z.script": "wait 1"}


def script_lines(count: int) -> Files:
    """Twenty long scripts."""
    return {f"s{n}.script": "if 1 < 2\nend\n" * (count // 2) for n in range(20)}


def tables(count: int) -> Files:
    """Emitters that each name a sprite."""
    text = 'sprite = "spark"\ncount = 9\nspeed = [1, 2]\n'
    return {f"particles/p{n}.toml": text for n in range(count)}


def sprites(count: int) -> Files:
    """Sheets that each have settings."""
    files: Files = {f"s{n}.png": png(16, 16) for n in range(count)}
    return files | {"content.toml": "".join(f'["s{n}.png"]\nticks = 2\n' for n in range(count))}


def tags(count: int) -> Files:
    """An Aseprite file with a tag for each frame."""

    def sized(body: bytes) -> bytes:
        return struct.pack("<I", len(body) + 4) + body

    names = b"".join(struct.pack("<HH13xH4s", n, n, 4, b"t%03d" % n) for n in range(count))
    first = [struct.pack("<HH10xB5x", 0x2004, 1, 255), struct.pack("<HH8x", 0x2018, count) + names]
    cel = struct.pack("<H6xBH7xHH", 0x2005, 255, 2, 64, 64) + zlib.compress(b"\xff" * 64 * 64 * 4)
    file = struct.pack("<4xHHHHH114x", 0xA5E0, count, 64, 64, 32)
    for chunks in [[*first, cel]] + [[cel]] * (count - 1):
        file += sized(struct.pack("<HHH6x", 0xF1FA, len(chunks), 50) + b"".join(map(sized, chunks)))
    return {"a.aseprite": file}


def background(count: int) -> Files:
    """A picture that is 4,096 pixels wide."""
    return {"maps/a.png": png(4096, 8 * (count // 8 + 1))}


def level(rows: int, more: str) -> Files:
    """A Tiled map that is 512 tiles wide."""
    size = f'width="512" height="{rows}"'
    layer = f'<layer {size}><data encoding="csv">{"1,2,3,4," * 128 * rows}</data></layer>'
    body = f'<tileset firstgid="1" source="land.tsx"/>{layer}{more}'
    files: Files = {name: (PLATFORMER / name).read_bytes() for name in ["land.tsx", "land.png"]}
    return files | {"a.tmx": f'<map {size} tilewidth="16" tileheight="16">{body}</map>'}


def objects(count: int) -> Files:
    """A Tiled map with many objects."""
    each = '<object x="1" y="2"><properties><property name="a" value="1"/></properties></object>'
    return level(1, f"<objectgroup>{each * count}</objectgroup>")


def tune(count: int) -> Files:
    """Ten tunes of four voices, in which a pattern lasts two seconds."""
    voices = "".join(f"voice {name} @i\n" for name in "wxyz")
    parts = " ".join(f"{name}: " + "c4 e4 g4 . " * 4 for name in "wxyz")
    text = f"instrument i harmonics 100 30\n{voices}pattern p {parts}\norder{' p' * (count // 2 + 1)}"
    return {f"t{n}.tune": text for n in range(10)}


def stream(count: int) -> Files:
    """A recording at 44.1 kHz."""
    data = bytes(range(100)) * 441 * count
    form = struct.pack("<4sIHHIIHH", b"fmt ", 16, 1, 1, 44100, 44100, 1, 8)
    body = b"WAVE" + form + b"data" + struct.pack("<I", len(data)) + data
    return {"music/a.wav": b"RIFF" + struct.pack("<I", len(body)) + body}


# What is counted, the smaller count, and what makes the files.
CASES: dict[str, tuple[int, Callable[[int], Files]]] = {
    "replay lines": (50_000, replay),
    "strings": (6000, strings),
    "scripts": (2000, scripts),
    "script lines": (900, script_lines),
    "tables": (2000, tables),
    "sprites": (1000, sprites),
    "Aseprite tags": (25, tags),
    "picture rows": (400, background),
    "map rows": (50, lambda rows: level(rows, "")),
    "map objects": (1600, objects),
    "tune seconds": (58, tune),
    "stream seconds": (6, stream),
}


def measure(program: str, files: Files) -> tuple[float, float]:
    """The millions of instructions and the MiB of memory that reading `files` takes."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copy(ROOT / "games/examples/content/moth/moth.png", folder)
        for file, data in (files | {"spark.png": png(8, 8)}).items():
            (folder / file).parent.mkdir(exist_ok=True)
            (folder / file).write_bytes(data.encode() if isinstance(data, str) else data)
        command = [program, "run", "moth", "--ticks", "1", "--content", name]
        command += ["--replay", f"{name}/a.replay"] * ("a.replay" in files)
        counter = ["valgrind", "--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=/dev/null"]
        count = re.findall(r"refs: +([\d,]+)", messages(counter + command))[0]
        peak_kib = messages(["time", "-f%M", *command]).split()[-1]
        return int(count.replace(",", "")) / 1e6, int(peak_kib) / 1024


def messages(command: list[str]) -> str:
    """What a command that must succeed writes to standard error."""
    ran = subprocess.run(command, capture_output=True, text=True, check=False)
    if ran.returncode != 0:
        sys.exit(ran.stderr)
    return ran.stderr


def main() -> None:
    """Prints a table in Markdown."""
    program, *chosen = sys.argv[1:]
    print("| Content | Million instructions | Growth | Peak memory (MiB) |\n|---|---|---|---|")
    for name in chosen or CASES:
        count, make = CASES[name]
        (floor, _), (small, small_mib), (large, large_mib) = (measure(program, make(n)) for n in [1, count, 10 * count])
        small, large = small - floor, large - floor
        work = f"{small:,.0f} and {large:,.0f} | {large / small:.1f}"
        print(f"| {count:,} and {10 * count:,} {name} | {work} | {small_mib:.0f} and {large_mib:.0f} |", flush=True)


if __name__ == "__main__":
    main()
