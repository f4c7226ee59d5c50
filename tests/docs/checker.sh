#!/usr/bin/env bash
# page.sh passes true pages and fails false ones, and no page with code goes unchecked.
# shellcheck source=../project/common.sh
source "$FERRY_SOURCE/tests/project/common.sh"

fence='```'

# expect_block CODE MARK LINE...
expect_block() {
    printf '%s\n' "${fence}text save=words" one two three "$fence" "$fence$2" "${@:3}" "$fence" >page.md
    FERRY_PAGE=$PWD/page.md expect_exit "$1" bash "$FERRY_SOURCE/tests/docs/page.sh"
    (($1 == 0)) || expect_text err "page.md:6: "
}

expect_block 0 "console run" '$ cat words' one two three '$ true' '$ echo "[a*]" >&2' '[a*]'
expect_block 0 "console run" '$ cat words' ... t...e
expect_block 0 "console run" "\$ cat \\" words one ... two ...
expect_block 1 "console run" '$ cat words' one two
expect_block 1 "console run" '$ cat words' o...e
expect_block 1 "console run" '$ cat words' o.e ...
expect_block 1 "console run" '$ cat words' '$ true'
expect_block 1 "console run" '$ false'
expect_block 0 "sh run" 'grep -q two words'
expect_block 1 "sh run" false true
expect_block 1 "sh rnu" true
expect_block 1 sh true
expect_block 0 text false
expect_block 0 "sh checkout" 'test -f CMakeLists.txt -a ! -e build'
expect_block 1 "sh checkout" false
expect_block 0 "sh by=tests/run" false
expect_block 1 "sh by=tests/nothing" true
expect_block 0 "c build=fine" 'int main(void) {}'
expect_block 1 "c build=broken" 'int main(void) { ferry_nothing(); }'

example=apps/examples/own_puzzle.c
expect_block 0 "c copy=$example" "$(<"$FERRY_SOURCE/$example")"
expect_block 1 "c copy=$example" "$(sed 1d "$FERRY_SOURCE/$example")"
expect_block 0 "c excerpt=$example" 'ferry_session_destroy(session);' 'return error.code;'
expect_block 1 "c excerpt=$example" 'ferry_session_destroy(session);' 'return error'

cd "$FERRY_SOURCE"
for page in README.md docs/*.md; do
    # The benchmarks take minutes; tests/bench runs them at small sizes.
    if [[ $page != docs/performance.md ]] && grep -q "^$fence" "$page"; then
        grep -qF "ferry_page_test($page" tests/docs/CMakeLists.txt ||
            fail "$page has code, but no line in tests/docs/CMakeLists.txt"
    fi
done
