#!/usr/bin/env bash
# Every kind of endless call is stopped. They run side by side, since each takes the full 5 s.
# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/lua/common.sh"

bodies=(
    'while true do end'
    'while true do pcall(function() while true do end end) end'
    'xpcall(function() while true do end end, function() while true do end end)'
    'local x <close> = setmetatable({}, { __close = function() while true do end end }) error()'
    'string.find(("a"):rep(200), ("a*"):rep(20) .. "b")'
    'string.gsub(("a"):rep(200), ("(.-)"):rep(20) .. "b", "")'
    'while true do table.move({}, 1, 1 << 23, 2) end'
    'table.sort({ 1, 2 }, function() while true do end end)'
    'local x = ("x"):rep(1 << 24) while true do x:upper() end'
)
runs=()
for i in "${!bodies[@]}"; do
    mkdir "$i"
    (
        cd "$i"
        puzzle "${bodies[i]}"
        expect_exit 3 timeout 60 "$FERRY" solve p.lua
        expect_text err 'p.lua:3: stopped after the limit of 5 seconds'
    ) &
    runs+=($!)
done
for run in "${runs[@]}"; do wait "$run"; done
