// The hint session, and thinking in slices.
import { checkedOptions, checkedText, FerryError, wholeNumber } from "./engine.js";
import { Handle } from "./handle.js";

/** @typedef {import("./ferry.js").Answer} Answer */
/** @typedef {import("./ferry.js").Budget} Budget */
/** @typedef {import("./ferry.js").Skill} Skill */

export const DEFAULT_MEMORY = 256 * 2 ** 20;

/** @type {Skill[]} By ferry_skill. */
const SKILLS = ["perfect", "easy", "normal", "hard"];
const QUESTIONS = ["verdictOnly", "plan", "grades"];

/** @param {Skill} skill */
function skillCode(skill) {
    if (SKILLS.includes(skill)) return SKILLS.indexOf(skill);
    throw new FerryError("bad-input", `there is no skill "${skill}"; use one of: ${SKILLS.join(", ")}`);
}

/** @param {string} name @param {number} value */
function amount(name, value) {
    if (typeof value === "number" && value >= 0) return value;
    throw new FerryError("bad-input", `${name} must be a number from 0, not ${String(value)}`);
}

/** A budget for C, where 0 means no limit. A frame with no time left must not run to the end. @param {Budget} budget */
export function limitsOf(budget) {
    const { nodes = Infinity, ms = Infinity } = checkedOptions("a budget", budget, ["nodes", "ms"]);
    return [
        amount("nodes", nodes) === Infinity ? 0 : Math.max(nodes, 1),
        amount("ms", ms) === Infinity ? 0 : Math.max(ms, 0.001),
    ];
}

/** Lets the event loop run. Browsers would hold a timer back by 4 ms, or a second in a hidden tab. */
function nextTurn() {
    return new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(port1.close());
        port2.postMessage(null);
    });
}

/** @template State */
export class Session extends Handle {
    #model;
    #start;
    #skill;

    /**
     * @template State
     * @param {import("./model.js").Model<State>} model @param {import("./ferry.js").SessionOptions<State>} options
     */
    static open(model, options) {
        checkedOptions("a session's options", options, ["state", "solver", "memory", "table", "seed", "skill"]);
        const session = new Session(model, options).need(model);
        if (options.table instanceof Handle) session.need(options.table);
        return session.checked(() => session.reset());
    }

    /** @param {import("./model.js").Model<State>} model @param {import("./ferry.js").SessionOptions<State>} options */
    constructor(model, { state, solver = "auto", memory = DEFAULT_MEMORY, table, seed = 0, skill = "perfect" }) {
        const { engine } = model;
        const address = engine.call(
            "openSession", model.address, checkedText("solver", solver), wholeNumber("memory", memory, 1),
            table === undefined ? 0 : model.addressOf(table, "table"), wholeNumber("seed", seed), skillCode(skill));
        super(engine, "session", address, () => engine.call("ferry_session_destroy", address));
        this.#model = model;
        this.#start = state;
        this.#skill = skill;
    }

    /** @param {string} name @param {(number | boolean | string)[]} values */
    #call(name, ...values) {
        return this.engine.call(name, this.address, ...values);
    }

    /** @param {string} name @param {State | undefined} state */
    #callWithState(name, state) {
        const { engine, address } = this;
        this.#model.withPosition(state, (position) =>
            engine.call(name, address, engine.call("ferry_position_state", position)));
    }

    get position() {
        return this.#model.describe(this.#call("ferry_session_position"));
    }

    /** @returns {Answer} */
    get answer() {
        return this.engine.view("viewAnswer", this.address);
    }

    get historyLength() {
        return this.#call("ferry_session_history_length");
    }

    get skill() {
        return this.#skill;
    }

    set skill(skill) {
        this.#call("ferry_session_set_skill", skillCode(skill));
        this.#skill = skill;
    }

    /** @param {string} move */
    play(move) {
        this.#call("play", checkedText("a move", move));
    }

    undo() {
        this.#call("ferry_session_undo");
    }

    reset(state = this.#start) {
        this.#callWithState("ferry_session_reset", state);
    }

    /** @param {State} state */
    setState(state) {
        if (state === undefined) throw new FerryError("bad-input", "setState needs a state");
        this.#callWithState("ferry_session_set_state", state);
    }

    roll() {
        return this.engine.text(this.#call("roll"));
    }

    /** @param {import("./ferry.js").Question} [question] */
    ask(question = {}) {
        const { verdictOnly, plan, grades } = checkedOptions("a question", question, QUESTIONS);
        this.#call("ask", Boolean(verdictOnly), Boolean(plan), Boolean(grades));
    }

    /** @param {Budget} [budget] */
    step(budget = {}) {
        this.#call("step", ...limitsOf(budget));
        return this.answer;
    }

    /** @param {import("./ferry.js").ThinkOptions} [options] */
    async think(options = {}) {
        checkedOptions("think's options", options, [...QUESTIONS, "nodes", "ms", "slice", "signal", "onProgress"]);
        const { ms = Infinity, slice = 8, signal, onProgress, verdictOnly, plan, grades } = options;
        let { nodes = Infinity } = options;
        const deadline = performance.now() + amount("ms", ms);
        amount("slice", slice);
        signal?.throwIfAborted();
        this.ask({ verdictOnly, plan, grades });
        for (;;) {
            const before = this.answer.nodes;
            const answer = this.step({ nodes, ms: Math.max(0, Math.min(slice, deadline - performance.now())) });
            nodes -= answer.nodes - before;
            onProgress?.(answer);
            if (answer.finished || nodes <= 0 || performance.now() >= deadline) return this.answer;
            await nextTurn();
            signal?.throwIfAborted();
        }
    }

    cancel() {
        this.#call("ferry_session_cancel");
    }

    /** @param {import("./ferry.js").Patterns} patterns */
    usePatterns(patterns) {
        this.#call("ferry_session_use_patterns", this.addressOf(patterns, "set of patterns"));
        if (patterns instanceof Handle) this.need(patterns);
    }
}
