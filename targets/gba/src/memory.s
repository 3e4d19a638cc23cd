@ Copying and filling, in place of the compiler's routines, which are Thumb code in ROM.
@ Each takes the destination in r0. None may be used on video memory or SRAM.

.macro routine name
    .global \name
    .type \name, %function
    \name:
.endm

.pushsection .iwram.copy, "ax", %progbits
.arm
.balign 4

@ r1: source, r2: bytes.
routine __aeabi_memmove8
routine __aeabi_memmove4
routine __aeabi_memmove
    sub r3, r0, r1
    cmp r3, r2
    bhs __aeabi_memcpy              @ Going forward overwrites nothing that is still to be read.
    orr r3, r0, r1
    orr r3, r3, r2
    tst r3, #3
    bne 2f
1:  subs r2, r2, #4
    ldr r3, [r1, r2]
    str r3, [r0, r2]
    bne 1b
    bx lr
2:  subs r2, r2, #1
    ldrb r3, [r1, r2]
    strb r3, [r0, r2]
    bne 2b
    bx lr
.size __aeabi_memmove, . - __aeabi_memmove

routine __aeabi_memcpy
    eor r3, r0, r1
    cmp r2, #4
    blo .Lcopy_bytes
    tst r3, #3
    bne .Lcopy_halves
1:  tst r0, #3
    ldrbne r3, [r1], #1
    strbne r3, [r0], #1
    subne r2, r2, #1
    bne 1b
routine __aeabi_memcpy8
routine __aeabi_memcpy4
    subs r2, r2, #32
    blo 2f
    push {{r4-r9}}
1:  ldmia r1!, {{r3-r9, r12}}
    stmia r0!, {{r3-r9, r12}}
    subs r2, r2, #32
    bhs 1b
    pop {{r4-r9}}
2:  adds r2, r2, #32 - 4
3:  ldrhs r3, [r1], #4
    strhs r3, [r0], #4
    subshs r2, r2, #4
    bhs 3b
    adds r2, r2, #4
    bxeq lr
.Lcopy_bytes:
    subs r2, r2, #1
    ldrbhs r3, [r1], #1
    strbhs r3, [r0], #1
    bhi .Lcopy_bytes
    bx lr
.Lcopy_halves:
    orr r3, r0, r1
    tst r3, #1
    bne .Lcopy_bytes
1:  ldrh r3, [r1], #2
    strh r3, [r0], #2
    sub r2, r2, #2
    cmp r2, #2
    bhs 1b
    b .Lcopy_bytes
.size __aeabi_memcpy, . - __aeabi_memcpy
.popsection

.pushsection .iwram.fill, "ax", %progbits
.arm
.balign 4

@ r1: bytes, r2: value.
routine __aeabi_memclr8
routine __aeabi_memclr4
routine __aeabi_memclr
    mov r2, #0
routine __aeabi_memset8
routine __aeabi_memset4
routine __aeabi_memset
    and r2, r2, #0xFF
    orr r2, r2, r2, lsl #8
    orr r2, r2, r2, lsl #16
1:  tst r0, #3
    cmpne r1, #0
    strbne r2, [r0], #1
    subne r1, r1, #1
    bne 1b
    subs r1, r1, #32
    blo 3f
    push {{r4}}
    mov r3, r2
    mov r4, r2
    mov r12, r2
2:  stmia r0!, {{r2-r4, r12}}
    stmia r0!, {{r2-r4, r12}}
    subs r1, r1, #32
    bhs 2b
    pop {{r4}}
3:  adds r1, r1, #32 - 4
4:  strhs r2, [r0], #4
    subshs r1, r1, #4
    bhs 4b
    movs r1, r1, lsl #31            @ Bit 1 of what is left goes to C, and bit 0 to N.
    strhcs r2, [r0], #2
    strbmi r2, [r0]
    bx lr
.size __aeabi_memset, . - __aeabi_memset
.popsection

.purgem routine
