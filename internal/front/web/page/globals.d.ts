/** Go's runtime, from wasm_exec.js. */
declare class Go {
  env: Record<string, string>;
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** What the Go program finds of the page. */
declare var arcadeHost: object;

interface Navigator {
  /** Whether the page runs from the home screen. Only Safari has it. */
  standalone?: boolean;
}
