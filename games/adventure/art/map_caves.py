"""Three secret caves."""

from map_plan import chest, item, lay, place, thing, warp
from mapper import Map


def burrow(level: Map) -> None:
    """Under a shrub in the wood."""
    plan = """
        ###############
        #####w###w#####
        ####p..3..p####
        ###p.4...4.p###
        ###..4...4..###
        ###;..,,,..;###
        ####...2...####
        #######1#######
        ###############
    """
    marks = {
        "1": warp("isle", "burrow_mouth"),
        "2": place("burrow_door", "up"),
        "3": chest("shell20"),
        "4": item("shell"),
    }
    lay(level, 0, 0, "mine", plan, marks)


def sea_cave(level: Map) -> None:
    """Three tapers, with crabs underfoot."""
    plan = """
        ###############
        ####w#####w####
        #3..~~~7~~~..4#
        #.c.~~~6~~~...#
        #...~~~6~~~.c.#
        #..b.......b..#
        #5.....2....,,#
        #######1#######
        ###############
    """
    marks = {
        "1": warp("isle", "sea_cave_mouth"),
        "2": place("sea_cave_door", "up"),
        "3": thing("taper", flag="taper_a"),
        "4": thing("taper", flag="taper_b"),
        "5": thing("taper", flag="taper_c"),
        "6": thing("bridge", "~", when="taper_a, taper_b, taper_c", keep=True, flag="sea_cave_bridge"),
        "7": item("heart_piece"),
    }
    lay(level, 0, 0, "grotto", plan, marks)


def star_cave(level: Map) -> None:
    """A golem sits on a fallen star."""
    plan = """
        ###############
        ###w#######w###
        #b.....3.....b#
        #....G........#
        #.............#
        #ooo.oooo.oooo#
        #b.....2....pp#
        #######1#######
        ###############
    """
    marks = {
        "1": warp("isle", "star_cave_mouth"),
        "2": place("star_cave_door", "up"),
        "3": chest("star_iron", needs="cleared"),
    }
    lay(level, 0, 0, "mine", plan, marks)


def files() -> dict[str, bytes]:
    """The maps."""
    maps = {}
    for room in (burrow, sea_cave, star_cave):
        level = Map(1, 1, music="tune_dungeon", title=f"at_{room.__name__}")
        room(level)
        maps[f"maps/{room.__name__}.tmx"] = level.tmx()
    return maps
