"""The platformer's level, as Tiled saves one: a map, its tileset, and two pictures for the distance."""

import math

from art import png
from art.canvas import Canvas, sheet
from art.noise import chance
from art.shapes import box, line, oval

# Slopes are / and `, or ab and cd over two tiles. Then: - planks, H a ladder, ~ water, s a spring,
# " flowers, o a berry, @ the start and F the flag.
PICTURE = """
    ................................................................
    ................................................................
    ................................................................
    ....................................o.o.o......o................
    .................................-H-------......................
    ..................................H............o................
    ..................................H.........................F.".
    ....................o.o...........H............o......../#######
    ..........o"o.....................H.................."ab########
    ........ab###`......---....o.o....H................./###########
    .".@."ab######`.".........."ab#cd.H..".....".."s."./############
    ###################~~~~~###################~~###################
    ###################~~~~~###################~~###################
    ################################################################
"""
PLAN = PICTURE.split()
# The first column, the width and the ground's row of each beetle's beat, and its speed.
BEETLES = [(26, 7, 11, 0.5), (36, 6, 11, 0.75)]

SIDE = 16
COLUMNS = 8
SLOPES = {"/": (0, 16), "`": (16, 0), "a": (0, 8), "b": (8, 16), "c": (16, 8), "d": (8, 0)}
WATER_FRAMES = 4

Properties = dict[str, str | bool | float]


def rise(letter: str, x: int) -> int:
    """The height of a slope's column of pixels, as the console works it out."""
    left, right = SLOPES[letter]
    return int(left + (right - left) * (x + 0.5) / SIDE + 0.5)


def ground(letter: str, above: str) -> Canvas:
    """Earth under turf, which carries on from a slope above it."""

    def colour(x: int, y: int) -> str:
        if letter in SLOPES:
            depth = y - SIDE + rise(letter, x)
        else:
            depth = y + (rise(above, x) if above in SLOPES else SIDE * (above == "#"))
        turf = "poooo"[: 4 + (x % 4 in (1, 2))] + "nA"
        if depth < len(turf):
            return "." if depth < 0 else turf[depth]
        return "C" if chance(x // 2, y, 1) < 0.07 else "A" if chance(x // 2, y, 2) < 0.05 else "B"

    return Canvas.paint(SIDE, SIDE, colour)


def water(frame: int) -> Canvas:
    """The rippling surface."""

    def colour(x: int, y: int) -> str:
        depth = y - 4 - round(1.2 * math.sin(math.tau * (x / SIDE + frame / WATER_FRAMES)))
        return "." if depth < 0 else "66ccc"[depth] if depth < 5 else "b"

    return Canvas.paint(SIDE, SIDE, colour)


def tile(letter: str, above: str) -> tuple[Canvas, Properties]:
    """The picture and the properties of a letter of the plan."""
    picture = Canvas(SIDE, SIDE)
    match letter:
        case "#":
            return ground(letter, above), {"collision": "solid"}
        case "-":
            picture.fill(box(0, 0, 16, 6), "e").fill(box(0, 0, 15, 4), "f").fill(box(0, 0, 15, 1), "E")
            return picture.fill([(2, 2), (12, 2)], "e"), {"collision": "one_way"}
        case "H":
            for y in (0, 8):
                picture.fill(box(2, y, 12, 3), "e").fill(box(2, y, 12, 2), "D")
            for x in (1, 12):
                picture.fill(box(x, 0, 3, 16), "e").fill(box(x, 0, 2, 16), "f")
            return picture, {"collision": "ladder"}
        case "~":
            return (Canvas(SIDE, SIDE, "b"), {"drowns": True}) if above == "#" else (water(0), {})
        case "s":
            picture.fill(box(6, 10, 4, 6), "E").fill(oval(8, 11, 8, 7) & box(0, 0, 16, 12), "k")
            picture.fill(box(1, 11, 14, 1), "j").fill(oval(5, 7.5, 1.6) | oval(11, 8.5, 1.6), "6")
            return picture, {"bounce": 8.0}
        case '"':
            for x, y, petals in ((3, 10, "k"), (8, 7, "6"), (13, 11, "E")):
                picture.fill(line((x, y), (x, 15)), "n").fill(box(x - 1, y - 1, 3, 3, 1), petals).put(x, y, "f")
            return picture, {}
    return ground(letter, above), {"collision": "slope", "heights": "{}, {}".format(*SLOPES[letter])}


def key(x: int, y: int) -> tuple[str, str] | None:
    """What decides the tile at a place: its letter, and what it lies under."""
    letter, above = PLAN[y][x], PLAN[y - 1][x]
    if letter in ".o@F":
        return None
    if letter in "#~" and above in ("#", "~"):
        return letter, "#"
    return letter, above if letter == "#" and above in SLOPES else "."


def hills() -> Canvas:
    """Two ranges that repeat across."""

    def colour(x: int, y: int) -> str:
        turn = math.tau * x / 192
        near = 46 + 9 * math.sin(2 * turn + 1) + 5 * math.sin(turn)
        far = 22 + 13 * math.sin(turn + 4) + 6 * math.sin(3 * turn)
        return (
            "H" if near + 2 > y > near else "G" if y > near else "I" if far + 2 > y > far else "H" if y > far else "."
        )

    return Canvas.paint(192, 144, colour)


def clouds() -> Canvas:
    """Two flat-bottomed clouds."""
    picture = Canvas(256, 64)
    for x, y in ((48, 24), (176, 56)):
        puffs = oval(x - 16, y - 3, 11, 7) | oval(x, y - 7, 13, 12) | oval(x + 17, y - 3, 12, 8)
        picture.fill(puffs & box(0, 0, 256, y), "6").fill(puffs & box(0, y - 2, 256, 2), "5")
    return picture


def properties(values: Properties) -> str:
    """A <properties> element, or nothing."""
    kinds = {str: "string", bool: "bool", float: "float"}
    each = (f'<property name="{k}" type="{kinds[type(v)]}" value="{str(v).lower()}"/>' for k, v in values.items())
    return f"<properties>{''.join(each)}</properties>" if values else ""


def tileset(keys: list[tuple[str, str]]) -> dict[str, bytes]:
    """A tile for each of `keys`, and then the other frames of the water."""
    tiles = [tile(*it) for it in keys] + [(water(frame), {}) for frame in range(1, WATER_FRAMES)]
    surface = keys.index(("~", "."))
    frames = "".join(f'<frame tileid="{i}" duration="200"/>' for i in [surface, *range(len(keys), len(tiles))])
    said = [f"<animation>{frames}</animation>" if i == surface else properties(it) for i, (_, it) in enumerate(tiles)]
    picture = sheet([art for art, _ in tiles], COLUMNS)
    count = picture.width * picture.height // SIDE**2
    lines = [
        f'<tileset version="1.8" name="land" tilewidth="16" tileheight="16" tilecount="{count}" columns="{COLUMNS}">',
        f' <image source="land.png" width="{picture.width}" height="{picture.height}"/>',
        *(f' <tile id="{i}">{inside}</tile>' for i, inside in enumerate(said) if inside),
        "</tileset>",
    ]
    return {"land.png": png.fitted(picture), "land.tsx": xml(lines)}


def objects() -> list[str]:
    """The object layers."""

    def points(letter: str, down: int) -> list[str]:
        found = [(x, y) for y, row in enumerate(PLAN) for x, it in enumerate(row) if it == letter]
        return [f'x="{x * SIDE + 8}" y="{y * SIDE + down}"><point/>' for x, y in found]

    beats = [
        f'x="{x * SIDE}" y="{(row - 1) * SIDE}" width="{width * SIDE}" height="16">{properties({"speed": speed})}'
        for x, width, row, speed in BEETLES
    ]
    places = [f'type="{name}" {points(letter, SIDE)[0]}' for name, letter in (("start", "@"), ("flag", "F"))]
    lines, ids = [], iter(range(1, 100))
    for number, (name, each) in enumerate({"places": places, "berries": points("o", 8), "beetles": beats}.items()):
        lines.append(f' <objectgroup id="{4 + number}" name="{name}">')
        lines += [f'  <object id="{next(ids)}" {rest}</object>' for rest in each]
        lines.append(" </objectgroup>")
    return lines


def xml(lines: list[str]) -> bytes:
    """A whole file."""
    return "\n".join(['<?xml version="1.0" encoding="UTF-8"?>', *lines, ""]).encode()


def files() -> dict[str, bytes]:
    """Everything in maps/."""
    places = [[key(x, y) for x in range(len(row))] for y, row in enumerate(PLAN)]
    keys = sorted({it for row in places for it in row if it})
    csv = ",\n".join(",".join(str(keys.index(it) + 1 if it else 0) for it in row) for row in places)
    size = f'width="{len(PLAN[0])}" height="{len(PLAN)}"'
    lines = [
        f'<map version="1.8" orientation="orthogonal" renderorder="right-down" {size} tilewidth="16" tileheight="16"',
        '  parallaxoriginx="120" parallaxoriginy="144" backgroundcolor="#a0e0f8" nextlayerid="7" nextobjectid="100">',
        ' <tileset firstgid="1" source="land.tsx"/>',
        ' <imagelayer id="1" name="clouds" offsetx="0" offsety="68" parallaxx="0.125" parallaxy="0.125" repeatx="1">',
        '  <image source="clouds.png" width="256" height="64"/>',
        " </imagelayer>",
        ' <imagelayer id="2" name="hills" offsetx="0" offsety="112" parallaxx="0.375" parallaxy="0.375" repeatx="1">',
        '  <image source="hills.png" width="192" height="144"/>',
        " </imagelayer>",
        f' <layer id="3" name="ground" {size}>',
        f'  <data encoding="csv">\n{csv}\n</data>',
        " </layer>",
        *objects(),
        "</map>",
    ]
    made = {"brookside.tmx": xml(lines), "hills.png": png.fitted(hills()), "clouds.png": png.fitted(clouds())}
    return {f"platformer/maps/{name}": data for name, data in (made | tileset(keys)).items()}
