// Copies the registers and the stack now and then, for the profiler.

/** The gaps between samples vary, so that like frames are not sampled in like places. */
const [LEAST_GAP_CYCLES, SPREAD_CYCLES, STRIDE_CYCLES] = [6000, 4001, 2473];

export class Sampler {
  /** @type {[number, number[], number][]} Busy cycles, registers, and the length of the stack. */
  samples = [];
  /** @type {Uint8Array[]} */
  stacks = [];
  extraCycles = 0;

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

  /** The count of busy cycles at which the next sample is due. */
  get dueCycles() {
    return this.lastCycles + LEAST_GAP_CYCLES + this.extraCycles;
  }

  /**
   * Takes a sample if one is due.
   * @param {number} busyCycles
   */
  poll(busyCycles) {
    if (busyCycles < this.dueCycles) return;
    const { SP, registers } = this.core;
    const stack = SP < this.stackAt ? new Uint8Array() : this.stack.slice(SP - this.stackAt);
    this.samples.push([busyCycles - this.lastCycles, [...registers], stack.length]);
    this.stacks.push(stack);
    this.extraCycles = (this.extraCycles + STRIDE_CYCLES) % SPREAD_CYCLES;
    this.lastCycles = busyCycles;
  }

  /** @returns {[unknown, Uint8Array]} The samples so far, and their stacks end to end. */
  take() {
    return [this.samples.splice(0), Buffer.concat(this.stacks.splice(0))];
  }
}
