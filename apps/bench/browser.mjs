// usage: node browser.mjs SITE PAGE
// Prints two medians in seconds: from an edit in the studio to the river's new diagram, and from
// opening Klotski's page to its answer to a key.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { launch } from "../../tests/web/launch.mjs";

const RUNS = 5;
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };

const [site, klotski] = process.argv.slice(2);
const server = createServer(({ url = "" }, reply) => {
    reply.setHeader("Content-Type", TYPES[extname(url)]).end(readFileSync(join(site, "studio", url)));
}).listen(0, "127.0.0.1");
const browser = await launch();
const page = await browser.newPage();

/** Until the text has been on the screen for a frame. @param {string} text */
async function shown(text) {
    await page.waitForFunction((wanted) => document.querySelector("main")?.textContent?.includes(wanted), text);
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
}

/** @param {(run: number) => Promise<unknown>} work */
async function median(work) {
    const seconds = [];
    for (let run = 0; run < RUNS; run++) {
        const start = performance.now();
        await work(run);
        seconds.push((performance.now() - start) / 1000);
    }
    return seconds.sort((a, b) => a - b)[RUNS >> 1];
}

const river = readFileSync(new URL("../web/studio/river.lua", import.meta.url), "utf8");
await page.goto(`http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/index.html`);
await shown("11 moves to go");
await page.getByLabel("The rules").focus();
const edit = await median(async (run) => {
    await page.keyboard.press("Control+a");
    await page.keyboard.insertText(river.replace('name = "', `name = "Edit ${run} `));
    await shown(`Edit ${run} `);
});
const opening = await median(async () => {
    await page.goto(pathToFileURL(klotski).href);
    await shown("116 moves to go");
    await page.keyboard.press("h");
    await shown("Play it");
});
console.log(edit, opening);
await browser.close();
server.close();
