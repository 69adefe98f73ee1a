// Gives back the program that ../shrink/pack.go packed. That package explains the format.

/** Bytes that are read or written in order. */
class Stream {
  /** @param {ArrayBuffer} buffer */
  constructor(buffer) {
    this.bytes = new Uint8Array(buffer);
    this.at = 0;
  }

  byte() {
    return this.bytes[this.at++];
  }

  /** @param {number} size */
  take(size) {
    this.at += size;
    return this.bytes.subarray(this.at - size, this.at);
  }

  number() {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.byte();
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value;
    }
  }

  /** Reads a number whose sign is in its lowest bit. */
  signed() {
    const value = this.number();
    return (value >> 1) ^ -(value & 1);
  }

  /** @param {number} byte */
  put(byte) {
    this.bytes[this.at++] = byte;
  }

  /** @param {Uint8Array} phrase which is so short that a loop is the quickest way */
  putPhrase(phrase) {
    for (let i = 0; i < phrase.length; i++) this.put(phrase[i]);
  }

  /**
   * @param {number} value which is not negative
   * @param {number} limit of the last byte, which is lower if that holds a sign
   */
  putNumber(value, limit = 0x80) {
    for (; value >= limit; value >>>= 7) this.put(value | 0x80);
    this.put(value);
  }

  /**
   * @param {Stream} from
   * @param {number} size
   */
  copy(from, size) {
    this.bytes.set(from.take(size), this.at);
    this.at += size;
  }

  /** @param {Stream} from */
  copyNumber(from) {
    let byte;
    do {
      byte = from.byte();
      this.put(byte);
    } while (byte >= 0x80);
  }
}

const Op = Object.freeze({
  block: 0x02, if: 0x04, end: 0x0b, branch: 0x0c, branchIf: 0x0d, branchTable: 0x0e, call: 0x10, callIndirect: 0x11,
  localGet: 0x20, localTee: 0x22, globalGet: 0x23, globalSet: 0x24, firstLoad: 0x28, lastStore: 0x3e,
  memorySize: 0x3f, memoryGrow: 0x40, const32: 0x41, const64: 0x42, float32: 0x43, float64: 0x44,
  firstPhrase: 0xd0, returnAddress: 0xf0, jump: 0xf1, extended: 0xfc, memoryCopy: 10, memoryFill: 11,
});
const smallLocal = 2;
const smallOffset = 32;
const smallConstant = 32;
const firstFunction = 0x1000;
const signedLimit = 0x40;

/**
 * Writes an operand that is either small, or in a stream of its own.
 * @param {Stream} out
 * @param {number} small
 * @param {number} limit
 * @param {Stream} aside
 */
function putOperand(out, small, limit, aside) {
  if (small < limit) out.put(small);
  else out.copyNumber(aside);
}

/**
 * Writes a function's table from places to blocks.
 * @param {Stream} out
 * @param {Stream} sizes
 * @returns {number[]} the first place of each block, and then the place after the last
 */
function putTable(out, sizes) {
  const starts = [0];
  let places = 0;
  for (let size = sizes.number(); size > 0; size = sizes.number()) {
    places += size;
    starts.push(places);
  }
  out.putNumber(places - 1);
  for (let place = 0, block = 0; place < places; place++) {
    if (place === starts[block + 1]) block++;
    out.putNumber(block);
  }
  return starts;
}

/**
 * @param {Stream} out
 * @param {Stream[]} streams
 * @param {Uint8Array[]} phrases
 * @param {number} address of the function
 */
function putFunction(out, [opcodes, blocks, jumps, locals, offsets, floats, ...constants], phrases, address) {
  const groups = opcodes.number();
  out.putNumber(groups);
  for (let i = 0; i < groups; i++) {
    out.copyNumber(opcodes);
    out.put(opcodes.byte());
  }
  let starts = [0];
  let block = 0;
  let blockDepth = 0;
  let depth = 1;
  while (depth > 0) {
    const op = opcodes.byte();
    if (op >= Op.firstPhrase && op < Op.returnAddress) {
      out.putPhrase(phrases[op - Op.firstPhrase]);
      continue;
    }
    if (op === Op.returnAddress) {
      out.put(Op.const64);
      out.putNumber(address + (starts[block + 1] ?? 0) + opcodes.signed(), signedLimit);
      continue;
    }
    if (op === Op.jump) {
      out.put(Op.const32);
      out.putNumber(starts[block + jumps.signed()] + opcodes.number(), signedLimit);
      continue;
    }
    out.put(op);
    if (op >= Op.localGet && op <= Op.localTee) {
      putOperand(out, opcodes.byte(), smallLocal, locals);
    } else if (op === Op.const32 || op === Op.const64) {
      const mark = opcodes.byte();
      if (mark < smallConstant) out.put(mark);
      else out.copyNumber(constants[mark - smallConstant]);
    } else if (op === Op.float64) {
      out.copy(floats, 8);
    } else if (op >= Op.firstLoad && op <= Op.lastStore) {
      out.copyNumber(opcodes);
      putOperand(out, opcodes.byte(), smallOffset, offsets);
    } else if (op >= Op.block && op <= Op.if) {
      depth++;
      out.copyNumber(opcodes);
    } else if (op === Op.end) {
      if (depth === blockDepth) {
        block++;
        blockDepth--;
      }
      depth--;
    } else if (op === Op.branch || op === Op.branchIf) {
      out.putNumber(depth - opcodes.signed());
    } else if (op === Op.branchTable) {
      starts = putTable(out, blocks);
      block = -1;
      blockDepth = depth;
    } else {
      copyOperands(out, op, opcodes);
    }
  }
}

/**
 * Copies the operands that are not packed, if an opcode has any.
 * @param {Stream} out
 * @param {number} op
 * @param {Stream} from
 */
function copyOperands(out, op, from) {
  if (op === Op.call || op === Op.globalGet || op === Op.globalSet || op === Op.memorySize || op === Op.memoryGrow) {
    out.copyNumber(from);
  } else if (op === Op.callIndirect) {
    out.copyNumber(from);
    out.copyNumber(from);
  } else if (op === Op.float32) {
    out.copy(from, 4);
  } else if (op === Op.extended) {
    const which = from.byte();
    out.put(which);
    if (which === Op.memoryCopy) out.copy(from, 2);
    if (which === Op.memoryFill) out.copy(from, 1);
  }
}

/**
 * Puts a table that was written a column at a time back in rows.
 * @param {Uint8Array} table
 * @param {number} width
 * @param {number} rows
 */
function restoreRows(table, width, rows) {
  const columns = table.slice(0, width * rows);
  for (let column = 0; column < width; column++) {
    for (let row = 0; row < rows; row++) table[row * width + column] = columns[column * rows + row];
  }
}

/**
 * @param {WebAssembly.Module} module
 * @returns {Uint8Array<ArrayBuffer> | null} the program that a module carries, or null if it is a program itself
 */
export function unpack(module) {
  const sections = WebAssembly.Module.customSections(module, "packed");
  if (sections.length === 0) return null;
  const [outside, tables, phraseList, ...streams] = sections.map((section) => new Stream(section));
  const phrases = [];
  while (phraseList.at < phraseList.bytes.length) phrases.push(phraseList.take(phraseList.number()));
  const size = outside.number();
  const out = new Stream(new ArrayBuffer(size));
  const body = new Stream(new ArrayBuffer(size));
  out.copy(outside, outside.number());
  const count = outside.number();
  for (let i = 0; i < count; i++) {
    body.at = 0;
    putFunction(body, streams, phrases, (firstFunction + i) * 0x10000);
    const length = body.at;
    body.at = 0;
    out.putNumber(length);
    out.copy(body, length);
  }
  out.copy(outside, size - out.at);
  while (tables.at < tables.bytes.length) {
    restoreRows(out.bytes.subarray(tables.number()), tables.number(), tables.number());
  }
  return out.bytes;
}
