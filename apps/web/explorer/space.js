// The states of a page, and the ways between them.
import { Painter, readLook } from "./board.js";

/** @typedef {import("./graph_view.js").Edge} Edge */
/**
 * @typedef {object} Verdict
 * @property {string} status As in Ferry's JSON.
 * @property {number} movesLeft -1 if there is no such number.
 * @property {number} value A puzzle's cost, or a game's value for the first player.
 * @property {boolean} optimal
 */
/**
 * @typedef {object} Place
 * @property {import("./board.js").Look} look
 * @property {number} x
 * @property {number} y
 * @property {boolean} minor
 * @property {import("./data.js").Turn} turn
 * @property {number} more How many of its moves the page lacks.
 * @property {Move[]} moves
 * @property {Move} [arrival] The last move of a shortest way to it.
 */
/** @typedef {Place & Verdict} State */
/** @typedef {{ name: string, key: string, weight: number, best: boolean, from: State, to: State, edge: Edge }} Move */
/** @typedef {string[]} Line Moves from the model's start, by their keys. It outlives an edit of the rules. */

/** @type {import("./data.js").Turn[]} */
const TURNS = ["first", "second", "chance", "solved", "lost", "over"];

/** @param {string} text */
const plain = (text) => text.toLowerCase().replace(/[\s,]+/g, " ").trim();

/** @param {import("./data.js").PageData} data */
export const wallsOf = (data) => data.walls.map(([, x, y, right, bottom]) => ({ x, y, width: right - x, height: bottom - y }));

export class Space {
    /** @type {Edge[]} One for each pair of states that a move joins. */
    edges = [];
    /** @type {[string, string][] | undefined} */
    #index;

    /** @param {import("./data.js").SpaceData} data @param {Line} [base] the way to its first state */
    constructor(data, base = []) {
        this.data = data;
        this.base = base;
        this.painter = new Painter(data);
        /** @type {State[]} */
        this.states = data.states.map(([look, x, y, status, turn, movesLeft, value, optimal, more], id) => ({
            look: readLook(look), x, y, status, turn: TURNS[turn], minor: id > 0 && status === "lost",
            movesLeft, value, optimal: Boolean(optimal), more, moves: [], arrival: undefined,
        }));
        this.complete = this.states.every((state) => !state.more);
        this.#join();
    }

    #join() {
        const { states, data } = this;
        const pair = (/** @type {number} */ a, /** @type {number} */ b) => Math.min(a, b) * states.length + Math.max(a, b);
        const routes = new Map(data.routes?.map((route) => [pair(route.from, route.to), route]));
        /** @type {Map<number, Edge>} */
        const edges = new Map();
        states.forEach((from, id) => {
            const links = data.states[id][9];
            for (let i = 0; i < links.length; i += 2) {
                const [to, [name, weight, best]] = [states[links[i]], data.moves[links[i + 1]]];
                let edge = edges.get(pair(id, links[i]));
                if (!edge) edges.set(pair(id, links[i]), (edge = { source: from, target: to, bothWays: false, route: routes.get(pair(id, links[i])) }));
                edge.bothWays ||= edge.source !== from;
                const key = from.moves.some((other) => other.name === name) ? `${name}\n${i}` : name;
                const move = { name, key, weight, best: Boolean(best), from, to, edge };
                from.moves.push(move);
                if (links[i] > id) to.arrival ??= move;
            }
        });
        this.edges = [...edges.values()];
    }

    /** The moves of a line that lie in this space, as far as they are legal; none if it starts elsewhere. @param {Line} line */
    follow(line) {
        if (this.base.some((key, i) => key !== line[i])) return undefined;
        const moves = [];
        let [state] = this.states;
        for (const key of line.slice(this.base.length)) {
            const move = state.moves.find((each) => each.key === key);
            if (!move) break;
            moves.push(move);
            state = move.to;
        }
        return { moves, state, whole: this.base.length + moves.length === line.length };
    }

    /** @param {State} state @returns {Line} */
    lineTo(state) {
        const keys = [];
        for (let move = state.arrival; move; move = move.from.arrival) keys.push(move.key);
        return [...this.base, ...keys.reverse()];
    }

    /** Best play, until it ends, meets chance or comes round again. @param {State} state */
    bestLine(state) {
        /** @type {Set<Move>} */
        const line = new Set();
        const next = (/** @type {State} */ from) => from.moves.find((move) => move.best);
        for (let move = next(state); move && !line.has(move); move = next(move.to)) line.add(move);
        return [...line];
    }

    /** The states whose text or label holds the query, whole matches first. @param {string} query */
    search(query) {
        const wanted = plain(query);
        const index = (this.#index ??= this.states.map(({ look }) => [plain(look.text), plain(look.label)]));
        const whole = wanted ? this.states.filter((_, i) => index[i].includes(wanted)) : [];
        const partly = wanted ? this.states.filter((_, i) => index[i].some((text) => text.includes(wanted))) : [];
        return [...new Set([...whole, ...partly])];
    }
}
