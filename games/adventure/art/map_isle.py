"""The overworld: five rooms by five, round a gap of two by two where the village is."""

import map_crags
import map_strand
import map_wood
from mapper import Map, Room


def files() -> dict[str, bytes]:
    """The map."""
    level = Map(5, 5, music="tune_overworld", title="at_isle")
    for room in (*map_wood.ROOMS, *map_strand.ROOMS, *map_crags.ROOMS):
        room(level)
    # The wood has a tune of its own, which ends in the cove.
    for column, row in ((0, 0), (1, 1), (0, 2), (0, 3), (0, 4)):
        script = "isle_tune" if row == 4 else "wood_tune"
        Room(level, column * 15, row * 9, []).add("trigger", "trigger", 0, 0, size=(15, 9), script=script)
    return {"maps/isle.tmx": level.tmx()}
