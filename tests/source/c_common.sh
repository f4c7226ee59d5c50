# shellcheck shell=bash
# Runs a generated header, as C11 and as C++, with trigraphs on and strict warnings.

# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/source/common.sh"

cat >main.c <<'END'
#include "hints.h"
#include "hints.h"
#include <stdio.h>

int main(void)
{
    static char state[8192];
    size_t length = 0;
    for (int byte; (byte = getchar()) != EOF;) {
        state[length++] = (char)byte;
        if (byte) continue;
        const char *move = hints_lookup(state);
        printf("%s%c", move ? move : "none", 0);
        length = 0;
    }
    return hints_lookup(NULL) != NULL;
}
END

look_up() {
    local strict=(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wcast-qual -Wwrite-strings -Werror)
    "$CC" -std=c11 "${strict[@]}" main.c -o as_c
    c++ -std=c++11 "${strict[@]}" -x c++ main.c -o as_cpp
    ./as_c >from_c
    ./as_cpp <states | cmp - from_c >&2 || fail "C and C++ disagree"
    cat from_c
}
