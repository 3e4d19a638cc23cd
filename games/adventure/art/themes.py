"""The colours and textures of each kind of country and interior."""

from collections.abc import Callable
from dataclasses import dataclass

from art.canvas import Canvas

Texture = Callable[[int, int], str]


def tiled(text: str, ramp: str) -> Texture:
    """A typed pattern that repeats, whose digits count up a ramp."""
    rows = text.split()
    return lambda x, y: ramp[int(rows[y % len(rows)][x % len(rows[0])])]


FLAT = "1"
GRIT = """1111111111111111 1111111111111111 1111111111111111 1111111111111111 1111111111111111 1111122111111111
          1111100111111111 1111111111111111 1111111111111111 1111111111111111 1111111111011111 1111111111111111
          1111111111111111 1111111111111121 1101111111111111 1111111111111111"""
COBBLES = "12210121 21110211 11110111 00001000 01221122 02111011 01111011 10000100"
WEAVE = "11111111 11101111 11010111 10121011 11010111 11101111 11111111 11111111"
CHEQUER = "22222220 21111110 21111110 21100110 21100110 21111110 21111110 00000000"
BOARDS = "11111110 " * 5 + "11101110 " * 2 + "11111110 " * 9
FLAGS = """1221111111111110 2111111111111110 1111111111111110 1111111111111110 1111111111111110 1111111111111110
           1111111111111100 0000000000000000 1111111012211111 1111111021111111 1111111011111111 1111111011111111
           1111111011111111 1111111011111111 1111110011111111 0000000000000000"""
MOSSY_FLAGS = """1222111111111110 2111111111111110 1111111111111110 1111111111111111 1111111111111111 1111111111111111
                 1111111111111110 0000111110000000 1111111012221111 1111111021111111 1111111111111111 1111111111111111
                 1111111111111111 1111111011111111 1111111011111111 1100000000001111"""
SLABS = """1222222222222210 2111111111111110 2111111111111110 2111111111111110 2111111111111110 2111111111111110
           2111111111111110 2111111111111110 2111111111111110 2111111111111110 2111111111111110 2111111111111110
           2111111111111110 2111111111111110 1111111111111100 0000000000000000"""
CRAG = """1111111111111111 1111111111111111 1111111111111111 0110001110000110 1221012221012221 2332102332123321
          3322102322123221 3222101222122221 2222110122112210 2221133011001101 1211332210133210 0110322210332221
          2101222110222221 2211121101222111 1111011000111101 0000000000000000"""
BRICKS = """11111111 11111111 11111111 00000000 33333230 22222220 22222210 00000000
            32303333 22202222 22102222 00000000 22222220 11111110 11111110 00000000"""
PANELS = """11111111 11111111 11111111 22222222 33333333 33333333 33333333 33333333
            33333333 22222222 00000000 11101110 11101110 11101110 11101110 00000000"""
PLATEAU = """1111111111111111 1112211111111111 1121101111111111 1110011111111111 1111111111111111 1111111111111111
             1111111111111111 1111111111111111 1111111111111111 1111111111222111 1111111112111011 1111111111000111
             1111111111111111 1101111111111111 1111111111111111 1111111111111111"""


@dataclass(frozen=True)
class Patch:
    """A second kind of ground: its texture, its border from the outside in, and the colour of shadows on it."""

    texture: Texture
    border: str
    shadow: str
    wild: bool = True


@dataclass(frozen=True)
class Theme:
    """Ramps run from dark to light."""

    name: str
    outdoors: bool
    # Shadow, plain and highlight.
    ground: str
    floor: str
    patches: tuple[Patch, Patch]
    # Four steps, for banks, cliffs and boulders.
    rock: str
    face: Texture
    cap: Texture
    # The edge of a wall's top, from the outside in.
    rim: str
    # Deep, plain, ripple and foam. Lava has none.
    liquid: str
    wild: bool = True

    def plain(self) -> Canvas:
        """A cell of bare ground."""
        return Canvas.paint(16, 16, tiled(self.floor, self.ground))


def _dirt(edge: str) -> Patch:
    return Patch(tiled(GRIT, "DzE"), edge + "D", "D")


_SEA, _LAVA = "78d6", ""

_THEMES = (
    Theme(
        name="village",
        outdoors=True,
        ground="TUV",
        floor=FLAT,
        patches=(_dirt("T"), Patch(tiled(COBBLES, "CDE"), "TC", "C")),
        rock="WXYZ",
        face=tiled(CRAG, "WXYZ"),
        cap=tiled(PLATEAU, "9TU"),
        rim="WYZ9",
        liquid=_SEA,
    ),
    Theme(
        name="forest",
        outdoors=True,
        ground="9TU",
        floor=FLAT,
        patches=(Patch(tiled(GRIT, "CDz"), "9C", "C"), Patch(tiled(GRIT, "TUV"), "U", "T")),
        rock="ABCD",
        face=tiled(CRAG, "ABCD"),
        cap=tiled(PLATEAU, "m9T"),
        rim="ABCm",
        liquid="FGHI",
    ),
    Theme(
        name="beach",
        outdoors=True,
        ground="DEh",
        floor=FLAT,
        patches=(Patch(tiled(GRIT, "DzE"), "z", "D"), Patch(tiled(GRIT, "TUV"), "DT", "T")),
        rock="XYZz",
        face=tiled(CRAG, "WXYZ"),
        cap=tiled(PLATEAU, "YZz"),
        rim="WYzY",
        liquid=_SEA,
    ),
    Theme(
        name="crags",
        outdoors=True,
        ground="BCD",
        floor=FLAT,
        patches=(Patch(tiled(GRIT, "CDz"), "D", "C"), Patch(tiled(COBBLES, "ABC"), "BA", "A")),
        rock="0WXY",
        face=tiled(CRAG, "0WXY"),
        cap=tiled(PLATEAU, "WXY"),
        rim="0XYW",
        liquid=_LAVA,
    ),
    Theme(
        name="house",
        outdoors=False,
        ground="BCD",
        floor=BOARDS,
        patches=(
            Patch(tiled(WEAVE, "ijl"), "igi", "i", wild=False),
            Patch(tiled(CHEQUER, "345"), "B", "3", wild=False),
        ),
        rock="WXYZ",
        face=tiled(PANELS, "WXDE"),
        cap=tiled(FLAT, "00"),
        rim="WYXXW",
        liquid=_SEA,
        wild=False,
    ),
    Theme(
        name="shrine",
        outdoors=False,
        ground="m9T",
        floor=MOSSY_FLAGS,
        patches=(Patch(tiled(GRIT, "9TU"), "T", "9"), Patch(tiled(CHEQUER, "BCD"), "m", "B", wild=False)),
        rock="0ABC",
        face=tiled(BRICKS, "ABCD"),
        cap=tiled(PLATEAU, "0JK"),
        rim="0DCBA",
        liquid="FGHI",
        wild=False,
    ),
    Theme(
        name="grotto",
        outdoors=False,
        ground="NO3",
        floor=FLAGS,
        patches=(Patch(tiled(GRIT, "CDz"), "NC", "C"), Patch(tiled(CHEQUER, "FGH"), "M", "F", wild=False)),
        rock="JMFG",
        face=tiled(BRICKS, "JFGH"),
        cap=tiled(PLATEAU, "JLM"),
        rim="JHGFJ",
        liquid="abcd",
        wild=False,
    ),
    Theme(
        name="mine",
        outdoors=False,
        ground="ABC",
        floor=FLAT,
        patches=(Patch(tiled(GRIT, "BCD"), "C", "B"), Patch(tiled(CHEQUER, "BCD"), "A", "B", wild=False)),
        rock="0WXY",
        face=tiled(CRAG, "WXYZ"),
        cap=tiled(PLATEAU, "0WX"),
        rim="0YX0",
        liquid=_LAVA,
    ),
    Theme(
        name="tower",
        outdoors=False,
        ground="234",
        floor=SLABS,
        patches=(
            Patch(tiled(WEAVE, "FGH"), "FgF", "F", wild=False),
            Patch(tiled(CHEQUER, "345"), "2", "3", wild=False),
        ),
        rock="0123",
        face=tiled(BRICKS, "2345"),
        cap=tiled(FLAT, "PP"),
        rim="05443",
        liquid=_SEA,
        wild=False,
    ),
)
THEMES = {theme.name: theme for theme in _THEMES}
