# shellcheck shell=bash
# A table as a C header.

# shellcheck source=c_common.sh
source "$FERRY_SOURCE/tests/source/c_common.sh"

check_small_tables h

# Several tables fit in one file, and one that is not used draws no warning.
expect_exit 0 "$FERRY" table river -o river.h
expect_exit 0 "$FERRY" table jugs -o int.h
printf '#include "river.h"\n#include "int.h"\nint main(void) { return !river_lookup("3P3DB"); }\n' >two.c
"$CC" -std=c11 -Wall -Wextra -Werror two.c -o two
./two
