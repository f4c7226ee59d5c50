// Rules written in JavaScript: the callbacks of bridge/rules.c. In the engine, a state is its length
// in four bytes, and then its JSON with sorted keys.
import { FerryError } from "./engine.js";
import { Model } from "./model.js";

/** @typedef {import("./ferry.js").Puzzle<any> | import("./ferry.js").Game<any>} Rules */
/** @typedef {import("./ferry.js").Puzzle<any> & import("./ferry.js").Game<any>} AnyRules */

const MAX_STATE_SIZE = 32768;
const HEADER = 4;
const MAX_MOVES = 65535;
const MAX_DEPTH = 100;
/** Each ferry_turn. */
const GAME_TURNS = new Map([["first", 0], ["second", 1], ["chance", 2], ["over", 5]]);
const GOES_ON = 0, SOLVED = 3, LOST = 4;

const encoder = new TextEncoder();

/** @param {string} message @returns {never} */
function refuse(message) {
    throw new FerryError("bad-model", message);
}

/** One spelling for equal data. It refuses what JSON.stringify would lose. @param {any} value @returns {string} */
function toJson(value, depth = 0) {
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

/** @param {string} name @param {number} value */
function finite(name, value) {
    return Number.isFinite(value) ? value : refuse(`${name} must return a finite number, not ${String(value)}`);
}

/** @param {Partial<AnyRules>} rules */
function isGame(rules) {
    return rules.turn !== undefined;
}

/** @param {AnyRules} rules @param {unknown} state */
function statusOf(rules, state) {
    if (!isGame(rules)) return rules.lost?.(state) ? LOST : rules.solved(state) ? SOLVED : GOES_ON;
    const turn = rules.turn(state);
    return GAME_TURNS.get(turn) ?? refuse(`turn must return ${[...GAME_TURNS.keys()].join(", ")}; not ${String(turn)}`);
}

/** @param {Rules} rules @param {unknown} state */
function movesOf(rules, state) {
    const listed = rules.moves(state);
    if (!listed?.[Symbol.iterator]) refuse("moves must return an array, or be a generator");
    const moves = [];
    const names = new Set();
    for (const move of listed) {
        const { name, next, weight = 1 } = move ?? {};
        if (typeof name !== "string" || name.includes("\0")) refuse("each move needs a name: a string with no NUL");
        if (names.has(name)) refuse(`two moves of one state are named "${name}"`);
        if (next === undefined) refuse(`the move "${name}" has no next state`);
        if (!Number.isSafeInteger(weight)) refuse(`the weight of "${name}" must be a whole number, not ${weight}`);
        if (names.size === MAX_MOVES) throw new FerryError("past-limit", `a state has over ${MAX_MOVES} moves`);
        names.add(name);
        // Spelt at once, so that a generator may change one object and yield it again.
        moves.push({ name, json: toJson(next), weight });
    }
    return moves;
}

/** The rules that one engine runs, by their models' addresses. */
export class Rulebook {
    #engine;
    /** @type {Map<number, { rules: AnyRules, start: string, named?: { json: string, names: string[] } }>} */
    #entries = new Map();
    #packed = new Uint8Array(MAX_STATE_SIZE);

    /** @param {import("./engine.js").Engine} engine */
    constructor(engine) {
        this.#engine = engine;
    }

    /** @param {Rules} given */
    define(given) {
        const engine = this.#engine;
        const rules = /** @type {AnyRules} */ (given ?? {});
        for (const name of /** @type {const} */ (["moves", isGame(rules) ? "payoff" : "solved"])) {
            if (typeof rules[name] !== "function") refuse(`the rules need a function \`${name}\``);
        }
        if (rules.start === undefined) refuse("the rules need a `start`");
        const start = toJson(rules.start);
        const size = engine.call("modelSize");
        const address = engine.allocate(size);
        const { canonical, estimate, admissible, evaluate, chance, acyclic } = rules;
        const traits = isGame(rules) ? [canonical, evaluate, chance, acyclic] : [canonical, estimate, admissible];
        engine.call(isGame(rules) ? "defineGame" : "definePuzzle", address, ...traits.map(Boolean));
        this.#entries.set(address, { rules, start });
        const release = () => {
            this.#entries.delete(address);
            engine.free(address, size);
        };
        const model = new Model(engine, address, release, { toText: toJson, fromText: JSON.parse });
        model.title = rules.title ?? model.title;
        model.players = rules.players ?? model.players;
        return model;
    }

    /** @param {number} state */
    #length(state) {
        const { bytes } = this.#engine;
        return bytes[state] | (bytes[state + 1] << 8);
    }

    /** @param {number} state */
    #json(state) {
        return this.#engine.text(state + HEADER, state + this.#length(state));
    }

    /** @param {number} state */
    #read(state) {
        return JSON.parse(this.#json(state));
    }

    /** A state's bytes, until the next call. @param {string} json */
    #pack(json) {
        const { read, written } = encoder.encodeInto(json, this.#packed.subarray(HEADER));
        if (read < json.length) {
            throw new FerryError("past-limit", `a state takes over ${MAX_STATE_SIZE - HEADER} bytes as JSON`);
        }
        const length = HEADER + written;
        this.#packed[0] = length;
        this.#packed[1] = length >> 8;
        return this.#packed.subarray(0, length);
    }

    /** @param {number} context */
    #entry(context) {
        return this.#entries.get(this.#engine.exports.modelOf(context)) ?? refuse("the model is closed");
    }

    /** The callbacks, for the instance to import. */
    get imports() {
        const engine = this.#engine;
        /** @template T @param {T} fallback @param {(rules: AnyRules, ...values: number[]) => T} work */
        const guard = (fallback, work) => (/** @type {number} */ context, /** @type {number[]} */ ...values) =>
            engine.callback(context, fallback, () => work(this.#entry(context).rules, ...values, context));
        return {
            start: guard(undefined, (_, state, context) => this.#write(this.#entry(context).start, state)),
            status: guard(GOES_ON, (rules, state) => statusOf(rules, this.#read(state))),
            expand: guard(undefined, (rules, state, out) => this.#expand(rules, state, out)),
            formatState: guard(0, (_, state, out) => engine.lend("ferry_text_add", out, this.#json(state))),
            parseState: guard(undefined, (_, text, state) => this.#write(engine.text(text), state)),
            formatMove: guard(0, (_, state, move, out, context) =>
                engine.lend("ferry_text_add", out, this.#names(context, state)[move])),
            canonical: guard(undefined, (rules, state) => this.#makeCanonical(rules, state)),
            estimate: guard(0n, (rules, state) => {
                const estimate = /** @type {number} */ (rules.estimate?.(this.#read(state)));
                if (estimate === Infinity) return -1n;
                return BigInt(Math.floor(Math.min(Math.max(finite("estimate", estimate), 0), 2 ** 53)));
            }),
            payoff: guard(0, (rules, state) => finite("payoff", rules.payoff(this.#read(state)))),
            evaluate: guard(0, (rules, state) =>
                finite("evaluate", /** @type {number} */ (rules.evaluate?.(this.#read(state))))),
        };
    }

    /** @param {string} json @param {number} state */
    #write(json, state) {
        this.#engine.bytes.set(this.#pack(json), state);
    }

    /** A move's code is its place in the list. @param {Rules} rules @param {number} state @param {number} out */
    #expand(rules, state, out) {
        const engine = this.#engine;
        const moves = movesOf(rules, this.#read(state));
        const next = engine.allocate(MAX_STATE_SIZE);
        try {
            moves.forEach(({ json, weight }, code) => {
                this.#write(json, next);
                engine.exports.ferry_emit_call(out, code, BigInt(weight), next, this.#length(next));
            });
        } finally {
            engine.free(next, MAX_STATE_SIZE);
        }
    }

    /** The engine asks for a state's names one by one, so the last list is kept. @param {number} context @param {number} state */
    #names(context, state) {
        const entry = this.#entry(context);
        const json = this.#json(state);
        if (entry.named?.json !== json) {
            entry.named = { json, names: movesOf(entry.rules, JSON.parse(json)).map(({ name }) => name) };
        }
        return entry.named.names;
    }

    /** @param {Rules} rules @param {number} state */
    #makeCanonical(rules, state) {
        const bytes = this.#pack(toJson(rules.canonical?.(this.#read(state))));
        if (bytes.length !== this.#length(state)) refuse("canonical must keep the length of a state's JSON");
        this.#engine.bytes.set(bytes, state);
    }
}
