// A stand-in for the boot ROM, which is Raspberry Pi's and not in rp2040js's package. It loads a
// UF2 and has the flash routines, and it refuses what would fail on a chip.

import { Fault, FLASH_AT, RAM_AT } from "./bus.js";

const PAGE_BYTES = 256;
const SECTOR_BYTES = 4096;
// A W25Q128JV's typical times.
const PROGRAM_NANOS = 0.4e6;
const ERASE_NANOS = 45e6;
const SSI_ENABLE = 0x18000008;

/** Each routine is a breakpoint and a return. All but the first two are found by these names. */
const ROUTINES = ["return", "look up", "IF", "EX", "RE", "RP", "FC"];
const ROUTINES_AT = 0x100;

/** @param {string} name */
export function addressOf(name) {
  return ROUTINES_AT + 4 * ROUTINES.indexOf(name) + 1;
}

/**
 * @param {unknown} condition
 * @param {string} problem
 */
function insist(condition, problem) {
  if (!condition) throw new Error(problem);
}

/**
 * Writes a UF2 to `flash` as the boot drive does, and checks that the chip would start it.
 * @param {Uint8Array} file
 * @param {Uint8Array} flash
 */
export function loadUf2(file, flash) {
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const count = file.length / 512;
  insist(count > 0 && Number.isInteger(count), "the UF2 is not made of blocks of 512 bytes");
  for (let number = 0; number < count; number++) {
    const word = (/** @type {number} */ index) => view.getUint32(number * 512 + index * 4, true);
    const offset = word(3) - FLASH_AT;
    const expected = [0x0a324655, 0x9e5d5157, 0x2000, word(3), 256, number, count, 0xe48bff56];
    const isValid = expected.every((value, index) => word(index) === value);
    const fits = offset >= 0 && offset < flash.length && offset % PAGE_BYTES === 0;
    insist(isValid && fits && word(127) === 0x0ab16f30, `block ${number} of the UF2 is damaged`);
    flash.set(file.subarray(number * 512 + 32, number * 512 + 32 + PAGE_BYTES), offset);
  }
  let checksum = -1;
  for (const byte of flash.subarray(0, 252)) {
    checksum ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) checksum = (checksum << 1) ^ (checksum < 0 ? 0x04c11db7 : 0);
  }
  insist(checksum === new Int32Array(flash.buffer)[63], "the UF2's boot code has a bad checksum");
}

export class Rom {
  /** How many sectors have been erased. */
  erasures = 0;
  /** Whether the flash cache may hold bytes that have since changed. */
  isCacheStale = false;

  /**
   * @param {import("./processor.js").Processor} processor
   * @param {import("./board.js").Bench} bench
   */
  constructor(processor, bench) {
    const { chip, bus } = processor;
    this.processor = processor;
    this.bench = bench;
    chip.bootrom[0x18 / 4] = addressOf("look up");
    ROUTINES.forEach((_, number) => (chip.bootrom[ROUTINES_AT / 4 + number] = 0x4770be00 | number));
    chip.onBreak = (number) => {
      if (chip.core.PC >= FLASH_AT) throw new Fault();
      this.serve(ROUTINES[number]);
    };
    // Enabling the flash controller is the last thing that the boot code does to it.
    bus.writers.set(SSI_ENABLE, (value) => {
      chip.writeUint32(SSI_ENABLE, value);
      insist(!this.isCacheStale, "the firmware did not flush the flash cache");
      bus.isFlashMapped = value === 1;
    });
  }

  /** @param {string} name */
  serve(name) {
    const { chip, bus } = this.processor;
    const [first, second, third] = chip.core.registers;
    switch (name) {
      case "return":
        this.processor.pause();
        break;
      case "look up": {
        const wanted = String.fromCharCode(second & 255, second >> 8);
        insist(ROUTINES.includes(wanted), `the firmware needs the boot ROM's routine ${wanted}`);
        chip.core.registers[0] = addressOf(wanted);
        break;
      }
      case "EX":
        insist(chip.core.PM, "the firmware unmapped flash with interrupts on");
        bus.isFlashMapped = false;
        break;
      case "RE":
        this.change(first, second, SECTOR_BYTES, ERASE_NANOS, () => 0xff);
        this.erasures += second / SECTOR_BYTES;
        break;
      case "RP":
        insist(second >= RAM_AT, "the firmware programmed flash from flash");
        this.change(first, third, PAGE_BYTES, PROGRAM_NANOS, (old, index) => {
          return old & chip.readUint8(second + index);
        });
        break;
      case "FC":
        this.isCacheStale = false;
        break;
    }
  }

  /**
   * The time that this takes passes on the clock, but is not counted as busy cycles.
   * @param {number} offset
   * @param {number} length
   * @param {number} unitBytes
   * @param {number} unitNanos
   * @param {(old: number, index: number) => number} newByte
   */
  change(offset, length, unitBytes, unitNanos, newByte) {
    const { chip, bus, clock } = this.processor;
    const [start, end] = this.bench.saves.map((address) => address - FLASH_AT);
    insist(!bus.isFlashMapped, "the firmware wrote flash while it was mapped");
    insist((offset | length) % unitBytes === 0, "the firmware wrote part of a page or sector");
    insist(offset >= start && offset + length <= end, "the firmware wrote outside its saves");
    const bytes = chip.flash.subarray(offset, offset + length);
    if (!this.bench.isFlashWorn) bytes.set(bytes.map(newByte));
    this.isCacheStale = true;
    clock.tick((length / unitBytes) * unitNanos);
  }
}
