"""The Hollow: a shrine of three rooms, with the lantern in it."""

from map_plan import chest, item, lay, place, sign, thing, warp
from mapper import Map


def porch(level: Map) -> None:
    """Teaches blocks: one onto a plate holds the gate open."""
    plan = """
        #######.#######
        #####w#3#w#####
        #;,l.......l,;#
        #,,.4........,#
        #.......o...".#
        #..o..B.......#
        #p,.........,5#
        #pp,,..2...,,;#
        #######1#######
    """
    marks = {
        "1": warp("isle", "hollow_mouth"),
        "2": place("hollow_door", "up"),
        "3": thing("gate", when="plate_a", unless="lantern"),
        "4": thing("plate", flag="plate_a"),
        "5": sign("sign_block"),
    }
    lay(level, 0, 1, "shrine", plan, marks)


def reading_room(level: Map) -> None:
    """A fight for the lantern, and then two braziers to try it on."""
    plan = """
        ###############
        ####w##w##w####
        #bbm..:1:..m.3#
        #,,...:::.....#
        #,.T...m...T..5
        #...........".#
        #,,,.........4#
        #p;,,.....,,,;#
        #######2#######
    """
    marks = {
        "1": chest("lantern", needs="cleared", script="got_lantern"),
        "2": thing("gate", when="cleared", keep=True),
        "3": thing("brazier", flag="left_fire"),
        "4": thing("brazier", flag="right_fire"),
        "5": thing("gate", when="left_fire, right_fire", keep=True),
    }
    lay(level, 0, 0, "shrine", plan, marks)


def thicket(level: Map) -> None:
    """Brambles, and tapers that burn for only a while."""
    plan = """
        ###############
        ###w#######w###
        #.1%...%.2O.4.#
        #..%.h.%%%O,,,#
        ...%......3,,;#
        #..%%%,,,.O...#
        #;,..%,h,.O...#
        #p,%..,,,.O.5.#
        ###############
    """
    marks = {
        "1": thing("taper", flag="taper_a"),
        "2": thing("taper", flag="taper_b"),
        "3": thing("bridge", "O", when="taper_a, taper_b", keep=True),
        "4": item("heart_piece"),
        "5": warp("isle", "hollow_mouth", "<"),
    }
    lay(level, 1, 0, "shrine", plan, marks)


def files() -> dict[str, bytes]:
    """The map."""
    level = Map(2, 2, music="tune_dungeon", title="at_hollow")
    for room in (porch, reading_room, thicket):
        room(level)
    return {"maps/hollow.tmx": level.tmx()}
