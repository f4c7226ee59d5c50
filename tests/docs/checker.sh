#!/usr/bin/env bash
# page.sh passes true pages and fails false ones, and no page with marks goes unchecked.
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

example=apps/examples/own_puzzle.c
expect_block 0 "c copy=$example" "$(<"$FERRY_SOURCE/$example")"
expect_block 1 "c copy=$example" "$(sed 1d "$FERRY_SOURCE/$example")"
expect_block 0 "c excerpt=$example" 'ferry_session_destroy(session);' 'return error.code;'
expect_block 1 "c excerpt=$example" 'ferry_session_destroy(session);' 'return error'

cd "$FERRY_SOURCE"
for page in README.md docs/*.md; do
    if grep -qE "^${fence}[^ ]+ +[a-z]" "$page"; then
        grep -qF "ferry_page_test($page" tests/docs/CMakeLists.txt ||
            fail "$page has marked blocks, but no line in tests/docs/CMakeLists.txt"
    fi
done
