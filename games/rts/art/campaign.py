"""The maps of the six missions, and of the title's battle. Each has a script in content/missions/."""

from surveyor import BASALT, CHASM, ICE, REGOLITH, Map, alone


def mission(name: str) -> Map:
    """An empty map with its title and its script."""
    return Map(alone, script=f"{name}_script", title=name)


def landfall() -> Map:
    """One valley, from the lander to a gate."""
    moon = mission("landfall")
    moon.flood(height=2)
    moon.paint((14, 46), (20, 46), radius=8.5, height=0)
    moon.paint((20, 46), (28, 44), (36, 37), radius=5, height=0)
    moon.paint((39, 35), radius=7.5, height=0)
    moon.paint((38, 36), (42, 32), radius=4.5, ground=BASALT)
    moon.paint((22, 52), (27, 48), radius=2.5, ground=ICE)
    moon.put("base", (15, 46), player=1)
    moon.put("miner", (12, 44), (12, 46), (12, 48), player=1)
    moon.put("trooper", (20, 45), (21, 46), (20, 47), player=1)
    moon.put("crystal", (10, 43), (9, 45), (9, 47), (10, 49))
    moon.put("barracks", (37.5, 36.5), player=2)
    moon.put("trooper", (36, 39), (35, 37), player=2)
    moon.put("gate", (41.5, 32.5))
    moon.name(start1=(18, 45), ridge=(26, 44), camp=(37.5, 36.5), gate=(41.5, 32.5), base=(15, 45))
    moon.name(yard=(19, 43))
    moon.prop("wreck", (17, 52))
    moon.prop("boulder", (24, 41), (31, 45), (34, 33))
    moon.prop("crater", (23, 47), (30, 41))
    moon.prop("monolith", (44, 31), (39, 30))
    moon.litter("spire", 8, seed=1)
    moon.litter("crater", 12, seed=2)
    return moon


def long_night() -> Map:
    """A mesa with two ramps, all of dark rock, since it is night."""
    moon = mission("long_night")
    moon.flood(BASALT)
    moon.paint((48, 22), (54, 44), radius=7, ground=ICE)
    moon.paint((32, 41), radius=9.4, height=2)
    moon.paint((22, 36), (24, 37), radius=2.3, height=1)
    moon.paint((38, 31), (37, 33), radius=2.3, height=1)
    moon.paint((12, 56), (30, 55), (50, 58), radius=2.5, ground=CHASM)
    moon.put("base", (32, 42), player=1)
    moon.put("barracks", (36.5, 40.5), player=1)
    moon.put("miner", (30, 45), (31, 45), (32, 45), (33, 45), player=1)
    moon.put("trooper", (30, 38), (31, 39), (32, 38), player=1)
    moon.put("crystal", (28, 46), (30, 47), (32, 47), (34, 47), (36, 46))
    moon.name(start1=(32, 39), west=(9, 30), north=(44, 18), west_ramp=(24, 37), north_ramp=(37, 33))
    moon.prop("dish", (38, 44))
    moon.litter("boulder", 8, seed=3)
    moon.litter("crater", 16, seed=4)
    return moon


def three_gates() -> Map:
    """A canyon with three bends, and a gate at each."""
    moon = mission("three_gates")
    moon.flood(BASALT, height=2)
    bends = ((11, 50), (27, 49), (38, 36), (26, 24))
    moon.paint(*bends, radius=4.2, height=0, ground=REGOLITH)
    for bend in bends:
        moon.paint(bend, radius=7, height=0, ground=REGOLITH)
    moon.paint((26, 24), radius=4.5, ground=ICE)
    moon.paint((50, 56), (54, 30), (46, 10), radius=2.5, height=0, ground=CHASM)
    moon.put("factory", (9, 47), (9, 53), player=1)
    moon.put("barracks", (13.5, 45.5), (13.5, 53.5), player=1)
    moon.put("buggy", (15, 49), (15, 51), player=1)
    moon.put("gate", (27.5, 49.5), (38.5, 35.5), (25.5, 23.5))
    moon.put("lancer", (26, 47), (26, 51), (29, 47), player=2)
    moon.put("trooper", (25, 49), (29, 52), player=2)
    moon.put("tank", (36, 38), (39, 38), (40, 34), player=2)
    moon.put("buggy", (28, 26), (25, 26), (28, 23), (23, 23), (27, 21), (23, 25), player=2)
    moon.name(start1=(13, 50), first=(27.5, 49.5), second=(38.5, 35.5), third=(25.5, 23.5))
    moon.prop("monolith", (30, 54), (43, 34), (22, 20))
    moon.prop("wreck", (20, 52), turn=30)
    moon.prop("crater", (20, 48), (33, 43), (32, 30))
    moon.litter("spire", 10, seed=5)
    moon.litter("crater", 10, seed=6)
    return moon


def the_rift() -> Map:
    """Two shores, and no bridge."""
    moon = mission("the_rift")
    moon.paint((14, 32), radius=10, ground=BASALT)
    moon.paint((44, 20), (50, 40), radius=9, ground=ICE)
    moon.paint((33, 0), (29, 16), (31, 30), (28, 46), (33, 63), radius=4, ground=CHASM)
    moon.paint((46, 38), (48, 37), radius=4.5, height=2)
    moon.put("base", (14, 32), player=1)
    moon.put("barracks", (14.5, 26.5), player=1)
    moon.put("factory", (14, 38), player=1)
    moon.put("miner", (11, 30), (11, 31), (11, 32), (11, 33), (11, 34), player=1)
    moon.put("trooper", (17, 31), (18, 32), (17, 33), player=1)
    moon.put("crystal", (9, 28), (8, 30), (8, 32), (8, 34), (9, 36))
    moon.put("lab", (41.5, 22.5), (47.5, 37.5), player=2)
    moon.put("tank", (39, 24), (39, 21), (43, 25), (38, 33), player=2)
    moon.put("mortar", (37, 30), (44, 21), player=2)
    moon.put("tower", (45, 38), player=2)
    moon.put("trooper", (38, 43), (39, 44), (37, 45), (47, 35), player=2)
    moon.name(start1=(17, 32), north_lab=(41.5, 22.5), south_lab=(47.5, 37.5), roost=(52, 28))
    moon.prop("dish", (43, 18), (50, 36))
    moon.litter("spire", 8, seed=7)
    moon.litter("crater", 14, seed=8)
    return moon


def old_friends() -> Map:
    """Two colonies whose roads meet before a third's pass."""
    moon = mission("old_friends")
    moon.paint((14, 18), radius=9, ground=ICE)
    moon.paint((46, 31), radius=11, ground=BASALT)
    moon.paint((37, 0), (36, 22), radius=2.5, height=3)
    moon.paint((36, 40), (38, 63), radius=2.5, height=3)
    moon.paint((0, 31), (16, 31), radius=2, ground=CHASM)
    moon.put("base", (14, 44), player=1)
    moon.put("barracks", (19.5, 46.5), player=1)
    moon.put("factory", (17, 39), player=1)
    moon.put("miner", (11, 43), (11, 44), (11, 45), (11, 46), (12, 47), player=1)
    moon.put("tank", (21, 42), (22, 43), player=1)
    moon.put("trooper", (20, 41), (21, 44), (23, 41), player=1)
    moon.put("crystal", (9, 41), (8, 43), (8, 45), (9, 47), (11, 49))
    moon.put("base", (14, 18), player=3)
    moon.put("factory", (19, 14), player=3)
    moon.put("barracks", (14.5, 24.5), player=3)
    moon.put("miner", (11, 17), (11, 18), (11, 19), (12, 15), player=3)
    moon.put("tank", (21, 21), (22, 20), (22, 22), (23, 21), (20, 23), player=3)
    moon.put("lancer", (19, 20), (20, 19), (19, 22), (21, 18), player=3)
    moon.put("crystal", (9, 21), (8, 19), (8, 17), (9, 15), (11, 13))
    moon.put("base", (47, 31), player=2)
    moon.put("barracks", (46.5, 24.5), player=2)
    moon.put("factory", (46, 38), player=2)
    moon.put("tower", (39, 28), (39, 34), (43, 31), (44, 27), (44, 35), (48, 27), player=2)
    moon.put("miner", (50, 30), (50, 31), (50, 32), player=2)
    moon.put("tank", (41, 30), (41, 33), (42, 26), (42, 36), player=2)
    moon.put("lancer", (45, 29), (45, 33), (44, 31), (49, 35), player=2)
    moon.put("trooper", (42, 28), (42, 34), (44, 28), (44, 34), player=2)
    moon.put("crystal", (53, 28), (54, 30), (54, 32), (53, 34))
    moon.name(start1=(18, 43), crossroads=(27, 31), fort=(47, 31), gap=(37, 31))
    moon.prop("wreck", (25, 27), turn=200)
    moon.litter("boulder", 6, seed=9)
    moon.litter("crater", 14, seed=10)
    return moon


def moon_gate() -> Map:
    """A fortress on a height, with the great gate behind it."""
    moon = mission("moon_gate")
    moon.paint((32, 54), radius=10, ground=ICE)
    moon.paint((32, 16), radius=13.4, height=2, ground=BASALT)
    moon.paint((32, 28), (32, 31), radius=3.2, height=1)
    moon.paint((17, 18), (19, 18), radius=2.3, height=1)
    moon.paint((0, 40), (14, 37), (20, 40), radius=2.2, ground=CHASM)
    moon.paint((63, 34), (50, 38), (44, 36), radius=2.2, ground=CHASM)
    moon.put("base", (32, 55), player=1)
    moon.put("factory", (26, 50), (38, 50), player=1)
    moon.put("barracks", (40.5, 55.5), player=1)
    moon.put("miner", *[(x, 58) for x in range(29, 36)], player=1)
    moon.put("tank", (31, 46), (33, 46), player=1)
    moon.put("trooper", (29, 47), (30, 48), (34, 48), (35, 47), player=1)
    moon.put("crystal", (26, 58), (28, 60), (30, 61), (32, 61), (34, 61), (36, 60))
    moon.put("base", (32, 16), player=2)
    moon.put("barracks", (25.5, 14.5), player=2)
    moon.put("factory", (38, 21), player=2)
    moon.put("tower", (29, 25), (35, 25), (32, 22), (22, 18), (28, 19), player=2)
    moon.put("miner", (35, 14), (35, 15), (35, 16), (36, 13), player=2)
    moon.put("colossus", (29.5, 21.5), player=2)
    moon.put("crystal", (38, 11), (39, 13), (40, 15))
    moon.put("gate", (31.5, 9.5))
    moon.name(start1=(32, 50), fortress=(32, 16), gate=(31.5, 9.5), flank=(8, 46), ramp=(32, 33))
    moon.prop("monolith", (28, 9), (35, 9), (29, 6), (34, 6))
    moon.prop("wreck", (26, 38), (39, 41))
    moon.litter("spire", 6, seed=11)
    moon.litter("crater", 14, seed=12)
    return moon


def parade_ground() -> Map:
    """A gate between two armies that never run out."""
    moon = Map(alone, script="parade")
    moon.paint((26, 30), (38, 34), radius=4, ground=BASALT)
    moon.paint((27, 22), (40, 23), radius=4, height=2)
    moon.paint((24, 41), (34, 39), (42, 42), radius=1.8, ground=CHASM)
    moon.put("gate", (31.5, 29.5))
    moon.put("tower", (25, 29), player=1)
    moon.put("tower", (39, 35), player=2)
    moon.put("crystal", (29, 36), (36, 29))
    moon.name(start1=(32, 31), west=(21, 32), east=(43, 32))
    moon.prop("crater", (29, 33), (35, 32))
    return moon


def files() -> dict[str, bytes]:
    """Each map."""
    maps = (landfall, long_night, three_gates, the_rift, old_friends, moon_gate, parade_ground)
    return {f"stages/{make.__name__}.tmx": make().tmx() for make in maps}
