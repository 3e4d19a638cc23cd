"""The sound effects of Space Adventures.

Rewards rise and damage falls. What is heard many times a second is short and soft. Pitched sounds keep to
D, F, G, A and C, which every tune that plays under them shares.
"""

from art.synth import BELL, SAW, SINE, SOFT, Sound, fluttered, mix, noise, note, run, shaped, struck, tone, wav


def blast(ms: float, seed: int) -> Sound:
    """A crack, a thump and a rumble that sinks."""
    return mix(
        (0, 0.5, struck(noise(ms / 6, [12000, 5000], seed))),
        (0, 0.6, struck(tone(ms / 2, [190, 80, 50], SOFT))),
        (0, 1, struck(noise(ms, [4200, 1700, 900, 500, 300], seed + 1))),
    )


def guns() -> dict[str, bytes]:
    """The player's shots are bright, and the enemy's are round, so that the ear tells them apart."""
    hum = fluttered(tone(650, [note("d4"), note("d3"), note("d3"), note("d3")], SAW), 50, 0.5)
    lance = mix((0, 1, struck(tone(120, [1500, 620, 340, 220], SAW))), (0, 0.4, struck(noise(50, [7000, 2500]))))
    return {
        "shot": wav(struck(tone(75, [1900, 1100, 750, 600])), 0.13),
        "lance_shot": wav(lance, 0.17),
        "seeker_shot": wav(struck(fluttered(tone(110, [700, 1050, 1400], SOFT), 45, 0.6)), 0.13),
        "laser_charge": wav(
            shaped(fluttered(tone(740, [note("d4"), note("d5"), note("d6")], SINE), 24, 0.7), 0.2, 0.6, 1, 1, 0), 0.24
        ),
        "laser_fire": wav(
            shaped(mix((0, 1, hum), (0, 0.5, noise(650, [8000, 5000], 14))), 0, 1, 0.9, 0.8, 0.7, 0.5, 0), 0.34
        ),
        "enemy_shot": wav(struck(tone(120, [420, 760, 520, 330], SOFT)), 0.18),
    }


def damage() -> dict[str, bytes]:
    """From a shot that lands to the end of a ship."""
    hit = mix((0, 1, struck(noise(40, [9000, 4000]))), (0, 0.7, struck(tone(45, [520, 300]))))
    pop = mix((0, 1, struck(noise(190, [6500, 2200, 900], 2))), (0, 0.7, struck(tone(110, [440, 180, 100], SOFT))))
    cry = shaped(fluttered(tone(300, [740, 430, 270, 170], SAW), 28, 0.7), 1, 0.9, 0.6, 0)
    hurt = mix((0, 1, cry), (0, 0.7, struck(noise(120, [6000, 1500], 6))))
    dive = shaped(fluttered(tone(1100, [1200, 640, 340, 170, 80]), 13, 0.6), 0.8, 1, 0.7, 0.4, 0)
    chain = [(ms, 0.6, blast(380, seed)) for seed, ms in enumerate((0, 170, 390, 540, 720))]
    return {
        "hit": wav(hit, 0.18),
        "shield_ping": wav(struck(tone(70, [note("a6"), note("a6")], BELL)), 0.14),
        "bomb_burst": wav(mix((0, 0.6, struck(tone(500, [2200, 700, 200, 70], SAW))), (60, 1, blast(1200, 15))), 0.66),
        "pop": wav(pop, 0.36),
        "blast_big": wav(blast(700, 4), 0.55),
        "hurt": wav(hurt, 0.5),
        "failing": wav(mix((0, 1, hurt), (280, 0.7, run("a5 f5 a5 f5 a5 f5", 110, 130, SAW))), 0.5),
        "boss_down": wav(mix(*chain, (930, 1, blast(1400, 8))), 0.7),
        "ship_down": wav(mix((0, 1, blast(900, 10)), (80, 0.45, dive)), 0.68),
    }


def rewards() -> dict[str, bytes]:
    """The better the prize, the longer the climb."""
    return {
        "collect": wav(run("a5 d6", 45, 130, BELL), 0.24),
        "chain_step": wav(run("d5 a5", 40, 110, SOFT), 0.2),
        "player_join": wav(run("d5 f5 a5 d6", 60, 240, SAW), 0.32),
        "extra_life": wav(run("f5 a5 c6 f6 c6 f6 a6", 75, 380, BELL), 0.38),
        "heal": wav(run("f5 a5 c6 f6", 70, 260, SINE), 0.32),
        "power_up": wav(run("d5 a5 d6 g5 d6 g6 a5 d6 a6", 45, 240, SAW), 0.36),
    }


def signals() -> dict[str, bytes]:
    """Something is about to happen."""
    whoop = shaped(tone(380, [note("d5"), note("g5"), note("a5"), note("a5")]), 0, 1, 1, 1, 1, 1, 1, 0)
    throats = [(0, 1, tone(950, [pitch * hz for hz in (70, 135, 120, 100, 60)], SAW)) for pitch in (1, 1.06, 1.5)]
    growl = fluttered(mix(*throats, (0, 1.2, noise(950, [900, 3000, 1800, 600], 12))), 31, 0.6)
    climb = tone(850, [note(name) for name in ("d3", "a3", "d4", "d5", "d6")], SAW)
    thrust = mix((0, 0.7, climb), (0, 0.8, noise(850, [500, 1500, 4000, 9000], 13)))
    return {
        "hint": wav(run("g5 c6", 90, 220, SINE), 0.22),
        "alarm": wav(mix(*((ms, 1, whoop) for ms in (0, 500, 1000))), 0.28),
        "roar": wav(shaped(growl, 0, 1, 1, 0.9, 0.7, 0.4, 0), 0.62),
        "launch": wav(shaped(thrust, 0, 0.7, 1, 0.9, 0.5, 0), 0.42),
    }


def files() -> dict[str, bytes]:
    """Every effect."""
    return {f"sounds/{name}.wav": data for name, data in (guns() | damage() | rewards() | signals()).items()}
