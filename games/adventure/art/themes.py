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

THEMES = {
    theme.name: theme
    for theme in (
        Theme(
            *("village", True, "TUV", FLAT),
            (_dirt("T"), Patch(tiled(COBBLES, "CDE"), "TC", "C")),
            *("WXYZ", tiled(CRAG, "WXYZ"), tiled(PLATEAU, "9TU"), "WYZ9", _SEA),
        ),
        Theme(
            *("forest", True, "9TU", FLAT),
            (Patch(tiled(GRIT, "CDz"), "9C", "C"), Patch(tiled(GRIT, "TUV"), "U", "T")),
            *("ABCD", tiled(CRAG, "ABCD"), tiled(PLATEAU, "m9T"), "ABCm", "FGHI"),
        ),
        Theme(
            *("beach", True, "DEh", FLAT),
            (Patch(tiled(GRIT, "DzE"), "z", "D"), Patch(tiled(GRIT, "TUV"), "DT", "T")),
            *("XYZz", tiled(CRAG, "WXYZ"), tiled(PLATEAU, "YZz"), "WYzY", _SEA),
        ),
        Theme(
            *("crags", True, "BCD", FLAT),
            (Patch(tiled(GRIT, "CDz"), "D", "C"), Patch(tiled(COBBLES, "ABC"), "BA", "A")),
            *("0WXY", tiled(CRAG, "0WXY"), tiled(PLATEAU, "WXY"), "0XYW", _LAVA),
        ),
        Theme(
            *("house", False, "YZz", BOARDS),
            (Patch(tiled(WEAVE, "ijl"), "igi", "i", wild=False), Patch(tiled(CHEQUER, "CDE"), "C", "C", wild=False)),
            *("WXYZ", tiled(PANELS, "WXDE"), tiled(FLAT, "00"), "WYXXW", _SEA, False),
        ),
        Theme(
            *("grotto", False, "NO3", FLAGS),
            (Patch(tiled(GRIT, "CDz"), "NC", "C"), Patch(tiled(CHEQUER, "FGH"), "M", "F", wild=False)),
            *("JMFG", tiled(BRICKS, "JFGH"), tiled(PLATEAU, "JLM"), "JHGFJ", "abcd", False),
        ),
        Theme(
            *("mine", False, "ABC", FLAT),
            (Patch(tiled(GRIT, "BCD"), "C", "B"), Patch(tiled(CHEQUER, "BCD"), "A", "B", wild=False)),
            *("0WXY", tiled(CRAG, "WXYZ"), tiled(PLATEAU, "0WX"), "0YX0", _LAVA),
        ),
        Theme(
            *("tower", False, "234", SLABS),
            (Patch(tiled(WEAVE, "uvw"), "ufu", "u", wild=False), Patch(tiled(CHEQUER, "345"), "2", "3", wild=False)),
            *("0123", tiled(BRICKS, "2345"), tiled(FLAT, "PP"), "05443", _SEA, False),
        ),
    )
}
