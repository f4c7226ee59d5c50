#!/usr/bin/env bash
# A build of one model that is optimised for size is smaller, and says what the full build says.
# shellcheck source=../project/common.sh
source "$FERRY_SOURCE/tests/project/common.sh"

export FERRY_BUILD_DIR=$FERRY_BUILD
build=$FERRY_SOURCE/lib/bindings/js/build

expect_exit 4 "$build" --models rivers wrong
expect_text err "no bundled model is named 'rivers'"

small=$("$build" --models river --small "$FERRY_BUILD/js-small")
full=$("$build")
(($(wc -c <"$small/ferry.wasm") < $(wc -c <"$full/ferry.wasm"))) || fail "ferry.wasm is no smaller"
zipped=$(cat "$full/ferry.wasm" "$full"/*.js | gzip -9 | wc -c)
((zipped < 400 * 1024)) || fail "the full package takes $zipped bytes gzipped"

"$FERRY" table river -o river.ferry
node "$FERRY_SOURCE/tests/js/compare_builds.mjs" "$small" "$full"
