import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, TAP, visit } from "./browser.mjs";

// The textbook's eleven crossings, and who is on the left bank after each.
const SOLUTION = [
    ["DD", "3P1D"],
    ["D", "3P2DB"],
    ["DD", "3P0D"],
    ["D", "3P1DB"],
    ["PP", "1P1D"],
    ["PD", "2P2DB"],
    ["PP", "0P2D"],
    ["D", "0P3DB"],
    ["DD", "0P1D"],
    ["D", "0P2DB"],
    ["DD", "0P0D"],
];

/**
 * The label of each lit node.
 * @param {import("./browser.mjs").Player} player
 */
async function litStates(player) {
    await player.game.locator(".diagram .current").waitFor();
    return player.game
        .locator(".diagram .current")
        .evaluateAll((nodes) => nodes.map((node) => node.querySelector("text")?.textContent));
}

test("the river is crossed by keyboard, and the diagram follows", () =>
    visit("", async (player) => {
        assert.deepEqual(await litStates(player), ["3P3DB"]);
        for (const [crew, state] of SOLUTION) {
            await player.press(...crew.toLowerCase(), "s");
            assert.deepEqual(await litStates(player), [state]);
            if (state === "0P0D") {
                // Sailing back before all have landed leads to a state beyond the goal.
                await player.press("Shift+D", "s");
                assert.deepEqual(await litStates(player), ["0P1DB"]);
                await player.press("u", "u");
            }
            await player.press(...[...crew].map((kind) => `Shift+${kind}`));
        }
        assert.match(await player.message(), /Everyone is across/);
        assert.equal(
            (await player.names(".person")).filter((name) => /right bank/.test(name)).length,
            6,
        );
    }));

test("river hints count down to the goal, by touch", () =>
    visit(
        "#river",
        async (player) => {
            const par = Number(
                (await player.hint()).match(/(\d+) moves to go, proven shortest/)?.[1],
            );
            let crossings = 0;
            for (let left = par; left > 0; left--) {
                const hint = left === par ? await player.message() : await player.hint();
                assert.match(hint, new RegExp(` ${left} moves? to go, proven shortest`));
                if (hint.startsWith("Sail")) crossings++;
                await player.game.locator(".hinted")[TAP]();
            }
            assert.equal(crossings, SOLUTION.length);
            assert.match(await player.message(), /Everyone is across/);
        },
        PHONE,
    ));

test("the river refuses illegal moves, and a loss can be undone", () =>
    visit("#river", async (player) => {
        const start = await player.names(".sprite");
        await player.button("Sail").click({ force: true });
        assert.match(await player.message(), /needs a rower/);
        await player.button("Board priest 1").click();
        await player.button("Board priest 3").click();
        await player.button("Board devil 1").click({ force: true });
        assert.match(await player.message(), /boat is full/);
        assert.deepEqual(await player.names(".aboard"), [
            "Land priest 1, in the boat",
            "Land priest 3, in the boat",
        ]);
        await player.button("Sail to the right bank").click();
        assert.match(await player.message(), /outnumbered! Undo 1 move,/);
        assert.deepEqual(await litStates(player), ["1P3D"]);
        await player.button("Undo").click();
        assert.match(await player.hint(), /^Land a priest/);
        await player.button("Restart").click();
        assert.deepEqual(await player.names(".sprite"), start);
    }));

test("all of a passenger can be picked, and the boat does not sail", () =>
    visit("?river=1P3DB+PP", async (player) => {
        const passenger = player.button("Land priest");
        const box = await passenger.boundingBox();
        assert.ok(box);
        await passenger.click({ position: { x: box.width / 2, y: 0.9 * box.height } });
        assert.equal((await player.names(".aboard")).length, 1);
        assert.match(await player.message(), /left bank/);
    }));
