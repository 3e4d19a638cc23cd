"""The skirmish maps."""

from surveyor import BASALT, CHASM, ICE, Map, halves, quarters


def twin_rims() -> Map:
    """Two plateaus, with a rift between them that has three crossings."""
    moon = Map(halves, script="skirmish")
    moon.paint((30, 12), (22, 30), radius=7, ground=BASALT)
    moon.paint((8, 36), radius=5, ground=ICE)
    moon.paint((3, 3), (13, 11), radius=12, height=2)
    moon.paint((22, 18), (24, 20), radius=2.6, height=1)
    moon.paint((63, 0), (55, 8), radius=2, ground=CHASM)
    moon.paint((46, 17), (37, 26), radius=1.8, ground=CHASM)
    moon.homes((10, 10))
    moon.put("crystal", (5, 8), (5, 10), (6, 6), (8, 5), (10, 5))
    moon.put("crystal", (4, 33), (3, 35), (3, 37), (4, 39))
    moon.put("crystal", (35, 3), (37, 3), (39, 4), (33, 4))
    moon.put("gate", (31.5, 31.5), (50.5, 12.5))
    return moon


def four_winds() -> Map:
    """A colony in each corner, round a high plain with a gate on each side."""
    moon = Map(quarters, script="skirmish")
    moon.paint((10, 10), radius=9, ground=BASALT)
    moon.paint((31.5, 31.5), radius=8, height=2)
    moon.paint((25, 25), (26, 26), radius=2.3, height=1)
    moon.paint((22, 0), (22, 11), radius=1.6, ground=CHASM)
    moon.homes((10, 10))
    moon.put("crystal", (5, 8), (5, 10), (6, 6), (8, 5), (10, 5))
    moon.put("crystal", (31, 3), (33, 3), (35, 3), (37, 4))
    moon.put("gate", (31.5, 31.5), (31.5, 17.5))
    return moon


def files() -> dict[str, bytes]:
    """Each map."""
    return {f"stages/{make.__name__}.tmx": make().tmx() for make in (twin_rims, four_winds)}
