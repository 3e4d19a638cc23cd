// A model of the ST7789 panel. It builds the picture from the bytes on the wire, and throws at
// anything that would leave a real one dark, scrambled or in the wrong colours.

const SIDE = 240;
/** The controller scans 320 lines, after a porch of 24 during which it signals TE. */
const PORCH_LINES = 24;
const SCANNED_LINES = PORCH_LINES + 320;
const [PICTURE_TOP, PICTURE_BOTTOM] = [40, 199];

const [RESET, WAKE, INVERT, DISPLAY_ON] = [0x01, 0x11, 0x21, 0x29];
const [SET_COLUMNS, SET_ROWS, WRITE_PIXELS] = [0x2a, 0x2b, 0x2c];
const [SIGNAL_FRAMES, ORDER, FORMAT, PORCHES, FRAME_RATE] = [0x35, 0x36, 0x3a, 0xb2, 0xc6];

/** Every command of a full set-up, and how many parameters it takes. */
const PARAMETER_COUNTS = new Map([
  [RESET, 0], [WAKE, 0], [INVERT, 0], [DISPLAY_ON, 0],
  [SET_COLUMNS, 4], [SET_ROWS, 4], [WRITE_PIXELS, 0],
  [SIGNAL_FRAMES, 1], [ORDER, 1], [FORMAT, 1], [PORCHES, 5], [FRAME_RATE, 1],
  // Gamma and voltages, which the model requires but cannot judge.
  [0x26, 1], [0xe0, 14], [0xe1, 14], [0xb7, 1], [0xbb, 1], [0xc0, 1], [0xc2, 1], [0xc3, 1],
  [0xc4, 1], [0xd0, 2],
]);

/** @param {number} command */
const hex = (command) => `0x${command.toString(16)}`;

/** @param {string} problem */
const refusal = (problem) => new Error(`the panel was misused: ${problem}`);

export class Panel {
  /** RGB565, row by row. */
  pixels = new Uint16Array(SIDE * SIDE);
  bytes = new Uint8Array(this.pixels.buffer);
  /** How many of the game's pictures have been written in full. */
  pictures = 0;
  /** Which scans first showed the top and the bottom line of the last picture. */
  topScan = 0;
  bottomScan = 0;

  isWritten = new Uint8Array(SIDE * SIDE);
  /** @type {Map<number, number[]>} The parameters of each command since the last reset. */
  settings = new Map();
  command = -1;
  resetNanos = Infinity;
  readyNanos = Infinity;
  highByte = -1;
  window = { left: 0, right: 0, top: 0, bottom: 0 };
  x = 0;
  y = 0;

  /**
   * @param {{ readonly nanos: number }} clock
   * @param {number} frameNanos
   */
  constructor(clock, frameNanos) {
    this.clock = clock;
    this.frameNanos = frameNanos;
  }

  get signalsFrames() {
    return this.settings.has(SIGNAL_FRAMES) && this.settings.has(WAKE);
  }

  /** The reset line has been released, or the reset command given. */
  reset() {
    this.settings.clear();
    this.command = -1;
    this.resetNanos = this.clock.nanos;
    this.readyNanos = this.resetNanos + 5e6;
  }

  /** The backlight has come on. */
  light() {
    if (this.isWritten.includes(0)) throw refusal("it was lit before its first picture");
  }

  /** @param {number} command */
  takeCommand(command) {
    const { nanos } = this.clock;
    if (!PARAMETER_COUNTS.has(command)) throw refusal(`${hex(command)} is not a known command`);
    if (nanos < this.readyNanos) throw refusal(`command ${hex(command)} came before it was ready`);
    if (command === WAKE && nanos < this.resetNanos + 120e6) throw refusal("it was woken too soon");
    if (this.settings.get(this.command)?.length !== PARAMETER_COUNTS.get(this.command)) {
      throw refusal(`command ${hex(this.command)} has the wrong number of parameters`);
    }
    if (command === RESET) this.reset();
    if (command === WAKE) this.readyNanos = nanos + 5e6;
    this.command = command;
    this.settings.set(command, []);
    if (command === WRITE_PIXELS) this.openWindow();
  }

  /** @param {number} byte */
  takeData(byte) {
    if (this.command !== WRITE_PIXELS) {
      this.settings.get(this.command)?.push(byte);
    } else if (this.highByte < 0) {
      this.highByte = byte;
    } else {
      this.takePixel((this.highByte << 8) | byte);
      this.highByte = -1;
    }
  }

  openWindow() {
    const missing = [...PARAMETER_COUNTS.keys()].filter((command) => !this.settings.has(command));
    if (missing.length > 0) throw refusal(`its set-up lacks ${missing.map(hex).join(", ")}`);
    const setting = (/** @type {number} */ command) => this.settings.get(command) ?? [];
    if ((setting(FORMAT)[0] & 7) !== 5) throw refusal("its pixels are not RGB565");
    if (setting(ORDER)[0] & 0xf8) throw refusal("it is mirrored, or takes blue first");
    const [back, front] = setting(PORCHES);
    if (setting(FRAME_RATE)[0] !== 0x0f || back + front !== PORCH_LINES) {
      throw refusal("it is not set to 60 Hz");
    }
    const [[left, right], [top, bottom]] = [SET_COLUMNS, SET_ROWS].map((command) => {
      const [a, b, c, d] = setting(command);
      const [first, last] = [(a << 8) | b, (c << 8) | d];
      if (first > last || last >= SIDE) throw refusal(`a window runs from ${first} to ${last}`);
      return [first, last];
    });
    this.window = { left, right, top, bottom };
    [this.x, this.y, this.highByte] = [left, top, -1];
  }

  /** @param {number} colour */
  takePixel(colour) {
    const { window, x, y } = this;
    if (y > window.bottom) throw refusal("there are more pixels than the window holds");
    this.pixels[y * SIDE + x] = colour;
    this.isWritten[y * SIDE + x] = 1;
    if (this.x++ < window.right) return;
    this.x = window.left;
    this.y++;
    if (window.top === PICTURE_TOP && window.bottom === PICTURE_BOTTOM) {
      const frames = this.clock.nanos / this.frameNanos;
      const scan = Math.ceil(frames - (PORCH_LINES + y) / SCANNED_LINES);
      if (y === PICTURE_TOP) this.topScan = scan;
      if (y === PICTURE_BOTTOM) [this.bottomScan, this.pictures] = [scan, this.pictures + 1];
    }
  }
}
