// A state's board: unpacking it, painting it, and telling where two differ.
import { freshContext } from "./dom.js";
import { hex, INK, MONO, PAPER, SANS } from "./palette.js";

/** @typedef {import("./data.js").Piece} Piece */
/** @typedef {{ columns: number, rows: number, flags: number, pieces: Piece[] }} Board */
/** @typedef {{ text: string, label: string, board: import("./data.js").BoardRow | 0 }} Look */
/** @typedef {{ x: number, y: number, width: number, height: number }} Rect */

const [MARK, BLOCK, DISC] = [0, 1, 2];
const [LINES, FINE] = [1, 2];
/** By ferry_colour: the fill, text on that, and text alone. */
const PAINTS = [
    [INK, "#fff", INK],
    ["#2f6fc4", "#fff", "#0b62b0"],
    ["#f5a02b", INK, "#b45309"],
    ["#1c9470", "#fff", "#00705a"],
    ["#d8452b", "#fff", "#b8352a"],
    ["#fcd935", INK, "#866a00"],
    ["#b07ae0", INK, "#8a3d88"],
    ["#8fd2f8", INK, "#1f78a8"],
    ["#b5b8c2", INK, "#474e58"],
];

/** @param {import("./data.js").LookRow} row @returns {Look} */
export const readLook = ([text, label, board]) => ({ text, label: label || text, board });

/** @param {Piece} piece @param {number} column @param {number} row */
export const covers = (piece, column, row) =>
    column >= piece.column && column < piece.column + piece.width && row >= piece.row && row < piece.row + piece.height;

/** The pieces that only the first board has. @param {Board} board @param {Board} other */
export function piecesOnlyIn(board, other) {
    const shared = new Set(other.pieces);
    return board.pieces.filter((piece) => !shared.has(piece));
}

/** Breaks a label into lines of about the shape of its place. @param {string} label @param {Rect} place */
function wrap(label, place) {
    const text = label.length > 600 ? `${label.slice(0, 600)}…` : label;
    if (text.includes("\n")) return text.split("\n");
    const most = Math.max(14, Math.ceil(Math.sqrt((2.4 * text.length * place.width) / place.height)));
    const pieces = text.match(new RegExp(`.{1,${most}}$|.{1,${most}}[ ,;/|]|.{1,${most}}`, "gsu"));
    return pieces?.map((line) => line.trim()) ?? [];
}

/** Paints the states of one model. */
export class Painter {
    /** @type {HTMLCanvasElement[]} */
    #sprites = [];
    /** @type {Map<string, { colour: string, path: Path2D }[]>} by a piece's text */
    #portraits = new Map();

    /** @param {import("./data.js").PageData} data */
    constructor(data) {
        this.data = data;
        for (const { piece, colour, path } of data.outlines)
            this.#portraits.set(piece, [...(this.#portraits.get(piece) ?? []), { colour: hex(colour), path: new Path2D(path) }]);
    }

    /** Equal pieces are the same object. @param {Look} look @returns {Board | undefined} */
    boardOf(look) {
        if (!look.board) return undefined;
        const [columns, rows, flags, ...runs] = look.board;
        const pieces = [];
        let last = 0;
        for (const run of runs)
            if (run >= 0) pieces.push(this.data.pieces[(last = run)]);
            else for (let i = 0; i < -run; i++) pieces.push(this.data.pieces[++last]);
        return { columns, rows, flags, pieces };
    }

    /** The largest place for a board within `room`. @param {Board} board @param {Rect} room @returns {Rect} */
    fit(board, room, largestCell = Infinity) {
        const across = board.columns * this.data.cellAspect;
        const cell = Math.min(room.width / across, room.height / board.rows, largestCell);
        const [width, height] = [across * cell, board.rows * cell];
        return { x: room.x + (room.width - width) / 2, y: room.y + (room.height - height) / 2, width, height };
    }

    /** The board, or else the label. @param {CanvasRenderingContext2D} context @param {Look} look @param {Rect} room */
    paintLook(context, look, room, asBoard = true, largestText = 15) {
        const board = asBoard && this.boardOf(look);
        if (board) return this.paintBoard(context, board, this.fit(board, room));
        const lines = wrap(look.label, room);
        const face = look.label.includes("\n") ? MONO : SANS;
        context.font = `600 100px ${face}`;
        const ems = Math.max(...lines.map((line) => context.measureText(line).width)) / 100;
        const size = Math.min(largestText, room.width / ems, room.height / lines.length / 1.2);
        Object.assign(context, { font: `600 ${size}px ${face}`, fillStyle: INK, textBaseline: "middle" });
        context.textAlign = face === MONO ? "left" : "center";
        const x = room.x + (room.width - (face === MONO ? ems * size : 0)) / 2;
        lines.forEach((line, i) => context.fillText(line, x, room.y + room.height / 2 + (i - (lines.length - 1) / 2 + 0.04) * size * 1.2));
    }

    /** A small picture on paper. @param {Look} look @param {number} width @param {number} height */
    thumbnail(look, width, height) {
        const canvas = document.createElement("canvas");
        Object.assign(canvas.style, { width: `${width}px`, height: `${height}px`, background: PAPER });
        const rim = Math.min(8, height / 12);
        this.paintLook(freshContext(canvas, width, height), look, { x: rim, y: rim, width: width - 2 * rim, height: height - 2 * rim });
        return canvas;
    }

    /** @param {CanvasRenderingContext2D} context @param {Board} board @param {Rect} place */
    paintBoard(context, board, place) {
        const [across, down] = [place.width / board.columns, place.height / board.rows];
        context.save();
        context.translate(place.x, place.y);
        if (board.flags & LINES) {
            const gap = board.flags & FINE ? 0 : Math.min(across, down) * 0.03;
            context.fillStyle = "#e6e2d6";
            if (!gap || down < 5) context.fillRect(0, 0, place.width, place.height);
            else
                for (let i = 0; i < board.columns * board.rows; i++)
                    context.fillRect((i % board.columns) * across + gap, Math.floor(i / board.columns) * down + gap, across - 2 * gap, down - 2 * gap);
        }
        const blocks = board.pieces.filter((piece) => piece.shape === BLOCK);
        for (const piece of board.pieces) {
            const cell = { x: piece.column * across, y: piece.row * down, width: piece.width * across, height: piece.height * down };
            const ground = piece.shape === MARK ? blocks.filter((block) => covers(block, piece.column, piece.row)).at(-1) : piece;
            if (piece.sprite !== undefined) this.#paintSprite(context, piece.sprite, cell);
            else if (this.#portraits.has(piece.text)) this.#paintPortrait(context, piece.text, cell);
            else paintPiece(context, piece, cell, down, (board.flags & FINE) !== 0, ground);
        }
        context.restore();
    }

    /** @param {CanvasRenderingContext2D} context @param {number} number @param {Rect} cell */
    #paintSprite(context, number, cell) {
        if (!this.#sprites[number]) {
            const colours = this.data.sprites[number];
            const side = Math.sqrt(colours.length);
            const sheet = freshContext((this.#sprites[number] = document.createElement("canvas")), side, side, 1);
            colours.forEach((colour, i) => {
                sheet.fillStyle = hex(colour);
                sheet.fillRect(i % side, Math.floor(i / side), 1, 1);
            });
        }
        context.imageSmoothingEnabled = false;
        context.drawImage(this.#sprites[number], cell.x, cell.y, cell.width + 0.5, cell.height + 0.5); // no seams
    }

    /** @param {CanvasRenderingContext2D} context @param {string} name @param {Rect} cell */
    #paintPortrait(context, name, cell) {
        context.save();
        context.transform(cell.width / 100, 0, 0, cell.height / 100, cell.x, cell.y);
        for (const { colour, path } of this.#portraits.get(name) ?? []) {
            context.fillStyle = colour;
            context.fill(path);
        }
        context.restore();
    }
}

/**
 * @param {CanvasRenderingContext2D} context @param {Piece} piece @param {Rect} cell
 * @param {number} unit a cell's height @param {boolean} fine @param {Piece} [ground] what its text lies on
 */
function paintPiece(context, piece, { x, y, width, height }, unit, fine, ground) {
    // Walls and water have text only for terminals without colour.
    const scenery = piece.shape !== MARK && (fine || /^[#.~=|*]$/.test(piece.text));
    if (piece.shape !== MARK) {
        const inset = piece.shape === DISC ? unit * 0.08 : scenery ? -0.3 : unit * 0.045;
        const side = Math.min(width, height) - 2 * inset;
        const [w, h] = piece.shape === DISC && Math.max(width, height) < 1.5 * side ? [side, side] : [width - 2 * inset, height - 2 * inset];
        context.fillStyle = PAINTS[piece.colour][0];
        context.beginPath();
        context.roundRect(x + (width - w) / 2, y + (height - h) / 2, w, h, Math.max(0, piece.shape === DISC ? side / 2 : scenery ? 0 : unit * 0.14));
        context.fill();
    }
    if (scenery || !piece.text || unit < 4) return;
    context.fillStyle = ground ? PAINTS[ground.colour][1] : PAINTS[piece.colour][2];
    Object.assign(context, { font: `700 ${unit * (piece.shape === MARK ? 0.72 : 0.52)}px ${SANS}`, textAlign: "center", textBaseline: "middle" });
    context.fillText(piece.text === "." ? "●" : piece.text, x + width / 2, y + height / 2 + unit * 0.04, width * 0.9);
}
