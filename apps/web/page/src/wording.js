// Puts an answer into words, and claims no more than Ferry has proven.

/** @typedef {import("ferry").Answer} Answer */

/**
 * @typedef {object} Message
 * @property {string} headline
 * @property {string} [detail]
 * @property {"hint" | "good" | "bad" | "busy"} [tone]
 */

/** @param {number} count */
export function countMoves(count) {
    return count === 1 ? "1 move" : `${count} moves`;
}

/** @param {Answer} answer */
function describeSolution({ movesLeft, optimal, leastCost }) {
    const distance = `${countMoves(movesLeft ?? 0)} to go`;
    if (optimal) return `${distance}, proven shortest.`;
    return `${distance} this way. Not proven shortest, but it takes at least ${Math.ceil(leastCost)}.`;
}

/**
 * Ferry counts the moves of both sides, and a player only their own.
 * @param {Answer} answer
 */
function describeEnding({ verdict, movesLeft, optimal }) {
    const own = movesLeft === null ? null : countMoves(Math.ceil(movesLeft / 2));
    if (verdict === "win")
        return own ? `Proven: you can force a win within ${own}.` : "Proven: you can force a win.";
    const delay = own && optimal ? ` This holds out longest: ${own}.` : "";
    return `Proven: best play beats you from here.${delay}`;
}

/** @param {Answer} answer */
export function describeProof(answer) {
    switch (answer.verdict) {
        case "solvable":
            return describeSolution(answer);
        case "win":
        case "loss":
            return describeEnding(answer);
        case "draw":
            return "Proven: a draw, with best play on both sides.";
        default:
            return answer.depth > 0
                ? `Not proven: the best guess from looking ${countMoves(answer.depth)} ahead.`
                : "Not proven: a guess.";
    }
}

/** @param {Answer} answer  for a puzzle's position that cannot be solved */
export function describeRemedy({ undo }) {
    if (undo) return `Undo ${countMoves(undo)}, and try another way.`;
    return undo === 0 ? "Start a new game." : "Undo, or start a new game.";
}

/**
 * For an answer that has no move.
 * @param {Answer} answer
 * @returns {Message}
 */
export function describeImpasse(answer) {
    const { verdict, reason } = answer;
    if (verdict === "unknown")
        return {
            headline: "No hint found.",
            detail: "The search ran out of memory, which proves nothing.",
        };
    const cause = reason ? `Proven: ${reason}.` : "That is proven.";
    return { headline: "There is no solution from here.", detail: `${cause} ${describeRemedy(answer)}`, tone: "bad" };
}
