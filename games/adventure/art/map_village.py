"""Gullhaven."""

from map_plan import lay, place, sign, sound, warp
from mapper import Map


def gullhaven(level: Map) -> None:
    """One room that scrolls. Four of its people walk rounds."""
    plan = """
        TTTTTTT11TTTTT########22######
        TTTTTTTN,TTTTT########Q,######
        TT.....,,"TT.....".;..,,....TT
        TT.....,,.TT..........,,....TT
        TT..H..,,.......J.....,,,,,,R3
        TT""U".,,.....l.V.l...,,,,,,,3
        TT..,,,,,,,,:::::::::,,,.....T
        TTb;.....,,,:::::::::,,,.....T
        TT.....".,,.:::::::::.,,..K..T
        TT.......,,.:::::::::.,,.kW.xT
        TT..L....,,.:::::::::.,,,,,..T
        TT"xXk8..,,..l.:::.l..,,.";.TT
        TTT.,....,,...9,,,....,,....TT
        4,vE,,,,,,,,,,,,,,,,,,,,,,,,S5
        TTT.,".ffff....,,,.;..,,.."..5
        TT~~~~~.....;..===.....,,..TTT
        ~~~~~~~~~~~~~~~===~~~TY,TTTTTT
        ~~~~~~~~~7~~~~~~~~~~~T66TTTTTT
    """
    marks = {
        "1": warp("isle", "crossing"),
        "2": warp("isle", "chasm"),
        "3": warp("isle", "headland"),
        "4": warp("isle", "wood"),
        "5": warp("isle", "dunes"),
        "6": warp("isle", "harbour"),
        "7": sound("sfx_surf", "~"),
        "8": sign("sign_forge"),
        "9": sign("sign_square"),
        "N": place("north_west", "down"),
        "Q": place("north_east", "down"),
        "R": place("east_high", "left"),
        "S": place("east_low", "left"),
        "E": place("west", "right"),
        "Y": place("south", "up"),
        "H": warp("home", "home_door"),
        "U": place("home_step", "down"),
        "J": warp("store", "store_door"),
        "V": place("store_step", "down"),
        "K": warp("bakery", "bakery_door"),
        "W": place("bakery_step", "down"),
        "L": warp("smithy", "smithy_door"),
        "X": place("smithy_step", "down"),
    }
    room = lay(level, 0, 0, "village", plan, marks)
    room.place("house_red", 2, 2)
    room.place("shop", 14, 2)
    room.place("bakery", 24, 6)
    room.place("smithy", 2, 8)
    room.place("well", 15, 7)
    room.place("boat", 11, 16)
    room.place("net", 19, 14)
    room.add(
        "person",
        "person",
        13,
        7,
        kind="pip",
        script="meet_pip",
        path=[(13, 7), (19, 7), (19, 10), (13, 10)],
        closed=True,
    )
    room.add(
        "person",
        "person",
        10,
        7,
        kind="quill",
        script="meet_quill",
        path=[(10, 7), (10, 12), (7, 12), (8, 3)],
        closed=True,
    )
    room.add("person", "person", 20, 12, kind="joss", script="meet_joss", path=[(20, 12), (26, 12), (24, 3)])
    room.add("person", "person", 16, 16, kind="tam", script="meet_tam", facing="down")
    room.add(
        "person",
        "person",
        18,
        8,
        kind="admiral",
        script="pet_admiral",
        needs="cat_home",
        path=[(18, 8), (18, 11), (12, 12)],
    )


def files() -> dict[str, bytes]:
    """The map."""
    level = Map(2, 2, music="tune_village", title="at_village", scrolls=True)
    gullhaven(level)
    return {"maps/village.tmx": level.tmx()}
