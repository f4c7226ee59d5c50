# shellcheck shell=bash
# A table as an ES module.

# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/source/common.sh"

cat >main.mjs <<'END'
import { readFileSync } from "node:fs";
import { lookup } from "./hints.mjs";

const states = readFileSync(0, "utf8").split("\0").slice(0, -1);
process.stdout.write(states.map((state) => (lookup(state) ?? "none") + "\0").join(""));
END

look_up() {
    node main.mjs
}

check_small_tables mjs
check_model mjs tiles:size=3x3
