"""The sounds of menus. Every pack carries them, so they are tiny."""

from art.synth import SOFT, SQUARE, fluttered, note, run, shaped, struck, tone, wav


def files() -> dict[str, bytes]:
    """Going on rises, going back falls, and a refusal is a low buzz."""
    refuse = shaped(fluttered(tone(74, [note("g3"), note("f3")], SQUARE), 27, 0.8), 0.8, 1, 1, 1, 0)
    return {
        "sounds/move.wav": wav(struck(tone(57, [note("c6")], SOFT)), 0.16),
        "sounds/choose.wav": wav(run("c6 g6", 28, 50), 0.24),
        "sounds/back.wav": wav(run("c6 f5", 24, 38), 0.2),
        "sounds/refuse.wav": wav(refuse, 0.2),
    }
