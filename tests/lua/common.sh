# shellcheck shell=bash
# shellcheck source=../cli/common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

# puzzle BODY [FIELDS [FILE]]: writes a puzzle whose `moves` has that body on line 3.
puzzle() {
    printf 'return { start = { n = 1 }, solved = function(s) return s.n == 4 end,\n  moves = function(s, emit)\n%s\n  end, %s }\n' \
        "$1" "${2:-}" >"${3:-p.lua}"
}
