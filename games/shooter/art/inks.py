"""The shooter's sprite palettes. Each one takes a hardware slot, so sprites share them."""

HERO = "0123456abcdefgh"
INVADER = "0uvwx346nopjklh"
BOSS = "0uvwx23456nopkg"
# Entry for entry, what the boss turns into.
RAGE = "0ijkliefghlghk6"
GLACIER = "012346FGHIefgkh"
GLACIER_HEAT = "012346jklhefgl6"
QUEEN = "0efghuvnopHIjk6"
QUEEN_HEAT = "0jklhuvfghlhgh6"
CORE = "0123456jklghuvw"
CORE_HEAT = "0ijklghbcdd6efg"
# Entry for entry, what makes the second ship out of the first.
WINGMATE = "0iiijjkefgh6fgh"
FIRE = "012346ijklgh"
STONE = "0ABCDEFGHI6"
ARMS = "0456bcfghjknop"
ITEM = "023456efghnoGHI"
# Magenta means "this will hurt": no other palette has it.
DANGER = "qrst6"
