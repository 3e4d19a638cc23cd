// A cache of decoded instructions.
//
// rp2040js decodes every instruction anew, down a chain of some eighty `if`s, and that is most of
// its time. This reads the chain from the core's own source, finds the branch for each instruction
// of a much-used run once, and joins those branches, unchanged, into one function. The core's code
// still does all the executing, on the core's own registers.

/** @typedef {import("rp2040js").RP2040["core"]} Core */
/** @typedef {(this: Core) => void} Run */
/** @typedef {{ matches: (opcode: number, opcode2: number) => boolean, body: string }} Branch */

/** Longer runs are slower: the JavaScript engine stops inlining in large functions. */
const MOST_INSTRUCTIONS = 14;
/** Branches that sleep, stop or mask interrupts, or use names that only the core can see. */
const LEFT_TO_THE_CORE = /waiting|onBreak|\.PM|SpecialRegister|pending|LOG_NAME|signExtend/;
const CAN_JUMP = /this\.PC [+]?=|BXWritePC|pcRegister/;
const CONSTANTS = "const spRegister = 13, pcRegister = 15;";

/**
 * @param {string} parameters
 * @param {string} body
 * @returns {unknown}
 */
function compile(parameters, body) {
  // eslint-disable-next-line @typescript-eslint/no-implied-eval -- the text is rp2040js's own
  return new Function(parameters, `"use strict"; ${CONSTANTS} ${body}`);
}

export class Decoder {
  /** @param {Core} core */
  constructor(core) {
    this.core = core;
    const chain = core.executeInstruction.toString().split("let deltaCycles = 1;")[1] ?? "";
    const branches = chain.matchAll(/^ {8}(?:else )?if \((.*)\) \{\n([^]*?)^ {8}\}/gm);
    /** @type {Branch[]} */
    this.branches = [...branches].map(([, test, body]) => ({
      matches: /** @type {Branch["matches"]} */ (compile("opcode, opcode2", `return ${test};`)),
      body,
    }));
    if (this.branches.length === 0) throw new Error("this is not the rp2040js that was expected");
  }

  /**
   * A function that executes from `start` until a jump is taken, or nothing if the core has to
   * execute the instruction there itself.
   * @param {number} start
   * @returns {Run | undefined}
   */
  decode(start) {
    let source = "";
    for (let at = start; at < start + 2 * MOST_INSTRUCTIONS; at += 2) {
      const opcode = this.core.readUint16(at);
      const isWide = opcode >> 11 >= 0b11101;
      const opcode2 = isWide ? this.core.readUint16(at + 2) : 0;
      const body = this.branches.find(({ matches }) => matches(opcode, opcode2))?.body;
      if (body === undefined || LEFT_TO_THE_CORE.test(body)) break;
      source += `{
        const opcodePC = ${at}, opcode = ${opcode}, opcode2 = ${opcode2};
        let deltaCycles = 1;
        this.registers[15] = ${at + 2};
        ${body}
        this.cycles += deltaCycles;
      }`;
      if (isWide) break;
      if (CAN_JUMP.test(body)) source += `if (this.registers[15] !== ${at + 2}) return;`;
    }
    return source ? /** @type {Run} */ (compile("", source)) : undefined;
  }
}
