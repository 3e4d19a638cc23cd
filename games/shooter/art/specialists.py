"""The enemies that each have one trick, which the silhouette gives away."""

from inks import INVADER

from art import png
from art.canvas import Canvas, frames
from art.light import plate, solid
from art.shapes import box, line, moved, oval, polygon

MINE = """
    ......6......
    .6....4....4.
    ..4..644..3..
    ...6664443...
    ...640003v...
    ..640klk033..
    64440lhk03333
    ..440kkj03v..
    ...430003v...
    ...3333vvv...
    ..4..3vv..3..
    .4....3....3.
    ......3......
"""

# Only the upper half.
LANCER = """
    .....................hllll.
    ..................hlllkkk..
    ..............hllllkkkkj...
    ...66666666hlllkkkkkkkj0...
    6664444444lkkkkjjjjjj06443.
    ...........0jkk000lkk04433.
    ............46k0p6olkk0000.
"""

WEAVER = """
    .........x..x. .........x..x.
    .......xxw.xw. .......xxw.xw.
    ....hhhlllwv.. ....hhhlllwv..
    ..hhllllllkk.. ..hhllllllkk..
    .hl000lllkkkj. .hl000lllkkkj.
    hll6p0lkhlkkj. hll6p0lkhlkkj.
    llllllkkhlkjj. llllllkkhlkjj.
    6.6.0kkklkkjj. 60600kkklkkjj.
    ....0kkkkkjjj. .lkkkkkkkkjjj.
    .6.6kkkkjjjj.. ..jjjjkkjjjj..
    .lkkkkjjjjj... ....jjjjjjj...
    ..jjjjjjwv.... ........wv....
    .........vv... .........vv...
"""

WEAVER_TAIL = """
    ......xx.. .......xx.
    ....xxw... .....xxw..
    ...hhll... ...hhll...
    .hhllhlkk. .hhllhlkk.
    .hllkhlkj. .hllkhlkj.
    hllkhlkkjj hllkhlkkjj
    llkkhlkkjj llkkhlkkjj
    .lkkklkjj. .lkkklkjj.
    .kkjjkjjj. .kkjjkjjj.
    ...jjjj... ...jjjj...
    ....wwv... .....wwv..
    ......vv.. .......vv.
"""

MITE = """
    ...66. ......
    ..6x.. ......
    .hhlk. .hhlk.
    k6hlkk k6666x
    .llkj. .llk6x
    .l.k.. ..l.k.
"""

TURRET = """
    .66...........
    6464..........
    3346.xxxx.....
    .3346x6xxww...
    ..334xxwwwwv..
    ..x33w0000wv..
    ..xxw0lhk0vvu.
    ..xww0kkj0vvu.
    ..wwwv000vvuu.
    .000000000000.
    66666444444433
    4ll0ll0ll0kk03
    33333333333333
    .33........33.
"""

# Pale violet, to stand out from the green hive and the red forge.
SNIPER = """
    ...................666x......
    ............6664446xxxxw.....
    ...........0k6k433xxxxww...6x
    ...........0kkj333wwwww...6xw
    ...............3.6666xxxx6xw.
    66..........66666xxxxxxxxxw..
    4466666666664xxxxxx0000xww443
    33..........34wwwwwwwwwwww330
    ...............www0..0wwww...
    ...............43......xwww..
    ..............43........xwww.
    .............64..............
"""

# A parcel with wings, so that it looks like a present.
COURIER = """
    6............6 ..............
    66..........66 ..............
    466.kk..kk.664 ....kk..kk....
    .466.kjjk.664. .....kjjk.....
    ..hhhhkkhhhh.. 66hhhhkkhhhh66
    ..hhhhkjhhll.. 46hhhhkjhhll64
    ...lllkjlll... .44lllkjlll44.
    ...hhhkjhhl... ...hhhkjhhl...
    ...kkkkkkkj... ...kkkkkkkj...
    ...hhhkjhhl... ...hhhkjhhl...
    ...hhhkjhhl... ...hhhkjhhl...
    ...llljjlll... ...llljjlll...
"""

# A bull's-eye, so that the first lesson's target looks like nothing that hurts.
TARGET = """
    ....6666....
    ..66666644..
    .666wwww444.
    .66wwwwwv44.
    66www66wvv44
    66ww6664vv44
    66ww6644vv43
    66wwv44vvv43
    .64vvvvvv43.
    .444vvvv433.
    ..44444333..
    ....4333....
"""

BEARER = """
    ........xxx.....
    ...xxxxxxww..xx.
    ..x6xxxwwwv.xww.
    .xx0000wwwwwwv..
    4x0p6po0wwvv0443
    3x0ppon0wwvv0330
    .ww0000wwvvvvu..
    ..wwwwwvvvu.vvu.
    ...vvvvvvuu..uu.
    ........uuu.....
"""


def small(text: str, width: int = 16) -> Canvas:
    """A typed picture, outlined in the middle of its cell."""
    return Canvas.parse(text).centred(width, 16).outlined("0")


def lancer(frame: int, charge: int = 0) -> Canvas:
    """A fork, between whose prongs the charge gathers."""
    half = Canvas.parse(LANCER)
    picture = Canvas(32, 16).stamp(half, 1, 1).stamp(half.flipped().recoloured("64hlkp", "43lkjo"), 1, 8).outlined("0")
    for top in (5, 9):
        picture.stamp(Canvas.parse(("hl.. lk..", "6hlk hlk.")[frame % 2]), 28, top)
    if charge:
        picture = picture.recoloured("43po", "hl66") if frame % 2 else picture
        picture.fill(line((1, 7), (4, 8), (7, 7), (12, 8)), "h")
        picture.fill(oval(9 - charge, 8, 1.5 + charge), "l").fill(oval(9 - charge, 8, 0.6 + charge), "6")
    return picture


def shield(frame: int) -> Canvas:
    """A small, soft creature behind a tall plate."""
    picture = Canvas(32, 32).stamp(Canvas.parse(BEARER), 12, 11).outlined("0")
    face = (oval(15, 16, 10.4, 15) - oval(20, 16, 9, 15)) & box(0, 3, 32, 26)
    solid(picture, face, "334446", 2, "0")
    picture.fill(face - moved(face, 1, 0), "6")
    for y in (10, 21):
        picture.fill(box(6, y, 6, 1) & face, "3")
    picture.fill(box(7, 14, 2, 4), "l").fill({(x, y) for x, y in face if 0 <= x + y - 8 - frame * 9 < 3}, "6")
    return picture.stamp(Canvas.parse(("hl. lk.", "6hl hlk")[frame % 2]), 29, 15)


def parted(closed: Canvas) -> Canvas:
    """The shield with the halves of its plate drawn apart, and its bearer glaring through the gap."""
    picture = Canvas(32, 32).stamp(Canvas.parse(BEARER).recoloured("vw", "kl"), 10, 11).outlined("0")
    picture.stamp(closed.crop(0, 0, 12, 16).crop(0, 4, 12, 12).outlined("0"), 1, -1)
    return picture.stamp(closed.crop(0, 16, 12, 12).outlined("0"), 1, 21)


def carrier(frame: int) -> Canvas:
    """A whale of a ship, with its brood showing in a lit bay."""
    picture = Canvas(64, 32)
    for fin in (polygon((40, 10), (52, 1), (60, 1), (53, 12)), polygon((42, 22), (53, 20), (59, 31), (52, 31))):
        solid(picture, fin, "jjkkl", 2, "0")
    for top in (9, 17):
        solid(picture, box(50, top, 9, 6, 1), "33446", 2, "0")
        picture.stamp(Canvas.parse(("hl.. 6hl. 6hl. hl..", "hlk. 66hl 66hl hlk.")[frame]), 60, top + 1)
    solid(picture, box(26, 1, 14, 8, 2), "33446", 2, "0")
    picture.fill(box(27, 3, 8, 1), "p")
    hull = oval(20, 16, 19, 10.4) | polygon((20, 6), (44, 6), (53, 11), (53, 21), (44, 26), (20, 26))
    solid(picture, hull, "uuvvwwxx", 5, "0")
    picture = picture.despeckled()
    for x in (19, 31, 43):
        seam = line((x, 6), (x - 2, 10), (x - 2, 16)) & hull
        picture.fill(seam, "v").fill(moved(seam, 1, 0), "x")
    for x in (22, 25, 34, 37, 46):
        picture.fill(box(x, 12, 2, 2), "h" if (x + frame) % 2 else "l")
    picture.stamp(Canvas.parse("..000000 .0p6ppo0 0ppoon0. 000000.."), 6, 11)
    picture.stamp(Canvas.parse("0000000000 .6.6.6.6.0"), 2, 18)
    plate(picture, box(14, 18, 26, 12, 2), "346", "0")
    picture.fill(box(16, 20, 22, 10, 1), "j").fill(box(16, 27, 22, 3), "k").fill(box(16, 29, 22, 1), "l")
    for i, x in enumerate((16, 23, 30)):
        picture.stamp(frames(MITE)[(frame + i) % 2].centred(8, 8).outlined("0"), x, 20)
    return picture


def files() -> dict[str, bytes]:
    """Every specialist."""
    mine, turret, sniper = small(MINE), small(TURRET), small(SNIPER, 32)
    courier, target = frames(COURIER), Canvas.parse(TARGET)
    return png.sprites(
        INVADER,
        mine=[mine, mine.recoloured("hlk", "kjj")],
        mine_armed=[mine.recoloured("643vjklh", "hlkjh666"), mine.recoloured("klh", "h66")],
        lancer=[lancer(i) for i in range(2)],
        lancer_charging=[lancer(i, charge) for i, charge in enumerate((1, 2, 3, 2))],
        weaver=[head.centred(16, 16).outlined("0") for head in frames(WEAVER)],
        weaver_tail=[part.centred(16, 16).outlined("0") for part in frames(WEAVER_TAIL)],
        carrier=[carrier(i) for i in range(2)],
        mite=[mite.centred(8, 8).outlined("0") for mite in frames(MITE)],
        shield=[shield(i) for i in range(6)],
        shield_open=[parted(shield(0))],
        turret=[turret, turret.recoloured("h", "6")],
        sniper=[sniper, sniper.recoloured("kj", "hl")],
        courier=[Canvas(16, 16).stamp(courier[i % 2], 1, top).outlined("0") for i, top in enumerate((2, 1, 3, 2))],
        target=[Canvas(16, 16).stamp(target, 2, top).outlined("0") for top in (1, 2, 3, 2)],
    )
