// The page as a whole. The games' tests are imported, so that all share one browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, Player, SIDEWAYS, TAP, assertFitsWidth, open, visit } from "./browser.mjs";
import "./river.mjs";
import "./tiles.mjs";
import "./connect4.mjs";
import "./memory.mjs";
import "./explorer.mjs";
import "./studio.mjs";

test("each game fits a phone, with named buttons that a finger can hit", () =>
    visit(
        "",
        async ({ page, game }) => {
            for (const name of ["15-puzzle", "Connect Four", "River crossing"]) {
                await page.getByRole("link", { name })[TAP]();
                await page
                    .getByRole("link", { name })
                    .and(page.locator("[aria-current]"))
                    .waitFor();
                await assertFitsWidth(page);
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
        await player.press("4");
        await alert.waitFor({ state: "hidden" });
    }));

test("on a phone's side, the board, the buttons and the message are all on the screen", () =>
    visit(
        "",
        async (player) => {
            const { width, height } = SIDEWAYS.viewport;
            for (const name of ["15-puzzle", "Connect Four", "River crossing"]) {
                const link = player.page.getByRole("link", { name });
                await link[TAP]();
                await link.and(player.page.locator("[aria-current]")).waitFor();
                await player.hint();
                for (const part of [".stage", ".hint", ".restart", ".message"]) {
                    const box = await player.game.locator(part).boundingBox();
                    assert.ok(
                        box && box.y >= 0 && box.y + box.height <= height && box.x + box.width <= width,
                        `${name} ${part}: ${JSON.stringify(box)}`,
                    );
                }
            }
        },
        SIDEWAYS,
    ));

test("after a drop-down is used, keys go to the game", () =>
    visit("?tiles=1 2 3 4 5 6 7 8 9 0 10 11 13 14 15 12#connect4", async (player) => {
        const skill = player.game.getByLabel("Skill");
        await skill.focus();
        await skill.selectOption("Easy");
        await player.press("h");
        assert.match(await player.message(), /Drop a disc/);
        assert.equal(await skill.inputValue(), "easy");

        // Arrows still choose for someone who comes by Tab.
        await player.game.getByLabel("You play").focus();
        await player.press("Shift+Tab", "ArrowDown", "ArrowDown");
        assert.equal(await skill.inputValue(), "hard");

        await player.page.getByRole("link", { name: "15-puzzle" }).click();
        await player.game.getByLabel("Shuffle").focus();
        await player.press("ArrowDown");
        await player.button("Tile 6, row 3, column 2").waitFor();
        assert.equal(await player.game.getByLabel("Shuffle").inputValue(), "30");
    }));

test("the games do without the river's diagram", () =>
    open(
        "",
        async (page) => {
            const player = new Player(page);
            await player.button("Board devil").click();
            assert.match(await player.message(), /Sail when you are ready/);
            await page.locator(".diagram").waitFor({ state: "hidden" });
        },
        DESKTOP,
        (page) => page.route("**/river.json", (route) => route.abort()),
    ));

test("a failure to load is explained to a player", async () => {
    for (const file of ["ferry.wasm", "game.js"])
        await open(
            "",
            (page) => page.getByText(/could not .*reload/).waitFor(),
            DESKTOP,
            (page) => page.route(`**/${file}`, (route) => route.abort()),
        );
});
