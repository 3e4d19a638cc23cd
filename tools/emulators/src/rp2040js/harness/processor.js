// The step loop: runs the core, and keeps the clock in step with it.

import { Fault, RAM_AT } from "./bus.js";
import { cachingStepper, plainStepper } from "./decoder.js";

/** @typedef {import("rp2040js").Simulator["clock"]} Clock */

const HARD_FAULT = 3;
/**
 * The clock catches up this often, and before each use of a peripheral. So an interrupt can be two
 * microseconds late, and nothing else differs from catching up after every instruction.
 */
const BURST_CYCLES = 512;

export class Processor {
  /** The cycles spent awake since power-on. */
  busyCycles = 0;
  /** Set it to end `run`. */
  isPaused = false;
  /** While it is false, no time passes. */
  isOnTheClock = true;
  /** @type {import("./sampler.js").Sampler | undefined} */
  sampler;
  /** The stepper stops when the core has counted this many. */
  burst = { cycles: 0 };

  /**
   * @param {import("rp2040js").RP2040} chip
   * @param {Clock} clock
   * @param {import("./bus.js").Bus} bus
   * @param {import("./board.js").Bench} bench
   */
  constructor(chip, clock, bus, bench) {
    this.chip = chip;
    this.clock = clock;
    this.bus = bus;
    this.stepper = bench.cachesDecoding ? cachingStepper(chip.core) : plainStepper;
    bus.beforePeripheral = () => {
      this.catchUp();
      this.burst.cycles = 0;
    };
  }

  /**
   * Runs until it is paused, and says whether that happened in time.
   * @param {number} limitMs
   */
  run(limitMs) {
    const { chip, clock } = this;
    const end = clock.nanos + limitMs * 1e6;
    let burstsLeft = (limitMs * 1e-3 * chip.clkSys) / BURST_CYCLES;
    this.isPaused = false;
    while (!this.isPaused && (this.isOnTheClock ? clock.nanos < end : burstsLeft-- > 0)) {
      if (chip.core.waiting) {
        clock.tick(clock.nanosToNextAlarm);
        continue;
      }
      try {
        this.runBurst();
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        this.fault();
      }
      this.catchUp();
    }
    return this.isPaused;
  }

  /** Ends `run` after this instruction. */
  pause() {
    this.isPaused = true;
    this.burst.cycles = 0;
  }

  /** A sample splits a burst, but does not move its end, and so changes no timing. */
  runBurst() {
    const { burst, sampler } = this;
    const { core } = this.chip;
    if (sampler && sampler.dueCycles - this.busyCycles < BURST_CYCLES) {
      burst.cycles = Math.max(1, sampler.dueCycles - this.busyCycles);
      this.stepper.call(core, burst);
      sampler.poll(this.busyCycles + core.cycles);
      if (burst.cycles === 0 || core.waiting || core.cycles >= BURST_CYCLES) return;
    }
    burst.cycles = BURST_CYCLES;
    this.stepper.call(core, burst);
  }

  catchUp() {
    const { core, clkSys } = this.chip;
    const cycles = core.cycles;
    core.cycles = 0;
    if (this.isOnTheClock) {
      this.busyCycles += cycles;
      this.clock.tick((cycles * 1e9) / clkSys);
    }
  }

  /** rp2040js has no faults of its own. Registers that cannot be stacked are lost, as on a chip. */
  fault() {
    const { core } = this.chip;
    if (core.IPSR === HARD_FAULT) throw new Error("the processor locked up in its fault handler");
    const hasStack = core.SP >= RAM_AT + 64;
    core.PC -= 2;
    if (!hasStack) core.SP = RAM_AT + 64;
    core.exceptionEntry(HARD_FAULT);
    if (!hasStack) core.SP = RAM_AT - 32;
  }
}
