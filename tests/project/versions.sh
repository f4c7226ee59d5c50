#!/usr/bin/env bash
# One program runs against the shared libraries when built with older headers, whose structs are
# shorter, and with newer ones, whose structs are longer.
# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/project/common.sh"

# edit_headers FOLDER AWK_RULES: the rules see `name`, that of the struct with a size that they are
# in, and `closing`, which is true on its last line.
edit_headers() {
    mkdir -p "$1/ferry"
    for header in "$FERRY_SOURCE"/lib/include/ferry/*.h; do
        awk 'closing { name = "" }
             /struct [a-z_]+ \{$/ { opened = $(NF - 1); first = NR + 1 }
             NR == first && /^    uint32_t size;/ { name = opened }
             { closing = name && /^}/ }'"$2" "$header" >"$1/ferry/${header##*/}"
    done
}

run_with() {
    # shellcheck disable=SC2086 # SANITIZE is one flag or none
    expect_exit 0 "$CC" -std=c11 -Wall -Werror $SANITIZE "-I$1" "${@:2}" -o program \
        "$FERRY_SOURCE/tests/project/versions.c" "-L$FERRY_BUILD/lib" \
        "-Wl,-rpath,$FERRY_BUILD/lib" -lferry-render -lferry
    expect_exit 0 ./program
}

# shellcheck disable=SC2016 # awk's own variables
edit_headers older '
    BEGIN {
        split("model expand model_options params budget nodes session_options solver " \
              "space_options flags render_options format check_options states node depth " \
              "table_options name table_hint moves_left position_options past_goal", words)
        for (i = 1; i in words; i += 2) last["ferry_" words[i]] = words[i + 1]
    }
    closing { cutting = 0 }
    !cutting { print }
    name in last && $0 ~ "^    [a-z].*[ *]" last[name] "[;)]" { cutting = 1 }'
! grep -q 'const char \*title' older/ferry/{model,render}.h || fail "the structs were not cut"
run_with older

edit_headers newer 'closing { print "    uint64_t later[8];" } { print }'
run_with newer -DNEWER
