#!/usr/bin/env bash
# Structs with a size can grow, and the comparison behind .ci/abi tells growth from a break.
# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/project/common.sh"

include=$FERRY_SOURCE/lib/include

# A field that was appended into tail padding would leave `size` as it was, so an older program's
# padding would be read as that field. Pointers take 8 bytes on one target, and 4 on the other.
printf '#include "%s"\n' "$include"/ferry/*.h >all.c
awk '/struct [a-z_]+ \{$/ { name = $(NF - 1); first = NR + 1 }
     NR == first && /^    uint32_t size;/ { print name }' "$include"/ferry/*.h >sized
expect_text sized ferry_model
sed 's/.*/_Static_assert(sizeof(&) <= FERRY_MAX_STRUCT_SIZE, "&");/' sized >>all.c
echo 'struct planted { double wide; int narrow; }; char use[sizeof(struct planted)];' >>all.c
for target in "$(clang -dumpmachine)" wasm32-wasi; do
    expect_exit 0 clang "--target=$target" -Wpadded -fsyntax-only "-I$include" all.c
    sed -nE "s/.*padding size of '(struct )?(\w+)'.*/\2/p" err >padded
    expect_text padded planted
    ! grep -xFf sized padded || fail "these end in padding on $target"
done

# compare EXIT FILE SED_SCRIPT: compares the record with an edited copy.
compare() {
    rm -rf edited
    cp -R "$FERRY_SOURCE/tests/project/abi-record" edited
    sed -i -E "$3" "edited/$2"
    ! cmp -s "$FERRY_SOURCE/tests/project/abi-record/$2" "edited/$2" || fail "nothing was edited by: $3"
    expect_exit "$1" "$FERRY_SOURCE/.ci/abi-compare" "$FERRY_SOURCE/tests/project/abi-record" edited
}

# append STRUCT OFFSET: the script that adds a double at that many bits.
append() {
    local double
    double=$(sed -nE "s/.*name='double'.* id='(\w+)'.*/\1/p;T;q" "$FERRY_SOURCE/tests/project/abi-record/libferry.abi")
    printf '%s\n' "/<class-decl name='$1' size/,/<\/class-decl>/ {
        s/size-in-bits='[0-9]+'/size-in-bits='$(($2 + 64))'/
        s|</class-decl>|<data-member access='public' layout-offset-in-bits='$2'>\n\
<var-decl name='later' type-id='$double'/>\n</data-member>\n&|
    }"
}

compare 0 libferry.abi "$(append ferry_model 8128)"
compare 1 libferry.abi "$(append ferry_weight 320)"
expect_text out ferry_weight
compare 1 libferry.abi "$(append ferry_model 8128); s/name='payoff_limit'/name='most'/"
expect_text out payoff_limit
compare 1 libferry.abi "s/ferry_session_undo/ferry_session_back/g"
expect_text out ferry_session_undo
compare 0 constants.txt '1i FERRY_LATER 1'
compare 1 constants.txt 's/^FERRY_DEAD .*/FERRY_DEAD 99/'
expect_text out FERRY_DEAD
