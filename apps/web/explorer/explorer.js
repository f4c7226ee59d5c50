// The explorer: a space's graph, beside a board to play on. The exported page and the studio share it.
import { BoardView } from "./board_view.js";
import { add, find, onShortcut, part, setAvailable } from "./dom.js";
import markup from "./explorer.html";
import { GraphView } from "./graph_view.js";
import { BAD, BEST, DEAD, distanceColour, FAINT, FOUND, GOOD, NEUTRAL, PLAYER, TRAIL, valueColour } from "./palette.js";
import { SearchBox } from "./search_box.js";
import { wallsOf } from "./space.js";
import { count, grade, mover, note, number, verdict } from "./wording.js";

/** @typedef {import("./space.js").Space} Space */
/** @typedef {import("./space.js").State} State */
/** @typedef {import("./space.js").Move} Move */
/** @typedef {import("./space.js").Line} Line */
/** @typedef {{ plan?: string[], guess?: string, busy?: boolean }} Advice What a search adds, where the space is cut. */

const MOST_MARKED = 300; // matches, in the graph
const MOST_LISTED = 200; // moves of the best line
/** @type {Record<string, RegExp>} The names of the moves that an arrow key makes. */
const ARROWS = { ArrowUp: /^(u|up|n|north)$/i, ArrowDown: /^(d|down|s|south)$/i, ArrowLeft: /^(l|left|w|west)$/i, ArrowRight: /^(r|right|e|east)$/i };

export class Explorer {
    /** @type {Space | undefined} */
    space;
    /** @type {Line[]} Where the player has been, and is now. */
    history = [[]];
    /** @type {State | undefined} Unknown while the space does not reach that far. */
    state;
    /** @type {Advice} */
    #advice = {};
    #hinted = false;
    /** @type {Move | undefined} */
    #previewed;
    #greatest = 1;
    #listed = ""; // the place and moves that the buttons stand for
    #root;
    #graph;
    #board;
    #search;
    #answers;

    /** @param {HTMLElement} root @param {() => void} [moved] */
    constructor(root, moved) {
        root.innerHTML = markup;
        this.#root = root;
        this.moved = moved;
        this.#graph = new GraphView(part(root, "graph"), (/** @type {State} */ state) => this.#jump(state));
        this.#board = new BoardView(find(root, ".board", HTMLCanvasElement));
        this.#search = new SearchBox(root, {
            space: () => this.space,
            note: (state) => this.#note(state),
            changed: () => this.#light(),
            choose: (state) => {
                this.#jump(state);
                this.#graph.reveal(state, true);
            },
        });
        this.#answers = find(root, ".answers input", HTMLInputElement);
        this.#answers.onchange = () => this.advise(this.#advice);
        part(root, "hint").onclick = () => this.#hint();
        part(root, "undo").onclick = () => this.#undo();
        part(root, "restart").onclick = () => this.#restart();
        onShortcut(root, (key, target) => this.#graph.takeKey(key, target) || this.#takeKey(key));
    }

    get line() {
        return this.history[this.history.length - 1];
    }

    /** The player stays where they are, as far as their moves are still legal. @param {Space} space */
    show(space) {
        const { data, states, edges, painter } = (this.space = space);
        const way = space.follow(this.line);
        if (way && !way.whole && !way.state.more) {
            const kept = this.line.slice(0, space.base.length + way.moves.length);
            this.history = kept.map((_, i) => kept.slice(0, i)).concat([kept]);
        }
        this.#graph.show({
            painter, nodes: states, edges, spaced: Boolean(data.routes), walls: wallsOf(data),
            colourOf: (state) => this.#colour(state),
            noteOf: (state) => this.#note(state) + (state.more ? " …" : ""),
            describe: (state) => (this.#answers.checked ? verdict(data, state) : mover(data, state)),
        });
        const moves = states.reduce((sum, state) => sum + state.moves.length, 0);
        const size = [count(states.length, "state"), count(moves, "move"), data.symmetric && "symmetric states merged", !space.complete && "part of the space"];
        part(this.#root, "title").textContent = data.title;
        part(this.#root, "size").textContent = size.filter(Boolean).join(" · ");
        part(this.#root, "legend").textContent = data.legend ?? "";
        this.advise({});
    }

    /** Takes in a search's findings, after they have been written into the space's states. @param {Advice} advice */
    advise(advice) {
        this.#advice = advice;
        this.#greatest = this.space?.states.reduce((most, { value }) => Math.max(most, Math.abs(value)), 0) || 1;
        this.#graph.recolour();
        this.#showKey();
        this.#update();
    }

    // ---- Playing ----

    /** @param {Line} line */
    go(line) {
        this.history.push(line);
        this.#arrive();
    }

    #arrive() {
        this.#hinted = false;
        this.#previewed = undefined;
        this.#advice = {};
        this.#update();
        if (this.state) this.#graph.reveal(this.state);
        this.moved?.();
    }

    /** @param {Move} move */
    #play(move) {
        if (move.from === this.state) this.go([...this.line, move.key]);
    }

    /** A neighbour is reached by its move, so that the trail stays the player's own. @param {State} state */
    #jump(state) {
        const move = this.state?.moves.find((each) => each.to === state);
        if (state === this.state || !this.space) return;
        if (move) this.#play(move);
        else this.go(this.space.lineTo(state));
    }

    #undo() {
        if (this.history.length < 2) return;
        this.history.pop();
        this.#arrive();
    }

    #restart() {
        if (this.line.length) this.go([]);
    }

    #suggestion() {
        const moves = this.state?.moves ?? [];
        return moves.find((move) => move.best) ?? moves.find((move) => move.name === this.#advice.guess);
    }

    /** Shows the best move, and the second time plays it. On chance's turn, it rolls. */
    #hint() {
        const [state, move] = [this.state, this.#suggestion()];
        if (state?.turn === "chance" && !state.more) {
            let left = Math.random();
            const rolled = state.moves.find(({ weight }) => (left -= weight) < 0) ?? state.moves.at(-1);
            if (rolled) this.#play(rolled);
        } else if (this.#hinted && move) {
            this.#play(move);
        } else {
            this.#hinted = true;
            this.#update();
        }
    }

    /** @param {string} key */
    #takeKey(key) {
        const moves = this.state?.moves ?? [];
        const directed = moves.every(({ name }) => Object.values(ARROWS).some((pattern) => pattern.test(name)));
        const byDigit = /^[1-9]$/.test(key) && (moves.every(({ name }) => /^\d$/.test(name)) ? moves.find(({ name }) => name === key) : moves[Number(key) - 1]);
        const move = byDigit || (directed && moves.find(({ name }) => ARROWS[key]?.test(name)));
        if (move) this.#play(move);
        else if (key === "h") this.#hint();
        else if (key === "u") this.#undo();
        else if (key === "r") this.#restart();
        else if (key === "/") this.#search.input.focus();
        else return false;
        return true;
    }

    // ---- Showing ----

    /** What the rules say of an end is no secret. @param {State} state */
    #tells(state) {
        return this.#answers.checked || ["solved", "lost", "over"].includes(state.turn);
    }

    /** @param {State} state */
    #colour(state) {
        if (!this.#tells(state) || state.status === "unknown") return NEUTRAL;
        if (this.space?.data.game) return valueColour(state.value / this.#greatest);
        return state.status === "lost" ? BAD : state.status === "dead" ? DEAD : distanceColour(state.value / this.#greatest);
    }

    /** @param {State} state */
    #note(state) {
        return this.space && this.#tells(state) ? note(this.space.data, state) : "";
    }

    #showKey() {
        if (!this.space) return;
        const [{ data, states }, answers] = [this.space, this.#answers.checked];
        const has = (/** @type {string} */ status) => answers && states.some((state) => state.status === status);
        const ramp = `linear-gradient(to right, ${[0, 0.25, 0.5, 0.75, 1].map(distanceColour).join()})`;
        const sides = data.players.map((name, i) => ({ paint: valueColour(i ? -1 : 1), text: `${name} ${has("expected") ? "ahead" : "wins"}` }));
        /** @type {(false | Parameters<GraphView<State>["explain"]>[0][0])[]} */
        const entries = [
            has("solvable") && { paint: ramp, shape: "ramp", text: `0 to ${number(this.#greatest)} to go` },
            ...(data.game && answers ? sides : []),
            (data.game ? answers : has("unknown")) && { paint: NEUTRAL, text: has("unknown") ? "not proven" : "even" },
            has("dead") && { paint: DEAD, text: "dead end" },
            has("lost") && { paint: BAD, text: "lost" },
            answers && { paint: BEST, shape: "line", text: "best line" },
            { paint: TRAIL, shape: "line", text: "your moves" },
        ];
        this.#graph.explain(entries.filter((entry) => entry !== false));
    }

    #update() {
        const [space, root] = [this.space, this.#root];
        const way = space?.follow(this.line);
        const state = (this.state = way?.whole ? way.state : undefined);
        root.ariaBusy = String(!state);
        setAvailable(part(root, "undo"), this.history.length > 1);
        setAvailable(part(root, "restart"), this.line.length > 0);
        if (!space || !state) return;

        const hint = this.#hinted ? this.#suggestion() : undefined;
        this.#board.show(space.painter, state.look, state.moves.map((move) => ({ look: move.to.look, play: () => this.#play(move) })));
        this.#board.preview(hint?.to.look);
        part(root, "text").textContent = state.look.text;
        part(root, "hint").textContent = state.turn === "chance" ? "Roll" : hint ? "Play it" : "Hint";
        part(root, "played").textContent = count(this.line.length, "move");
        this.#showStatus(space, state, hint);
        this.#showMoves(space, state, hint);
        const line = this.#answers.checked ? (this.#advice.plan ?? space.bestLine(state).map((move) => move.name)) : [];
        part(root, "best-line").hidden = line.length < 2;
        const list = part(root, "best-moves");
        list.replaceChildren();
        for (const name of line.length > MOST_LISTED ? [...line.slice(0, MOST_LISTED), "…"] : line) add(list, "li", { textContent: name });
        this.#light();
    }

    /** @param {Space} space @param {State} state @param {Move} [hint] */
    #showStatus(space, state, hint) {
        const [status, told] = [part(this.#root, "verdict"), this.#hinted || this.#tells(state)];
        const isStuck = (/** @type {State | undefined} */ each) => each?.status === "dead" || each?.status === "lost";
        const undos = isStuck(state) ? [...this.history].reverse().findIndex((line) => ["solvable", "solved"].includes(space.follow(line)?.state.status ?? "")) : -1;
        const searching = this.#advice.busy && state.status === "unknown";
        const remarks = [
            hint && `${hint.best ? "Play" : "A guess:"} ${hint.name}.`,
            told && undos > 0 && `Undo ${undos === 1 ? "once" : `${undos} times`} to get back on a way to the goal.`,
            state.more > 0 && !this.moved && `${count(state.more, "move")} from here ${state.more === 1 ? "is" : "are"} not on this page.`,
        ];
        status.replaceChildren();
        add(status, "strong", { textContent: searching ? `${mover(space.data, state)} Searching…` : told ? verdict(space.data, state) : mover(space.data, state) || "Your move." });
        status.append(" ", remarks.filter(Boolean).join(" "));
        status.dataset.tone = searching ? "busy" : !told ? "plain" : isStuck(state) ? "bad" : state.status === "solved" ? "good" : "plain";
    }

    /** The buttons stay while the player does: replacing one under the pointer loses its click.
     * @param {Space} space @param {State} state @param {Move} [hint] */
    #showMoves({ data }, state, hint) {
        const list = part(this.#root, "moves");
        const focused = [...list.children].findIndex((item) => item.contains(document.activeElement));
        const listed = JSON.stringify([this.line, state.moves.map((move) => move.key)]);
        if (listed !== this.#listed) {
            this.#listed = listed;
            list.replaceChildren();
            while (list.children.length < state.moves.length)
                add(add(list, "li"), "button").append(document.createElement("b"), " ", document.createElement("span"));
        }
        const buttons = list.querySelectorAll("button");
        for (const [i, move] of state.moves.entries()) {
            const odds = state.turn === "chance" ? `${number(100 * move.weight)}%` : "";
            const { tone, text } = this.#answers.checked ? grade(data, move) : { tone: "plain", text: odds };
            const button = Object.assign(buttons[i], { className: `move ${tone}`, onclick: () => this.#play(move) });
            button.classList.toggle("hinted", move === hint);
            const [name, remark] = button.children;
            name.textContent = move.name + (data.weighted ? ` (${number(move.weight)})` : "");
            remark.textContent = text;
            const preview = (/** @type {Move | undefined} */ shown) => {
                this.#previewed = shown;
                this.#board.preview((shown ?? hint)?.to.look);
                this.#light();
            };
            button.onpointermove = () => this.#previewed !== move && preview(move);
            button.onfocus = () => button.matches(":focus-visible") && preview(move);
            button.onpointerleave = button.onblur = () => preview(undefined);
        }
        if (focused >= 0) (buttons[Math.min(focused, buttons.length - 1)] ?? part(this.#root, "undo")).focus({ preventScroll: true });
    }

    /** Marks the player's place and trail, the best line and any matches, in the graph. */
    #light() {
        const { space, state } = this;
        if (!space || !state) return;
        /** @type {Map<import("./graph_view.js").Edge, import("./graph_view.js").Emphasis>} */
        const lit = new Map();
        const light = (/** @type {Move} */ move, /** @type {string} */ colour, /** @type {number} */ width) =>
            lit.set(move.edge, { colour, width, from: move.from, name: move.from === state ? move.name : undefined });
        const best = space.bestLine(state).slice(0, this.#answers.checked ? Infinity : Number(this.#hinted));
        for (const move of state.moves) light(move, FAINT, 1.6);
        for (const move of space.follow(this.line)?.moves ?? []) light(move, TRAIL, 2.6);
        for (const move of best) light(move, BEST, 3);
        if (this.#previewed) light(this.#previewed, PLAYER, 3);

        /** @type {Map<State, { colour: string, name?: string }>} */
        const rings = new Map([[state, { colour: PLAYER, name: this.line.length ? "you" : "start" }]]);
        const ring = (/** @type {State | undefined} */ each, /** @type {string} */ colour, name = "") => each && !rings.has(each) && rings.set(each, { colour, name });
        const end = best.at(-1)?.to;
        ring(this.#previewed?.to, FAINT);
        if (end?.status === "solved") ring(end, GOOD, "goal");
        if (!space.base.length) ring(space.states[0], TRAIL, "start");
        for (const match of this.#search.matches.slice(0, MOST_MARKED)) ring(match, FOUND);
        this.#graph.emphasise(lit, rings);
    }
}
