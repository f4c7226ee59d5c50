// The pages that `ferry graph` and `ferry trace` write, opened from disk.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { statSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { DESKTOP, PHONE, assertFitsWidth, open } from "./browser.mjs";

/** @param {...string} words of the command line */
function written(...words) {
    execFileSync(process.env.FERRY ?? "", [...words, "-o", "page.html"]);
    return pathToFileURL("page.html").href;
}

/** @param {import("playwright-core").Page} page @param {string | RegExp} words */
export const says = (page, words) => page.locator(".verdict", { hasText: words }).waitFor();

for (const [name, device] of Object.entries({ DESKTOP, PHONE }))
    test(`the explorer grades moves, hints and undoes: ${name}`, () =>
        open(written("graph", "river"), async (page) => {
            await says(page, "11 moves to go");
            assert.deepEqual(await page.locator(".move.good b").allTextContents(), ["DD", "PD"]);
            await page.getByRole("button", { name: /^PP .*loses/ }).click();
            await says(page, /Lost.*Undo once/);
            await page.getByRole("button", { name: "Undo" }).click();
            await page.getByRole("button", { name: "Hint" }).click();
            await page.getByRole("button", { name: "Play it" }).click();
            await says(page, "10 moves to go");
            assert.equal(await page.locator(".best-moves li").count(), 10);
            await assertFitsWidth(page);
        }, device));

test("the explorer is worked by keyboard", () =>
    open(written("graph", "river"), async (page) => {
        await says(page, "11 moves to go");
        for (let i = 0; i < 22; i++) await page.keyboard.press("h");
        await says(page, "Solved");
        await page.keyboard.press("/");
        await page.keyboard.type("0P3DB");
        await page.keyboard.press("Enter");
        await says(page, "3 moves to go");
    }));

test("a state is shown under the pointer, and a click goes there", () => {
    writeFileSync("line.dot", "digraph { first -> middle -> last; last [goal=true] }");
    return open(written("graph", "line.dot", "--direction", "right"), async (page) => {
        await says(page, "2 moves to go");
        const box = await page.locator(".stage").boundingBox();
        assert.ok(box);
        const tip = page.getByRole("tooltip");
        for (let i = 0; i < 100 && !(await tip.isVisible()); i++)
            await page.mouse.move(box.x + box.width / 2 + (i % 2), box.y + box.height / 2 - 18, { steps: 3 });
        assert.match((await tip.textContent()) ?? "", /1 move to go.*middle/);
        await page.mouse.down();
        await page.mouse.up();
        await says(page, "1 move to go");
    });
});

test("users' text stays text", () => {
    const text = "</script><img src=x onerror=alert(1)>@DATA@";
    writeFileSync("text.dot", `digraph { "${text}" -> b [label="${text}"]; b [goal=true] }`);
    return open(written("graph", "text.dot", "--title", text), async (page) => {
        await says(page, "1 move to go");
        for (const part of [".title", ".text", ".move b"]) assert.equal(await page.locator(part).textContent(), text);
        assert.equal(await page.locator("img").count(), 0);
    });
});

test("all of Klotski fits a page", () =>
    open(written("graph", "klotski", "--past-goal"), async (page) => {
        await says(page, "116 moves to go");
        assert.match((await page.locator(".size").textContent()) ?? "", /^25,955 states/);
        assert.ok(statSync("page.html").size < 5e6);
    }));

test("a trace steps forwards and back", () =>
    open(written("trace", `${process.env.FERRY_SOURCE}/apps/examples/romania.dot`, "--solver", "astar"), async (page) => {
        await says(page, "Arad");
        for (const city of ["Arad", "Sibiu", "Rimnicu", "Fagaras"]) {
            await page.keyboard.press("ArrowRight");
            await says(page, `Expand ${city}`);
        }
        await page.keyboard.press("ArrowLeft");
        await says(page, "Expand Rimnicu");
    }));
