// A cache of decoded instructions.
//
// rp2040js decodes every instruction anew, down a chain of some eighty `if`s, and that is most of
// its time. This reads the chain from the core's own source, notes once which branch each opcode
// takes, and puts those branches, unchanged, under a `switch`. The core's code still does all the
// executing, on the core's own registers.

/** @typedef {import("rp2040js").RP2040["core"]} Core */
/**
 * Executes one instruction, and more until the core sleeps or has counted `burst.cycles`.
 * @typedef {(this: Core, burst: { cycles: number }) => void} Stepper
 */

/** Branches that use a second halfword, or names that only the core's own module can see. */
const LEFT_TO_THE_CORE = /opcode2|LOG_NAME|signExtend/;

/**
 * @param {string} parameters
 * @param {string} body
 * @returns {(...values: unknown[]) => unknown}
 */
function compile(parameters, body) {
  const source = `"use strict"; const spRegister = 13, pcRegister = 15; ${body}`;
  // eslint-disable-next-line @typescript-eslint/no-implied-eval -- the text is rp2040js's own
  return /** @type {(...values: unknown[]) => unknown} */ (new Function(parameters, source));
}

/** @type {Stepper} */
export function plainStepper(burst) {
  do this.executeInstruction();
  while (this.cycles < burst.cycles && !this.waiting);
}

/**
 * Does what `plainStepper` does, faster.
 * @param {Core} core
 */
export function cachingStepper(core) {
  const chain = core.executeInstruction.toString().split("let deltaCycles = 1;")[1] ?? "";
  const branches = [...chain.matchAll(/^ {8}(?:else )?if \((.*)\) \{\n([^]*?)^ {8}\}/gm)];
  if (branches.length === 0) throw new Error("this is not the rp2040js that was expected");

  const tests = branches.map(([, test], index) => `if (${test}) return ${index};`);
  const decode = compile("opcode, opcode2", tests.join("\n"));
  const branchOf = new Uint8Array(1 << 16).fill(255);
  // The opcodes from here on start instructions of two halfwords.
  for (let opcode = 0; opcode < 0xe800; opcode++) {
    branchOf[opcode] = Number(decode(opcode, 0) ?? 255);
  }

  const cases = branches.map(([whole, , body], index) =>
    LEFT_TO_THE_CORE.test(whole) ? "" : `case ${index}: { ${body} } break;`,
  );
  const make = compile(
    "branchOf",
    `return function (burst) {
      do {
        const opcodePC = this.registers[15] & ~1;
        const opcode = this.readUint16(opcodePC);
        let deltaCycles = 1;
        this.registers[15] += 2;
        switch (this.interruptsUpdated ? 255 : branchOf[opcode]) {
          ${cases.join("\n")}
          default:
            this.registers[15] -= 2;
            this.executeInstruction();
            deltaCycles = 0;
        }
        this.cycles += deltaCycles;
      } while (this.cycles < burst.cycles && !this.waiting);
    }`,
  );
  return /** @type {Stepper} */ (make(branchOf));
}
