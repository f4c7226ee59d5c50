// The stepper: a search, forwards and back, as its tree or on the model's own map.
import { hierarchy, tree } from "d3-hierarchy";
import { Painter } from "./board.js";
import { BoardView } from "./board_view.js";
import { add, find, onShortcut, part, setAvailable } from "./dom.js";
import { GraphView } from "./graph_view.js";
import { BAD, BEST, DEAD, GOOD, NEUTRAL, PLAYER, SIDES, TRAIL } from "./palette.js";
import { DROPPED, FATES, nameOf, Replay } from "./replay.js";
import { wallsOf } from "./space.js";
import markup from "./stepper.html";
import { capital, count, number } from "./wording.js";

/** @typedef {import("./replay.js").TreeNode} TreeNode */
/** @typedef {import("./graph_view.js").Edge} Edge */
/** @typedef {import("./graph_view.js").Node & { nodes: TreeNode[] }} Spot What is drawn: a node of the tree, or on the map all of one state. */

const MOST_SPACED = 160; // nodes of a tree in which every card has room
const MOST_WITH_DROPPED_CARDS = 40;
const UNSEEN = "#3b4275";
/** @type {Record<string, string>} By status. On the map, a state takes the first that any of its nodes has. */
const COLOURS = { goal: GOOD, expanded: SIDES[0], end: "#c9a7ff", limit: "#c9a7ff", waiting: SIDES[1], lost: BAD, over_bound: NEUTRAL, repeated: DEAD, replaced: DEAD, cut: DEAD };

/** @param {Spot} spot */
const foremost = ({ nodes }) => Object.keys(COLOURS).flatMap((status) => nodes.find((node) => node.status === status) ?? [])[0];

/** Reingold and Tilford's tidy tree. A wide one is stretched downwards, to fill the window. @param {TreeNode} root @param {{ width: number, height: number }} card */
function layOutTree(root, card) {
    const whole = hierarchy(root, (node) => node.below);
    const all = whole.descendants();
    for (const { data } of all) data.minor = all.length > MOST_WITH_DROPPED_CARDS && DROPPED.includes(data.fate);
    const room = (/** @type {typeof whole} */ { data }) => (data.minor ? 30 : card.width + 14) / 2;
    const placed = tree().separation((a, b) => room(/** @type {typeof whole} */ (a)) + room(/** @type {typeof whole} */ (b))).nodeSize([1, 1])(/** @type {any} */ (whole)).descendants();
    const width = placed.reduce((most, { x }) => Math.max(most, x), 0) - placed.reduce((least, { x }) => Math.min(least, x), 0);
    const pitch = Math.max(card.height + 46, width / 2.2 / (whole.height || 1));
    return placed.map(({ x, y }, i) => ({ look: all[i].data.look, minor: all[i].data.minor, x, y: y * pitch, nodes: [all[i].data] }));
}

export class Stepper {
    #replay;
    #painter;
    #root;
    #graph;
    #board;
    #slider;
    #onMap;
    /** @type {TreeNode | undefined} the root of the tree that is shown */
    #shown;
    /** @type {Map<TreeNode, { spot: Spot, edge?: Edge }>} */
    #drawn = new Map();
    #timer = 0;

    /** @param {HTMLElement} root @param {import("./data.js").TraceData} data */
    constructor(root, data) {
        root.innerHTML = markup;
        this.#root = root;
        this.#replay = new Replay(data);
        this.#painter = new Painter(data);
        this.#onMap = data.walls.length > 0;
        this.#board = new BoardView(find(root, ".board", HTMLCanvasElement));
        this.#graph = new GraphView(part(root, "graph"), (/** @type {Spot} */ spot) => this.#seekNode(foremost(spot) ?? spot.nodes[0]));
        this.#slider = Object.assign(find(root, "[type=range]", HTMLInputElement), { max: String(data.steps.length) });
        this.#slider.oninput = () => this.#seek(this.#slider.valueAsNumber);

        /** @type {[string, string, () => void][]} */
        const actions = [
            ["first", "Home", () => this.#seek(0)],
            ["back", "ArrowLeft", () => this.#seek(this.#replay.at - 1)],
            ["play", "p", () => (this.#timer ? this.#seek(this.#replay.at) : this.#play())],
            ["next", "ArrowRight", () => this.#seek(this.#replay.at + 1)],
            ["last", "End", () => this.#seek(Infinity)],
        ];
        for (const [name, , act] of actions) part(root, name).onclick = act;
        onShortcut(root, (key, target) => {
            const action = actions.find(([, own]) => own === key);
            action?.[2]();
            return Boolean(action) || this.#graph.takeKey(key, target);
        });
        part(root, "views").hidden = !data.located;
        for (const view of ["tree", "map"])
            part(root, `as-${view}`).onclick = () => {
                [this.#onMap, this.#shown] = [view === "map", undefined];
                this.#show(this.#replay.at);
            };

        part(root, "title").textContent = data.title;
        part(root, "size").textContent = `${this.#replay.solver} · ${count(data.steps.length, "step")} · ${count(data.nodes.length, "node")}`;
        part(root, "listed").textContent = data.game ? "The path to it" : "The frontier, next first";
        const fates = new Set(["waiting", ...data.nodes.map((node) => node.fate)]);
        this.#graph.explain([
            ...Object.keys(COLOURS).filter((fate) => fates.has(fate)).map((fate) => ({ paint: COLOURS[fate], text: FATES[fate] })),
            { paint: TRAIL, shape: "line", text: "path" },
            { paint: BEST, shape: "line", text: data.game ? "best line" : "plan" },
        ]);
        this.#show(0);
    }

    /** @param {number} step */
    #seek(step) {
        clearInterval(this.#timer);
        this.#timer = 0;
        this.#show(step);
    }

    /** To its visit, or else to when it was generated. @param {TreeNode} node */
    #seekNode(node) {
        this.#seek(node.step || (node.above?.step ?? 0) || this.#replay.at);
    }

    /** A short search goes slowly enough to read, and a long one takes about twenty seconds. */
    #play() {
        const replay = this.#replay;
        const pause = Math.min(900, 20_000 / replay.data.steps.length);
        const stride = Math.ceil(50 / pause);
        const advance = () => (replay.at + stride < replay.data.steps.length ? this.#show(replay.at + stride) : this.#seek(Infinity));
        this.#timer = window.setInterval(advance, pause * stride);
        if (replay.finished) this.#show(0);
        else advance();
    }

    /** @returns {Spot[]} */
    #layOutMap() {
        const { data, looks, nodes } = this.#replay;
        const spots = data.states.map(([, x, y], i) => ({ look: looks[i], x, y, nodes: /** @type {TreeNode[]} */ ([]) }));
        for (const node of nodes) spots[node.state].nodes.push(node);
        return spots;
    }

    #draw() {
        const [replay, painter] = [this.#replay, this.#painter];
        const { card } = replay.data;
        const spots = this.#onMap ? this.#layOutMap() : layOutTree(replay.root, card);
        const spaced = !this.#onMap && spots.length <= MOST_SPACED;
        this.#drawn = new Map(spots.flatMap((spot) => spot.nodes.map((node) => [node, { spot }])));
        for (const [node, drawn] of this.#drawn) {
            const [source, target] = [node.above && this.#drawn.get(node.above)?.spot, drawn.spot];
            if (!source || (this.#onMap && DROPPED.includes(node.fate))) continue;
            const [top, foot] = [source.y + card.height / 2, target.y - (target.minor ? 7 : card.height / 2)];
            const name = target.minor || node.move === node.look.text ? undefined : node.move;
            const along = 1 - 22 / (foot - top);
            /** @type {import("./data.js").Route} */
            const route = { from: 0, to: 0, corners: [[source.x, top], [target.x, foot]], rounding: 0, name, nameAt: [source.x + along * (target.x - source.x), foot - 22] };
            drawn.edge = { source, target, route: spaced ? route : undefined };
        }
        const about = (/** @type {(node: TreeNode) => string} */ say) => (/** @type {Spot} */ spot) => (foremost(spot) ? say(foremost(spot)) : "");
        this.#graph.show({
            painter, spaced, nodes: spots, edges: [...this.#drawn.values()].flatMap(({ edge }) => edge ?? []),
            walls: this.#onMap ? wallsOf(replay.data) : [],
            colourOf: (spot) => COLOURS[(spot.nodes.length > 1 ? foremost(spot) : spot.nodes[0])?.status ?? ""] ?? (this.#onMap ? UNSEEN : undefined),
            noteOf: about((node) => replay.note(node)),
            describe: about((node) => `${capital(FATES[node.status ?? ""])}. ${replay.figures(node)}`),
        });
        this.#shown = replay.root;
    }

    /** @param {number} step */
    #show(step) {
        const [replay, root] = [this.#replay, this.#root];
        replay.windTo(step);
        if (!this.#shown || (!this.#onMap && this.#shown !== replay.root)) this.#draw();
        const path = [];
        for (let node = /** @type {TreeNode | undefined} */ (replay.current); node; node = node.above) path.push(node);
        this.#light(path);
        this.#board.show(this.#painter, replay.current.look);

        const [headline, rest] = replay.narrate();
        const status = part(root, "verdict");
        status.replaceChildren();
        add(status, "strong", { textContent: headline });
        status.append(" ", rest);
        status.ariaLive = this.#timer ? "off" : "polite";
        this.#slider.value = String(replay.at);
        part(root, "played").textContent = `Step ${number(replay.at)} of ${number(replay.data.steps.length)}`;
        part(root, "play").textContent = this.#timer ? "Pause" : "Play";
        for (const name of ["first", "back"]) setAvailable(part(root, name), replay.at > 0);
        for (const name of ["next", "last"]) setAvailable(part(root, name), !replay.finished);
        for (const view of ["tree", "map"]) part(root, `as-${view}`).ariaPressed = String(this.#onMap === (view === "map"));
        this.#list(replay.data.game ? path.reverse() : (replay.step?.frontier ?? [0]).map((id) => replay.nodes[id]));
    }

    /** @param {TreeNode[]} path */
    #light(path) {
        const replay = this.#replay;
        const plan = replay.finished ? replay.nodes.filter((node) => node.onPlan) : [];
        /** @type {Map<Edge, import("./graph_view.js").Emphasis>} */
        const lit = new Map();
        for (const [node, { edge }] of this.#drawn) if (edge) edge.hidden = !node.status || (this.#onMap && node.status === "replaced");
        for (const node of plan.length ? plan : path) {
            const edge = this.#drawn.get(node)?.edge;
            if (edge) lit.set(edge, { colour: plan.length ? BEST : TRAIL, width: 3 });
        }
        const here = this.#drawn.get(replay.current)?.spot;
        this.#graph.recolour();
        this.#graph.emphasise(lit, new Map(here && [[here, { colour: PLAYER }]]));
        if (here) this.#graph.reveal(here);
    }

    /** @param {TreeNode[]} nodes */
    #list(nodes) {
        const [replay, list] = [this.#replay, part(this.#root, "moves")];
        const more = replay.data.game ? 0 : (replay.step?.frontierSize ?? 1) - nodes.length;
        list.replaceChildren();
        for (const node of nodes) {
            const button = add(add(list, "li"), "button", { className: "move", tabIndex: -1, onclick: () => this.#seekNode(node) });
            add(button, "b", { textContent: nameOf(node) });
            button.append(" ");
            add(button, "span", { textContent: replay.figures(node) });
        }
        if (more > 0 || !nodes.length) add(list, "li", { className: "legend", textContent: more ? `And ${count(more, "other")}` : "Empty" });
    }
}
