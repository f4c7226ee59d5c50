// Mermaid itself draws what `ferry graph` writes for it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { open } from "../web/browser.mjs";

const MERMAID = `${process.env.FERRY_SOURCE}/.ci/js/node_modules/@mermaid-js/tiny/dist/mermaid.tiny.js`;

/** @param {...string} words */
const graph = (...words) => execFileSync(process.env.FERRY ?? "", ["graph", ...words]).toString();

/** @param {...string} words @returns the lines of each node, and each arrow's label */
async function drawn(...words) {
    const shown = { nodes: [[""]], labels: [""], arrows: 0 };
    writeFileSync("page.html", "<!doctype html><meta charset=utf-8><body></body>");
    await open(pathToFileURL("page.html").href, async (page) => {
        await page.addScriptTag({ path: MERMAID });
        await page.evaluate(
            async (source) => {
                const { svg } = await Reflect.get(window, "mermaid").render("chart", source);
                document.body.innerHTML = svg;
            },
            graph(...words, "--format", "mmd"),
        );
        /** What a reader sees, so no word joiners. @param {string} selector */
        const texts = async (selector) => (await page.locator(selector).allInnerTexts()).map((text) => text.replaceAll("\u2060", ""));
        shown.nodes = (await texts(".node span.nodeLabel")).map((text) => text.split("\n"));
        shown.labels = await texts("span.edgeLabel");
        shown.arrows = await page.locator(".flowchart-link").count();
    });
    return shown;
}

test("the river has its 15 safe states, a caption and 16 crossings", async () => {
    const { nodes, arrows } = await drawn("river", "--lang", "zh", "--direction", "right");
    assert.equal(nodes.length, 15 + 1);
    assert.equal(arrows, 16);
    assert.ok(nodes.some((lines) => lines[0] === "3P3DB" && lines[1] === "起点 · 还需 11 步"));
});

test("games, chance, costs, loops and machines are read", async () => {
    assert.equal((await drawn("minimax.dot")).arrows, 12);
    assert.ok((await drawn("pig", "--depth", "2", "--nodes", "500")).labels.includes("2 (1/6)"));
    assert.ok((await drawn("romania.dot", "--question")).labels.includes("140"));
    assert.ok((await drawn("vacuum.lua")).labels.includes("R, S"));
    assert.equal((await drawn("soccer", "--machine", "player")).arrows, 9);
});

test("users' text stays text", async () => {
    /** @type {{ graph: { name: string }, nodes: { state: string }[], links: { move: string }[] }} */
    const data = JSON.parse(graph("awkward.lua", "--format", "json"));
    const { nodes, labels } = await drawn("awkward.lua");
    const expected = [...data.nodes.map((node) => node.state), data.graph.name];
    assert.deepEqual(nodes.map((lines) => lines[0]).sort(), expected.sort());
    assert.deepEqual(labels.sort(), data.links.map((link) => link.move).sort());
});
