// Runs in a Web Worker. It fetches a worker program, cmd/arcade-jobs or cmd/arcade-sheets, and has it do one job.

/* global importScripts */

/** @typedef {{name: string, input: Uint8Array, reply?: Uint8Array}} Job */

importScripts("wasm_exec.js");

/**
 * @param {Job} job
 * @returns {Promise<{reply?: Uint8Array, failure: "unavailable" | "stopped"}>} where failure says why there is no reply
 */
async function answer(job) {
  const go = new Go();
  let program;
  try {
    const download = await fetch(job.name.startsWith("sheets/") ? "sheets.wasm" : "jobs.wasm");
    program = await WebAssembly.instantiate(await download.arrayBuffer(), go.importObject);
  } catch {
    return { failure: "unavailable" };
  }
  // The program finds the job here, and adds its reply.
  Object.assign(globalThis, { arcadeJob: job });
  await go.run(program.instance).catch(console.error);
  return { reply: job.reply, failure: "stopped" };
}

addEventListener("message", (event) => void answer(event.data).then((result) => postMessage(result)));
