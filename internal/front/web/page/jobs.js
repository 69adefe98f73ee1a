// Has a worker program do a job. jobs-worker.js is the other half.

/** How long the thinker's Web Worker is kept after a job. */
const idleMilliseconds = 5 * 60_000;

/** @type {{worker: Worker, timer: number} | undefined} */
let idleThinker;

/**
 * A job gets a Web Worker of its own, since WebAssembly gives memory back only when it ends. The exception is the
 * thinker, whose jobs are small and frequent, and quicker for what it remembers.
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} input which is handed over, and so left empty
 * @returns {Promise<Uint8Array>} which is rejected if the program cannot be fetched, or stops
 */
export async function runJob(name, input) {
  const isThought = name.startsWith("think/");
  const kept = isThought ? takeThinker() : undefined;
  const worker = kept ?? new Worker(new URL("jobs-worker.js", import.meta.url));
  /** @type {{reply?: Uint8Array, failure: string}} */
  const { reply, failure } = await new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve({ failure: "unavailable" });
    worker.postMessage({ name, input }, [input.buffer]);
  });
  if (reply && isThought) {
    idleThinker = { worker, timer: setTimeout(() => takeThinker()?.terminate(), idleMilliseconds) };
  } else {
    worker.terminate();
  }
  return reply ?? Promise.reject(failure);
}

/** Returns the thinker's Web Worker if it is idle, which it then no longer is. */
function takeThinker() {
  const idle = idleThinker;
  idleThinker = undefined;
  clearTimeout(idle?.timer);
  return idle?.worker;
}
