// The page's end of the worker. A worker that is stuck inside a rule is replaced.

/** @typedef {import("./messages.js").Order} Order */
/** @typedef {import("./messages.js").Report} Report */

const PATIENCE_MS = 300;

export class Engine {
    /** @type {Worker | undefined} */
    #worker;
    #module;
    #receive;
    /** Orders that outdate all earlier reports, and that the worker has not yet heard. */
    #unheard = 0;
    #isBusy = false;
    #deadline = 0;
    /** @type {Order | undefined} What a new worker must be told first. */
    #study;

    /** @param {WebAssembly.Module} module @param {(report: Report) => void} receive */
    constructor(module, receive) {
        this.#module = module;
        this.#receive = receive;
    }

    /** @param {Order} order */
    send(order) {
        if (order.kind === "study") this.#study = order;
        if (order.kind === "move" && this.#study?.kind === "study") this.#study = { ...this.#study, line: order.line };
        if (!this.#worker && order.kind === "stop") return;
        if (!this.#worker && order.kind !== "study" && this.#study) this.send(this.#study);
        const worker = (this.#worker ??= this.#start());
        worker.postMessage(order);
        if (order.kind !== "study" && order.kind !== "stop") return;
        this.#unheard++;
        clearTimeout(this.#deadline);
        if (this.#isBusy) this.#deadline = window.setTimeout(() => this.#replace(order), PATIENCE_MS);
    }

    #start() {
        const worker = new Worker(new URL("worker.js", import.meta.url));
        worker.postMessage({ kind: "start", module: this.#module });
        worker.onmessage = (/** @type {MessageEvent<Report>} */ { data: report }) => {
            if (worker !== this.#worker) return;
            this.#isBusy = report.kind !== "progress" || report.text !== "";
            if (report.kind === "heard" && --this.#unheard === 0) clearTimeout(this.#deadline);
            else if (!this.#unheard) this.#receive(report);
        };
        worker.onerror = () => {
            this.#drop();
            this.#receive({ kind: "error", message: "The engine could not run. Reload the page.", fatal: true });
        };
        return worker;
    }

    #drop() {
        this.#worker?.terminate();
        this.#worker = undefined;
        this.#unheard = 0;
        this.#isBusy = false;
    }

    /** @param {Order} order */
    #replace(order) {
        this.#drop();
        this.send(order.kind === "study" ? this.#study ?? order : order);
    }
}
