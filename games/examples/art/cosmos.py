"""The pictures and the sound of `asteroids` and `planets`."""

from art import png, synth
from art.canvas import Canvas, frames, sheet
from art.light import plate, solid, sphere, sphere_light
from art.noise import chance, smooth
from art.palette import pick
from art.shapes import box, moved, oval, polygon, radial

RADII = (9, 12, 15)

DIGITS = """
    .66. .6.. 666. 666. 6..6 6666 .66. 6666 .66. .66.
    6..6 66.. ...6 ...6 6..6 6... 6... ...6 6..6 6..6
    6..6 .6.. ..6. .66. 6..6 666. 666. ..6. .66. 6..6
    6..6 .6.. .6.. ...6 6666 ...6 6..6 ..6. 6..6 .666
    6..6 .6.. 6... ...6 ...6 ...6 6..6 .6.. 6..6 ...6
    .66. 666. 6666 666. ...6 666. .66. .6.. .66. .66.
"""


def stars(ramp: str, seed: int) -> Canvas:
    """Thin clouds and stars, which repeat both ways."""

    def cloud(x: int, y: int) -> str:
        depth = smooth(x / 64, y / 40, seed, (4, 4)) + 0.4 * smooth(x / 16, y / 16, seed + 1, (16, 10))
        return pick(ramp, 0.3 + depth * 0.42 + (x + y) % 2 * 0.08)

    picture = Canvas.paint(256, 160, cloud)
    for star in range(90):
        x, y = 1 + int(chance(seed, star, 0) * 254), 1 + int(chance(seed, star, 1) * 158)
        if star < 7:
            picture.stamp(Canvas.parse(".3. 363 .3."), x - 1, y - 1)
        else:
            picture.put(x, y, "2334"[star % 4])
    return picture


def cannon() -> Canvas:
    """A turret that points right."""
    picture = Canvas(32, 32)
    plate(picture, radial(16, 16, [10.5, 10.5, 8, 8] * 6, 1 / 16), "234", "0")
    plate(picture, box(16, 13, 12, 6), "456", "0")
    plate(picture, box(26, 12, 4, 8), "fgh", "0")
    sphere(picture.fill(oval(16, 16, 6.6), "0"), oval(16, 16, 5.6), "bbcd", 16, 16, 5.6)
    return picture


def rock() -> Canvas:
    """A lump with three craters."""
    picture = Canvas(32, 32)
    solid(picture, radial(16, 16, [9.5 + 3 * chance(5, i) for i in range(11)]), "ABCDE", 6, "0")
    for x, y, radius in ((13, 13, 2.8), (20, 18, 2.2), (13, 21, 1.6)):
        picture.fill(moved(oval(x, y, radius), 1, 1), "D").fill(oval(x, y, radius), "B")
    return picture


def asteroids() -> dict[str, bytes]:
    """The cannon, its shots, a rock and what is left of it."""
    shot = Canvas(8, 8).fill(oval(4, 4, 2.6), "l").fill(oval(4, 4, 1.8), "h")
    sizes = (2.8, 2.2, 1.6, 1)
    chips = [Canvas(8, 8).fill(oval(4, 4, size), "B").fill(oval(3.5, 3.5, size - 0.6), "D") for size in sizes]
    sparks = [Canvas(8, 8).fill(oval(4, 4, size + 0.6), ink) for size, ink in zip(sizes, "6hgl", strict=True)]
    crunch = synth.struck(synth.noise(260, [4200, 1500, 600, 300]))
    return (
        png.sprites("023456fghbcdl", cannon=[cannon()], shot=[shot], spark=sparks)
        | png.sprites("0ABCDE", rock=[rock()], chip=chips)
        | {"maps/stars.png": png.fitted(stars("JKL", 3)), "sounds/crunch.wav": synth.wav(crunch, 0.4)}
    )


def planet(ramp: str, radius: int) -> Canvas:
    """A globe with bands of cloud."""
    picture = Canvas(32, 32)
    for x, y in oval(16, 16, radius):
        bands = smooth(x / 9, (y + x / 4) / 2.5, radius) * 0.17
        picture.put(x, y, pick(ramp, sphere_light(x, y, 16, 16, radius) * 0.72 + bands + 0.06))
    return picture.outlined("0")


def fleet(ramp: str) -> Canvas:
    """Three darts that fly to the right."""
    picture = Canvas(16, 16)
    for x, y in ((1, 4), (1, 12), (7, 8)):
        plate(picture, polygon((x, y - 3), (x + 8, y), (x, y + 3), (x + 2, y)), ramp, "0")
    return picture


def number(value: int) -> Canvas:
    """A count of ships."""
    digits = frames(DIGITS)
    return sheet(digits[int(digit)].crop(0, 0, 5, 6) for digit in str(value)).centred(16, 8).outlined("0")


def planets() -> dict[str, bytes]:
    """Three sizes of planet for each side, and the marks that go round them."""
    rings = [oval(20, 20, radius + 4) - oval(20, 20, radius + 2) for radius in RADII]
    gaps = box(14, 0, 12, 40) | box(0, 14, 40, 12)
    return png.sprites(
        "012346ijklabcdg",
        planet=[planet(ramp, radius) for ramp in ("1234", "ijkl", "abcd") for radius in RADII],
        fleet=[fleet(ramp) for ramp in ("kkl", "ccd")],
        ring=[Canvas(40, 40).fill(ring, "g") for ring in rings],
        sight=[Canvas(40, 40).fill(ring - gaps, "6") for ring in rings],
    ) | {
        "sprites/number.png": png.fitted(sheet(map(number, range(100)), 10)),
        "maps/stars.png": png.fitted(stars("0PQ", 8)),
    }


def files() -> dict[str, bytes]:
    """Each example's folder."""
    return {f"{paint.__name__}/{path}": data for paint in (asteroids, planets) for path, data in paint().items()}
