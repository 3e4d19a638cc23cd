"""The launcher's sounds."""

from art.synth import BELL, SINE, mix, noise, run, struck, tone, wav


def files() -> dict[str, bytes]:
    """A cartridge catches, seats with a knock, and the console chimes in the key of the shelf's tune."""
    insert = mix(
        (0, 0.5, struck(noise(14, [12000]))),
        (60, 0.7, struck(noise(28, [9000, 3000], seed=1))),
        (60, 0.8, struck(tone(60, [260, 110], SINE))),
        (170, 0.8, run("f5 c6 f6", 75, 420, BELL)),
    )
    return {"sounds/insert.wav": wav(insert, 0.45)}
