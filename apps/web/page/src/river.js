// The river crossing. Ferry's states only count heads, so the view remembers who is where.
import { showDiagram } from "./diagram.js";
import { add, find, setAvailable, setVariables, wantsMotion } from "./dom.js";
import { Game } from "./game.js";

/** @typedef {import("./game.js").Scene} Scene */
/** @typedef {"P" | "D"} Kind */
/** @typedef {"left" | "boat" | "right"} Place */
/** @typedef {{ button: HTMLElement, kind: Kind, rank: number, place: Place, seat: number }} Person */

/** @type {Kind[]} */
const KINDS = ["P", "D"];
const NOUNS = { P: "priest", D: "devil" };

// In the units of art/river.svg, for the left bank. The right one is its mirror image.
const WIDTH = 800;
const STANDS = { P: { x: 62, y: 366 }, D: { x: 42, y: 490 }, apart: 78 };
const MOORING = { x: 336, y: 478 };
const SAIL_Y = 524; // the button is under the passengers' feet
const SEATS = { x: -38, y: 446, apart: 76 };

/** @param {string} state  such as 1P3DB+PP */
function readState(state) {
    const [bank, aboard = ""] = state.split("+");
    const [priests, devils] = bank.split(/[PD]/).map(Number);
    return {
        left: { P: priests, D: devils },
        boat: { P: aboard.split("P").length - 1, D: aboard.split("D").length - 1 },
        /** @type {Place} */
        mooring: bank.endsWith("B") ? "left" : "right",
    };
}

/**
 * The diagram has a state for each crossing, in which those aboard count with the boat's bank.
 * @param {ReturnType<typeof readState>} state
 */
function crossingOf({ left, boat, mooring }) {
    return mooring === "left" ? `${left.P + boat.P}P${left.D + boat.D}DB` : `${left.P}P${left.D}D`;
}

/**
 * @param {Place} bank
 * @param {number} x
 */
function onBank(bank, x) {
    return bank === "right" ? WIDTH - x : x;
}

class RiverView {
    /** @type {Person[]} */
    #people = [];
    /** @type {Person | undefined} The one clicked, who moves before others of their kind. */
    #chosen;
    /** @type {Place} */
    #mooring = "left";
    #game;
    #boat;
    #hull;
    #light;

    /**
     * @param {Game} game
     * @param {Record<Kind, number>} party
     * @param {(state: string) => void} light
     */
    constructor(game, party, light) {
        this.#game = game;
        this.#light = light;
        for (const kind of KINDS)
            for (let rank = 0; rank < party[kind]; rank++) this.#addPerson(kind, rank);
        const onclick = () => this.#sail();
        this.#boat = add(game.stage, "button", { className: "sprite boat", onclick });
        add(this.#boat, "span", { textContent: "Sail" });
        this.#hull = add(game.stage, "div", { className: "sprite hull" });
        add(this.#hull, "img", { src: "art/boat.svg", alt: "" });
    }

    /**
     * @param {Kind} kind
     * @param {number} rank
     */
    #addPerson(kind, rank) {
        const button = add(this.#game.stage, "button", {
            className: `sprite person ${NOUNS[kind]}`,
            onclick: () => this.#choose(person),
        });
        add(button, "img", { src: `art/${NOUNS[kind]}.svg`, alt: "" });
        /** @type {Person} */
        const person = { button, kind, rank, place: "left", seat: 0 };
        this.#people.push(person);
    }

    /** @param {Person} person */
    #moveOf({ kind, place }) {
        if (place === "boat") return `land-${kind}`;
        return place === this.#mooring ? `board-${kind}` : "";
    }

    /** @param {Person} person */
    #choose(person) {
        const move = this.#moveOf(person);
        this.#chosen = person;
        this.#game.play(move, move ? "The boat is full." : "The boat is at the other bank.");
        this.#chosen = undefined;
    }

    #sail() {
        this.#game.play("sail", "The boat needs a rower.");
    }

    /**
     * Moves as few people as will make the head counts right.
     * @param {Kind} kind
     * @param {ReturnType<typeof readState>} state
     */
    #regroup(kind, { left, boat }) {
        const people = this.#people.filter((person) => person.kind === kind);
        const room = {
            left: left[kind],
            boat: boat[kind],
            right: people.length - left[kind] - boat[kind],
        };
        people.sort((a, b) => Number(a === this.#chosen) - Number(b === this.#chosen));
        const movers = [];
        for (const person of people) {
            if (room[person.place] > 0) room[person.place]--;
            else movers.push(person);
        }
        for (const person of movers) {
            const place = room.left > 0 ? "left" : room.boat > 0 ? "boat" : "right";
            room[place]--;
            this.#send(person, place);
        }
    }

    /**
     * @param {Person} person
     * @param {Place} place
     */
    #send(person, place) {
        const neighbour = this.#people.find((other) => other.place === "boat");
        person.seat = neighbour ? 1 - neighbour.seat : Number(this.#mooring === "left");
        person.place = place;
        if (wantsMotion())
            person.button.animate(
                { translate: ["0", "0 -7cqw", "0"] },
                { duration: 350, easing: "ease-in-out" },
            );
    }

    /**
     * @param {Person} person
     * @param {string[]} moves
     */
    #drawPerson(person, moves) {
        const { button, kind, rank, place, seat } = person;
        const aboard = place === "boat";
        const seated = {
            x: onBank(this.#mooring, MOORING.x) + SEATS.x + seat * SEATS.apart,
            y: SEATS.y,
        };
        const standing = {
            x: onBank(place, STANDS[kind].x + rank * STANDS.apart),
            y: STANDS[kind].y,
        };
        setVariables(button, aboard ? seated : standing);
        button.classList.toggle("aboard", aboard);
        button.ariaLabel = `${aboard ? "Land" : "Board"} ${NOUNS[kind]} ${rank + 1}, ${aboard ? "in the boat" : `on the ${place} bank`}`;
        setAvailable(button, moves.includes(this.#moveOf(person)));
    }

    /** @param {Scene} scene */
    draw({ position, moves, hint }) {
        const state = readState(position.state);
        this.#game.stage.classList.toggle("sailing", state.mooring !== this.#mooring);
        this.#mooring = state.mooring;
        for (const kind of KINDS) this.#regroup(kind, state);

        const hinted = this.#people.filter((person) => this.#moveOf(person) === hint).at(-1);
        for (const person of this.#people) {
            this.#drawPerson(person, moves);
            person.button.classList.toggle("hinted", person === hinted);
        }
        const x = onBank(this.#mooring, MOORING.x);
        setVariables(this.#hull, { x, y: MOORING.y });
        setVariables(this.#boat, { x, y: SAIL_Y });
        this.#boat.ariaLabel = `Sail to the ${this.#mooring === "left" ? "right" : "left"} bank`;
        this.#boat.classList.toggle("hinted", hint === "sail");
        setAvailable(this.#boat, moves.includes("sail"));
        this.#light(crossingOf(state));
    }

    /**
     * @param {Scene} scene
     * @returns {import("./wording.js").Message}
     */
    describe({ outcome, moves }) {
        if (outcome === "won")
            return {
                headline: "Everyone is across!",
                detail: "And not a priest was lost.",
                tone: "good",
            };
        if (outcome === "lost") return { headline: "The priests are outnumbered!" };
        const headline = `The boat is at the ${this.#mooring} bank.`;
        return moves.includes("sail")
            ? { headline, detail: "Sail when you are ready, or pick a passenger to land." }
            : { headline, detail: "Pick a priest or a devil to board it." };
    }

    /** @param {string} move */
    advise(move) {
        if (move === "sail") return "Sail across.";
        const noun = move.endsWith("P") ? NOUNS.P : NOUNS.D;
        return move.startsWith("board") ? `Put a ${noun} in the boat.` : `Land a ${noun}.`;
    }

    /** @param {KeyboardEvent} event */
    press(event) {
        const key = event.key.toUpperCase();
        if (key === "S") this.#sail();
        else if (key === "P" || key === "D")
            this.#game.play(`${event.shiftKey ? "land" : "board"}-${key}`);
        else return false;
        return true;
    }
}

/**
 * @param {import("ferry").Ferry} ferry
 * @param {HTMLElement} section
 */
export function createRiver(ferry, section) {
    const model = ferry.open("river:clicks=true");
    const party = readState(model.position().state).left;
    const light = showDiagram(find(section, ".map", HTMLElement), "river");
    return new Game(section, model, (game) => new RiverView(game, party, light));
}
