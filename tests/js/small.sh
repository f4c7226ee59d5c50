#!/usr/bin/env bash
# The smallest build of one model stays under 100 KB, and says what the full build says.
# shellcheck source=../project/common.sh
source "$FERRY_SOURCE/tests/project/common.sh"

export FERRY_BUILD_DIR=$FERRY_BUILD
build=$FERRY_SOURCE/lib/bindings/js/build

expect_exit 4 "$build" --models rivers wrong
expect_text err "no bundled model is named 'rivers'"

small=$("$build" --models river --puzzles-only --small "$FERRY_BUILD/js-small")
size=$(wc -c <"$small/ferry.wasm")
((size < 100 * 1024)) || fail "ferry.wasm takes $size bytes"

"$FERRY" table river -o river.ferry
node "$FERRY_SOURCE/tests/js/compare_builds.mjs" "$small" "$("$build")"
