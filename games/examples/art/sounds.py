"""The gallery's sound."""

from art.synth import BELL, note, struck, tone, wav


def files() -> dict[str, bytes]:
    """One clear note, which fits both tunes and makes speed and place easy to hear."""
    return {"gallery/sounds/ping.wav": wav(struck(tone(300, [note("a5")], BELL)), 0.4)}
