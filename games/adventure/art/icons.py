"""Items, and the pieces of the status bar."""

from aseprite import inked, sprite

from art.canvas import Canvas, frames
from art.shapes import oval

ICONS = {
    "sword lantern grapple conch key boss_key": """
        ..........66 ....ffff.... .....65..... .........66. ...hhgg... .h..hg..g.
        .........665 ...f....f... ..666655554. ....6..66IG. ..hg..gf.. .hghgggff.
        ........6654 ...f....f... .665.65.454. ....66IG6IG. ..g....f.. .hggkkgff.
        .......6654. ....hggf.... 65...54...44 .6..6IIHGG.. ..gg..ff.. .ggk6kjff.
        ......6654.. ..hhggggff.. 65...54...44 .666GGIIHHG. ...ggff... .ggkkjjff.
        .....6654... ..f.llll.f.. 6....54....4 ..6IIIGGHGF. ....gf.... ..ggjjff..
        .hg.6654.... ..flhhhhlf.. .....54..... .66IIIIHGG.. ....gf.... ...ggff...
        ..hg654..... ..flh66hlf.. .....54..... 66xxIIHHHGGG ....gfgg.. ....gf....
        ...gg4...... ..flh66hlf.. ....hggf.... 6xwvxIHHGF.. ....gff... ....gfgg..
        ..bbgf...... ..fllhhllf.. ....g..f.... 6xvuwHHGF... ....gfgg.. ....gff...
        hbb..ff..... ..hggggggf.. ....gfff.gf. .6xwxHGF.... ....gfff.. ....gfggg.
        gf.......... ..ffffffff.. ......ffff.. ..IHHGF..... .......... ....gffff.
    """,
    "lens ember chowder fish bun": """
        ....hhgg.... ......k..... ...6...6.... ............ ............
        ..hhggggff.. .....kk..... ....6...6... .....bb..... ............
        .hggddddgff. .....klk.... ...6...6.... ....bbbb...b ....gggf....
        .hgd66ddcgf. ..k.kllk.... ............ ..cccccbb.bb ..gghhggff..
        hgd66dddccff ..kkllgkk.k. ..66666655.. .cccccccbbb. .ghhyggyggf.
        hgd6dddcccff .kkllgglkkk. .6hhlhhyhh5. c6bdccccbbb. .ghyggyggyf.
        ggddddcccbff .kllghhgllk. 6hyhhhlhhhh4 cbbddddccbbb gggyggyggyff
        ggdddcccdbff .klgh66hglk. c6666555544b dddd666dd..b gggggggggfff
        .ggcccddbff. .klgh66hglj. ccccccccbbbb .66666dd.... fggggggfffff
        .gffccbbfff. .jklghhglkj. .cdcdcdcbbb. ....bb...... .ffffffffff.
        ..ffffffff.. ..jkllllkj.. ..cccbbbbb.. ............ ..yyyyyyyy..
        ....ffff.... ...jjjjjj... ...bbbbbb... ............ ............
    """,
    "big_heart heart_piece bell shell heart": """
        .hhgg..hggg. .6655..5555. ............ .......... .......
        hgkkggggkkgf 65kk55444444 .kk......kk. .......... .......
        hk66kkkkkkjf 6k66kk4bbbb4 ..kkkkkkkj.. ...6yy6... .kk.kk.
        gk6kkkkkkkjf 5k6kkk4bbbb4 ....jggj.... .6yt6ytyy. k6kkkkj
        gkkkkkkkkkjf 5kkkkj4bbbb4 ....hggf.... 6y6t6ytyty kkkkkkj
        gfkkkkkkkjff 54kjjj4bbb44 ...h6gggf... y6yt6ytyyt .kkkkj.
        .gfkkkkkjff. .5444444444. ...hggggf... .y6ytytyt. ..kkj..
        ..gfkkkjff.. ..54bb4b44.. ...ffffff... ..yytytt.. ...j...
        ...gfkjff... ...54b444... ...gg00ff... ...yytt... .......
        ....gfff.... ....5444.... ....g0ff.... ..6yyttt.. .......
        .....ff..... .....44..... ............ .......... .......
    """,
}
HEARTS = frames("""
    .33.33.. .kk.33.. .kk.kk..
    3003003. k6kk003. k6kkkkk.
    3000003. k6kk003. k6kkkkk.
    3000003. kkkk003. kkkkkkk.
    .30003.. .kkk03.. .kkkkk..
    ..303... ..kk3... ..kkk...
    ...3.... ...k.... ...k....
    ........ ........ ........
""")
STAR_IRON = """........6... ...cccb666.. ..cddccb6b.. .cdd6dccbbb. cdd666dcbbb. cddd6dcbbbbb ccddccbbbdbb
               bccccbbbd6db .bbcbbbbbdb. ..bbbbbbbb.."""
PROMPT = ".6666666. 6666b6666 666b6b666 666bbb666 666b6b666 666666665 .5556555. ....5...."


def shade(width: int, height: int) -> Canvas:
    """A shadow. Its edge has every other pixel, so that the ground shows through."""
    x, y = width / 2, height / 2
    edge = {(u, v) for u, v in oval(x, y, x - 1, y * 0.75) if (u + v) % 2}
    return Canvas(width, height).fill(edge | oval(x, y, x - 3, y / 2), "1")


def files() -> dict[str, bytes]:
    """An icon for each item, and the looks that the kit asks for."""
    typed = {n: icon for names, text in ICONS.items() for n, icon in zip(names.split(), frames(text), strict=True)}
    typed["sharp_sword"] = typed["sword"].recoloured("54b", "dck")
    typed["shell5"] = typed["shell"].recoloured("6yt", "dcb")
    typed["shell20"] = typed["shell"].recoloured("6yt", "hgf")
    typed["star_iron"] = Canvas.parse(STAR_IRON)
    result: dict[str, bytes] = {}
    for name, icon in typed.items():
        result |= sprite(f"{name}_icon", [icon.centred(16, 16).outlined("0")])
    prompt = Canvas.parse(PROMPT)
    hearts = [heart.recoloured("6", "h") for heart in HEARTS]
    return (
        result
        | sprite("ui_heart", hearts)
        | sprite("ui_shadow", [shade(16, 8)])
        | sprite("ui_big_shadow", [shade(32, 16)])
        | sprite("ui_prompt", [inked(prompt), inked(prompt, lift=1)], ticks=20)
    )
