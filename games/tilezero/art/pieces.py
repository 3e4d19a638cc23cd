"""The 36 tiles, at 16 pixels and at 8, on the cloth and off it.

Shape is a rule, so colour has a second cue: the light glazes have dark shapes and the dark glazes white ones, and the
three of each kind are plain, have marked corners, or have a bar down each side.
"""

from art import png
from art.canvas import Canvas, frames, sheet
from art.palette import GLAZE_SHADES, GLAZES
from art.shapes import box, shrunk

CLOTH = "Q"
PALETTE = GLAZES + GLAZE_SHADES + "06" + CLOTH
# A tile that cannot be laid. Its own shade will not do for every glaze: that of sky is as bright as blue.
DIM = "àOìm=M" + "111111" + "04" + CLOTH

# Ring, moon, peak, heart, star, bolt.
SHAPES = frames("""
    ..#####.. ..####... ....#.... .##...##. ....#.... ....####.
    .#######. .###..... ....#.... ####.#### ....#.... ...####..
    ###...### ###...... ...###... ######### ...###... ..####...
    ##.....## ###...... ...###... ######### ######### .####....
    ##.....## ###...... ..#####.. ######### .#######. .#######.
    ##.....## ####....# ..#####.. .#######. ..#####.. ....###..
    ###...### #####..## .#######. ..#####.. ..#####.. ...###...
    .#######. .#######. ######### ...###... .###.###. ..##.....
    ..#####.. ..#####.. ######### ....#.... .#.....#. .##......
""")
SMALL_SHAPES = frames("""
    .###. .###. ..#.. ##.## ..#.. ...#.
    #...# ##... ..#.. ##### ##### ..#..
    #...# ##... .###. ##### .###. .###.
    #...# ##... ##### .###. .###. ..#..
    .###. .###. ##### ..#.. .#.#. .#...
""")

PLAIN, CORNERS, BARS = range(3)
# The ink and the mark of each glaze: yellow, sky, pink, green, vermilion, blue.
CUES = (("0", PLAIN), ("0", CORNERS), ("0", BARS), ("6", CORNERS), ("6", BARS), ("6", PLAIN))


def tile(colour: int, shape: int) -> Canvas:
    """A glazed tile, with its front edge in shade and a shadow under it."""
    ink, mark = CUES[colour]
    picture = Canvas(16, 16).fill(box(1, 1, 15, 15, 1), "0").fill(box(0, 0, 15, 15, 1), GLAZE_SHADES[colour])
    picture.fill(box(0, 0, 15, 13, 1), GLAZES[colour]).stamp(SHAPES[shape].recoloured("#", ink), 3, 2)
    if mark == CORNERS:
        picture.fill(box(1, 1, 13, 11) - box(1, 1, 13, 11, 2), ink)
    elif mark == BARS:
        picture.fill(box(1, 3, 1, 7) | box(13, 3, 1, 7), ink)
    return picture


def small_tile(colour: int, shape: int) -> Canvas:
    """A tile of the overview."""
    ink, mark = CUES[colour]
    picture = Canvas(8, 8).fill(box(0, 0, 7, 8), GLAZE_SHADES[colour]).fill(box(0, 0, 7, 7), GLAZES[colour])
    marks = {PLAIN: set(), CORNERS: box(0, 0, 7, 7) - box(0, 0, 7, 7, 1), BARS: box(1, 7, 5, 1)}
    return picture.fill(marks[mark], ink).stamp(SMALL_SHAPES[shape].recoloured("#", ink), 1, 1)


def every(side: int) -> list[Canvas]:
    """All 36, colour by colour."""
    return [(tile if side == 16 else small_tile)(colour, shape) for colour in range(6) for shape in range(6)]


def back() -> Canvas:
    """A tile that lies face down."""
    picture = Canvas(16, 16).fill(box(1, 1, 15, 15, 1), "0").fill(box(0, 0, 15, 15, 1), "ù")
    picture.fill(box(0, 0, 15, 13, 1), "à").fill(box(1, 1, 13, 11, 1), CLOTH)
    return picture.fill(box(5, 4, 5, 5, 2), "à")


def board(side: int) -> Canvas:
    """What can lie on the cloth, one under the other: each tile, and then a spot where one can go."""
    size = side - 3
    hollow = box(1, 1, size, size, 1)
    # A hollow with a broken edge, which no tile or rim has.
    dashes = {(x, y) for x, y in hollow - shrunk(hollow) if side == 8 or (x + y) % 4 != 0}
    spot = Canvas(side, side).fill(hollow, "0").fill(dashes, "á" if side == 8 else "à")
    if side == 16:
        spot.fill(box(5, 7, 5, 1) | box(7, 5, 1, 5), "á")
    return sheet([*every(side), spot], 1)


def files() -> dict[str, bytes]:
    """The tiles as sprites, and as the pieces of the board."""
    return {
        "sprites/tile.png": png.encode(sheet([*every(16), back()], 6), PALETTE),
        "sprites/small_tile.png": png.encode(sheet(every(8), 6), PALETTE),
        "maps/board.png": png.encode(board(16), PALETTE),
        "maps/small_board.png": png.encode(board(8), PALETTE),
        "palettes/dim.png": png.swatch(DIM),
    }
