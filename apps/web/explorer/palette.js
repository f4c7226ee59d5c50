// The colours that canvases use. explorer.css has the same ones for the rest of the page.
export const INK = "#1c2128";
export const PAPER = "#fbf8f0";
export const NIGHT = "#12162e";
export const LINE = "#6670a8";
export const FAINT = "#b9bfdd";
export const BEST = "#ffcf56";
export const PLAYER = "#ffffff";
export const TRAIL = "#ff7ad9";
export const FOUND = "#7df9ff";
export const GOOD = "#6fe3a1";
export const BAD = "#ff8577";
export const NEUTRAL = "#9aa3c7";
export const DEAD = "#737a9c";
export const SIDES = ["#6db8ff", "#ffab5e"];

export const SANS = '"Segoe UI", Roboto, "Liberation Sans", system-ui, sans-serif';
export const MONO = 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace';

/** @param {number} colour as 0xRRGGBB */
export const hex = (colour) => `#${colour.toString(16).padStart(6, "0")}`;

const SHADES = 24;

/** From green at a goal, through blue, to violet at the furthest. @param {number} share 0 to 1 */
export function distanceColour(share) {
    const step = Math.round(share * SHADES) / SHADES;
    return `hsl(${150 + 130 * step} ${68 + 22 * step}% ${60 + 16 * step}%)`;
}

/** @param {number} share from -1, the second player's best, to 1, the first's */
export function valueColour(share) {
    const step = Math.ceil(Math.abs(share) * SHADES) / SHADES;
    return step ? `hsl(${share > 0 ? 209 : 29} ${35 + 65 * step}% 70%)` : NEUTRAL;
}
