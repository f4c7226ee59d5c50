// What the browser keeps between visits. Where it refuses to, the games simply start afresh.

/**
 * @param {string} key
 * @returns {any} whatever is there, which another version of the page may have written
 */
export function recall(key) {
    try {
        return JSON.parse(localStorage.getItem(`ferry.games.${key}`) ?? "null");
    } catch {
        return null;
    }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
    try {
        localStorage.setItem(`ferry.games.${key}`, JSON.stringify(value));
    } catch {
        // The storage is full, or forbidden.
    }
}

/**
 * Restores a drop-down's choice, and keeps each new one.
 * @param {HTMLSelectElement} select
 */
export function keepChoice(select) {
    const kept = recall(select.name);
    if ([...select.options].some(({ value }) => value === kept)) select.value = kept;
    select.addEventListener("change", () => remember(select.name, select.value));
}
