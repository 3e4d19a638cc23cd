"""Shapes as sets of pixels, to combine with set operators and then fill or light."""

import math
from collections.abc import Sequence
from itertools import pairwise

Shape = set[tuple[int, int]]
Point = tuple[float, float]


def box(left: int, top: int, width: int, height: int, cut: int = 0) -> Shape:
    """A rectangle, with `cut` pixels taken diagonally off each corner."""
    return {
        (left + x, top + y)
        for y in range(height)
        for x in range(width)
        if min(x, width - 1 - x) + min(y, height - 1 - y) >= cut
    }


def oval(cx: float, cy: float, rx: float, ry: float | None = None) -> Shape:
    """An ellipse, or a disc if `ry` is left out. Whole coordinates lie between pixels."""
    ry = rx if ry is None else ry
    if rx <= 0 or ry <= 0:
        return set()
    return {
        (x, y)
        for y in range(math.floor(cy - ry), math.ceil(cy + ry))
        for x in range(math.floor(cx - rx), math.ceil(cx + rx))
        if ((x + 0.5 - cx) / rx) ** 2 + ((y + 0.5 - cy) / ry) ** 2 <= 1
    }


def polygon(*corners: Point) -> Shape:
    """The pixels whose centres lie inside a polygon."""
    shape: Shape = set()
    edges = list(pairwise([*corners, corners[0]]))
    for y in range(math.floor(min(c[1] for c in corners)), math.ceil(max(c[1] for c in corners))):
        mid = y + 0.5
        cuts = sorted(
            ax + (mid - ay) * (bx - ax) / (by - ay) for (ax, ay), (bx, by) in edges if (ay < mid) != (by < mid)
        )
        for start, end in zip(cuts[::2], cuts[1::2], strict=True):
            shape |= {(x, y) for x in range(math.ceil(start - 0.501), math.ceil(end - 0.501))}
    return shape


def line(*points: Point) -> Shape:
    """A one-pixel line through the points."""
    shape: Shape = set()
    for (ax, ay), (bx, by) in pairwise(points):
        steps = max(1, round(max(abs(bx - ax), abs(by - ay))))
        for i in range(steps + 1):
            shape.add((math.floor(ax + (bx - ax) * i / steps + 0.501), math.floor(ay + (by - ay) * i / steps + 0.501)))
    return shape


def moved(shape: Shape, dx: int, dy: int) -> Shape:
    """The shape, shifted."""
    return {(x + dx, y + dy) for x, y in shape}


def grown(shape: Shape) -> Shape:
    """The shape, one pixel fatter."""
    return shape | moved(shape, 1, 0) | moved(shape, -1, 0) | moved(shape, 0, 1) | moved(shape, 0, -1)


def shrunk(shape: Shape) -> Shape:
    """The shape, one pixel thinner."""
    return shape & moved(shape, 1, 0) & moved(shape, -1, 0) & moved(shape, 0, 1) & moved(shape, 0, -1)


def polar(cx: float, cy: float, radius: float, turns: float) -> Point:
    """The point at a distance and a clockwise angle from a centre; 0 turns is to the right."""
    return round(cx + radius * math.cos(turns * math.tau), 6), round(cy + radius * math.sin(turns * math.tau), 6)


def radial(cx: float, cy: float, radii: Sequence[float], turns: float = 0) -> Shape:
    """A polygon with evenly spaced corners at the given distances: a star, a gear or a rock."""
    return polygon(*(polar(cx, cy, radius, turns + i / len(radii)) for i, radius in enumerate(radii)))
