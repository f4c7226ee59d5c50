// Known answers, from separate plain programs, and agreement with the command line.
import assert from "node:assert/strict";
import { bridge, command, engineTest, nim } from "./support.mjs";

/** @type {[spec: string, state: string | undefined, verdict: string, movesLeft: number | null][]} */
const KNOWN = [
    ["river", undefined, "solvable", 11],
    ["river:priests=4,devils=4,boat=3", undefined, "solvable", 9],
    ["river:priests=5,devils=5,boat=3", undefined, "solvable", 11],
    ["river:priests=5,devils=4,boat=2", undefined, "solvable", 15],
    ["river:priests=100,devils=100,boat=4", undefined, "solvable", 197],
    ["river:priests=4,devils=4,boat=2", undefined, "dead", null],
    ["river:priests=6,devils=6,boat=3", undefined, "dead", null],
    ["river:clicks=true", undefined, "solvable", 31],
    ["river:clicks=true", "1P3DB+PP", "solvable", 33],
    ["jugs:sizes=3/5,target=4", undefined, "solvable", 6],
    ["jugs:sizes=4/6,target=3", undefined, "dead", null],
    ["hanoi:pegs=3,discs=7", undefined, "solvable", 127],
    ["hanoi:pegs=4,discs=8", undefined, "solvable", 33],
    ["tiles", "8 6 7 2 5 4 3 0 1", "solvable", 31],
    ["tiles", "6 4 7 8 5 0 3 2 1", "solvable", 31],
    ["tiles", "2 1 3 4 5 6 7 8 9 10 11 12 13 14 15 0", "dead", null],
    ["rushhour", "IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM", "solvable", 60],
    ["klotski:metric=steps", undefined, "solvable", 116],
    ["klotski:metric=pieces", undefined, "solvable", 81],
    ["tictactoe", undefined, "draw", null],
    ["tictactoe", "XO./.X./...", "loss", 4],
    ["connect4:size=4x4", undefined, "draw", null],
    ["connect4:size=5x5", undefined, "draw", null],
    ["connect4:size=6x4", undefined, "loss", 24],
];

for (const [spec, state, verdict, movesLeft] of KNOWN) {
    engineTest(`${spec} ${state ?? ""}`, (ferry) => {
        const answer = ferry.open(spec, { state }).session().step();
        assert.deepEqual([answer.verdict, answer.movesLeft], [verdict, movesLeft]);
        const theirs = JSON.parse(command("hint", spec, ...(state ? ["--state", state] : []), "--threads", "1", "--json"));
        assert.deepEqual(
            [answer.verdict, answer.movesLeft, answer.move],
            [theirs.status, theirs.moves_left ?? null, theirs.move ?? null]);
    });
}

engineTest("bridge and torch, in JavaScript, under each exact solver", (ferry) => {
    for (const solver of ["auto", "astar", "idastar", "retrograde"]) {
        assert.equal(ferry.define(bridge([1, 2, 5, 10])).session({ solver }).step().cost, 17);
        assert.equal(ferry.define(bridge([1, 3, 6, 8, 12])).session({ solver }).step().cost, 29);
    }
});

engineTest("Nim, in JavaScript", (ferry) => {
    const solve = (/** @type {number[]} */ heaps) => ferry.define(nim(heaps)).session().step();
    const [win, loss] = [solve([3, 4, 5]), solve([1, 3, 5, 7])];
    assert.deepEqual([win.verdict, win.movesLeft, win.move], ["win", 11, "0:1"]);
    assert.deepEqual([loss.verdict, loss.movesLeft], ["loss", 16]);
});

engineTest("Nim's grades follow the exclusive-or rule, on seeded heaps", (ferry) => {
    let seed = 7;
    const draw = () => 1 + ((seed = (seed * 48271) % 2147483647) % 4);
    for (let round = 0; round < 10; round++) {
        const session = ferry.define(nim([draw(), draw(), draw()])).session();
        session.ask({ grades: true });
        const { grades } = session.step();
        for (const { name, next } of session.position.moves) {
            const verdict = next.heaps.reduce((a, b) => a ^ b) === 0 ? "win" : "loss";
            assert.equal(grades.find(({ move }) => move === name)?.verdict, verdict);
        }
    }
});

engineTest("Pig to 10, in JavaScript", (ferry) => {
    const pig = ferry.define({
        start: { mine: 0, theirs: 0, pot: 0, first: true, rolling: true },
        chance: true,
        turn: (s) => (s.mine + s.pot >= 10 ? "over" : s.rolling ? "chance" : s.first ? "first" : "second"),
        payoff: (s) => (s.first ? 1 : -1),
        moves(s) {
            const pass = (/** @type {number} */ gain) =>
                ({ mine: s.theirs, theirs: s.mine + gain, pot: 0, first: !s.first, rolling: true });
            if (!s.rolling) return [{ name: "roll", next: { ...s, rolling: true } }, { name: "hold", next: pass(s.pot) }];
            return [1, 2, 3, 4, 5, 6].map((die) =>
                ({ name: String(die), next: die === 1 ? pass(0) : { ...s, pot: s.pot + die, rolling: false } }));
        },
    });
    const session = pig.session();
    const { verdict, value } = session.step();
    assert.deepEqual([verdict, ((value + 1) / 2).toFixed(6)], ["expected", "0.709424"]);
    assert.match(session.roll(), /^[1-6]$/);
});
