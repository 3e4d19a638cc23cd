"""What every face is made with: shaded parts, and eyes and mouths for each mood."""

from collections.abc import Callable

from art import png
from art.canvas import Canvas, frames, sheet
from art.shapes import Shape, grown, moved

SIZE = 32
# The frames of a face, in the order of `Mood` in the game.
MOODS = CALM, BLINKING, THINKING, GLAD, SORRY = range(5)

EYES = frames("""
    .00. .... .... .... ....
    0600 .... 0000 .00. 00..
    0000 .... 0600 0..0 .000
    0000 0..0 0000 0..0 0600
    .00. .00. .00. .... .00.
""")
MOUTHS = frames("""
    0....0 0....0 ...... 000000 ......
    .0000. .0000. ..000. 0jjjj0 .0000.
    ...... ...... ...... .0kk0. 0....0
    ...... ...... ...... ..00.. ......
""")


def both(shape: Shape) -> Shape:
    """A shape and its mirror image."""
    return shape | {(SIZE - 1 - x, y) for x, y in shape}


def part(picture: Canvas, shape: Shape, ramp: str, depth: int = 2) -> None:
    """Paints an outlined part, lit from the top left. The ramp is its shade, its colour and its light."""
    shade, colour, light = list(ramp)
    picture.fill(grown(shape), "0").fill(shape, shade).fill(shape & moved(shape, -1, -depth), colour)
    picture.fill((shape - moved(shape, 1, 1)) & moved(shape, -2, -3), light)


def eyes(picture: Canvas, mood: int, left: int, top: int) -> None:
    """Paints a pair of eyes, with a tear if they are sorry."""
    eye = EYES[mood]
    picture.stamp(eye.mirrored() if mood == SORRY else eye, left, top).stamp(eye, SIZE - 4 - left, top)
    if mood == SORRY:
        picture.stamp(Canvas.parse(".d dd dd"), SIZE - 2 - left, top + 5)


def mouth(picture: Canvas, mood: int, top: int) -> None:
    """Paints a mouth."""
    picture.stamp(MOUTHS[mood], 13, top)


def face_files(*painters: Callable[[int], Canvas]) -> dict[str, bytes]:
    """A sheet of every mood for each painter, under its name."""
    return {f"sprites/{paint.__name__}.png": png.fitted(sheet(map(paint, MOODS))) for paint in painters}
