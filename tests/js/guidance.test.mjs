// Rules in JavaScript that are too big to search whole.
import assert from "node:assert/strict";
import { engineTest, nim } from "./support.mjs";

/** Every switch must be turned on. @param {number} count @returns {import("ferry-hints").Puzzle<number[]>} */
const switches = (count) => ({
    start: Array(count).fill(0),
    moves: (state) => state.map((_, i) => ({ name: `${i}`, next: state.map((on, j) => (i === j ? 1 - on : on)) })),
    solved: (state) => state.every(Boolean),
});

/** @param {number[]} start @returns {import("ferry-hints").Puzzle<number[]>} */
const pancakes = (start) => ({
    start,
    moves: (pile) => pile.slice(1).map((_, i) => ({ name: `${i + 2}`, next: [...pile.slice(0, i + 2).reverse(), ...pile.slice(i + 2)] })),
    solved: (pile) => pile.every((size, i) => size === i + 1),
});
const TALL = [7, 12, 3, 9, 1, 14, 5, 11, 2, 8, 13, 4, 10, 6];

engineTest("an exact estimate proves at once, and the answer says on what", (ferry) => {
    const estimate = (/** @type {number[]} */ state) => state.filter((on) => !on).length;
    const answer = ferry.define({ ...switches(30), estimate, admissible: true, unitCost: true }).session().step({ nodes: 200 });
    assert.deepEqual([answer.movesLeft, answer.optimal, answer.assumes.includes("admissible")], [30, true, true]);
    const costly = ferry.define({ ...switches(1), moves: () => [{ name: "on", next: [1], weight: 2 }], unitCost: true });
    assert.throws(() => costly.session().step(), { code: "bad-model" });
});

engineTest("a plan comes with no estimate; before it, only a guess", (ferry) => {
    const model = ferry.define(pancakes(TALL));
    const thinking = model.session();
    let early = thinking.step({ nodes: 1 });
    while (early.guess === null && early.verdict === "unknown") early = thinking.step({ nodes: 1 });
    assert.deepEqual([early.verdict, early.move, typeof early.guess], ["unknown", null, "string"]);
    assert.ok(early.advice.includes("goal"));
    for (const question of [{ any: true }, { within: 40 }]) {
        const session = model.session();
        session.ask({ ...question, plan: true });
        const { finished, optimal, plan } = session.step({ nodes: 50000 });
        assert.deepEqual([finished, optimal], [true, false]);
        for (const move of plan) session.play(move);
        assert.equal(session.position.turn, "solved");
    }
});

engineTest("a search fills its memory, and writes nothing beyond it", (ferry) => {
    const session = ferry.define(pancakes(TALL)).session({ solver: "astar", memory: 64 * 2 ** 20 });
    assert.equal(session.step().stop, "memory");
});

engineTest("a goal and reversible moves prove from both ends", (ferry) => {
    const rules = pancakes([1, 3, 7, 5, 2, 6, 4]); // one of the two stacks of seven that take most flips
    const goal = [1, 2, 3, 4, 5, 6, 7];
    const plain = ferry.define(rules).session().step();
    const both = ferry.define({ ...rules, goal, reversible: true }).session().step();
    assert.deepEqual([plain.movesLeft, both.movesLeft, both.optimal, both.assumes.includes("reversible")], [8, 8, true, true]);
    assert.throws(() => ferry.define({ ...rules, goal: rules.start }).session().step(), { message: /goal/ });
    assert.throws(() => ferry.define({ ...rules, reversible: true }), { message: /needs a `goal`/ });
});

engineTest("atoms show what a number hides", (ferry) => {
    let asked = 0;
    const model = ferry.define({
        start: 0,
        moves: (bits) => Array.from({ length: 19 }, (_, i) => ({ name: `${i}`, next: bits ^ (1 << i) })),
        solved: (bits) => bits === 2 ** 19 - 1,
        atoms: (bits) => (asked++, bits.toString(2).padStart(19, "0")),
    });
    const session = model.session();
    session.ask({ any: true });
    assert.deepEqual([session.step({ nodes: 20000 }).verdict, asked > 0], ["solvable", true]);
});

engineTest("candidates narrow the search, not the player's moves", (ferry) => {
    const candidates = (/** @type {number[]} */ state) => [`${state.indexOf(0)}`];
    const session = ferry.define({ ...switches(40), candidates }).session();
    assert.deepEqual([session.step({ nodes: 5000 }).movesLeft, session.position.moves.length], [40, 40]);
    const stray = ferry.define({ ...switches(40), candidates: () => ["40"] });
    assert.throws(() => stray.session().step({ nodes: 5000 }), { message: /"40" is no legal move in the state \[0,/ });

    const game = nim([3, 4, 5]);
    const winning = (/** @type {typeof game.start} */ state) =>
        [...game.moves(state)].filter(({ next }) => next.heaps.reduce((a, b) => a ^ b) === 0);
    const [all, few] = [game, { ...game, candidates: winning }].map((rules) => ferry.define(rules).session({ solver: "minimax" }).step());
    assert.deepEqual([few.verdict, few.move, few.assumes.includes("candidates"), few.nodes < all.nodes], ["win", "0:1", true, true]);
});
