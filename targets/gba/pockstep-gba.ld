/* The memory of a Pockstep cartridge. docs/gba.md has the map. */

ENTRY(__start)

__rom = 0x08000000;
__ewram = 0x02000000;
__ewram_limit = 0x02040000;
__stack_bottom = 0x03000000;
/* The BIOS keeps its own stacks and variables above this. */
__iwram_limit = 0x03007F00;

SECTIONS {
    .text __rom : {
        KEEP(*(.header))
        /* The audit lets hot code call what is marked #[cold]. */
        __cold = .;
        *(.text.unlikely .text.unlikely.*)
        __cold_end = .;
        *(.text .text.*)
    }

    .rodata : ALIGN(4) {
        /* Each is the part's address if the game uses it, or else null: see optional.rs. */
        __optional_mixer = .; *(.optional.mixer) LONG(0);
        __optional_records = .; *(.optional.records) LONG(0);
        __optional_settings = .; *(.optional.settings) LONG(0);
        __optional_journal = .; *(.optional.journal) LONG(0);
        __optional_fonts = .; *(.optional.fonts) LONG(0);
        *(.rodata .rodata.*)
        . = ALIGN(8);
    }
    __iwram_stored = ADDR(.rodata) + SIZEOF(.rodata);

    /* These two sit at the top of IWRAM and leave the rest to the stack, so a stack that
       overflows runs into a mirror of the free end of EWRAM, and never into code. */
    .iwram __iwram_limit - SIZEOF(.bss) - SIZEOF(.iwram) : AT(__iwram_stored) {
        __stack_top = .;
        *(.iwram .iwram.* .data .data.*)
        . = ALIGN(8);
    }

    .bss (NOLOAD) : {
        __bss = .;
        *(.bss .bss.*)
        . = ALIGN(8);
    }

    /* Neither stored nor cleared: every static here is a MaybeUninit. */
    .ewram __ewram (NOLOAD) : AT(__ewram) {
        *(.ewram .ewram.*)
        . = ALIGN(4);
        __ewram_free = .;
    }

    /* The tool appends the pack. */
    __pack = __iwram_stored + SIZEOF(.iwram);

    /DISCARD/ : { *(.ARM.exidx .ARM.exidx.* .ARM.extab .ARM.extab.*) }
}

ASSERT(__stack_top >= __stack_bottom + 12K,
    "hot code and statics leave less than 12 KiB of the GBA's fast RAM for the stack; mark fewer functions #[pockstep::hot]")
ASSERT(__ewram_free + 8K <= __ewram_limit,
    "the world does not fit the GBA's 256 KiB of RAM; make its pools and arrays smaller")
