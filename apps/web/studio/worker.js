// The worker that runs the rules. Each task is a generator that does a slice of work for each step
// and yields what it is doing. Tasks take turns, and orders are heard between slices.
import { load } from "ferry";

/** @typedef {import("./messages.js").Line} Line */
/** @typedef {import("./messages.js").Result} Result */
/** @typedef {Generator<string, void, void>} Task */

const SLICE = "60ms";
const MOST_DRAWN = 30_000; // states; a larger space is explored outward from the player
const MOST_NEAR = 50; // states around the player
const MOST_PRINTED = 100; // lines
const SECONDS = { whole: 10, hint: 5, analysis: 5 };

/** @type {import("ferry").Ferry} */
let ferry;
/** @type {Map<string, Task>} */
const tasks = new Map();
/** @type {Study | undefined} */
let study;
let printed = 0;

/** @param {import("./messages.js").Report} report */
const post = (report) => postMessage(report);
/** @param {number} number */
const counted = (number) => number.toLocaleString("en");

/** One version of the rules, with a session for each task. */
class Study {
    /** @type {Map<string, number>} */
    #sessions = new Map();
    /** @type {Line} The moves that the player's session has made. */
    #played = [];
    isWhole = false;

    /** @param {import("./messages.js").Rules} rules */
    constructor({ name, source, params }) {
        this.name = name;
        this.model = params.trim() ? `${name}:${params.trim()}` : name;
        ferry.putFile(name, source);
    }

    close() {
        for (const session of this.#sessions.values()) ferry.request("close", { session });
        ferry.putFile(this.name, null);
    }

    /** @param {string} owner @param {string} method @param {object} [params] @returns {Result} */
    #ask(owner, method, params) {
        if (!this.#sessions.has(owner))
            this.#sessions.set(owner, ferry.request("open", { model: this.model, memory: "300M" }).session);
        return ferry.request(method, { ...params, session: this.#sessions.get(owner) });
    }

    /** Repeats a request until it is done or has had its time. @param {string} owner @param {string} method @param {object} params */
    *#slices(owner, method, params, seconds = Infinity) {
        for (let left = 1000 * seconds, goesOn = true; goesOn; ) {
            const start = performance.now();
            const result = this.#ask(owner, method, { ...params, time: SLICE });
            left -= performance.now() - start;
            goesOn = result.stopped === "time" && left > 0;
            yield { result, goesOn };
        }
    }

    /** Shows the whole space if it is small. Until that is known, it shows what is near. @param {Line} line @returns {Task} */
    *whole(line) {
        let isFirst = true;
        for (const { result } of this.#slices("whole", "count", {}, SECONDS.whole)) {
            if (result.complete && result.states <= MOST_DRAWN) {
                post({ kind: "space", data: JSON.parse(this.#ask("whole", "draw", { format: "html" }).text), base: [] });
                this.isWhole = true;
                tasks.delete("near");
                return;
            }
            if (isFirst) tasks.set("near", this.near(line));
            if (result.states > MOST_DRAWN) return;
            isFirst = false;
            yield `Exploring: ${counted(result.states)} states`;
        }
    }

    /** Takes the player's session along a line, as far as it is legal. @param {Line} line */
    #follow(line) {
        while (this.#played.some((move, i) => move !== line[i])) {
            this.#ask("player", "undo");
            this.#played.pop();
        }
        for (const move of line.slice(this.#played.length)) {
            if (!this.#ask("player", "moves").moves.includes(move)) return;
            this.#ask("player", "move", { move });
            this.#played.push(move);
        }
    }

    /** Shows the states around the player, and then searches for a hint. @param {Line} line @returns {Task} */
    *near(line) {
        this.#follow(line);
        const base = [...this.#played];
        const { depths, complete } = this.#ask("player", "count", { nodes: MOST_NEAR });
        let [depth, states] = [1, 1 + (depths[1] ?? 0)];
        while (depth + 1 < depths.length - Number(!complete) && (states += depths[depth + 1]) <= MOST_NEAR) depth++;
        const { text } = this.#ask("player", "draw", { format: "html", depth, shallow: true });
        post({ kind: "space", data: JSON.parse(text), base });
        for (const { result, goesOn } of this.#slices("player", "solve", {}, SECONDS.hint)) {
            post({ kind: "hint", answer: result, line: base, busy: goesOn });
            if (goesOn) yield `Searching: ${counted(result.stats.nodes)} nodes`;
        }
    }

    /** @returns {Task} */
    *analysis() {
        for (const { result, goesOn } of this.#slices("analysis", "analyze", {}, SECONDS.analysis)) {
            post({ kind: "analysis", result });
            if (goesOn) yield `Analysing: ${counted(result.states)} states`;
        }
    }

    /** @returns {Task} */
    *check() {
        for (const { result, goesOn } of this.#slices("check", "check", { sample_states: 10_000 })) {
            if (goesOn) yield `Checking: ${counted(result.states)} states`;
            else post({ kind: "check", result });
        }
    }

    /** A table needs every state. A picture of a large space is of what is near the player. @param {string} format @returns {Task} */
    *download(format) {
        const file = "download";
        const near = this.isWhole ? {} : { depth: 2, shallow: true };
        const work = format === "ferry"
            ? this.#slices("download", "table", { file })
            : this.#slices(this.isWhole ? "download" : "player", "draw", { format, plain: format === "dot", ...near });
        for (const { result, goesOn } of work) {
            if (goesOn) yield `Solving every state: ${counted(result.states)} so far`;
            else if (result.stopped) throw new Error(`the space does not fit in memory: it has over ${counted(result.states)} states`);
            else post({ kind: "file", format, contents: result.text ?? ferry.file(file) });
        }
        ferry.putFile(file, null);
    }
}

/** @param {import("./messages.js").Order} order */
function obey(order) {
    if (order.kind === "study" || order.kind === "stop") tasks.clear();
    if (order.kind === "study") {
        study?.close();
        study = new Study(order.rules);
        printed = 0;
        tasks.set("whole", study.whole(order.line)).set("analysis", study.analysis()).set("check", study.check());
    } else if (order.kind === "move" && study && !study.isWhole) {
        tasks.set("near", study.near(order.line));
    } else if (order.kind === "download" && study) {
        tasks.set("download", study.download(order.format));
    }
}

/** Gives the first task a slice, and sends it to the back of the queue. */
function takeTurn() {
    const [[name, task]] = tasks;
    tasks.delete(name);
    try {
        const { done, value } = task.next();
        if (done) return;
        tasks.set(name, task);
        post({ kind: "progress", text: value });
    } catch (error) {
        const fatal = name !== "download";
        if (fatal) tasks.clear();
        post({ kind: "error", message: error instanceof Error ? error.message : String(error), fatal });
    }
}

let isWorking = false;
async function work() {
    if (isWorking) return;
    isWorking = true;
    while (tasks.size) {
        takeTurn();
        await new Promise((resume) => setTimeout(resume));
    }
    isWorking = false;
    post({ kind: "progress", text: "" });
}

/** @type {Promise<unknown>} */
let started;
onmessage = async (/** @type {MessageEvent<import("./messages.js").Order>} */ { data: order }) => {
    if (order.kind === "start") {
        const print = (/** @type {string} */ text) => printed++ < MOST_PRINTED && post({ kind: "printed", text });
        started = load(order.module, { print }).then((loaded) => (ferry = loaded));
        return;
    }
    await started;
    if (order.kind === "study" || order.kind === "stop") post({ kind: "heard" });
    obey(order);
    work();
};
