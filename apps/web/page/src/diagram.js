// The state diagram that `ferry graph` drew at build time, with one state lit.
import { find } from "./dom.js";

/** @param {string} url */
async function download(url) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url}: ${response.status} ${response.statusText}`);
    return response.text();
}

/**
 * Shows a diagram once it has arrived. The game does not wait for it, and does without if it fails.
 * @param {HTMLElement} holder  of the frame and its notes
 * @param {string} name
 * @returns {(state: string) => void} lights a state
 */
export function showDiagram(holder, name) {
    let current = "";
    /** @type {((state: string) => void) | undefined} */
    let light;
    loadDiagram(find(holder, ".diagram", HTMLElement), name).then(
        (loaded) => (light = loaded)(current),
        () => (holder.hidden = true),
    );
    return (state) => {
        current = state;
        light?.(state);
    };
}

/**
 * Shows NAME.svg. Its node titled n7 is the state that has id 7 in NAME.json.
 * @param {HTMLElement} frame
 * @param {string} name
 * @returns {Promise<(state: string) => void>} lights a state, and scrolls to it
 */
async function loadDiagram(frame, name) {
    const [svg, json] = await Promise.all([download(`${name}.svg`), download(`${name}.json`)]);
    frame.append(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);

    /** @type {{ nodes: { id: number, state: string }[] }} */
    const graph = JSON.parse(json);
    const states = new Map(graph.nodes.map(({ id, state }) => [`n${id}`, state]));
    const nodes = new Map(
        [...frame.querySelectorAll(".node")].map((node) => [
            states.get(find(node, "title", SVGTitleElement).textContent ?? ""),
            node,
        ]),
    );

    return (state) => {
        const lit = nodes.get(state);
        for (const node of nodes.values()) node.classList.toggle("current", node === lit);
        frame.setAttribute("aria-label", `The state diagram. You are at ${state}.`);
        if (lit) scrollToMiddle(frame, lit);
    };
}

/**
 * Unlike scrollIntoView, this leaves the page itself where it is.
 * @param {Element} frame
 * @param {Element} node
 */
function scrollToMiddle(frame, node) {
    const outer = frame.getBoundingClientRect();
    const inner = node.getBoundingClientRect();
    frame.scrollTo({
        top: frame.scrollTop + (inner.top + inner.bottom - outer.top - outer.bottom) / 2,
    });
}
