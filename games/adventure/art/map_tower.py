"""The lighthouse: four floors, which want all three tools."""

from map_plan import enemy, lay, person, place, sign, thing, trigger, warp
from mapper import Map


def hall(level: Map) -> None:
    """The stair opens to the Lens and the Ember."""
    plan = """
        ###############
        ####w##4##w####
        ###l..#3#..l###
        ##.....5.....##
        ##..T..,..T..##
        ##.....,...6.##
        ###p...,...p###
        ####...2...####
        #######1#######
    """
    marks = {
        "1": warp("isle", "point"),
        "2": place("tower_door", "up"),
        "3": thing("gate", when="lens, ember"),
        "4": warp("tower", "second_floor", "<"),
        "5": place("first_landing", "down"),
        "6": sign("sign_stair"),
    }
    lay(level, 0, 3, "tower", plan, marks)


def barracks(level: Map) -> None:
    """One of everything that each tool is good against."""
    plan = """
        ###############
        ####w##4##w####
        ###.s.#3#.s.###
        ##...::5::...##
        ##e.T:::::T.e##
        ##...:::::...##
        ###p.:::::.p###
        ####...2...####
        #######1#######
    """
    marks = {
        "1": warp("tower", "first_landing", ">"),
        "2": place("second_floor", "up"),
        "3": thing("gate", when="cleared", keep=True),
        "4": warp("tower", "third_floor", "<"),
        "5": place("second_landing", "down"),
    }
    lay(level, 0, 2, "tower", plan, marks)


def clockwork(level: Map) -> None:
    """A cart, a taper and a vane, with the floor fallen away between them."""
    plan = """
        #######^#######
        ####w##^##w####
        #.6OOO#3#OO9O7#
        #P.OOO..POOrOO#
        #OOOOO...O8rOO#
        ##OOOO...OOOOO#
        ###p..........#
        ####...2....pp#
        #######1#######
    """
    marks = {
        "1": warp("tower", "second_landing", ">"),
        "2": place("third_floor", "up"),
        "3": thing("gate", when="taper_a, vane_a, plate_a", keep=True),
        "6": thing("taper", flag="taper_a"),
        "7": thing("vane", flag="vane_a"),
        "8": thing("cart", "r"),
        "9": thing("plate", flag="plate_a"),
    }
    lay(level, 0, 1, "tower", plan, marks)


def lamp_room(level: Map) -> None:
    """The Gloam, and the great lamp."""
    plan = """
        ###############
        ##w#w#w#w#w#w##
        #l..:.....:..l#
        #...:..9.4:...#
        #.5:::,3,:::6.#
        #.....,,,.....#
        #.....,,,.....#
        #pp...,2,...pp#
        #######1#######
    """
    marks = {
        "1": thing("gate", when="gloam_beaten"),
        "2": trigger("wake_gloam", flag="met_gloam"),
        "3": enemy("gloam", flag="gloam_beaten", script="ending"),
        "4": person("moth", text="gloam_warm", needs="gloam_beaten"),
        "5": thing("brazier", flag="left_fire"),
        "6": thing("brazier", flag="right_fire"),
        "9": place("before_lamp", "up"),
    }
    room = lay(level, 0, 0, "tower", plan, marks)
    room.add("area", "area", 0, 0, size=(15, 9), music="tune_boss", unless="gloam_beaten")
    room.add("thing", "thing", 6, 1, size=(3, 2), kind="great_lamp", flag="lamp_lit")


def files() -> dict[str, bytes]:
    """The map."""
    level = Map(1, 4, music="tune_dark", title="at_tower")
    for room in (hall, barracks, clockwork, lamp_room):
        room(level)
    return {"maps/tower.tmx": level.tmx()}
