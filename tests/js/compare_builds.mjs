// usage: node compare_builds.mjs SMALL FULL
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

/** @param {string} folder @returns {Promise<import("ferry-hints").Ferry>} */
const loadFrom = async (folder) => (await import(pathToFileURL(`${folder}/ferry.js`).href)).load();
const [small, full] = await Promise.all(process.argv.slice(2).map(loadFrom));

/** @param {import("ferry-hints").Ferry} ferry @param {string} params */
function transcript(ferry, params) {
    const seen = [];
    try {
        const model = ferry.open(`river:${params}`);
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

for (const params of ["", "clicks=true", "priests=40,devils=30,boat=12", "boat=-4"]) {
    assert.deepEqual(transcript(small, params), transcript(full, params));
}
assert.deepEqual(small.models, ["river"]);
assert.equal(small.open("river").session().step().movesLeft, 11);
