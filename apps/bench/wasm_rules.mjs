// usage: node wasm_rules.mjs PACKAGE RULES NODES
// Searches a rule file for so many nodes, and prints the verdict.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [folder, path, nodes] = process.argv.slice(2);
/** @type {import("ferry-hints")} */
const { load } = await import(pathToFileURL(`${folder}/ferry.js`).href);
const session = (await load()).open("rules.lua", { source: readFileSync(path) }).session();
console.log(session.step({ nodes: Number(nodes) }).verdict);
