// Users' text enters the page only as `textContent` or on a canvas, never as markup.
export { add, find, setAvailable, wantsMotion } from "../page/src/dom.js";

/** @param {ParentNode} parent @param {string} name */
export function part(parent, name) {
    const element = parent.querySelector(`.${name}`);
    if (!(element instanceof HTMLElement)) throw new Error(`the page lacks .${name}`);
    return element;
}

/**
 * Clears a canvas, gives it the screen's resolution, and returns a context in CSS pixels.
 * @param {HTMLCanvasElement} canvas @param {number} width @param {number} height
 */
export function freshContext(canvas, width, height, scale = devicePixelRatio) {
    canvas.width = Math.max(1, Math.round(width * scale));
    canvas.height = Math.max(1, Math.round(height * scale));
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.scale(scale, scale);
    return context;
}

/**
 * Offers single keys to `handle`, which returns whether it took one. Keys that belong to a text
 * field, a drop-down or the browser are left alone.
 * @param {HTMLElement} root @param {(key: string, target: Element) => boolean} handle
 */
export function onShortcut(root, handle) {
    document.addEventListener("keydown", (event) => {
        const target = /** @type {Element} */ (event.target);
        if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
        if (!root.offsetParent || target.closest("input[type=search], input[type=text], input[type=range], select, .cm-editor")) return;
        if (handle(event.key.length === 1 ? event.key.toLowerCase() : event.key, target)) event.preventDefault();
    });
}
