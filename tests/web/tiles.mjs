import assert from "node:assert/strict";
import { test } from "node:test";
import { BROWSER, PHONE, visit } from "./browser.mjs";

const THREE_AWAY = "?tiles=1 2 3 4 5 6 7 8 9 0 10 11 13 14 15 12#tiles";
// No board takes more than this one's 80 moves, so a proof is far beyond a hint's budget.
const HARDEST = "?tiles=0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1#tiles";

test("tiles slide by mouse, arrow key and hint", () =>
    visit(THREE_AWAY, async (player) => {
        assert.equal(await player.hint(), "Slide 10 left. 3 moves to go, proven shortest.");
        await player.button("Play it").click();
        await player.button("Tile 1,").click({ force: true });
        assert.match(await player.message(), /Only a tile beside the gap/);
        await player.button("Tile 11,").click();
        // The gap is at the right edge, and 13 must not come round from the next row.
        await player.press("ArrowLeft", "ArrowUp");
        assert.match(await player.message(), /Solved/);
        assert.equal(await player.game.locator(".count").textContent(), "3 moves");
    }));

/**
 * Only Chromium can be given a finger that moves, so Firefox drags with the mouse.
 * @param {import("./browser.mjs").Player} player
 * @param {string} tile
 * @param {number} across
 * @param {number} down
 */
async function swipe({ page, game }, tile, across, down) {
    const box = await game.getByRole("button", { name: tile }).boundingBox();
    assert.ok(box);
    const from = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const to = { x: from.x + across, y: from.y + down };
    if (BROWSER === "chromium") {
        const screen = await page.context().newCDPSession(page);
        await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
        await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
        await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    } else {
        await page.mouse.move(from.x, from.y);
        await page.mouse.down();
        await page.mouse.move(to.x, to.y);
        await page.mouse.up();
    }
}

test("a tile follows a swipe towards the gap, and no other", () =>
    visit(
        THREE_AWAY,
        async (player) => {
            await swipe(player, "Tile 10,", 30, 0);
            await player.game.getByText("Tile 10 can only slide left.").waitFor();
            await swipe(player, "Tile 6,", 5, -50);
            await player.game.getByText("Tile 6 can only slide down.").waitFor();
            await swipe(player, "Tile 10,", -50, 10);
            await player.button("Tile 10, row 3, column 2").waitFor();
            assert.equal(await player.game.locator(".count").textContent(), "1 move");
        },
        PHONE,
    ));

test("hints without a proof still reach the goal", () =>
    visit(HARDEST, async (player) => {
        let hint = await player.hint();
        const least = Number(hint.match(/Not proven shortest, but it takes at least (\d+)/)?.[1]);
        assert.ok(least <= 80, hint);
        for (let before = Infinity; before > 1;) {
            const left = Number(hint.match(/(\d+) moves? to go/)?.[1]);
            assert.ok(left < before, `after ${before} moves to go came: ${hint}`);
            before = left;
            await player.press("h", "h");
            hint = await player.message();
        }
        assert.match(hint, /Solved/);
    }));

test("a shuffle can be solved, and a restart returns to it", () =>
    visit("#tiles", async (player) => {
        const first = await player.names("button.tile");
        await player.game.getByLabel("Shuffle").selectOption("Gentle");
        const second = await player.names("button.tile");
        assert.notDeepEqual(second, first);
        assert.match(await player.hint(), /to go/);
        await player.button("Play it").click();
        await player.button("Restart").click();
        assert.deepEqual(await player.names("button.tile"), second);
    }));

test("Loyd's swap of 14 and 15 has no solution", () =>
    visit("?tiles=1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 0#tiles", async (player) => {
        assert.match(await player.hint(), /no solution from here. Proven/);
    }));
