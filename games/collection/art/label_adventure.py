"""The label of Lantern Isle."""

from labels import HEIGHT, gradient, outlined

from art import png
from art.canvas import Canvas
from art.shapes import box, grown, line, moved, oval, polygon

WREN = """
    .....hhgg..... ...hhhggggf... ..hhhggggggf.. .gffffffffffg. hhhggggggggggf fgXXXXXXXXXXff .XXXXyyXyyXXX.
    .XXy0yyyy0yXX. ..Xy0yyyy0yX.. ..XyyyyyyyyX.. ....yyyyyy.... ...jkkkkkkj... ..hggjkggggf.. .hgfgkggggfgf.
    .yyfgggfggfyy. ...hgggfggf... ...ffffffff... ....vv..vv....
"""


def label() -> Canvas:
    """Wren on the shore, under the lighthouse's beam."""
    picture = gradient("0uuvvwy", 0)
    for x, y in ((3, 2), (24, 1), (69, 17), (36, 19), (66, 2)):
        picture.put(x, y, "6")
    picture.fill(box(0, 31, 72, HEIGHT), "v")
    picture.fill(line((28, 32), (38, 32)) | line((31, 34), (36, 34)) | line((33, 37), (40, 37)), "w")
    for x, y in polygon((55, 7), (0, 1), (0, 17), (55, 11)) | polygon((55, 7), (72, 4), (72, 13), (55, 11)):
        if x > 34 or (x + y) % 2:
            picture.put(x, y, "h")
    for land in (oval(60, 40, 19, 8), oval(10, 41, 19, 6)):
        picture.fill(grown(land), "0").fill(land, "m").fill(land - moved(land, 0, 2), "n")
    tower = polygon((51, 13), (59, 13), (62, 35), (48, 35))
    picture.fill(grown(tower), "0")
    for x, y in tower:
        picture.put(x, y, ("6w", "kj")[(y + 2) // 5 % 2][x > 56])
    picture.stamp(
        outlined("....kj.... ..kkkkjj.. .kkkkkjjj. ..000000.. ..h6666h.. ..h6666h.. ..ghhhhg.. vwwwwwwvvv"), 49, 3
    )
    return picture.fill(box(54, 31, 3, 4), "0").stamp(outlined(WREN), 7, 18)


def files() -> dict[str, bytes]:
    """The one label."""
    return {"sprites/label_adventure.png": png.fitted(label())}
