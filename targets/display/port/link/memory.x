/* A program that outgrows these does not link, which keeps docs/porting.md true. */
MEMORY {
    FLASH : ORIGIN = 0x08000000, LENGTH = 2M
    STACK : ORIGIN = 0x20000000, LENGTH = 16K
    RAM   : ORIGIN = 0x20004000, LENGTH = 192K - 16K
}

/* The stack is below all data, so an overflow leaves RAM instead of spoiling the game. */
_stack_start = ORIGIN(STACK) + LENGTH(STACK);
_stack_end = ORIGIN(STACK);

/* riscv-rt's names for them. */
REGION_ALIAS("REGION_TEXT", FLASH);
REGION_ALIAS("REGION_RODATA", FLASH);
REGION_ALIAS("REGION_DATA", RAM);
REGION_ALIAS("REGION_BSS", RAM);
REGION_ALIAS("REGION_HEAP", RAM);
REGION_ALIAS("REGION_STACK", STACK);
