"""Hulls, turrets and soldiers. A hull is mostly its team's colour and a turret is white, so each reads at a glance."""

from solids import DARK, GLASS, INKS, TEAM, WHITE, Solid, ball, bevelled, block, drum, render, shadowed, within

from art import png
from art.canvas import Canvas, frames
from art.palette import BANNERS
from art.shapes import oval

SIDES = (1, -1)
# Nobody's, then the players' from 1. Their main colours are about 35 apart in brightness, out of 255.
TEAMS = ("2345", "abcd", "ij" + BANNERS[0] + "l", "efgh", "!m" + BANNERS[1] + "G")

TANK = [
    *(block(DARK, (-5.6, 5.6), (3 * s, 4.9 * s), (0, 2)) for s in SIDES),
    block(TEAM, (-5.2, 5.4), (-4.1, 4.1), (1, 3), ((1, 0, 1.5), 5.2)),
]
TANK_TURRET = [drum(WHITE, -0.4, 0, (3, 4.8), 2.5, 0.2), block("4566", (1, 7.6), (-0.75, 0.75), (3.6, 4.4))]
BUGGY = [
    *(ball(DARK, (x, 3.7 * s, 1.3), 2.1, 1.3, 1.6) for s in SIDES for x in (-3.4, 3.4)),
    block(TEAM, (-5, 6.4), (-2.9, 2.9), (1, 2.8), *(((1, 2 * s, 0), 8.2) for s in SIDES)),
    block("g", (5, 6.5), (-1, 1), (1.4, 2.9)),
]
GUN = [ball(WHITE, (-0.3, 0, 3.4), 1.6), block("4566", (0, 4.2), (-0.6, 0.6), (3.2, 3.9))]
MORTAR = [
    *(block(DARK, (-5.2, 2), (3 * s, 4.9 * s), (0, 2)) for s in SIDES),
    drum(TEAM, 0, 0, (0.6, 2.4), 4.4, 0.3, 8),
    block(GLASS, (3, 6.4), (-1.8, 1.8), (0.5, 2.8)),
]
MORTAR_TURRET = [
    *(ball("kkgg", (-1 + step * 0.8, 0, 2.8 + 0.75 * step), 1.9) for step in (0, 1, 2, 3)),
    ball("4566", (2.4, 0, 6), 2.1),
    ball("0", (2.9, 0, 7.4), 1.4),
]
COLOSSUS = [
    *(bevelled(DARK, (x - 4.4, x + 4.4), (5 * s, 9.8 * s), (0, 3), 1) for s in SIDES for x in (-6, 6)),
    bevelled(TEAM, (-10, 12), (-6, 6), (1, 5), 2),
    *(bevelled(TEAM, (-9.5, -2.5), (4 * s, 9.4 * s), (2, 4.4), 1) for s in SIDES),
    *(block("g", (10, 11.6), (2 * s, 3.6 * s), (2, 4.4)) for s in SIDES),
    *(block("0", (x, x + 1), (-2.5, 2.5), (4, 5.1)) for x in (-7.6, -5.4)),
]
COLOSSUS_TURRET = [
    bevelled(WHITE, (-3.8, 3.4), (-3.8, 3.8), (5, 7.6), 1.4),
    *(block("4566", (2, 10), (1 * s, 2.5 * s), (5.8, 6.8)) for s in SIDES),
    block("c", (-2, 0), (-1.2, 1.2), (7, 7.8)),
]
WASP = [
    block(TEAM, (-5, 4), (-6.6, 6.6), (0.4, 1.2), *(((1, s, 0), 4.6) for s in SIDES)),
    ball(WHITE, (0.6, 0, 1.2), 6.6, 1.8, 1.6),
    ball(GLASS, (2.6, 0, 2.2), 2.2, 1.3, 1.2),
    *(block("g", (-6.4, -5), (2 * s, 3.8 * s), (0.4, 1.2)) for s in SIDES),
]
MINER = [
    *(block(DARK, (-3.4, 2.4), (2 * s, 3.7 * s), (0, 1.8)) for s in SIDES),
    ball(TEAM, (-0.6, 0, 2), 3.6, 3, 2.6),
    block("kkgg", (2.4, 7), (-2, 2), (0.6, 2.6), *(((1, 2.3 * s, 0), 2.6) for s in SIDES)),
]
ORE = [drum(GLASS, -1.2, 0, (3.5, 8), 2.8, 0.45, 5)]
TOWER_TURRET = [
    ball(WHITE, (0, 0, 3), 3.3, 3.3, 2.6),
    *(block("4566", (1, 7.4), (0.6 * s, 2 * s), (3, 3.8)) for s in SIDES),
    ball("k", (-0.6, 0, 5.2), 1),
]

# From facing up to facing down, without legs.
TROOPER = frames("""
    .......5.. .........5 .......... .......... ..........
    ...dcc.5.. ...dcc..5. ...dcc.... ...dcc.... ...dcc....
    ..dcccb4.. ..dcccb4.. ..dcc66... ..dc666... ..d666b...
    ..ccccb4.. ..ccccH... ..ccbHH... ..cbHHH... ..cHHHb...
    ...bbb.... ...bbb.... ...bbb.... ...bbb.... ...bbb....
    ..c554c... ..554cc... ..5cc4455. ..5cc4.... ..c4ccb...
    ...443.... ..443b.... ..4bb..... ...bbb55.. ...5bb....
""")
LANCER = frames("""
    ......kk.. .......kk. .......... .55....... ......55..
    ...56666.. ...566.6k. .g5666kk.. .g5566.... ...56666..
    ..5666c5.. ..566665.. .g4555kk.. ..566666.. ..5HHH55..
    ..4555c5.. ..45565... ..45cHH... ..45HH56k. ..4GGGkk..
    ..cbbbgg.. ..cgg5b... ..cccb.... ..cccb.kk. ..ccccbk..
    .dccccbb.. .dccccb... ..dccb.... .dccccb... .dccccbb..
    ..cbbba... ..cbbba... ..cbba.... ..cbbba... ..cbbba...
""")
LEGS = frames("""
    ...3.3.... ...4.3....
    ...4.4.... ..4...4...
""")


def armed(bodies: list[Canvas], turrets: list[Canvas]) -> list[Canvas]:
    """Each direction of a hull with its turret pointing ahead, as one sprite."""
    guns = turrets[:: (len(turrets) - 1) // (len(bodies) - 1)]
    return [within(Canvas(24, 24).stamp(body).stamp(gun), 16) for body, gun in zip(bodies, guns, strict=True)]


def turning(model: list[Solid], facings: int = 16, side: int = 16) -> list[Canvas]:
    """A model from facing up, clockwise, to facing down."""
    size = 24 if side <= 16 else 40
    views = (render(model, size, step / facings - 0.25, drop=1) for step in range(facings // 2 + 1))
    return [within(view, side) for view in views]


def hull(model: list[Solid], facings: int = 16, side: int = 16) -> list[Canvas]:
    """The same with a shadow, which shows that it is selected."""
    return [shadowed(view) for view in turning(model, facings, side)]


def turret(model: list[Solid], side: int = 16) -> list[Canvas]:
    """The same with an outline in its team's colour, since a black one would hide much of the hull's."""
    return [view.recoloured("0", TEAM[0]) for view in turning(model, 16, side)]


def soldier(bodies: list[Canvas]) -> list[Canvas]:
    """Standing, and then in mid-step, which is a pixel lower."""
    figures = [Canvas(24, 24).stamp(LEGS[step], 8, 14).stamp(body, 8, 7 + step) for step in (0, 1) for body in bodies]
    return [Canvas(24, 24).fill(oval(12.5, 16.5, 4.7, 2), "1").stamp(figure.outlined("0")) for figure in figures]


def palettes() -> dict[str, bytes]:
    """Each owner's colours, and the same with a bright shadow for what is selected."""
    inks = [INKS.replace(TEAM, ramp) for ramp in TEAMS]
    plain = {f"palettes/team_{number}.png": png.swatch(palette) for number, palette in enumerate(inks)}
    return plain | {
        f"palettes/chosen_{number}.png": png.swatch(palette.replace("1", "p")) for number, palette in enumerate(inks)
    }


def files() -> dict[str, bytes]:
    """The sheets of everything that moves or aims."""
    miner, tank, buggy, mortar = hull(MINER, 8), hull(TANK), hull(BUGGY), hull(MORTAR, 8)
    cannon, gun, tube = turret(TANK_TURRET), turret(GUN, 8), turret(MORTAR_TURRET)
    return palettes() | png.sprites(
        INKS,
        tank_hull=tank,
        tank_turret=cannon,
        tank_whole=armed(tank, cannon),
        buggy_hull=buggy,
        light_turret=gun,
        buggy_whole=armed(buggy, gun),
        mortar_hull=mortar,
        mortar_turret=tube,
        mortar_whole=armed(mortar, tube),
        colossus_hull=hull(COLOSSUS, 12, 32),
        colossus_turret=turret(COLOSSUS_TURRET),
        wasp_hull=hull(WASP),
        miner_hull=miner + miner + hull(MINER + ORE, 8),
        tower_turret=turret(TOWER_TURRET),
        trooper_hull=soldier(TROOPER),
        lancer_hull=soldier(LANCER),
    )
