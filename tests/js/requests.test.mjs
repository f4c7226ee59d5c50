// What comes through the library's request call.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "ferry-hints";
import { bridge, command, engineTest } from "./support.mjs";

engineTest("analysis and the graph, of any kind of rules", (ferry) => {
    const goat = ferry.open("wolf-goat-cabbage").analyze({ pastGoal: true });
    assert.deepEqual([goat.states - goat.lost, goat.moves_left, goat.solutions], [10, 7, 2]);
    assert.equal(ferry.define(bridge([1, 2, 5, 10])).analyze().cost, 17);
    assert.equal(ferry.open("tictactoe").analyze({ symmetry: true }).states, 765);

    const hanoi = ferry.open("hanoi:pegs=3,discs=3");
    const { nodes, links } = hanoi.graph({ pastGoal: true, boards: true });
    assert.deepEqual([nodes.length, links.length, nodes[0].moves_left], [27, 78, 7]);
    assert.ok(nodes[0].board);
    assert.equal(hanoi.graph({ state: nodes[1].state, depth: 1 }).nodes.length, 4);
});

engineTest("analysis goes on where its budget ended", (ferry) => {
    const model = ferry.open("tictactoe");
    let [analysis, calls] = [model.analyze({ nodes: 1000 }), 1];
    for (; analysis.stopped && calls < 100; calls++) analysis = model.analyze({ nodes: 1000 });
    assert.deepEqual([analysis.states, calls > 1], [5478, true]);
});

engineTest("moves have their fields, and a scenario finds its map", (ferry) => {
    const { moves } = ferry.open("sokoban", { source: "#######\n#@ $ .#\n#######" }).position();
    assert.deepEqual(Object.values(moves[0].fields), ["rR"]);
    const files = { "yard.map": "type octile\nheight 1\nwidth 3\nmap\n...\n" };
    const source = "version 1\n0\tyard.map\t3\t1\t0\t0\t2\t0\t2\n";
    assert.equal(ferry.open("yard.scen", { source, files }).session().step().cost, 2);
});

engineTest("a scripted side plays as on the command line", (ferry) => {
    const session = ferry.open("skirmish").session({ scripted: "first", opponentSkill: "easy", seed: 3 });
    const { move } = JSON.parse(command("hint", "skirmish", "--scripted", "first", "--skill", "easy", "--seed", "3", "--json"));
    assert.deepEqual([session.act().move, session.historyLength], [move, 1]);

    const duel = ferry.open("duel");
    const script = duel.describe().scripts.at(-1).name;
    assert.equal(duel.session({ script }).step({ nodes: 100 }).against, script);
    assert.equal(duel.session({ scripted: "none" }).step({ nodes: 100 }).against, null);
    const { name, value } = ferry.open("duel").describe().weights[0];
    assert.equal(ferry.open("duel", { weights: { [name]: value + 1 } }).describe().weights[0].value, value + 1);
});

engineTest("a request leaves the session's question as it was", (ferry) => {
    const session = ferry.open("river").session();
    session.ask({ grades: true });
    assert.equal(session.request("hint").moves_left, 11);
    assert.equal(session.step().grades.length, session.position.moves.length);
    assert.throws(() => session.request("hint", { nodse: 1 }), { code: "bad-input", message: /Did you mean "nodes"/ });
    assert.throws(() => session.request("close"), { code: "bad-input" });
});

engineTest("a table of rules in JavaScript is saved and shared", (ferry) => {
    const model = ferry.define(bridge([1, 2, 5, 10]));
    model.request("table", { file: "bridge.ferry" });
    const table = model.table(model.file("bridge.ferry") ?? new Uint8Array());
    const answers = Array.from({ length: 300 }, () => model.session({ table }).step());
    assert.ok(answers.every(({ solver, cost }) => solver === "table" && cost === 17));
    assert.equal(model.file("other.ferry"), null);
});

test("the engine takes requests as `ferry serve` does", async () => {
    const ferry = await load();
    ferry.putFile("one.xsb", "#####\n#@$.#\n#####");
    const { session } = ferry.request("open", { model: "one.xsb" });
    assert.equal(ferry.request("solve", { session }).cost, 1);
    assert.equal(ferry.file("one.xsb")?.length, 17);
    ferry.putFile("one.xsb", null);
    assert.throws(() => ferry.request("open", { model: "one.xsb" }), { code: "bad-input" });
    assert.throws(() => ferry.open("river").session({ memory: 1 }), { code: "no-memory" });
});
