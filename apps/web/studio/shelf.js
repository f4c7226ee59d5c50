// Where work is kept: in the browser's storage, in a link, or in a file. All three come from
// outside, so what they hold is checked.

/** @typedef {import("./messages.js").Rules & { history: import("./messages.js").Line[], isDraft: boolean }} Work */

const DRAFT = "ferry-studio/draft/";
const CURRENT = "ferry-studio/current";
const MOST_BYTES = 4 * 2 ** 20; // as for any rule file
const NAME = /^[^:/\\]{1,100}\.(lua|dot|gv|txt|xsb|sok)$/i;

/** @param {any} given @returns {Work} */
export function checkedWork({ name, source, params = "", history = [[]], isDraft = false }) {
    const isLine = (/** @type {unknown} */ line) => Array.isArray(line) && line.every((move) => typeof move === "string");
    if (typeof name !== "string" || !NAME.test(name)) throw new Error("its name must end in .lua, .dot, .gv, .txt, .xsb or .sok");
    if (typeof source !== "string" || typeof params !== "string" || !history.length || !history.every(isLine)) throw new Error("it is damaged");
    return { name, source, params, history, isDraft: Boolean(isDraft) };
}

// ---- Storage, which a browser may refuse ----

/** @param {string} key */
function recall(key) {
    try {
        return checkedWork(JSON.parse(localStorage.getItem(key) ?? ""));
    } catch {
        return undefined;
    }
}

export const lastWork = () => recall(CURRENT);
/** @param {string} name */
export const draftKey = (name) => DRAFT + name;
/** @param {string} name */
export const draft = (name) => recall(draftKey(name));
/** @param {string} name */
export const deleteDraft = (name) => localStorage.removeItem(draftKey(name));

export function draftNames() {
    try {
        return Object.keys(localStorage).filter((key) => key.startsWith(DRAFT)).map((key) => key.slice(DRAFT.length)).sort();
    } catch {
        return [];
    }
}

/** A name like this that no draft has, so that an edit never replaces other work. @param {string} name */
export function freeName(name) {
    const taken = draftNames();
    let free = name;
    for (let number = 2; taken.includes(free); number++) free = name.replace(/\.\w+$/, `-${number}$&`);
    return free;
}

/** Throws if the browser has no room. @param {Work} work */
export function keep(work) {
    if (work.isDraft) localStorage.setItem(draftKey(work.name), JSON.stringify(work));
    localStorage.setItem(CURRENT, JSON.stringify(work));
}

// ---- Links ----

/** The part after the #, which is never sent to a server. @param {Work} work */
export async function toLink({ name, source, params, history }) {
    const json = JSON.stringify({ name, source, params, history: history.slice(-1) });
    const packed = await new Response(new Blob([json]).stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
    const letters = Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join("");
    return btoa(letters).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} link */
export async function fromLink(link) {
    let size = 0;
    let given;
    try {
        const packed = Uint8Array.from(atob(link.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
        const reader = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
        const chunks = [];
        for (let next = await reader.read(); !next.done && (size += next.value.length) <= MOST_BYTES; next = await reader.read())
            chunks.push(next.value);
        given = JSON.parse(await new Blob(chunks).text());
    } catch {
        throw new Error(size > MOST_BYTES ? "it holds more than 4 MiB" : "it is damaged, or was cut short");
    }
    return checkedWork({ ...given, isDraft: false });
}

// ---- Files ----

/** @param {File} file */
export async function fromFile(file) {
    if (file.size > MOST_BYTES) throw new Error("it is past the limit of 4 MiB");
    const bytes = new Uint8Array(await file.arrayBuffer());
    const encoding = { 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]] ?? "utf-8";
    let source;
    try {
        source = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
        throw new Error("it is not UTF-8 text; save it as UTF-8");
    }
    return checkedWork({ name: file.name.replaceAll(":", "-"), source });
}

/** @param {string} name @param {BlobPart} contents */
export function download(name, contents) {
    const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
