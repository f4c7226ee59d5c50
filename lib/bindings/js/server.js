// The library's request call. Each model and each session has a server of its own, which then holds
// just one of the server's sessions, and frees all of it when it is closed.
import { asBytes, checkedText, FerryError } from "./checks.js";
import { Handle } from "./handle.js";

export const DEFAULT_MEMORY = 256 * 2 ** 20;
/** The number of a server's first session. */
export const FIRST = 1;

/** @type {Record<number, import("./ferry.js").ErrorCode>} By JSON-RPC's codes. The rest are bad input. */
const CODES = { [-32603]: "system", 5: "past-limit", 6: "bad-model" };

const encoder = new TextEncoder();

/** How a model's states become the engine's texts, and back. @template State @typedef {{ toText(state: State): string, fromText(text: string): State }} Notation */

export class Server extends Handle {
    /** @param {import("./engine.js").Engine} engine @param {string} kind @param {() => void} [release] What else to free. */
    constructor(engine, kind, release) {
        const address = engine.call("openServer");
        super(engine, kind, address, () => {
            engine.call("ferry_server_destroy", address);
            release?.();
        });
    }

    /** @param {string} method @param {object} [params] @returns {any} */
    send(method, params = {}) {
        const { engine } = this;
        const request = encoder.encode(JSON.stringify({ jsonrpc: "2.0", id: 0, method, params }));
        const { result, error } = JSON.parse(engine.text(engine.call("ferry_request", this.address, request, request.length)));
        return result ?? engine.fail(error.data === "memory" ? "no-memory" : CODES[error.code] ?? "bad-input", error.message);
    }

    /** A request about the first session. @param {string} method @param {object} [params] */
    sendOwn(method, params = {}) {
        if (typeof params !== "object") throw new FerryError("bad-input", "a request's parameters must be an object");
        return this.send(method, { ...params, session: FIRST });
    }

    /** @param {string} name @param {string | import("./ferry.js").Bytes | null} contents */
    putFile(name, contents) {
        const bytes = typeof contents === "string" ? encoder.encode(contents) : contents === null ? undefined : asBytes(contents);
        this.engine.call("ferry_server_put_file", this.address, checkedText("a file's name", name), bytes, bytes?.length);
    }

    /** @param {string} name */
    file(name) {
        return this.engine.output("readFile", this.address, checkedText("a file's name", name)) ?? null;
    }

    /** Where the first session's player is. @template State @param {Notation<State>} notation @returns {import("./ferry.js").Position<State>} */
    readPosition(notation) {
        const { state, turn, payoff = 0, details } = this.sendOwn("moves", { details: true });
        const { label, board = null } = this.sendOwn("board");
        const moves = details.map((/** @type {any} */ { move, next, cost, probability, ...fields }) =>
            ({ name: move, next: notation.fromText(next), weight: cost ?? probability, fields }));
        return { state: notation.fromText(state), label, turn, payoff, moves, board };
    }
}
