// usage: node wasm.mjs PACKAGE BOARDS
// Prints the CPU seconds of one pass over the Rush Hour boards, after passes that let Node compile.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const WARM_UP_PASSES = 10;
const PASSES = 5;

const [folder, path] = process.argv.slice(2);
/** @type {import("ferry-hints")} */
const { load } = await import(pathToFileURL(`${folder}/ferry.js`).href);
const ferry = await load();
const boards = readFileSync(path, "utf8").trim().split("\n").map((line) => line.trim().split(/\s+/));

/** @param {number} passes */
function solveAll(passes) {
    for (let pass = 0; pass < passes; pass++) {
        for (const [state, length] of boards) {
            const model = ferry.open("rushhour", { state });
            const session = model.session();
            session.ask({ plan: true });
            const { plan, optimal } = session.step();
            if (!optimal || plan.length !== Number(length)) throw new Error(`${state} takes ${length} moves`);
            model.close();
        }
    }
}

solveAll(WARM_UP_PASSES);
const before = process.cpuUsage();
solveAll(PASSES);
const { user, system } = process.cpuUsage(before);
console.log((user + system) / 1e6 / PASSES);
