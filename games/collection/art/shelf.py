"""The launcher's room: wallpaper, shelf, wordmark and the cartridge shell."""

from art import png
from art.canvas import Canvas, frames
from art.light import plate
from art.shapes import box, line, moved, oval

SHELL = "0123456abcdefgh"
# The label's corner in the 96x64 shell, which puts its centre 5 pixels below the shell's.
LABEL_LEFT, LABEL_TOP = 12, 17

WORDMARK = """
    #########.. ..#######.. ..######## ###....### .######### ########### ######### #########..
    ##########. .#########. .######### ###...#### ########## ########### ######### ##########.
    ###....#### ####...#### ####...... ###..####. ###....... ....###.... ###...... ###....####
    ###.....### ###.....### ###....... ###.####.. ###....... ....###.... ###...... ###.....###
    ###....#### ###.....### ###....... #######... #########. ....###.... #######.. ###....####
    ##########. ###.....### ###....... #######... .######### ....###.... #######.. ##########.
    #########.. ###.....### ###....... ###.####.. .......### ....###.... ###...... #########..
    ###........ ####...#### ####...... ###..####. .......### ....###.... ###...... ###........
    ###........ .#########. .######### ###...#### ########## ....###.... ######### ###........
    ###........ ..#######.. ..######## ###....### #########. ....###.... ######### ###........
"""

# A pocket with steps stitched on it.
EMBLEM = """
    dddddddddddddc
    cccccccccccccb
    aaaaaaaaaaaaaa
    cbbbbbbbb666ba
    cbbbbbbbbgggba
    cbbbbb666gggba
    cbbbbbggggggba
    cbb666ggggggba
    cbbgggggggffba
    cbbaaaaaaaaaba
    .bbbbbbbbbbba.
    ..abbbbbbbaa..
    ....aaaaaa....
"""

ARROW = """
    ........
    ........
    .6......
    .6h.....
    .6gh....
    .hggh...
    .hgggh..
    .hggggh.
    .hggggf.
    .hgggf..
    .hggf...
    .hgf....
    .gf.....
    .f......
    ........
    ........
"""

MOTIFS = (
    "...###... ...###... ...###... ######### ####.#### ######### ...###... ...###... ...###...",
    ".....###. ....##### ....##### ....##### .###.###. #####.... #####.... #####.... .###.....",
    "......... .##...##. ####.#### ######### ######### .#######. ..#####.. ...###... ....#....",
    "....#.... ...###... ...###... ######### .#######. ..#####.. ..#####.. .###.###. .#.....#.",
)


def wallpaper() -> Canvas:
    """A tone-on-tone lattice, with a pad, buttons, a heart and a star in its diamonds."""
    picture = Canvas(64, 64, "M", wrap=True)
    for y in range(64):
        for x in range(64):
            if abs(x % 32 - 15) + abs(y % 32 - 15) < 16:
                picture.put(x, y, "N")
    for i, motif in enumerate(MOTIFS):
        picture.stamp(Canvas.parse(motif).recoloured("#", "M"), 11 + i % 2 * 32, 11 + i // 2 * 32)
    return picture


def shelf() -> Canvas:
    """The header band, and a wooden board over the caption panel."""
    picture = Canvas(240, 160)
    for top, stripes in ((0, "L" + "K" * 19 + "0gf0"), (112, "CDDDEfee0J" + "K" * 24 + "1" + "J" * 13)):
        for y, colour in enumerate(stripes):
            picture.fill(box(0, top + y, 240, 1), colour)
    for left in range(0, 240, 80):
        for x, y, length, colour in ((6, 114, 14, "C"), (44, 113, 20, "C"), (28, 118, 18, "f"), (62, 118, 6, "f")):
            picture.fill(box(left + x, y, length, 1), colour)
    return picture


def brand() -> Canvas:
    """The emblem, then POCK in silver and STEP in gold."""
    picture = Canvas(112, 16).stamp(Canvas.parse(EMBLEM), 1, 1)
    left = 19
    for i, letter in enumerate(frames(WORDMARK)):
        face, side = ("6666655555", "3") if i < 4 else ("hhhggggggg", "e")
        for x, y, _ in letter.pixels():
            picture.put(left + x, 2 + y, face[y])
            picture.put(left + x, 3 + y, side)
        left += letter.width + 1
    return picture.outlined("0")


def cart() -> Canvas:
    """A grey shell with shoulders, an arched thumb grip and a recess for the label."""
    picture = Canvas(96, 64)
    body = box(4, 4, 88, 59, 2) | box(1, 1, 94, 12, 2)
    plate(picture, body, "246", "0")
    picture.fill((body - moved(body, -2, -2)) & moved(body, -1, -1) & moved(body, 1, 1), "3")
    picture.fill((body - moved(body, 2, 2)) & moved(body, 1, 1) & moved(body, -2, -2), "5")
    plate(picture, oval(48, 17, 33, 13) & box(0, 0, 96, 13), "534")
    picture.fill(line((20, 12), (75, 12)), "5")
    arch = oval(48, 17, 33, 13) & box(0, 0, 96, 13)
    picture.fill(arch - moved(arch, 0, 1), "2")
    for i in range(3):
        plate(picture, box(42 + i * 4, 9 - i, 4, 2 + i), "445")
    for left in (6, 87):
        for top in range(22, 50, 4):
            picture.fill(box(left + 1, top, 2, 1), "2").fill(box(left + 1, top + 1, 2, 1), "5")
    recess = box(LABEL_LEFT - 1, LABEL_TOP - 1, 74, 42, 1)
    picture.fill(moved(recess, 1, 1), "5").fill(recess, "1").fill(box(LABEL_LEFT, LABEL_TOP, 72, 40), "2")
    return picture.stamp(Canvas.parse("222222 .2223. ..23.."), 45, 59)


def shadow() -> Canvas:
    """A soft shadow in the colours of the board."""
    return Canvas(64, 8).fill(oval(32, 4, 32, 2.4), "C").fill(oval(32, 4, 28, 2), "B").fill(oval(32, 4, 23, 1), "A")


def files() -> dict[str, bytes]:
    """Everything in the launcher but the labels."""
    maps = {"maps/wallpaper.png": png.fitted(wallpaper()), "maps/shelf.png": png.fitted(shelf())}
    arrow = Canvas.parse(ARROW).outlined("0")
    return (
        maps | png.sprites(SHELL, brand=[brand()], cart=[cart()], arrow=[arrow]) | png.sprites("ABC", shadow=[shadow()])
    )
