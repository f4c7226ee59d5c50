// A graph to pan and zoom, drawn by force-graph at places that Ferry has worked out.
//
// It has three levels of detail. Close up, a state is a card with its board. Further out it is a
// point. With thousands in view, the points are a bitmap (cloud.js), so that a frame stays cheap.
import ForceGraph from "force-graph";
import { Cloud, holds, meets, paintDisc } from "./cloud.js";
import { add, freshContext, part, wantsMotion } from "./dom.js";
import markup from "./graph.html";
import { hex, LINE, NIGHT } from "./palette.js";
import { CARD_RADIUS, paintArrow, paintCard, paintName, towards } from "./strokes.js";

/** @typedef {import("./board.js").Rect} Rect */
/** @typedef {import("./strokes.js").Point} Point */
/** @typedef {{ x: number, y: number, look: import("./board.js").Look, minor?: boolean }} Node A minor one has no card. */
/** @typedef {{ source: Node, target: Node, bothWays?: boolean, hidden?: boolean, route?: import("./data.js").Route }} Edge */
/** @typedef {{ colour: string, width: number, name?: string, from?: Node }} Emphasis `from` gives it one head. */
/**
 * @template {Node} N
 * @typedef {object} Scene
 * @property {import("./board.js").Painter} painter
 * @property {N[]} nodes
 * @property {Edge[]} edges
 * @property {boolean} spaced Cards have room at their full size.
 * @property {Rect[]} [walls] As the model's own, if states stand on its map.
 * @property {(node: N) => string | undefined} colourOf None hides the node.
 * @property {(node: N) => string} noteOf A few words for its card.
 * @property {(node: N) => string} describe
 */

const MOST_DRAWN = 3500; // nodes and edges in a frame
const MOST_CARDS = 250;
const KEY_HEIGHT = 36; // of the key and the buttons at the foot
const GLIDE_MS = 350;

/** @param {Rect} area @param {number} by @returns {Rect} */
const widen = ({ x, y, width, height }, by) => ({ x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by });

/** @param {{ x: number, y: number }[]} points @returns {Rect} */
function around(points) {
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (const { x, y } of points) [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
    return { x: left, y: top, width: right - left, height: bottom - top };
}

/** @template {Node} N */
export class GraphView {
    /** @type {Scene<N> | undefined} */
    #scene;
    #graph;
    #stage;
    #tip;
    #key;
    /** @type {Map<Edge, Emphasis>} */
    #lit = new Map();
    /** @type {Map<Node, { colour: string, name?: string }>} rings, the most important first */
    #rings = new Map();
    /** @type {Node | undefined} */
    #hovered;
    /** @type {Cloud | undefined} */
    #whole;
    /** @type {Cloud | undefined} */
    #closeUp;
    #sharpening = 0;
    /** @type {Map<Node, { key: string, bitmap: HTMLCanvasElement }>} */
    #faces = new Map();
    #bounds = { x: 0, y: 0, width: 1, height: 1 };
    /** Whether the camera is where `fit` left it, and so should follow the window's size. */
    #fitted = true;
    #frame = { area: this.#bounds, zoom: 1, dense: false, dot: 1, cardScale: 1, cards: /** @type {Set<Node>} */ (new Set()) };

    /** @param {HTMLElement} root @param {(node: N) => void} choose */
    constructor(root, choose) {
        root.innerHTML = markup;
        this.#key = part(root, "key");
        const stage = (this.#stage = part(root, "stage"));
        this.#tip = part(root, "tip");
        /** @type {ForceGraph<any, any>} */
        const graph = (this.#graph = new ForceGraph(stage));
        graph.cooldownTicks(0).enablePointerInteraction(false).enableNodeDrag(false)
            .onRenderFramePre((context) => this.#beginFrame(context))
            .onRenderFramePost((context) => this.#paintOverlay(context))
            .nodeVisibility((node) => this.#showsNode(node))
            .linkVisibility((edge) => this.#showsEdge(edge))
            .nodeCanvasObject((node, context) => this.#paintNode(context, node))
            .linkCanvasObject((edge, context) => this.#paintEdge(context, edge))
            .onZoom(() => this.#onCameraMove());
        for (const force of ["link", "charge", "center"]) graph.d3Force(force, null);
        new ResizeObserver(() => this.#resize()).observe(stage);

        // force-graph would find a node by painting them all again, which is too slow for 25,000.
        stage.addEventListener("pointermove", (event) => this.#hover(event.buttons ? undefined : this.#nodeAt(event)));
        stage.addEventListener("pointerleave", () => this.#hover(undefined));
        stage.addEventListener("click", (event) => {
            const node = this.#nodeAt(event);
            this.#hover(undefined);
            if (node) choose(node);
        });
        for (const type of ["wheel", "pointerdown"]) stage.addEventListener(type, () => (this.#fitted = false), { capture: true, passive: true });
        part(root, "zoom-in").onclick = () => this.zoomBy(1.7);
        part(root, "zoom-out").onclick = () => this.zoomBy(1 / 1.7);
        part(root, "fit").onclick = () => this.fit();
    }

    /** @param {Scene<N>} scene */
    show(scene) {
        this.#scene = scene;
        const { width, height } = scene.painter.data.card;
        const corners = scene.edges.flatMap(({ route }) => route?.corners.map(([x, y]) => ({ x, y })) ?? []);
        const reach = (/** @type {number} */ side) => (/** @type {Node} */ { x, y }) => ({ x: x + (side * width) / 2, y: y + (side * height) / 2 });
        const walls = scene.walls?.flatMap((wall) => [wall, { x: wall.x + wall.width, y: wall.y + wall.height }]) ?? [];
        this.#bounds = widen(around([...scene.nodes.map(reach(1)), ...scene.nodes.map(reach(-1)), ...corners, ...walls]), 10);
        this.#lit = new Map();
        this.#rings = new Map();
        this.#faces.clear();
        this.#hover(undefined);
        this.#graph.graphData({ nodes: scene.nodes, links: scene.edges });
        this.#fitted = true;
        this.#resize();
    }

    /** @param {Map<Edge, Emphasis>} lit @param {Map<Node, { colour: string, name?: string }>} rings */
    emphasise(lit, rings) {
        this.#lit = lit;
        this.#rings = rings;
        this.#redraw();
    }

    /** @param {{ paint: string, text: string, shape?: "line" | "ramp" }[]} entries what the colours mean */
    explain(entries) {
        this.#key.replaceChildren();
        for (const { paint, text, shape = "" } of entries) {
            const item = add(this.#key, "li");
            add(item, "i", { className: shape }).style.background = paint;
            item.append(text);
        }
    }

    /** Call it when the scene's colours have changed. */
    recolour() {
        this.#whole = this.#closeUp = undefined;
        this.#sharpenSoon();
        this.#redraw();
    }

    fit(glide = true) {
        const { x, y, width, height } = this.#bounds;
        const zoom = this.#fitZoom();
        this.#fly({ x: x + width / 2, y: y + height / 2 + KEY_HEIGHT / 2 / zoom }, zoom, glide);
        this.#fitted = true;
    }

    /** @param {number} factor */
    zoomBy(factor) {
        const [centre, [first]] = [this.#graph.centerAt(), this.#rings.keys()];
        const pivot = first && holds(this.#frame.area, first) ? first : centre;
        this.#fly({ x: pivot.x + (centre.x - pivot.x) / factor, y: pivot.y + (centre.y - pivot.y) / factor }, this.#graph.zoom() * factor, true);
    }

    /** Brings a node into view, and with `closely` near enough to show its card. @param {Node} node */
    reveal(node, closely = false) {
        const zoom = this.#graph.zoom();
        const wanted = closely && !this.#frame.cards.has(node) ? Math.max(zoom, 0.8) : zoom;
        if (wanted !== zoom || !(this.#fitted || holds(widen(this.#view(), -60 / zoom), node))) this.#fly(node, wanted, true);
    }

    /** The keys that move the camera. @param {string} key @param {Element} target */
    takeKey(key, target) {
        const pan = target === this.#stage && { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[key];
        const [{ x, y }, zoom] = [this.#graph.centerAt(), this.#graph.zoom()];
        if (pan) this.#fly({ x: x + (pan[0] * 90) / zoom, y: y + (pan[1] * 90) / zoom }, zoom, false);
        else if (key === "+" || key === "=") this.zoomBy(1.7);
        else if (key === "-") this.zoomBy(1 / 1.7);
        else if (key === "f") this.fit();
        else return false;
        return true;
    }

    // ---- The camera ----

    /** @param {{ x: number, y: number }} centre @param {number} zoom @param {boolean} glide */
    #fly({ x, y }, zoom, glide) {
        const time = glide && wantsMotion() ? GLIDE_MS : 0;
        this.#fitted = false;
        this.#graph.zoom(zoom, time).centerAt(x, y, time);
    }

    #fitZoom() {
        const [graph, bounds] = [this.#graph, this.#bounds];
        return Math.max(1e-6, Math.min(1.4, (graph.width() - 36) / bounds.width, (graph.height() - 36 - KEY_HEIGHT) / bounds.height));
    }

    /** @returns {Rect} */
    #view() {
        const [graph, zoom] = [this.#graph, this.#graph.zoom()];
        return { ...graph.screen2GraphCoords(0, 0), width: graph.width() / zoom, height: graph.height() / zoom };
    }

    #resize() {
        const { clientWidth, clientHeight } = this.#stage;
        if (!clientWidth || !clientHeight || !this.#scene) return;
        this.#graph.width(clientWidth).height(clientHeight);
        this.#graph.minZoom(this.#fitZoom() / 2).maxZoom(this.#scene.spaced ? 4 : 30);
        if (this.#fitted) this.fit(false);
        this.recolour();
    }

    #onCameraMove() {
        this.#hover(undefined);
        this.#sharpenSoon();
    }

    #sharpenSoon() {
        clearTimeout(this.#sharpening);
        this.#sharpening = window.setTimeout(() => {
            const { dense, zoom, dot } = this.#frame;
            const wanted = dense && this.#scene && zoom > 1.1 * this.#fitZoom();
            this.#closeUp = wanted ? new Cloud(/** @type {Scene<N>} */ (this.#scene), widen(this.#view(), 120 / zoom), zoom, dot) : undefined;
            this.#redraw();
        }, 150);
    }

    /** force-graph paints again when a style is set. */
    #redraw() {
        this.#graph.nodeRelSize(this.#graph.nodeRelSize());
    }

    // ---- Pointing ----

    /** @param {MouseEvent} event */
    #nodeAt(event) {
        const [scene, { zoom, cards }, corner] = [this.#scene, this.#frame, this.#stage.getBoundingClientRect()];
        const { x, y } = this.#graph.screen2GraphCoords(event.clientX - corner.x, event.clientY - corner.y);
        let [nearest, least] = [/** @type {N | undefined} */ (undefined), (16 / zoom) ** 2];
        for (const node of scene?.nodes ?? []) {
            const apart = (node.x - x) ** 2 + (node.y - y) ** 2;
            if (cards.has(node) && holds(this.#extent(node), { x, y })) return node;
            if (apart < least && scene?.colourOf(node)) [nearest, least] = [node, apart];
        }
        return nearest;
    }

    /** @param {N | undefined} node */
    #hover(node) {
        if (node === this.#hovered) return;
        const [scene, tip] = [this.#scene, this.#tip];
        this.#hovered = node;
        this.#stage.classList.toggle("pointing", Boolean(node));
        tip.hidden = !node;
        this.#redraw();
        if (!node || !scene) return;
        const { width, height } = scene.painter.data.card;
        tip.replaceChildren(...(node.look.board ? [scene.painter.thumbnail(node.look, 190, Math.min(170, Math.max(70, (190 * height) / width)))] : []));
        add(tip, "strong", { textContent: scene.describe(node) }).style.borderColor = scene.colourOf(node) ?? "";
        add(tip, "code", { textContent: node.look.text });
        const { x, y } = this.#graph.graph2ScreenCoords(node.x, node.y);
        const gap = (this.#extent(node).width * this.#frame.zoom) / 2 + 14;
        const left = x + gap + tip.offsetWidth < this.#graph.width() ? x + gap : Math.max(4, x - gap - tip.offsetWidth);
        const top = Math.max(4, Math.min(y - tip.offsetHeight / 2, this.#graph.height() - tip.offsetHeight - 4));
        tip.style.translate = `${Math.round(left)}px ${Math.round(top)}px`;
    }

    // ---- Painting ----

    /** A point's radius on the screen. @param {number} zoom */
    #dotRadius(zoom) {
        const { nodes, painter, walls, spaced } = /** @type {Scene<N>} */ (this.#scene);
        if (spaced) return Math.max(3, 7 * zoom);
        const pitch = Math.min(Math.sqrt((this.#bounds.width * this.#bounds.height) / nodes.length), 2 * painter.data.card.width);
        return Math.max(nodes.length > 2000 ? 0.7 : 1.8, Math.min(7, pitch * zoom * (walls?.length ? 0.3 : 0.14)));
    }

    /** Chooses the level of detail, and paints what lies beneath the graph. @param {CanvasRenderingContext2D} context */
    #beginFrame(context) {
        const scene = this.#scene;
        if (!scene) return;
        const zoom = this.#graph.zoom();
        const { width, height } = scene.painter.data.card;
        const cardScale = scene.spaced ? 1 : Math.min(1.3, 1.1 / zoom);
        const area = widen(this.#view(), Math.max(width, height) * cardScale);
        const inView = scene.nodes.filter((node) => holds(area, node) && scene.colourOf(node));
        let drawn = inView.length;
        for (const edge of scene.edges) if (drawn <= MOST_DRAWN && meets(area, edge) && !edge.hidden) drawn++;
        const dense = drawn > MOST_DRAWN;
        const legible = zoom * cardScale * Math.sqrt(width * height) > (scene.spaced ? 20 : 44);
        this.#frame = { area, zoom, dense, cardScale, dot: this.#dotRadius(zoom), cards: new Set() };
        if (legible) this.#dealCards(inView, scene.spaced);

        if (dense) {
            const far = this.#fitZoom();
            (this.#whole ??= new Cloud(scene, this.#bounds, far, this.#dotRadius(far))).paint(context);
            this.#closeUp?.paint(context);
        }
        context.globalAlpha = 0.3;
        scene.walls?.forEach((wall, i) => {
            context.fillStyle = hex(scene.painter.data.walls[i][0]);
            context.fillRect(wall.x, wall.y, wall.width, wall.height);
        });
        context.globalAlpha = 1;
    }

    /** As with the names on a map, a card is left out where it would cover another. @param {Node[]} inView @param {boolean} spaced */
    #dealCards(inView, spaced) {
        const { cards, cardScale, area } = this.#frame;
        const { width, height } = /** @type {Scene<N>} */ (this.#scene).painter.data.card;
        const first = [...this.#rings.keys(), ...[...this.#lit.keys()].flatMap((edge) => [edge.source, edge.target])];
        for (const node of new Set([...first.filter((each) => holds(area, each)), ...inView])) {
            if (node.minor || (!spaced && cards.size >= MOST_CARDS)) continue;
            const covers = (/** @type {Node} */ other) => Math.abs(other.x - node.x) < 1.15 * width * cardScale && Math.abs(other.y - node.y) < 1.15 * height * cardScale;
            if (spaced || ![...cards].some(covers)) cards.add(node);
        }
    }

    /** @param {Node} node @returns {Rect} */
    #extent(node) {
        const { cards, cardScale, dot, zoom } = this.#frame;
        const card = /** @type {Scene<N>} */ (this.#scene).painter.data.card;
        const [width, height] = cards.has(node) ? [card.width * cardScale, card.height * cardScale] : [(2 * dot) / zoom, (2 * dot) / zoom];
        return { x: node.x - width / 2, y: node.y - height / 2, width, height };
    }

    /** @param {N} node */
    #showsNode(node) {
        const { dense, cards, area } = this.#frame;
        return !dense && !cards.has(node) && holds(area, node) && Boolean(this.#scene?.colourOf(node));
    }

    /** @param {Edge} edge */
    #showsEdge(edge) {
        const { dense, area } = this.#frame;
        if (this.#lit.has(edge)) return true;
        return !dense && (Boolean(edge.route) || meets(area, edge)) && !edge.hidden;
    }

    /** @param {CanvasRenderingContext2D} context @param {N} node */
    #paintNode(context, node) {
        context.fillStyle = this.#scene?.colourOf(node) ?? NIGHT;
        paintDisc(context, node.x, node.y, this.#frame.dot / this.#frame.zoom);
    }

    /** From rim to rim if it has a head. @param {Edge} edge @returns {Point[]} */
    #cornersOf({ source, target, route }, headed = true) {
        if (route && this.#frame.cards.size) return route.corners;
        const [from, to] = [source, target].map(({ x, y }) => /** @type {Point} */ ([x, y]));
        if (route) return [from, ...route.corners.slice(1, -1), to];
        if (source === target) {
            const { x, y, width } = this.#extent(source);
            const size = 14 / this.#frame.zoom;
            return [[x + width * 0.3, y], [x + width * 0.3 - size / 2, y - size], [x + width * 0.7 + size / 2, y - size], [x + width * 0.7, y]];
        }
        const [across, down] = [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])];
        const reach = (/** @type {Node} */ node) => {
            const { width, height } = this.#extent(node);
            return !headed ? 0 : Math.min(0.45, width / 2 / across, height / 2 / down) * Math.hypot(across, down) || 0;
        };
        return [towards(from, to, reach(source)), towards(to, from, reach(target))];
    }

    /** @param {CanvasRenderingContext2D} context @param {Edge} edge */
    #paintEdge(context, edge) {
        const { zoom, cards, dot } = this.#frame;
        const lit = this.#lit.get(edge);
        const width = (lit ? lit.width * (cards.size ? 1 : 0.8) : cards.size ? 1.3 : 1) / zoom;
        const roomy = cards.size || (dot >= 5 && Math.hypot(edge.source.x - edge.target.x, edge.source.y - edge.target.y) * zoom > 44);
        const head = roomy ? (3 + 3 * Math.min(1, zoom)) / zoom + 2.2 * width : 0;
        const [forth, back] = lit?.from ? [lit.from === edge.source, lit.from !== edge.source] : [true, edge.bothWays];
        const colour = lit?.colour ?? (cards.size || edge.route ? LINE : (this.#scene?.colourOf(/** @type {N} */ (edge.target)) ?? LINE));
        context.globalAlpha = lit ? 1 : edge.target.minor ? 0.45 : edge.route ? 0.9 : 0.5;
        paintArrow(context, this.#cornersOf(edge, head > 0), edge.route?.rounding ?? Infinity, { colour, width, head: forth ? head : 0, tail: back ? head : 0 });
        context.globalAlpha = 1;
    }

    /** A card is painted once for each size, to within a factor of 1.4. @param {N} node @param {Scene<N>} scene */
    #faceOf(node, scene) {
        const { width, height } = scene.painter.data.card;
        const scale = devicePixelRatio * Math.SQRT2 ** Math.ceil(2 * Math.log2(this.#frame.zoom * this.#frame.cardScale));
        const [note, colour] = [scene.noteOf(node), scene.colourOf(node) ?? LINE];
        const key = `${scale} ${colour} ${note}`;
        let face = this.#faces.get(node);
        if (face?.key !== key) {
            if (this.#faces.size > 4 * MOST_CARDS) this.#faces.clear();
            this.#faces.set(node, (face = { key, bitmap: document.createElement("canvas") }));
            paintCard(freshContext(face.bitmap, width, height, scale), scene.painter, node.look, note, colour);
        }
        return face.bitmap;
    }

    /** Cards, names and rings. @param {CanvasRenderingContext2D} context */
    #paintOverlay(context) {
        const scene = this.#scene;
        if (!scene) return;
        const { zoom, cards, dot } = this.#frame;
        for (const edge of scene.spaced && zoom > 0.45 ? scene.edges : [])
            if (edge.route?.name && edge.route.nameAt && !edge.hidden) paintName(context, edge.route.name, edge.route.nameAt, 1, this.#lit.get(edge)?.colour);
        for (const node of cards) {
            const { x, y, width, height } = this.#extent(node);
            context.drawImage(this.#faceOf(/** @type {N} */ (node), scene), x, y, width, height);
        }
        for (const [edge, { name, colour }] of cards.size ? this.#lit : []) {
            const [from, to] = this.#cornersOf(edge);
            if (name && !edge.route) paintName(context, name, [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2], 1 / zoom, colour);
        }
        const rings = [...this.#rings].reverse();
        if (this.#hovered) rings.unshift([this.#hovered, { colour: "#ffffffaa" }]);
        for (const [node, { colour, name }] of rings) {
            const place = widen(this.#extent(node), (cards.has(node) ? 1.5 : Math.max(3, 6 - dot)) / zoom);
            context.beginPath();
            context.roundRect(place.x, place.y, place.width, place.height, cards.has(node) ? CARD_RADIUS * this.#frame.cardScale + 1.5 / zoom : place.width / 2);
            Object.assign(context, { strokeStyle: NIGHT, lineWidth: (cards.has(node) ? 3 : 4.5) / zoom }).stroke();
            Object.assign(context, { strokeStyle: colour, lineWidth: 2.5 / zoom }).stroke();
            if (name && !cards.has(node)) paintName(context, name, [node.x, place.y - 11 / zoom], 1 / zoom, colour);
        }
    }
}
