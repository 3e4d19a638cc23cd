"""The houses of Gullhaven."""

from map_plan import item, lay, person, place, thing, warp
from mapper import Map


def home(level: Map) -> None:
    """Maren's house, where the game begins and ends."""
    plan = """
        ###############
        ####w#####w####
        ###.3.....bb###
        ###...,,,...###
        ###...,,,5..###
        ###tt.,,,...###
        ###o...2..pT###
        #######1#######
        ###############
    """
    marks = {
        "1": warp("village", "home_step"),
        "2": place("home_door", "up"),
        "3": place("bedside", "down"),
        "5": person("maren", script="meet_maren", facing="left"),
    }
    room = lay(level, 0, 0, "house", plan, marks)
    room.place("bed", 3, 2)
    room.place("hearth", 7, 1)
    room.add("trigger", "trigger", 7, 6, size=(1, 1), script="give_task", unless="task_given")


def store(level: Map) -> None:
    """Odo's shop."""
    plan = """
        ###############
        ####w#####w####
        ###....3...k###
        ###ttttttttt###
        ###.........###
        ###.4.5...6.###
        ###x...2...T###
        #######1#######
        ###############
    """
    marks = {
        "1": warp("village", "store_step"),
        "2": place("store_door", "up"),
        "3": person("odo", script="meet_odo"),
        "4": item("heart", price=3, again=True),
        "5": item("chowder", price=30, again=True),
        "6": item("heart_piece", price=90),
    }
    room = lay(level, 0, 0, "house", plan, marks)
    room.place("shelf", 3, 2)
    room.place("shelf", 9, 2)


def bakery(level: Map) -> None:
    """Bruna's bakery, with a cold oven."""
    plan = """
        ###############
        ####w#####w####
        ###k....4..x###
        ###...3.....###
        ###tttt...tt###
        ###.........###
        ###p...2..pp###
        #######1#######
        ###############
    """
    marks = {
        "1": warp("village", "bakery_step"),
        "2": place("bakery_door", "up"),
        "3": person("bruna", script="meet_bruna"),
        "4": thing("brazier", flag="oven_lit", keep=True),
    }
    room = lay(level, 0, 0, "house", plan, marks)
    room.place("shelf", 4, 2)


def smithy(level: Map) -> None:
    """Hild's forge."""
    plan = """
        ###############
        #######w##w####
        ###.......xk###
        ###....3...x###
        ###..:::::..###
        ###k.:::::.t###
        ###p...2...o###
        #######1#######
        ###############
    """
    marks = {
        "1": warp("village", "smithy_step"),
        "2": place("smithy_door", "up"),
        "3": person("hild", script="meet_hild"),
    }
    room = lay(level, 0, 0, "house", plan, marks)
    room.place("hearth", 4, 1)
    room.place("anvil", 8, 3)


def files() -> dict[str, bytes]:
    """The maps."""
    maps = {}
    for room in (home, store, bakery, smithy):
        level = Map(1, 1, music="tune_home", title=f"at_{room.__name__}")
        room(level)
        maps[f"maps/{room.__name__}.tmx"] = level.tmx()
    return maps
