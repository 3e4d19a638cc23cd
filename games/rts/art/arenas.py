"""The skirmish maps."""

from surveyor import BASALT, CHASM, ICE, REGOLITH, Map, halves, quarters


def twin_rims() -> Map:
    """Two plateaus, with a rift between them that has three crossings."""
    moon = Map(halves, script="skirmish", title="twin_rims")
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
    moon.litter("crater", 12, seed=1)
    return moon


def four_winds() -> Map:
    """A colony in each corner, round a high plain with a gate on each side."""
    moon = Map(quarters, script="skirmish", title="four_winds")
    moon.paint((10, 10), radius=9, ground=BASALT)
    moon.paint((31.5, 31.5), radius=8, height=2)
    moon.paint((25, 25), (26, 26), radius=2.3, height=1)
    moon.paint((22, 0), (22, 11), radius=1.6, ground=CHASM)
    moon.homes((10, 10))
    moon.put("crystal", (5, 8), (5, 10), (6, 6), (8, 5), (10, 5))
    moon.put("crystal", (31, 3), (33, 3), (35, 3), (37, 4))
    moon.put("gate", (31.5, 31.5), (31.5, 17.5))
    moon.litter("crater", 6, seed=2)
    return moon


def dust_bowl() -> Map:
    """Two colonies close together on an open plain, with the spare ore far out on its rim."""
    moon = Map(halves, script="skirmish", title="dust_bowl")
    moon.flood(height=2)
    moon.paint((16, 31.5), (31.5, 31.5), radius=14.5, height=0)
    moon.paint((31.5, 28), radius=15, height=0)
    moon.paint((31, 10), (31, 14), radius=2.6, height=1)
    moon.paint((12, 15), (14, 19), radius=2.3, height=1)
    moon.paint((27, 27), (36, 36), radius=5, ground=BASALT)
    moon.paint((50, 7), (57, 12), radius=5, ground=ICE)
    moon.homes((11, 31))
    moon.put("crystal", (6, 28), (5, 30), (5, 32), (6, 34), (8, 36))
    moon.put("crystal", (8, 5), (6, 6), (5, 8), (10, 4))
    moon.put("crystal", (44, 3), (46, 3), (48, 4))
    moon.put("gate", (31.5, 19.5))
    moon.prop("wreck", (22, 7))
    moon.prop("dish", (56, 14))
    moon.litter("crater", 12, seed=3)
    return moon


def ice_cross() -> Map:
    """Four shelves of ice, joined by bridges to one another and to a rich island in the middle."""
    moon = Map(quarters, script="skirmish", title="ice_cross")
    moon.flood(ground=CHASM)
    moon.paint((26, 9), (38, 9), radius=8.6, ground=ICE)
    moon.paint((36, 10), (53, 10), (53, 27), radius=2.6, ground=BASALT)
    moon.paint((53, 10), radius=6, ground=BASALT)
    moon.paint((31.5, 14), (31.5, 26), radius=2.6, ground=REGOLITH)
    moon.paint((31.5, 31.5), radius=9, ground=REGOLITH)
    moon.paint((32, 9), radius=5, ground=REGOLITH)
    moon.homes((32, 8))
    moon.put("crystal", (28, 4), (30, 3), (32, 3), (34, 3), (36, 4))
    moon.put("crystal", (55, 6), (57, 8), (57, 11))
    moon.put("crystal", (26, 27))
    moon.put("gate", (31.5, 31.5))
    moon.prop("spire", (19, 4))
    moon.litter("crater", 3, seed=4)
    return moon


def files() -> dict[str, bytes]:
    """Each map."""
    arenas = (twin_rims, four_winds, dust_bowl, ice_cross)
    return {f"stages/{make.__name__}.tmx": make().tmx() for make in arenas}
