// Opens pages in a headless browser, and works them through the names that a screen reader hears.
// $FERRY_BROWSER is chromium (the default) or firefox, and $FERRY_URL is the site's address.
import assert from "node:assert/strict";
import { after } from "node:test";
import { BROWSER, launch } from "./launch.mjs";

export { BROWSER };

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").BrowserContextOptions} Device */

const PATIENCE_MS = Number(process.env.FERRY_PATIENCE_MS ?? 120_000); // no test needs a quick machine
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
const touch = { hasTouch: true, isMobile: BROWSER === "chromium" }; // Firefox cannot pose as a phone
export const TAP = BROWSER === "chromium" ? "tap" : "click"; // and its taps make no clicks
export const PHONE = { viewport: { width: 360, height: 740 }, ...touch };
export const SIDEWAYS = { viewport: { width: 844, height: 390 }, ...touch };

/** @type {Device} Firefox has a preference for this instead. */
const CALM = BROWSER === "chromium" ? { reducedMotion: "reduce" } : {};

const browser = await launch();
after(() => browser.close());

/**
 * Gives `use` a page in a fresh profile. Also fails on an error in the page, and on a request to
 * anywhere but the site, or for a file: address anywhere but that file.
 * @param {string} address in the site, or a whole file: address
 * @param {(page: Page) => Promise<void>} use
 * @param {Device} [device]
 * @param {(page: Page) => Promise<unknown>} [prepare] runs before the page loads
 */
export async function open(address, use, device = DESKTOP, prepare) {
    const home = address.startsWith("file:") ? address.split("#")[0] : (process.env.FERRY_URL ?? "");
    const page = await browser.newPage({ ...CALM, ...device });
    /** @type {string[]} */
    const faults = [];
    const isOwn = (/** @type {string} */ url) => url.startsWith(home) || /^(blob|data):/.test(url);
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("response", (reply) => reply.status() < 400 || faults.push(`missing ${reply.url()}`));
    page.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
    try {
        await prepare?.(page);
        await page.goto(address.startsWith("file:") ? address : home + address);
        await use(page);
    } finally {
        await page.close();
    }
    assert.deepEqual(faults, []);
}

/**
 * Fails if the page scrolls sideways. Firefox gives some of the width to a scroll bar, and a phone
 * zooms out to a page that is too wide.
 * @param {Page} page
 */
export async function assertFitsWidth(page) {
    const [needed, shown] = await page.evaluate(() => [
        document.documentElement.scrollWidth,
        document.documentElement.clientWidth,
    ]);
    assert.equal(needed, Math.min(shown, page.viewportSize()?.width ?? 0));
}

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
 * Opens one of the three games.
 * @param {string} address @param {(player: Player) => Promise<void>} play @param {Device} [device]
 */
export function visit(address, play, device = DESKTOP) {
    const start = async (/** @type {Page} */ page) => {
        const player = new Player(page);
        await player.game.waitFor();
        await play(player);
    };
    return open(address, start, device, (page) => page.addInitScript(makeRepeatable));
}
