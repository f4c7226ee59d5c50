// A picture of very many points and lines, painted once and then only moved and scaled.
import { freshContext } from "./dom.js";
import { NIGHT } from "./palette.js";

/** @typedef {import("./board.js").Rect} Rect */

/** @template T @param {Iterable<T>} items @param {(item: T) => string | undefined} colourOf */
function byColour(items, colourOf) {
    /** @type {Map<string, T[]>} */
    const groups = new Map();
    for (const item of items) {
        const colour = colourOf(item);
        if (colour) groups.get(colour)?.push(item) ?? groups.set(colour, [item]);
    }
    return groups;
}

/** Whether any of a line's bounding box is within an area. @param {Rect} area @param {import("./graph_view.js").Edge} edge */
export function meets(area, { source, target }) {
    return Math.max(source.x, target.x) >= area.x && Math.min(source.x, target.x) <= area.x + area.width &&
        Math.max(source.y, target.y) >= area.y && Math.min(source.y, target.y) <= area.y + area.height;
}

/** @param {Rect} area @param {{ x: number, y: number }} point */
export const holds = (area, { x, y }) => x >= area.x && x <= area.x + area.width && y >= area.y && y <= area.y + area.height;

export class Cloud {
    #bitmap = document.createElement("canvas");

    /**
     * @param {import("./graph_view.js").Scene<any>} scene @param {Rect} area
     * @param {number} zoom @param {number} dot a point's radius on the screen
     */
    constructor(scene, area, zoom, dot) {
        this.area = area;
        const context = freshContext(this.#bitmap, area.width * zoom, area.height * zoom);
        const x = (/** @type {{ x: number }} */ point) => (point.x - area.x) * zoom;
        const y = (/** @type {{ y: number }} */ point) => (point.y - area.y) * zoom;
        context.fillStyle = NIGHT;
        context.fillRect(0, 0, area.width * zoom, area.height * zoom);

        // The more ink the lines take, the fainter they are. Hairlines are by far the quickest to paint.
        const edges = scene.edges.filter((edge) => meets(area, edge) && !edge.hidden);
        const ink = edges.reduce((sum, { source, target }) => sum + Math.hypot(source.x - target.x, source.y - target.y), 1) * zoom;
        context.globalAlpha = Math.max(0.04, Math.min(0.55, (0.22 * area.width * area.height * zoom ** 2) / ink));
        context.lineWidth = 1 / devicePixelRatio;
        for (const [colour, group] of byColour(edges, (edge) => scene.colourOf(edge.target))) {
            context.strokeStyle = colour;
            context.beginPath();
            for (const { source, target } of group) {
                context.moveTo(x(source), y(source));
                context.lineTo(x(target), y(target));
            }
            context.stroke();
        }
        context.globalAlpha = 0.9;
        for (const [colour, group] of byColour(scene.nodes, (node) => (holds(area, node) ? scene.colourOf(node) : undefined))) {
            context.fillStyle = colour;
            for (const node of group) {
                if (dot < 1.5) context.fillRect(x(node) - dot, y(node) - dot, 2 * dot, 2 * dot);
                else paintDisc(context, x(node), y(node), dot);
            }
        }
    }

    /** @param {CanvasRenderingContext2D} context */
    paint(context) {
        context.drawImage(this.#bitmap, this.area.x, this.area.y, this.area.width, this.area.height);
    }
}

/** @param {CanvasRenderingContext2D} context @param {number} x @param {number} y @param {number} radius */
export function paintDisc(context, x, y, radius) {
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fill();
}
