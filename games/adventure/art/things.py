"""What stands in a room and can be opened, cut, lit or pushed. The first frame is off, and the rest are on."""

from aseprite import inked, sprite
from props import CART, great_lamp

from art.canvas import Canvas, frames
from art.light import plate
from art.shapes import box, line, oval, polar, polygon

CHEST, OPEN_CHEST, SIGN, POT = frames("""
    .............. .gfXXXXXXXXgf. .............. ..............
    .............. .gfWWWWWWWWgf. .............. ....ZZZZZY....
    .hgllllllllhg. .gfWWWWWWWWgf. ZZZZZZZZZZZZZY ...ZWWWWWWY...
    hgflkkkkkkkgff .ffffffffffff. ZYYYYYYYYYYYYX ...ZW0000WY...
    hgfkkkkkkkkgff hg0000000000gf ZYWWYWWWYWWYYX ....ZZZYYY....
    gffXXXhhXXXfff gf0000000000ff ZYYYYYYYYYYYYX ...XXXXXXXX...
    ffffffggffffff gfWWWWWWWWWWff ZYWWWYWWYWYYYX ..ZhZZZZYYYX..
    WWWWWhggfWWWWW hhgggggggggggf ZYYYYYYYYYYYYX .ZhhZZZZZYYYX.
    hgkkkg00fkkkgf hgkkkg00fkkkgf XXXXXXXXXXXXXX .Z44Z44Z33Y3X.
    hgkkkgg0fkkkgf hgkkkgg0fkkkgf ......WW...... .ZZ44Z43Y33YX.
    gfXXXXffXXXXff gfXXXXffXXXXff ......YX...... .YZZZZZYYYYXX.
    gfXXXXXXXXXXff gfXXXXXXXXXXff ......YX...... ..YYYYYYYXXX..
    gggfffffffffff gggfffffffffff ......YX...... ...XXXXXXXX...
""")
BUSH, BRAMBLE, LEVER = frames("""
    ......pp...... .E....E.....E. .lk...........
    ..pp.pppo.po.. ..Z...Z..E.Z.. lhkk..........
    ..ppoppoonpo.. ..XZ.YX..ZYX.. kkkX..........
    ...poopoonon.. E..XYXW.YXW..E .kX4..........
    pppnoooonnnppo .ZY.XWiYXi.YZ. ...54.........
    .ppponoonnppon ..XYXkiXWYYX.. ....54........
    ..poonnnnpoon. .E.XiiYXkXWi.. .....54.......
    ...onnmmnoon.. EZYXWYXiiWYYZE ......54......
    .pppomppomnppo ..XWiXWYXiXW.. ...44400443...
    ppoonpppoonoon .ZXikXiXWYi.Z. ..4530000332..
    .oonmppoonmnn. E.XYXiWikiXY.E ..4333333322..
    ..nmmooonnmm.. ..ZXiiWiiiWZ.. .444444444432.
    ...m..onn..m.. .E.ii.ii.ii.E. .222222222211.
""")
BOWL = """..hhhgggggff.. .h0021002100f. hg0213210320ff hhg00000000gff .hhhggggggfff. ..gkgkgkfkff..
          ...ffffffXX... .....gffX..... ....hggffX.... ..hggggffffX.."""
TAPER = """.....44..... .....22..... ...hhhhhl... ...hlhlll... ...lkhkkX... ...lkkkkX... ...lkkkkX...
           ...lkkkkX... .44lkkkkX32. 455444444332 .4333333322. ...332222..."""
POST = """...5555... ..55..44.. .55....43. .5......3. .5......3. .54....33. ..44..33.. ...4333... ..ZZ32ZY..
          .ZhhZZZZY. .YZZZZZYX. .ZYXXXXXW. .hhhggggf. .gfgfgfff. .ZYYXYXXW. .ZYYXYXXW. .ZYYYYXXW. ..XXXXWW.."""
ASH = """......55...... .....5554..... ....554443.... ...554k4343... ...544433433.. ..5544443k33..
         ..4555444333.. .554k44443433. .544433344332. 55544444k43332 54444444333332 .333233332322."""
SMOKE = frames("""
    ..5. .... .5..
    .5.. ..5. ....
    .4.. .5.. ..5.
    .... .4.. ..4.
    ..4. .... .4..
""")
ARROWS = "....XX.... ...XXXX... .X..hh..X. XX......XX XXh....hXX hX......Xh .h.XXXX.h. ...hXXh... ....hh...."


def flame(width: int, height: int, phase: int) -> Canvas:
    """Tongues of fire, in one of four moments."""
    picture = Canvas(width, height)
    middle = width / 2
    for colour, size in (("k", 1.0), ("l", 0.78), ("g", 0.55), ("h", 0.32)):
        half, tall = middle * size, height * size
        picture.fill(oval(middle, height - half * 0.8, half, half * 0.8), colour)
        for tongue, (aside, share) in enumerate(((-0.7, 0.72), (0, 1), (0.7, 0.66))):
            sway, stretch = ((-1, 0.86), (0, 1), (1, 0.9), (0, 0.76))[(phase + tongue) % 4]
            x, base = middle + aside * half * 0.8, height - half * 0.8
            tip = (x + aside * 1.5 + sway, height - tall * share * stretch - 1)
            picture.fill(polygon((x - half * 0.5, base), tip, (x + half * 0.5, base)), colour)
    return picture


def vane(turns: float, lit: bool) -> Canvas:
    """A pinwheel on a pole."""
    picture = Canvas(16, 24).fill(box(7, 9, 1, 12), "Z").fill(box(8, 9, 1, 12), "X")
    picture.stamp(Canvas.parse(".444443. 43333322 22222211"), 4, 20)
    for sail in range(4):
        angle = turns + sail / 4
        shape = polygon((8, 8), polar(8, 8, 7.6, angle), polar(8, 8, 6.4, angle + 0.15))
        picture.fill(shape, ("gk" if lit else "5k")[sail % 2])
    return picture.fill(box(7, 7, 2, 2), "h" if lit else "2").outlined("0")


def block() -> Canvas:
    """A stone that slides, carved with arrows to say so."""
    picture = Canvas(16, 16).fill(box(0, 0, 16, 16, 1), "0").fill(box(1, 11, 14, 4), "X").fill(box(1, 12, 13, 2), "Y")
    plate(picture, box(1, 1, 14, 11), "YZh")
    return picture.stamp(Canvas.parse(ARROWS), 3, 2)


def floor_plate(down: bool) -> Canvas:
    """A button in the floor. It is round and flat, so that no one takes it for a block."""
    picture = Canvas(16, 16).fill(oval(8, 9, 7.3, 6.5), "4").fill(oval(8, 8.5, 7.3, 6), "0")
    picture.fill(oval(8, 8.5, 6.3, 5), "2")
    if down:
        return picture.fill(oval(8, 9, 5, 4), "f").fill(oval(8, 9, 2.5, 2), "h")
    picture.fill(oval(8, 9, 5, 4), "X").fill(oval(8, 7.5, 5, 4), "k")
    return picture.fill(line((5, 6), (6, 5), (8, 5)), "h")


def gate(shut: bool) -> Canvas:
    """Iron bars, or the holes that they sank into."""
    picture = Canvas(16, 16)
    if shut:
        for top in (5, 11):
            picture.stamp(Canvas.parse("0" * 16 + " " + "3" * 16 + " " + "0" * 16), 0, top)
    for left in (0, 5, 11):
        bar = "..0.. .050. 05430 " + ".050. " * 2 + ".040. " * 8 + ".030. 02220 .000."
        picture.stamp(Canvas.parse(bar if shut else ".000. 01410 .333."), left, 0 if shut else 12)
    return picture


def door(boss: bool) -> Canvas:
    """A door with a lock, which reads the same from any side."""
    picture = Canvas(16, 16, "0")
    plate(picture, box(1, 1, 14, 14), "fgh" if boss else "245")
    picture.fill(box(3, 3, 10, 10), "k" if boss else "Y").fill(line((3, 12), (3, 3), (12, 3)), "W")
    lock = "h......h hg.gg.gf .hggggf. .g0gg0f. .gg00gf. ..g00f.. ..g00f.. ..ffff.."
    if not boss:
        lock = "..hhgg.. .hg00gf. .g0000f. .gg00gf. .gg00gf. .g0000f. .gggggf. ..ffff.."
    return picture.stamp(Canvas.parse(lock), 4, 4)


def lit_lamp(phase: int) -> Canvas:
    """The great lamp, throwing rays."""
    picture = Canvas(48, 48)
    for ray in range(12):
        reach = 23 - (ray + phase) % 2 * 4
        picture.fill(line(polar(23.5, 21, 17, ray / 12), polar(23.5, 21, reach, ray / 12)), "h")
    return picture.stamp(great_lamp(True))


def files() -> dict[str, bytes]:
    """A sheet for each kind of thing."""
    bowl = inked(Canvas.parse(BOWL), 16, 24)
    taper = inked(Canvas.parse(TAPER), 16, 24)
    boards = Canvas.paint(16, 16, lambda x, y: "W" if x in (0, 15) else "ZZYX"[y % 4])
    ash = inked(Canvas.parse(ASH), 16, 24).recoloured("0", "1")
    square = {
        "chest": [inked(CHEST), inked(OPEN_CHEST)],
        "sign": [inked(SIGN)],
        "pot": [inked(POT)],
        "bush": [inked(BUSH)],
        "bramble": [inked(BRAMBLE)],
        "lever": [inked(LEVER), inked(LEVER.mirrored().recoloured("lkX", "hgf"))],
        "cart": [CART.centred(16, 16).recoloured("ABC", "XYZ")],
        "block": [block()],
        "plate": [floor_plate(False), floor_plate(True)],
        "gate": [gate(True), gate(False)],
        "door": [door(False)],
        "boss_door": [door(True)],
        "plank": [Canvas(16, 16), boards],
    }
    tall = {
        "post": [inked(Canvas.parse(POST), 16, 24)],
        "ash": [ash.recoloured("k", glow).stamp(wisp, 6, 4) for glow, wisp in zip("klk", SMOKE, strict=True)],
        "flame": [inked(flame(14, 21, phase), 16, 24).recoloured("0", "X") for phase in range(4)],
        "brazier": [bowl] + [Canvas(16, 24).stamp(bowl).stamp(flame(12, 15, phase), 2, 2) for phase in range(4)],
        "taper": [taper] + [Canvas(16, 24).stamp(taper).stamp(flame(8, 11, phase), 4, 2) for phase in range(4)],
        "vane": [vane(0, False)] + [vane(step / 8 + 0.06, True) for step in range(4)],
    }
    result = sprite("great_lamp_art", [great_lamp(False), lit_lamp(0), lit_lamp(1)], (24, 32), ticks=14)
    for name, pictures in (square | tall).items():
        result |= sprite(f"{name}_art", pictures, (8, 16) if name in tall else None, ticks=6)
    return result
