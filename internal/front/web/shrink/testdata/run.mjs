// Unpacks the module in the first argument, writes it to the second, and runs it with the wasm_exec.js in the third.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { unpack } from "../../page/unpack.js";

const [packed, unpacked, runtime] = process.argv.slice(2);
const program = unpack(await WebAssembly.compile(readFileSync(packed)));
writeFileSync(unpacked, program);

await import(pathToFileURL(runtime));
const go = new Go();
go.env = { GOTRACEBACK: "system" };
go.exit = () => {};
await go.run((await WebAssembly.instantiate(program, go.importObject)).instance);
