#!/usr/bin/env bash
# Puts the Godot example in a scene, and clicks it until the puzzle is solved.
# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/hosts/common.sh"

mkdir "a game"
cp "$root/apps/examples/godot/hint_button.gd" "$here/godot_player.gd" "a game"
printf 'config_version=4\n[application]\nconfig/name="A game"\n' >"a game/project.godot"
play() {
    cp "$1" "a game/rules.lua"
    HOME=$scratch PATH=$FERRY_BUILD/bin:$PATH \
        timeout 60 godot3-server --path "a game" --script godot_player.gd
}
expect_exit 0 play counter.lua
expect_text out "Ended: solved"
! grep 'SCRIPT ERROR' err || fail "the script has errors"
sed -n 's/^Played //p' out | report godot

echo 'return {' >broken.lua
expect_exit 0 play broken.lua
expect_text out "rules.lua:1"
