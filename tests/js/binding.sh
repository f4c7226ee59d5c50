#!/usr/bin/env bash
# Builds the package, and runs the suites in this folder and the benchmark on it.
# shellcheck source=../project/common.sh
source "$FERRY_SOURCE/tests/project/common.sh"

package=$(FERRY_BUILD_DIR=$FERRY_BUILD "$FERRY_SOURCE/lib/bindings/js/build")
mkdir node_modules
ln -s "$package" node_modules/ferry-hints
cp "$FERRY_SOURCE"/tests/js/*.mjs .
node --test ./*.test.mjs

printf 'ooooooooooBoAAooBooooooooooooooooooo\t2\n' >rushhour-hardest.tsv # B moves aside, and A leaves
expect_exit 0 "$FERRY_BUILD/bin/ferry-bench" wasm --quick --runs 1 --data . --peer "wasm=$package"
expect_text out "WebAssembly against native"
