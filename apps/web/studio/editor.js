// The editor of the rules, which is CodeMirror.
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { tags } from "@lezer/highlight";
import { basicSetup, EditorView } from "codemirror";

const THEME = [
    EditorView.theme({
        ".cm-scroller": { font: "0.9rem/1.5 var(--mono)" },
        ".cm-gutters": { color: "#8d94ba", backgroundColor: "var(--night)", border: "none" },
        ".cm-activeLine, .cm-activeLineGutter": { backgroundColor: "#ffffff0d" },
    }, { dark: true }),
    syntaxHighlighting(HighlightStyle.define([
        { tag: tags.keyword, color: "var(--gold)" },
        { tag: tags.string, color: "var(--good)" },
        { tag: tags.number, color: "#8fc7ff" },
        { tag: tags.comment, color: "var(--faint)", fontStyle: "italic" },
    ])),
];

export class Editor {
    #view;
    #changed;

    /** @param {HTMLElement} parent @param {(source: string) => void} changed */
    constructor(parent, changed) {
        this.#view = new EditorView({ parent });
        this.#changed = changed;
    }

    /** @param {import("./messages.js").Rules} rules */
    show({ name, source }) {
        const extensions = [
            basicSetup, THEME, lintGutter(), EditorView.lineWrapping,
            /\.lua$/i.test(name) ? StreamLanguage.define(lua) : [],
            EditorView.contentAttributes.of({ "aria-label": "The rules" }),
            EditorView.updateListener.of(({ docChanged, state }) => docChanged && this.#changed(state.doc.toString())),
        ];
        this.#view.setState(EditorState.create({ doc: source, extensions }));
    }

    /** Marks each message at the line that it names, as in "rules.lua:12:" or "in line 12". @param {string[]} messages @param {"error" | "warning"} severity */
    mark(messages, severity) {
        const { state } = this.#view;
        const diagnostics = messages.flatMap((message) => {
            const number = Number(message.match(/(?:\.[a-z]+:|\bline )(\d+)\b/i)?.[1]);
            if (!number) return [];
            const { from, to } = state.doc.line(Math.min(number, state.doc.lines));
            return [{ from, to, severity, message }];
        });
        this.#view.dispatch(setDiagnostics(state, diagnostics));
    }
}
