// One WebAssembly instance, and how values and errors cross its border.

/** @type {import("./ferry.js").ErrorCode[]} By ferry_code, from 1. */
const CODES = ["bad-input", "bad-model", "past-limit", "no-memory", "system"];
const BAD_MODEL = 2;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export class FerryError extends Error {
    /** @param {import("./ferry.js").ErrorCode} code @param {string} message */
    constructor(code, message) {
        super(message);
        this.name = "FerryError";
        this.code = code;
    }
}

/** A whole number in an option. @param {string} name @param {number} value */
export function wholeNumber(name, value, least = 0) {
    if (Number.isSafeInteger(value) && value >= least) return value;
    throw new FerryError("bad-input", `${name} must be a whole number from ${least}, not ${String(value)}`);
}

/** @param {string} name @param {unknown} value @returns {string} */
export function checkedText(name, value) {
    if (typeof value === "string" && !value.includes("\0")) return value;
    throw new FerryError("bad-input", `${name} must be a string with no NUL in it`);
}

/** A misspelt limit would otherwise mean no limit. @template T @param {string} name @param {T} options @param {string[]} keys */
export function checkedOptions(name, options, keys) {
    const isObject = typeof options === "object" && options !== null;
    const stray = isObject ? Object.keys(options).find((key) => !keys.includes(key)) : String(options);
    if (stray === undefined) return options;
    throw new FerryError("bad-input", `${name} must be an object with any of ${keys.join(", ")}; not "${stray}"`);
}

/** @param {import("./ferry.js").Bytes} source */
export function asBytes(source) {
    if (source instanceof ArrayBuffer) return new Uint8Array(source);
    if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
    throw new FerryError("bad-input", "expected bytes: an ArrayBuffer, or a view of one");
}

export class Engine {
    /** @type {Record<string, (...values: (number | bigint | boolean)[]) => number>} */
    exports = {};
    /** What the engine last wrote out. @type {Uint8Array | undefined} */
    written;
    #memory = new WebAssembly.Memory({ initial: 0 });
    #bytes = new Uint8Array();
    /** The objects and lists of a view that are still open. @type {any[]} */
    #building = [];
    /** What a callback threw, boxed since that may be anything. @type {{ thrown: unknown } | undefined} */
    #failure;
    #inCallback = false;

    /** @param {WebAssembly.Module} module @param {WebAssembly.ModuleImports} rules */
    async start(module, rules) {
        const host = {
            clock: () => performance.now() / 1000,
            write: (/** @type {number} */ _user, /** @type {number} */ at, /** @type {number} */ size) => {
                this.written = this.bytes.slice(at, at + size);
            },
        };
        // The C library mentions files and a clock, which the engine never uses.
        const system = new Proxy({}, { get: () => () => 52 /* ENOSYS */ });
        const imports = { host, rules, view: this.#viewImports(), wasi_snapshot_preview1: system };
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

    /** @param {number} start @param {number} [end] By default, the next NUL. */
    text(start, end = this.bytes.indexOf(0, start)) {
        return decoder.decode(this.bytes.subarray(start, end));
    }

    /** @param {number} size */
    allocate(size) {
        const address = size < 2 ** 31 && this.exports.reallocate(0, 0, 0, size + 1);
        if (!address) throw new FerryError("no-memory", "out of memory");
        return address;
    }

    /** @param {number} address @param {number} size */
    free(address, size) {
        this.exports.reallocate(0, address, size + 1, 0);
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

    /**
     * Calls an export, with strings and bytes lent for that long.
     * @param {string} name @param {(number | boolean | string | Uint8Array | undefined)[]} values
     */
    lend(name, ...values) {
        /** @type {[number, number][]} */
        const lent = [];
        const pass = (/** @type {typeof values[0]} */ value) => {
            if (typeof value === "string") value = encoder.encode(value);
            if (!(value instanceof Uint8Array)) return value ?? 0;
            const address = this.copy(value);
            lent.push([address, value.length]);
            return address;
        };
        try {
            return this.exports[name](...values.map(pass));
        } finally {
            for (const [address, size] of lent) this.free(address, size);
        }
    }

    /**
     * The same for a call that can fail. One that takes a last `ferry_error *` gets it.
     * @param {string} name @param {(number | boolean | string | Uint8Array | undefined)[]} values
     */
    call(name, ...values) {
        this.checkIdle();
        const result = this.lend(name, ...values, this.exports.error());
        const code = this.exports.takeErrorCode();
        const failure = this.#failure;
        this.#failure = undefined;
        if (!code) return result; // A fault met after a move was made shows again at the next step.
        if (failure) throw failure.thrown;
        throw new FerryError(CODES[code - 1], this.text(this.exports.errorMessage()));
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

    /** The object that a function of bridge/views.c builds. @param {string} name @param {number[]} values */
    view(name, ...values) {
        this.checkIdle();
        this.#building = [{}];
        this.call(name, ...values);
        return this.#building.pop();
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
