// Rule files give what they give on the command line: answers, errors, sandbox and tables.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "ferry-hints";
import { command, engineTest } from "./support.mjs";

/** A puzzle whose `moves` has that body, on line 2. @param {string} body */
const puzzle = (body, fields = "") =>
    `return { start = 1, solved = function(s) return s == 4 end, moves = function(s, emit)\n${body}\nend, ${fields} }`;
const COUNT = puzzle('if s < 4 then emit("加", s + 1) end');

engineTest("every bundled rule file gives the command line's answer under a node budget", (ferry) => {
    const listed = command("list", "--json").trim().split("\n").map((line) => JSON.parse(line));
    const names = listed.filter(({ file }) => file?.endsWith(".lua")).map(({ name }) => name);
    assert.ok(names.includes("freecell") && names.every((name) => ferry.models.includes(name)));
    for (const name of names) {
        const session = ferry.open(name).session();
        const { stats, ...ours } = session.request("hint", { nodes: 1500, time: "none" });
        const { stats: theirStats, ...theirs } =
            JSON.parse(command("hint", name, "--nodes", "1500", "--time", "none", "--memory", "256M", "--threads", "1", "--json"));
        assert.deepEqual([ours, stats.nodes], [theirs, theirStats.nodes], name);
    }
});

engineTest("a file of one's own takes parameters, and a table from the command line", (ferry) => {
    const source = `local far = (...).far\n${puzzle('if s < 4 then emit("step", s + 1) emit("jump", s + far) end')}`;
    writeFileSync("own.lua", source);
    command("table", "own.lua:far=3", "-o", "own.ferry");
    const model = ferry.open("own.lua:far=3", { source });
    const { solver, move } = model.session({ table: model.table(readFileSync("own.ferry")) }).step();
    assert.deepEqual([model.title, solver, move], ["own.lua", "table", "jump"]);
    assert.throws(() => ferry.open("own.lua:far=2", { source }).table(readFileSync("own.ferry")), { code: "bad-input" });
    assert.throws(() => ferry.open("own.lua:fra=2", { source: `${source} ` }), { code: "bad-input", message: /"far"/ });
    assert.throws(() => ferry.open("own.lua"), { code: "bad-input", message: /give its contents/ });
});

engineTest("a file is read as people save it", (ferry) => {
    const marked = `\ufeff${COUNT.replaceAll("\n", "\r\n")}`;
    for (const source of [marked, Buffer.from(marked), Buffer.from(marked, "utf16le"), Buffer.from(marked, "utf16le").swap16()]) {
        assert.equal(ferry.open("C:\\rules\\count.lua", { source }).session().step().move, "加");
    }
    assert.throws(() => ferry.open("a.lua", { source: new Uint8Array([0xff, 0xfe, 0, 0xd8]) }), { message: /damaged UTF-16/ });
});

engineTest("mistakes and limits have the command line's messages", (ferry) => {
    /** @type {[code: string, source: string][]} */
    const faults = [
        ["bad-input", puzzle("emit(")],
        ["bad-input", puzzle("", "estmate = print")],
        ["bad-model", puzzle('emit("a", s / 2)')],
        ["bad-model", puzzle("error({})")],
        ["bad-model", puzzle('io.write("a")')],
        ["bad-model", puzzle("local function f() return 1 + f() end f()")],
        ["bad-model", puzzle('local function f() return (("a"):gsub(".", f)) end f()')],
        ["past-limit", puzzle('emit("a", { ("x"):rep(40000) })')],
        ["past-limit", puzzle('pcall(string.rep, "x", 1 << 30)')],
        ["past-limit", puzzle('local t = {} while true do t[#t + 1] = ("x"):rep(1 << 22) end')],
    ];
    for (const [code, source] of faults) {
        writeFileSync("wrong.lua", source);
        const { error: message } = JSON.parse(command("hint", "wrong.lua", "--json"));
        assert.throws(() => ferry.open("wrong.lua", { source }).session().step(), { code, message }, source);
    }
});

engineTest("caught errors use up no stack, and numbers keep their 64 bits", (ferry) => {
    const source = puzzle(`for i = 1, 20000 do assert(not pcall(string.gsub, "a", ".", error)) end
        assert(math.maxinteger // 3 == 3074457345618258602 and ("%.3f %d"):format(0.5, 1 << 40) == "0.500 1099511627776")
        emit("go", 4)`);
    assert.equal(ferry.open("a.lua", { source }).position().moves[0].name, "go");
});

test("print goes to the host", async () => {
    /** @type {string[]} */
    const lines = [];
    const ferry = await load(undefined, { print: (line) => lines.push(line) });
    ferry.open("a.lua", { source: `print("é", 1.5)\n${COUNT}` });
    await Promise.resolve();
    assert.deepEqual(lines, ["é\t1.5"]);
});
