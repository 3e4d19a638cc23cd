"""Turns the room plans of the map_*.py files into ground and objects.

A plan has a character for each cell. Besides the mapper's ground, these letters put an object on the floor:

    p pot      v shrub    B block    P post     % bramble    A ash       F flame
    m blob     c crab     g gull     h thornbud a boar       i wisp      s shellguard  e cinder  G golem

Digits, and any other capitals, are marks that each room explains for itself.
"""

from collections import Counter
from dataclasses import dataclass, field

from mapper import Map, Room

Value = str | int | float | bool
FLOORS = ".,:"
AREAS = ("warp", "trigger")


@dataclass(frozen=True)
class Mark:
    """An object, and the ground under it if that is not the floor around it."""

    class_: str
    properties: dict[str, Value] = field(default_factory=dict)
    under: str = ""


def thing(kind: str, under: str = "", **properties: Value) -> Mark:
    """A thing of content/things/."""
    return Mark("thing", {"kind": kind, **properties}, under)


def enemy(kind: str, under: str = "", **properties: Value) -> Mark:
    """An enemy of content/enemies/."""
    return Mark("enemy", {"kind": kind, **properties}, under)


def person(kind: str, **properties: Value) -> Mark:
    """Someone of content/people/ who stands still."""
    return Mark("person", {"kind": kind, **properties})


def item(kind: str, under: str = "", **properties: Value) -> Mark:
    """An item of content/items/, lying in the open."""
    return Mark("item", {"kind": kind, **properties}, under)


def chest(holds: str, **properties: Value) -> Mark:
    """A chest with an item in it."""
    return thing("chest", "", item=holds, **properties)


def sign(text: str) -> Mark:
    """A signpost."""
    return thing("sign", text=text)


def place(name: str, facing: str) -> Mark:
    """Where a warp or a script puts someone."""
    return Mark("place", {"name": name, "facing": facing})


def warp(to: str, at: str, under: str = "") -> Mark:
    """One warp, over all the cells with its mark."""
    return Mark("warp", {"to": to, "place": at}, under)


def trigger(script: str, **properties: Value) -> Mark:
    """One trigger, over all the cells with its mark."""
    return Mark("trigger", {"script": script, **properties})


def sound(name: str, under: str) -> Mark:
    """A sound that loops, and fades with distance."""
    return Mark("sound", {"sound": name}, under)


THINGS = {"p": "pot", "v": "shrub", "B": "block", "P": "post", "F": "flame"}
ENEMIES = {
    "m": "blob",
    "c": "crab",
    "g": "gull",
    "h": "thornbud",
    "a": "boar",
    "i": "wisp",
    "s": "shellguard",
    "e": "cinder",
    "G": "golem",
}
COMMON = {letter: thing(kind) for letter, kind in THINGS.items()}
COMMON |= {letter: enemy(kind) for letter, kind in ENEMIES.items()}
COMMON |= {"%": thing("bramble"), "A": thing("ash")}


def floor_around(rows: list[str], x: int, y: int) -> str:
    """The commonest floor beside a cell."""
    beside = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
    cells = (rows[j][i] for i, j in beside if 0 <= j < len(rows) and 0 <= i < len(rows[j]))
    floors = Counter(cell for cell in cells if cell in FLOORS)
    return max(FLOORS, key=lambda floor: floors[floor])


def lay(level: Map, column: int, row: int, theme: str, plan: str, marks: dict[str, Mark] | None = None) -> Room:
    """Adds a room to a map, with its objects."""
    rows = plan.split()
    legend = COMMON | (marks or {})
    ground = [list(line) for line in rows]
    found: dict[str, list[tuple[int, int]]] = {}
    for y, line in enumerate(rows):
        for x, letter in enumerate(line):
            if letter in legend:
                found.setdefault(letter, []).append((x, y))
                ground[y][x] = legend[letter].under or floor_around(rows, x, y)
            elif letter.isdigit():
                raise ValueError(f"room {column}, {row} does not explain its mark {letter}")
    if unused := set(marks or {}) - set(found):
        raise ValueError(f"the plan of room {column}, {row} lacks the marks {sorted(unused)}")

    room = level.room(column, row, theme, "\n".join("".join(line) for line in ground))
    for letter, cells in sorted(found.items()):
        mark = legend[letter]
        (left, top), (right, bottom) = cells[0], cells[-1]
        size = (right - left + 1, bottom - top + 1) if mark.class_ in AREAS else (1, 1)
        for x, y in cells[:1] if mark.class_ in AREAS else cells:
            room.add(mark.class_, mark.class_, x, y, size=size, **mark.properties)  # type: ignore[arg-type]
    return room
