// The studio, as someone who writes rules uses it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { DESKTOP, PHONE, assertFitsWidth, open } from "./browser.mjs";
import { says } from "./explorer.mjs";

/** @typedef {import("playwright-core").Page} Page */

/** From 1 by adding one or doubling, 10 takes 4 moves. @param {string} [first] a statement in `moves`, on line 3 */
const counting = (first = "") => `return { start = 1, solved = function(n) return n == 10 end,
  lost = function(n) return n > 10 end, moves = function(n, emit)
  ${first}
  emit("add", n + 1) emit("double", n * 2) end }`;

/** @param {(page: Page) => Promise<void>} use @param {import("./browser.mjs").Device} [device] */
const inStudio = (use, device = DESKTOP) =>
    open("studio/", async (page) => {
        await news(page, "Up to date");
        await use(page);
    }, device);

/** @param {Page} page @param {string | RegExp} words */
const news = (page, words) => page.locator(".news", { hasText: words }).waitFor();
/** @param {Page} page @param {string} name */
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
/** @param {Page} page @param {string} name */
const choose = (page, name) => page.getByLabel("Rules to work on").selectOption(name);

/** @param {Page} page @param {string} source */
async function write(page, source) {
    await page.getByLabel("The rules").focus();
    await page.keyboard.press("Control+a");
    await page.keyboard.press("Delete");
    await page.keyboard.insertText(source);
}

/** Catches the next download as it leaves the page. @param {Page} page @param {() => Promise<unknown>} start */
async function downloaded(page, start) {
    const caught = await page.evaluateHandle(() => ({
        bytes: new Promise((resolve) => {
            URL.createObjectURL = (blob) => {
                new Response(/** @type {Blob} */ (blob)).arrayBuffer().then((all) => resolve([...new Uint8Array(all)]));
                return "";
            };
            HTMLAnchorElement.prototype.click = () => {};
        }),
    }));
    await start();
    return Buffer.from(/** @type {number[]} */ (await caught.evaluate(({ bytes }) => bytes)));
}

test("the studio follows an edit, and marks an error at its line", () =>
    inStudio(async (page) => {
        await says(page, "11 moves to go");
        assert.match((await page.locator(".figures").textContent()) ?? "", /Par11Best solutions4/);
        await write(page, counting("print('hello')"));
        await says(page, "4 moves to go");
        await page.locator(".lines", { hasText: "hello" }).waitFor();
        await write(page, counting("emit(nothing.here)"));
        await news(page, "river.lua:3:");
        assert.match((await page.locator(".cm-lintRange-error").allTextContents()).join(""), /nothing\.here/);
    }));

test("the studio shows what the check finds, and goes there", () =>
    inStudio(async (page) => {
        await write(page, counting("if n == 5 then emit('add', 1) end"));
        await news(page, "found a problem");
        await press(page, "Go there");
        assert.equal(await page.locator(".text").textContent(), "5");
    }));

test("the studio reads DOT and PuzzleScript", () =>
    inStudio(async (page) => {
        await choose(page, "Examples/romania.dot");
        await says(page, "at a cost of 418");
        await write(page, "digraph {\n a -> -> b\n}");
        await news(page, "syntax error in line 2");
        await choose(page, "Examples/rafts.txt");
        await says(page, "4 moves to go");
        await page.getByLabel("Parameters").fill("level=2");
        await page.locator(".title", { hasText: "level 2" }).waitFor();
    }));

test("a space too large to draw is explored outward, with hints", () =>
    inStudio(async (page) => {
        await choose(page, "Examples/freecell.lua");
        await says(page, /moves to go, not proven best/);
        await page.locator(".size", { hasText: "part of the space" }).waitFor();
        for (const played of ["1 move", "2 moves"]) {
            await page.locator(".move.good").first().click();
            await page.locator(".played", { hasText: played }).waitFor();
            await says(page, /moves to go/);
        }
    }));

test("a click on a move counts when advice arrives between press and release", () =>
    inStudio(async (page) => {
        await says(page, "11 moves to go");
        await page.locator(".move.good b").first().hover();
        await page.mouse.down();
        await page.locator(".answers input").dispatchEvent("change"); // shows the advice anew
        await page.mouse.up();
        assert.equal(await page.locator(".played").textContent(), "1 move");
    }));

test("an endless rule is cancelled, or replaced by an edit", () =>
    inStudio(async (page) => {
        await write(page, counting("while true do end"));
        await press(page, "Cancel");
        await news(page, "Cancelled");
        await write(page, counting("repeat until false"));
        await page.getByRole("button", { name: "Cancel" }).waitFor();
        await write(page, counting());
        await says(page, "4 moves to go");
    }));

test("work survives a reload and a look at an example", () =>
    inStudio(async (page) => {
        await write(page, counting());
        await says(page, "4 moves to go");
        await page.locator(".move.good").first().click();
        await page.reload();
        await says(page, "3 moves to go");
        await choose(page, "Examples/river.lua");
        await says(page, "11 moves to go");
        await write(page, "-- another draft");
        await choose(page, "Yours/river.lua");
        await says(page, "3 moves to go");
        page.once("dialog", (dialog) => dialog.accept());
        await press(page, "Delete");
        assert.deepEqual(await page.locator("optgroup[label=Yours] option").allTextContents(), ["river-2.lua"]);
    }));

test("a move does not undo what another tab has written in the same draft", () =>
    inStudio(async (page) => {
        await write(page, counting());
        await says(page, "4 moves to go");
        // A frame shares the storage as another tab does.
        await page.evaluate(() => {
            const storage = document.body.appendChild(document.createElement("iframe")).contentWindow?.localStorage;
            for (const [key, kept] of Object.entries(localStorage)) storage?.setItem(key, kept.replace("n == 10", "n == 8"));
        });
        await says(page, "3 moves to go");
        await page.locator(".move.good").first().click();
        await page.reload();
        await says(page, "2 moves to go");
    }));

test("a link carries the rules, which stay text and stay in the sandbox", async () => {
    const title = "<img src=x onerror=alert(1)>";
    let link = "";
    await inStudio(async (page) => {
        await write(page, counting("assert(not (io or os or load))").replace("{", `{ name = "${title}",`));
        await says(page, "4 moves to go");
        await page.locator(".move.good").first().click();
        await press(page, "Link");
        await news(page, "link to these rules");
        link = `studio/${await page.evaluate(() => location.hash)}`;
    });
    await open(link, async (page) => {
        await says(page, "3 moves to go");
        assert.equal(await page.locator(".title").textContent(), title);
    });
    await open(link.slice(0, -20), (page) => news(page, "cut short"));
});

test("files are opened and saved, and downloads suit the command line", () =>
    inStudio(async (page) => {
        writeFileSync("count.lua", `\ufeff${counting().replaceAll("\n", "\r\n")}`, "utf16le");
        await page.locator(".chooser").setInputFiles("count.lua");
        await says(page, "4 moves to go");
        writeFileSync("saved.lua", await downloaded(page, () => press(page, "Save")));
        for (const format of ["svg", "dot", "ferry"])
            writeFileSync(`saved.${format}`, await downloaded(page, () => page.getByLabel("Download").selectOption(format)));
        const hint = (/** @type {string[]} */ ...words) => JSON.parse(String(execFileSync(process.env.FERRY ?? "", ["hint", "--json", ...words])));
        assert.equal(hint("saved.lua", "--table", "saved.ferry").solver, "table");
        assert.equal(hint("saved.dot").moves_left, 4);
        assert.match(readFileSync("saved.svg", "utf8"), /4 to go/);

        writeFileSync("latin.lua", "-- caf\xe9", "latin1");
        await page.locator(".chooser").setInputFiles("latin.lua");
        await news(page, "not UTF-8");
    }));

test("on a phone the studio shows a pane at a time", () =>
    inStudio(async (page) => {
        await write(page, counting());
        await press(page, "Explore");
        await says(page, "4 moves to go");
        await press(page, "Findings");
        await page.getByText("No problems").waitFor();
        await assertFitsWidth(page);
    }, PHONE));
