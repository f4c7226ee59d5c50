// Loads Ferry, and shows the game that the address names: #tiles, or ?connect4=4455#connect4.
import { FerryError, load } from "ferry";
import { createConnect4 } from "./connect4.js";
import { find } from "./dom.js";
import { routeKeys } from "./keys.js";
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

/**
 * A + may be part of a state, as in 1P3DB+PP, or may be a form's way to write a space.
 * @param {Game} game
 * @param {string} state
 */
function startFrom(game, state) {
    let refusal = "";
    for (const spelling of new Set([state, state.replaceAll("+", " ")])) {
        try {
            return game.start(spelling);
        } catch (error) {
            if (!(error instanceof FerryError)) throw error;
            refusal ||= error.message;
        }
    }
    complain(`The position in the address was not used: ${refusal}`);
}

/**
 * A position leaves the address once it is read, so that a reload goes on with the game.
 * @param {Game[]} games
 */
function readAddress(games) {
    const address = new URL(location.href);
    const fields = new URLSearchParams(address.search.replaceAll("+", "%2B"));
    for (const game of games) {
        const state = fields.get(game.section.id);
        if (!state) continue;
        startFrom(game, state);
        address.searchParams.delete(game.section.id);
        address.hash ||= game.section.id;
    }
    history.replaceState(null, "", address);
}

/** @param {Game[]} games */
function findChosen(games) {
    return games.find((game) => `#${game.section.id}` === location.hash) ?? games[0];
}

/** @param {Game[]} games */
function showChosen(games) {
    const chosen = findChosen(games);
    for (const game of games) {
        game.show(game === chosen);
        const link = find(document, `nav [href="#${game.section.id}"]`, HTMLElement);
        link.ariaCurrent = game === chosen ? "page" : null;
    }
}

try {
    const ferry = await load();
    const games = [
        createRiver(ferry, find(document, "#river", HTMLElement)),
        createTiles(ferry, find(document, "#tiles", HTMLElement)),
        createConnect4(ferry, find(document, "#connect4", HTMLElement)),
    ];
    notice.hidden = true;
    readAddress(games);
    showChosen(games);
    addEventListener("hashchange", () => showChosen(games));
    routeKeys(() => findChosen(games));
    for (const action of ["click", "keydown", "hashchange"])
        addEventListener(action, () => (notice.hidden = true));
} catch (error) {
    console.error(error);
    complain("The games could not start. Check your connection, and reload the page.");
}
