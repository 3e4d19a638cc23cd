"""A MoonGate player for `pockstep lab match rts easy "run:python3 rusher.py" --games 2`.

It mines, builds barracks, and sends troopers out in waves. docs/strategy-ai.md is the protocol.
"""

import json
import random
import sys
from collections.abc import Iterator
from typing import Any, TypedDict

MINERS = 8
BARRACKS = 3
WAVE = 12

Order = dict[str, Any]


class Unit(TypedDict):
    """A unit, building or crystal that the player sees or remembers."""

    id: int
    kind: str
    side: str
    at: list[int]
    finished: bool
    order: Order | None
    queue: list[str]


class Turn(TypedDict):
    """The parts of a turn that this player reads."""

    tick: int
    ore: int
    units: list[Unit]
    fog: list[str]


def doing(unit: Unit) -> str:
    """Return the verb of a unit's order."""
    return str(unit["order"]["do"]) if unit["order"] else "unknown"


def goal(turn: Turn, ground: list[str]) -> list[int]:
    """Return the place of an enemy, or else of open ground that is out of sight."""
    for unit in turn["units"]:
        if unit["side"] == "enemy" and unit["kind"] != "gate":
            return unit["at"]
    cells = [(x, y) for y, row in enumerate(ground) for x, cell in enumerate(row) if cell == "."]
    x, y = random.choice([(x, y) for x, y in cells if turn["fog"][y][x] == "?"] or cells)
    return [16 * x + 8, 16 * y + 8]


def think(turn: Turn, ground: list[str]) -> Iterator[Order]:
    """Yield a turn's orders. Those that cannot be paid for are refused, which does no harm."""
    own = [unit for unit in turn["units"] if unit["side"] == "own"]
    bases, barracks, miners, troopers = (
        [unit for unit in own if unit["kind"] == kind] for kind in ("base", "barracks", "miner", "trooper")
    )
    if bases and len(miners) < MINERS and not bases[0]["queue"]:
        yield {"do": "make", "unit": bases[0]["id"], "kind": "miner"}
    if bases and miners and len(barracks) < BARRACKS and all(site["finished"] for site in barracks):
        at = [part + random.randint(-100, 100) for part in bases[0]["at"]]
        yield {"do": "build", "unit": miners[0]["id"], "kind": "barracks", "at": at}
    for building in barracks:
        if not building["queue"]:
            yield {"do": "make", "unit": building["id"], "kind": "trooper"}
    idle = [unit["id"] for unit in troopers if doing(unit) == "idle"]
    if len(idle) >= WAVE:
        yield {"do": "attack_move", "units": idle, "at": goal(turn, ground)}


def main() -> None:
    """Play one game."""
    start = json.loads(input())
    random.seed(start["seed"])
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "turn":
            orders = list(think(message, start["ground"]))
            print(json.dumps({"tick": message["tick"], "orders": orders}), flush=True)


if __name__ == "__main__":
    main()
