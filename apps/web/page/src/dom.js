// Small helpers for building the page.

/**
 * The element that the page is known to hold.
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} type
 */
export function find(parent, selector, type) {
    const element = parent.querySelector(selector);
    if (!(element instanceof type)) throw new Error(`the page lacks ${selector}`);
    return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 */
export function add(parent, tag, properties) {
    return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

/**
 * Sets custom properties. The style sheets turn them into places, and animate the change.
 * @param {HTMLElement} element
 * @param {Record<string, number | string>} values
 */
export function setVariables(element, values) {
    for (const [name, value] of Object.entries(values))
        element.style.setProperty(`--${name}`, String(value));
}

/**
 * Unlike `disabled`, this lets a button keep the keyboard's focus.
 * @param {Element} button
 * @param {boolean} available
 */
export function setAvailable(button, available) {
    button.setAttribute("aria-disabled", String(!available));
}

export function wantsMotion() {
    return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** @param {Element} stage */
export function throwConfetti(stage) {
    if (!wantsMotion()) return;
    const shower = add(stage, "div", { className: "confetti" });
    for (let i = 0; i < 70; i++)
        setVariables(add(shower, "i"), {
            x: Math.random(),
            hue: Math.random(),
            delay: Math.random(),
        });
    setTimeout(() => shower.remove(), 3500);
}
