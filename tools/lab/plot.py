"""Draws the two plots of docs/tilezero-opponents.md. It needs matplotlib.

python3 tools/lab/plot.py target/release/pockstep
"""

import csv
import subprocess
import sys
from pathlib import Path
from statistics import fmean

from matplotlib.figure import Figure  # type: ignore[import-not-found, unused-ignore]

IMAGES = Path(__file__).resolve().parents[2] / "docs" / "images"
PLAYERS, MATCHES, STRETCH, SETTLED = 20, 200, 20, 40
SKILLS = (0.25, 0.5, 1, 1.5, 2, 3, 4)
OPPONENTS = ("very-easy", "easy", "medium-colour", "medium-shape", "hard", "very-hard", "master")
# Viridis, which keeps its order in grey.
COLOURS = ("#e3d319", "#90d743", "#35b779", "#21918c", "#31688e", "#443983", "#440154")
MIDDLES = [first + (STRETCH + 1) / 2 for first in range(0, MATCHES, STRETCH)]

Bout = dict[str, str]


def simulate(program: str, *flags: str) -> list[list[Bout]]:
    """Everybody's matches, stretch by stretch."""
    command = [program, "lab", "tilezero-ladder", f"--players={PLAYERS}", f"--matches={MATCHES}", *flags]
    rows = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.splitlines()
    stretches: list[list[Bout]] = [[] for _ in MIDDLES]
    for bout in csv.DictReader(rows):
        stretches[(int(bout["match"]) - 1) // STRETCH].append(bout)
    return stretches


def means(stretches: list[list[Bout]], column: str, scale: float = 1) -> list[float]:
    """The mean of a column in each stretch."""
    return [scale * fmean(float(bout[column]) for bout in stretch) for stretch in stretches]


def steady(program: str) -> None:
    """People whose skill does not change. It also prints where they settle."""
    figure = Figure((9, 3.4), layout="constrained")
    wins, ratings = figure.subplots(1, 2)
    wins.axhspan(65, 85, color="0.92")
    for skill, colour in zip(SKILLS, COLOURS, strict=True):
        stretches = simulate(program, f"--skill={skill}")
        won, rating = means(stretches, "won", 100), means(stretches, "rating")
        wins.plot(MIDDLES, won, color=colour)
        ratings.plot(MIDDLES, rating, color=colour, label=str(skill))
        late = SETTLED // STRETCH
        print(f"skill {skill}: {fmean(won[late:]):.1f}% wins, rated {fmean(rating[late:]):.2f}")
    wins.set(title="Wins (%)", xlabel="Match", ylim=(40, 100))
    ratings.set(title="Rating", xlabel="Match")
    figure.legend(title="Skill", loc="outside right center", reverse=True, frameon=False)
    figure.savefig(IMAGES / "tilezero-players.png")


def learner(program: str) -> None:
    """People who go from the bottom of the ladder to the top. It also prints whom they meet."""
    stretches = simulate(program, "--skill=0.25", "--final-skill=4")
    figure = Figure((9, 3.4), layout="constrained")
    wins, met = figure.subplots(1, 2)
    wins.axhspan(65, 85, color="0.92")
    wins.plot(MIDDLES, means(stretches, "won", 100), color="black")
    wins.set(title="Wins (%)", xlabel="Match", ylim=(40, 100))
    shares = [[100 * fmean(bout["opponent"] == name for bout in bouts) for bouts in stretches] for name in OPPONENTS]
    met.stackplot(MIDDLES, shares, labels=OPPONENTS, colors=COLOURS, edgecolor="white", linewidth=0.5)
    met.set(title="Opponents met (%)", xlabel="Match", xlim=(MIDDLES[0], MIDDLES[-1]), ylim=(0, 100))
    figure.legend(loc="outside right center", reverse=True, frameon=False)
    figure.savefig(IMAGES / "tilezero-learner.png")
    for name, share in zip(OPPONENTS, shares, strict=True):
        print(
            f"a learner meets {name} in {fmean(share[:2]):.0f}% of its first 40, {fmean(share[-2:]):.0f}% of its last"
        )


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("usage: plot.py POCKSTEP_PROGRAM")
    steady(sys.argv[1])
    learner(sys.argv[1])
