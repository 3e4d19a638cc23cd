"""The Cinder Crags, and the headland under them: the north-east of the isle."""

from map_plan import chest, lay, place, sign, sound, thing, warp
from mapper import Map


def chasm(level: Map) -> None:
    """The broken bridge north of the village: the grapple crosses it."""
    plan = """
        ##...##########
        ##...####T#####
        #T..;..P..e."T#
        #O."......;.OO#
        #OOOOOOOOOOOOO#
        #OOOOOOOOOOOOO#
        #T.3....,..;.T#
        ###.P..2,.#####
        #######11######
    """
    marks = {"1": warp("village", "north_east"), "2": place("chasm", "up"), "3": sign("sign_chasm")}
    lay(level, 2, 1, "crags", plan, marks)


def golem_pass(level: Map) -> None:
    """A golem, and gaps too narrow for it."""
    plan = """
        ###############
        ###############
        #1.T.."....T...
        #..T...G.......
        #T.T.......T..#
        #...;......TT##
        #TTTT.TTT.TT###
        ##....;.....T##
        ##...##########
    """
    marks = {"1": chest("shell20")}
    lay(level, 2, 0, "crags", plan, marks)


def mine_mouth(level: Map) -> None:
    """The mine is in sight, but ash lies between. The way is round by the east."""
    plan = """
        ###############
        #########1#####
        ...;.T~.32r..k#
        .....T~~..rrrrr
        #.....44.".....
        #"e..T~~~5~~T##
        #T....~~~~~~###
        ##....;.....###
        #######...#####
    """
    marks = {
        "1": warp("mine", "mine_door", "D"),
        "2": place("mine_mouth", "down"),
        "3": sign("sign_mine"),
        "4": thing("ash", flag="mine_path"),
        "5": sound("sfx_crackle", "~"),
    }
    lay(level, 3, 0, "crags", plan, marks)


def lava_field(level: Map) -> None:
    """Two hops over lava. Ash closes the way down to the headland."""
    plan = """
        #######...#####
        #~~~###...#~~~#
        #~~~~~P...~~~~#
        #~~~~.."..~~1~#
        #~~~~~~~~~~~~~#
        #.e.;....~~.;..
        #......P.~~..P.
        #T22T.P..~~T...
        ##..###########
    """
    marks = {"1": sound("sfx_crackle", "~"), "2": thing("ash", flag="headland_path")}
    lay(level, 3, 1, "crags", plan, marks)


def ash_cape(level: Map) -> None:
    """Shellguards hold the bend. Ash has buried a cave."""
    plan = """
        #########...###
        ####1####...###
        ##T.2.;.....T##
        #T..3..s......#
        ##;....T.."...#
        ......"T...s..#
        ..........o..T#
        ....T;...T#####
        ###############
    """
    marks = {
        "1": warp("star_cave", "star_cave_door", "D"),
        "2": thing("ash", keep=True),
        "3": place("star_cave_mouth", "down"),
    }
    lay(level, 4, 1, "crags", plan, marks)


def summit(level: Map) -> None:
    """The end of the rails. A vane lets down a bridge to a heart piece."""
    plan = """
        ###############
        ######OOOOOOO##
        #xk...OO1OO.2O#
        rrrrr.OOOOO".O#
        ....r.OOOOO3OO#
        #T..r.;OOOO3OO#
        ##".r.e......T#
        ###Tr..T.....##
        #########...###
    """
    marks = {
        "1": thing("vane", flag="summit_vane"),
        "2": chest("heart_piece"),
        "3": thing("bridge", "O", when="summit_vane", keep=True, flag="summit_bridge"),
    }
    lay(level, 4, 0, "crags", plan, marks)


def headland(level: Map) -> None:
    """East of the village. Ash has closed the road to the lighthouse."""
    plan = """
        ##..###########
        ##..####TTTTTTT
        TT;.".v..TTTTTT
        1,2,,,...o.3...
        1,,,,,,,,,,3,,,
        TT.4.....o.3...
        TT"..v...TTTTTT
        ###############
        ###############
    """
    marks = {
        "1": warp("village", "east_high"),
        "2": place("headland", "right"),
        "3": thing("ash", flag="tower_road"),
        "4": sign("sign_tower"),
    }
    lay(level, 3, 2, "village", plan, marks)


def point(level: Map) -> None:
    """The lighthouse. Two vanes let down its bridge."""
    plan = """
        ######~~~~~~~~~
        TT##~~~~~~...~~
        TT;.~~2~~"....~
        ....~~~~~.....~
        ,,,,~~~~~;....~
        ..,,1111,,.5..~
        TT..~~~~~,,6,"~
        ###;~~3~~~~~~~~
        ####~~~~~~7~~~~
    """
    marks = {
        "1": thing("bridge", "~", when="high_vane, low_vane", keep=True, flag="tower_bridge"),
        "2": thing("vane", flag="high_vane"),
        "3": thing("vane", flag="low_vane"),
        "5": warp("tower", "tower_door"),
        "6": place("point", "down"),
        "7": sound("sfx_surf", "~"),
    }
    room = lay(level, 4, 2, "village", plan, marks)
    room.place("lighthouse", 10, 0)


ROOMS = (chasm, golem_pass, mine_mouth, lava_field, ash_cape, summit, headland, point)
