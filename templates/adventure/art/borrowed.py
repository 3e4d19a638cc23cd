"""The sprites and sounds that the template takes from Lantern Isle, under plainer names."""

from pathlib import Path

ISLE = Path(__file__).resolve().parents[3] / "games/adventure/content"
SPRITES = {
    "hero": "wren_art",
    "elder_art": "maren_art",
    "elder_face": "maren_face",
    "child_art": "child_art",
    "blob_art": "blob_art",
    "crab_art": "crab_art",
    "slash_art": "sword_swing",
    "pebble_art": "rock_shot",
    **{f"{name}_icon": f"{name}_icon" for name in ("shell", "sword", "heart", "key", "bell", "big_heart")},
    **{f"{name}_art": f"{name}_art" for name in ("chest", "sign", "pot", "block", "plate", "gate", "door")},
    **{f"ui_{name}": f"ui_{name}" for name in ("heart", "shadow", "puff", "spark", "prompt")},
}
SOUNDS = "sword hit hurt defeat fanfare pickup open push smash text"


def files() -> dict[str, bytes]:
    """A copy of each."""
    paths = {f"sprites/{ours}.aseprite": f"sprites/{theirs}.aseprite" for ours, theirs in SPRITES.items()}
    paths |= {f"sounds/sfx_{name}.wav": f"sounds/sfx_{name}.wav" for name in SOUNDS.split()}
    return {ours: (ISLE / theirs).read_bytes() for ours, theirs in paths.items()}
