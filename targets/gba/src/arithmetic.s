@ Division and long multiplication, which Thumb code cannot do in an instruction.

.macro routine name
    .global \name
    .type \name, %function
    \name:
.endm

.pushsection .iwram.divide, "ax", %progbits
.arm
.balign 4

@ r0 / r1 gives the quotient in r0 and the remainder in r1. Rust has checked that r1 is not 0.
routine __aeabi_uidiv
routine __aeabi_uidivmod
    @ Search for the quotient's highest bit, and enter the long division at that step.
    mov r3, r0
    mov r12, #31
    .irp bits, 16, 8, 4, 2, 1
        cmp r1, r3, lsr #\bits
        movls r3, r3, lsr #\bits
        subls r12, r12, #\bits
    .endr
    add r12, r12, r12, lsl #1       @ A step is three instructions.
    mov r2, #0
    add pc, pc, r12, lsl #2         @ The pc reads as two instructions on.
    nop
    .set .Lbit, 31
    .rept 32
        cmp r0, r1, lsl #.Lbit
        adc r2, r2, r2
        subhs r0, r0, r1, lsl #.Lbit
        .set .Lbit, .Lbit - 1
    .endr
    mov r1, r0
    mov r0, r2
    bx lr
.size __aeabi_uidivmod, . - __aeabi_uidivmod

@ The quotient rounds toward zero, and the remainder has the sign of r0.
routine __aeabi_idiv
routine __aeabi_idivmod
    orrs r2, r0, r1
    bpl __aeabi_uidivmod
    push {{r0, r1, lr}}
    cmp r0, #0
    rsbmi r0, r0, #0
    cmp r1, #0
    rsbmi r1, r1, #0
    bl __aeabi_uidivmod
    pop {{r2, r3, lr}}
    teq r2, r3
    rsbmi r0, r0, #0
    cmp r2, #0
    rsbmi r1, r1, #0
    bx lr
.size __aeabi_idivmod, . - __aeabi_idivmod
.popsection

.pushsection .iwram.multiply, "ax", %progbits
.arm
.balign 4

@ r1:r0 times r3:r2 gives the low 64 bits in r1:r0.
routine __aeabi_lmul
    mul r12, r2, r1
    mla r12, r0, r3, r12
    mov r3, r0
    umull r0, r1, r2, r3
    add r1, r1, r12
    bx lr
.size __aeabi_lmul, . - __aeabi_lmul
.popsection

.purgem routine
