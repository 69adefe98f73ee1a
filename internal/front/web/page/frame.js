// Reads the buffer that package wire writes.

import { followOffer } from "./files.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {{css: string, opacity: number}} Color */
/**
 * @typedef {object} Page
 * @property {import("./painter.js").Painter} painter
 * @property {import("./mirror.js").Mirror} mirror
 * @property {import("./trail.js").Trail} trail
 */

export class Reader {
  #numbers;
  #at = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.#numbers = new Float32Array(bytes.buffer);
  }

  number() {
    return this.#numbers[this.#at++];
  }

  text() {
    let text = "";
    for (let length = this.number(); length > 0; length--) text += String.fromCodePoint(this.number());
    return text;
  }

  /** @returns {Color} */
  color() {
    return { css: `#${this.number().toString(16).padStart(6, "0")}`, opacity: this.number() };
  }

  /** @returns {Box} */
  box() {
    return { x: this.number(), y: this.number(), width: this.number(), height: this.number() };
  }
}

/**
 * What each op after opEnd does, in the order of their values.
 * @type {((reader: Reader, page: Page) => void)[]}
 */
const ops = [
  (reader, { painter }) => painter.begin(reader),
  (reader, { painter }) => painter.box(reader),
  (reader, { painter }) => painter.text(reader),
  (reader, { painter }) => painter.define(reader),
  (reader, { painter }) => painter.picture(reader),
  (reader, { painter }) => painter.forget(reader),
  (reader, { painter }) => painter.clip(reader),
  (reader, { trail, mirror }) => {
    const depth = reader.number();
    trail.follow(depth, reader.text());
    followOffer(depth);
    mirror.update(reader);
  },
  (reader, { mirror }) => mirror.announce(reader.text()),
  (reader, { painter }) => painter.clear(reader),
];

/**
 * Applies a frame to the page.
 * @param {Uint8Array} bytes
 * @param {Page} page
 * @returns {boolean} whether another frame is wanted
 */
export function playFrame(bytes, page) {
  const reader = new Reader(bytes);
  let op = reader.number();
  while (op !== 0) {
    ops[op - 1](reader, page);
    op = reader.number();
  }
  return reader.number() === 1;
}
