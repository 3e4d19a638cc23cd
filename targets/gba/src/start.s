@ The cartridge's header, the code that runs from power-on, and the interrupt's entry.

.set IRQ_MODE, 0x12
.set SYSTEM_MODE, 0x1F
.set NO_INTERRUPTS, 0x80

.pushsection .header, "ax", %progbits
.arm
.balign 4
.global __start
.type __start, %function
__start:
    b 1f
    .space 188                      @ The tool writes the logo, title and checksum here.
    .ascii "SRAM_V113\0\0\0"        @ Flash carts and emulators look for this to offer a save.

1:  mov r0, #0x04000000
    str r0, [r0, #0x208]            @ IME: only bit 0 counts, so interrupts are off.
    ldr r1, =0x4317
    str r1, [r0, #0x204]            @ WAITCNT: ROM at 3 and 1 waits with prefetch, SRAM at 8.
    ldr r1, =__pockstep_interrupt
    str r1, [r0, #-4]               @ The BIOS finds the handler at the end of IWRAM's mirror.

    msr cpsr_c, #IRQ_MODE | NO_INTERRUPTS
    ldr sp, =__iwram_limit + 0xA0
    msr cpsr_c, #SYSTEM_MODE
    ldr sp, =__stack_top

    mov r0, sp
    ldr r1, =__iwram_stored
    ldr r2, =__bss
2:  cmp r0, r2
    ldmialo r1!, {{r3, r4}}
    stmialo r0!, {{r3, r4}}
    blo 2b

    ldr r2, =__iwram_limit
    mov r3, #0
3:  cmp r0, r2
    strlo r3, [r0], #4
    blo 3b

    ldr r0, =__pockstep_main
    bx r0
.ltorg
.size __start, . - __start
.popsection

@ Every interrupt comes here. It checks the stack even if the game never ends its tick.
.pushsection .iwram.interrupt, "ax", %progbits
.arm
.balign 4
.type __pockstep_interrupt, %function
__pockstep_interrupt:
    ldr r0, =__stack_bottom
    msr cpsr_c, #SYSTEM_MODE | NO_INTERRUPTS
    cmp sp, r0
    blo 1f
    msr cpsr_c, #IRQ_MODE | NO_INTERRUPTS
    b {on_vblank}

1:  ldr sp, =__stack_top
    ldr r0, ={overflowed}
    bx r0
.ltorg
.size __pockstep_interrupt, . - __pockstep_interrupt
.popsection
