// The studio: rules on one side, and on the other the explorer, kept up with them by a worker.
import { add, find, part, setAvailable } from "../explorer/dom.js";
import { Explorer } from "../explorer/explorer.js";
import { Space } from "../explorer/space.js";
import { Editor } from "./editor.js";
import { Engine } from "./engine.js";
import { showAnalysis, showCheck } from "./findings.js";
import * as shelf from "./shelf.js";
import "./studio.css";

/** @typedef {import("./messages.js").Report} Report */

const TYPING_PAUSE_MS = 150;
/** @type {Record<string, string>} Each example's source by its name, which bundle.mjs fills in. */
const examples = /** @type {any} */ (globalThis).FERRY_EXAMPLES;

const { body } = document;
const files = find(body, ".files", HTMLSelectElement);
const params = find(body, ".params", HTMLInputElement);
const news = part(body, "news");
const editor = new Editor(part(body, "editor"), (source) => edit({ source }));
const explorer = new Explorer(part(body, "frame"), moved);

/** @param {string} name */
const example = (name) => shelf.checkedWork({ name, source: examples[name] });
const [FIRST_EXAMPLE] = Object.keys(examples);
let work = shelf.lastWork() ?? example(FIRST_EXAMPLE);
let pause = 0;
let isShared = false;
/** What the foot says once the worker is idle. */
let notice = { text: "", tone: "plain" };

// ---- The foot ----

/** @param {string} text @param {string} tone */
function say(text, tone) {
    news.textContent = text;
    news.dataset.tone = tone;
}

/** @param {string} text */
function announce(text, tone = "plain") {
    notice = { text, tone };
    say(text, tone);
}

/** @param {string} text Empty once all is done. */
function showProgress(text) {
    part(body, "stop").hidden = !text;
    if (text && notice.tone !== "bad") say(`${text}…`, "busy");
    else say(notice.text || "Up to date.", notice.tone);
}

// ---- The work ----

function keep() {
    if (isShared) history.replaceState(null, "", location.pathname); // that link is out of date
    isShared = false;
    try {
        shelf.keep(work);
    } catch {
        announce("This browser will not keep your work. Save it as a file.", "bad");
    }
}

function listFiles() {
    files.replaceChildren();
    const isExample = examples[work.name] === work.source;
    const groups = { Opened: work.isDraft || isExample ? [] : [work.name], Yours: shelf.draftNames(), Examples: Object.keys(examples) };
    const current = work.isDraft ? "Yours" : isExample ? "Examples" : "Opened";
    for (const [label, names] of Object.entries(groups).filter(([, all]) => all.length)) {
        const group = add(files, "optgroup", { label });
        for (const name of names)
            add(group, "option", { value: `${label}/${name}`, textContent: name, selected: label === current && name === work.name });
    }
    setAvailable(part(body, "delete"), work.isDraft);
}

function study() {
    clearTimeout(pause);
    pause = 0;
    part(body, "lines").textContent = "";
    part(body, "printed").hidden = true;
    showAnalysis(part(body, "figures"));
    showCheck(part(body, "problems"), undefined, visit);
    engine.send({ kind: "study", rules: { name: work.name, source: work.source, params: work.params }, line: explorer.line });
    showProgress("Reading the rules");
}

/** @param {import("./shelf.js").Work} next */
function show(next) {
    work = next;
    announce("");
    editor.show(work);
    params.value = work.params;
    explorer.history = work.history;
    body.dataset.stale = "true";
    listFiles();
    study();
}

/** @param {import("./shelf.js").Work} next */
function begin(next) {
    show(next);
    keep();
}

/** Takes up another tab's edit of this draft, which the next move here would otherwise undo. @param {StorageEvent} event */
function followOtherTab({ key }) {
    const kept = work.isDraft && key === shelf.draftKey(work.name) && shelf.draft(work.name);
    if (kept && (kept.source !== work.source || kept.params !== work.params)) show(kept);
}

/** The first edit of an example, a file or a link makes a draft of it. @param {{ source?: string, params?: string }} change */
function edit(change) {
    const isNew = !work.isDraft && "source" in change;
    work = { ...work, ...change, ...(isNew && { name: shelf.freeName(work.name), isDraft: true }) };
    notice = { text: "", tone: "plain" };
    say("Reading the rules…", "busy");
    keep();
    if (isNew) listFiles();
    clearTimeout(pause);
    pause = window.setTimeout(study, TYPING_PAUSE_MS);
}

function moved() {
    work.history = explorer.history;
    keep();
    if (explorer.space?.complete && !explorer.space.base.length) return;
    engine.send({ kind: "move", line: explorer.line });
    showProgress("Looking around");
}

/** @param {string[]} line */
function visit(line) {
    showPane("explore");
    explorer.go(line);
}

// ---- The worker's reports ----

/** Writes a search's answer into the first state of a space that is cut. @param {Extract<Report, { kind: "hint" }>} report */
function takeHint({ answer, line, busy }) {
    const { space } = explorer;
    if (!space || space.base.join("\n") !== line.join("\n")) return;
    const [state] = space.states;
    const value = space.data.game ? (state.turn === "second" ? -1 : 1) * (answer.value ?? 0) : (answer.cost ?? 0);
    if (state.status === "unknown" || (!state.optimal && answer.status === "solvable"))
        Object.assign(state, { status: answer.status, movesLeft: answer.moves_left ?? -1, value, optimal: Boolean(answer.optimal) });
    if (answer.move !== undefined && !answer.arbitrary) for (const move of state.moves) move.best = move.name === answer.move;
    if (explorer.state === state) explorer.advise({ plan: answer.plan, guess: answer.guess ?? answer.move, busy });
}

/** @param {Report} report */
function receive(report) {
    if (pause) return; // it is about rules that have since been edited
    switch (report.kind) {
        case "space":
            body.dataset.stale = "false";
            editor.mark([], "error");
            return explorer.show(new Space(report.data, report.base));
        case "hint": return takeHint(report);
        case "analysis": return showAnalysis(part(body, "figures"), report.result);
        case "check":
            editor.mark(report.result.unfired_rules ?? [], "warning");
            if (report.result.problems.length) announce("The check found a problem: see the findings.", "bad");
            return showCheck(part(body, "problems"), report.result, visit);
        case "file":
            announce("Downloaded.");
            return shelf.download(work.name.replace(/\.\w+$/, `${report.format === "dot" ? "-states" : ""}.${report.format}`), report.contents);
        case "printed":
            part(body, "printed").hidden = false;
            return part(body, "lines").append(`${report.text}\n`);
        case "progress": return showProgress(report.text);
        case "error":
            if (report.fatal) body.dataset.stale = "true";
            if (report.fatal) editor.mark([report.message], "error");
            return announce(report.message, "bad");
    }
}

// ---- The controls ----

/** @param {string} pane */
function showPane(pane) {
    body.dataset.pane = pane;
    for (const button of body.querySelectorAll(".panes button")) button.ariaPressed = String(button.getAttribute("data-pane") === pane);
}

/** @param {string} what @param {Promise<import("./shelf.js").Work>} opening */
async function open(what, opening) {
    try {
        begin(await opening);
    } catch (error) {
        announce(`${what} was not opened: ${error instanceof Error ? error.message : error}.`, "bad");
    }
}

/** The link is taken out of the address, so that a reload shows the work as it is by then. */
function openLink() {
    const link = location.hash.slice(1);
    history.replaceState(null, "", location.pathname);
    if (link) open("The link", shelf.fromLink(link));
}

async function share() {
    const link = new URL(`#${await shelf.toLink(work)}`, location.href).href;
    history.replaceState(null, "", link);
    isShared = true;
    try {
        await navigator.clipboard.writeText(link);
        announce("A link to these rules and this position is on the clipboard.");
    } catch {
        announce("The address bar now has a link to these rules and this position.");
    }
}

function connectControls() {
    const chooser = find(body, ".chooser", HTMLInputElement);
    const downloads = find(body, ".download", HTMLSelectElement);
    files.onchange = () => {
        const [group, name] = files.value.split("/");
        begin(group === "Examples" ? example(name) : (shelf.draft(name) ?? work));
    };
    params.oninput = () => edit({ params: params.value });
    part(body, "open").onclick = () => chooser.click();
    chooser.onchange = async () => {
        for (const file of chooser.files ?? []) await open(file.name, shelf.fromFile(file));
        chooser.value = "";
    };
    part(body, "save").onclick = () => shelf.download(work.name, work.source);
    part(body, "share").onclick = share;
    downloads.onchange = () => {
        if (pause) study();
        engine.send({ kind: "download", format: downloads.value });
        showProgress("Preparing the download");
        downloads.value = "";
    };
    part(body, "delete").onclick = () => {
        if (!work.isDraft || !confirm(`Delete ${work.name} from this browser?`)) return;
        shelf.deleteDraft(work.name);
        begin(example(FIRST_EXAMPLE));
    };
    part(body, "stop").onclick = () => {
        engine.send({ kind: "stop" });
        announce("Cancelled.");
        showProgress("");
        explorer.advise({});
    };
    for (const button of body.querySelectorAll(".panes button"))
        button.addEventListener("click", () => showPane(button.getAttribute("data-pane") ?? ""));
    onhashchange = openLink;
    onstorage = followOtherTab;
}

const module = await fetch(new URL("ferry.wasm", import.meta.url))
    .then(async (response) => WebAssembly.compile(await response.arrayBuffer()))
    .catch((error) => {
        say("The studio could not be loaded. Open this page at its web address, or reload it.", "bad");
        throw error;
    });
const engine = new Engine(module, receive);
connectControls();
begin(work);
openLink();
