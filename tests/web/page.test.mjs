// The page as a whole. The games' tests are imported, so that all share one browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, visit } from "./browser.mjs";
import "./river.mjs";
import "./tiles.mjs";
import "./connect4.mjs";

test("each game fits a phone, with named buttons that a finger can hit", () =>
    visit(
        "",
        async ({ page, game }) => {
            for (const name of ["15-puzzle", "Connect Four", "River crossing"]) {
                await page.getByRole("link", { name }).tap();
                await page
                    .getByRole("link", { name })
                    .and(page.locator("[aria-current]"))
                    .waitFor();
                assert.equal(
                    await page.evaluate(() => document.documentElement.scrollWidth),
                    PHONE.viewport.width,
                );
                const buttons = await game.getByRole("button").all();
                assert.ok(buttons.length >= 10);
                assert.equal(
                    await game.getByRole("button", { name: /\w/ }).count(),
                    buttons.length,
                );
                for (const button of buttons) {
                    const box = await button.boundingBox();
                    assert.ok(
                        box && box.width >= 24 && box.height >= 24,
                        `${name}: ${JSON.stringify(box)}`,
                    );
                }
            }
        },
        PHONE,
    ));

test("a game waits while another is shown", () =>
    visit("#river", async (player) => {
        await player.press("d");
        await player.page.getByRole("link", { name: "15-puzzle" }).click();
        await player.button("Tile 1,").waitFor();
        await player.press("r");
        await player.page.goBack();
        await player.button("Land devil").waitFor();
    }));

test("a bad position in the address is explained as text, and the game still starts", () =>
    visit("?connect4=<b>9</b>&tiles=1 2 3 0#connect4", async (player) => {
        const alert = player.page.getByRole("alert");
        assert.match((await alert.textContent()) ?? "", /was not used: .+/);
        assert.equal(await alert.locator("*").count(), 0);
        assert.match(await player.message(), /Your turn/);
    }));
