// Has the worker program do a job. jobs-worker.js is the other half.

/**
 * Each job gets a Web Worker of its own, since WebAssembly gives memory back only when it ends.
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} input which is handed over, and so left empty
 * @returns {Promise<Uint8Array>} which is rejected if the program cannot be fetched, or stops
 */
export function runJob(name, input) {
  const worker = new Worker(new URL("jobs-worker.js", import.meta.url));
  const reply = new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.reply ? resolve(data.reply) : reject(data.failure));
    worker.onerror = () => reject("unavailable");
  });
  worker.postMessage({ name, input }, [input.buffer]);
  return reply.finally(() => worker.terminate());
}
