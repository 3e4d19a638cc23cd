@ The twin of the console's `place_loaded`, which the compiler makes twice as slow for want of
@ registers. It takes a `Job` in r0.
@
@ r0: the request, r1: the list's first, r2: the table's next entry, r3: the pack, r4: its directory,
@ r5: the loaded cels and then palettes, lr: the number of ids, in the high half.
@ r8 is the request's style. Its low half becomes the number of a palette, and these two flags.

.set IS_SWAPPED, 1 << 8
.set IS_LATER_PIECE, 1 << 9

@ Places on the stack.
.set JOB, 0
.set TABLE_END, 4
.set PIECE, 8
.set LAST_SWAP, 12                  @ An id, above the low half that it gave the style.

.set RIGHT, {width} << 16
.set BOTTOM, {height} << 16

@ Turns an id in the high half of r9 into the place of its item's first word.
.macro find_item
    cmp r9, lr
    bhs .Lstop_at_first_piece
    ldr r9, [r4, r9, lsr #14]
    adds r9, r9, #1
    beq .Lstop_at_first_piece
    add r9, r3, r9, lsl #2
.endm

@ For a corner that is off the screen: goes to `hidden`, or sets `to` to y and the top bit of x.
@ `sizes` has the width and the height in its low bytes.
.macro wrap_corner to, x, y, sizes, hidden
    cmp \x, #RIGHT
    cmplt \y, #BOTTOM
    bge \hidden
    and \to, \sizes, #0xFF
    add \to, \to, \x, asr #16
    cmp \to, #0
    andgt \to, \sizes, #0xFF00
    movgt \to, \to, lsr #8
    addgt \to, \to, \y, asr #16
    cmpgt \to, #0
    ble \hidden
    mov \to, \y, lsl #8
    mov \to, \to, lsr #24
    tst \x, #0x100 << 16
    orrne \to, \to, #0x100 << 16
.endm

.pushsection .iwram.sprites, "ax", %progbits
.arm
.balign 4
.cfi_sections .debug_frame
.global __pockstep_place_loaded
.type __pockstep_place_loaded, %function
__pockstep_place_loaded:
    .cfi_startproc
    mov r3, #0
    push {{r0-r12, lr}}
    .cfi_def_cfa_offset 56
    .cfi_offset lr, -4
    .irp number, 4, 5, 6, 7, 8, 9, 10, 11
    .cfi_offset r\number, -4 * (14 - \number)
    .endr
    ldmia r0, {{r0-r6, lr}}
    str r6, [sp, #TABLE_END]

.Lnext_request:
    cmp r0, r1
    beq .Lno_more
.Lrequest:
    ldmdb r0!, {{r6-r9}}            @ The spot, the look and the style.
    tst r8, #{special}
    bne .Lstop_at_first_piece
    movs r9, r8, lsl #16
    ldrne r10, [sp, #LAST_SWAP]
    eorne r10, r10, r9
    movsne r11, r10, lsr #16
    bne .Lnew_swap
    cmp r9, #0
.Lswapped:
    eorne r8, r8, r9, lsr #16
    orrne r8, r8, r10
    mov r9, r7, lsl #16
    find_item
    ldmda r9, {{r10, r11}}          @ The sheet's length, and its frames and period.
    mov r7, r7, lsr #16
    tst r8, #{loops} | {plays_once}
    bne .Lanimated
.Lframe:
    mov r11, r11, lsl #16
    cmp r7, r11, lsr #16
    bhs .Llast_frame

.Lpiece:                            @ r7: its number, r9: the sheet, r10: the sheet's length.
    add r7, r7, r7, lsl #1
    sub r10, r10, #({sheet_bytes} + 24) / 4
    cmp r10, r7, lsl #1
    blt .Lstop
    add r9, r9, r7, lsl #3
    add r9, r9, #{sheet_bytes}
    ldmia r9, {{r9-r12}}            @ Offset, shape, sizes and next, cel and palette.

    tst r11, #0xFF
    beq .Lhidden                    @ An empty frame.

    @ The corner goes in the high halves of r6 and r7. Their low halves count for nothing.
    tst r8, #{flip_y}
    addeq r7, r9, r6, lsl #16
    bne .Lflip_y
.Lacross:
    tst r8, #{flip_x}
    addeq r6, r6, r9, lsl #16
    subne r6, r6, r9, lsl #16
    andne r9, r11, #0xFF
    subne r6, r6, r9, lsl #16
    cmp r6, #RIGHT
    cmplo r7, #BOTTOM
    bhs .Lat_edge
    orr r10, r10, r7, lsr #16
.Lshows:
    and r9, r6, #0xFF << 16
    orr r10, r10, r9
    and r9, r8, #{flip_x} | {flip_y}
    orr r10, r10, r9

    tst r8, #IS_SWAPPED
    moveq r9, r12, lsr #16
    andeq r9, r9, #0xFF
    andne r9, r8, #0xFF
    add r9, r9, #2 << {cel_bits}
    ldrb r9, [r5, r9]
    mov r12, r12, lsl #32 - {cel_bits}
    add r12, r5, r12, lsr #31 - {cel_bits}
    ldrh r12, [r12]
    subs r9, r9, #1
    subshs r12, r12, #1
    blo .Lstop
    orr r12, r12, r9, lsl #12
    mvn r9, r8, lsr #{height_shift} - 10
    and r9, r9, #3 << 10
    orr r12, r12, r9
    tst r8, #{blended}
    bne .Lblended
.Ladd:
    ldr r9, [sp, #TABLE_END]
    cmp r2, r9
    beq .Lstop
    stmia r2!, {{r10, r12}}

    movs r9, r11, lsr #16
    bne .Lnext_piece
    cmp r0, r1
    beq .Lno_more
    ldr r9, [r0, #4]
    ldr r7, [r0, #4 - 16]
    cmp r7, r9
    bne .Lrequest
    tst r8, #IS_LATER_PIECE
    bne .Lrequest

    @ Shots and crowds come in runs that look alike, which need no more looking up.
    ldr r8, [r0, #8]
    ldr r7, [r0, #8 - 16]
    cmp r7, r8
    bne .Lrequest
    ldr r7, [sp, #TABLE_END]
    subs r7, r7, r2
    beq .Lrequest
    sub r7, r0, r7, lsl #1          @ It stops where the table would be full.
    cmp r7, r1
    movhi r1, r7
    ldr r3, [r0]
    sub r6, r6, r3                  @ From a spot to the corner, across.
    mov r7, r10, lsl #24            @ The corner's y is from -63 to 159, so its byte tells it.
    cmp r7, #{height} << 24
    movlo r7, r7, lsr #8
    movhs r7, r7, asr #8
    subs r7, r7, r3, lsl #16
    bgt 5f                          @ From above the screen, going down would carry into x.
    add r6, r6, r7, asr #16         @ One sum now moves both x and y.
    mov r7, #BOTTOM
    bic r10, r10, #0xFF
    bic r10, r10, #0xFF << 16
    bic r10, r10, #0x100 << 16
    b 2f
1:  stmia r2!, {{r3, r12}}
2:  cmp r0, r1
    beq 5f
    ldmdb r0!, {{r3-r5, lr}}
    cmp r4, r9
    cmpeq r5, r8
    bne 4f
    add r4, r6, r3
    cmp r4, #RIGHT
    rsbslo r5, r7, r4, lsl #16
    orr r3, r10, r4
    blo 1b
    mov r5, r4, lsl #16
    mov r3, r6, lsl #16
    sub r4, r4, r3, asr #16         @ Without what y may have borrowed.
    wrap_corner r3, r4, r5, r11, 2b
    and r4, r4, #0xFF << 16
    orr r3, r3, r4
    orr r3, r3, r10
    b 1b
4:  add r0, r0, #16
5:  ldr r1, [sp, #JOB]
    ldmib r1, {{r1, r3-r7, lr}}
    mov r3, r4
    mov r4, r5
    mov r5, r6
    b .Lnext_request

.Lnew_swap:
    mov r11, r9
    find_item
    ldmda r9, {{r9, r10}}           @ The palette's length and number.
    cmp r9, #0
    beq .Lstop_at_first_piece
    and r10, r10, #0xFF
    orr r10, r10, #IS_SWAPPED
    orr r9, r11, r10
    str r9, [sp, #LAST_SWAP]
    mov r9, r11
    b .Lswapped

.Lat_edge:
    wrap_corner r9, r6, r7, r11, .Lhidden
    orr r10, r10, r9
    b .Lshows

.Lhidden:
    movs r9, r11, lsr #16
    beq .Lnext_request
.Lnext_piece:
    str r9, [sp, #PIECE]
    orr r8, r8, #IS_LATER_PIECE
    mov r7, r9
    ldmia r0, {{r6, r9}}
    mov r9, r9, lsl #16
    ldr r9, [r4, r9, lsr #14]
    add r9, r3, r9, lsl #2
    ldr r10, [r9], #4
    b .Lpiece

.Lanimated:
    tst r8, #{loops}
    beq 1f
    ldr r12, [r9, #4]               @ The period's reciprocal.
    umull r12, r6, r7, r12
    mov r12, r11, lsr #16
    mul r6, r12, r6
    sub r7, r7, r6
1:  ldr r12, [r9, #8]               @ The timeline's place.
    cmp r7, r11, lsr #16
    movhs r7, r11, lsr #16
    subhs r7, r7, #1
    add r6, r12, r7, lsr #2
    cmp r6, r10
    addlo r12, r9, r12, lsl #2
    ldrblo r7, [r12, r7]
    movhs r7, #0
    ldr r6, [r0]
    b .Lframe

.Llast_frame:
    movs r7, r11, lsr #16
    subne r7, r7, #1
    bne .Lpiece
    b .Lstop

.Lflip_y:
    and r7, r11, #0xFF00
    sub r7, r6, r7, lsr #8
    sub r7, r7, r9, lsr #16
    mov r7, r7, lsl #16
    b .Lacross

.Lblended:
    ldr r9, [sp, #JOB]
    ldr r9, [r9, #{blending_at}]
    orr r10, r10, r9
    cmp r9, #0
    bne .Ladd

.Lstop:
    ands r3, r8, #IS_LATER_PIECE
    ldrne r3, [sp, #PIECE]
    b 1f
.Lstop_at_first_piece:
    mov r3, #0
1:  add r0, r0, #16
    b 2f
.Lno_more:
    mov r3, #0
2:  ldr r1, [sp, #JOB]
    str r0, [r1]
    str r2, [r1, #8]
    mov r0, r3
    add sp, sp, #16
    pop {{r4-r12, lr}}
    bx lr
    .cfi_endproc
.size __pockstep_place_loaded, . - __pockstep_place_loaded
.popsection

.purgem find_item
.purgem wrap_corner
