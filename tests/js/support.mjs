import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { load } from "ferry-hints";

/**
 * A test with an engine of its own, which must hold no memory once its models are closed.
 * @param {string} name @param {(ferry: import("ferry-hints").Ferry) => unknown} body
 */
export function engineTest(name, body) {
    test(name, async () => {
        const ferry = await load();
        const { open, define } = ferry;
        /** @type {import("ferry-hints").Handle[]} */
        const models = [];
        /** @template {import("ferry-hints").Handle} T @param {T} model */
        const keep = (model) => (models.push(model), model);
        ferry.open = (spec, options) => keep(open(spec, options));
        ferry.define = (rules) => keep(define(rules));
        await body(ferry);
        for (const model of models) model.close();
        assert.equal(ferry.memoryInUse, 0);
    });
}

/** What the command line prints. With --json, so does a refusal. @param {string[]} words */
export function command(...words) {
    try {
        return execFileSync(String(process.env.FERRY), words, { encoding: "utf8", stdio: "pipe" });
    } catch (error) {
        const { status, stdout } = /** @type {{ status: number, stdout: string }} */ (error);
        if (!status || !stdout) throw error;
        return stdout;
    }
}

/** Who takes the last one wins. @param {number[]} heaps @returns {import("ferry-hints").Game<{ heaps: number[], first: boolean }>} */
export function nim(heaps) {
    return {
        start: { heaps, first: true },
        acyclic: true,
        turn: ({ heaps, first }) => (heaps.every((size) => size === 0) ? "over" : first ? "first" : "second"),
        payoff: ({ first }) => (first ? -1 : 1),
        canonical: ({ heaps, first }) => ({ first, heaps: heaps.sort() }),
        *moves({ heaps, first }) {
            for (const [heap, size] of heaps.entries()) {
                for (let left = 0; left < size; left++) {
                    const next = { heaps: heaps.map((old, i) => (i === heap ? left : old)), first: !first };
                    yield { name: `${heap}:${left}`, next };
                }
            }
        },
    };
}

/** @param {number[]} times @returns {import("ferry-hints").Puzzle<{ across: number, torch: boolean }>} */
export function bridge(times) {
    return {
        start: { across: 0, torch: false },
        solved: ({ across }) => across === 2 ** times.length - 1,
        admissible: true,
        estimate: ({ across }) => Math.max(0, ...times.filter((_, i) => !((across >> i) & 1))),
        *moves({ across, torch }) {
            const here = [...times.keys()].filter((i) => Boolean((across >> i) & 1) === torch);
            for (const a of here) {
                for (const b of here.filter((other) => other >= a)) {
                    const next = { torch: !torch, across: across ^ ((1 << a) | (1 << b)) };
                    yield { name: `${a}+${b}`, next, weight: Math.max(times[a], times[b]) };
                }
            }
        },
    };
}
