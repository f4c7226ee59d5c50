// The 15-puzzle. A move's name is the number of the tile that slides.
import { add, find, setAvailable, setVariables } from "./dom.js";
import { Game } from "./game.js";
import { keepChoice } from "./storage.js";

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
        const button = add(this.#game.stage, "button", { className: "tile" });
        add(button, "span", { textContent: name });
        const { column, row } = locate(home);
        setVariables(button, { "home-column": column, "home-row": row });
        onPush(button, (step) => this.#slide(name, step));
        return button;
    }

    /**
     * @param {string} tile
     * @param {number} [step]  the way that it was swiped
     */
    #slide(tile, step) {
        const way = this.#wayToGap(tile);
        if (way && step && step !== way.step)
            this.#game.play("", `Tile ${tile} can only slide ${way.word}.`);
        else this.#game.play(tile, "Only a tile beside the gap can slide.");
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
 * Reports a click, or a swipe with its step. A drag ends in a click with a mouse, but not a finger.
 * @param {HTMLElement} element
 * @param {(step?: number) => void} action
 */
function onPush(element, action) {
    let from = { x: 0, y: 0 };
    let swiped = false;
    element.addEventListener("pointerdown", ({ x, y, pointerId }) => {
        from = { x, y };
        element.setPointerCapture(pointerId);
    });
    element.addEventListener("pointerup", ({ x, y, button }) => {
        const [across, down] = [x - from.x, y - from.y];
        swiped = button === 0 && Math.hypot(across, down) > SWIPE_PIXELS;
        if (swiped)
            action(Math.abs(across) > Math.abs(down) ? Math.sign(across) : SIDE * Math.sign(down));
    });
    element.addEventListener("click", ({ detail }) => {
        const byKey = detail === 0;
        if (byKey || !swiped) action();
    });
}

/**
 * @param {import("ferry").Ferry} ferry
 * @param {HTMLElement} section
 */
export function createTiles(ferry, section) {
    const model = ferry.open(`tiles:size=${SIDE}x${SIDE}`);
    const slides = find(section, "[name=slides]", HTMLSelectElement);
    keepChoice(slides);
    const deal = () => shuffle(model, Number(slides.value));
    const game = new Game(section, model, (game) => new TilesView(game), deal);
    slides.addEventListener("change", game.newGame);
    return game;
}
