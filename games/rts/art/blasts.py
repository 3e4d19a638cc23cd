"""Bullets, fire, smoke and explosions, and the scenery that a map can have."""

from solids import DARK, GREY, WHITE, Solid, ball, bevelled, block, drum, grounded, render

from art import png
from art.canvas import Canvas, frames
from art.noise import chance
from art.palette import DUST
from art.shapes import moved, oval, polar, radial

FIRE = "0123456jklghHIG"
STONE = DUST[0] + DUST[1] + DUST[3] + DUST[4]
SCENERY = "0123456" + STONE + "Hkvx"


def typed(text: str) -> list[Canvas]:
    """Frames of 8x8."""
    return [picture.centred(8, 8) for picture in frames(text)]


def blast(size: int) -> list[Canvas]:
    """A flash, a ball of fire, and smoke that breaks up."""
    middle, reach = size / 2, size / 2 - 0.5
    flash = (
        Canvas(size, size)
        .fill(radial(middle, middle, [reach, reach * 0.4] * 4), "h")
        .fill(oval(middle, middle, reach * 0.45), "6")
    )
    pictures = [flash]
    for spread, puff, ramp in (
        (0.35, 0.55, "lgh6"),
        (0.5, 0.5, "klgh"),
        (0.58, 0.4, "2jkl"),
        (0.66, 0.28, "1223"),
        (0.74, 0.15, "2233"),
    ):
        picture = Canvas(size, size)
        puffs = [
            (*polar(middle, middle, reach * spread, nth / 5 + 0.07), reach * puff * (0.8 + 0.3 * chance(nth)))
            for nth in range(5)
        ]
        puffs += [(middle, middle, reach * puff)] * (puff > 0.35)
        for step, colour in enumerate(ramp):
            for x, y, radius in puffs:
                picture.fill(
                    oval(x - step * radius * 0.14, y - step * radius * 0.18, radius * (1 - step * 0.22)), colour
                )
        pictures.append(picture)
    return pictures


def smoke() -> list[Canvas]:
    """A puff that swells and thins."""
    discs = [oval(4, 4, radius) for radius in (1.6, 2.6, 3.4, 3.6)]
    puffs = [Canvas(8, 8).fill(disc, "2").fill(disc & moved(disc, -1, -1), "3") for disc in discs[:3]]
    return [*puffs, Canvas(8, 8).fill({(x, y) for x, y in discs[3] if (x + y) % 2}, "3")]


def rock(x: float, y: float, radius: float, height: float, sides: int) -> list[Solid]:
    """A faceted stone."""
    return [
        drum(STONE, x, y, (0, height * 0.6), radius, 0.15, sides),
        drum(STONE, x, y, (height * 0.6, height), radius * 0.88, 0.9, sides),
    ]


def scenery() -> dict[str, list[Canvas]]:
    """Each kind's picture."""
    boulder = [*rock(-2, 0, 8.5, 10, 7), *rock(8, 5, 4, 5, 5), *rock(-9, 8, 2.4, 3, 5)]
    spire = [
        drum("vxx6", x, y, (0, tall), wide, wide / tall * 0.85, 4)
        for x, y, tall, wide in ((0, 0, 28, 6), (-7, 3, 15, 4), (6, 4, 11, 4))
    ]
    wreck = [
        ball(GREY, (1, 0, 2), 12, 5, 5),
        ball("1", (7, 1, 4.5), 3.6, 2.6, 2.4),
        block("1kkk", (-7, 1), (-12, 11), (1, 2.4), ((1, 0.6, 0), 5), ((1, -0.6, 0), 5)),
        block(WHITE, (-12, -7), (-0.8, 0.8), (2, 11), ((1, 0, 0.5), 1.6)),
        *rock(11, 4, 3.5, 4, 5),
    ]
    dish = [
        drum(GREY, 0, 0, (0, 2), 5, 0.4, 8),
        drum(DARK, 0, 0, (3, 11), 2),
        ball(WHITE, (0, 0, 13), 10, 7.5, 1.6),
        ball("3344", (0, 0.4, 14), 7.4, 5, 1.4),
        block("6", (-0.7, 0.7), (-0.7, 0.7), (14, 23)),
        ball("k", (0, 0, 23), 1.6),
    ]
    monolith = [
        bevelled(STONE, (-8, 8), (-5, 6), (0, 2), 1),
        block(DARK, (-5, 5), (-2, 2), (2, 26), ((0.5, 0, 1), 11.5)),
    ]
    monolith += [
        block("H", x, (1, 2.2), z) for x, z in (((-1, 1), (6, 20)), ((-3, 3), (15, 16.5)), ((-3, 3), (9, 10.5)))
    ]
    rim = oval(16, 16, 15, 12.5)
    bowl = oval(16, 16, 11.5, 9)
    pit = (
        Canvas(32, 32)
        .fill(rim, STONE[2])
        .fill(rim - moved(rim, 1, 2), STONE[3])
        .fill(rim - moved(rim, -1, -2), STONE[0])
    )
    pit.fill(bowl, STONE[0]).fill(bowl - moved(bowl, 3, 3), "1").fill(bowl & moved(bowl, 7, 6), STONE[1])
    pit.fill(bowl - moved(bowl, -1, -1), STONE[3]).stamp(Canvas.parse(".H.. 6HH. .H11"), 16, 16)
    standing = {
        "boulder": (boulder, 0.03, 3),
        "spire": (spire, 0.14, 6),
        "wreck": (wreck, 0.07, 1),
        "dish": (dish, -0.06, 7),
        "monolith": (monolith, 0, 6),
    }
    pictures = {
        f"{name}_prop": [grounded(render(model, 32, turns, drop=drop), 18, 2)]
        for name, (model, turns, drop) in standing.items()
    }
    return pictures | {"crater_prop": [pit]}


def files() -> dict[str, bytes]:
    """The effects, on one palette, and the scenery on another."""
    shadow = Canvas(16, 8).fill({(x, y) for x, y in oval(8, 4, 6, 3) if (x + y) % 2} | oval(8, 4, 4, 2), "1")
    return png.sprites(SCENERY, **scenery()) | png.sprites(
        FIRE,
        slug=[Canvas.parse(".h. h6g .g.").centred(8, 8)],
        cannon_round=[Canvas.parse(".kl. k66l lh6l .ll.").centred(8, 8)],
        rocket=[Canvas.parse(".00.. 0560. 046k0 .0kg. ..0..").centred(8, 8)],
        mortar_round=[Canvas.parse(".000. 05430 04k20 03220 .000.").centred(8, 8)],
        beam=typed(".H. ... \n H6H .I. \n .H. ..."),
        spark=typed(
            "..h.. g...g ..... \n ..6.. .h.h. l...l \n h666h ..... ..... \n ..6.. .h.h. ..... \n ..h.. g...g l...l"
        ),
        chip=typed(".6. .I. ... \n 6I6 IHI .H. \n .6. .I. ..."),
        ember=typed("hg gl k. \n gl lk .."),
        wisp=typed(".5. .4. ... \n 565 454 .4. \n .5. .4. ..."),
        flame=typed(
            "..l.. ...k. ..k.. \n .lgl. ..lk. ..... \n .ghl. .lgl. ..lk. \n lh6gk .ghlk .kgk. \n .lgk. .klk. ..k.."
        ),
        puff=smoke(),
        small_blast=blast(8),
        large_blast=blast(16),
        flier_shadow=[shadow],
    )
