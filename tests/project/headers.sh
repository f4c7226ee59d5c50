#!/usr/bin/env bash
# Each public header stands alone in C and in C++, and the shared libraries export exactly the
# functions that the headers declare.
# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/project/common.sh"

include=$FERRY_SOURCE/lib/include
flags=(-Wall -Wextra -Wpedantic -Wconversion -Werror "-I$include")

for header in "$include"/ferry/*.h; do
    line="#include <ferry/${header##*/}>"
    printf '%s\n' "$line" "$line" >twice.c
    expect_exit 0 "$CC" -std=c11 "${flags[@]}" -fsyntax-only twice.c
    expect_exit 0 c++ -std=c++11 "${flags[@]}" -fsyntax-only -x c++ twice.c
    echo "$line" >>all.cpp
done

# The preprocessor drops comments, and leaves FERRY_API as a visibility attribute.
c++ -E -P "-I$include" all.cpp | tr '\n;' ' \n' |
    sed -nE 's/.*visibility\("default"\)\)\)[^(]*\b(ferry_\w+)\(.*/\1/p' | sort -u >declared
expect_text declared ferry_version
{
    nm --dynamic --defined-only "$FERRY_BUILD"/lib/libferry{,-*}.so | awk 'NF == 3 { print $3 }'
    echo ferry_plugin # the one that users define
} | sort >exported
diff declared exported || fail "declared (<) and exported (>) names differ"

# A declaration outside extern "C" would give C++ a mangled name to look for.
sed 's/.*/auto *use_& = &;/' declared >>all.cpp
expect_exit 0 c++ -std=c++11 "-I$include" -c all.cpp
nm --undefined-only all.o | awk '/ferry_/ { print $2 }' | sort >wanted
diff declared wanted || fail "C++ looks for other names (>) than C does (<)"
