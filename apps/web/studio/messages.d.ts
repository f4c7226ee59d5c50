// What the page and its worker tell each other.
import type { SpaceData } from "../explorer/data.js";

export interface Rules {
    /** A file's name, whose extension gives the language. */
    name: string;
    source: string;
    params: string;
}

/** The player's moves from the start. */
export type Line = string[];

export type Order =
    | { kind: "start"; module: WebAssembly.Module }
    | { kind: "study"; rules: Rules; line: Line }
    | { kind: "move"; line: Line }
    | { kind: "download"; format: string }
    | { kind: "stop" };

/** A result of ferry_request, as docs/serve.md has it. */
export type Result = Record<string, any>;

export type Report =
    | { kind: "heard" }
    | { kind: "space"; data: SpaceData; base: Line }
    | { kind: "hint"; answer: Result; line: Line; busy: boolean }
    | { kind: "analysis"; result: Result }
    | { kind: "check"; result: Result }
    | { kind: "file"; format: string; contents: string | Uint8Array<ArrayBuffer> }
    | { kind: "printed"; text: string }
    /** `text` is empty once all is done. */
    | { kind: "progress"; text: string }
    /** With `fatal`, nothing more comes of these rules. */
    | { kind: "error"; message: string; fatal: boolean };
