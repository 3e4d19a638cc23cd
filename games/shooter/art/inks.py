"""The shooter's sprite palettes. Each one takes a hardware slot, so sprites share them."""

HERO = "0123456abcdefgh"
INVADER = "0uvwx346nopjklh"
BOSS = "0uvwx23456nopkg"
# Entry for entry, what the boss turns into.
RAGE = "0ijkliefghlghk6"
FIRE = "012346ijklgh"
STONE = "0ABCDE"
ITEM = "023456efghnoGHI"
# Magenta means "this will hurt": no other palette has it.
DANGER = "qrst6"
