// The buttons and the message below a board.
import { find, setAvailable } from "./dom.js";
import { countMoves } from "./wording.js";

export class Panel {
    /**
     * @param {HTMLElement} section
     * @param {Record<"hint" | "undo" | "restart", () => void>} actions
     */
    constructor(section, actions) {
        const template = find(document, "#panel", HTMLTemplateElement);
        find(section, ".play", HTMLElement).append(template.content.cloneNode(true));
        this.hint = find(section, ".hint", HTMLElement);
        this.undo = find(section, ".undo", HTMLElement);
        this.count = find(section, ".count", HTMLElement);
        this.message = find(section, ".message", HTMLElement);
        for (const [name, action] of Object.entries(actions))
            find(section, `.${name}`, HTMLElement).addEventListener("click", action);
    }

    /** @param {{ moves: number, canHint: boolean, hasHint: boolean }} progress */
    draw({ moves, canHint, hasHint }) {
        this.hint.textContent = hasHint ? "Play it" : "Hint";
        this.count.textContent = countMoves(moves);
        setAvailable(this.hint, canHint);
        setAvailable(this.undo, moves > 0);
    }

    /** @param {import("./wording.js").Message} message */
    say({ headline, detail = "", tone }) {
        find(this.message, "strong", HTMLElement).textContent = headline;
        find(this.message, "span", HTMLElement).textContent = detail;
        this.message.dataset.tone = tone ?? "plain";
    }
}
