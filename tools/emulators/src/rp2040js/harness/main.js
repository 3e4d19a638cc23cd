// Serves the requests of ../harness.rs on standard input, one at a time, until it closes.
//
// A message in either direction is two little-endian 32-bit lengths, then that much JSON, then
// that many bytes of body.

import { readSync, writeSync } from "node:fs";

import { Board } from "./board.js";

/**
 * @typedef {{ do: "build", bench: import("./board.js").Bench }
 *   | { do: "write", at: number }
 *   | { do: "read", at: number, length: number }
 *   | { do: "run", pressedPins: number, limitMs: number }
 *   | { do: "call", at: number, arguments: number[] }
 *   | { do: "battery", mv: number, isCharging: boolean }
 *   | { do: "samples" }} Request
 */

/** @type {Board | undefined} */
let board;

/**
 * @param {Request} request
 * @param {Uint8Array} body
 * @returns {[unknown, Uint8Array?]}
 */
function serve(request, body) {
  if (request.do === "build") {
    board = new Board(body, request.bench);
    return [null];
  }
  if (!board) throw new Error("there is no board yet");
  switch (request.do) {
    case "write":
      board.memory(request.at, body.length).set(body);
      return [null];
    case "read":
      return [null, board.memory(request.at, request.length)];
    case "run":
      return [board.run(request.pressedPins, request.limitMs), board.panel.bytes];
    case "call":
      return [board.call(request.at, request.arguments)];
    case "battery":
      board.setBattery(request.mv, request.isCharging);
      return [null];
    case "samples":
      return board.processor.sampler?.take() ?? [[]];
  }
}

/** @param {number} length */
function receive(length) {
  const bytes = Buffer.alloc(length);
  for (let done = 0; done < length; ) {
    const count = readSync(0, bytes, done, length - done, null);
    if (count === 0) process.exit(0);
    done += count;
  }
  return bytes;
}

/**
 * @param {{ Ok: unknown } | { Err: string }} result
 * @param {Uint8Array} body
 */
function send(result, body = new Uint8Array()) {
  const json = Buffer.from(JSON.stringify(result));
  const message = Buffer.concat([Buffer.alloc(8), json, body]);
  message.writeUInt32LE(json.length, 0);
  message.writeUInt32LE(body.length, 4);
  for (let done = 0; done < message.length; ) done += writeSync(1, message, done);
}

for (;;) {
  const lengths = receive(8);
  /** @type {unknown} */
  const request = JSON.parse(receive(lengths.readUInt32LE(0)).toString());
  const body = receive(lengths.readUInt32LE(4));
  try {
    const [answer, bytes] = serve(/** @type {Request} */ (request), body);
    send({ Ok: answer }, bytes);
  } catch (error) {
    send({ Err: error instanceof Error ? error.message : String(error) });
  }
}
