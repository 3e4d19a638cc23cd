"""Whisperwood: the north-west of the isle."""

from map_plan import item, lay, person, place, sign, sound, thing, warp
from mapper import Map


def edge(level: Map) -> None:
    """The first fight, and brambles that hide the way to the cove."""
    plan = """
        TTTTTT.,.TTTTTT
        TTTTTT.,.TTTTTT
        TT"v.;.,..;..TT
        TTvm...,....5TT
        TT.....,,,,,,21
        TT;.t.m.....,,1
        TT.....".v.v.TT
        TTT44TT.;.v.TTT
        TTT..TTTTTTTTTT
    """
    marks = {
        "1": warp("village", "west"),
        "2": place("wood", "left"),
        "4": thing("bramble", flag="cove_path"),
        "5": sign("sign_wood"),
    }
    lay(level, 0, 3, "forest", plan, marks)


def boar_run(level: Map) -> None:
    """A boar, and stumps for it to run into. A shrub hides a burrow."""
    plan = """
        TT.,.TTTT####TT
        TT.,.TTTT##1#TT
        TT.,..;..vv2vTT
        TT.,,..t..v3.TT
        TT".,,....a..TT
        TT.t.,,,..t..TT
        TT;....,....;TT
        TTTT"..,..TTTTT
        TTTTTT.,.TTTTTT
    """
    marks = {
        "1": warp("burrow", "burrow_door", "D"),
        "2": thing("shrub", keep=True),
        "3": place("burrow_mouth", "down"),
    }
    lay(level, 0, 2, "forest", plan, marks)


def pond(level: Map) -> None:
    """A heart piece on an island, for when Wren has the grapple."""
    plan = """
        TTTTTTTTTTTTTTT
        TTTT~~~~~~~TTTT
        TT~~~1Pb~~~~;TT
        TT;~~".~~~~..TT
        TT.~~~~~~~;.h..
        TT..~~~~~..,,,,
        TT.;...,,,,,...
        TT.,,.P,.m..;TT
        TT.,.TTTTTTTTTT
    """
    marks = {"1": item("heart_piece")}
    lay(level, 0, 1, "forest", plan, marks)


def crossing(level: Map) -> None:
    """A stream, and a short way home through brambles."""
    plan = """
        TTTTT2~TTT.,.TT
        TTTTT~~TTT.,.TT
        TT;."~~.h..,.TT
        TT...~~....,;TT
        ...;.~~..,,,.TT
        ,,,,,==,,,..mTT
        .....~~11b.t.TT
        TTT~~~T4,TTTTTT
        TTT~~TT33TTTTTT
    """
    marks = {
        "1": thing("bramble", flag="wood_path"),
        "2": sound("sfx_surf", "~"),
        "3": warp("village", "north_west"),
        "4": place("crossing", "up"),
    }
    lay(level, 1, 1, "forest", plan, marks)


def glade(level: Map) -> None:
    """The Admiral holds court among the thornbuds."""
    plan = """
        TTTTT~~TTTTTTTT
        TTTTT~~TTTTTTTT
        TT.h;~~":1:"TTT
        .....~~.:::..TT
        ,,,,,==,,,...TT
        .....~~.,,,,.TT
        TT;m.~~.v..,;TT
        TTTT.~~TTv.,.TT
        TTTTT~~TTT.,.TT
    """
    marks = {"1": person("admiral", script="meet_admiral", unless="cat_home")}
    lay(level, 1, 0, "forest", plan, marks)


def shrine(level: Map) -> None:
    """The mouth of the Hollow."""
    plan = """
        TT#########TTTT
        TT####1####TTTT
        TT3.l.2.l...;TT
        TT"...,........
        TT....,,,,,,,,,
        TT.............
        TT;a.t..;h..vTT
        TTTT.".TTTTvvTT
        TTTTTTTTTTTTTTT
    """
    marks = {"1": warp("hollow", "hollow_door", "D"), "2": place("hollow_mouth", "down"), "3": sign("sign_hollow")}
    lay(level, 0, 0, "forest", plan, marks)


ROOMS = (edge, boar_run, pond, crossing, glade, shrine)
