// Runs in a Web Worker. It fetches the worker program that its first job needs, and has it do each job that comes.

/* global importScripts */

/** @typedef {{name: string, input: Uint8Array}} Job */

importScripts("wasm_exec.js");

/**
 * These programs do the jobs whose names start with a word. jobs.wasm does the rest.
 * @type {Record<string, string | undefined>}
 */
const programs = { sheets: "sheets.wasm", think: "thinker.wasm" };

/** @typedef {(name: string, input: Uint8Array) => Uint8Array | undefined} Answer */

/** The program puts its function here once it has started. */
const exposed = /** @type {{arcadeAnswer?: Answer}} */ (globalThis);

/** @param {Job} job */
async function startProgramFor(job) {
  const go = new Go();
  const download = await fetch(programs[job.name.split("/")[0]] ?? "jobs.wasm");
  const program = await WebAssembly.instantiate(await download.arrayBuffer(), go.importObject);
  go.run(program.instance).catch(console.error);
}

/**
 * @param {Job} job
 * @returns {Promise<{reply?: Uint8Array, failure: "unavailable" | "stopped"}>} where failure says why there is no reply
 */
async function answer(job) {
  try {
    if (!exposed.arcadeAnswer) await startProgramFor(job);
  } catch {
    return { failure: "unavailable" };
  }
  try {
    return { reply: exposed.arcadeAnswer?.(job.name, job.input), failure: "stopped" };
  } catch (error) {
    console.error(error);
    return { failure: "stopped" };
  }
}

addEventListener("message", (event) => void answer(event.data).then((result) => postMessage(result)));
