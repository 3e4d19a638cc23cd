"""The people of Gullhaven: a head in three views, on Wren's walk in other clothes."""

from aseprite import sprite
from wren import BODIES, PIVOT, walk

from art.canvas import Canvas, frames

# Each has a coat of three shades, a collar and legs of two, a skin, an apron or none, and heads.
FOLK = {
    "maren": ("1ab", "GH", "12", "y", "", """
        .....6665..... .....6665..... ..665.........
        .....5554..... ....665554.... .66554........
        ...66644555... ...64555445... .5544666655...
        ..6666655555.. ..6664444555.. ..4666666555..
        .66665yy55554. .666665555554. .6666655555y..
        .665yyyyyy554. .666555555554. .665555yyyyy..
        .65fffyyfff54. .655555555544. .6555ffffffff.
        .55f0ffff0f44. .555555555444. .555yZyyyf0f..
        ..4yfyyyyfy4.. ..4555554444.. ..44yyyyyyfyy.
        ...yyyZZyyy... ...44444444... ...44yyyyyZ...
        ....yyyyyy.... .....ZZZZ..... ......yyyy....
    """),
    "shopkeeper": ("uvw", "fg", "WX", "Z", "E", """
        .....kkjj..... .....kkjj..... .....kkjj.....
        ....kkkjjjg... ...gkkkjjj.... ...gkkkjjj....
        ....kkkjjjg... ...gkkkjjj.... ...gkkkjjj....
        ..WWjjjjjjWW.. ..WWjjjjjjWW.. ..WWjjjjjjWW..
        .WWZZZZZZZZWW. .WWXXXWWWWWWW. .WWXXWWZZZZZ..
        .WZZWZZZZWZZW. .WXXWWWWWWWWW. .WXWWWZZZZWZ..
        .ZZZ0ZZZZ0ZZY. .ZWWWWWWWWWWY. .WWWZYZZZZ0ZZ.
        .ZZZ0ZYYZ0ZZY. .ZWWWWWWWWWWY. .WWWZYZZZZ0ZZZ
        ..ZWZWWWWZWY.. ..ZWWWWWWWWY.. ..WWgZZZWZWWW.
        ..ZZWWZZWWZY.. ..ZZZZZZZZYY.. ...ZZZZZZWWZ..
        ....ZZZZYY.... ....YYYYYY.... .....YZZZZ....
    """),
    "fisher": ("mno", "DE", "BC", "y", "", """
        .....EEED..... .....EEED..... .....EEED.....
        ....EEEEDD.... ....EEEEDD.... ....EEEEDD....
        ...EbbbbbbD... ...EbbbbbbD... ...EbbbbbbD...
        EEEEEEEEEEDDDD EEEEEEEEEEDDDD EEEEEEEEEEDDDD
        .CDDDDDDDDDCC. .CDDDDDDDDDCC. .CDDDDDDDDDCC.
        ..5ZZZZZZZZ5.. ..5555555544.. ..55555ZZZZZ..
        .y566yyyy665y. .y6655555544y. ..5555yyy666..
        .y5y0yyyy0y5y. .y6555555544y. ..55yZ5yyy0yy.
        ..666ykky665.. ..5555555444.. ..44y666666kk.
        ..6666666655.. ..5444444445.. ....66666665..
        ...66666555... ....ZZZZZZ.... .....666655...
    """),
    "baker": ("jkl", "56", "WX", "y", "6", """
        ...66.666.5... ...66.666.5... ...66.666.5...
        ..6666666655.. ..6666666655.. ..6666666655..
        ..6666666655.. ..6666666655.. ..6666666655..
        ...65665655... ...65665655... ...65665655...
        ...55555544... ...55555544... ...55555544...
        ..ffffffffff.. ..ffgffffffe.. ..fffffffffff.
        .ffgfyyyyfffe. .ffgfffffffee. .ffgffffyyyy..
        .ffy0yyyy0yfe. .fgffffffffee. .fgfffyyyy0y..
        .fyy0yyyy0yye. .ffffffffffee. .ffffyZyyy0yy.
        gfykkyyyykkyff gfeffffffeeeff .fefeyyykkyy..
        fe.yyyjjyyy.fe fe.eeeeeeee.fe .gf..yyyyyj...
    """),
    "smith": ("234", "23", "12", "Z", "X", """
        ....222111.... ....222111.... ....222111....
        ...22111111... ...22111111... ...22111111...
        ..kkkkkkkjjj.. ..kkkkkkkjjj.. .kkkkkkkkjjj..
        .1jjjjjjjjjj1. .1jjjjkkjjjj1. kjjjjjjjjjjj..
        .11ZZZZZZZZ11. .1211kjjk1111. j121111ZZZZZ..
        .1ZZ0ZZZZ0ZZ1. .1211k21j1111. .12111ZZZZ0Z..
        .1ZZ0ZZZZ0ZY1. .111112111111. .111ZYZZZZ0ZZ.
        .21ZZZZZZZCY.. ..1111211111.. .21.ZZZCZZZZ..
        .11.ZZXXZZY... ....Y121YY.... 21..YZZZZZX...
        .21..ZZZY..... ......12...... kk...YZZZZ....
    """),
    "child": ("FGH", "56", "XY", "y", "", """
        ....lllkkk.... ....lllkkk.... ....lllkkk....
        .g.lllkkkkj.g. .g.lllkjkkj.g. .g.lllkkkkkj..
        lkgllkkkkkjgkj lkgllkkjkkjgkj lkgllkkkkkkj..
        kjkkkykkykkjkj kjkkkkkjkkkjkj kjkkkkkkykkyj.
        j.kyyyyyyyyj.j j.kkkkkjkkjj.j j.kkkkkyyyyy..
        ..yy0yyyy0yy.. ..ykkkkjkjjy.. ..jkkyZyyy0y..
        ..yy0yyyy0yy.. ..yjjjjjjjjy.. ..jjjyyyyy0yy.
        ...lyyjjyyl... ...jjjjjjjj... ...jjyyylyj...
    """),
    "scholar": ("uvw", "gh", "uv", "y", "", """
        ......ww...... ......ww...... ......ww......
        ..wwwwwwwvvv.. ..wwwwwwwvvv.. ..wwwwwwwvvv..
        wwwwwwgggggvvv wwwgggggwvvvvv wwgggggwwvvvvv
        ..uuvvvvuuug.. ..guvvvvuuuu.. ..guvvvvuuuu..
        ..XXuuuuuuXg.. ..gXuuuuuuXX.. ..gXuuuuuuXX..
        .XXYyyyyyyXhX. .XhYYXXXXXXXX. .XhYXXXyyyyy..
        .XX666yy666XX. .XYXXXXXXXXXX. .XYXXXyyy666..
        .XX606XX606XX. .XXXXXXXXXXXX. .XXXyZXXX606y.
        .XX666yy666XX. .XXXXXXXXXXXX. .XXXyyyyy666y.
        .XXyyyZZyyyXX. .XXXXXXXXXXXX. .XXXXyyyyyZ...
        ....yyyyyy.... ...XXXXXXXX... ...XX.yyyy....
    """),
    "sailor": ("456", "ab", "1a", "Z", "", """
        ......kk...... ......kk...... ......kk......
        ...66666655... ...66666655... ...66666655...
        ..6666666555.. ..6666666555.. ..6666666555..
        ..abbbbbbaaa.. ..abbbbbbaaa.. .aabbbbbbaaa..
        .111Z11Z11111. .11211aa11111. a111211111Z1..
        .11ZZZZZZZZ11. .1211a11a1111. .112111ZZZZZ..
        .1ZZ0ZZZZ0ZZ1. .111111111111. .1111ZZZZZ0Z..
        .ZZZ0ZZZZ0ZZY. .Z1111111111Y. .111ZYZZZZ0ZZ.
        .gZZZZZZZZZY.. ..Z11111111Yg. ..11gZZZZZZZ..
        ...ZZ6666ZY... ...YYYYYYYY... ...YZZZZZ66...
        ....ZZZZYY.... ....YYYYYY.... ......ZZZY....
    """),
}  # fmt: skip


def clothed(name: str) -> list[Canvas]:
    """The walking bodies, in someone's clothes."""
    coat, collar, legs, skin, apron, _ = FOLK[name]
    bodies = []
    for index, plain in enumerate(BODIES):
        body = Canvas(14, 8).stamp(plain)
        # Only Wren has a scarf with ends.
        for x, y, colour in plain.pixels():
            if colour in "jk" and (y > 0 or x < 4):
                body.put(x, y, "." if x < 4 else "g")
        body = body.recoloured("fghjkaby", coat + collar + legs + skin)
        if apron and index not in (2, 3):
            bib = Canvas.parse(
                ".####. .####. ###### ###### .####." if index < 2 else ".....# .....# .....# .....# ...###"
            )
            body.stamp(bib.recoloured("#", apron), 4 if index < 2 else 5, 1)
        if name == "sailor":
            body.rows[2:5:2] = [["b" if colour in coat else colour for colour in row] for row in body.rows[2:5:2]]
        if name == "child":
            body = Canvas.parse(" ".join("".join(body.rows[y]) for y in (0, 2, 3, 5, 6, 7)))
        bodies.append(body)
    return bodies


def files() -> dict[str, bytes]:
    """A walking sheet for each."""
    sheets = (sprite(f"{name}_art", walk(frames(looks[-1]), clothed(name)), PIVOT) for name, looks in FOLK.items())
    return {path: data for sheet in sheets for path, data in sheet.items()}
