// Sends keys to the game that is showing, wherever the focus is.

const STEERING = /^(Arrow|Page|Home$|End$)/;

/**
 * A drop-down keeps the focus after it is used, and would take a letter or an arrow as a new
 * choice. So it is left only the arrows of someone who has just come to it with Tab.
 * @param {() => import("./game.js").Game} currentGame
 */
export function routeKeys(currentGame) {
    let isTabbing = false;
    addEventListener("pointerdown", () => (isTabbing = false));
    addEventListener("keydown", (event) => {
        const steers = STEERING.test(event.key);
        if (!steers && event.key !== "Shift") isTabbing = event.key === "Tab";
        if (event.ctrlKey || event.metaKey || event.altKey) return;
        const game = currentGame();
        if (event.target instanceof HTMLSelectElement) {
            if (steers ? isTabbing : !/^\S$/.test(event.key)) return;
            event.preventDefault();
            game.stage.focus({ preventScroll: true });
        }
        if (game.press(event)) event.preventDefault();
    });
}
