// One game in play: Ferry's session, with hints, undo and the computer's replies. A view draws
// the positions and turns clicks into the names of moves. Only Ferry says what is legal.
import { find, throwConfetti } from "./dom.js";
import { Panel } from "./panel.js";
import { describeImpasse, describeProof } from "./wording.js";

/** @typedef {import("ferry").Position} Position */
/** @typedef {import("./wording.js").Message} Message */
/** @typedef {"playing" | "won" | "lost" | "drawn"} Outcome */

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
    /** @type {"first" | "second"} */
    side = "first";
    /** @type {import("ferry").Skill} */
    opponent = "normal";

    #model;
    #view;
    #panel;
    #session;
    /** @type {string | undefined} */
    #start;
    /** @type {string | null} */
    #hint = null;
    /** @type {number[]} The history's length before each move of the player's. */
    #undoPoints = [];
    /** @type {AbortController | null} Null unless Ferry is thinking. */
    #thought = null;

    /**
     * @param {HTMLElement} section
     * @param {import("ferry").Model} model
     * @param {(game: Game) => View} createView
     */
    constructor(section, model, createView) {
        this.section = section;
        this.stage = find(section, ".stage", HTMLElement);
        this.#model = model;
        this.#session = model.session();
        this.#panel = new Panel(section, {
            hint: () => this.hint(),
            undo: () => this.undo(),
            restart: () => this.restart(),
        });
        this.#view = createView(this);
    }

    /** @param {boolean} visible  A hidden game keeps its position, but does no thinking. */
    show(visible) {
        this.section.hidden = !visible;
        this.#refresh();
    }

    /** @param {string} [state]  If Ferry refuses it, the game goes on as it was. */
    start(state) {
        // A new seed makes the computer vary its play.
        const seed = Math.floor(Math.random() * 2 ** 31);
        const session = this.#model.session({ state, seed, memory: MEMORY });
        this.#stopThinking();
        this.#session.close();
        this.#session = session;
        this.#start = state;
        this.#undoPoints = [];
        this.#refresh();
    }

    restart() {
        this.start(this.#start);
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
        this.#session.play(move);
        this.#refresh();
        if (this.#scene().outcome === "won") throwConfetti(this.stage);
    }

    /** Takes back the player's last move, along with any reply. */
    undo() {
        const length = this.#undoPoints.pop();
        if (length === undefined) return;
        while (this.#session.historyLength > length) this.#session.undo();
        this.#refresh();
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
        else return this.#view.press(event);
        return true;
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
        else this.#panel.say(this.#view.describe(scene));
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
        this.#session.play(move);
        this.#refresh();
    }
}

/**
 * @param {"first" | "second"} side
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
