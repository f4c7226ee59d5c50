// A model, and the tables and pattern databases that are opened from it.
import { asBytes, FerryError, wholeNumber } from "./engine.js";
import { Handle } from "./handle.js";
import { DEFAULT_MEMORY, limitsOf, Session } from "./session.js";

/**
 * How a model's states become the engine's texts, and back.
 * @template State @typedef {{ toText(state: State): string, fromText(text: string): State }} Notation
 */

/** @template State */
export class Model extends Handle {
    #notation;
    #start;

    /**
     * @param {import("./engine.js").Engine} engine @param {number} address @param {() => void} release
     * @param {Notation<State>} notation @param {State} [start]
     */
    constructor(engine, address, release, notation, start) {
        super(engine, "model", address, release);
        this.#notation = notation;
        this.#start = start;
        /** @type {Pick<import("./ferry.js").Model, "title" | "isGame" | "players">} */
        const facts = engine.view("viewModel", address);
        this.title = facts.title;
        this.isGame = facts.isGame;
        this.players = facts.players;
    }

    /** @param {import("./ferry.js").SessionOptions<State>} [options] @returns {Session<State>} */
    session(options = {}) {
        return Session.open(this, options);
    }

    /** @param {State} [state] */
    position(state) {
        return this.withPosition(state, (position) => this.describe(position));
    }

    /** @param {import("./ferry.js").Bytes} source */
    table(source) {
        return new Table(this, asBytes(source)).need(this);
    }

    patterns({ memory = DEFAULT_MEMORY } = {}) {
        return new Patterns(this, wholeNumber("memory", memory, 1)).need(this);
    }

    /** Lends a C position. @template T @param {State | undefined} state @param {(position: number) => T} use */
    withPosition(state = this.#start, use) {
        const text = state === undefined ? undefined : this.#notation.toText(state);
        const position = this.engine.call("openPosition", this.address, text);
        try {
            return use(position);
        } finally {
            this.engine.call("ferry_position_destroy", position);
        }
    }

    /** A C position as plain data. @param {number} position @returns {import("./ferry.js").Position<State>} */
    describe(position) {
        const view = this.withPosition(undefined, (spare) =>
            this.engine.view("viewPosition", this.address, position, spare));
        view.state = this.#notation.fromText(view.state);
        for (const move of view.moves) move.next = this.#notation.fromText(move.next);
        return view;
    }
}

class Table extends Handle {
    /** @param {Handle} model @param {Uint8Array} bytes */
    constructor({ engine, address: model }, bytes) {
        const size = bytes.length;
        const copy = engine.copy(bytes);
        let address = 0;
        const release = () => {
            engine.exports.ferry_table_close(address);
            engine.free(copy, size);
        };
        try {
            address = engine.call("openTable", model, copy, size);
        } catch (error) {
            release();
            throw error;
        }
        super(engine, "table", address, release);
        this.size = Number(engine.exports.ferry_table_count(address));
    }
}

class Patterns extends Handle {
    /** @param {Handle} model @param {number} memory */
    constructor({ engine, address: model }, memory) {
        const address = engine.call("openPatterns", model, memory);
        super(engine, "set of patterns", address, () => engine.call("ferry_patterns_destroy", address));
    }

    get #stop() {
        return this.engine.text(this.engine.call("patternsStop", this.address));
    }

    get finished() {
        return this.#stop === "done";
    }

    /** @param {import("./ferry.js").Budget} [budget] */
    step(budget = {}) {
        this.engine.call("stepPatterns", this.address, ...limitsOf(budget));
        if (this.#stop === "memory") throw new FerryError("no-memory", "the patterns need more memory to be built");
        return this.finished;
    }

    save() {
        this.engine.call("savePatterns", this.address);
        const bytes = /** @type {Uint8Array} */ (this.engine.written);
        this.engine.written = undefined;
        return bytes;
    }

    /** @param {import("./ferry.js").Bytes} source */
    load(source) {
        const bytes = asBytes(source);
        this.engine.call("ferry_patterns_load", this.address, bytes, bytes.length);
    }
}
