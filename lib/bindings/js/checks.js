// What users pass in, checked.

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

/** @param {string} name @param {number} value */
export function amount(name, value) {
    if (typeof value === "number" && value >= 0) return value;
    throw new FerryError("bad-input", `${name} must be a number from 0, not ${String(value)}`);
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

/** A budget for C, where 0 means no limit. A frame with no time left must not run to the end. @param {import("./ferry.js").Budget} budget */
export function limitsOf(budget) {
    const { nodes = Infinity, ms = Infinity } = checkedOptions("a budget", budget, ["nodes", "ms"]);
    return [
        amount("nodes", nodes) === Infinity ? 0 : Math.max(Math.floor(nodes), 1),
        amount("ms", ms) === Infinity ? 0 : Math.max(ms, 0.001),
    ];
}

/** The same as a request's parameters. @param {import("./ferry.js").Budget} budget */
export function budgetParams(budget) {
    const [nodes, ms] = limitsOf(budget);
    return { nodes: nodes || null, time: ms ? ms / 1000 : "none" };
}

/** Whether one slip of the fingers, or letter case and underscores, is all that tells two names apart. @param {string[]} names */
export function speltAlike(...names) {
    let [a, b] = names.map((name) => name.toLowerCase().replaceAll("_", ""));
    while (a && a[0] === b[0]) [a, b] = [a.slice(1), b.slice(1)];
    while (a && a.at(-1) === b.at(-1)) [a, b] = [a.slice(0, -1), b.slice(0, -1)];
    return Math.max(a.length, b.length) <= 1 || (a.length === 2 && b === a[1] + a[0]);
}
