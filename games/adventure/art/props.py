"""Things that people have made, of a cell or two: fences, bridges, stairs and furniture."""

from themes import Theme

from art.canvas import Canvas, frames
from art.light import plate
from art.shapes import Shape, box, grown, line, moved, oval, polygon

CRATE, BARREL, STUMP, STOOL, ANVIL = frames("""
    ................ ................ ................ ................ ................
    .WWWWWWWWWWWWWW. ....WWWWWWWW.... ................ ................ ................
    .WEEEEEEEEEEEZW. ...WZZZZZZYYW... ................ ................ ................
    .WEZZZYZZZYZZYW. ..WZXXXXXXXXYW.. ....WWWWWWWW.... ....WWWWWWWW.... .0000000000000..
    .WEZZZYZZZYZZYW. ..WZXYYYYYYXYW.. ...WEEzzzzzZW... ...WEEEEEEzzW... 055555555555540.
    .WZYYYYYYYYYYYW. ..WYZZZZZZYYXW.. ..WEzZZZZZZzZW.. ..WEzzzzzzzzZW.. 0344444444444440
    .WWWWWWWWWWWWWW. .W2YXXXXXXXXX1W. ..WEzZzzzzZzZW.. ..WEzzzzzzzzZW.. .003333333332220
    .WZZZZZZZZZZZYW. .WZ4433333221XW. ..WYzzZZZZzZXW.. ..WYzzzzzzzZXW.. ...022222221100.
    .WZWXXXXXZYWWYW. .WZZYZYYXYYXXXW. ..WYYZZZZZZXXW.. ...WYYYYYYXXW... ....00322100....
    .WZXXXXZZYXXXYW. .WZZYZYYXYYXXXW. ..WYXYYXYXXWXW.. ...WWWWWWWWWW... .....032210.....
    .WZXXZZYXXXXXYW. .W3ZYZYYXYYXX1W. ..WYXYYXYXXWXW.. ...WYXW..WYXW... ....03322110....
    .WZZZYXXXXXXXYW. .WY4433333221XW. .WYYXYYXYXXXXXW. ...WYXW..WYXW... ..WW00000000WW..
    .WZYYYYYYYYYYYW. ..WZYZYYXYYXXW.. WYYXWYYYXXWWXXXW ...WYXW..WYXW... ..WZZZZZZZZYYW..
    .WXXXXXXXXXXXXW. ..WYXYYXXXXXXW.. .WWW.WYXXW..WWW. ...WWWW..WWWW... ..WYYXYYXYXXXW..
    .WWWWWWWWWWWWWW. ...WWWWWWWWWW... ......WWW....... ................ ..WWWWWWWWWWWW..
""")
STONE, STATUE, CART = frames("""
    .....111111..... ......1111...... ................
    ....15555441.... .....156551..... ....00.000......
    ...1554444431... ...gg151551..... ..00hg0CCB000...
    ...1544HH4431... ..fff1555541.... .0CBgfCBBAhgB0..
    ...154H44H431... .....15544411... 0000000000000000
    ...154H4H4431... ....1555443341.. 0555555555555440
    ...1544H44431... ....15544333341. 0222222222222110
    ...154444H331... .....14433111331 .03343333334320.
    ...1544HH4331... ...11111111111.. .03333333333220.
    ...1444444331... ..155555555541.. .03343333334220.
    ...1443444331... ..144444444431.. .02222222222110.
    ..114433433311.. ...1333333221... ..000000000000..
    .1n1433333321n1. ..144444444331.. ..04410..04410..
    .1onn333322nnn1. ..133333333221.. ..04110..04110..
    ..111111111111.. ..111111111111.. ...000....000...
""")
LAMP_POST = (
    "...00... ..0320.. .033220. 03322210 .0h6hg0. .0hhgg0. .0hggl0. .000000. ..0320.. "
    + "...00... " * 1
    + "..0320.. " * 10
    + ".033210. 03322110 00000000"
)
WINDOW = "WWWWWWWWWW Wd6dWddccW W6ddWdcccW WWWWWWWWWW WddcWccccW WdccWccccW ZZZZZZZZZZ"
TORCHES = frames("""
    ..k... ...k..
    ..kl.. ..lk..
    .klgk. .kglk.
    .lghl. .lhgl.
    .lh6l. .l6hl.
    000000 000000
    043320 043320
    .0320. .0320.
    ..00.. ..00..
""")
VINE, WEED, PICTURE, PROP, BANNER = frames("""
    .mnoonm.mnonm. .............. .............. WWWWWWWWWWWWWW ..0ffffffff0..
    .mopnm...mpnm. ...JJ..JJ..... ..eeeeeeeeee.. WzzzzzzzzzzzZW ...0wwwwvv0...
    ..mnom...monm. ..JIHJJHGJ.... ..eddddddhde.. WYYYYYYYYYYYXW ...0wwghvv0...
    ..mpnm....mom. ..JGGJJGGJ.... ..edd6ddddde.. WWWWWZZYXWWWWW ...0wgh6gv0...
    ...mom....mm.. ...JJ..JJ.l... ..ed66dddd9e.. .WZW.WZYW.WYW. ...0wgh6gv0...
    ..monm........ ........lllll. ..ebXXXbb99e.. ..WZWWZYWWYW.. ...0wwffvv0...
    ..mpm......... .........lyl.. ..ebbbbcbbbe.. ...WWWZYWWW... ...0wwwwvv0...
    ...m.......... ........ll.ll. ..eeeeeeeeee.. .....WZYW..... ...0ww00vv0...
    .............. .............. .............. .....WZYW..... ...0w0..0v0...
    .............. .............. .............. .....WZYW..... ....0....0....
    .............. .............. .............. .....WZYW..... ..............
    .............. .............. .............. .....WYXW..... ..............
    .............. .............. .............. .....WWWW..... ..............
""")


def ornament(theme: Theme) -> Canvas:
    """What breaks up a long stretch of wall."""
    hung = {"grotto": WEED, "house": PICTURE, "mine": PROP, "tower": BANNER}.get(theme.name, VINE)
    return Canvas(16, 16).stamp(hung.recoloured("mnop", "0jkl") if theme.name == "crags" else hung, 1, 3)


def daylight() -> Canvas:
    """Light that falls in at the way out."""
    return Canvas.paint(16, 16, lambda x, y: "6" if y > 11 else "h" if y > 7 or (y > 2 and (x + y) % 2) else ".")


def fence(theme: Theme, joins: tuple[bool, ...]) -> Canvas:
    """A post, with rails to those of the west, east, north and south that it joins."""
    west, east, north, south = joins
    picture = Canvas(16, 16)
    for left, joined in ((0, west), (8, east)):
        for top in (5, 10) if joined else ():
            for row, colour in enumerate("ZYW"):
                picture.fill(box(left, top + row, 8, 1), colour)
    rail = Canvas.parse("WZYW " * 8)
    if north:
        picture.stamp(rail, 6, 0)
    picture.stamp(Canvas.parse(".WWWW. WEEzZW WzzZYW " + "WZYYXW " * 9 + ".WWWW."), 5, 2)
    if south:
        picture.stamp(rail, 6, 8)
    return picture if theme.outdoors or theme.name == "mine" else picture.recoloured("WXYZzE", "023455")


def rails(joins: tuple[bool, ...]) -> Canvas:
    """Mine rails, straight or round a bend."""
    west, east, north, south = joins
    if west != east and north != south:
        bend = Canvas(16, 16)
        for sleeper in (line((2, 3), (2, 14)), line((2, 3), (11, 11)), line((3, 2), (14, 2))):
            bend.fill(sleeper | moved(sleeper, 1, 0) | moved(sleeper, 0, 1), "X")
        for radius in (5, 13):
            bend.fill(oval(0, 0, radius) - oval(0, 0, radius - 2), "1")
            bend.fill(oval(0, 0, radius - 1) - oval(0, 0, radius - 2), "4")
        bend = bend if west else bend.mirrored()
        return bend if north else bend.flipped()
    picture = Canvas(16, 16)
    for left in (2, 10):
        picture.fill(box(left, 1, 4, 14), "W").fill(box(left, 1, 3, 13), "X")
    for top in (3, 11):
        picture.fill(box(0, top, 16, 1), "4").fill(box(0, top + 1, 16, 1), "1")
    return picture.turned().mirrored() if (north or south) and not (west and east) else picture


def bridge(upright: bool, first: bool, last: bool) -> Canvas:
    """Planks, with a beam on each side that is open."""
    picture = Canvas.paint(16, 16, lambda x, y: "zZZX"[x % 4] if (x // 4 * 7 + y) % 16 else "YYYX"[x % 4])
    for top, shown in ((0, first), (13, last)):
        if shown:
            picture.stamp(Canvas.parse("WWWWWWWWWWWWWWWW YEzYYYYYYEzYYYYY WXXWWWWWWXXWWWWW"), 0, top)
    return picture.turned().mirrored() if upright else picture


def table(west: bool, east: bool) -> Canvas:
    """A length of table or counter."""
    top = box(-4 if west else 1, 2, 14 + 5 * west + 5 * east, 8)
    front = moved(top, 0, 5) - top
    picture = Canvas(16, 16).fill(grown(top | front), "W").fill(front, "X").fill(box(3, 12, 10, 2), "Y")
    plate(picture, top, "YzE")
    return picture


def steps(theme: Theme, west: bool, east: bool) -> Canvas:
    """Steps through a cliff."""
    picture = Canvas.paint(16, 16, lambda _, y: ("EDCB" if theme.wild else "5432")[y % 4])
    for left, joined in ((0, west), (14, east)):
        if not joined:
            picture.fill(box(left, 0, 2, 16), theme.rock[1]).fill(box(left + (left == 0), 0, 1, 16), theme.rock[0])
    return picture


def stairs(up: bool) -> Canvas:
    """A flight that climbs into the light, or sinks into the dark."""
    picture = Canvas(16, 16, "0")
    plate(picture, box(1, 0, 14, 15), "245")
    treads = "665354425442432" if up else "000110221332443"
    return picture.stamp(Canvas.paint(12, 14, lambda x, y: "0" if x in (0, 11) else treads[y]), 2, 1)


def doorway(theme: Theme) -> Canvas:
    """A dark opening, to lay over the face of a wall."""
    hole = (oval(8, 9, 6) | box(2, 9, 12, 7)) & box(0, 0, 16, 16)
    picture = Canvas(16, 16).fill(grown(grown(hole)), theme.rock[0]).fill(grown(hole), theme.rock[3])
    return picture.fill(hole, "0").fill(box(3, 14, 10, 2), "1").fill(box(2, 15, 12, 1), theme.ground[0])


def shelves(width: int, goods: str) -> Canvas:
    """Shelves of books or jars, half as high again as their cell."""
    picture = Canvas(width, 32).fill(box(0, 8, width, 24), "W")
    plate(picture, box(1, 9, width - 2, 22), "XYZ")
    for row, top in enumerate((13, 22)):
        picture.fill(box(2, top, width - 4, 7), "W")
        for i, left in enumerate(range(3, width - 3, 2) if width == 16 else range(3, width - 6, 7)):
            colour = goods[(i + 2 * row) % len(goods)]
            if width == 16:
                picture.fill(box(left, top + 1 + i % 2, 2, 6 - i % 2), colour).put(left, top + 4, "E")
            else:
                picture.stamp(
                    Canvas.parse(".EEE. ..5.. .6##. ##### ##### .###.").recoloured("#", colour), left, top + 1
                )
    return picture


def bed() -> Canvas:
    """A bed with a quilt."""
    picture = Canvas(16, 32).fill(box(0, 0, 16, 31, 1), "W")
    plate(picture, box(1, 1, 14, 29), "XYZ")
    picture.fill(box(2, 5, 12, 21), "5").fill(box(3, 6, 10, 5, 1), "6").fill(box(4, 11, 9, 1), "4")
    quilt = box(1, 15, 14, 11)
    picture.fill(quilt, "b").fill({(x, y) for x, y in quilt if (x // 4 + y // 4) % 2}, "c")
    return picture.fill(box(1, 13, 14, 2), "6").fill(box(1, 26, 14, 1), "W")


def hearth() -> Canvas:
    """A brick fireplace, lit."""
    breast = box(2, 1, 28, 28)
    picture = Canvas(32, 32).fill(grown(breast), "A")
    for x, y in breast:
        picture.put(x, y, "B" if y % 4 == 0 or (x + y // 4 * 4) % 8 == 0 else "DCC"[y % 4 - 1])
    plate(picture, box(1, 9, 30, 3), "XYZ", "W")
    picture.fill((oval(16, 23, 9, 8) | box(7, 23, 18, 6)) & breast, "0")
    for colour, size in (("j", 7), ("l", 5), ("h", 2.5)):
        tips = ((16 - size, 24 - size / 3), (15, 25 - size / 2), (16, 25 - size * 1.3), (16 + size, 25 - size / 2))
        picture.fill(polygon((17 - size, 28), *tips, (15 + size, 28)), colour)
    return picture.fill(box(10, 27, 12, 2), "X").fill(box(1, 29, 30, 2), "D").fill(box(1, 31, 30, 1), "A")


def great_lamp(lit: bool) -> Canvas:
    """The lighthouse's lamp: a ribbed lens on a brass stand."""
    picture = Canvas(48, 48)
    plate(picture, box(3, 36, 42, 11, 3), "234", "0")
    plate(picture, box(11, 33, 26, 8, 2), "efg", "0")
    glass: Shape = oval(24, 21, 14, 15) & box(0, 8, 48, 26)
    ramp = "lgh6" if lit else "1234"
    picture.fill(grown(glass), "0")
    for x, y in glass:
        picture.put(x, y, ramp[(y % 3 > 0) + (y % 3 > 0 and x < 22)])
    for radius, colour in ((8, 0), (7, 2), (5, 1), (4, 3)):
        picture.fill(oval(24, 21, radius), ramp[colour])
    plate(picture, oval(24, 9, 10, 6) & box(0, 0, 48, 9) | box(22, 1, 4, 3), "efg", "0")
    return picture


def furniture() -> dict[str, tuple[Canvas, int]]:
    """Each piece, and how many of its rows of cells pass over people."""
    return {
        "bed": (bed(), 0),
        "hearth": (hearth(), 0),
        "anvil": (ANVIL.centred(16, 16), 0),
        "shelf": (shelves(32, "kcog"), 1),
        "lamp": (great_lamp(False), 1),
        "cart": (CART.centred(16, 16), 0),
    }
