// The lifetime of what the engine holds for a JavaScript object.
import { FerryError } from "./checks.js";

export class Handle {
    #kind;
    #address;
    #release;
    /** @type {Set<Handle>} */
    #needs = new Set();
    /** @type {Set<Handle>} */
    #dependants = new Set();

    /**
     * @param {import("./engine.js").Engine} engine @param {string} kind
     * @param {number} address @param {() => void} release
     */
    constructor(engine, kind, address, release) {
        this.engine = engine;
        this.#kind = kind;
        this.#address = address;
        this.#release = release;
    }

    get address() {
        if (this.closed) throw new FerryError("closed", `the ${this.#kind} is closed`);
        return this.#address;
    }

    get closed() {
        return this.#address === 0;
    }

    /** From now on, closing `other` closes this first. @param {Handle} other */
    need(other) {
        this.#needs.add(other);
        other.#dependants.add(this);
        return this;
    }

    /** Finishes opening this handle, which is closed if that fails. @param {() => unknown} finish */
    checked(finish) {
        try {
            finish();
            return this;
        } catch (error) {
            this.close();
            throw error;
        }
    }

    /** The address of a handle that a user passed in. @param {unknown} handle @param {string} kind */
    addressOf(handle, kind) {
        if (handle instanceof Handle && handle.#kind === kind && handle.engine === this.engine) return handle.address;
        throw new FerryError("bad-input", `expected a ${kind} that this engine opened`);
    }

    close() {
        if (this.closed) return;
        this.engine.checkIdle();
        for (const dependant of this.#dependants) dependant.close();
        for (const other of this.#needs) other.#dependants.delete(this);
        this.#address = 0;
        this.#release();
    }
}
