// The entry point that bundlers take. They move modules away from ferry.wasm, and each has its own
// way to carry such a file along, or none. So here it is a module too: gzipped, in base64.
import { start } from "../start.js";

export { FerryError } from "../checks.js";

async function unpack() {
    // @ts-expect-error The build writes it.
    const { default: base64 } = await import("./wasm.js");
    const gzipped = new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
    return new Response(gzipped.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** @type {typeof import("../ferry.js").load} */
export async function load(wasm, options) {
    return start(wasm ?? (await unpack()), options);
}
