// The analysis, and what the check found, in words.
import { add } from "../explorer/dom.js";
import { count, number } from "../explorer/wording.js";

/** @typedef {import("./messages.js").Result} Result */
/** @typedef {(value: number) => string} Unit */

/** @type {[string, string, Unit][]} */
const FIGURES = [
    ["par", "Par", number],
    ["solutions", "Best solutions", number],
    ["difficulty", "Difficulty", (bits) => `${bits.toFixed(1)} bits`],
    ["finish_chance", "Finish chance", (chance) => `${number(Number((100 * chance).toPrecision(3)))}%`],
    ["first_fatal", "First fatal move", number],
    ["forced_states", "Forced states", number],
    ["dead_positions", "Dead positions", number],
];
const TOTALS = { wins: "Won for the mover", draws: "Drawn", losses: "Lost for the mover" };

/** Null stands for infinity. @param {Result} figure @param {Unit} unit */
function inWords({ certainty, value, low, high }, unit) {
    if (certainty === "exact") return value === null ? "none" : unit(value);
    const range = high === null ? `at least ${unit(low)}` : `${unit(low)} to ${unit(high)}`;
    return certainty === "sampled" ? `about ${unit(value)} (${range}, sampled)` : range;
}

/** @param {HTMLElement} list @param {Result} [result] */
export function showAnalysis(list, result) {
    list.replaceChildren();
    if (!result) return;
    const rows = [
        ["Start", result.status === "unknown" ? "not proven" : result.status],
        ["States", `${result.complete ? "" : "at least "}${number(result.states)}`],
        ...FIGURES.flatMap(([key, name, unit]) => (result.figures?.[key] ? [[name, inWords(result.figures[key], unit)]] : [])),
        ...Object.entries(TOTALS).flatMap(([key, name]) => (key in result ? [[name, count(result[key], "state")]] : [])),
    ];
    for (const [name, text] of rows) {
        add(list, "dt", { textContent: name });
        add(list, "dd", { textContent: text });
    }
}

/** @param {HTMLElement} list @param {Result | undefined} result @param {(line: string[]) => void} visit */
export function showCheck(list, result, visit) {
    list.replaceChildren();
    if (!result) return;
    for (const { message, state, path } of result.problems) {
        const item = add(list, "li", { className: "bad", textContent: `At ${state}: ${message}` });
        if (path) add(item, "button", { textContent: "Go there", onclick: () => visit(path) });
    }
    if (!result.problems.length)
        add(list, "li", { textContent: `No problems in ${result.complete ? "all" : "a sample of"} ${count(result.states, "state")}.` });
    for (const rule of result.unfired_rules ?? []) add(list, "li", { textContent: `Never fires in this level: ${rule}` });
}
