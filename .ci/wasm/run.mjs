// Prints the text that `lib.rs` makes, from the module given as the argument.
import { readFileSync } from "node:fs";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
const start = instance.exports.text();
const bytes = new Uint8Array(instance.exports.memory.buffer, start);
process.stdout.write(bytes.subarray(0, bytes.indexOf(0)));
