// The 15-puzzle. A move's name is the number of the tile that slides.
import { add, find, setAvailable, setVariables } from "./dom.js";
import { Game } from "./game.js";

/** @typedef {import("./game.js").Scene} Scene */

const SIDE = 4;
const GOAL = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 0";
const NEAR_GOAL = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15";
const SWIPE_PIXELS = 20;
/** `step` is how far the tile goes, in cells counted by rows. */
const DIRECTIONS = [
    { step: -1, key: "ArrowLeft", word: "left", arrow: "←" },
    { step: 1, key: "ArrowRight", word: "right", arrow: "→" },
    { step: -SIDE, key: "ArrowUp", word: "up", arrow: "↑" },
    { step: SIDE, key: "ArrowDown", word: "down", arrow: "↓" },
];

/** @param {number} cell */
function locate(cell) {
    return { column: cell % SIDE, row: Math.floor(cell / SIDE) };
}

/**
 * Wanders by legal moves, so the result can be solved. It keeps off the goal, which has no moves.
 * @param {import("ferry").Model} model
 * @param {number} slides
 */
function shuffle(model, slides) {
    let state = NEAR_GOAL;
    let last = "";
    for (let i = 0; i < slides; i++) {
        const moves = model
            .position(state)
            .moves.filter(({ name, next }) => name !== last && next !== GOAL);
        ({ name: last, next: state } = moves[Math.floor(Math.random() * moves.length)]);
    }
    return state;
}

class TilesView {
    /** @type {string[]} The tile in each cell, with "0" for the gap. */
    #cells = [];
    #game;
    #tiles;

    /** @param {Game} game */
    constructor(game) {
        this.#game = game;
        this.#tiles = GOAL.split(" ")
            .slice(0, -1)
            .map((name, home) => ({ name, home, button: this.#addTile(name, home) }));
        add(game.stage, "div", { className: "tile missing" });
    }

    /**
     * @param {string} name
     * @param {number} home
     */
    #addTile(name, home) {
        const slide = () => this.#game.play(name, "Only a tile beside the gap can slide.");
        const button = add(this.#game.stage, "button", { className: "tile", onclick: slide });
        add(button, "span", { textContent: name });
        const { column, row } = locate(home);
        setVariables(button, { "home-column": column, "home-row": row });
        onSwipe(button, slide);
        return button;
    }

    /** @param {string} tile */
    #wayToGap(tile) {
        const step = this.#cells.indexOf("0") - this.#cells.indexOf(tile);
        return DIRECTIONS.find((direction) => direction.step === step);
    }

    /** @param {Scene} scene */
    draw({ position, moves, hint }) {
        this.#cells = position.state.split(" ");
        for (const { name, home, button } of this.#tiles) {
            const cell = this.#cells.indexOf(name);
            const { column, row } = locate(cell);
            setVariables(button, { column, row });
            button.ariaLabel = `Tile ${name}, row ${row + 1}, column ${column + 1}`;
            button.dataset.arrow = this.#wayToGap(name)?.arrow ?? "";
            button.classList.toggle("home", cell === home);
            button.classList.toggle("hinted", name === hint);
            setAvailable(button, moves.includes(name));
        }
    }

    /**
     * @param {Scene} scene
     * @returns {import("./wording.js").Message}
     */
    describe({ outcome }) {
        if (outcome === "won")
            return { headline: "Solved!", detail: "The lighthouse is whole again.", tone: "good" };
        const placed = this.#tiles.filter(({ name, home }) => this.#cells[home] === name).length;
        const { column, row } = locate(this.#cells.indexOf("0"));
        return {
            headline: `${placed} of ${this.#tiles.length} in place.`,
            detail: `The gap is in row ${row + 1}, column ${column + 1}.`,
        };
    }

    /** @param {string} move */
    advise(move) {
        return `Slide ${move} ${this.#wayToGap(move)?.word}.`;
    }

    /** @param {KeyboardEvent} event */
    press(event) {
        const direction = DIRECTIONS.find(({ key }) => key === event.key);
        if (direction)
            this.#game.play(this.#cells[this.#cells.indexOf("0") - direction.step] ?? "");
        return direction !== undefined;
    }
}

/**
 * A finger that drags makes no click.
 * @param {HTMLElement} element
 * @param {() => void} action
 */
function onSwipe(element, action) {
    let from = { x: 0, y: 0 };
    element.addEventListener("pointerdown", ({ x, y }) => (from = { x, y }));
    element.addEventListener("pointerup", ({ x, y, pointerType }) => {
        if (pointerType === "touch" && Math.hypot(x - from.x, y - from.y) > SWIPE_PIXELS) action();
    });
}

/**
 * @param {import("ferry").Ferry} ferry
 * @param {HTMLElement} section
 */
export function createTiles(ferry, section) {
    const model = ferry.open(`tiles:size=${SIDE}x${SIDE}`);
    const game = new Game(section, model, (game) => new TilesView(game));
    const slides = find(section, "[name=slides]", HTMLSelectElement);
    const deal = () => game.start(shuffle(model, Number(slides.value)));
    slides.addEventListener("change", deal);
    find(section, ".shuffle", HTMLElement).addEventListener("click", deal);
    deal();
    return game;
}
