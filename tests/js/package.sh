#!/usr/bin/env bash
# The package is packed, installed in another folder, and runs the example of docs/javascript.md.
# shellcheck source=../project/common.sh
source "$FERRY_SOURCE/tests/project/common.sh"

export npm_config_cache=$scratch/cache npm_config_offline=true
package=$(FERRY_BUILD_DIR=$FERRY_BUILD "$FERRY_SOURCE/lib/bindings/js/build")
archive=$(npm pack --silent "$package")
version=$("$FERRY" --version)
[[ $archive == "ferry-hints-${version##* }.tgz" ]] || fail "$archive is not of $version"

mkdir "a game"
cd "a game"
echo '{}' >package.json
npm install --silent --no-audit --no-fund "../$archive"
[[ -f node_modules/ferry-hints/ferry.d.ts ]] || fail "the types are missing"
cp "$FERRY_SOURCE/apps/examples/hints.mjs" .
expect_exit 0 node hints.mjs
expect_empty err
diff out - <<'END'
river: play P, 10 moves left
count: add double add double
END
