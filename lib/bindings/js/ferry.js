// Ferry's hint session for JavaScript. ferry.d.ts describes it.
import { checkedOptions, checkedText, Engine, FerryError } from "./engine.js";
import { Model } from "./model.js";
import { Rulebook } from "./rules.js";

export { FerryError };

/** @type {import("./model.js").Notation<string>} */
const TEXTS = { toText: (state) => checkedText("a bundled model's state", state), fromText: (text) => text };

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

/** @param {Engine} engine @param {string} spec @param {import("./ferry.js").OpenOptions} options */
function open(engine, spec, options) {
    const { state, source } = checkedOptions("a model's options", options, ["state", "source"]);
    const address = engine.call(
        "openModel", checkedText("a model's name", spec), state === undefined ? state : TEXTS.toText(state),
        source === undefined ? source : checkedText("source", source));
    const model = new Model(engine, address, () => engine.call("ferry_model_close", address), TEXTS, state);
    return model.checked(() => model.position());
}

/** @type {typeof import("./ferry.js").load} */
export async function load(wasm = new URL("ferry.wasm", import.meta.url)) {
    const source = typeof wasm === "string" || wasm instanceof URL ? await read(wasm) : wasm;
    const engine = new Engine();
    const rulebook = new Rulebook(engine);
    const module = source instanceof WebAssembly.Module ? source : await WebAssembly.compile(source);
    await engine.start(module, rulebook.imports);
    const models = [];
    for (let name; (name = engine.call("bundledName", models.length)); ) models.push(engine.text(name));
    return {
        version: engine.text(engine.call("ferry_version")),
        models,
        get memoryInUse() {
            return engine.exports.bytesHeld();
        },
        open: (spec, options = {}) => open(engine, spec, options),
        define: (rules) => rulebook.define(rules),
    };
}
