# shellcheck shell=bash
# A table as a Lua module, in the version with the tightest limits.

# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/source/common.sh"

cat >main.lua <<'END'
local hints = require("hints")
for state in io.read("*a"):gmatch("(%Z*)%z") do
  io.write(hints.lookup(state) or "none", "\0")
end
END

look_up() {
    lua5.1 main.lua
}

check_small_tables lua
check_model lua tiles:size=3x3
check_model lua hanoi:discs=12 # over 2^18 constants
