"""The sound effects of Lantern Isle.

Rewards rise and damage falls. Pitched sounds keep to D, E, G and A, which all the tunes share, and the fanfare is
the first bar of their theme.
"""

from art.synth import BELL, SAW, SINE, SOFT, SQUARE, Sound, fluttered, mix, noise, note, run, shaped, struck, tone, wav

Effects = dict[str, tuple[Sound, float]]


def thud(ms: float, hz: float, seed: int) -> Sound:
    """A knock: a falling tone under a burst of noise."""
    return mix(
        (0, 1, struck(tone(ms, [hz, hz / 2, hz / 3], SOFT))), (0, 0.7, struck(noise(ms, [hz * 18, hz * 4], seed)))
    )


def ring(ms: float, *hz: float) -> Sound:
    """Struck metal."""
    return mix(*((0, 1 / n, struck(tone(ms / n, [pitch], SINE))) for n, pitch in enumerate(hz, 1)))


def tools() -> Effects:
    """The sword, the lantern, the grapple and the conch."""
    horn = shaped(tone(420, [note("g4"), note("a4"), note("a4"), note("a4")], SOFT), 0, 1, 0.9, 0.6, 0)
    links = [(ms, 1 - ms / 400, ring(45, 2300 + ms * 2, 3700)) for ms in range(0, 280, 40)]
    flare = fluttered(shaped(noise(340, [900, 4200, 2400, 900], 2), 0, 1, 0.7, 0.3, 0), 38, 0.4)
    return {
        "sword": (shaped(noise(130, [2500, 11000, 7000, 2500], 1), 0, 1, 0.5, 0), 0.26),
        "fire": (mix((0, 1, flare), (0, 0.4, struck(tone(180, [130, 300], SOFT)))), 0.36),
        "hook": (mix(*links), 0.24),
        "gust": (mix((0, 1, horn), (40, 0.5, shaped(noise(460, [1500, 5000, 2000], 3), 0, 1, 0.6, 0))), 0.34),
    }


def blows() -> Effects:
    """Hits, given and taken."""
    cry = shaped(fluttered(tone(240, [780, 520, 300, 220], SQUARE), 30, 0.6), 1, 0.9, 0.6, 0)
    growl = mix(*((0, 1, tone(850, [k * hz for hz in (75, 130, 115, 95, 55)], SAW)) for k in (1, 1.07, 1.5)))
    shriek = mix(*((0, 1, tone(560, [k * hz for hz in (900, 1750, 1600, 1450, 800)], SAW)) for k in (1, 1.05)))
    return {
        "hit": (mix((0, 1, thud(90, 420, 4)), (0, 0.5, struck(tone(70, [880, 440])))), 0.36),
        "clink": (ring(170, 2349, 3520, 5100), 0.26),
        "hurt": (mix((0, 1, cry), (0, 0.7, thud(110, 260, 5))), 0.45),
        "defeat": (mix((0, 1, struck(noise(280, [7000, 2200, 700], 6))), (0, 0.6, run("a5 e5 a4", 45, 110))), 0.38),
        "fall": (run("a5 g5 e5 d5 a4 g4 e4 d4", 95, 520, SQUARE), 0.4),
        "low": (run("a5 a5", 130, 70, SINE), 0.14),
        "shoot": (struck(tone(110, [380, 720, 480, 300], SOFT)), 0.2),
        "roar": (
            shaped(fluttered(mix((0, 1, growl), (0, 2, noise(850, [800, 2600, 600], 7))), 29, 0.6), 0, 1, 1, 0),
            0.55,
        ),
        "stomp": (mix((0, 1, thud(380, 150, 8)), (90, 0.4, thud(260, 110, 9))), 0.55),
        "charge": (shaped(fluttered(tone(330, [110, 170, 330], SAW), 24, 0.8), 0.3, 1, 1, 0), 0.28),
        "screech": (shaped(fluttered(shriek, 42, 0.5), 0, 1, 0.8, 0.5, 0), 0.32),
        "splash": (fluttered(shaped(noise(420, [2500, 9000, 6000, 3500], 10), 0.4, 1, 0.4, 0.15, 0), 21, 0.4), 0.32),
    }


def rewards() -> Effects:
    """The better the prize, the longer the climb."""
    chord = [(440, 0.45, struck(tone(900, [note(name)], SOFT))) for name in ("d4", "a4", "f#5")]
    return {
        "fanfare": (mix((0, 1, run("a4 d5 e5 f#5 a5", 110, 900, SQUARE)), *chord), 0.5),
        "secret": (run("d5 e5 a5 g5 a5 d6 e6 a6", 75, 420, BELL), 0.36),
        "pickup": (run("d5 a5 d6", 50, 150), 0.28),
        "shell": (run("a5 e6", 50, 150, BELL), 0.22),
        "heal": (run("d5 g5 a5 d6", 65, 240, SINE), 0.3),
    }


def world() -> Effects:
    """Doors, pots, voices and weather."""
    shards = [(ms, 0.5, ring(70, hz, hz * 1.6)) for ms, hz in ((30, 1900), (80, 2600), (140, 1500), (190, 2200))]
    creak = shaped(fluttered(tone(210, [170, 230, 340], SAW), 48, 0.9), 0.4, 1, 0.7, 0)
    grind = shaped(fluttered(noise(300, [900, 1300, 800], 12), 26, 0.6), 0, 1, 1, 1, 0)
    pops = [(ms, 1, struck(noise(14, [9000], ms))) for ms in (90, 160, 470, 730, 790, 1130, 1340)]
    return {
        "locked": (mix((0, 1, thud(70, 240, 13)), (110, 1, thud(90, 200, 14))), 0.3),
        "unlock": (
            mix((0, 0.6, ring(60, 1760, 2900)), (90, 0.7, ring(80, 2349, 3300)), (190, 1, thud(170, 220, 15))),
            0.38,
        ),
        "push": (grind, 0.3),
        "gate": (mix((0, 0.7, grind), (250, 1, thud(200, 180, 16)), (250, 0.3, ring(220, 587, 1400))), 0.42),
        "warp": (mix(*((i * 95, 1 - i / 5, thud(60, 300 - 30 * i, i)) for i in range(4))), 0.22),
        "open": (mix((0, 0.7, creak), (200, 1, thud(90, 300, 17))), 0.3),
        "smash": (mix((0, 1, thud(150, 380, 18)), *shards), 0.36),
        "cut": (fluttered(struck(noise(190, [11000, 6000, 4000], 19)), 45, 0.7), 0.24),
        "switch": (mix((0, 1, thud(40, 600, 20)), (50, 0.8, run("e5 a5", 50, 90, SQUARE))), 0.28),
        "ignite": (
            mix((0, 1, shaped(noise(380, [600, 3600, 1500], 21), 0, 1, 0.4, 0)), (90, 0.4, run("d5 a5", 80, 240))),
            0.36,
        ),
        "text": (struck(tone(32, [note("d5")], SOFT)), 0.1),
        "text_low": (struck(tone(38, [note("d4")], SQUARE)), 0.11),
        "text_high": (struck(tone(28, [note("a5")], SOFT)), 0.11),
        "meow": (shaped(tone(430, [620, 880, 930, 800, 560], (1, 0.8, 0.6, 0.2)), 0, 0.8, 1, 0.7, 0), 0.26),
        "bell": (ring(1500, note("d5"), note("a5"), note("d6") * 1.19, note("d7")), 0.38),
        "surf": (shaped(noise(3600, [900, 1500, 5200, 3800, 2200, 900], 22), 0.15, 0.4, 1, 0.6, 0.3, 0.15), 0.13),
        "crackle": (mix((0, 0.3, shaped(noise(1500, [500], 23), 0, *[1] * 20, 0)), *pops), 0.12),
    }


def files() -> dict[str, bytes]:
    """Every effect, at its own level."""
    return {f"sounds/sfx_{name}.wav": wav(*sound) for name, sound in (tools() | blows() | rewards() | world()).items()}
