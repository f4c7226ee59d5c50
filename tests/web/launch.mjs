// Starts the system's own Chromium or Firefox, as $FERRY_BROWSER says, at $CHROMIUM or $FIREFOX or
// else from the PATH. Playwright drives a stock Firefox over WebDriver BiDi; from 1.66
// it sends a command that Firefox ESR 153 lacks, so .ci/js pins an earlier version.
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";

/** @type {typeof import("playwright-core")} */
const playwright = createRequire(new URL("../../.ci/js/", import.meta.url))("playwright-core");

export const BROWSER = process.env.FERRY_BROWSER ?? "chromium";

/** @param {string} variable @param {...string} names */
function find(variable, ...names) {
    const folders = (process.env.PATH ?? "").split(delimiter);
    const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
    const path = process.env[variable] ?? paths.find(existsSync);
    if (!path) throw new Error(`no ${names[0]} on the PATH; set ${variable}`);
    return path;
}

export function launch() {
    const timeout = 120_000;
    if (BROWSER === "firefox") {
        const executablePath = find("FIREFOX", "firefox-esr", "firefox");
        const firefoxUserPrefs = { "ui.prefersReducedMotion": 1 };
        return playwright.firefox.launch({ channel: "moz-firefox", executablePath, firefoxUserPrefs, timeout });
    }
    const args = ["--disable-gpu", "--disable-quic"];
    return playwright.chromium.launch({ executablePath: find("CHROMIUM", "chromium"), args, timeout });
}
