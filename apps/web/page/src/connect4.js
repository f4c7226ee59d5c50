// Connect Four against the computer. A move's name is the number of its column, from 1.
import { add, find, setAvailable, setVariables } from "./dom.js";
import { Game } from "./game.js";
import { keepChoice } from "./storage.js";

/** @typedef {import("./game.js").Scene} Scene */
/** @typedef {import("ferry").Piece} Piece */

const COLUMNS = 7;
const HEADINGS = [
    [1, 0],
    [0, 1],
    [1, 1],
    [1, -1],
];

/** @param {Piece} piece */
function keyOf({ column, row, text }) {
    return `${text} ${column} ${row}`;
}

/**
 * The discs to light up once Ferry has declared a winner.
 * @param {Piece[]} pieces
 */
function findLines(pieces) {
    const keys = new Set(pieces.map(keyOf));
    const lines = pieces.flatMap((piece) =>
        HEADINGS.map(([across, down]) =>
            [0, 1, 2, 3].map((i) =>
                keyOf({ ...piece, column: piece.column + i * across, row: piece.row + i * down }),
            ),
        ),
    );
    return lines.filter((line) => line.every((key) => keys.has(key))).flat();
}

class Connect4View {
    /** @type {Map<string, HTMLElement>} */
    #discs = new Map();
    /** @type {Piece | undefined} */
    #latest;
    #game;
    #side;
    #columns;

    /**
     * @param {Game} game
     * @param {HTMLSelectElement} side
     */
    constructor(game, side) {
        this.#side = side;
        this.#game = game;
        add(game.stage, "div", { className: "rack" });
        this.#columns = Array.from({ length: COLUMNS }, (_, column) => {
            const move = String(column + 1);
            const onclick = () => game.play(move, "That column is full.");
            const button = add(game.stage, "button", {
                className: "column",
                textContent: move,
                onclick,
            });
            setVariables(button, { column });
            return button;
        });
    }

    /**
     * Discs that stay are left alone, so that only new ones fall.
     * @param {Piece[]} pieces
     */
    #drawDiscs(pieces) {
        const keys = new Set(pieces.map(keyOf));
        for (const [key, disc] of this.#discs) {
            if (keys.has(key)) continue;
            disc.remove();
            this.#discs.delete(key);
            this.#latest = undefined;
        }
        const fresh = pieces.filter((piece) => !this.#discs.has(keyOf(piece)));
        for (const piece of fresh) {
            const disc = add(this.#game.stage, "div", { className: `disc ${piece.text}` });
            setVariables(disc, { column: piece.column, row: piece.row });
            this.#discs.set(keyOf(piece), disc);
        }
        if (fresh.length === 1) this.#latest = fresh[0];
    }

    /** @param {Scene} scene */
    draw({ position, moves, hint }) {
        const pieces = position.board?.pieces ?? [];
        this.#side.value = this.#game.side;
        this.#drawDiscs(pieces);
        const winning = position.payoff === 0 ? [] : findLines(pieces);
        for (const [key, disc] of this.#discs) {
            disc.classList.toggle("winning", winning.includes(key));
            disc.classList.toggle(
                "last",
                this.#latest !== undefined && key === keyOf(this.#latest),
            );
        }
        setVariables(this.#game.stage, {
            colour: this.#game.side === "first" ? "var(--X)" : "var(--O)",
        });
        this.#columns.forEach((button, column) => {
            const move = String(column + 1);
            const stack = pieces
                .filter((piece) => piece.column === column)
                .sort((a, b) => b.row - a.row);
            button.ariaLabel = `Column ${move}: ${stack.map((piece) => piece.colour).join(", ") || "empty"}`;
            button.classList.toggle("hinted", move === hint);
            setAvailable(button, moves.includes(move));
        });
    }

    /**
     * @param {Scene} scene
     * @returns {import("./wording.js").Message}
     */
    describe({ outcome }) {
        if (outcome === "won")
            return { headline: "You win!", detail: "Four in a row.", tone: "good" };
        if (outcome === "lost")
            return {
                headline: "The computer wins.",
                detail: "Undo, or restart for a new game.",
                tone: "bad",
            };
        if (outcome === "drawn") return { headline: "A draw.", detail: "The rack is full." };
        const detail = this.#latest
            ? `The computer played column ${this.#latest.column + 1}.`
            : "Pick a column.";
        return { headline: "Your turn.", detail };
    }

    /** @param {string} move */
    advise(move) {
        return `Drop a disc in column ${move}.`;
    }

    /** @param {KeyboardEvent} event */
    press({ key }) {
        const focused = this.#columns.findIndex((button) => button === document.activeElement);
        /** @type {HTMLElement | undefined} */
        const numbered = this.#columns[Number(key) - 1];
        if (numbered) numbered.click();
        else if (key === "ArrowLeft") this.#columns.at(Math.max(focused, 0) - 1)?.focus();
        else if (key === "ArrowRight") this.#columns[(focused + 1) % COLUMNS].focus();
        else return false;
        return true;
    }
}

/**
 * @param {import("ferry").Ferry} ferry
 * @param {HTMLElement} section
 */
export function createConnect4(ferry, section) {
    const skill = find(section, "[name=skill]", HTMLSelectElement);
    const side = find(section, "[name=side]", HTMLSelectElement);
    const game = new Game(section, ferry.open("connect4"), (game) => new Connect4View(game, side));
    const readSkill = () => (game.opponent = /** @type {import("ferry").Skill} */ (skill.value));
    keepChoice(skill);
    readSkill();
    skill.addEventListener("change", readSkill);
    side.addEventListener("change", () => game.restart(side.value === "first" ? "first" : "second"));
    return game;
}
