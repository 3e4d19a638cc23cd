"""Keeps backgrounds within their budgets of 8x8 tiles."""

import heapq
from collections import Counter

from art.canvas import Canvas
from art.palette import CLEAR

Tile = tuple[str, ...]


def cut(picture: Canvas) -> list[Tile]:
    """The picture's tiles, row by row."""
    rows = ["".join(row) for row in picture.rows]
    return [
        tuple(row[left : left + 8] for row in rows[top : top + 8])
        for top in range(0, picture.height, 8)
        for left in range(0, picture.width, 8)
    ]


def mirrors(tile: Tile) -> list[Tile]:
    """The four ways in which the hardware can show a tile."""
    mirrored = tuple(row[::-1] for row in tile)
    return [tile, mirrored, tile[::-1], mirrored[::-1]]


def check_budget(name: str, versions: list[Canvas], distinct: int, cover: float = 1) -> None:
    """Fails if a map has over `distinct` tiles in all its versions, or fills over `cover` of its cells."""
    cells = [tile for version in versions for tile in cut(version)]
    used = [tile for tile in cells if tile != (CLEAR * 8,) * 8]
    count = len({min(mirrors(tile)) for tile in set(cells)})
    if count > distinct:
        raise ValueError(f"{name} has {count} distinct tiles; its budget is {distinct}")
    if len(used) > cover * len(cells):
        raise ValueError(f"{name} fills {len(used) / len(cells):.1%} of its cells; its budget is {cover:.0%}")


def reduced(picture: Canvas, ramp: str, count: int) -> Canvas:
    """A likeness of a picture painted in one ramp, made of only `count` of its tiles and their mirrors."""
    # With step n of the ramp written as n ones, the bits that differ count the steps between two tiles.
    unary = {ord(colour): ("1" * step).zfill(len(ramp)) for step, colour in enumerate(ramp)}

    def bits(tile: Tile) -> int:
        return int("".join(tile).translate(unary), 2)

    cells = cut(picture)
    uses = Counter(min(mirrors(tile)) for tile in cells)
    tiles, weights = list(uses), list(uses.values())
    codes = [bits(tile) for tile in tiles]
    errors = []
    for tile in tiles:
        a, b, c, d = map(bits, mirrors(tile))
        errors.append(
            [
                min((a ^ k).bit_count(), (b ^ k).bit_count(), (c ^ k).bit_count(), (d ^ k).bit_count()) ** 2
                for k in codes
            ]
        )

    # Keep whichever tile removes the most error. Gains only fall, so an old one is an upper bound.
    best = [(64 * len(ramp)) ** 2] * len(tiles)
    queue = [(-best[0] * len(cells), i) for i in range(len(tiles))]
    kept: list[Tile] = []
    while queue and len(kept) < count:
        _, i = heapq.heappop(queue)
        gain = sum((old - new) * weight for old, new, weight in zip(best, errors[i], weights, strict=True) if new < old)
        if queue and -gain > queue[0][0]:
            heapq.heappush(queue, (-gain, i))
        else:
            kept.append(tiles[i])
            best = list(map(min, best, errors[i]))

    choices = {bits(view): view for tile in kept for view in mirrors(tile)}
    nearest = {}
    for tile in set(cells):
        code = bits(tile)
        nearest[tile] = choices[min(((code ^ choice).bit_count(), choice) for choice in choices)[1]]
    across = picture.width // 8
    return Canvas.paint(
        picture.width, picture.height, lambda x, y: nearest[cells[y // 8 * across + x // 8]][y % 8][x % 8]
    )
