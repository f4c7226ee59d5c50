// A trace, wound to any step: what each node of the search tree is by then, and how to say it.
import { readLook } from "./board.js";
import { count, number } from "./wording.js";

/**
 * @typedef {object} TreeFields
 * @property {import("./board.js").Look} look
 * @property {number} x
 * @property {number} y
 * @property {boolean} minor
 * @property {TreeNode} [above]
 * @property {TreeNode[]} below
 * @property {string} [status] Its fate so far; none until it is generated.
 * @property {import("./data.js").Update} [known] In a game, its latest update.
 */
/** @typedef {import("./data.js").NodeRow & TreeFields} TreeNode */

/** @type {Record<string, string>} */
const SOLVERS = {
    bfs: "Breadth-first search", dfs: "Depth-first search", iddfs: "Iterative deepening", ucs: "Uniform-cost search",
    gbfs: "Greedy best-first search", astar: "A*", idastar: "IDA*", minimax: "Minimax", alphabeta: "Alpha-beta",
};
/** @type {Record<string, string>} */
export const FATES = {
    waiting: "waiting", expanded: "expanded", goal: "goal", end: "end of play", limit: "at the limit", repeated: "seen before",
    lost: "lost", over_bound: "over the bound", replaced: "replaced", cut: "cut off",
};
/** The fates of nodes that never enter the frontier. */
export const DROPPED = ["repeated", "lost", "over_bound"];
const PLAYERS = ["MAX", "MIN", "chance"];
const RELATIONS = ["= ", "≥ ", "≤ ", "so far "];

/** @param {TreeNode} node */
export const nameOf = (node) => (node.look.label.includes("\n") || node.look.label.length > 24 ? (node.move ?? "the start") : node.look.label);

/** @param {TreeNode[]} nodes */
function list(nodes) {
    const names = nodes.length > 4 ? [...nodes.slice(0, 3).map(nameOf), count(nodes.length - 3, "other")] : nodes.map(nameOf);
    return new Intl.ListFormat("en").format(names);
}

/** A game node's value, as far as it is known. @param {TreeNode} node */
const valueOf = ({ known }) => (known?.value === undefined ? "" : RELATIONS[known.relation] + number(known.value));

export class Replay {
    at = 0;

    /** @param {import("./data.js").TraceData} data */
    constructor(data) {
        this.data = data;
        this.solver = SOLVERS[data.solver] ?? data.solver;
        this.looks = data.states.map(([look]) => readLook(look));
        /** @type {TreeNode[]} */
        this.nodes = data.nodes.map((row) => ({ ...row, look: this.looks[row.state], x: 0, y: 0, minor: false, below: [] }));
        for (const node of this.nodes) if (node.parent !== undefined) (node.above = this.nodes[node.parent]).below.push(node);
    }

    /** None before the first. */
    get step() {
        return this.at ? this.data.steps[this.at - 1] : undefined;
    }

    /** Each round of an iterative search has a tree of its own. */
    get root() {
        return this.nodes[this.step?.root ?? 0];
    }

    get current() {
        return this.nodes[this.step?.node ?? 0];
    }

    get finished() {
        return this.at === this.data.steps.length;
    }

    /** @param {number} step */
    windTo(step) {
        const { nodes, data } = this;
        this.at = Math.max(0, Math.min(data.steps.length, step));
        for (const node of nodes) node.known = undefined;
        for (const { updates } of data.steps.slice(0, this.at)) for (const update of updates) nodes[update.node].known = update;
        for (const node of nodes) node.status = this.#statusOf(node);
    }

    /** Its parent's status is up to date. @param {TreeNode} node */
    #statusOf(node) {
        const { above, fate, step } = node;
        if (above ? above.status !== "expanded" && above.status !== "cut" : node !== this.root) return undefined;
        if (fate === "cut") return above?.status === "cut" || above?.known?.finished ? fate : "waiting";
        return (step && step <= this.at) || DROPPED.includes(fate) ? fate : "waiting";
    }

    /** What orders a node, or what it is worth. @param {TreeNode} node */
    figures(node) {
        const { g, h, f, known } = node;
        if (!this.data.game) return Object.entries({ g, h, f }).flatMap(([name, figure]) => (figure === undefined ? [] : `${name} ${number(figure)}`)).join(" · ");
        const window = known && !known.finished && this.data.solver === "alphabeta" && `α ${number(known.alpha ?? -Infinity)}, β ${number(known.beta ?? Infinity)}`;
        return [PLAYERS[node.turn], valueOf(node), window].filter(Boolean).join(" · ");
    }

    /** For its card. @param {TreeNode} node */
    note(node) {
        const { status = "", g, h, f } = node;
        if (this.data.game) return status === "cut" ? FATES.cut : [PLAYERS[node.turn], valueOf(node)].filter(Boolean).join(" ");
        if (!["waiting", "expanded", "goal", "over_bound"].includes(status)) return FATES[status];
        if (f !== undefined && g !== undefined && h !== undefined) return `${number(g)}+${number(h)}=${number(f)}`;
        return h === undefined ? (g === undefined ? FATES[status] : `g = ${number(g)}`) : `h = ${number(h)}`;
    }

    /** A headline for the step, and the rest. @returns {[string, string]} */
    narrate() {
        const node = this.current;
        if (!this.step) return ["Ready.", `The search begins with ${nameOf(node)}.`];
        const headline = { expanded: `Expand ${nameOf(node)}.`, goal: `Reach the goal, ${nameOf(node)}.`, limit: `Stop at ${nameOf(node)}, at the depth limit.` }[node.fate];
        const told = this.data.game ? this.#tellValues() : this.#tellChildren();
        return [headline ?? `Visit ${nameOf(node)}.`, [...told, this.finished && this.#tellResult()].filter(Boolean).join(" ")];
    }

    #tellChildren() {
        const { below } = this.current;
        const having = (/** @type {string} */ fate) => below.filter((child) => child.fate === fate);
        const added = below.filter((child) => !DROPPED.includes(child.fate));
        const replaced = this.nodes.filter((node) => node.fate === "replaced" && node.step === this.at);
        return [
            this.current === this.root && this.step?.limit !== undefined && `A new round, with the limit ${number(this.step.limit)}.`,
            added.length && `New: ${list(added)}.`,
            replaced.length && `A better way to ${list(replaced)}.`,
            ...DROPPED.map((fate) => having(fate).length && `${FATES[fate].replace(/^./, (first) => first.toUpperCase())}: ${list(having(fate))}.`),
        ];
    }

    #tellValues() {
        const changed = [...new Set(this.step?.updates.map((update) => this.nodes[update.node]))].filter(valueOf);
        const cut = changed.flatMap((node) => node.below.filter((child) => child.status === "cut"));
        return [changed.length ? `${changed.slice(0, 4).map((node) => `${nameOf(node)} ${valueOf(node)}`).join("; ")}.` : `${this.figures(this.current)}.`, cut.length && `Cut off: ${list(cut)}.`];
    }

    #tellResult() {
        const { game, solved, proven, result = 0 } = this.data;
        if (game) return `The value is ${number(result)}${proven ? "" : ", as far as this depth shows"}.`;
        if (!solved) return proven ? "There is no plan." : "No plan was found.";
        return `The plan costs ${number(result)}${proven ? ", and none is cheaper" : "; a cheaper one may exist"}.`;
    }
}
