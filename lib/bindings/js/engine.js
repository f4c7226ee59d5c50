// One WebAssembly instance, and how values and errors cross its border.
import { FerryError } from "./checks.js";

/** @type {import("./ferry.js").ErrorCode[]} By ferry_code, from 1. */
const CODES = ["bad-input", "bad-model", "past-limit", "no-memory", "system"];
const BAD_MODEL = 2;
/** What a Lua error throws through the C frames. */
const UNWIND = Symbol("a Lua error");

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** @typedef {number | boolean | string | Uint8Array | undefined} Argument */

export class Engine {
    /** @type {Record<string, (...values: (number | bigint | boolean)[]) => number>} */
    exports = {};
    #memory = new WebAssembly.Memory({ initial: 0 });
    #bytes = new Uint8Array();
    /** What the engine last wrote out. @type {Uint8Array | undefined} */
    #written;
    /** The objects and lists of a view that are still open. @type {any[]} */
    #building = [];
    /** What a callback threw, boxed since that may be anything. @type {{ thrown: unknown } | undefined} */
    #failure;
    #inCallback = false;

    /** @param {WebAssembly.Module} module @param {WebAssembly.ModuleImports} rules @param {(line: string) => void} print */
    async start(module, rules, print) {
        const imports = {
            rules, host: this.#hostImports(), view: this.#viewImports(), wasi_snapshot_preview1: this.#systemImports(print),
        };
        const { exports } = await WebAssembly.instantiate(module, imports);
        this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
        this.exports = /** @type {any} */ (exports);
        this.exports._initialize();
    }

    /** All memory. Growth empties a view of it, so none may be kept over a call. */
    get bytes() {
        if (this.#bytes.length === 0) this.#bytes = new Uint8Array(this.#memory.buffer);
        return this.#bytes;
    }

    /** Likewise, for numbers. They are little-endian. */
    get data() {
        return new DataView(this.bytes.buffer);
    }

    /** @param {number} start @param {number} [end] By default, the next NUL. */
    text(start, end = this.bytes.indexOf(0, start)) {
        return decoder.decode(this.bytes.subarray(start, end));
    }

    /** For `exports.free`. @param {number} size */
    allocate(size) {
        const address = size < 2 ** 31 && this.exports.malloc(size + 1);
        if (!address) throw new FerryError("no-memory", "out of memory");
        return address;
    }

    /** Copies bytes in, with a NUL after them. @param {Uint8Array} bytes */
    copy(bytes) {
        const address = this.allocate(bytes.length);
        this.bytes.set(bytes, address);
        this.bytes[address + bytes.length] = 0;
        return address;
    }

    /** A search is under way below a callback, and its handles must stay as they are. */
    checkIdle() {
        if (this.#inCallback) throw new FerryError("bad-model", "rules must not call the engine that runs them");
    }

    /** Calls an export, with strings and bytes lent for that long. @param {string} name @param {Argument[]} values */
    lend(name, ...values) {
        /** @type {number[]} */
        const lent = [];
        const pass = (/** @type {Argument} */ value) => {
            if (typeof value === "string") value = encoder.encode(value);
            if (!(value instanceof Uint8Array)) return value ?? 0;
            lent.push(this.copy(value));
            return lent[lent.length - 1];
        };
        try {
            return this.exports[name](...values.map(pass));
        } finally {
            for (const address of lent) this.exports.free(address);
        }
    }

    /**
     * The same for a call that can fail. One that takes a last `ferry_error *` gets it.
     * @param {string} name @param {Argument[]} values
     */
    call(name, ...values) {
        this.checkIdle();
        this.#failure = undefined; // A fault met after a move was made shows again at the next step.
        const result = this.lend(name, ...values, this.exports.error());
        const code = this.exports.takeErrorCode();
        return code ? this.fail(CODES[code - 1], this.text(this.exports.errorMessage())) : result;
    }

    /** Throws for the last call: what a callback threw, if one did. @param {import("./ferry.js").ErrorCode} code @param {string} message @returns {never} */
    fail(code, message) {
        throw this.#failure ? this.#failure.thrown : new FerryError(code, message);
    }

    /** The bytes that a call writes out, if any. @param {string} name @param {Argument[]} values */
    output(name, ...values) {
        this.call(name, ...values);
        const bytes = this.#written;
        this.#written = undefined;
        return bytes;
    }

    /**
     * Runs a user's code for the engine. An exception must not unwind through C, so it fails the
     * callback, and `call` throws it once C has cleaned up.
     * @template T @param {number} context @param {T} fallback @param {() => T} work
     */
    callback(context, fallback, work) {
        this.#inCallback = true;
        try {
            return work();
        } catch (thrown) {
            this.#failure ??= { thrown };
            this.exports.ferry_fail(context, BAD_MODEL, 0);
            return fallback;
        } finally {
            this.#inCallback = false;
        }
    }

    /** The object that bridge/answer.c builds. @param {string} name @param {number[]} values */
    view(name, ...values) {
        this.checkIdle();
        this.#building = [{}];
        this.call(name, ...values);
        return this.#building.pop();
    }

    /** @returns {Record<string, (...values: number[]) => unknown>} */
    #hostImports() {
        return {
            date: Date.now,
            write: (_user, at, size) => void (this.#written = this.bytes.slice(at, at + size)),
            // Lua's protected calls: see bridge/lua/setjmp.h.
            attempt: (work, lua, argument) => {
                try {
                    this.exports.runProtected(work, lua, argument);
                } catch (thrown) {
                    if (thrown !== UNWIND) throw thrown;
                }
            },
            unwind: () => {
                throw UNWIND;
            },
        };
    }

    /** What the C library asks of WASI: a clock, and standard error. There are no files. @param {(line: string) => void} print */
    #systemImports(print) {
        const BAD_FILE = 8;
        /** @type {Record<string | symbol, (...values: number[]) => number>} */
        const served = {
            clock_time_get: (_clock, _precision, out) => {
                this.data.setBigUint64(out, BigInt(Math.round(performance.now() * 1e6)), true);
                return 0;
            },
            environ_sizes_get: (count, size) => {
                for (const out of [count, size]) this.data.setUint32(out, 0, true);
                return 0;
            },
            fd_write: (_file, parts, count, out) => {
                let text = "";
                let total = 0;
                for (let part = parts; part < parts + 8 * count; part += 8) {
                    const [at, size] = [this.data.getUint32(part, true), this.data.getUint32(part + 4, true)];
                    text += this.text(at, at + size);
                    total += size;
                }
                this.data.setUint32(out, total, true);
                // Later, so that the user's function can neither throw through C nor call back in.
                queueMicrotask(() => print(text.replace(/\n$/, "")));
                return 0;
            },
        };
        return new Proxy(served, { get: (_, name) => served[name] ?? (() => BAD_FILE) });
    }

    /** @returns {Record<string, (name: number, value: number) => unknown>} */
    #viewImports() {
        const put = (/** @type {number} */ name, /** @type {unknown} */ value) => {
            const parent = this.#building.at(-1);
            parent[name ? this.text(name) : parent.length] = value;
            return value;
        };
        return {
            number: put,
            flag: (name, flag) => put(name, flag !== 0),
            text: (name, text) => put(name, text ? this.text(text) : null),
            object: (name) => this.#building.push(put(name, {})),
            list: (name) => this.#building.push(put(name, [])),
            end: () => this.#building.pop(),
        };
    }
}
