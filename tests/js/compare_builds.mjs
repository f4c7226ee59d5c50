// usage: node compare_builds.mjs SMALL FULL
// The small build formats, parses and sorts with functions of its own, so texts and orders are compared.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

/** @param {string} folder @returns {Promise<import("ferry-hints").Ferry>} */
const loadFrom = async (folder) => (await import(pathToFileURL(`${folder}/ferry.js`).href)).load();
const [small, full] = await Promise.all(process.argv.slice(2).map(loadFrom));

/** @param {import("ferry-hints").Ferry} ferry @param {string} params @param {string} [state] */
function transcript(ferry, params, state) {
    const seen = [];
    try {
        const model = ferry.open(`river:${params}`, { state });
        const session = model.session();
        session.ask({ plan: true, grades: true });
        seen.push(model.title, session.position, session.step());
        seen.push(model.session({ table: model.table(readFileSync("river.ferry")) }).step());
        session.play("swim");
    } catch (error) {
        seen.push(String(error));
    }
    return seen;
}

const numbers = ["1", "+3", "007", "-4", "", "-", "2x", "9223372036854775808", "9".repeat(2000)];
for (const params of ["", "clicks=true", "priests=40,devils=30,boat=12", ...numbers.map((n) => `boat=${n}`)]) {
    for (const state of [undefined, "2P2D", "é".repeat(300)]) {
        assert.deepEqual(transcript(small, params, state), transcript(full, params, state));
    }
}
assert.deepEqual(small.models, ["river"]);
assert.equal(small.open("river").session().step().movesLeft, 11);
const game = small.define({ start: 0, moves: () => [], turn: () => "over", payoff: () => 0 });
assert.throws(() => game.session(), /puzzles only/);
