"""Builds sound effects out of tones and noise, and writes them as WAV files at the mixer's rate.

Only the four basic operations touch a sample. `math.sin`, `**` and `sum` round differently from one host or
version of Python to the next, and the files must come out the same everywhere.
"""

import struct
from collections.abc import Sequence

from art.noise import chance

RATE_HZ = 18157
# No harmonic goes above this, so that none folds back from half the rate.
TOP_HZ = 8000
SEMITONE = 1.0594630943592953
CYCLE = 2048

Sound = list[float]

# The strengths of the harmonics, from the first.
SINE = (1.0,)
SOFT = (1.0, 0.25, 0.12)
BELL = (1.0, 0.0, 0.25, 0.3, 0.0, 0.0, 0.08)
SQUARE = tuple(n % 2 / n for n in range(1, 12))
SAW = tuple(1 / n for n in range(1, 17))


def _sine(turns: float) -> float:
    """By its Taylor series."""
    x = (turns - round(turns)) * 6.283185307179586
    term = total = x
    for n in range(3, 23, 2):
        term *= -x * x / (n * (n - 1))
        total += term
    return total


_SINES = [_sine(at / CYCLE) for at in range(CYCLE)]


def _count(ms: float) -> int:
    return round(ms * RATE_HZ / 1000)


def _glide(points: Sequence[float], count: int) -> Sound:
    """`count` values that pass through evenly spaced points in straight lines."""
    padded = [*points, points[-1]]
    places = (at * (len(points) - 1) / count for at in range(count))
    return [padded[int(at)] + (padded[int(at) + 1] - padded[int(at)]) * (at % 1) for at in places]


def note(name: str) -> float:
    """The frequency of a note such as `a4` or `f#5`."""
    hz = 16.351597831287414
    for _ in range(12 * int(name[-1]) + "c d ef g a b".index(name[0]) + name.count("#")):
        hz *= SEMITONE
    return hz


def tone(ms: float, hz: Sequence[float], harmonics: Sequence[float] = SQUARE) -> Sound:
    """A pitch that glides through the frequencies in `hz`."""
    samples, turns = [], 0.0
    for now_hz in _glide(hz, _count(ms)):
        sample = 0.0
        for n, strength in enumerate(harmonics[: int(TOP_HZ / now_hz)], 1):
            sample += strength * _SINES[int(turns * n * CYCLE) % CYCLE]
        samples.append(sample)
        turns += now_hz / RATE_HZ
    return level(samples, 1)


def noise(ms: float, hz: Sequence[float], seed: int = 0) -> Sound:
    """Noise that picks a new value as often as `hz` says: a hiss when high, a rumble when low."""
    samples, turns = [], 0.0
    for now_hz in _glide(hz, _count(ms)):
        before, after = chance(seed, int(turns)), chance(seed, int(turns) + 1)
        samples.append(2 * (before + (after - before) * (turns % 1)) - 1)
        turns += now_hz / RATE_HZ
    return samples


def shaped(sound: Sound, *levels: float) -> Sound:
    """Makes the loudness glide through `levels`."""
    return [sample * gain for sample, gain in zip(sound, _glide(levels, len(sound)), strict=True)]


def struck(sound: Sound) -> Sound:
    """Starts within a millisecond and dies away."""
    attack = _count(1)
    return [sample * min(1, at / attack) for at, sample in enumerate(shaped(sound, 1, 0.55, 0.27, 0.1, 0))]


def fluttered(sound: Sound, hz: float, depth: float) -> Sound:
    """Makes the loudness dip by `depth`, `hz` times a second."""
    dips = (1 + _SINES[int(at * hz / RATE_HZ * CYCLE) % CYCLE] for at in range(len(sound)))
    return [sample * (1 - depth * dip / 2) for sample, dip in zip(sound, dips, strict=True)]


def mix(*layers: tuple[float, float, Sound]) -> Sound:
    """Adds up sounds, each given after its start in milliseconds and its level."""
    samples = [0.0] * max(_count(ms) + len(sound) for ms, _, sound in layers)
    for ms, gain, sound in layers:
        for at, sample in enumerate(sound, _count(ms)):
            samples[at] += gain * sample
    return samples


def run(names: str, apart_ms: float, ring_ms: float, harmonics: Sequence[float] = SOFT) -> Sound:
    """Notes one after another. Each dies as the next starts, so a buzzer can follow; the last rings."""
    pitches = [note(name) for name in names.split()]
    lengths = [apart_ms * 1.6] * (len(pitches) - 1) + [ring_ms]
    notes = (struck(tone(ms, [hz], harmonics)) for ms, hz in zip(lengths, pitches, strict=True))
    return mix(*((index * apart_ms, 1, sound) for index, sound in enumerate(notes)))


def level(sound: Sound, peak: float) -> Sound:
    """Scales a sound so that its largest sample is `peak`."""
    gain = peak / max(map(abs, sound))
    return [sample * gain for sample in sound]


def wav(sound: Sound, peak: float) -> bytes:
    """An 8-bit mono file whose largest sample is `peak`, as a share of full scale."""
    data = bytes(128 + round(127 * sample) for sample in level(sound, peak))
    # The converter passes whole words through untouched.
    data += b"\x80" * (-len(data) % 4)
    layout = struct.pack("<4sIHHIIHH", b"fmt ", 16, 1, 1, RATE_HZ, RATE_HZ, 1, 8)
    body = b"WAVE" + layout + struct.pack("<4sI", b"data", len(data)) + data
    return struct.pack("<4sI", b"RIFF", len(body)) + body
