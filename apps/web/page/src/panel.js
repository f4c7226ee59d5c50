// The buttons and the message below a board.
import { find, setAvailable } from "./dom.js";
import { countMoves } from "./wording.js";

/**
 * @typedef {object} Progress
 * @property {number} moves
 * @property {boolean} canHint
 * @property {boolean} hasHint
 * @property {boolean} canUndo
 * @property {boolean} hasPrevious
 * @property {boolean} isUsual  it began at the usual position, so a new game is just a restart
 */

export class Panel {
    /**
     * @param {HTMLElement} section
     * @param {Record<"hint" | "undo" | "restart" | "new" | "back", () => void>} actions
     */
    constructor(section, actions) {
        const template = find(document, "#panel", HTMLTemplateElement);
        find(section, ".play", HTMLElement).append(template.content.cloneNode(true));
        this.hint = find(section, ".hint", HTMLElement);
        this.undo = find(section, ".undo", HTMLElement);
        this.new = find(section, ".new", HTMLElement);
        this.back = find(section, ".back", HTMLElement);
        this.count = find(section, ".count", HTMLElement);
        this.message = find(section, ".message", HTMLElement);
        for (const [name, action] of Object.entries(actions))
            find(section, `.${name}`, HTMLElement).addEventListener("click", action);
    }

    /** @param {Progress} progress */
    draw({ moves, canHint, hasHint, canUndo, hasPrevious, isUsual }) {
        this.hint.textContent = hasHint ? "Play it" : "Hint";
        this.count.textContent = countMoves(moves);
        setAvailable(this.hint, canHint);
        setAvailable(this.undo, canUndo);
        this.back.hidden = !hasPrevious;
        this.new.hidden = isUsual;
    }

    /** @param {import("./wording.js").Message} message */
    say({ headline, detail = "", tone }) {
        find(this.message, "strong", HTMLElement).textContent = headline;
        find(this.message, "span", HTMLElement).textContent = detail;
        this.message.dataset.tone = tone ?? "plain";
    }
}
