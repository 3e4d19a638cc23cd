// A PicoSystem: rp2040js's chip, wired to a panel, buttons, a buzzer and a battery.

import { GPIOPinState, Simulator } from "rp2040js";

import { Bus, FLASH_AT, RAM_AT } from "./bus.js";
import { Panel } from "./panel.js";
import { Processor } from "./processor.js";
import { addressOf, loadUf2, Rom } from "./rom.js";
import { Sampler } from "./sampler.js";

/**
 * As `Bench` in ../device.rs, with the image's layout.
 * @typedef {object} Bench
 * @property {number} panelHz
 * @property {boolean} signalsFrames
 * @property {boolean} drawsEveryTick
 * @property {boolean} isFlashWorn
 * @property {boolean} cachesDecoding
 * @property {boolean} takesSamples
 * @property {[number, number]} stack
 * @property {[number, number]} saves
 */

const PIN = {
  cable: 2, reset: 4, select: 5, clock: 6, data: 7, frame: 8, isData: 9,
  piezo: 11, backlight: 12, firstButton: 16, charger: 24,
};
const SPI_FUNCTION = 1;
const SPI_MODE_3 = 0xc0;
const RATED_HZ = 133e6;

// The firmware's log and signals, in two of the watchdog's scratch registers.
const [LOG, SIGNAL] = [0x4005800c, 0x40058010];
const STOPPED = 2;
const [TIMER_NOW, TIMER_ALARM] = [0x40054028, 0x40054010];
const [REGULATOR, FLASH_DIVIDER] = [0x40064000, 0x18000014];
const VOLTS_1_20 = 0b1101;

/** RAM is not blank at power-on. What is left of this shows how deep the stack has been. */
const UNTOUCHED = 0xa5;

export class Board {
  /** @type {string[]} */
  log = [];
  hasStopped = false;
  isLit = false;
  piezoHz = 0;
  piezoNanos = 0;
  /** Whether a frame has been signalled that no tick has started in yet. */
  isFrameWaiting = false;
  isPlaying = false;
  /** How many frames the firmware has not been told of. */
  heldFrames = 0;

  /**
   * @param {Uint8Array} uf2
   * @param {Bench} bench
   */
  constructor(uf2, bench) {
    const { rp2040: chip, clock } = new Simulator();
    const fail = (/** @type {string} */ part, /** @type {string} */ message) => {
      throw new Error(`rp2040js's ${part}: ${message}`);
    };
    chip.logger = { debug() {}, info() {}, warn() {}, error: fail };
    this.chip = chip;
    this.clock = clock;
    this.bench = bench;
    this.bus = new Bus(chip);
    this.processor = new Processor(chip, clock, this.bus, bench);
    this.rom = new Rom(this.processor, bench);
    this.panel = new Panel(clock, 1e9 / bench.panelHz);
    this.wirePanel();
    this.wireFrames();
    this.wirePiezo();
    this.wireSignals();
    this.watchClocks();

    loadUf2(uf2, chip.flash);
    chip.sram.fill(UNTOUCHED);
    // The boot ROM runs the first page from RAM, so that it can set the flash up.
    const copy = RAM_AT + chip.sram.length - 256;
    this.memory(copy, 256).set(this.memory(FLASH_AT, 256));
    [chip.core.PC, chip.core.SP, chip.core.LR] = [copy, copy, 0];
  }

  /**
   * @param {number} at
   * @param {number} length
   */
  memory(at, length) {
    const [bytes, start] = at >= RAM_AT ? [this.chip.sram, RAM_AT] : [this.chip.flash, FLASH_AT];
    if (at < start || at - start + length > bytes.length) throw new Error("that is not memory");
    return bytes.subarray(at - start, at - start + length);
  }

  /**
   * Runs up to the firmware's next signal: through power-on at first, and then through one tick.
   * @param {number} pressedPins A bit for each button, from the first one's pin.
   * @param {number} limitMs
   */
  run(pressedPins, limitMs) {
    const { chip, clock, panel, processor, rom } = this;
    for (let button = 0; button < 8; button++) {
      const pin = chip.gpio[PIN.firstButton + button];
      pin.setInputValue(!((pressedPins >> button) & 1) && pin.pullupEnabled);
    }
    if (this.bench.takesSamples && this.isPlaying) {
      const [stackAt] = this.bench.stack;
      processor.sampler ??= new Sampler(chip.core, this.stack(), stackAt, processor.busyCycles);
    }
    const { pictures, bottomScan } = panel;
    const { heldFrames } = this;
    const [{ nanos }, { busyCycles }, { erasures }] = [clock, processor, rom];
    const hasSignalled = processor.run(limitMs);

    const wasDrawn = panel.pictures > pictures;
    const lateScans = wasDrawn && pictures > 0 ? panel.bottomScan - bottomScan - 1 : 0;
    const stack = this.stack();
    return {
      hungAt: hasSignalled ? null : chip.core.PC,
      hasStopped: this.hasStopped,
      log: this.log.splice(0),
      stackBytes: stack.length - stack.findIndex((byte) => byte !== UNTOUCHED),
      report: {
        busyCycles: processor.busyCycles - busyCycles,
        elapsedUs: Math.round((clock.nanos - nanos) / 1000),
        lagFrames: Math.max(lateScans, this.heldFrames - heldFrames),
        wasDrawn,
        isTorn: wasDrawn && panel.topScan !== panel.bottomScan,
        isLit: this.isLit,
        piezoHz: this.piezoNanos > nanos && this.piezoHz > 0 ? this.piezoHz : null,
        erasedSectors: rom.erasures - erasures,
      },
    };
  }

  /**
   * Calls a routine of the firmware off the clock, and returns the two words of its result.
   * @param {number} at
   * @param {number[]} values
   */
  call(at, values) {
    const { core } = this.chip;
    const [registers, stack, { APSR, PM }] = [core.registers.slice(), this.stack().slice(), core];
    core.registers.set(values);
    [core.PC, core.LR, core.SP, core.PM] = [at & ~1, addressOf("return"), core.SP & ~7, true];
    this.processor.isOnTheClock = false;
    const hasReturned = this.processor.run(2000) && !this.hasStopped;
    if (!hasReturned) throw new Error(this.log.at(-1) ?? "a probe routine did not return");
    const result = [...core.registers.subarray(0, 2)];
    this.processor.isOnTheClock = true;
    core.registers.set(registers);
    this.stack().set(stack);
    Object.assign(core, { APSR, PM, interruptsUpdated: true });
    return result;
  }

  /**
   * @param {number} mv
   * @param {boolean} isCharging
   */
  setBattery(mv, isCharging) {
    this.chip.adc.channelValues[0] = Math.min(4095, Math.round((mv / 3 / 3300) * 4096));
    this.chip.gpio[PIN.cable].setInputValue(isCharging);
    this.chip.gpio[PIN.charger].setInputValue(!isCharging);
  }

  stack() {
    const [bottom, top] = this.bench.stack;
    return this.memory(bottom, top - bottom);
  }

  /**
   * @param {number} pin
   * @param {(isHigh: boolean) => void} listener
   */
  watch(pin, listener) {
    this.chip.gpio[pin].addListener((state) => listener(state === GPIOPinState.High));
  }

  wirePanel() {
    const { chip, panel } = this;
    const [spi] = chip.spi;
    let [isSending, isSelected, isData, wordNanos] = [false, false, false, 0];
    const insistOnQuiet = () => {
      if (isSending) throw new Error("a line to the panel changed in the middle of a word");
    };
    this.watch(PIN.reset, (isHigh) => isHigh && panel.reset());
    this.watch(PIN.isData, (isHigh) => {
      insistOnQuiet();
      isData = isHigh;
    });
    this.watch(PIN.select, (isHigh) => {
      insistOnQuiet();
      isSelected = !isHigh && spi.enabled;
      if (!isSelected) return;
      const pins = [chip.gpio[PIN.clock], chip.gpio[PIN.data]];
      const isWired = pins.every((pin) => pin.functionSelect === SPI_FUNCTION);
      const isMode3 = (spi.readUint32(0) & SPI_MODE_3) === SPI_MODE_3;
      if (!isWired || !isMode3 || spi.clockFrequency > 62.5e6 || chip.clkPeri > RATED_HZ) {
        throw new Error("the SPI port is not set up for the panel");
      }
      wordNanos = (spi.dataBits * 1e9) / spi.clockFrequency;
    });
    this.watch(PIN.backlight, (isHigh) => {
      if (isHigh && !this.isLit) panel.light();
      this.isLit ||= isHigh;
    });

    const wordSent = this.clock.createAlarm(() => {
      isSending = false;
      spi.completeTransmit(0);
    });
    spi.onTransmit = (word) => {
      if (!isSelected) throw new Error("the panel was sent data without being selected");
      if (spi.dataBits === 16) panel.takeData(word >> 8);
      if (isData) panel.takeData(word & 255);
      else panel.takeCommand(word);
      isSending = true;
      wordSent.schedule(wordNanos);
    };
  }

  /**
   * Firmware that misses a frame makes it up with a tick that it does not draw. To see every tick's
   * picture, such a frame is counted and then hidden: it is not signalled, and the timer loses it.
   */
  wireFrames() {
    const { chip, bus, bench, panel } = this;
    const heldUs = () => Math.round((this.heldFrames * panel.frameNanos) / 1000);
    bus.readers.set(TIMER_NOW, () => (chip.readUint32(TIMER_NOW) - heldUs()) >>> 0);
    bus.writers.set(TIMER_ALARM, (us) => chip.writeUint32(TIMER_ALARM, (us + heldUs()) >>> 0));
    const frame = this.clock.createAlarm(() => {
      frame.schedule(panel.frameNanos);
      if (bench.drawsEveryTick && this.isPlaying && this.isFrameWaiting) {
        this.heldFrames++;
      } else if (bench.signalsFrames && panel.signalsFrames) {
        this.isFrameWaiting = true;
        chip.gpio[PIN.frame].setInputValue(true);
        chip.gpio[PIN.frame].setInputValue(false);
      }
    });
    frame.schedule(panel.frameNanos);
  }

  wirePiezo() {
    this.watch(PIN.piezo, (isHigh) => {
      if (!isHigh) return;
      const periodNanos = this.clock.nanos - this.piezoNanos;
      this.piezoHz = periodNanos < 1e9 / 30 ? 1e9 / periodNanos : 0;
      this.piezoNanos = this.clock.nanos;
    });
  }

  wireSignals() {
    /** @type {number[]} */
    const line = [];
    this.bus.writers.set(LOG, (byte) => {
      if (byte === 0) this.log.push(Buffer.from(line.splice(0)).toString());
      else line.push(byte);
    });
    this.bus.writers.set(SIGNAL, (signal) => {
      [this.hasStopped, this.isPlaying, this.isFrameWaiting] = [signal === STOPPED, true, false];
      this.processor.pause();
    });
  }

  /** rp2040js runs at any clock, and a chip does not. */
  watchClocks() {
    let regulator = 0;
    this.bus.writers.set(REGULATOR, (value) => (regulator = value));
    this.chip.addClockListener((hz) => {
      if (hz > RATED_HZ && (regulator & 1 ? (regulator >> 4) & 15 : 0) < VOLTS_1_20) {
        throw new Error("the processor was overclocked without raising its voltage");
      }
      if (hz / this.chip.readUint32(FLASH_DIVIDER) > RATED_HZ) {
        throw new Error("the flash chip was overclocked");
      }
    });
  }
}
