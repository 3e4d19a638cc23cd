"""The master palette. One character names each colour, so a string is a ramp, a palette or a row of pixels.

Ramps run from dark to light; shadows lean blue and lights lean yellow. Every value is exact in RGB555.
"""

CLEAR = "."

STEEL = "0123456"
BLUE = "abcd"
GOLD = "efgh"
RED = "ijkl"
GREEN = "mnop"
MAGENTA = "qrst"
VIOLET = "uvwx"
ROCK = "ABCDE"
TEAL = "FGHI"
NIGHT = "JKLMNO"
DUSK = "PQRS"
MEADOW = "9TUV"
CLAY = "WXYZ"
SEA = "78"
SAND = "zy"
# The six Okabe-Ito colours, which stay apart in colour blindness, and a shade of each.
GLAZES = "áéíóúý"
GLAZE_SHADES = "àèìòùÿ"
# For backdrops, which are painted in shades and then recoloured, so these names are never typed.
MOSS = "!#$%&*"
CINDER = "+:;<=>"
# The grounds of a moon, a tone just under and just over each, and the middle steps of two team colours.
DUST = "αβγδε"
SLATE = "ζηθι"
FROST = "κλμν"
HALF_TONES = "ρςτυφχ"
ABYSS = "ψω"
BANNERS = "ξπ"

_RAMPS = {
    STEEL: "181830 283050 404870 607098 90a0c0 c8d8e8 f8f8f8",
    BLUE: "203888 2860d0 48a0f8 a0e0f8",
    GOLD: "804028 c87820 f8c030 f8f0a0",
    RED: "581830 a82830 f05038 f89030",
    GREEN: "184840 288848 58c050 b0e870",
    MAGENTA: "480840 c01090 f830c8 f8a8e8",
    VIOLET: "302060 504098 7868d0 b0a8f0",
    ROCK: "403040 685058 987868 c8a880 f0d8a8",
    TEAL: "185868 209098 48d0b8 b8f8e0",
    NIGHT: "101838 182040 182850 203860 284870 386080",
    DUSK: "202048 302858 403068 584078",
    MEADOW: "387050 509858 78b860 a0d070",
    CLAY: "502838 784040 a86848 d09860",
    SEA: "2870b8 3898d0",
    SAND: "e0c090 f8c8a0",
    GLAZES: "f0e040 58b0e8 c878a8 00a070 d86000 0070b0",
    GLAZE_SHADES: "b89828 3078b8 904878 006858 903818 104880",
    MOSS: "102020 183028 204030 305038 486840 688048",
    CINDER: "201820 301820 482028 682828 883828 a85028",
    DUST: "504878 706090 8878a0 a090b0 c8b8c8",
    SLATE: "303860 405078 506088 7088a8",
    FROST: "6890c0 88b8d8 a8d0e8 e0f0f8",
    HALF_TONES: "807098 9080a8 384870 485880 80b0d0 98c0e0",
    ABYSS: "281038 381848",
    BANNERS: "d83838 186858",
}

COLOURS: dict[str, bytes] = {CLEAR: bytes(3)} | {
    name: bytes.fromhex(value)
    for ramp, values in _RAMPS.items()
    for name, value in zip(ramp, values.split(), strict=True)
}


def pick(ramp: str, level: float) -> str:
    """The step of `ramp` for a brightness from 0 to 1; levels outside that range are clamped."""
    return ramp[max(0, min(len(ramp) - 1, int(level * len(ramp))))]
