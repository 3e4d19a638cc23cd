// Copies the registers and the stack now and then, for the profiler.

/** A prime, so that samples do not fall in step with a loop over lines or bands. */
const SAMPLE_CYCLES = 7919;

export class Sampler {
  /** @type {[number, number[], number][]} Busy cycles, registers, and the length of the stack. */
  samples = [];
  /** @type {Uint8Array[]} */
  stacks = [];

  /**
   * @param {import("rp2040js").RP2040["core"]} core
   * @param {Uint8Array} stack
   * @param {number} stackAt
   * @param {number} busyCycles
   */
  constructor(core, stack, stackAt, busyCycles) {
    this.core = core;
    this.stack = stack;
    this.stackAt = stackAt;
    this.lastCycles = busyCycles;
  }

  /**
   * Takes a sample if one is due.
   * @param {number} busyCycles
   */
  poll(busyCycles) {
    if (busyCycles - this.lastCycles < SAMPLE_CYCLES) return;
    const { SP, registers } = this.core;
    const stack = SP < this.stackAt ? new Uint8Array() : this.stack.slice(SP - this.stackAt);
    this.samples.push([busyCycles - this.lastCycles, [...registers], stack.length]);
    this.stacks.push(stack);
    this.lastCycles = busyCycles;
  }

  /** @returns {[unknown, Uint8Array]} The samples so far, and their stacks end to end. */
  take() {
    return [this.samples.splice(0), Buffer.concat(this.stacks.splice(0))];
  }
}
