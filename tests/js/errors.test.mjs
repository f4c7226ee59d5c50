// Bad input, bad rules and closed handles. Each test also checks that nothing is leaked.
import assert from "node:assert/strict";
import { FerryError, load } from "ferry-hints";
import { bridge, engineTest, nim } from "./support.mjs";

/** A value of the wrong type, on purpose. @param {unknown} value @returns {any} */
const wrong = (value) => value;

/** Calls every kind of rule. @param {import("ferry-hints").Model<unknown>} model */
function playOneMove(model) {
    model.session({ solver: model.isGame ? "minimax" : "astar" }).step();
    const session = model.session();
    session.ask({ plan: true, grades: true });
    session.play(session.step().plan[0]);
    session.step();
    return session.position;
}

engineTest("whenever a rule starts to throw, that exception comes back", (ferry) => {
    for (const sound of [bridge([1, 2, 5]), { ...nim([1, 2]), evaluate: () => 0 }]) {
        for (const [name, rule] of Object.entries(sound).filter(([, value]) => typeof value === "function")) {
            let calls = 0;
            /** @param {number} fatal @param {unknown} thrown */
            const run = (fatal, thrown) => {
                calls = 0;
                const faulty = (/** @type {unknown} */ state) => {
                    if (++calls >= fatal) throw thrown;
                    return rule(state);
                };
                const model = ferry.define(wrong({ ...sound, [name]: faulty }));
                try {
                    playOneMove(model);
                } finally {
                    model.close();
                }
            };
            run(Infinity, null);
            assert.ok(calls > 0, name);
            for (let fatal = calls; fatal > 0; fatal--) {
                const thrown = fatal % 2 ? new RangeError(name) : undefined;
                assert.throws(() => run(fatal, thrown), (error) => error === thrown, `call ${fatal} of ${name}`);
                assert.equal(ferry.memoryInUse, 0);
            }
        }
    }
});

engineTest("a session goes on after a rule has thrown", async (ferry) => {
    const sound = bridge([1, 2, 5, 10]);
    let broken = false;
    const session = ferry.define({ ...sound, solved: (state) => (broken ? wrong(null).oops : sound.solved(state)) }).session();
    broken = true;
    await assert.rejects(session.think(), TypeError);
    broken = false;
    assert.equal((await session.think()).cost, 17);
});

engineTest("broken rules are named", (ferry) => {
    /** @type {unknown[]} */
    const loop = [];
    loop.push(loop);
    const leadTo = (/** @type {unknown} */ next) => ({ moves: () => [{ name: "go", next }] });
    /** @type {[object, RegExp][]} */
    const faults = [
        [{ start: undefined }, /`start`/],
        [{ solved: true }, /`solved`/],
        [{ moves() {} }, /must return an array/],
        [{ moves: () => [{ next: 1 }] }, /needs a name/],
        [{ moves: () => [1, 2].map((next) => ({ name: "go", next })) }, /two moves/],
        [{ moves: () => [{ name: "go", next: 1, weight: 0.5 }] }, /whole number/],
        [{ moves: () => [{ name: "go", next: 1, weight: -1 }] }, /-1|negative/],
        [{ *moves() { for (let next = 0; ; next++) yield { name: `${next}`, next }; } }, /over 65535 moves/],
        [leadTo(undefined), /no next state/],
        [leadTo(new Set()), /cannot hold a Set/],
        [leadTo([NaN]), /cannot hold NaN/],
        [leadTo(loop), /holds itself/],
        [leadTo("é".repeat(17000)), /over 32764 bytes/],
        [{ estimate: () => undefined }, /estimate must return/],
        [{ turn: () => "mine", payoff: () => 0 }, /turn must return/],
        [{ solved: async () => false }, /`solved` is async/],
        [{ async *moves() { yield 1; } }, /`moves` is async/],
        [{ lost: () => Promise.resolve(false) }, /`lost` is async/],
        [{ estmate: () => 0 }, /did you mean `estimate`/],
        [{ unit_cost: true }, /did you mean `unitCost`/],
        [{ moves: () => [{ name: "go", next: 1, wieght: 2 }] }, /did you mean `weight`/],
        [{ moves: () => [{ name: "go", next: 1, cost: 2 }] }, /did you mean `weight`/],
        [{ solved: () => ferry.open("river") }, /must not call the engine/],
    ];
    for (const [fault, message] of faults) {
        const rules = { start: 0, solved: (/** @type {number} */ n) => n === 2, ...leadTo(1), ...fault };
        assert.throws(() => ferry.define(wrong(rules)).session().step(), { name: "FerryError", message });
    }
});

engineTest("a rule cannot close the session that runs it", (ferry) => {
    const rules = bridge([1, 2]);
    const session = ferry.define(rules).session();
    rules.solved = () => (session.close(), false);
    assert.throws(() => session.step(), { code: "bad-model" });
    assert.equal(session.closed, false);
});

engineTest("text in states and names stays as it is", (ferry) => {
    const [name, next] = ['\ufeff"<渡>" 🚣', { "\0\ud800": ["é"] }];
    const session = ferry.define(wrong({ start: null, solved: Boolean, moves: () => [{ name, next }] })).session();
    assert.equal(session.step().move, name);
    session.play(name);
    assert.deepEqual(session.position.state, next);
});

engineTest("bad input names its cause, and changes nothing", async (ferry) => {
    const river = ferry.open("river");
    const session = river.session();
    const foreign = (await load()).open("tiles").patterns();
    /** @type {[() => unknown, RegExp][]} */
    const mistakes = [
        [() => ferry.open("rivers"), /unknown model "rivers"/],
        [() => ferry.open("river:boat=x"), /boat/],
        [() => ferry.open("river", { state: "9X" }), /bad state "9X"/],
        [() => river.session({ state: "9X" }), /bad state "9X"/],
        [() => river.session({ solver: "minimax" }), /does not fit/],
        [() => river.session({ memory: -1 }), /memory/],
        [() => river.session({ table: wrong(session) }), /expected a table/],
        [() => river.table(wrong("river.ferry")), /expected bytes/],
        [() => session.play("PPP"), /PPP/],
        [() => session.play(wrong(3)), /string/],
        [() => session.undo(), /./],
        [() => session.step({ ms: NaN }), /ms must/],
        [() => session.step(wrong(100)), /budget/],
        [() => (session.skill = wrong("expert")), /no skill "expert"/],
        [() => ferry.open("river", wrong({ sorce: "" })), /"sorce"/],
        [() => river.session(wrong({ memroy: 1 })), /"memroy"/],
        [() => river.patterns(wrong({ memroy: 1 })), /"memroy"/],
        [() => river.analyze(wrong({ boards: true })), /"boards"/],
        [() => river.graph(wrong({ dpeth: 1 })), /"dpeth"/],
        [() => session.ask(wrong({ plans: true })), /"plans"/],
        [() => session.act(wrong({ time: 1 })), /"time"/],
        [() => session.usePatterns(foreign), /this engine/],
    ];
    for (const [mistake, message] of mistakes) assert.throws(mistake, { code: "bad-input", message });
    await assert.rejects(load(undefined, wrong({ pirnt: 1 })), { code: "bad-input" });
    await assert.rejects(load(wrong({ print: 1 })), { code: "bad-input" });
    assert.equal(session.step().movesLeft, 11);
});

engineTest("a closed handle is an error", async (ferry) => {
    const model = ferry.open("tiles");
    const [session, patterns] = [model.session(), model.patterns()];
    model.close();
    session.close();
    const uses = [
        () => session.step(), () => session.answer, () => session.position, () => session.historyLength,
        () => session.play("up"), () => session.undo(), () => session.reset(), () => session.setState(""),
        () => session.roll(), () => session.ask(), () => session.cancel(), () => (session.skill = "easy"),
        () => session.usePatterns(patterns), () => patterns.step(), () => patterns.save(),
        () => model.session(), () => model.position(), () => model.table(new Uint8Array(1)),
    ];
    for (const use of uses) assert.throws(use, (error) => error instanceof FerryError && error.code === "closed");
    await assert.rejects(session.think(), { code: "closed" });
});
