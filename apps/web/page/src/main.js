// Loads Ferry, and shows the game that the address names: #tiles, or ?connect4=4455#connect4.
import { FerryError, load } from "ferry";
import { createConnect4 } from "./connect4.js";
import { find } from "./dom.js";
import { createRiver } from "./river.js";
import { createTiles } from "./tiles.js";

/** @typedef {import("./game.js").Game} Game */

const notice = find(document, "#notice", HTMLElement);

/** @param {string} text */
function complain(text) {
    notice.textContent = text;
    notice.dataset.tone = "bad";
    notice.hidden = false;
}

/** @param {Game} game */
function startFromAddress(game) {
    const state = new URLSearchParams(location.search).get(game.section.id);
    try {
        if (state) game.start(state);
    } catch (error) {
        if (!(error instanceof FerryError)) throw error;
        complain(`The position in the address was not used: ${error.message}`);
    }
}

/** @param {Game[]} games */
function showChosen(games) {
    const chosen = games.find((game) => `#${game.section.id}` === location.hash) ?? games[0];
    for (const game of games) {
        game.show(game === chosen);
        const link = find(document, `nav [href="#${game.section.id}"]`, HTMLElement);
        link.ariaCurrent = game === chosen ? "page" : null;
    }
}

/**
 * @param {Game[]} games
 * @param {KeyboardEvent} event
 */
function routeKey(games, event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target instanceof HTMLSelectElement) return;
    if (games.find((game) => !game.section.hidden)?.press(event)) event.preventDefault();
}

try {
    const ferry = await load();
    const games = [
        await createRiver(ferry, find(document, "#river", HTMLElement)),
        createTiles(ferry, find(document, "#tiles", HTMLElement)),
        createConnect4(ferry, find(document, "#connect4", HTMLElement)),
    ];
    notice.hidden = true;
    games.forEach(startFromAddress);
    showChosen(games);
    addEventListener("hashchange", () => showChosen(games));
    addEventListener("keydown", (event) => routeKey(games, event));
} catch (error) {
    complain(`The games could not start. ${error}`);
}
