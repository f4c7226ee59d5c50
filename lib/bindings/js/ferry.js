// Ferry for JavaScript. ferry.d.ts describes it.
import { start } from "./start.js";

export { FerryError } from "./checks.js";

/** @type {typeof import("./ferry.js").load} */
export function load(wasm = new URL("ferry.wasm", import.meta.url), options = {}) {
    return start(wasm, options);
}
