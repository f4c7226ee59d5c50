// The session as a game uses it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { once } from "node:events";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import { load } from "ferry-hints";
import { command, engineTest } from "./support.mjs";

const HARD = { state: "8 6 7 2 5 4 3 0 1" };

engineTest("a plan leads to the goal, and a lost player is told to undo", async (ferry) => {
    const session = ferry.open("river").session();
    session.play("pp");
    assert.equal(session.position.turn, "lost");
    assert.equal(session.step().undo, 1);
    session.undo();
    for (const move of (await session.think({ plan: true })).plan) session.play(move);
    assert.deepEqual([session.position.turn, session.historyLength], ["solved", 11]);
    session.reset();
    session.setState("2P2D");
    assert.deepEqual([session.historyLength, session.step().movesLeft], [1, 10]);
});

engineTest("a position has its moves and its picture", (ferry) => {
    const model = ferry.open("tictactoe");
    const { turn, moves, board } = model.position("XO./.X./...");
    assert.deepEqual([model.isGame, model.players, turn], [true, ["X", "O"], "second"]);
    assert.deepEqual(moves.map(({ name }) => name).sort(), ["3", "4", "6", "7", "8", "9"]);
    assert.equal(moves.find(({ name }) => name === "9")?.next, "XO./.X./..O");
    assert.deepEqual(board?.pieces.map(({ column, row, text }) => `${text}${column}${row}`), ["X00", "O10", "X11"]);
});

engineTest("a level file is read as people save it", (ferry) => {
    for (const source of ["######\n#@$ .#\n######\n", "\ufeff######\r\n#@$ .#\r\n######"]) {
        assert.equal(ferry.open("sokoban", { source }).session().step().cost, 2);
    }
});

engineTest("a spent budget or memory cap proves nothing", async (ferry) => {
    const model = ferry.open("tiles", HARD);
    for (const budget of [{ nodes: 5 }, { nodes: 0 }, { ms: 0 }]) {
        assert.equal(model.session({ solver: "bfs" }).step(budget).verdict, "unknown");
        assert.equal((await model.session({ solver: "bfs" }).think(budget)).finished, false);
    }
    const { stop, verdict, peakMemory } = model.session({ solver: "bfs", memory: 2 ** 20 }).step();
    assert.deepEqual([stop, verdict, peakMemory <= 2 ** 20], ["memory", "unknown", true]);
});

engineTest("thinking lets timers run, and can be cancelled, aborted or closed", async (ferry) => {
    const session = ferry.open("connect4").session();
    setTimeout(() => session.cancel(), 20);
    assert.equal((await session.think({ slice: 1 })).stop, "cancelled");

    const button = new AbortController();
    setTimeout(() => button.abort("enough"), 20);
    await assert.rejects(session.think({ signal: button.signal }), (reason) => reason === "enough");

    setTimeout(() => session.close(), 20);
    await assert.rejects(session.think(), { code: "closed" });
});

engineTest("a budget of nodes gives one answer, however it is sliced", async (ferry) => {
    const model = ferry.open("connect4");
    const whole = model.session().step({ nodes: 20000 });
    const sliced = await model.session().think({ nodes: 20000, slice: 0.05 });
    assert.deepEqual([sliced.move, sliced.depth, sliced.nodes], [whole.move, whole.depth, whole.nodes]);
});

engineTest("a skill level takes the solver's place", (ferry) => {
    const session = ferry.open("tictactoe").session({ state: "XX./OO./..." });
    session.skill = "easy";
    const { move, solver } = session.step();
    assert.deepEqual([move, solver, session.skill], ["3", "skill", "easy"]);
});

engineTest("a saved table answers, and a damaged or foreign one is refused", (ferry) => {
    command("table", "river", "-o", "river.ferry");
    const bytes = readFileSync("river.ferry");
    const river = ferry.open("river");
    const table = river.table(bytes);
    const session = river.session({ table });
    const { solver, movesLeft } = session.step();
    assert.deepEqual([solver, movesLeft], ["table", 11]);
    assert.throws(() => river.table(bytes.subarray(0, -1)), { code: "bad-input" });
    assert.throws(() => river.table(new Uint8Array()), { code: "bad-input" });
    assert.throws(() => ferry.open("jugs").table(bytes), { code: "bad-input" });
    table.close();
    assert.ok(session.closed);
});

engineTest("pattern databases are built, saved, loaded and used", (ferry) => {
    const model = ferry.open("tiles", HARD);
    const [built, loaded] = [model.patterns(), model.patterns()];
    const session = model.session();
    assert.throws(() => session.usePatterns(built), { code: "bad-input" });
    assert.ok(built.step());
    loaded.load(built.save());
    session.usePatterns(loaded);
    const guided = session.step();
    assert.equal(guided.movesLeft, 31);
    assert.ok(guided.nodes < model.session().step().nodes);
});

test("a worker loads a compiled module that is posted to it", async () => {
    const module = await WebAssembly.compile(readFileSync("node_modules/ferry-hints/ferry.wasm"));
    const worker = new Worker(`
        const { parentPort, workerData } = require("node:worker_threads");
        import("ferry-hints").then(({ load }) => load(workerData))
            .then((ferry) => ferry.open("river").session().think())
            .then((answer) => parentPort.postMessage(answer));`, { eval: true, workerData: module });
    assert.equal((await once(worker, "message"))[0].movesLeft, 11);
    await assert.rejects(load("missing.wasm"), /missing\.wasm/);
});
