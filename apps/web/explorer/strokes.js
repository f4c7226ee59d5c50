// The marks that a graph is made of: cards, arrows and their names.
import { FAINT, INK, NIGHT, PAPER, SANS } from "./palette.js";

/** @typedef {[number, number]} Point */
/** @typedef {CanvasRenderingContext2D} Context */

const FOOT = 17; // the height of a card's note
export const CARD_RADIUS = 7;

/** `length` along the way from one point to another. @param {Point} from @param {Point} to @param {number} length @returns {Point} */
export function towards(from, to, length) {
    const share = length / (Math.hypot(to[0] - from[0], to[1] - from[1]) || 1);
    return [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
}

/**
 * A state on paper, over a coloured note, with its top left corner at the origin.
 * @param {Context} context @param {import("./board.js").Painter} painter
 * @param {import("./board.js").Look} look @param {string} note @param {string} colour
 */
export function paintCard(context, painter, look, note, colour) {
    const { width, height, board } = painter.data.card;
    const band = (/** @type {string} */ fill, /** @type {number} */ top, /** @type {number[]} */ radii) => {
        context.fillStyle = fill;
        context.beginPath();
        context.roundRect(0, top, width, height - top, radii);
        context.fill();
    };
    band(PAPER, 0, [CARD_RADIUS]);
    band(colour, height - FOOT, [0, 0, CARD_RADIUS - 1, CARD_RADIUS - 1]);
    painter.paintLook(context, look, { x: 6, y: 5, width: width - 12, height: height - FOOT - 10 }, board);
    Object.assign(context, { font: `600 11px ${SANS}`, fillStyle: INK, textAlign: "center", textBaseline: "middle" });
    context.fillText(note, width / 2, height - FOOT / 2 + 0.5, width - 6);
}

/** @param {Context} context @param {Point} from @param {Point} tip @param {number} size */
function paintHead(context, from, tip, size) {
    const [x, y] = towards(tip, from, size);
    const [across, down] = [(tip[1] - y) * 0.42, (x - tip[0]) * 0.42];
    context.beginPath();
    context.moveTo(...tip);
    context.lineTo(x + across, y + down);
    context.lineTo(x - across, y - down);
    context.fill();
}

/**
 * A line through rounded corners.
 * @param {Context} context @param {Point[]} corners @param {number} rounding
 * @param {{ colour: string, width: number, head: number, tail: number }} pen with the sizes of its two heads
 */
export function paintArrow(context, corners, rounding, { colour, width, head, tail }) {
    const last = corners.length - 1;
    Object.assign(context, { strokeStyle: colour, fillStyle: colour, lineWidth: width, lineJoin: "round", lineCap: width * context.getTransform().a > 2 ? "round" : "butt" });
    context.beginPath();
    context.moveTo(...towards(corners[0], corners[1], tail * 0.8));
    for (let i = 1; i < last; i++) {
        const corner = corners[i];
        const near = (/** @type {Point} */ other) => towards(corner, other, Math.min(rounding, Math.hypot(other[0] - corner[0], other[1] - corner[1]) / 2));
        context.lineTo(...near(corners[i - 1]));
        context.quadraticCurveTo(...corner, ...near(corners[i + 1]));
    }
    context.lineTo(...towards(corners[last], corners[last - 1], head * 0.8));
    context.stroke();
    if (head) paintHead(context, corners[last - 1], corners[last], head);
    if (tail) paintHead(context, corners[1], corners[0], tail);
}

/** Text with a dark rim, so that it reads over lines. @param {Context} context @param {string} text @param {Point} at @param {number} unit a pixel of it */
export function paintName(context, text, [x, y], unit, colour = FAINT) {
    context.save();
    context.transform(unit, 0, 0, unit, x, y);
    Object.assign(context, { font: `600 12px ${SANS}`, textAlign: "center", textBaseline: "middle", lineJoin: "round" });
    Object.assign(context, { fillStyle: colour, strokeStyle: NIGHT, lineWidth: 4 });
    text.split("\n").forEach((line, i, { length }) => {
        context.strokeText(line, 0, (i - (length - 1) / 2) * 14.4);
        context.fillText(line, 0, (i - (length - 1) / 2) * 14.4);
    });
    context.restore();
}
