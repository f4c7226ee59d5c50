// Rules written in JavaScript: the callbacks of bridge/rules.c. In the engine, a state is its length
// in four bytes, and then its JSON with sorted keys.
import { FerryError, speltAlike } from "./checks.js";
import { Model } from "./model.js";
import { addAtoms, refuse, toJson } from "./states.js";

/** @typedef {import("./ferry.js").Puzzle<any> | import("./ferry.js").Game<any>} Rules */
/** @typedef {import("./ferry.js").Puzzle<any> & import("./ferry.js").Game<any>} AnyRules */

const MAX_STATE_SIZE = 32768;
const HEADER = 4;
const MAX_MOVES = 65535;
/** Each ferry_turn. */
const GAME_TURNS = new Map([["first", 0], ["second", 1], ["chance", 2], ["over", 5]]);
const GOES_ON = 0, SOLVED = 3, LOST = 4;

const MEMBERS = ["title", "start", "moves", "canonical", "candidates", "acyclic"];
const PUZZLE_MEMBERS = ["solved", "lost", "estimate", "admissible", "unitCost", "goal", "reversible", "atoms"];
const GAME_MEMBERS = ["turn", "payoff", "evaluate", "players", "chance"];

const encoder = new TextEncoder();

/** @param {string} name @param {number} value */
function finite(name, value) {
    return Number.isFinite(value) ? value : refuse(`${name} must return a finite number, not ${String(value)}`);
}

/** @param {Partial<AnyRules>} rules */
function isGame(rules) {
    return rules.turn !== undefined;
}

/** @param {string} name */
function refuseAsync(name) {
    return refuse(`\`${name}\` is async, but rules must answer at once; await what they need before \`define\``);
}

/** Rules may keep helpers of their own, so only a near miss is taken for a mistake. @param {Record<string, any>} rules */
function checkMembers(rules) {
    const known = [...MEMBERS, ...PUZZLE_MEMBERS, ...GAME_MEMBERS];
    for (const key of Object.keys(rules).filter((name) => !known.includes(name))) {
        const meant = known.find((name) => rules[name] === undefined && speltAlike(key, name));
        if (meant) refuse(`the rules have a member \`${key}\`; did you mean \`${meant}\`?`);
    }
    for (const name of known) {
        if (rules[name]?.[Symbol.toStringTag]?.startsWith("Async")) refuseAsync(name);
    }
    for (const name of ["moves", isGame(rules) ? "payoff" : "solved"]) {
        if (typeof rules[name] !== "function") refuse(`the rules need a function \`${name}\``);
    }
    if (rules.start === undefined) refuse("the rules need a `start`");
    if (rules.reversible && rules.goal === undefined) refuse("`reversible` needs a `goal` to search back from");
}

/** Calls a rule. A promise would pass for true. @param {Record<string, any>} rules @param {string} name @param {unknown} state */
function ask(rules, name, state) {
    const result = rules[name]?.(state);
    return typeof result?.then === "function" ? refuseAsync(name) : result;
}

/** @param {AnyRules} rules @param {unknown} state */
function statusOf(rules, state) {
    if (!isGame(rules)) return ask(rules, "lost", state) ? LOST : ask(rules, "solved", state) ? SOLVED : GOES_ON;
    const turn = ask(rules, "turn", state);
    return GAME_TURNS.get(turn) ?? refuse(`turn must return ${[...GAME_TURNS.keys()].join(", ")}; not ${String(turn)}`);
}

/** @param {Rules} rules @param {string} name @param {unknown} state @returns {Iterable<any>} */
function listOf(rules, name, state) {
    const listed = ask(rules, name, state);
    return listed?.[Symbol.iterator] ? listed : refuse(`${name} must return an array, or be a generator`);
}

/** A move with a misspelt weight would cost 1. @param {object} move */
function checkWeightless(move) {
    for (const key in move) {
        if (key === "cost" || (!["name", "next", "weight", "height"].includes(key) && speltAlike(key, "weight"))) {
            refuse(`a move has a member \`${key}\`; did you mean \`weight\`?`);
        }
    }
    return 1;
}

/** A move's code is its place in the list. @param {Rules} rules @param {unknown} state @param {Map<string, number>} [wanted] Default: all. */
function movesOf(rules, state, wanted) {
    const moves = [];
    const names = new Set();
    for (const move of listOf(rules, "moves", state)) {
        const { name, next, weight = checkWeightless(move) } = move ?? {};
        if (typeof name !== "string" || name.includes("\0")) refuse("each move needs a name: a string with no NUL");
        if (names.has(name)) refuse(`two moves of one state are named "${name}"`);
        if (next === undefined) refuse(`the move "${name}" has no next state`);
        if (!Number.isSafeInteger(weight)) refuse(`the weight of "${name}" must be a whole number, not ${weight}`);
        if (weight !== 1 && "unitCost" in rules && rules.unitCost) refuse(`"${name}" costs ${weight}, which breaks \`unitCost\``);
        if (names.size === MAX_MOVES) throw new FerryError("past-limit", `a state has over ${MAX_MOVES} moves`);
        // Spelt at once, so that a generator may change one object and yield it again.
        if (!wanted || wanted.has(name)) moves.push({ code: names.size, name, json: toJson(next), weight });
        names.add(name);
    }
    return moves;
}

/** In a game each weight is a priority, and a player with no candidate must still move. @param {Rules} rules @param {string} json */
function candidatesOf(rules, json) {
    const names = Array.from(listOf(rules, "candidates", JSON.parse(json)), (each) => each?.name ?? each);
    const wanted = new Map(names.map((name, place) => [name, names.length - place]));
    const moves = movesOf(rules, JSON.parse(json), wanted.size === 0 && isGame(rules) ? undefined : wanted);
    if (moves.length < wanted.size) {
        const stray = names.find((name) => !moves.some((move) => move.name === name));
        refuse(`the candidate "${stray}" is no legal move in the state ${json}`);
    }
    return isGame(rules) ? moves.map((move) => ({ ...move, weight: wanted.get(move.name) ?? 1 })) : moves;
}

/** The rules that one engine runs, by their models' addresses. */
export class Rulebook {
    #engine;
    /** @type {Map<number, { rules: AnyRules, start: string, goal: string, named?: { json: string, names: string[] } }>} */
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
        checkMembers(rules);
        const hasGoal = rules.goal !== undefined && !isGame(rules);
        const entry = { rules, start: toJson(rules.start), goal: hasGoal ? toJson(rules.goal) : "" };
        let address = 0;
        const model = new Model(engine, { toText: toJson, fromText: JSON.parse }, () => {
            this.#entries.delete(address);
            engine.exports.free(address);
        });
        return model.checked(() => {
            address = engine.allocate(engine.call("modelSize"));
            const declare = (/** @type {string} */ name, /** @type {unknown[]} */ ...traits) =>
                engine.call(name, address, ...traits.map(Boolean));
            declare("defineRules", rules.canonical, rules.candidates, rules.acyclic);
            if (isGame(rules)) declare("defineGame", rules.evaluate, rules.chance);
            else declare("definePuzzle", rules.estimate, hasGoal, rules.admissible, rules.unitCost, rules.reversible);
            this.#entries.set(address, entry);
            const { title = model.title, players = model.players } = rules;
            Object.assign(model, { rules: address, title, players, isGame: isGame(rules) });
        });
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
            goal: guard(undefined, (_, state, context) => this.#write(this.#entry(context).goal, state)),
            expand: guard(undefined, (rules, state, out) => this.#emit(movesOf(rules, this.#read(state)), out)),
            candidates: guard(undefined, (rules, state, out) => this.#emit(candidatesOf(rules, this.#json(state)), out)),
            atoms: guard(0, (rules, state, out, room) => this.#writeAtoms(rules, this.#read(state), out, room)),
            formatState: guard(0, (_, state, out) => engine.lend("ferry_text_add", out, this.#json(state))),
            parseState: guard(undefined, (_, text, state) => this.#write(engine.text(text), state)),
            formatMove: guard(0, (_, state, move, out, context) =>
                engine.lend("ferry_text_add", out, this.#names(context, state)[move])),
            canonical: guard(undefined, (rules, state) => this.#write(toJson(ask(rules, "canonical", this.#read(state))), state)),
            estimate: guard(0n, (rules, state) => {
                const estimate = ask(rules, "estimate", this.#read(state));
                if (estimate === Infinity) return -1n;
                return BigInt(Math.floor(Math.min(Math.max(finite("estimate", estimate), 0), 2 ** 53)));
            }),
            payoff: guard(0, (rules, state) => finite("payoff", ask(rules, "payoff", this.#read(state)))),
            evaluate: guard(0, (rules, state) => finite("evaluate", ask(rules, "evaluate", this.#read(state)))),
        };
    }

    /** @param {string} json @param {number} state */
    #write(json, state) {
        this.#engine.bytes.set(this.#pack(json), state);
    }

    /** @param {ReturnType<typeof movesOf>} moves @param {number} out */
    #emit(moves, out) {
        const engine = this.#engine;
        const next = engine.allocate(MAX_STATE_SIZE);
        try {
            for (const { code, json, weight } of moves) {
                this.#write(json, next);
                engine.exports.ferry_emit_call(out, code, BigInt(weight), next, this.#length(next));
            }
        } finally {
            engine.exports.free(next);
        }
    }

    /** @param {AnyRules} rules @param {unknown} state @param {number} out @param {number} room */
    #writeAtoms(rules, state, out, room) {
        const numbers = addAtoms(rules.atoms ? JSON.parse(toJson(ask(rules, "atoms", state))) : state, []);
        new Int32Array(this.#engine.bytes.buffer, out, 2 * room).set(numbers.slice(0, 2 * room));
        return numbers.length / 2;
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
}
