// The hint session, and thinking in slices.
import { amount, budgetParams, checkedOptions, checkedText, FerryError, limitsOf, wholeNumber } from "./checks.js";
import { Handle } from "./handle.js";
import { DEFAULT_MEMORY, FIRST, Server } from "./server.js";

/** @typedef {import("./ferry.js").Answer} Answer */
/** @typedef {import("./ferry.js").Budget} Budget */
/** @typedef {import("./ferry.js").Skill} Skill */

/** @type {Skill[]} By ferry_skill. */
const SKILLS = ["perfect", "easy", "normal", "hard"];
const QUESTIONS = ["any", "verdictOnly", "within", "plan", "grades"];
const SEARCHES = ["hint", "solve", "act"];
const OPTIONS = ["state", "solver", "memory", "table", "seed", "skill", "script", "scripted", "opponentSkill", "patterns"];

/** @param {Skill} skill */
function skillCode(skill) {
    if (SKILLS.includes(skill)) return SKILLS.indexOf(skill);
    throw new FerryError("bad-input", `there is no skill "${skill}"; use one of: ${SKILLS.join(", ")}`);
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
export class Session extends Server {
    #model;
    /** The ferry_session's address, for direct calls. */
    #session = 0;
    /** @type {State | undefined} */
    #start;
    /** @type {Skill} */
    #skill = "perfect";
    /** @type {import("./ferry.js").Question} */
    #question = {};
    /** A request for one of SEARCHES has set a question and a skill of its own. The next step puts ours back. */
    #diverted = false;

    /** @param {import("./model.js").Model<State>} model */
    constructor(model) {
        super(model.engine, "session");
        this.#model = model;
    }

    /**
     * @template State
     * @param {import("./model.js").Model<State>} model @param {import("./ferry.js").SessionOptions<State>} options
     */
    static open(model, options) {
        const { state, table, memory = DEFAULT_MEMORY, seed = 0, skill = "perfect", opponentSkill, patterns = false, ...rest } =
            checkedOptions("a session's options", options, OPTIONS);
        const session = new Session(model).need(model);
        return session.checked(() => {
            if (table !== undefined) {
                session.engine.call("ferry_server_put_table", session.address, "table", model.addressOf(table, "table"));
                if (table instanceof Handle) session.need(table);
            }
            session.send("open", {
                ...rest, model: model.lendTo(session), state: model.textOf(state), table: table && "table", patterns,
                memory: wholeNumber("memory", memory, 1), seed: wholeNumber("seed", seed), skill: opponentSkill,
            });
            session.#session = session.engine.call("ferry_server_session", session.address, FIRST);
            session.#start = state;
            session.skill = skill;
        });
    }

    get #openSession() {
        return this.address && this.#session; // reading `address` throws once the session is closed
    }

    /** @param {string} name @param {(number | boolean | string)[]} values */
    #call(name, ...values) {
        return this.engine.call(name, this.#openSession, ...values);
    }

    get position() {
        return this.readPosition(this.#model.notation);
    }

    /** @returns {Answer} */
    get answer() {
        return this.engine.view("viewAnswer", this.#openSession);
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
        this.sendOwn("reset", { state: this.#model.textOf(state) });
    }

    /** @param {State} state */
    setState(state) {
        if (state === undefined) throw new FerryError("bad-input", "setState needs a state");
        this.sendOwn("set_state", { state: this.#model.textOf(state) });
    }

    roll() {
        return this.engine.text(this.#call("roll"));
    }

    /** @param {import("./ferry.js").Question} [question] */
    ask(question = {}) {
        const { any, verdictOnly, within = 0, plan, grades } = checkedOptions("a question", question, QUESTIONS);
        if (within !== 0 || !this.#model.isGame) this.#call("ferry_session_set_within", amount("within", within));
        this.#call("ask", Boolean(any || verdictOnly), Boolean(plan), Boolean(grades));
        this.#question = { ...question };
    }

    #resume() {
        if (!this.#diverted) return;
        this.#call("ferry_session_set_skill", skillCode(this.#skill));
        this.ask(this.#question);
        this.#diverted = false;
    }

    /** @param {Budget} [budget] */
    step(budget = {}) {
        this.#resume();
        this.#call("step", ...limitsOf(budget));
        return this.answer;
    }

    /** @param {import("./ferry.js").ThinkOptions} [options] */
    async think(options = {}) {
        checkedOptions("think's options", options, [...QUESTIONS, "nodes", "ms", "slice", "signal", "onProgress"]);
        const { nodes: mostNodes = Infinity, ms = Infinity, slice = 8, signal, onProgress, ...question } = options;
        let nodes = mostNodes;
        const deadline = performance.now() + amount("ms", ms);
        amount("slice", slice);
        signal?.throwIfAborted();
        this.ask(question);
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
        this.#resume();
        this.#call("ferry_session_cancel");
    }

    /** @param {import("./ferry.js").Patterns} patterns */
    usePatterns(patterns) {
        this.#call("ferry_session_use_patterns", this.addressOf(patterns, "set of patterns"));
        if (patterns instanceof Handle) this.need(patterns);
    }

    /** @param {string} method @param {object} [params] */
    request(method, params) {
        if (method === "close") throw new FerryError("bad-input", "to close a session, call close()");
        this.#diverted ||= SEARCHES.includes(method);
        return this.sendOwn(method, params);
    }

    /** @param {Budget & { explain?: boolean }} [options] */
    act(options = {}) {
        const { explain, ...budget } = checkedOptions("act's options", options, ["nodes", "ms", "explain"]);
        const isPlayers = this.sendOwn("moves").turn !== "chance" && !this.#call("ferry_session_is_scripts_turn");
        return this.request("act", { ...budgetParams(budget), explain, skill: isPlayers ? this.#skill : null });
    }
}
