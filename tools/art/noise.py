"""Repeatable randomness, the same on every version of Python."""

import math
from functools import cache


@cache
def chance(*key: int) -> float:
    """A number from 0 up to 1 that depends only on the key."""
    state = 0x9E3779B9
    for part in key:
        state = (state ^ part) * 0x85EBCA6B & 0xFFFFFFFF
        state = (state ^ state >> 15) * 0xC2B2AE35 & 0xFFFFFFFF
        state ^= state >> 13
    return state / 2**32


def smooth(x: float, y: float, seed: int, period: tuple[int, int] = (256, 256)) -> float:
    """Noise from -1 to 1 with features one unit apart, which repeats after `period` units."""
    left, top = math.floor(x), math.floor(y)
    u, v = x - left, y - top
    u, v = u * u * (3 - 2 * u), v * v * (3 - 2 * v)
    x0, x1, y0, y1 = left % period[0], (left + 1) % period[0], top % period[1], (top + 1) % period[1]
    upper = chance(seed, x0, y0) * (1 - u) + chance(seed, x1, y0) * u
    lower = chance(seed, x0, y1) * (1 - u) + chance(seed, x1, y1) * u
    return 2 * (upper * (1 - v) + lower * v) - 1
