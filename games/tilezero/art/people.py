"""The faces of the people at the table: one for each profile, and a guest."""

from portrait import SIZE, both, eyes, face_files, mouth, part

from art.canvas import Canvas
from art.shapes import Shape, box, oval, polygon

HEAD = oval(16, 17, 10, 10) | both(oval(5.5, 18, 2))
CROWN = oval(16, 13, 11.5, 10)


def person(mood: int, ramps: str, behind: Shape, fringe: Shape) -> Canvas:
    """Head and shoulders. The ramps are those of the skin, the hair and the shirt."""
    skin, hair, shirt = ramps.split()
    picture = Canvas(SIZE, SIZE)
    part(picture, behind, hair)
    part(picture, oval(16, 34, 12, 7), shirt)
    part(picture, HEAD, skin, 1)
    part(picture, fringe, hair, 1)
    eyes(picture, mood, 9, 15)
    mouth(picture, mood, 22)
    return picture


def player_1(mood: int) -> Canvas:
    """A mop of brown hair."""
    fringe = polygon((0, 0), (32, 0), (32, 17), (26, 16), (22, 10), (17, 13), (16, 10), (9, 13), (5, 17), (0, 17))
    return person(mood, "Zyy WXY bcd", set(), CROWN & fringe | polygon((14, 4), (21, 0), (20, 5)))


def player_2(mood: int) -> Canvas:
    """Two puffs."""
    return person(mood, "XYZ 123 fgg", both(oval(6, 6.5, 5)), CROWN - oval(16, 20, 11, 10) & box(0, 0, SIZE, 15))


def player_3(mood: int) -> Canvas:
    """Long red hair."""
    fringe = CROWN & polygon((0, 0), (32, 0), (32, 20), (26, 17), (20, 8), (13, 12), (6, 14), (4, 20), (0, 20))
    return person(mood, "Zyy jkl nop", oval(16, 19, 14, 13), fringe)


def player_4(mood: int) -> Canvas:
    """A cap."""
    return person(mood, "YZZ GHI vww", set(), CROWN & box(0, 0, SIZE, 12) | box(14, 10, 17, 3, 1))


def guest(mood: int) -> Canvas:
    """A woolly hat."""
    picture = person(mood, "Zzz ìíí 345", oval(16, 3.5, 3), CROWN & box(0, 5, SIZE, 7))
    part(picture, box(5, 10, 22, 3), "566", 1)
    return picture


def files() -> dict[str, bytes]:
    """A sheet for each."""
    return face_files(player_1, player_2, player_3, player_4, guest)
