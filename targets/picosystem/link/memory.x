/* The PicoSystem's memory, for cortex-m-rt's link.x. */

MEMORY {
    BOOT2 : ORIGIN = 0x10000000, LENGTH = 256
    FLASH : ORIGIN = 0x10000100, LENGTH = 15M - 256
    /* No image reaches this far, so saves outlast an update. */
    SAVES : ORIGIN = 0x10F00000, LENGTH = 256K
    /* The stack is below all data. If it overflows, it leaves RAM, which is a hard fault. */
    STACK : ORIGIN = 0x20000000, LENGTH = 16K
    RAM   : ORIGIN = 0x20004000, LENGTH = 264K - 16K
}

_stack_start = ORIGIN(STACK) + LENGTH(STACK);
_stack_end = ORIGIN(STACK);
__saves = ORIGIN(SAVES);
__saves_end = ORIGIN(SAVES) + LENGTH(SAVES);
/* The tool appends the pack here, after linking. */
__pack = ALIGN(LOADADDR(.data) + SIZEOF(.data), 256);

EXTERN(BOOT2);

SECTIONS {
    .boot2 ORIGIN(BOOT2) : { KEEP(*(.boot2)); } > BOOT2
} INSERT BEFORE .text;

ASSERT(__euninit <= ORIGIN(RAM) + LENGTH(RAM), "the game's world does not fit in the PicoSystem's RAM
help: make its pools and arenas smaller; a world can take about 90 KiB");
