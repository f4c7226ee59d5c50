// A model, and the tables and pattern databases that are opened from it.
import { asBytes, budgetParams, checkedOptions, checkedText, FerryError, limitsOf, wholeNumber } from "./checks.js";
import { Handle } from "./handle.js";
import { DEFAULT_MEMORY, FIRST, Server } from "./server.js";
import { Session } from "./session.js";

/** For whole spaces. It is half of what an engine can address. */
const SPACE_MEMORY = 2 ** 30;

/** @type {import("./server.js").Notation<string>} */
const TEXTS = { toText: (state) => checkedText("this model's state", state), fromText: (text) => text };

/** The server's session answers for the model itself. Players get sessions of their own. @template State */
export class Model extends Server {
    title = "";
    isGame = false;
    /** @type {[string, string]} */
    players = ["first", "second"];
    /** The ferry_model's address. */
    rules = 0;
    /** The text of the first state, unless that is the rules' own. @type {string | undefined} */
    start;
    #hasSession = false;

    /** @param {import("./engine.js").Engine} engine @param {import("./server.js").Notation<State>} notation @param {() => void} [release] */
    constructor(engine, notation, release) {
        super(engine, "model", release);
        this.notation = notation;
    }

    /** @param {import("./engine.js").Engine} engine @param {string} spec @param {import("./ferry.js").OpenOptions} options */
    static open(engine, spec, options) {
        const { state, source, files = {}, weights } = checkedOptions("a model's options", options, ["state", "source", "files", "weights"]);
        const model = new Model(engine, TEXTS);
        return model.checked(() => {
            checkedText("a model's name", spec);
            if (state !== undefined) model.start = TEXTS.toText(state);
            if (source !== undefined) model.putFile(spec, source);
            for (const [name, contents] of Object.entries(files)) model.putFile(name, contents);
            model.#openSession({ model: spec, state, weights });
            model.rules = engine.call("ferry_server_model", model.address, FIRST);
            const { title = "", kind, players = model.players } = model.describe();
            Object.assign(model, { title, isGame: kind === "game", players });
        });
    }

    get #openRules() {
        return this.address && this.rules; // reading `address` throws once the model is closed
    }

    /** @param {object} params */
    #openSession(params) {
        this.send("open", { ...params, memory: SPACE_MEMORY });
        this.#hasSession = true;
    }

    /** Lets a server's `open` find these rules, and gives their name there. @param {Server} server */
    lendTo(server) {
        const name = "rules";
        this.engine.call("ferry_server_put_model", server.address, name, this.#openRules);
        return name;
    }

    /** @param {State | undefined} state */
    textOf(state) {
        return state === undefined ? this.start : this.notation.toText(state);
    }

    /** @param {State} [state] */
    #goTo(state) {
        if (!this.#hasSession) this.#openSession({ model: this.lendTo(this) });
        this.sendOwn("reset", { state: this.textOf(state) });
    }

    /** @param {import("./ferry.js").SessionOptions<State>} [options] @returns {Session<State>} */
    session(options = {}) {
        return Session.open(this, options);
    }

    /** @param {State} [state] */
    position(state) {
        this.#goTo(state);
        return this.readPosition(this.notation);
    }

    /** @param {string} method @param {object} [params] */
    request(method, params) {
        if (method === "close") throw new FerryError("bad-input", "to close a model, call close()");
        this.#goTo();
        return this.sendOwn(method, params);
    }

    describe() {
        return this.request("describe");
    }

    /** @param {import("./ferry.js").SpaceOptions<State>} [options] */
    analyze(options = {}) {
        return this.#explore("analyze", options, []);
    }

    /** @param {import("./ferry.js").SpaceOptions<State> & { boards?: boolean }} [options] */
    graph(options = {}) {
        return this.#explore("graph", options, ["boards"]);
    }

    /** @param {string} method @param {import("./ferry.js").SpaceOptions<State>} options @param {string[]} more Its other options. */
    #explore(method, options, more) {
        const keys = ["state", "nodes", "ms", "depth", "symmetry", "pastGoal", ...more];
        const { state, nodes, ms, pastGoal, ...rest } = checkedOptions(`${method}'s options`, options, keys);
        this.#goTo(state);
        return this.sendOwn(method, { ...rest, ...budgetParams({ nodes, ms }), past_goal: pastGoal });
    }

    /** @param {import("./ferry.js").Bytes} source */
    table(source) {
        return new Table(this.engine, this.#openRules, asBytes(source)).need(this);
    }

    /** @param {{ memory?: number }} [options] */
    patterns(options = {}) {
        const { memory = DEFAULT_MEMORY } = checkedOptions("patterns' options", options, ["memory"]);
        return new Patterns(this.engine, this.#openRules, wholeNumber("memory", memory, 1)).need(this);
    }
}

class Table extends Handle {
    /** @param {import("./engine.js").Engine} engine @param {number} rules @param {Uint8Array} bytes */
    constructor(engine, rules, bytes) {
        const copy = engine.copy(bytes);
        let address = 0;
        const release = () => {
            engine.exports.ferry_table_close(address);
            engine.exports.free(copy);
        };
        try {
            address = engine.call("openTable", rules, copy, bytes.length);
        } catch (error) {
            release();
            throw error;
        }
        super(engine, "table", address, release);
        this.size = Number(engine.exports.ferry_table_count(address));
    }
}

class Patterns extends Handle {
    /** @param {import("./engine.js").Engine} engine @param {number} rules @param {number} memory */
    constructor(engine, rules, memory) {
        const address = engine.call("openPatterns", rules, memory);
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
        return /** @type {Uint8Array} */ (this.engine.output("savePatterns", this.address));
    }

    /** @param {import("./ferry.js").Bytes} source */
    load(source) {
        const bytes = asBytes(source);
        this.engine.call("ferry_patterns_load", this.address, bytes, bytes.length);
    }
}
