"""Saltstrand: the south shore of the isle."""

from map_plan import chest, lay, place, sign, sound, thing, warp
from mapper import Map


def harbour(level: Map) -> None:
    """Below the village. Brambles close the shore both ways."""
    plan = """
        TTTTTTT11TTTTTT
        TT:5::.2,.:::TT
        TT.....,,....TT
        .3.."..,,..;.4.
        .3.....,,....4.
        TTx.c..,,.."kTT
        ~~~~...==..~~~~
        ~~~~~~~==~~~~~~
        ~~~~6~~~~~~~~~~
    """
    marks = {
        "1": warp("village", "south"),
        "2": place("harbour", "down"),
        "3": thing("bramble", flag="west_shore"),
        "4": thing("bramble", flag="east_shore"),
        "5": sign("sign_strand"),
        "6": sound("sfx_surf", "~"),
    }
    room = lay(level, 2, 4, "beach", plan, marks)
    room.place("boat", 10, 7)


def west_strand(level: Map) -> None:
    """Gulls, and a chest in a ring of brambles."""
    plan = """
        ###############
        ###############
        TT:;.g..212;.TT
        ....."...2..g..
        ..o............
        TT...c....o..TT
        ~~~...".....~~~
        ~~~~~~...~~~~~~
        ~~~~~~~3~~~~~~~
    """
    marks = {"1": chest("shell20"), "2": thing("bramble", flag="strand_ring"), "3": sound("sfx_surf", "~")}
    lay(level, 1, 4, "beach", plan, marks)


def cove(level: Map) -> None:
    """A wreck, and a sea cave behind its cargo."""
    plan = """
        ###..##########
        ###..####1#####
        ~:;..:..p2p.;TT
        ~~......3p.....
        ~~."..c........
        ~~~.......c..TT
        ~~~....x.k..~~~
        ~~~~~~....~~~~~
        ~~~4~~~~~~~~~~~
    """
    marks = {
        "1": warp("sea_cave", "sea_cave_door", "D"),
        "2": place("sea_cave_mouth", "down"),
        "3": sign("sign_wreck"),
        "4": sound("sfx_surf", "~"),
    }
    room = lay(level, 0, 4, "beach", plan, marks)
    room.place("boat", 3, 5)


def flats(level: Map) -> None:
    """Crabs."""
    plan = """
        TTTT...TTTT~~TT
        TT::...:;::~~TT
        TT:.....c..~~~~
        ....o......~~~~
        ......".....~~~
        TT..c....o..~~~
        ~~~....c..."~~~
        ~~~~~.....~~~~~
        ~~~~~~~1~~~~~~~
    """
    marks = {"1": sound("sfx_surf", "~")}
    lay(level, 3, 4, "beach", plan, marks)


def dunes(level: Map) -> None:
    """A way back to the village, for the grapple."""
    plan = """
        ###############
        ###############
        ##P::~~::;:g:TT
        1:2::~~::......
        1::::~~:P...o..
        ##;::~~..."....
        ##~~~~...c...TT
        TT~~;....;.~~TT
        TTTT...TTTT~~TT
    """
    marks = {"1": warp("village", "east_low"), "2": place("dunes", "right")}
    lay(level, 3, 3, "beach", plan, marks)


def pools(level: Map) -> None:
    """Tide pools, and a chest on a rock, for the grapple."""
    plan = """
        ##########~~~~~
        #########~~~~~~
        TT:;..~~..~~P1~
        ......~~..~~..~
        ......g...~~~~~
        ....~~..c..~~~~
        TT.."~~...;..~~
        TT~.....o...P~~
        ~~~~~~~~~...~~~
    """
    marks = {"1": chest("shell20")}
    lay(level, 4, 3, "beach", plan, marks)


def grotto_mouth(level: Map) -> None:
    """Two braziers open the Tide Grotto."""
    plan = """
        ~~#######...~~~
        ~####1###...~~~
        ~####2###.;..~~
        ~~.3.6.4....."~
        ~~.......o....~
        ~~5.".......c~~
        ~~~~.....;..~~~
        ~~~~~~....~~~~~
        ~~~~~~~7~~~~~~~
    """
    marks = {
        "1": warp("grotto", "grotto_door", "D"),
        "2": thing("gate", when="left_fire, right_fire", keep=True),
        "3": thing("brazier", flag="left_fire"),
        "4": thing("brazier", flag="right_fire"),
        "5": sign("sign_grotto"),
        "6": place("grotto_mouth", "down"),
        "7": sound("sfx_surf", "~"),
    }
    lay(level, 4, 4, "beach", plan, marks)


ROOMS = (harbour, west_strand, cove, flats, dunes, pools, grotto_mouth)
