#!/usr/bin/env bash
# Starts the LÖVE example as the manual says, in a window, and clicks its button until it is solved.
# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/hosts/common.sh"

# LÖVE runs conf.lua before main.lua.
mkdir -p "$build_dir/love/game"
cp "$here/love_conf.lua" "$build_dir/love/game/conf.lua"
play() {
    HOME=$scratch FERRY_BUILD_DIR=$build_dir CMAKE_BUILD_TYPE=Debug \
        xvfb-run --auto-servernum "$root/apps/examples/love/run" "$1"
}
expect_exit 0 play counter.lua
expect_text out "No move: solved"
sed -n 's/^Played //p' out | report love

echo 'return { start = 1, solved = function() end, moves = function() os.exit() end }' >escape.lua
expect_exit 1 play escape.lua
expect_text out "rules.lua:1"
