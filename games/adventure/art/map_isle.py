"""The overworld: five rooms by five, round a gap of two by two where the village is."""

import map_crags
import map_strand
import map_wood
from mapper import Map, Room

# Each is a rectangle of rooms, with a title and a tune.
COUNTRIES = (
    (0, 0, 2, 4, "at_wood", "tune_forest"),
    (2, 0, 3, 2, "at_crags", "tune_mine"),
    (3, 2, 2, 1, "at_headland", "tune_overworld"),
    (3, 3, 2, 1, "at_strand", "tune_overworld"),
    (0, 4, 5, 1, "at_strand", "tune_overworld"),
)


def files() -> dict[str, bytes]:
    """The map."""
    level = Map(5, 5, music="tune_overworld", title="at_isle")
    for room in (*map_wood.ROOMS, *map_strand.ROOMS, *map_crags.ROOMS):
        room(level)
    for column, row, columns, rows, title, music in COUNTRIES:
        corner = Room(level, column * 15, row * 9, [])
        corner.add("area", "area", 0, 0, size=(columns * 15, rows * 9), title=title, music=music)
    return {"maps/isle.tmx": level.tmx()}
