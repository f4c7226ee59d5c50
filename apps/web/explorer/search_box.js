// Finding a state by its text: a combo box, whose matches are also marked in the graph.
import { add, find, part } from "./dom.js";
import { count } from "./wording.js";

/** @typedef {import("./space.js").State} State */

const MOST_LISTED = 7;

export class SearchBox {
    /** @type {State[]} */
    matches = [];
    #active = 0;
    #list;

    /**
     * @param {HTMLElement} root
     * @param {{ space: () => import("./space.js").Space | undefined, note: (state: State) => string, changed: () => void, choose: (state: State) => void }} owner
     */
    constructor(root, owner) {
        this.owner = owner;
        this.input = find(root, "input[type=search]", HTMLInputElement);
        this.#list = part(root, "matches");
        this.input.oninput = this.input.onfocus = () => this.#search(this.input.value);
        this.input.onblur = () => this.#search("");
        this.input.onkeydown = (event) => {
            const listed = Math.min(this.matches.length, MOST_LISTED);
            const step = { ArrowDown: 1, ArrowUp: listed - 1 }[event.key];
            if (event.key === "Escape") this.input.blur();
            else if (event.key === "Enter" && listed) this.#choose(this.matches[this.#active]);
            else if (step !== undefined && listed) this.#activate((this.#active + step) % listed);
            else return;
            event.preventDefault();
        };
        this.#list.onmousedown = (event) => event.preventDefault(); // the box keeps the focus
    }

    /** @param {State} state */
    #choose(state) {
        this.input.value = "";
        this.input.blur();
        this.owner.choose(state);
    }

    /** @param {number} index */
    #activate(index) {
        this.#active = index;
        this.#list.querySelectorAll("[role=option]").forEach((option, i) => (option.ariaSelected = String(i === index)));
        this.input.setAttribute("aria-activedescendant", `match-${index}`);
    }

    /** @param {string} query */
    #search(query) {
        const [space, list] = [this.owner.space(), this.#list];
        if (!space) return;
        this.matches = space.search(query);
        list.hidden = !query.trim();
        this.input.ariaExpanded = String(!list.hidden);
        list.replaceChildren();
        this.matches.slice(0, MOST_LISTED).forEach((state, i) => {
            const option = add(list, "li", { id: `match-${i}`, role: "option", onclick: () => this.#choose(state) });
            if (state.look.board) option.append(space.painter.thumbnail(state.look, 48, 38));
            add(option, "code", { textContent: state.look.text });
            add(option, "small", { textContent: this.owner.note(state) });
        });
        const rest = this.matches.length - MOST_LISTED;
        const remark = rest > 0 ? `And ${count(rest, "other")}` : this.matches.length ? "" : `No state here matches. The first is written ${space.states[0].look.text}`;
        if (remark) add(list, "li", { className: "remark", role: "presentation", textContent: remark });
        this.#activate(0);
        this.owner.changed();
    }
}
