#!/usr/bin/env bash
# A game can link the static libraries whatever it calls its own functions.
# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/project/common.sh"

# Sanitizers and compilers add names of their own, which start with two underscores or hold a dot.
nm --extern-only --defined-only "$FERRY_BUILD"/lib/libferry{,-*}.a 2>/dev/null |
    awk 'NF == 3 && $3 !~ /^__|\./ { print $3 }' >defined
expect_text defined ferry_session_create
if grep -v '^ferry' defined; then fail "these symbols do not start with ferry"; fi

cat "$FERRY_SOURCE/apps/examples/own_puzzle.c" - >game.c <<'END'
void heap_free(void) {}
void store_open(void) {}
END
# shellcheck disable=SC2086 # it is empty or one option
"$CC" $SANITIZE -I "$FERRY_SOURCE/lib/include" game.c "$FERRY_BUILD/lib/libferry.a" -lm -pthread -o game
expect_lift_hint ./game
