// One game in play: Ferry's session, with hints, undo and the computer's replies. A view draws
// the positions and turns clicks into the names of moves. Only Ferry says what is legal.
import { find, throwConfetti } from "./dom.js";
import { Panel } from "./panel.js";
import { recall, remember } from "./storage.js";
import { describeImpasse, describeProof, describeRemedy } from "./wording.js";

/** @typedef {import("ferry").Position} Position */
/** @typedef {import("./wording.js").Message} Message */
/** @typedef {"playing" | "won" | "lost" | "drawn"} Outcome */
/** @typedef {"first" | "second"} Side */

/**
 * All that it takes to bring a game back.
 * @typedef {object} GameRecord
 * @property {string} [start]  by default, the usual position
 * @property {Side} side  the player's
 * @property {string[]} moves  of both sides
 */

/**
 * @typedef {object} Scene
 * @property {Position} position
 * @property {Outcome} outcome
 * @property {string[]} moves  those that the player may make now
 * @property {string | null} hint
 */

/**
 * @typedef {object} View
 * @property {(scene: Scene) => void} draw
 * @property {(scene: Scene) => Message} describe
 * @property {(move: string) => string} advise  the move, as an order to the player
 * @property {(event: KeyboardEvent) => boolean} press  tells whether the key was used
 */

const MEMORY = 128 << 20;
const HINT_MS = 1500;
const REVISE_MS = 200; // for bettering a solution that the player is already following
const REPLY_MS = 1500;
const REPLY_PAUSE_MS = 500; // lets the player's move be seen first

export class Game {
    /** @type {import("ferry").Skill} */
    opponent = "normal";

    #model;
    #view;
    #panel;
    #session;
    /** @type {GameRecord} */
    #record = { side: "first", moves: [] };
    /** @type {GameRecord | null} The game that this one replaced. */
    #previous = null;
    /** Whether that is the last thing that the player did, so that it can be undone. */
    #justReplaced = false;
    /** @type {string | null} */
    #hint = null;
    /** @type {number[]} The history's length before each move of the player's. */
    #undoPoints = [];
    /** @type {AbortController | null} Null unless Ferry is thinking. */
    #thought = null;

    /**
     * Takes up the game that the browser has kept, if it has one.
     * @param {HTMLElement} section
     * @param {import("ferry").Model} model
     * @param {(game: Game) => View} createView
     * @param {() => string | undefined} [deal]  gives a new game's position
     */
    constructor(section, model, createView, deal = () => undefined) {
        this.section = section;
        this.stage = find(section, ".stage", HTMLElement);
        this.newGame = () => this.start(deal());
        this.#model = model;
        this.#session = model.session();
        this.#panel = new Panel(section, {
            hint: () => this.hint(),
            undo: () => this.undo(),
            restart: () => this.restart(),
            new: this.newGame,
            back: () => this.bringBack(),
        });
        this.#view = createView(this);
        try {
            const kept = recall(section.id);
            if (kept.previous) this.#load(kept.previous); // to see that it can be
            this.#load(kept.record);
            this.#previous = kept.previous;
            this.#justReplaced = kept.justReplaced;
        } catch {
            this.#load({ start: deal(), side: "first", moves: [] });
            this.#save();
        }
    }

    get side() {
        return this.#record.side;
    }

    /** @param {boolean} visible  A hidden game keeps its position, but does no thinking. */
    show(visible) {
        this.section.hidden = !visible;
        this.#refresh();
    }

    /**
     * Sets the game aside for another, unless nothing of it would be lost.
     * @param {string} [state]  If Ferry refuses it, the game goes on as it was.
     * @param {Side} [side]
     */
    start(state, side = this.side) {
        const old = this.#record;
        const wasPlayed = this.#undoPoints.length > 0;
        this.#load({ start: state, side, moves: [] });
        const wasDealt = old.start !== undefined && old.start !== state;
        if (wasPlayed || (wasDealt && !this.#previous?.moves.length)) {
            this.#previous = old;
            this.#justReplaced = true;
        }
        this.#keep();
    }

    /** @param {Side} [side] */
    restart(side) {
        this.start(this.#record.start, side);
    }

    /** Swaps this game with the one that it replaced. */
    bringBack() {
        if (!this.#previous) return;
        const old = this.#record;
        this.#load(this.#previous);
        this.#previous = old;
        this.#justReplaced = false;
        this.#keep();
    }

    /**
     * @param {string} move
     * @param {string} [refusal]  what to say if the move is not legal
     */
    play(move, refusal) {
        const { moves } = this.#scene();
        if (!moves.includes(move)) {
            if (refusal && moves.length > 0 && !this.#thought)
                this.#panel.say({ headline: refusal });
            return;
        }
        this.#undoPoints.push(this.#session.historyLength);
        this.#justReplaced = false;
        this.#advance(move);
        if (this.#scene().outcome === "won") throwConfetti(this.stage);
    }

    /** Takes back the player's last move, along with any reply; or else a restart. */
    undo() {
        if (this.#justReplaced) return this.bringBack();
        const length = this.#undoPoints.pop();
        if (length === undefined) return;
        while (this.#session.historyLength > length) this.#session.undo();
        this.#record.moves.length = length;
        this.#keep();
    }

    /** Shows a hint, or plays the one that is showing. */
    hint() {
        if (this.#hint) this.play(this.#hint);
        else if (!this.#thought && this.#scene().moves.length > 0)
            this.#think("Thinking…", (signal) => this.#findHint(signal));
    }

    /** @param {KeyboardEvent} event */
    press(event) {
        const key = event.key.toLowerCase();
        if (key === "h") this.hint();
        else if (key === "u") this.undo();
        else if (key === "r") this.restart();
        else if (key === "n") this.newGame();
        else if (key === "b") this.bringBack();
        else return this.#view.press(event);
        return true;
    }

    /** @param {GameRecord} record  If Ferry refuses it, nothing changes. */
    #load({ start, side, moves }) {
        // A new seed makes the computer vary its play.
        const seed = Math.floor(Math.random() * 2 ** 31);
        const session = this.#model.session({ state: start, seed, memory: MEMORY });
        const undoPoints = [];
        try {
            if (side !== "first" && side !== "second") throw new TypeError("there is no such side");
            for (const move of moves) {
                if (session.position.turn === side) undoPoints.push(session.historyLength);
                session.play(move);
            }
        } catch (error) {
            session.close();
            throw error;
        }
        this.#stopThinking();
        this.#session.close();
        this.#session = session;
        this.#record = { start, side, moves: [...moves] };
        this.#undoPoints = undoPoints;
    }

    /** @param {string} move */
    #advance(move) {
        this.#session.play(move);
        this.#record.moves.push(move);
        this.#keep();
    }

    #save() {
        remember(this.section.id, {
            record: this.#record,
            previous: this.#previous,
            justReplaced: this.#justReplaced,
        });
    }

    #keep() {
        this.#save();
        this.#refresh();
    }

    /** @returns {Scene} */
    #scene() {
        const { position } = this.#session;
        const moves = position.turn === this.side ? position.moves.map((move) => move.name) : [];
        return { position, outcome: outcomeFor(this.side, position), moves, hint: this.#hint };
    }

    #draw() {
        const scene = this.#scene();
        this.section.dataset.outcome = scene.outcome;
        this.#view.draw(scene);
        this.#panel.draw({
            moves: this.#undoPoints.length,
            canHint: scene.moves.length > 0,
            hasHint: scene.hint !== null,
            canUndo: this.#undoPoints.length > 0 || this.#justReplaced,
            hasPrevious: this.#previous !== null,
            isUsual: this.#record.start === undefined,
        });
        return scene;
    }

    /** Every change of position ends here, so no answer outlives the position that it is for. */
    #refresh() {
        this.#stopThinking();
        this.#hint = null;
        if (this.section.hidden) return;
        const scene = this.#draw();
        if (scene.outcome === "playing" && scene.position.turn !== this.side)
            this.#think("The computer is thinking…", (signal) => this.#reply(signal));
        else this.#panel.say(this.#describe(scene));
    }

    /**
     * @param {Scene} scene
     * @returns {Message}
     */
    #describe(scene) {
        const message = this.#view.describe(scene);
        const isStuck = scene.outcome === "playing" && scene.moves.length === 0;
        if (isStuck || scene.position.turn === "lost")
            return {
                headline: isStuck ? "There is no move from here." : message.headline,
                detail: describeRemedy(this.#session.step({ ms: REVISE_MS })),
                tone: "bad",
            };
        if (!this.#justReplaced) return message;
        return { ...message, detail: `${message.detail} Undo brings back your last game.` };
    }

    #stopThinking() {
        this.#thought?.abort();
        this.#thought = null;
    }

    /**
     * @param {string} headline
     * @param {(signal: AbortSignal) => Promise<void>} work
     */
    #think(headline, work) {
        const thought = new AbortController();
        this.#thought = thought;
        this.#panel.say({ headline, tone: "busy" });
        work(thought.signal)
            .catch((error) => {
                if (!thought.signal.aborted)
                    this.#panel.say({
                        headline: "Ferry failed.",
                        detail: String(error),
                        tone: "bad",
                    });
            })
            .finally(() => {
                if (this.#thought === thought) this.#thought = null;
            });
    }

    /**
     * Thinks in slices, between which the page runs. A slow device goes on until it has a move.
     * @param {import("ferry").Skill} skill
     * @param {number} ms
     * @param {AbortSignal} signal
     */
    async #search(skill, ms, signal) {
        this.#session.skill = skill;
        for (;;) {
            const answer = await this.#session.think({ ms, signal });
            signal.throwIfAborted();
            if (answer.move !== null || answer.finished) return answer;
        }
    }

    /** @param {AbortSignal} signal */
    async #findHint(signal) {
        const ms = this.#session.answer.verdict === "solvable" ? REVISE_MS : HINT_MS;
        const answer = await this.#search("perfect", ms, signal);
        this.#hint = answer.move;
        this.#draw();
        this.#panel.say(
            answer.move === null
                ? describeImpasse(answer)
                : {
                      headline: this.#view.advise(answer.move),
                      detail: describeProof(answer),
                      tone: "hint",
                  },
        );
    }

    /** @param {AbortSignal} signal */
    async #reply(signal) {
        const pause = new Promise((resolve) => setTimeout(resolve, REPLY_PAUSE_MS));
        const { move } = await this.#search(this.opponent, REPLY_MS, signal);
        await pause;
        signal.throwIfAborted();
        if (move === null) throw new Error("the computer found no move");
        this.#advance(move);
    }
}

/**
 * @param {Side} side
 * @param {Position} position
 * @returns {Outcome}
 */
function outcomeFor(side, { turn, payoff }) {
    if (turn === "solved") return "won";
    if (turn === "lost") return "lost";
    if (turn !== "over") return "playing";
    if (payoff === 0) return "drawn";
    return payoff > 0 === (side === "first") ? "won" : "lost";
}
