#!/usr/bin/env bash
# Plug-ins, built as a user would build them.
# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

build() {
    cc -shared -fPIC -I"$FERRY_SOURCE/lib/include" -o "$@"
}

# n toads and n frogs change places in n(n + 2) moves: n² hops and 2n steps.
expect_frogs() {
    expect_answer 0 '.moves_left == 15 and .optimal' solve "$1"
    expect_answer 0 '.moves_left == 35' solve "$1:pairs=5"
    expect_refusal 'and one _' hint "$1" --state TTTTFFF
}
example=$FERRY_SOURCE/apps/examples/frogs_plugin.c
build plain.so "$example"
expect_frogs plain.so
expect_frogs "$FERRY_BUILD/lib/frogs.so"
build static.so "$example" "$FERRY_BUILD/lib/libferry.a" -lm
expect_frogs static.so
if [[ -e $FERRY_BUILD/lib/libferry.so ]]; then
    build linked.SO "$example" -L"$FERRY_BUILD/lib" -Wl,-rpath,"$FERRY_BUILD/lib" -lferry
    expect_frogs linked.SO
fi

# expect_fault MESSAGE SOURCE
expect_fault() {
    printf '#include <ferry/plugin.h>\n%s\n' "$2" | build bad.so -x c -
    expect_refusal "$1" hint bad.so
}
entry='const ferry_model_type *ferry_plugin(void)'
expect_fault 'ferry_plugin() is missing' 'int other;'
expect_fault 'returned NULL' "$entry { return 0; }"
expect_fault 'is not set' "$entry { static ferry_model_type type; return &type; }"
expect_fault 'lacks' "$entry { static ferry_model_type type = {sizeof type}; return &type; }"
expect_fault 'undefined symbol: absent' "void *absent(void); $entry { return absent(); }"
echo 'plain text' >text.so
expect_refusal 'cannot load text.so as a shared library' hint text.so
expect_refusal 'No such file' hint missing.so

# The server does not so much as load a plug-in without the flag.
echo '#include <stdio.h>
__attribute__((constructor)) static void mark(void) { fclose(fopen("loaded", "w")); }' >mark.c
build marking.so "$example" mark.c
echo '{"jsonrpc":"2.0","id":1,"method":"open","params":{"model":"marking.so"}}' >request
expect_exit 0 "$FERRY" serve <request
expect_json '.[0].error.message | contains("--allow-plugins")'
[[ ! -e loaded ]] || fail "the plug-in was loaded"
expect_exit 0 "$FERRY" serve --allow-plugins <request
expect_json '.[0].result.state == "TTT_FFF"'
[[ -e loaded ]] || fail "the plug-in left no mark"
