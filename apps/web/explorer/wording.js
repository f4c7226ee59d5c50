// What the explorer says of states and moves.

/** @typedef {import("./space.js").State} State */
/** @typedef {import("./space.js").Move} Move */
/** @typedef {import("./data.js").SpaceData} Data */
/** @typedef {"good" | "fair" | "bad" | "plain"} Tone */

/** @param {number} value */
export const number = (value) => value.toLocaleString("en", Number.isInteger(value) ? {} : { maximumSignificantDigits: 4 }).replace("-", "−");
/** @param {number} many @param {string} thing */
export const count = (many, thing) => `${number(many)} ${thing}${many === 1 ? "" : "s"}`;
/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
/** @param {number} value */
const signed = (value) => (value > 0 ? "+" : "") + number(Number(value.toPrecision(3)) + 0);

/** A few words, as on a card. @param {Data} data @param {import("./space.js").Verdict} state */
export function note(data, { status, movesLeft, value, optimal }) {
    const winner = data.players[value < 0 ? 1 : 0];
    const margin = Math.abs(value) === 1 ? "" : ` by ${number(Math.abs(value))}`;
    switch (status) {
        case "solved": return "goal";
        case "lost": return "lost";
        case "dead": return "dead end";
        case "unknown": return "?";
        case "solvable": return `${data.weighted ? "cost " : ""}${optimal ? "" : "≤ "}${number(data.weighted ? value : movesLeft)} to go`;
        case "expected": return `expect ${signed(value)}`;
        case "over": return value ? `${winner} won${margin}` : "drawn";
        default: return value ? `${winner} wins${margin}${optimal && movesLeft > 0 ? ` in ${number(movesLeft)}` : ""}` : "draw";
    }
}

/** Whose turn it is in a game; or nothing. @param {Data} data @param {State} state */
export function mover(data, { turn }) {
    if (turn === "chance") return "Chance decides.";
    return data.game && turn !== "over" ? `${capital(data.players[turn === "second" ? 1 : 0])} to move.` : "";
}

/** A sentence or two. @param {Data} data @param {State} state */
export function verdict(data, state) {
    const { status, movesLeft, value, optimal } = state;
    const cost = data.weighted ? `, at a cost of ${number(value)}` : "";
    const sentence = {
        solved: "Solved.",
        lost: "Lost, by the rules.",
        dead: "No goal can be reached from here.",
        unknown: "Not proven.",
        solvable: `${count(movesLeft, "move")} to go${cost}${optimal ? "" : ", not proven best"}.`,
        expected: `${capital(data.players[0])} expects ${signed(value)}.`,
        draw: "A draw with best play.",
    }[status];
    return `${mover(data, state)} ${sentence ?? `${capital(note(data, state))}.`}`.trim();
}

/** @param {Data} data @param {Move} move @returns {{ tone: Tone, text: string }} */
export function grade(data, { from, to, weight, best }) {
    const outcome = note(data, to);
    if (from.turn === "chance") return { tone: "plain", text: `${number(100 * weight)}% · ${outcome}` };
    if (best) return { tone: "good", text: to.status === "unknown" ? "best found" : `${from.optimal ? "best" : "best found"} · ${outcome}` };
    if (to.status === "unknown") return { tone: "plain", text: "not proven" };
    if (data.game) {
        const loss = (from.value - to.value) * (from.turn === "second" ? -1 : 1);
        if (from.status === "unknown" || loss < 1e-9) return { tone: "fair", text: outcome };
        return { tone: "bad", text: `mistake · ${outcome}` };
    }
    if (to.status === "lost" || to.status === "dead") return { tone: "bad", text: to.status === "lost" ? "loses" : outcome };
    const extra = weight + to.value - from.value;
    return { tone: "fair", text: from.optimal && to.optimal && extra > 1e-9 ? `${signed(extra)} · ${outcome}` : outcome };
}
