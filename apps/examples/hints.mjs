// Hints in JavaScript: from a bundled puzzle, and from rules of your own.
import { load } from "ferry-hints";

const ferry = await load();

const river = ferry.open("river");
const crossing = river.session();
crossing.play("PD");
const hint = await crossing.think({ ms: 1000 }); // the page stays alive meanwhile
console.log(`river: play ${hint.move}, ${hint.movesLeft} moves left`);
river.close(); // and its sessions with it

const count = ferry.define({
    start: { n: 1 },
    moves: ({ n }) => [
        { name: "add", next: { n: n + 1 } },
        { name: "double", next: { n: n * 2 } },
    ],
    solved: ({ n }) => n === 10,
    lost: ({ n }) => n > 10,
});
const { plan } = await count.session().think({ plan: true });
console.log(`count: ${plan.join(" ")}`);
count.close();
