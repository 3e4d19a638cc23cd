@ The mixer's loops. Each takes the tick's sums in r0. A sum has the left channel in its high half.

.pushsection .iwram.mixer, "ax", %progbits
.arm
.balign 4

@ Pushes `first` to `last` and lr, and says so in the unwind table, by which the profiler finds
@ the caller of a routine that uses lr for its own work.
.cfi_sections .debug_frame
.macro save first, last
    push {{r\first-r\last, lr}}
    .cfi_def_cfa_offset 4 * (\last - \first + 2)
    .cfi_offset lr, -4
    .irp number, 4, 5, 6, 7, 8, 9, 10, 11
    .if \number <= \last
    .cfi_offset r\number, -4 * (\last - \number + 2)
    .endif
    .endr
.endm

@ r1: what every sum starts at.
.global __pockstep_start_sums
.type __pockstep_start_sums, %function
__pockstep_start_sums:
    add r12, r0, #{sums_bytes}
    mov r2, r1
    mov r3, r1
    push {{r4}}
    mov r4, r1
1:  .rept 4
    stmia r0!, {{r1-r4}}
    .endr
    cmp r0, r12
    bne 1b
    pop {{r4}}
    bx lr

@ The sample goes last in `mla`, which stops early on a small multiplier.
.macro add_sample sum, window, phase, step, gains
    ldrb lr, [\window, \phase, lsr #{fraction_bits}]
    add \phase, \phase, \step
    mla \sum, \gains, lr, \sum
.endm

@ Four samples from one word. r10 holds 0xFF.
.macro add_word word, gains
    and lr, r10, \word
    mla r1, \gains, lr, r1
    and lr, r10, \word, lsr #8
    mla r2, \gains, lr, r2
    and lr, r10, \word, lsr #16
    mla r3, \gains, lr, r3
    mov lr, \word, lsr #24
    mla r4, \gains, lr, r4
.endm

@ r1: two voices, each a window, a phase, a step and gains. Taking two at once halves the loads
@ and stores of sums, and uses every register, so the end of the sums waits on the stack.
.global __pockstep_add_pair
.type __pockstep_add_pair, %function
__pockstep_add_pair:
    .cfi_startproc
    add r3, r0, #{sums_bytes}
    save 3, 11
    ldmia r1, {{r5-r12}}
    orrs r1, r6, r10
    cmpeq r7, #{unit_step}
    cmpeq r11, #{unit_step}
    beq 2f
1:  .rept 4
    ldmia r0, {{r1-r4}}
    .irp sum, r1, r2, r3, r4
    add_sample \sum, r5, r6, r7, r8
    add_sample \sum, r9, r10, r11, r12
    .endr
    stmia r0!, {{r1-r4}}
    .endr
    ldr lr, [sp]
    cmp r0, lr
    bne 1b
    b 4f
    @ Both start on a word and play at their own speed, as most effects and all drums do.
    @ Two words at a time come from ROM sooner than DMA would bring them.
2:  mov r10, #0xFF
3:  ldmia r0, {{r1-r4}}
    ldmia r5!, {{r6, r7}}
    add_word r6, r8
    ldmia r9!, {{r6, r11}}
    add_word r6, r12
    stmia r0!, {{r1-r4}}
    ldmia r0, {{r1-r4}}
    add_word r7, r8
    add_word r11, r12
    stmia r0!, {{r1-r4}}
    ldr lr, [sp]
    cmp r0, lr
    bne 3b
4:  pop {{r3-r11, lr}}
    bx lr
    .cfi_endproc

@ Doubles the high half of a sum, which leaves the sample in the top byte. If that overflows, the
@ sample is the end of the range on that side. r12 holds the largest signed word.
.macro clip sample, sum
    adds \sample, \sum, \sum
    eorvs \sample, r12, \sum, asr #31
.endm

@ Stores the samples for the high halves of r3-r6.
.macro put_four to
    clip r7, r3
    .irp sum, r4, r5, r6
    clip r8, \sum
    and r8, r8, #0xFF000000
    orr r7, r8, r7, lsr #8
    .endr
    str r7, [\to], #4
.endm

@ r1: the left channel's samples, r2: the right's.
.global __pockstep_clip_sums
.type __pockstep_clip_sums, %function
__pockstep_clip_sums:
    .cfi_startproc
    save 4, 8
    add lr, r0, #{sums_bytes}
    mvn r12, #0x80000000
1:  ldmia r0!, {{r3-r6}}
    put_four r1
    .irp sum, r3, r4, r5, r6
    mov \sum, \sum, lsl #16
    .endr
    put_four r2
    cmp r0, lr
    bne 1b
    pop {{r4-r8, lr}}
    bx lr
    .cfi_endproc

.popsection
