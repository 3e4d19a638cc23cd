"""Rewrites every generated content file, or with --check names those that are stale or missing.

A painter is a module in an art/ folder that defines `files() -> dict[str, bytes]`, keyed by paths inside the
content/ folder beside it. It can import the `art` package and the other modules of its own folder.
"""

import argparse
import importlib
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FOLDERS = ("engine-nostd/*/art", "games/*/art", "templates/*/art", "tools/bench/*/art")


def generate(folder: Path) -> Iterator[tuple[Path, bytes]]:
    """Runs the painters of one art/ folder."""
    names = sorted(script.stem for script in folder.glob("*.py"))
    makers: dict[str, str] = {}
    sys.path.insert(0, str(folder))
    try:
        for name in names:
            module = importlib.import_module(name)
            if Path(module.__file__ or "").parent != folder:
                sys.exit(f"error: {folder / name}.py has the name of another Python module\nhelp: rename it")
            for path, data in getattr(module, "files", dict)().items():
                if makers.setdefault(path, name) != name:
                    sys.exit(f"error: {folder}: {makers[path]}.py and {name}.py both make {path}")
                yield folder.parent / "content" / path, data
    finally:
        # The next folder may use the same module names.
        sys.path.remove(str(folder))
        for name in names:
            sys.modules.pop(name, None)


def fault(path: Path, data: bytes) -> str | None:
    """Why the file on disk is not `data`, or None if it is current."""
    from art.png import decode

    if not path.is_file():
        return "missing"
    found = path.read_bytes()
    if found == data or (path.suffix == ".png" and (pixels := decode(found)) and pixels == decode(data)):
        return None
    return "stale"


def main() -> int:
    """Runs the command line and returns its exit status."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if a file is stale or missing")
    parser.add_argument("folders", nargs="*", type=Path, help="art/ folders to run (default: all)")
    args = parser.parse_args()
    folders = [folder.resolve() for folder in args.folders] or sorted(f for glob in FOLDERS for f in ROOT.glob(glob))
    for folder in folders:
        if folder.name != "art" or not folder.is_dir() or folder == Path(__file__).resolve().parent:
            parser.error(f"{folder} is not the art/ folder of a content/ folder")

    total = faults = 0
    for folder in folders:
        for path, data in generate(folder):
            total += 1
            if (problem := fault(path, data)) is None:
                continue
            faults += 1
            shown = path.relative_to(ROOT) if path.is_relative_to(ROOT) else path
            if args.check:
                print(f"error: {shown} is {problem}", file=sys.stderr)
            else:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(data)
                print(f"wrote {shown}")
    if args.check and faults:
        print("help: run `python3 tools/art/paint.py`", file=sys.stderr)
        return 1
    print(f"{total} files are current")
    return 0


if __name__ == "__main__":
    sys.dont_write_bytecode = True
    sys.path[0] = str(ROOT / "tools")
    sys.exit(main())
