"""The cursor, marks on the map, and icons."""

from colony import crystal
from forces import TROOPER, soldier
from solids import INKS

from art import png
from art.canvas import Canvas, frames
from art.shapes import Shape, box, line, oval, polygon, radial

MARKS = "0123456gkopHcGj"

# Icons that are typed, after their names.
SIGNS = {
    # Units and buildings are seen from the side, where their outlines differ most.
    "trooper lancer miner buggy": """
        ...ddcc....... ....5666...... .............. ..............
        ..ddcccb...... ...566665..... ..6H.......... ....66666.....
        ..dc6666...... g455555555k6.. .6HHG.6H...... ....554.......
        ..ccHHHH...... g444444444kkk. .HHGGHHG...... .....4........
        ..cbGGGG...... ...45HHH..kk.. .ddccccdd..... .dd.ddd6H.....
        ...bbbb....... ...44GGG...... dcccccc6Hb6... .dccccc6HHdd..
        .ddcc55b...... ..ddcc55b..... dcccccbHGbgg6. .ccccccccccccg
        .dcc5666666665 .ddcccccb..... cccbbbbbbbkggg .b444bbbb444b.
        .ccb44cc44.... .dcccbbbb..... .bbbbbbbbakkk. .45654..45654.
        ..bbbb44...... ..cbbbbb...... .44444444.k... .46264..46264.
        ..cb..cb...... ..cb..cb...... 4525252524.... .45654..45654.
        ..554.554..... ..554.554..... .33333333..... ..333....333..
    """,
    "tank mortar wasp colossus": """
        .............. .........66... .............. ....6666......
        .............. ........6ggk.. ..dd.......... ...6655566666.
        ...66665...... .......6ggk5.. ...dcc........ ...5555444444.
        ..665555666666 ......6ggkk... d...dccb...... 666ddddddd666.
        ..555554444444 .....6ggkk.... dc...cccb..... 554dccccc55466
        .ddddddddddd.. ....6ggkk..... k66666666HH6.. ddddcccccddddd
        dccccccccccccb ....5gkk5..... g5555555GGG566 dcccbbbbbccccg
        bbbbbbbbbbbbba ..dd55554ddH.. k44444444444.. cbbbbaaabbbbbg
        .444444444444. .dccccccccGHH. .....cccb..... bbbbbbbbbbbbba
        45625625625624 .bbbbbbbbbbba. ....dccb...... .44444..44444.
        35525525525523 .4525254..44.. ...dcb........ 45252544525254
        .333333333333. ..33333...33.. ..cb.......... .33333..33333.
    """,
    "base barracks factory": """
        ......k....... .............. ...........45.
        ......5....... ......6kk..... ..........54..
        ....6HHHG..... ......6kkk.... ..........kk..
        ...6HHHHGG.... ......5....... ...d...d..65..
        ...HHHHGGG.... ....dddccb.... ..dc..dc..65..
        ..ddddcccbb... ..ddddcccccb.. .dcb.dcb.d65..
        dc.dddcccb.cb. .dddccccccbbb. dccbdccbdc65..
        ccddgcgcgbbbb. ddccccccccbbba 66666666666654
        dcddcccccbbcb. 66666555555444 65g5g5g5g55554
        dcdccgggbbbcb. 6g65500005g544 65555555000054
        dcdcc000bbbbba 66655000055444 6ccb5555222254
        44444000333333 44444000033333 4444444400003.
    """,
    "lab airpad tower": """
        .....6666..... ...........6H. ...6665.......
        ......54...... ...........HG. ..66k556666666
        ......54...... ...........54. ..665554444...
        .....6..4..... ...gddddddg54. ..555546666666
        .....6H.4..... .ddc222222ccb. ...4443.......
        ....6...H4.... gdc22622622cbg ...dccb.......
        ....6HHHG4.... dc2226666222cb ...dccb.......
        ...6HH6HHG4... dcc22622622cbb ..ddccbb......
        ..6HHHHHGGG4.. gccc222222cbbg ..dcggbb......
        ..6HHHHGG6G4.. .bbccccccbbba. .ddcccbba.....
        .dddccccccbbb. ..aagbbbbgaa.. 5555444433....
        .ccbbbbbbbbaa. .............. 4444333333....
    """,
    "move guard build rally cancel map brush": """
        ......6..... .6dddccccb4. ......665... .6dddc...... .kk......kk. 666555666555 .........gg.
        ......66.... .6dddccccb4. ......65..6. .6dccccddc.. .kkk....kkk. 6dd4cc6dd4c5 ........ggk.
        ......6H6... .6dddccccb4. ......654564 .6cccccccb.. ..kkk..kkk.. 6dd4cc6kd4c5 .......ggk..
        6666666HH6.. .6cccbbbba4. .....655544. .6ccbbcccb.. ...kkkkkk... 6dd4cckkk4c5 ......ggk...
        6HHHHHHHHH6. .5cccbbbba4. ....gg444... .5bb..bbbb.. ....kkkk.... 6dH4cc6kd4c5 .....65k....
        GHHHHHHHHHG. ..5ccbbba4.. ...ggk...... .5.......... ....kkkk.... 6HH4Gc6dd4c5 ....654.....
        GGGGGGGHHG.. ..5ccbbba4.. ..ggk....... .5.......... ...kkkkkk... 6HH4GG6dd4c5 ..HH44......
        ......GHG... ...5cbba4... .ggk........ .5.......... ..kkk..kkk.. 6HH4GG6Hd4c5 .HHHG.......
        ......GG.... ....5ba4.... ggk......... .4.......... .kkk....kkk. 666555666555 .HHGG.......
        ......G..... .....44..... gk.......... .44......... .kk......kk. ............ HGGG........
    """,
    "height undo pause orders erase turn scale": """
        .....6...... ...6........ .6665..6665. .....66..... ............ ...66666..6. .....666666.
        ....665..... ..66........ .6554..6554. ....6gg6.... ......kkk... ..665556666. .......6665.
        ....6654.... .66666665... .6554..6554. ...6gggg6... .....k6kkk.. .665...6666. .......6655.
        ...55544.... 6666666655.. .6554..6554. ..ggk..kgg.. ....k6kkkkk. .65...66665. ......665.5.
        ...55443.6.. .555....555. .6554..6554. .ggk.66.kgg. ...66kkkkk.. .65......... .....665..5.
        ..555443654. ..55.....55. .6554..6554. ....6gg6.... ..6666kkk... .65......55. dddd.65.....
        ..5544435543 ...5.....55. .6554..6554. ...6gggg6... .666665k.... .555....554. dccb........
        .55544335443 ........554. .6554..6554. ..ggk..kgg.. .566654..... ..55555544.. dccb........
        555444333443 ...5555544.. .6554..6554. .ggk....kgg. ..5554.4444. ...444444... bbbb........
        ............ ...444444... .5444..5444. ............ ............ ............ ............
    """,
    "teams ammo plating optics drills": """
        6dcc..6kkk.. .k...k...k.. 66666666665. ............ ..dcccccb...
        6cccc.6kkkk. kkk.kkk.kkk. 6g5555555g3. ...666655... ..cbbbbba...
        6cbb..6kkk.. kkk.kkk.kkk. 65444444443. .6655555544. .666655544..
        6.....6..... 666.666.666. 33333333333. 655GHHHG5443 ..6ggggkk...
        5.....5..... 6gg.6gg.6gg. 66666666665. 65GH6611G443 ..kk6gggk...
        5..6ggg..... 6gg.6gg.6gg. 6g5555555g3. 65GH6111G443 ...gkkkg....
        ...6gggg.... 6gg.6gg.6gg. 65444444443. 554GH11G4433 ...6ggkk....
        ...6ggg..... 6gg.6gg.6gg. .333333333.. .5444GG4433. ....kkg.....
        ...6........ 6gg.6gg.6gg. ..6555553... ...443333... ....6gk.....
        ...5........ 444.444.444. ...33333.... ............ .....g......
    """,
}


def sign(text: str, size: int = 16) -> Canvas:
    """A typed picture, centred and outlined."""
    return Canvas.parse(text).centred(size, size).outlined("0")


def stroke(shape: Shape, colour: str, size: int = 16) -> Canvas:
    """A shape, outlined."""
    return Canvas(size, size).fill(shape, colour).outlined("0")


def ring(radius: float, width: float = 1.2, middle: float = 8) -> Shape:
    """A thin circle."""
    return oval(middle, middle, radius) - oval(middle, middle, radius - width)


def fourfold(shape: Shape) -> Shape:
    """A shape in the top left of a 16-pixel square, and its mirror images."""
    return {(u, v) for x, y in shape for u in (x, 15 - x) for v in (y, 15 - y)}


TICKS = fourfold(box(7, 1, 1, 4) | box(1, 7, 4, 1))
BRACKETS = fourfold(line((1, 4), (1, 1), (4, 1)))


def cursor() -> list[Canvas]:
    """Each verb has a shape of its own: plain, select, move, attack, gather, build, forbidden, guard and rally."""

    def held(text: str) -> Canvas:
        return stroke(BRACKETS, "6").stamp(sign(text))

    return [
        stroke(fourfold(box(7, 2, 1, 4) | box(2, 7, 4, 1)), "6"),
        stroke(BRACKETS | fourfold(line((2, 4), (2, 2), (4, 2))), "6"),
        stroke(fourfold(polygon((8, 0.5), (8, 4), (4.5, 4)) | polygon((0.5, 8), (4, 8), (4, 4.5)) | {(7, 7)}), "p"),
        stroke(ring(6), "k").stamp(stroke(TICKS, "6")),
        held("..6H.. .66HG. 66HHGG .HHGG. ..HG.."),
        held("...6.6 ...666 ..g65. .gg... gg...."),
        stroke(ring(6.6, 2) | line((4, 11), (11, 4)) | line((4, 10), (10, 4)), "k"),
        held("666666 6cccc5 6cccc5 .5cc5. ..55.."),
        held("6ggg. 6gggg 6gg.. 6.... 6...."),
    ]


def bar(step: int) -> Canvas:
    """Its length says how much is left, and so does its colour."""
    picture = Canvas(16, 8).fill(box(1, 2, 14, 4, 1), "0").fill(box(2, 3, 12, 2), "2")
    return picture.fill(box(2, 3, max(1, step), 2), "k" if step < 4 else "g" if step < 8 else "o")


def outline(width: int, height: int) -> Canvas:
    """The screen's outline on a minimap."""
    shape = box(8 - width // 2, 8 - height // 2, width, height)
    return Canvas(16, 16).fill(shape - box(9 - width // 2, 9 - height // 2, width - 2, height - 2), "6")


def marks() -> dict[str, list[Canvas]]:
    """What is drawn over the map."""
    hatch = {(x, y) for x, y in box(1, 1, 14, 14) if (x + y) % 2}
    # A pin and not an arrow, which would point the wrong way when it waits at the screen's edge.
    pin = Canvas.parse("""
        ..666ggg.. .66g00ggg. 66gg00gggk 6ggg00gggk 6ggggggggk
        .ggg00ggk. .ggg00gkk. ..ggggkk.. ...ggkk... ....gk....
    """)
    flags = ("6ppo.... 6poopppo 6ooooooo 6oo..oo.", "6..ppo.. 6ppooopo 6ooooooo 6..ooo..")
    return {
        "cursor": cursor(),
        "box_corner": [Canvas(8, 8).fill(line((1, 6), (1, 1), (6, 1)), "p").outlined("0")],
        "mark_move": [stroke(ring(radius), "p") for radius in (7, 5.6, 4, 2.4)],
        "mark_attack": [
            stroke(fourfold(line((at, at), (at + 2, at + 2)) | line((at + 1, at), (at + 2, at + 1))), "k")
            for at in (1, 2, 4, 5)
        ],
        "mark_ping": [stroke(ring(radius) | oval(8, 8, 1.5), "g") for radius in (3, 5, 7)],
        "mark_goal": [Canvas(16, 16).stamp(pin, 3, top).outlined("0") for top in (5, 2)],
        "rally_flag": [Canvas(16, 16).stamp(Canvas.parse(flag + " 6 5 5 5 4"), 7, 6).outlined("0") for flag in flags],
        "cell_mark": [
            Canvas(16, 16).fill(box(0, 0, 16, 16) - box(1, 1, 14, 14), "p").fill({p for p in hatch if p[1] % 2}, "o"),
            Canvas(16, 16).fill(hatch, "j").fill(fourfold(line((2, 2), (7, 7))), "k"),
        ],
        "health_bar": [bar(step) for step in range(13)],
        "mini_box": [outline(8, 6), outline(16, 10)],
        "mini_alarm": [
            Canvas(8, 8).fill({(x, y) for x in range(8) for y in (x, 7 - x) if abs(x - 3.5) < far}, ink)
            for far, ink in ((4, "k"), (3, "6"))
        ],
        "mini_ping": [Canvas(8, 8).fill(ring(radius, 1, 4), "g") for radius in (2, 3, 4)],
        "hud_ore": [sign("..6H.. .66HG. 66HHGG 6HHHGG .HHGG. ..HG..", 8)],
        "hud_units": [sign(".6665. 66HHH5 66GGG5 .5554. cccccc cccccc", 8)],
        "hud_gate": [sign(".6665. 6.cc.5 6c66c5 5.cc.4 .5444. 555444", 8)],
        "hud_clock": [sign(".6666. 661665 661665 661115 666655 .5555.", 8)],
    }


def icons() -> dict[str, Canvas]:
    """One for each kind and each command."""
    trooper = soldier(TROOPER)[3].crop(4, 4, 16, 16)
    typed = [pair for names, text in SIGNS.items() for pair in zip(names.split(), frames(text), strict=True)]
    portal = stroke(ring(7, 2.2), "5").fill(oval(8, 8, 4), "c").fill(oval(8, 8, 2), "6")
    return {name: picture.centred(16, 16).outlined("0") for name, picture in typed} | {
        "crystal": crystal(5).recoloured("FI", "16"),
        "gate": portal,
        "attack": stroke(ring(6), "k").stamp(stroke(TICKS, "6")),
        "stop": stroke(radial(8, 8, [7] * 8, 1 / 16), "k").fill(box(4, 7, 8, 2), "6"),
        "ping": stroke(ring(7) | ring(4) | oval(8, 8, 1.2), "g"),
        "army": Canvas(16, 16).stamp(trooper, -4, -2).stamp(trooper, 3, -2).stamp(trooper, -1, 2),
        "train": Canvas(16, 16).stamp(trooper, -3, 1).stamp(stroke(box(11, 1, 2, 6) | box(9, 3, 6, 2), "H")),
        "scenery": sign("....665..... ..6655544... .665555443.. .655554443.. 6555444433.5 554444333554 .4433333.443"),
    }


def files() -> dict[str, bytes]:
    """Marks on one palette, and icons on that of the hulls, so that they take a team's colours."""
    route = [sign("dc cb", 8), sign("6dccc 6cccb 6bb.. 6.... 5....", 8)]
    return png.sprites(MARKS, **marks()) | png.sprites(
        INKS, route_mark=route, **{f"icon_{name}": [icon] for name, icon in icons().items()}
    )
