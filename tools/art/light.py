"""Turns shapes into solids lit from the top left, snapped to a ramp."""

import math

from art.canvas import Canvas
from art.palette import pick
from art.shapes import Shape, grown, moved, shrunk


def brightness(nx: float, ny: float, nz: float) -> float:
    """How squarely a surface with this normal faces the light, from 0 to 1."""
    return max(0.0, (-0.48 * nx - 0.64 * ny + 0.6 * nz) / math.sqrt(nx * nx + ny * ny + nz * nz))


def sphere_light(x: int, y: int, cx: float, cy: float, radius: float) -> float:
    """The brightness of a sphere at a pixel."""
    nx, ny = (x + 0.5 - cx) / radius, (y + 0.5 - cy) / radius
    return brightness(nx, ny, math.sqrt(max(0.0, 1 - nx * nx - ny * ny)))


def sphere(picture: Canvas, shape: Shape, ramp: str, cx: float, cy: float, radius: float) -> None:
    """Paints a shape as part of a sphere."""
    for x, y in shape:
        picture.put(x, y, pick(ramp, sphere_light(x, y, cx, cy, radius) ** 1.3 * 0.92))


def plate(picture: Canvas, shape: Shape, ramp: str, outline: str = "") -> None:
    """Paints a flat, bevelled plate. The ramp is its shaded edge, its face and its lit edge."""
    shade, face, shine = list(ramp)
    if outline:
        picture.fill(grown(shape), outline)
    picture.fill(shape, face)
    picture.fill(shape - moved(shape, -1, 0), shade).fill(shape - moved(shape, 1, 0), shine)
    picture.fill(shape - moved(shape, 0, -1), shade).fill(shape - moved(shape, 0, 1), shine)


def solid(picture: Canvas, shape: Shape, ramp: str, depth: int = 3, outline: str = "") -> None:
    """Paints a shape as a solid whose edge is rounded over `depth` pixels."""
    if outline:
        picture.fill(grown(shape), outline)
    heights: dict[tuple[int, int], float] = {}
    layer = shape
    for step in range(1, depth + 1):
        heights |= dict.fromkeys(layer, math.sqrt(step * (2 * depth - step)))
        layer = shrunk(layer)
    for x, y in shape:
        dx = dy = 0.0
        for side, weight in ((-1, 1), (0, 2), (1, 1)):
            dx += weight * (heights.get((x - 1, y + side), 0) - heights.get((x + 1, y + side), 0))
            dy += weight * (heights.get((x + side, y - 1), 0) - heights.get((x + side, y + 1), 0))
        picture.put(x, y, pick(ramp, brightness(dx, dy, 8) * 0.97))
