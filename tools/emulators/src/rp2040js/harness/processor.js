// The step loop: runs the core, and keeps the clock in step with it.

import { Fault, FLASH_AT, RAM_AT } from "./bus.js";
import { Decoder } from "./decoder.js";

/** @typedef {import("rp2040js").Simulator["clock"]} Clock */
/** @typedef {import("./decoder.js").Run} Run */

const HARD_FAULT = 3;
/**
 * The clock catches up this often, and before each use of a peripheral. So an interrupt can be two
 * microseconds late, and nothing else differs from catching up after every instruction.
 */
const BURST_CYCLES = 512;
/** Code is decoded once it has run this often, because that costs far more than one execution. */
const USES_BEFORE_DECODING = 200;
/** How much of flash, and of RAM, has a place in the cache. */
const CACHED_BYTES = 1 << 19;

export class Processor {
  /** The cycles spent awake since power-on. */
  busyCycles = 0;
  /** Set it to end `run`. */
  isPaused = false;
  /** While it is false, no time passes. */
  isOnTheClock = true;
  /** @type {Map<number, number> | undefined} Cycles, by the address at which a step began. */
  profile;
  /** @type {(Run | undefined)[]} */
  runs = new Array(CACHED_BYTES).fill(undefined);
  uses = new Uint8Array(CACHED_BYTES);
  burstCycles = 0;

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
    this.decoder = bench.cachesDecoding ? new Decoder(chip.core) : undefined;
    this.profile = bench.profiles ? new Map() : undefined;
    /** Code below this is on the stack, where it can change. */
    this.firstStatic = bench.stack[1];
    bus.beforePeripheral = () => {
      this.catchUp();
      this.burstCycles = 0;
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
        this.burst();
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        this.fault();
      }
      this.catchUp();
    }
    return this.isPaused;
  }

  /** Ends `run` within a few instructions, and at the latest at a barrier or a breakpoint. */
  pause() {
    this.isPaused = true;
    this.burstCycles = 0;
  }

  /** @returns {[number, number][]} */
  takeProfile() {
    const entries = [...(this.profile ?? [])];
    this.profile?.clear();
    return entries;
  }

  burst() {
    const { core } = this.chip;
    const profile = this.isOnTheClock ? this.profile : undefined;
    this.burstCycles = BURST_CYCLES;
    while (core.cycles < this.burstCycles && !core.waiting) {
      const at = core.registers[15] & ~1;
      const before = profile ? this.busyCycles + core.cycles : 0;
      const run = core.interruptsUpdated ? undefined : this.runAt(at);
      if (run) run.call(core);
      else core.executeInstruction();
      profile?.set(at, (profile.get(at) ?? 0) + this.busyCycles + core.cycles - before);
    }
  }

  /** @param {number} at */
  runAt(at) {
    const isInRam = at >= this.firstStatic;
    const offset = at - (isInRam ? RAM_AT : FLASH_AT);
    if (offset >>> 0 >= CACHED_BYTES || !(isInRam || this.bus.isFlashMapped)) return undefined;
    const slot = (offset >> 1) + (isInRam ? CACHED_BYTES / 2 : 0);
    const run = this.runs[slot];
    if (run) return run;
    if (this.uses[slot] <= USES_BEFORE_DECODING && this.uses[slot]++ === USES_BEFORE_DECODING) {
      this.runs[slot] = this.decoder?.decode(at);
    }
    return undefined;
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
