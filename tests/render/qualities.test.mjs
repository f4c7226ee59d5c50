// What makes a picture fit to show, measured from its SVG with the browser's own fonts and curves.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { open } from "../web/browser.mjs";

const LEAST_TEXT_PIXELS = 10;

const TREES = [
    "minimax.dot",
    "queens.lua",
    "queens.lua:n=6",
    "connect4 --depth 2 --nodes 2000",
    "rushhour --strip",
];
const UNCROSSED = [
    ...TREES,
    "river",
    "river --labels boards --lang zh",
    "river-zh.lua",
    "hanoi",
    "hanoi:discs=4",
    "blocks.lua",
    "blocks.lua:n=4",
    "pancakes.lua",
    "chomp.lua:rows=3,cols=4",
    "romania.dot",
    "romania.dot --question --past-goal",
    "vacuum.lua",
    "wolf-goat-cabbage",
    "tictactoe --depth 2 --symmetry",
    "duel --machine phases",
    "soccer --machine player",
];
const OTHERS = [
    "tictactoe --depth 2",
    "tiles --depth 5",
    "river:priests=5,devils=5,boat=3",
    "river:clicks=true",
    "river --lost show --after PD,P,DD",
    "jugs",
    "jugs --labels boards",
    "jugs:sizes=3/5/8",
    "hanoi:discs=3,pegs=4",
    "grid",
    "tictactoe --depth 3 --symmetry",
    "chomp.lua",
    "chomp.lua:rows=3,cols=4 --impartial",
    "romania.dot --style plain",
    "bridge-and-torch",
    "jealous-husbands",
    "matchsticks",
    "lights-out --depth 2",
    "pig --depth 3 --nodes 2000",
    "duel --depth 3 --nodes 2000",
];

/** Runs in the page. Places are in the picture's own unit. */
function survey() {
    const svg = /** @type {SVGSVGElement} */ (document.querySelector("svg"));
    const all = (/** @type {Element} */ parent, /** @type {string} */ selector) =>
        /** @type {SVGPathElement[]} */ ([...parent.querySelectorAll(selector)]);
    const rectOf = (/** @type {SVGGraphicsElement} */ element) => {
        const { x, y, width, height } = element.getBBox();
        return { left: x, top: y, right: x + width, bottom: y + height, text: element.textContent };
    };
    const traceOf = (/** @type {SVGPathElement} */ path) => {
        const length = path.getTotalLength();
        const steps = path.getAttribute("d")?.split(" ").length === 3 ? 1 : Math.ceil(length / 5);
        return Array.from({ length: steps + 1 }, (_, i) => {
            const { x, y } = path.getPointAtLength((length * i) / steps);
            return { x, y };
        });
    };
    const { width, height } = svg.viewBox.baseVal;
    const words = all(svg, ".node > a > text:last-of-type, .edge text, .caption text");
    const sizes = words.map((text) => Number(text.getAttribute("font-size")));
    return {
        width,
        height,
        leastText: (Math.min(...sizes) * svg.width.baseVal.value) / width,
        caption: all(svg, ".caption text").map(rectOf),
        boxes: all(svg, ".node").map((node) => ({
            ...rectOf(all(node, "path, polygon, ellipse")[0]),
            id: all(node, "title")[0].textContent,
            texts: all(node, "text").map(rectOf),
        })),
        lines: all(svg, ".edge").map((edge) => ({
            ends: (all(edge, "title")[0].textContent ?? "").split("->"),
            trace: traceOf(all(edge, "path")[0]),
            names: all(edge, "text").map(rectOf),
        })),
    };
}

/** @typedef {ReturnType<typeof survey>} Picture */
/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ left: number, top: number, right: number, bottom: number }} Rect */

/** @param {string} words of `ferry graph` @returns {Promise<Picture>} */
async function pictureOf(words) {
    execFileSync(process.env.FERRY ?? "", ["graph", ...words.split(" "), "-o", "picture.svg"]);
    /** @type {Picture[]} */
    const found = [];
    await open(pathToFileURL("picture.svg").href, async (page) => {
        found.push(await page.evaluate(survey));
    });
    return found[0];
}

/** @param {Rect} a @param {Rect} b @param {number} slack */
function overlap(a, b, slack) {
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    return across > slack && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack;
}

/** @param {Rect} inner @param {Rect} outer */
function isWithin(inner, outer) {
    const fitsAcross = inner.left >= outer.left && inner.right <= outer.right;
    return fitsAcross && inner.top >= outer.top && inner.bottom <= outer.bottom;
}

/** @param {Point} a @param {Point} b @param {Point} c @param {Point} d */
function segmentsCross(a, b, c, d) {
    /** @type {(from: Point, to: Point, p: Point) => number} */
    const side = (from, to, p) =>
        (to.x - from.x) * (p.y - from.y) - (to.y - from.y) * (p.x - from.x);
    return side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
}

/** @param {Point[]} one @param {Point[]} other */
function tracesCross(one, other) {
    return one.some(
        (a, i) => i > 0 && other.some((c, k) => k > 0 && segmentsCross(a, one[i - 1], c, other[k - 1])),
    );
}

/** @param {Point[]} trace @param {Rect} rect @param {number} inset */
function strikes(trace, rect, inset) {
    const [left, right] = [rect.left + inset, rect.right - inset];
    const [top, bottom] = [rect.top + inset, rect.bottom - inset];
    const rim = [left, right, right, left, left].map((x, i) => ({ x, y: i % 4 < 2 ? top : bottom }));
    return tracesCross(trace, rim);
}

/** @param {Picture} picture @returns {string[]} */
function faultsOf({ width, height, caption, boxes, lines }) {
    const sheet = { left: 0, top: 0, right: width, bottom: height };
    const names = lines.flatMap((line) => line.names);
    const faults = [];
    for (const thing of [...caption, ...boxes, ...names])
        if (!isWithin(thing, sheet)) faults.push(`"${thing.text}" leaves the page`);
    for (const box of boxes) {
        if (boxes.some((other) => other !== box && overlap(box, other, 0)))
            faults.push(`${box.id} is on a box`);
        if (!box.texts.every((text) => isWithin(text, box))) faults.push(`${box.id} is too small`);
        if (caption.some((line) => overlap(line, box, 0))) faults.push(`${box.id} is on the caption`);
        for (const { ends, trace } of lines)
            if (strikes(trace, box, ends.includes(box.id ?? "") ? 4 : 0))
                faults.push(`${ends} runs through ${box.id}`);
    }
    // A text's box has some air above and below its letters.
    for (const name of names) {
        if (lines.some((line) => strikes(line.trace, name, 0.5)))
            faults.push(`"${name.text}" is on a line`);
        if ([...boxes, ...names].some((other) => other !== name && overlap(name, other, 2)))
            faults.push(`"${name.text}" is on a box or a name`);
    }
    return faults;
}

/** @param {Picture} picture */
function countCrossings({ lines }) {
    const earlier = (/** @type {number} */ i) => lines.slice(0, i);
    return lines.flatMap((a, i) => earlier(i).filter((b) => tracesCross(a.trace, b.trace))).length;
}

/** @param {string} words @param {(picture: Picture) => number} mostCrossings */
async function judge(words, mostCrossings) {
    const picture = await pictureOf(words);
    const { width, height, leastText } = picture;
    assert.deepEqual(faultsOf(picture), []);
    assert.ok(leastText >= LEAST_TEXT_PIXELS, `text is ${leastText} px high`);
    assert.ok(width < 4 * height && height < 3 * width, `it is ${width} by ${height}`);
    const crossings = countCrossings(picture);
    assert.ok(crossings <= mostCrossings(picture), `${crossings} crossings`);
    return picture;
}

const oneForEachLine = (/** @type {Picture} */ picture) => picture.lines.length;

for (const words of UNCROSSED) test(words, async () => void (await judge(words, () => 0)));
for (const words of OTHERS) test(words, async () => void (await judge(words, oneForEachLine)));

test("a tree of points has no crossings", async () => {
    const picture = await pictureOf("queens.lua:n=7");
    const lines = picture.lines.filter(({ ends }) => ends.every((end) => end.startsWith("n"))); // not to boards
    assert.equal(lines.length, 551);
    assert.equal(countCrossings({ ...picture, lines }), 0);
});

test("random graphs", async () => {
    let seed = 1;
    const below = (/** @type {number} */ limit) => (seed = (seed * 48271) % 2147483647) % limit;
    for (let round = 0; round < 12; round++) {
        const count = 4 + below(40);
        const moves = Array.from({ length: Math.floor(count * (1 + (round % 4) / 2)) }, (_, i) => {
            const [from, to] = i + 1 < count ? [below(i + 1), i + 1] : [below(count), below(count)];
            return `${from} -> ${to} [label="${"way".repeat(1 + below(3))}${i}", cost=${1 + (i % 2) * (round % 3)}]`;
        });
        writeFileSync("random.dot", `digraph { ${count - 1} [goal=true]; ${moves.join(";")} }`);
        await judge("random.dot", oneForEachLine);
    }
});

for (const [words, size] of [
    ["river", "1920x1080"],
    ["river --labels boards --lang zh", "1920x1080"],
    ["river", "1080x1440"],
    ["jugs", "1920x1080"],
    ["wolf-goat-cabbage", "1920x1080"],
    ["rushhour --strip", "1920x1080"],
])
    test(`${words} fills ${size}`, async () => {
        const picture = await judge(`${words} --size ${size}`, oneForEachLine);
        const { width, height, boxes, leastText } = picture;
        const span = (/** @type {number[]} */ places) => Math.max(...places) - Math.min(...places);
        const across = span(boxes.flatMap((box) => [box.left, box.right])) / width;
        const down = span(boxes.flatMap((box) => [box.top, box.bottom])) / height;
        assert.ok(across > 0.7 && down > 0.6, `it fills ${across} by ${down}`);
        assert.ok(leastText >= 16, `text is ${leastText} px high`);
    });

test("the measures find a picture's faults", async () => {
    const picture = await pictureOf("romania.dot");
    const [first, second] = picture.lines;
    const [box, name] = [picture.boxes[picture.boxes.length - 1], second.names[0]];
    first.trace = [
        { x: name.left - 1, y: name.top + 5 },
        { x: name.right + 1, y: name.top + 5 },
        { x: box.left + 20, y: box.top + 20 },
    ];
    first.names[0] = { ...name };
    const faults = faultsOf(picture).join();
    for (const kind of [/runs through/, /on a line/, /on a box or a name/]) assert.match(faults, kind);
});
