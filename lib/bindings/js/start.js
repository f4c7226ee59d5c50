// Starts an engine. The two entry points differ only in where they find the WebAssembly.
import { checkedOptions, FerryError } from "./checks.js";
import { Engine } from "./engine.js";
import { Model } from "./model.js";
import { Rulebook } from "./rules.js";
import { Server } from "./server.js";

/** @param {string | URL} place */
async function read(place) {
    // Node's fetch reads no files. The name is in a variable so that bundlers leave it alone.
    const files = "node:fs/promises";
    if (globalThis.process?.versions?.node && !/^(https?|data|blob):/.test(String(place))) {
        const { readFile } = await import(/* webpackIgnore: true */ /* @vite-ignore */ files);
        return readFile(String(place).startsWith("file:") ? new URL(place) : place);
    }
    const response = await fetch(place);
    if (!response.ok) throw new FerryError("system", `cannot fetch ${place}: status ${response.status}`);
    return response.arrayBuffer();
}

/** @param {import("./ferry.js").Wasm} wasm */
async function compile(wasm) {
    if (wasm instanceof WebAssembly.Module) return wasm;
    const isPlace = typeof wasm === "string" || wasm instanceof URL;
    if (!isPlace && !(wasm instanceof ArrayBuffer) && !ArrayBuffer.isView(wasm)) {
        throw new FerryError("bad-input", "load takes the WebAssembly first, or undefined, and then its options");
    }
    return WebAssembly.compile(isPlace ? await read(wasm) : wasm);
}

/** @param {import("./ferry.js").Wasm} wasm @param {import("./ferry.js").LoadOptions} [options] @returns {Promise<import("./ferry.js").Ferry>} */
export async function start(wasm, options = {}) {
    const { print = console.error } = checkedOptions("load's options", options, ["print"]);
    const engine = new Engine();
    const rulebook = new Rulebook(engine);
    await engine.start(await compile(wasm), rulebook.imports, print);
    /** @type {Server | undefined} */
    let shared;
    const server = () => (shared ??= new Server(engine, "server"));
    /** @type {string[] | undefined} */
    let models;
    return {
        version: engine.text(engine.call("ferry_version")),
        get models() {
            if (models) return models;
            const lister = new Server(engine, "server");
            try {
                return (models = lister.send("list").models.map((/** @type {{ name: string }} */ { name }) => name));
            } finally {
                lister.close();
            }
        },
        get memoryInUse() {
            return engine.exports.bytesHeld();
        },
        open: (spec, openOptions = {}) => Model.open(engine, spec, openOptions),
        define: (rules) => rulebook.define(rules),
        request: (method, params) => server().send(method, params),
        putFile: (name, contents) => server().putFile(name, contents),
        file: (name) => server().file(name),
    };
}
