// The large board. Pieces slide to their new places, and a move can be made by pointing at it.
//
// No model says which move a click means, so that is read from the boards: a click picks the moves
// that change its cell, or failing that its column. If several do, a second click or a drag chooses.
import { covers, piecesOnlyIn } from "./board.js";
import { freshContext, wantsMotion } from "./dom.js";

/** @typedef {import("./board.js").Board} Board */
/** @typedef {import("./board.js").Look} Look */
/** @typedef {import("./board.js").Piece} Piece */
/** @typedef {{ look: Look, play: () => void }} Offer */
/** @typedef {{ play: () => void, changed: Piece[] }} Choice */
/** @typedef {{ column: number, row: number }} Cell */

const SLIDE_MS = 160;
const MARGIN = 12;

/** Pairs each piece that has arrived with the nearest like it that has left. @param {Board} before @param {Board} after */
function findSlides(before, after) {
    const left = piecesOnlyIn(before, after);
    /** @type {Map<Piece, Piece>} */
    const slides = new Map();
    for (const to of left.length > 24 ? [] : piecesOnlyIn(after, before)) {
        const apart = (/** @type {Piece} */ from) => Math.hypot(from.column - to.column, from.row - to.row) + (from.text === to.text ? 0 : 1000);
        const alike = left.filter((from) => to.sprite === undefined && from.shape === to.shape && from.colour === to.colour && from.width === to.width && from.height === to.height);
        const [nearest] = alike.sort((a, b) => apart(a) - apart(b));
        if (nearest) slides.set(to, left.splice(left.indexOf(nearest), 1)[0]);
    }
    return slides;
}

/** @param {Choice[]} choices @param {Cell} cell */
function choicesAt(choices, { column, row }) {
    const inCell = choices.filter(({ changed }) => changed.some((piece) => covers(piece, column, row)));
    const inColumn = choices.filter(({ changed }) => changed.some((piece) => covers(piece, column, piece.row)));
    return { inCell, inColumn };
}

export class BoardView {
    /** @type {{ painter: import("./board.js").Painter, look: Look, board?: Board } | undefined} */
    #shown;
    /** @type {Choice[]} */
    #choices = [];
    /** @type {{ cell: Cell, choices: Choice[] } | undefined} after a click that fits several moves */
    #picked;
    /** @type {Map<Piece, Piece>} */
    #slides = new Map();
    #slideStart = 0;
    /** @type {Piece[]} */
    #ghosts = [];
    #place = { x: 0, y: 0, width: 1, height: 1 };

    /** @param {HTMLCanvasElement} canvas */
    constructor(canvas) {
        this.canvas = canvas;
        new ResizeObserver(() => this.#paint()).observe(canvas);
        /** @type {Cell | undefined} */
        let pressed;
        canvas.addEventListener("pointerdown", (event) => (pressed = this.#cellAt(event)));
        canvas.addEventListener("pointerup", (event) => {
            const released = this.#cellAt(event);
            if (!pressed || !released) return;
            const dragged = pressed.column !== released.column || pressed.row !== released.row;
            if (dragged) this.#picked = undefined;
            if (!this.#pick(pressed) && dragged) this.#pick(released);
            pressed = undefined;
        });
        canvas.addEventListener("pointermove", (event) => {
            const cell = this.#cellAt(event);
            canvas.style.cursor = cell && this.#narrow(cell).length ? "pointer" : "";
        });
    }

    /** @param {import("./board.js").Painter} painter @param {Look} look @param {Offer[]} [offers] */
    show(painter, look, offers = []) {
        const [before, board] = [this.#shown, painter.boardOf(look)];
        if (before?.look !== look) {
            this.#slides = before?.painter === painter && before.board && board && wantsMotion() ? findSlides(before.board, board) : new Map();
            this.#slideStart = performance.now();
            this.#picked = undefined;
        }
        this.#shown = { painter, look, board };
        this.#ghosts = [];
        this.#choices = offers.flatMap(({ look: next, play }) => {
            const after = painter.boardOf(next);
            return board && after ? [{ play, changed: [...piecesOnlyIn(board, after), ...piecesOnlyIn(after, board)] }] : [];
        });
        const lines = look.label.split("\n").length + Math.floor(look.label.length / 40);
        const shape = board ? (board.columns * painter.data.cellAspect) / board.rows : 8 / (1 + lines);
        if (before?.painter !== painter) this.canvas.style.aspectRatio = String(shape); // once, so that no button moves
        this.canvas.ariaLabel = `The board: ${look.text}`;
        this.#paint();
    }

    /** Outlines where pieces would stand in another state. @param {Look} [look] */
    preview(look) {
        const after = look && this.#shown?.painter.boardOf(look);
        this.#ghosts = after && this.#shown?.board ? piecesOnlyIn(after, this.#shown.board) : [];
        this.#paint();
    }

    /** @param {PointerEvent} event @returns {Cell | undefined} */
    #cellAt(event) {
        const [board, place] = [this.#shown?.board, this.#place];
        const [x, y] = [(event.offsetX - place.x) / place.width, (event.offsetY - place.y) / place.height];
        if (!board || x < 0 || x >= 1 || y < 0 || y >= 1) return undefined;
        return { column: Math.floor(x * board.columns), row: Math.floor(y * board.rows) };
    }

    /** @param {Cell} cell */
    #narrow(cell) {
        const second = choicesAt(this.#picked?.choices ?? [], cell);
        const first = choicesAt(this.#choices, cell);
        // A piece that cannot move must not stand for its column, or a click on it would move another.
        const vacant = !this.#shown?.board?.pieces.some((piece) => covers(piece, cell.column, cell.row));
        const drops = this.#choices.every(({ changed }) => changed.length === 1);
        const byColumn = vacant && drops ? first.inColumn : [];
        return [second.inCell, second.inColumn, first.inCell, byColumn].find((found) => found.length) ?? [];
    }

    /** Returns whether that made a move. @param {Cell} cell */
    #pick(cell) {
        const choices = this.#narrow(cell);
        const again = this.#picked?.cell.column === cell.column && this.#picked.cell.row === cell.row;
        // Clicking the same cell again asks for the least that can be done there.
        const least = Math.min(...choices.map(({ changed }) => changed.length));
        const meant = again ? choices.filter(({ changed }) => changed.length === least) : choices;
        this.#picked = meant.length > 1 && !again ? { cell, choices } : undefined;
        if (meant.length === 1) meant[0].play();
        else this.#paint();
        return meant.length === 1;
    }

    #paint() {
        const { clientWidth: width, clientHeight: height } = this.canvas;
        if (!this.#shown || !width) return;
        const { painter, look, board } = this.#shown;
        const context = freshContext(this.canvas, width, height);
        const room = { x: MARGIN, y: MARGIN, width: width - 2 * MARGIN, height: height - 2 * MARGIN };
        if (!board) return painter.paintLook(context, look, room, false, 26);

        const rest = this.#slides.size ? Math.max(0, 1 - (performance.now() - this.#slideStart) / SLIDE_MS) ** 2 : 0;
        const pieces = board.pieces.map((to) => {
            const from = rest && this.#slides.get(to);
            return from ? { ...to, column: to.column + rest * (from.column - to.column), row: to.row + rest * (from.row - to.row) } : to;
        });
        const place = (this.#place = painter.fit(board, room, 72));
        painter.paintBoard(context, { ...board, pieces }, place);
        if (rest) requestAnimationFrame(() => this.#paint());

        const [across, down] = [place.width / board.columns, place.height / board.rows];
        const arriving = this.#picked?.choices.flatMap(({ changed }) => changed.filter((piece) => !board.pieces.includes(piece))) ?? [];
        const outline = (/** @type {Cell & { width?: number, height?: number }} */ { column, row, width = 1, height = 1 }) => {
            context.beginPath();
            context.roundRect(place.x + column * across + 1, place.y + row * down + 1, width * across - 2, height * down - 2, down / 7);
            context.stroke();
        };
        Object.assign(context, { strokeStyle: "#c2188f", lineWidth: 2.5 });
        if (this.#picked) outline(this.#picked.cell);
        context.setLineDash([5, 4]);
        for (const piece of new Set([...this.#ghosts, ...arriving])) if (!/^[.~]$/.test(piece.text)) outline(piece);
    }
}
