"""Turns a heap of simple solids into a lit sprite, seen from the south and above. Not a painter of its own.

A model faces along x, with y to its right and z up, in pixels. A ramp has four steps: the shaded side, the front,
the top and a highlight. A ramp of one colour glows.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from art.canvas import Canvas
from art.palette import CLEAR

Vector = tuple[float, float, float]
Plane = tuple[Vector, float]

# How much of a pixel on the screen a step south, and a step up, take.
DEPTH, RISE = 0.85, 0.7
LIGHT = (-0.45, -0.35, 0.82)

# Every hull, building and icon has this palette. A team replaces `abcd`, and selection lights up `1`, which is
# kept for the shadow under a thing.
INKS = "0123456abcdGHgk"
TEAM, WHITE, GREY, DARK, GLASS = "abcd", "3456", "2345", "0223", "2GH6"


@dataclass(frozen=True)
class Solid:
    """What is behind all of some planes, or else an ellipsoid."""

    ramp: str
    middle: Vector
    half: Vector
    planes: tuple[Plane, ...] = ()

    def hit(self, start: Vector, way: Vector) -> tuple[float, Vector] | None:
        """The farthest point of a ray that is inside it, and the normal there."""
        x, y, z = start[0] - self.middle[0], start[1] - self.middle[1], start[2] - self.middle[2]
        if not self.planes:
            return self._hit_ellipsoid((x, y, z), way)
        near, far, normal = -99.0, 99.0, (0.0, 0.0, 1.0)
        for (nx, ny, nz), reach in self.planes:
            rate, room = nx * way[0] + ny * way[1] + nz * way[2], reach - nx * x - ny * y - nz * z
            if rate > 1e-6:
                if room / rate < far:
                    far, normal = room / rate, (nx, ny, nz)
            elif rate < -1e-6:
                near = max(near, room / rate)
            elif room < 0:
                return None
            if near > far:
                return None
        return far, normal

    def _hit_ellipsoid(self, start: Vector, way: Vector) -> tuple[float, Vector] | None:
        a, b, c = self.half
        x, y, z, u, v, w = start[0] / a, start[1] / b, start[2] / c, way[0] / a, way[1] / b, way[2] / c
        square, along = u * u + v * v + w * w, x * u + y * v + z * w
        inside = along * along - square * (x * x + y * y + z * z - 1)
        if inside < 0:
            return None
        far = (math.sqrt(inside) - along) / square
        return far, ((x + far * u) / a, (y + far * v) / b, (z + far * w) / c)


def _turn(turns: float) -> tuple[float, float]:
    return round(math.cos(turns * math.tau), 6), round(math.sin(turns * math.tau), 6)


def block(ramp: str, x: Sequence[float], y: Sequence[float], z: Sequence[float], *cuts: Plane) -> Solid:
    """A box between two values on each axis, less what is beyond `cuts`, which count from its middle."""
    a, b, c = (abs(span[1] - span[0]) / 2 for span in (x, y, z))
    sides = [((s, 0, 0), a) for s in (1, -1)] + [((0, s, 0), b) for s in (1, -1)] + [((0, 0, s), c) for s in (1, -1)]
    return Solid(ramp, ((x[0] + x[1]) / 2, (y[0] + y[1]) / 2, (z[0] + z[1]) / 2), (a, b, c), (*sides, *cuts))


def bevelled(ramp: str, x: Sequence[float], y: Sequence[float], z: Sequence[float], by: float) -> Solid:
    """A box whose upper edges and corners are cut off."""
    a, b, c = block(ramp, x, y, z).half
    edges: list[Plane] = [((s, 0, 1), a + c - by) for s in (1, -1)]
    edges += [((0, s, 1), b + c - by) for s in (1, -1)]
    return block(ramp, x, y, z, *edges, *(((s, t, 0), a + b - by) for s in (1, -1) for t in (1, -1)))


def drum(ramp: str, x: float, y: float, z: Sequence[float], radius: float, taper: float = 0, sides: int = 12) -> Solid:
    """An upright prism, whose radius shrinks by `taper` for each pixel up."""
    half = (z[1] - z[0]) / 2
    walls: list[Plane] = [((*_turn(side / sides), taper), radius - taper * half) for side in range(sides)]
    caps: list[Plane] = [((0, 0, 1), half), ((0, 0, -1), half)]
    return Solid(ramp, (x, y, z[0] + half), (radius * 1.2, radius * 1.2, half), (*caps, *walls))


def ball(ramp: str, middle: Vector, *radii: float) -> Solid:
    """A sphere, or with three radii an ellipsoid."""
    return Solid(ramp, middle, (radii[0], radii[1 % len(radii)], radii[-1]))


def _shade(normal: Vector) -> int:
    x, y, z = (
        part / math.sqrt(normal[0] * normal[0] + normal[1] * normal[1] + normal[2] * normal[2]) for part in normal
    )
    level = x * LIGHT[0] + y * LIGHT[1] + z * LIGHT[2] + 0.6 * max(0, y) * (1 - max(0, z) / 2)
    return (level > 0.1) + (level > 0.66) + (level > 0.92)


def render(model: Sequence[Solid], size: int, turns: float = 0, scale: float = 1, drop: float = 0) -> Canvas:
    """An outlined picture of a model that is turned clockwise, whose origin is `drop` below the middle."""
    cos, sin = _turn(turns)

    def local(x: float, y: float, z: float) -> Vector:
        return x * cos + y * sin, y * cos - x * sin, z

    def on_screen(solid: Solid) -> Vector:
        (x, y, z), (a, b, c) = solid.middle, solid.half
        return x * cos - y * sin, (x * sin + y * cos) * DEPTH - z * RISE, math.sqrt(a * a + b * b + c * c) * 1.11 + 1

    sight, sun, discs = local(0, RISE / DEPTH, 1), local(*LIGHT), [on_screen(solid) for solid in model]

    def sample(near: list[int], x: float, y: float) -> tuple[float, int, int] | None:
        start = local(x, y / DEPTH, 0)
        hits = [(hit[0], index, hit[1]) for index in near if (hit := model[index].hit(start, sight)) and hit[0] >= 0]
        if not hits:
            return None
        height, index, (nx, ny, nz) = max(hits)
        return height, index, _shade((nx * cos - ny * sin, nx * sin + ny * cos, nz))

    def is_shaded(x: float, y: float, height: float, own: int) -> bool:
        at = local(x, (y + height * RISE) / DEPTH, height)
        others = (
            solid
            for index, solid in enumerate(model)
            if index != own and solid.middle[2] + solid.half[2] > height + 1.5
        )
        return any((hit := solid.hit(at, sun)) and hit[0] > 1.8 for solid in others)

    found: dict[tuple[int, int], tuple[float, int, int]] = {}
    for row in range(size):
        for column in range(size):
            x, y = (column + 0.5 - size / 2) / scale, (row + 0.5 - size / 2 - drop) / scale
            near = [i for i, (u, v, reach) in enumerate(discs) if abs(x - u) < reach and abs(y - v) < reach]
            nudges = ((0, 0), (-0.3, -0.1), (0.3, 0.1), (0.1, -0.3), (-0.1, 0.3)) if near else ()
            hits = [hit for u, v in nudges if (hit := sample(near, x + u / scale, y + v / scale))]
            if len(hits) >= 3:
                index, shade = Counter(hit[1:] for hit in hits).most_common(1)[0][0]
                height = next(hit[0] for hit in hits if hit[1:] == (index, shade))
                found[column, row] = height, index, 1 if shade > 1 and is_shaded(x, y, height, index) else shade

    picture = Canvas(size, size)
    for (column, row), (height, index, shade) in found.items():
        above = found.get((column, row - 1), (-9, -1, 0))
        is_rim = shade == 2 and above[1] != index and above[0] < height - 0.4
        ramp = model[index].ramp
        picture.put(column, row, ramp[min(shade + is_rim, len(ramp) - 1)])
    return picture.outlined("0")


def grounded(picture: Canvas, from_row: int, reach: int = 1) -> Canvas:
    """Adds a contact shadow to the lower right of what is below a row."""
    shadow = [(x + step, y + 1) for x, y, _ in picture.pixels() if y >= from_row for step in range(-1, reach + 1)]
    return Canvas(picture.width, picture.height).fill(shadow, "1").stamp(picture)


def shadowed(picture: Canvas) -> Canvas:
    """Adds a line of shadow under a hull."""
    rows = [y for _, y, _ in picture.pixels()]
    waist = (min(rows) + max(rows)) / 2
    edge = [(x, y) for x, y, _ in picture.pixels() if y > waist and picture.get(x, y + 1) == CLEAR]
    # One that is as tall as its sprite has no room for another line.
    return picture.fill([(x, y + (y - min(rows) != 15)) for x, y in edge], "1")


def within(picture: Canvas, side: int) -> Canvas:
    """Trims a picture to a square round what is drawn, so that it takes a hardware sprite of that size."""
    xs, ys = [x for x, _, _ in picture.pixels()], [y for _, y, _ in picture.pixels()]
    left, top = (min(xs) + max(xs) + 1 - side) // 2, (min(ys) + max(ys) + 1 - side) // 2
    return Canvas(picture.width, picture.height).stamp(picture.crop(left, top, side, side), left, top)
