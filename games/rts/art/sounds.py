"""The sound effects of MoonGate.

Guns are short and soft, since dozens fire at once. Signals keep to E, G, A, B and D, which every tune shares.
"""

from art.synth import BELL, SAW, SINE, SOFT, Sound, fluttered, mix, noise, note, run, shaped, struck, tone, wav


def boom(ms: float, seed: int) -> Sound:
    """A thump under a rumble that sinks."""
    return mix(
        (0, 0.8, struck(tone(ms / 2, [160, 70, 45], SOFT))), (0, 1, struck(noise(ms, [5200, 1500, 700, 300], seed)))
    )


def battle() -> dict[str, bytes]:
    """Each gun has a voice of its own, so that the ear knows what is fighting."""
    tap = struck(noise(36, [8000, 3000], 1))
    cannon = mix((0, 1, struck(tone(130, [330, 130, 70], SOFT))), (0, 0.7, struck(noise(110, [5000, 900], 2))))
    return {
        "rifle": wav(mix((0, 1, tap), (0, 0.5, struck(tone(40, [1300, 700])))), 0.13),
        "rattle": wav(mix((0, 1, tap), (45, 0.8, tap), (0, 0.5, struck(tone(80, [520, 380])))), 0.14),
        "cannon": wav(cannon, 0.26),
        "rocket": wav(shaped(noise(190, [1500, 5000, 8000], 3), 0, 1, 0.6, 0.3, 0), 0.17),
        "mortar": wav(struck(tone(170, [140, 300, 210, 120], SOFT)), 0.28),
        "beam": wav(struck(fluttered(tone(110, [2300, 1500, 1100], SAW), 70, 0.6)), 0.13),
        "fall": wav(
            mix((0, 1, struck(tone(140, [700, 360, 200]))), (0, 0.7, struck(noise(110, [4500, 1200], 4)))), 0.2
        ),
        "wreck": wav(boom(420, 5), 0.42),
        "collapse": wav(mix((0, 0.8, boom(400, 6)), (160, 0.7, boom(400, 7)), (340, 1, boom(900, 8))), 0.58),
        "shatter": wav(run("e7 b6 g6 e6", 35, 120, BELL), 0.16),
    }


def signals() -> dict[str, bytes]:
    """Good news rises, and bad news falls or buzzes."""
    siren = shaped(tone(170, [note("b5"), note("b5"), note("e5")], SAW), 0, 1, 1, 0.8, 0)
    buzz = shaped(tone(80, [note("e3")], SAW), 0, 1, 1, 1, 0)
    sweep = shaped(fluttered(tone(420, [note("e4"), note("e5")], SINE), 20, 0.5), 0, 0.6, 1, 0)
    return {
        "select": wav(run("b5 e6", 28, 55), 0.17),
        "order": wav(run("e5 a5", 40, 80), 0.2),
        "attack": wav(run("e5 e5 b5", 42, 90, SAW), 0.22),
        "refuse": wav(mix((0, 1, buzz), (110, 1, buzz)), 0.22),
        "place": wav(
            mix((0, 1, struck(tone(130, [220, 110], SOFT))), (70, 0.5, struck(noise(70, [7000, 3000], 9)))), 0.34
        ),
        "ready": wav(run("g5 b5 d6", 60, 170, BELL), 0.24),
        "built": wav(run("e5 g5 b5 e6", 75, 300, SOFT), 0.3),
        "researched": wav(run("a5 d6 e6 a6 b6", 65, 340, BELL), 0.28),
        "alarm": wav(mix((0, 1, siren), (210, 1, siren), (420, 1, siren)), 0.32),
        "ping": wav(mix(*((150 * echo, 1 / (1 + 2 * echo), run("e6", 0, 240, SINE)) for echo in range(3))), 0.28),
        "captured": wav(mix((0, 0.6, sweep), (300, 1, run("e5 b5 e6 g6 b6", 70, 380, BELL))), 0.34),
        "radio": wav(mix((0, 0.4, struck(noise(70, [9000], 10))), (50, 1, run("d6 a5 d6", 40, 60, SINE))), 0.18),
        "ore": wav(shaped(tone(60, [note("b6")], SINE), 0, 1, 0.5, 0.25, 0.1, 0, 0), 0.11),
    }


def files() -> dict[str, bytes]:
    """Every effect."""
    return {f"sounds/sfx_{name}.wav": data for name, data in (battle() | signals()).items()}
