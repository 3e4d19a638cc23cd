"""The sound effects of TileZero: pottery on cloth, and small bells.

Pitched sounds keep to C, D, E, G and A, which every tune shares.
"""

from art.synth import BELL, SINE, SOFT, Sound, mix, noise, note, run, shaped, struck, tone, wav


def clack(hz: float, seed: int) -> Sound:
    """One tile meeting another."""
    return mix(
        (0, 0.6, struck(noise(18, [9000, 4000], seed))),
        (0, 0.7, struck(tone(45, [hz * 3.1, hz * 3], SINE))),
        (0, 1, struck(tone(80, [hz * 1.2, hz], SOFT))),
    )


def files() -> dict[str, bytes]:
    """Every effect."""
    rattle = mix(*((ms, 0.8, clack(hz, ms)) for ms, hz in ((0, 520), (50, 700), (85, 440), (150, 620), (200, 780))))
    sounds = {
        "lay": wav(clack(note("g4"), 1), 0.45),
        "lift": wav(shaped(tone(90, [note("a5"), note("d5")], SOFT), 0, 1, 0.6, 0), 0.22),
        "pick": wav(clack(note("e5"), 2), 0.2),
        "step": wav(struck(tone(35, [note("a5")], SINE)), 0.12),
        # The game raises it a step of the scale for each point.
        "count": wav(struck(tone(220, [note("c5")], BELL)), 0.26),
        "full_line": wav(run("c5 e5 g5 c6 e6 g6 a6 c7", 48, 480, BELL), 0.42),
        "rattle": wav(rattle, 0.32),
        "your_turn": wav(run("g5 c6", 90, 260, SINE), 0.26),
        "idea": wav(run("e6 d6 a6", 60, 280, BELL), 0.24),
    }
    return {f"sounds/{name}.wav": data for name, data in sounds.items()}
