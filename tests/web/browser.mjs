// Opens the page in headless Chromium, and plays it through the names that a screen reader hears.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { after } from "node:test";

/** @type {typeof import("playwright-core")} */
const { chromium } = createRequire(new URL("../../.ci/js/", import.meta.url))("playwright-core");

const PATIENCE_MS = 120_000; // no test depends on the machine being quick
const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--disable-gpu", "--disable-quic"],
    timeout: PATIENCE_MS,
});
after(() => browser.close());

/** Runs in the page: shuffles repeat, and a search gets the same work done on a busy machine. */
function makeRepeatable() {
    let now = 0;
    performance.now = () => (now += 0.25);
    let state = 1;
    Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
}

export class Player {
    /** @param {import("playwright-core").Page} page */
    constructor(page) {
        this.page = page;
        this.game = page.locator(".game:visible");
    }

    /** @param {string | RegExp} name */
    button(name) {
        return this.game.getByRole("button", { name }).first();
    }

    /** @param {...string} keys */
    async press(...keys) {
        for (const key of keys) await this.page.keyboard.press(key);
    }

    /** The message below the board, once the thinking is over. */
    async message() {
        const text = await this.game.locator("[role=status]:not([data-tone=busy])").textContent();
        return text ?? "";
    }

    async hint() {
        await this.button("Hint").click();
        return this.message();
    }

    /** @param {string} selector */
    names(selector) {
        return this.game
            .locator(selector)
            .evaluateAll((all) => all.map((one) => one.ariaLabel ?? ""));
    }
}

/**
 * Also fails on an error in the page, and on a request to anywhere but its own server.
 * @param {string} address
 * @param {(player: Player) => Promise<void>} play
 * @param {import("playwright-core").BrowserContextOptions} [device]
 */
export async function visit(address, play, device = DESKTOP) {
    const home = process.env.FERRY_URL ?? "";
    const page = await browser.newPage({ reducedMotion: "reduce", ...device });
    /** @type {string[]} */
    const faults = [];
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("response", (response) => response.ok() || faults.push(`missing ${response.url()}`));
    page.on("request", (request) => request.url().startsWith(home) || faults.push(request.url()));
    try {
        await page.addInitScript(makeRepeatable);
        await page.goto(home + address);
        const player = new Player(page);
        await player.game.waitFor();
        await play(player);
    } finally {
        await page.close();
    }
    assert.deepEqual(faults, []);
}
