// What the games keep: over a reload, over a restart, and from the address.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, Player, TAP, open, visit } from "./browser.mjs";

/** @param {Player} player */
async function reload(player) {
    await player.page.reload();
    await player.game.waitFor();
}

/** @param {Player} player */
function countDiscs(player) {
    return player.game.locator(".disc").count();
}

test("a reload keeps the river's position and history", () =>
    visit("#river", async (player) => {
        await player.press("d", "d", "s");
        await reload(player);
        assert.match(await player.message(), /right bank/);
        assert.equal(await player.game.locator(".count").textContent(), "3 moves");
        await player.press("u", "u");
        assert.equal((await player.names(".aboard")).length, 1);
    }));

test("a reload keeps the tiles' puzzle, moves and shuffle", () =>
    visit("#tiles", async (player) => {
        await player.game.getByLabel("Shuffle").selectOption("Gentle");
        const dealt = await player.names("button.tile");
        await player.hint();
        await player.press("h");
        const played = await player.names("button.tile");
        await reload(player);
        assert.deepEqual(await player.names("button.tile"), played);
        assert.equal(await player.game.getByLabel("Shuffle").inputValue(), "12");
        await player.press("u");
        assert.deepEqual(await player.names("button.tile"), dealt);
        await player.button("New game").click();
        assert.notDeepEqual(await player.names("button.tile"), dealt);
        await player.press("u");
        assert.deepEqual(await player.names("button.tile"), dealt);
    }));

test("Connect Four keeps its settings, and a change of side can be undone", () =>
    visit("#connect4", async (player) => {
        const [skill, side] = ["Skill", "You play"].map((name) => player.game.getByLabel(name));
        await skill.selectOption("Easy");
        await player.press("4");
        await reload(player); // before the reply, which must still come
        assert.match(await player.message(), /Your turn/);
        const played = await player.names(".column");
        await side.selectOption("second");
        assert.match(await player.message(), /Undo brings back your last game/);
        await reload(player);
        assert.deepEqual([await skill.inputValue(), await side.inputValue()], ["easy", "second"]);
        assert.equal(await countDiscs(player), 1);
        await player.button("Undo").click();
        assert.deepEqual(await player.names(".column"), played);
        assert.equal(await side.inputValue(), "first");
        await player.press("u");
        assert.equal(await countDiscs(player), 0);
    }));

test("a restarted game can be brought back, even after moves in the new one", () =>
    visit(
        "#river",
        async (player) => {
            await player.press("d", "d", "s");
            await player.button("Restart")[TAP]();
            await player.button("Restart")[TAP]();
            await player.button("Board priest 1")[TAP]();
            await player.button("Last game")[TAP]();
            assert.match(await player.message(), /right bank/);
            await player.press("b");
            assert.match((await player.names(".aboard")).join(), /^Land priest[^,]*, in the boat$/);
        },
        PHONE,
    ));

test("the games start with storage that is spoiled or forbidden", async () => {
    const spoil = () => {
        if (!location.port) return; // Firefox runs this on its blank page too
        const record = { side: "first", moves: ["fly"] };
        localStorage.setItem("ferry.games.river", JSON.stringify({ record }));
        localStorage.setItem("ferry.games.tiles", "{");
    };
    const forbid = () => {
        const refuse = () => {
            throw new Error("forbidden");
        };
        Object.assign(Storage.prototype, { getItem: refuse, setItem: refuse });
    };
    /** @param {import("./browser.mjs").Page} page */
    const play = async (page) => {
        const player = new Player(page);
        await player.button("Board devil").click();
        assert.match(await player.message(), /Sail when you are ready/);
    };
    for (const script of [spoil, forbid])
        await open("", play, DESKTOP, (page) => page.addInitScript(script));
});

test("a position in the address may have a +, and gives way to a normal game", () =>
    visit("?river=1P3DB+PP", async (player) => {
        assert.equal((await player.names(".aboard")).length, 2);
        await player.press("Shift+P");
        await reload(player);
        assert.equal((await player.names(".aboard")).length, 1);
        await player.press("r");
        assert.equal((await player.names(".aboard")).length, 2);
        await player.button("New game").click();
        await reload(player);
        assert.equal((await player.names(".aboard")).length, 0);
    }));

test("a + may also stand for a space, and the address need not name the game twice", () =>
    visit("?tiles=1+2+3+4+5+6+7+8+9+10+11+12+13+14+0+15", async (player) => {
        assert.match(await player.hint(), /Slide 15 left/);
    }));

test("a position with no move says so", () =>
    visit("?river=3P3D", async (player) => {
        assert.equal(await player.message(), "There is no move from here. Start a new game.");
        await player.press("n");
        assert.match(await player.message(), /left bank. Pick a priest/);
    }));
