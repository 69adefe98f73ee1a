// Fetches and compiles the Go program, showing how far it has got.

import { unpack } from "./unpack.js";

/**
 * @param {ReadableStream<Uint8Array>} body
 * @param {HTMLProgressElement} bar whose max is the program's size
 */
async function follow(body, bar) {
  const reader = body.getReader();
  let part = await reader.read();
  while (!part.done) {
    bar.value += part.value.length;
    part = await reader.read();
  }
}

/**
 * @param {WebAssembly.Imports} imports
 * @param {HTMLProgressElement} bar
 */
export async function loadProgram(imports, bar) {
  try {
    const reply = await fetch(new URL("arcade.wasm", import.meta.url));
    if (!reply.ok) throw new Error(`the server answered ${reply.status}`);
    const { body } = reply.clone();
    const [bytes] = await Promise.all([reply.arrayBuffer(), body && follow(body, bar)]);
    const sent = await WebAssembly.compile(bytes);
    const unpacked = unpack(sent);
    const program = unpacked ? await WebAssembly.compile(unpacked) : sent;
    return await WebAssembly.instantiate(program, imports);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new Error(`${arcadeText("not-loaded")} (${cause})`, { cause: error });
  }
}
