// The states of rules written in JavaScript: JSON data, as text and as atoms.
import { FerryError } from "./checks.js";

const MAX_DEPTH = 100;
/** A number from here on is taken for a set of bits, as in a rule file. */
const LEAST_BIT_SET = 2 ** 20;

/** @param {string} message @returns {never} */
export function refuse(message) {
    throw new FerryError("bad-model", message);
}

/** One spelling for equal data. It refuses what JSON.stringify would lose. @param {any} value @returns {string} */
export function toJson(value, depth = 0) {
    const type = typeof value;
    if (type === "boolean" || value === null || Number.isFinite(value)) return String(value);
    if (type === "string") return JSON.stringify(value);
    if (depth === MAX_DEPTH) refuse(`a state holds itself, or is nested over ${MAX_DEPTH} deep`);
    if (Array.isArray(value)) return `[${Array.from(value, (item) => toJson(item, depth + 1)).join()}]`;
    if (type !== "object" || ![Object.prototype, null].includes(Object.getPrototypeOf(value))) {
        const kind = type === "number" || type === "undefined" ? value : `a ${value.constructor?.name}`;
        refuse(`a state must be JSON data, and cannot hold ${kind}`);
    }
    const members = Object.keys(value).sort().map((key) => `${JSON.stringify(key)}:${toJson(value[key], depth + 1)}`);
    return `{${members.join()}}`;
}

/** FNV-1a, continued from `hash`. @param {number} hash @param {string} text */
function hashed(hash, text) {
    for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
    return Math.imul(hash ^ 0xff, 0x01000193);
}

/**
 * Appends a value's atoms, each as its list and its value. The numbers of an array are one list, and
 * so are the characters of a string. A list is named by the hash of the path to it, since offsets in
 * the text would shift as numbers and arrays grow.
 * @param {any} value @param {number[]} out @param {number} path @param {number} row The list that a number joins.
 */
export function addAtoms(value, out, path = 0, row = 0) {
    if (typeof value === "string") {
        for (let i = 0; i < value.length; i++) out.push(path, value.charCodeAt(i));
    } else if (typeof value === "object" && value !== null) {
        for (const key of Object.keys(value)) {
            const inner = hashed(path, key);
            addAtoms(value[key], out, inner, Array.isArray(value) ? path : inner);
        }
    } else if (Number.isInteger(value) && Math.abs(value) >= LEAST_BIT_SET) {
        for (let bit = 1; bit < Number.MAX_SAFE_INTEGER; bit *= 2) out.push(path, Math.floor(value / bit) & 1);
    } else {
        out.push(row, Number.isInteger(value) ? value : hashed(0, String(value)));
    }
    return out;
}
