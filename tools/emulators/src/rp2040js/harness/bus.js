// The processor's view of memory. RAM takes a short cut past rp2040js's address decoding, and
// accesses that a real chip refuses are faults here too.

export const FLASH_AT = 0x10000000;
export const RAM_AT = 0x20000000;
const FLASH_BYTES = 16 << 20;
const RAM_BYTES = 264 << 10;
const ROM_BYTES = 16 << 10;
const SSI_AT = 0x18000000;
const PERIPHERALS_AT = 0x40000000;

/** Ends an instruction that would cause a hard fault. */
export class Fault extends Error {}

/** @typedef {1 | 2 | 4} Width */

export class Bus {
  /** False while the flash chip is being written. */
  isFlashMapped = true;
  /** Is told before a peripheral is touched, so that time can catch up. */
  beforePeripheral = () => {};
  /** @type {Map<number, () => number>} Registers that the board answers for. */
  readers = new Map();
  /** @type {Map<number, (value: number) => void>} */
  writers = new Map();

  /** @param {import("rp2040js").RP2040} chip */
  constructor(chip) {
    this.chip = chip;
    const { core, sram: bytes } = chip;
    const halves = new Uint16Array(bytes.buffer);
    const words = new Uint32Array(bytes.buffer);
    const peripheralCycles = core.cyclesIO.bind(core);
    core.cyclesIO = (address, isWrite) => (address >> 30 ? peripheralCycles(address, isWrite) : 1);
    core.readUint8 = (address) => {
      const at = (address - RAM_AT) | 0;
      return at >>> 0 < RAM_BYTES ? bytes[at] : this.read(address >>> 0, 1);
    };
    core.readUint16 = (address) => {
      const at = (address - RAM_AT) | 0;
      return at >>> 0 < RAM_BYTES && !(at & 1) ? halves[at >> 1] : this.read(address >>> 0, 2);
    };
    core.readUint32 = (address) => {
      const at = (address - RAM_AT) | 0;
      return at >>> 0 < RAM_BYTES && !(at & 3) ? words[at >> 2] : this.read(address >>> 0, 4);
    };
    core.writeUint8 = (address, value) => {
      const at = (address - RAM_AT) | 0;
      if (at >>> 0 < RAM_BYTES) bytes[at] = value;
      else this.write(address >>> 0, 1, value);
    };
    core.writeUint16 = (address, value) => {
      const at = (address - RAM_AT) | 0;
      if (at >>> 0 < RAM_BYTES && !(at & 1)) halves[at >> 1] = value;
      else this.write(address >>> 0, 2, value);
    };
    core.writeUint32 = (address, value) => {
      const at = (address - RAM_AT) | 0;
      if (at >>> 0 < RAM_BYTES && !(at & 3)) words[at >> 2] = value;
      else this.write(address >>> 0, 4, value);
    };
  }

  /**
   * @param {number} address
   * @param {Width} width
   */
  read(address, width) {
    if (address & (width - 1)) throw new Fault();
    if (address >= FLASH_AT && address < FLASH_AT + FLASH_BYTES) {
      if (!this.isFlashMapped) throw new Error("the firmware read flash while writing it");
    } else if (address >= ROM_BYTES) {
      this.reachPeripheral(address);
      const reader = this.readers.get(address);
      if (reader) return reader();
    }
    if (width === 4) return this.chip.readUint32(address);
    return width === 2 ? this.chip.readUint16(address) : this.chip.readUint8(address);
  }

  /**
   * @param {number} address
   * @param {Width} width
   * @param {number} value
   */
  write(address, width, value) {
    if (address & (width - 1)) throw new Fault();
    this.reachPeripheral(address);
    const writer = this.writers.get(address);
    if (writer) writer(value);
    else if (width === 4) this.chip.writeUint32(address, value);
    else if (width === 2) this.chip.writeUint16(address, value);
    else this.chip.writeUint8(address, value);
  }

  /** @param {number} address */
  reachPeripheral(address) {
    if (address < PERIPHERALS_AT && address >>> 12 !== SSI_AT >>> 12) throw new Fault();
    this.beforePeripheral();
  }
}
