#!/usr/bin/env bash
# The npm package's solution of the rule file that every host plays.
# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/hosts/common.sh"

package=$(FERRY_BUILD_DIR=$FERRY_BUILD "$root/lib/bindings/js/build")
node --input-type=module - "$package/ferry.js" <<'END' | report javascript
import { readFileSync } from "node:fs";
const { load } = await import(process.argv[2]);
const model = (await load()).open("counter.lua", { source: readFileSync("counter.lua") });
console.log(model.request("solve").plan.join("\n"));
END
