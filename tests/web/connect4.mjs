import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./browser.mjs";

/** @param {import("./browser.mjs").Player} player */
function countDiscs(player) {
    return player.game.locator(".disc").count();
}

test("an open three is a proven win", () =>
    visit("?connect4=3344#connect4", async (player) => {
        assert.match(
            await player.hint(),
            /column [25]\. Proven: you can force a win within 2 moves/,
        );
        await player.game.locator(".hinted").click();
        assert.match(await player.message(), /Your turn/);
        assert.match(await player.hint(), /within 1 move\./);
        await player.press("h");
        assert.match(await player.message(), /You win/);
        assert.equal(await player.game.locator(".disc.X.winning").count(), 4);
    }));

test("the other side's open three is a proven loss", () =>
    visit("?connect4=737415#connect4", async (player) => {
        assert.match(await player.hint(), /Proven: best play beats you/);
        await player.press("2");
        assert.match(await player.message(), /The computer wins/);
        await player.press("u");
        assert.equal(await countDiscs(player), 6);
    }));

test("from normal skill up, the computer blocks a threat", () =>
    visit("?connect4=1717#connect4", async (player) => {
        for (const skill of ["Normal", "Hard", "Strongest"]) {
            await player.game.getByLabel("Skill").selectOption(skill);
            await player.button("Column 1: red, red").click();
            await player.button("Column 1: red, red, red, yellow").waitFor();
            await player.button("Undo").click();
        }
    }));

test("the computer can open, and its opening cannot be undone", () =>
    visit("#connect4", async (player) => {
        await player.game.getByLabel("You play").selectOption("second");
        assert.match(await player.message(), /The computer played column/);
        await player.button("Undo").click({ force: true });
        assert.equal(await countDiscs(player), 1);
    }));

test("the page runs during a search, and a dropped search leaves no trace", () =>
    visit("#connect4", async (player) => {
        // All within the page, so that no delay of the test's lets a search finish first.
        const tones = await player.page.evaluate(async () => {
            const message = document.querySelector("#connect4 [role=status]");
            const seen = [];
            for (const key of ["h", "4", "u"]) {
                dispatchEvent(new KeyboardEvent("keydown", { key }));
                await new Promise((resolve) => setTimeout(resolve));
                seen.push(message?.getAttribute("data-tone"));
            }
            return seen;
        });
        assert.deepEqual(tones, ["busy", "busy", "plain"]);
        await player.page.waitForTimeout(2500); // past the time at which both would have answered
        assert.equal(await player.message(), "Your turn. Pick a column.");
        assert.equal(await player.game.locator(".disc, .hinted").count(), 0);
        assert.match(await player.hint(), /Not proven/);
    }));
