"""Wren, in a yellow oilskin, and the walk that the islanders share. Views go down, up, right."""

from aseprite import inked, sprite

from art.canvas import Canvas, frames
from art.shapes import box, oval, polar, polygon

PIVOT = (8, 19)

HEADS = frames("""
    .....hhgg..... .....hhgg..... .....hhgg.....
    ...hhhggggf... ...hhhggggf... ...hhhggggf...
    ..hhhggggggf.. ..hhhggggggf.. ..hhhggggggf..
    ..hggggggggf.. ..hhgggggggf.. ..hggggggggf..
    .gffffffffffg. .gffffffffffg. .gfffffffffggh
    hhhggggggggggf hhggggggggggff hhggggggggggf.
    fgXXXXXXXXXXff hggggggggggggf hgggffXXXXXX..
    .XXYXyyXyyXXX. fggggggggggfff ggffXXYXyyXy..
    .XXy0yyyy0yXX. .ffgggggggfff. ffXXYXXyyy0y..
    ..Xy0yyyy0yX.. ..XffffffffX.. ..XYXyZyyy0yy.
    ..XlyyyyyylX.. ..XXYXXYXXXX.. ..XXXXyyylyy..
    ....yyZZyy.... ....XXXXXX.... ....XX.yyyZ...
""")
# Standing, and in mid-stride. The coat is `fgh`, the collar `jk`, the legs `ab` and the hands `y`.
BODIES = frames("""
    ...jkkkkkkj... ...jkkkkkkj... ...jkkkkkkj... ...jkkkkkkj... ...kjkkkkj.... .kkjjkkkkj.... ..kkjkkkkj....
    ..hggjkggggf.. ..hggjkggggf.. ..hggggkjggf.. ..hggggkjggf.. ..kjhgggggf... .j..hgggggf... .j..hgggggf...
    .hgfgkggggfgf. .hgfgkggggfyy. .hgfgggkggfgf. .yyfggggkgfgf. ....hfhgfgf... ...hhgfgggfy.. ....hgfhggff..
    .yyfgggfggfyy. .hgfgggfggfyy. .yyfggggggfyy. .yyfggggggfgf. ....gfyyfgf... ..yygfggggfy.. ...yhggffyyf..
    ...hgggfggf... .yyhgggfggf... ...hggggggf... ...hggggggfyy. ...hgfyyfgf... ..yyfgggggf... ...hgggggyy...
    ...ffffffff... ...ffffffff... ...ffffffff... ...ffffffff... ...ffffffff... ...ffffffff... ...ffffffff...
    ....ba..ba.... ....ba..aa.... ....ba..ba.... ....ba..aa.... .....abba..... ..aaa...bbab.. ..bba...aaaa..
    ...bba..bba... ...bba........ ....aa..aa.... ....aa........ .....abbba.... ...aa....bba.. ...ba....aaa..
""")
ATTACKS = frames("""
    ...jkkkkkkjyy. ...jkkkkkkj... yy.jkkkkkkj... ...jkkkkkkj... yykjjkkkkj.... .kkjjkkkkj....
    ..hggjkggggyy. ..hggjkggggf.. yyhggggkjggf.. ..hggggkjggff. yyhggfggggf... k...hggfhhhgyy
    .hgfgkggggff.. ..fhggfgggff.. .ffggggkggfgf. .hgfggggkgf... ..fffgggggf... ...hggggffffyy
    .yyfgggfggf... ...ffhggfgf... ...fggggggfyy. .yyfggggggf... ....hgggggf... ...hgggggf....
    ...hgggfggf... ...hgfyyfgf... ...hggggggf... ...hggggggf... ...hggggggf... ..hgggggggf...
    ...ffffffff... ...fffyyfff... ...ffffffff... ...ffffffff... ...ffffffff... ..fffffffff...
    ...ba....ba... ..bba....ba... ...ba....ba... ...ba....baa.. ...aa...bba... .aaa....bba...
    ..bba....bba.. .........bba.. ...aa....aa... ...aa......... ...aaa..bbba.. .aa.....bbba..
""")


def figure(head: Canvas, body: Canvas, nod: tuple[int, int] = (0, 0)) -> Canvas:
    """A head on a body, outlined, in a frame of 16x24."""
    picture = Canvas(16, 24).stamp(body, 1, 23 - body.height)
    return picture.stamp(head, 1 + nod[0], 23 - body.height - head.height + nod[1]).outlined("0")


def walk(heads: list[Canvas], bodies: list[Canvas]) -> list[Canvas]:
    """Four frames for each view. The head dips on each stride."""
    front, front_stride, back, back_stride, side, side_stride, side_other = bodies

    def other_foot(body: Canvas) -> Canvas:
        return body.mirrored().stamp(body.crop(0, 0, 14, 2))

    cycles = (
        (front, front_stride, front, other_foot(front_stride)),
        (back, back_stride, back, other_foot(back_stride)),
        (side, side_stride, side, side_other),
    )
    return [
        figure(head, body, (0, step % 2))
        for head, cycle in zip(heads, cycles, strict=True)
        for step, body in enumerate(cycle)
    ]


def cheer() -> Canvas:
    """Both hands up, under a prize."""
    body = Canvas(14, 8).stamp(BODIES[0].crop(3, 0, 8, 8), 3, 0)
    picture = Canvas(16, 24).stamp(body, 1, 15).stamp(HEADS[0], 1, 3).stamp(Canvas.parse("jj kk"), 7, 13)
    arm = Canvas.parse("00.. yy0. yy0. hg0. hg0. hgg0 .hgg ..ff")
    return picture.stamp(arm, 1, 10).stamp(arm.mirrored().recoloured("h", "f"), 11, 10).outlined("0")


def fallen() -> list[Canvas]:
    """A spin, and a slump with the hat over the eyes."""
    down, up, right = (figure(head, body) for head, body in zip(HEADS, BODIES[::2], strict=False))
    wince = Canvas(14, 12).stamp(HEADS[0]).stamp(Canvas.parse("yyyyyyyy 00yyyy00"), 3, 8)
    heap = Canvas.parse("..hgjkkkkjgf.. .hggggggggggf. yyfbbaffbbafyy ...bba..bba...")
    return [figure(wince, ATTACKS[0]), right, up, right.mirrored(), down, figure(wince, heap, (0, 1))]


def swing(facing: float) -> list[Canvas]:
    """The sword raised, smeared through its arc, and held out. `facing` is in turns from the right."""
    cx, cy = 24, 29 if facing >= 0 else 25
    result = []
    for angle, trail in ((-0.22, 0.0), (-0.06, 0.17), (0.03, 0.24), (0.06, 0.0)):

        def at(radius: float, aside: float, angle: float = angle) -> tuple[float, float]:
            return polar(*polar(cx, cy, radius, facing + angle), aside, facing + angle + 0.25)

        blade = Canvas(48, 56).fill(polygon(at(9, -1.6), at(20, -1.6), at(23, 0), at(20, 1.6), at(9, 1.6)), "6")
        blade.fill(polygon(at(9, -1.6), at(20, -1.6), at(22, -0.3), at(9, -0.3)), "4")
        blade.fill(polygon(at(8, -3.4), at(10, -3.4), at(10, 3.4), at(8, 3.4)), "g")
        picture = Canvas(48, 56)
        for colour, thickness in (("c", 10), ("d", 7), ("6", 3.5)) if trail else ():
            turns = [facing + angle - trail * step / 8 for step in range(9)]
            inner = [polar(cx, cy, 23 - thickness * (1 - step / 8), turn) for step, turn in enumerate(turns)]
            picture.fill(polygon(*(polar(cx, cy, 23, turn) for turn in turns), *inner[::-1]), colour)
        picture.stamp(blade.outlined("0"))
        # Swung away from the viewer, it passes behind the hat.
        result.append(picture.fill(oval(24, 21, 7, 5) | box(17, 21, 14, 9), ".") if facing < 0 else picture)
    return result


def cat() -> list[Canvas]:
    """A ginger cat, in the same three views."""
    poses = frames("""
        ..l......l.... ..l......l.... ..l......l.... ..l......l.... .......l...l.. .......l...l..
        ..lk....kl.... ..lk....kl..6. ..ll....ll.... ..ll....ll.... 6......ll.kl.. .6.....ll.kl..
        ..llfllfll..6. ..llfllfll..l. ..llfllfll.... ..llfllfll.... l.....llflfll. .l....llflfll.
        .llllllllll.l. .llllllllll.l. .lllfllflll... .lllfllflll... f.....lllllll. f.....lllllll.
        .ll0llll0ll.f. .ll0llll0ll.f. .llllllllll... .llllllllll... l.....lll0ll0. l.....lll0ll0.
        .ll06kk60ll.l. .ll06kk60lll.. .flllll6llf... .flll6llllf... .llflfjll066k. .llflfjll066k.
        ..f666666f.ll. ..f666666fll.. ..jjjjjljj.... ..jjjljjjj.... .llflfljj666.. .llflfljj666..
        ...jjggjjlll.. ...jjggjjll... ...llflfl..... ...lflfll..... .lllllllljg... .lllllllljg...
        ...ll66lll.... ...ll66lll.... ...lflllf..... ...flllfl..... .llf666fll.... .llf666flll...
        ...lf66fl..... ...66666l..... ...llffll..... ...66ffll..... .lf.....lf.... ll.f...f..66..
        ...66..66..... .......66..... ...66..66..... .......66..... .66.....66.... 6...6..6......
    """)
    return [inked(poses[view * 2 + step % 2], 16, 24) for view in range(3) for step in range(4)]


def moth() -> list[Canvas]:
    """What is left of the Gloam: a moth that fits in a hand."""
    spread, folded = frames("""
        ....5..5.... ....5..5....
        xxw..55..wxx ..xw.55.wx..
        xhgw6006wghx ..xg6006gx..
        xggww66wwggx ..xgw66wgx..
        .wwvvggvvww. ...wvggvw...
        ..xwvggvwx.. ...xvggvx...
        ..xw.ff.wx.. ....wffw....
    """)
    return [inked(pose, 16, 24, lift) for pose, lift in ((spread, 6), (folded, 7), (spread, 8), (folded, 7))] * 3


def files() -> dict[str, bytes]:
    """Wren, the sword, the cat and the moth."""
    leans = (((0, 0), (0, 1)), ((0, 1), (0, 0)), ((-1, 0), (0, 1)))
    attack = [figure(HEADS[v], ATTACKS[2 * v + step], leans[v][step]) for v in range(3) for step in (0, 1, 1)]
    poses = {"walk": walk(HEADS, BODIES), "attack": attack, "cheer": [cheer()], "fallen": fallen()}
    return (
        sprite("wren_art", poses, PIVOT)
        | sprite("sword_swing", swing(0.25) + swing(-0.25) + swing(0), (24, 32), ticks=3)
        | sprite("cat_art", cat(), PIVOT)
        | sprite("moth_art", moth(), PIVOT)
    )
