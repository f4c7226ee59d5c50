# shellcheck shell=bash
# A table as JSON.

# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/source/common.sh"

look_up() {
    # The line break keeps jq 1.6 from dropping the end of its input.
    { cat && echo; } | jq -jRs --slurpfile table hints.json \
        'split("\u0000")[:-1][] | ($table[0][.] // "none") + "\u0000"'
}

check_small_tables json
