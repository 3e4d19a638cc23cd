"""The island's creatures, facing right. Each has a pose that warns of its attack."""

from aseprite import inked, sprite
from things import flame

from art.canvas import Canvas, frames
from art.light import plate, solid
from art.shapes import box, line, oval, polygon

BLOB = frames("""
    .............. .............. ......xw...... ..............
    .............. .............. .....xxww..... ..............
    ......xw...... .............. ....x6xwww.... ..............
    ....xxxwww.... .............. ...x66wwwww... ..............
    ...x66xwwww... .....xxww..... ...x6wwwwww... ..............
    ..x66xwwwwww.. ...x66xwwww... ..xxw66w66wv.. ..............
    ..xxww66w66v.. ..x66xwwwwww.. ..xww60w60wv.. ....xxxwww....
    .xxwww60w60wv. .xxxww66w66wv. ..xww60w60wv.. ..x66xwwwwww..
    .xwwww60w60wv. xxwwww60w60wwv ..wwwwwwwwwv.. .x6xw00www00v.
    .wwwwwwwwwwwv. xwwwww60w60wwv ..wwwwuuuwvv.. xxwwww6k0k6wwv
    .vwwwwwuuuwvv. vwwwwwwwwwwwvv ...vwwwwwvv... xwwwwwwwwwwwvv
    ..vvvvvvvvvv.. .vvvvvvvvvvvv. ....vvvvvv.... vvvvvvvvvvvvvv
""")
CRAB = frames("""
    .............. .............. l..k......l..k
    .l.k......l.k. .............. ll.kk....ll.kk
    ll.kk....ll.kk .lkk......lkk. lkkkj....lkkkj
    lkkkj....lkkkj llkkj....llkkj .kkj.0..0.kkj.
    .kkj.6..6.kkj. lkkjj6..6lkkjj .j..6h00h6..j.
    .j..60..60..j. .j..60..60..j. .j..66..66..j.
    .jj.lk..lk.jj. .jj.lk..lk.jj. .jj.lk..lk.jj.
    ..jlllllkkkj.. ..jlllllkkkj.. ..jlllllkkkj..
    ..llhlkkkkkj.. ..llhlkkkkkj.. ..llhlkkkkkj..
    .jkkkkiikkjjj. .jkkkkiikkjjj. .jkkki66ikjjj.
    j.jjEEEEEEjj.j .jjjEEEEEEjjj. j.jjEiiiiEjj.j
    j.j........j.j .j.j......j.j. j.j........j.j
""")
GULL = frames("""
    22.......2........ .................. .................. 22........22...... ..................
    244.....24........ .................. .................. 244......244...... ..................
    .455....44........ .................. .................. .4554...4455...... 222...............
    .45554.445........ .................. .................. .455554.4455...... .24444............
    ..455554.5.666.... ...........666.... ...........666.... ..455555..0666.... ...455554.........
    ...455555.66666... 2244444...66666... ..........66666... ...455555.600666.. 55..455555........
    ....45556666066gg. .24555555666066gg. ........6666066gg. ....45556666k06ggg 26666666666006....
    55...666666666fgk. 55.44555556666fgk. 55..6666666666fgk. 55...666666666i... .566666666666k06..
    2566666666665..... 2566644446665..... 2566455555665..... 2566666666665ffk.. ...55566666666gggk
    ..5566666655...... ..5566666655...... ..545555545...... ..5566666655...... ......5555555.ff..
    ....555555........ ....555555........ ..4555544.44...... ....555555........ ..................
    ....ll.l.......... ....ll.l.......... .24444....24...... .....l..l......... ..................
    .................. .................. 222........2...... ....ll.ll......... ..................
""")
THORNBUD = frames("""
    ....kk..kk.... .....kk.kk.... ..kk.kkkk.kk.. ..............
    ...klkkkkkj... ....klkkkkj... .kllkkllkkkkj. ......kj......
    .kkklkkkkjkkj. ..kkklkkkjkkj. kkllhhhhhhkkjj .....pkjo.....
    kllkhhhhhgkkjj .kllkhhhhhgkjj kkk00hhhh00kjj ....ppkjoo....
    klkh0hhh0hgkjj .klkh0hhh0hgjj .khhk0hh0khgj. ..E.ppoion.E..
    .kkh0hhh0hgjj. ..kkh0hhh0hgj. kkhhhhhhhhggjj ...ppooinon...
    kkkhhhiihggkjj .kkkhhhiihggjj klkhhiiiiggkjj .E.ppooinon.E.
    .kjkgggggggjj. ..kjkgggggggj. kkjkgi00igkjjj ..EpoooinnnE..
    ...jjkjjkjj... ....jjkjjkjj.. ..jjjgiigjjj.. ...ooonmnnn...
    E.....on.....E .E....on....E. E...jjjjjj...E E...onnnnn...E
    ppo.E.on.E.poo .ppoE.on.Epoo. ppo.E.on.E.poo ppo.E.on.E.poo
    .pooo.on.ooon. .poooooonooon. .pooo.on.ooon. .pooo.on.ooon.
    ..nnnnnnnnnn.. ..nnnnnnnnnn.. ..nnnnnnnnnn.. ..nnnnnnnnnn..
""")
BOAR = Canvas.parse("""
    ......W.W.W.W......... ....WWWWWWWWWW.YX..... ...WXWXWXWWXWWYyX..... ..YZZZZYYYYYXXYYXYY...
    WYZZZYYYYYYYYXYYYYYY.. .YZYYYYYYYYYXYYYY00Y.6 .YYYYYYYYYYYXYYYY6kYY6 .YYYYXYYYYYYXYYYYYYyy6
    .XYYYYXYYYYYXXYYY6Yy0y .XXYYYXXYYYXXXXYY66yyy ..XXXXXXXXXXXXXXXX66..
""")
TROTTERS = frames("""
    ..YX.WW....YX.WW.. .YX...WW..WW..YX.. XYX.WW.......WWYX.
    ..11.11....11.11.. .11...11..11...11. 11.11.........1.11
""")
GUARD = frames("""
    ......EE...... .............. ......EE......
    .....E66D..... ......EE...... .....E66D.....
    .....jjjj...6. .....E66D...6. .....jjjj.....
    ....E66EED..6. .....jjjj...6. ....E66EED....
    ...jkkkjjjj.4. ....E66EED..4. ...jkkkjjjj...
    ..E666EEEEDDY. ...jkkkjjjj.Y. ..E666EEEEDD..
    .E66EEEEEEDDY. ..E666EEEEDDY. .E66EEEEEEDDD.
    .jkkkkkjjjjjY. .E66EEEEEEDDY. .jkkkkkjjjjjj.
    E66EE000000DY. .jkkkkkjjjjjY. E66EE000000DD.
    E6EE00h00h0DY. E66EE000000DY. E6EE0kk00kk0D.
    EEED00h00h0HG. E6EE00h00h0HG. EEED00k00k00D.
    .EDDD000000GG. EEED00h00h0GG. YYYHGYYYYY4666
    ..DDCCCCCCC.Y. .EDDCC00000.Y. ..DGGCCCCCC...
    ...HG...HG..Y. ..HG.....HG... ..HG.....HG...
""")
BARE = frames("""
    .............. .............. ...66...66....
    ...66...66.... .............. ...k0...k0....
    ...60...60.... ...66...66.... ...HG...HG....
    ...HG...HG.... ...60...60.... IH.HHHHHHG.HG.
    ...HHHHHHG.... ...HHHHHHG.... HGHIIHHHHHGGG.
    ..HIIHHHHHG... ..HIIHHHHHG... .GHIH0000HGG..
    ..HIHH00HHG... ..HIHH00HHG... ..HHH0kk0HG...
    IHHHHHHHHGGHG. ..HHHHHHHGG... ..HHHHHHHGG...
    HG.yyyyyyG.GG. IHGyyyyyyGGHG. ...yyyyyyG....
    ...GyyyyGG.... HG.GyyyyGG.GG. ...GyyyyGG....
    ...HG...HG.... ..HG.....HG... ..HG.....HG...
""")


def boar(legs: int, bob: int, angry: bool = False) -> Canvas:
    """A boar on one of its strides."""
    body = BOAR.recoloured("W", "k") if angry else BOAR
    return inked(Canvas(22, 14).stamp(TROTTERS[legs], 0, 12).stamp(body, 0, 1 + bob), 24, 16)


def wisp(phase: int, ramp: str) -> Canvas:
    """A cold flame with a face."""
    picture = Canvas(16, 24).stamp(flame(13, 18, phase).recoloured("klgh", ramp), 1, 3)
    return picture.stamp(Canvas.parse("00..00 00..00 00..00 ...... ..00.."), 6, 13).outlined("0")


def cinder(phase: int, hot: bool) -> Canvas:
    """A live coal on two feet."""
    picture = Canvas(16, 24).stamp(flame(12, 17 if hot else 12, phase), 2, 1 if hot else 5)
    coal = Canvas.parse("""..BBBAkAA... .BCBAAlkAAA. BCBAAAAAAAAA BBAh0AAA0hAA BAAhhhAhhhAA
                           kAAAAAAAAAAk AlkAlglglAkA .AAAAkAkAAA. ..AAAAAAAA..""")
    picture.stamp(coal.recoloured("ABCk", "jklg") if hot else coal, 2, 12 + phase % 2)
    return picture.stamp(Canvas.parse(("BB....BB BBA...BA", "BB....BB BA...BBA")[phase // 2]), 4, 21).outlined("0")


def golem(stride: int, arms: int, angry: bool = False) -> Canvas:
    """A walking heap of stone. `arms` lowers the fists, or lifts them."""
    picture, dip = Canvas(32, 40), (stride != 0) + 3 * (arms > 0)
    for left, lift in ((8, stride > 0), (18, stride < 0)):
        plate(picture, box(left, 31, 6, 8 - 2 * lift, 1), "123", "0")
    solid(
        picture,
        polygon((6, 15 + dip), (11, 12 + dip), (21, 12 + dip), (26, 15 + dip), (23, 33), (9, 33)),
        "12334",
        3,
        "0",
    )
    glow = "k" if angry else "l"
    picture.fill(line((16, 23 + dip), (13, 26 + dip), (16, 29 + dip), (19, 26 + dip), (16, 23 + dip)), glow)
    picture.put(16, 26 + dip, "h")
    for x, swing in ((5, stride), (27, -stride)):
        solid(picture, oval(x, 19 + dip + min(0, arms) // 3, 4, 4.5), "12345", 2, "0")
        fist = box(x - 4 + (arms != 0) * (2 if x < 16 else -2), 24 + arms + swing * 2, 8, 8, 1)
        plate(picture, fist, "234", "0")
    plate(picture, box(11, 10 + dip, 10, 10, 1), "245", "0")
    # Paler than the basalt that it lives among.
    picture = picture.recoloured("12345", "23456")
    face = Canvas.parse("11111111 1#h11h#1 .11..11. ........ .121121.").recoloured("#", glow)
    return picture.stamp(face, 12, 13 + dip).stamp(Canvas.parse("pooon.n .onn..."), 11, 10 + dip)


def files() -> dict[str, bytes]:
    """A sheet for each creature, with a tag for each thing that it does."""
    blob, crab, bud, guard, bare = ([inked(pose) for pose in poses] for poses in (BLOB, CRAB, THORNBUD, GUARD, BARE))
    gull = [inked(pose, 24, 16, lift=1) for pose in GULL]
    beasts = {
        "blob": {"move": [blob[0], blob[1], blob[0], blob[2]], "windup": [blob[3]]},
        "crab": {"move": crab[:2], "windup": crab[2:]},
        "gull": {"move": [*gull[:3], gull[1]], "windup": [gull[3]], "dive": [gull[4]]},
        "thornbud": {"move": [bud[0], bud[0], bud[1], bud[1]], "windup": [bud[2]], "shut": [bud[3]]},
        "boar": {
            "move": [boar(0, 0), boar(1, 1)],
            "windup": [boar(0, 1, True), boar(2, 2, True)],
            "charge": [boar(2, 0, True), boar(1, 1, True)],
        },
        "wisp": {"move": [wisp(i, "bcd6") for i in range(4)], "windup": [wisp(i, "rst6") for i in (1, 3)]},
        "shellguard": {"move": guard[:2], "windup": guard[2:]},
        "bareguard": {"move": bare[:2], "windup": bare[2:]},
        "cinder": {"move": [cinder(i, False) for i in range(4)], "windup": [cinder(i, True) for i in (1, 3)]},
        "golem": {
            "move": [golem(stride, 0) for stride in (0, 1, 1, 0, -1, -1)],
            "windup": [golem(0, -20, True)],
            "smash": [golem(0, 7, True)],
        },
    }
    result: dict[str, bytes] = {}
    for name, poses in beasts.items():
        first = poses["move"][0]
        result |= sprite(f"{name}_art", poses, (first.width // 2, first.height - (10 if name == "golem" else 5)))
    return result
