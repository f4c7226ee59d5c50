#!/usr/bin/env bash
# Every link in the manual reaches its file and heading, every page that the code names exists, and
# the README leads to every page.
# shellcheck disable=SC2016 source=../project/common.sh # backticks are Markdown here
source "$FERRY_SOURCE/tests/project/common.sh"

prose() {
    sed '/^```/,/^```/d' "$1"
}

# The names that GitHub gives a page's headings.
anchors() {
    prose "$1" | sed -nE '/^#+ /{ s/^#+ //; s/[^[:alnum:] _-]//g; y/ /-/; s/.*/\L&/p }'
}

links() {
    prose "$1" | sed 's/`[^`]*`//g' | grep -oE '\]\([^)]+\)|src="[^"]+"' |
        sed -E 's/^(\]\(|src=")//; s/.$//; /^https?:/d' | sort -u || true
}

declare -A anchors_of

# reaches FILE LINK
reaches() {
    [[ -e $1 ]] || return
    [[ $2 == *'#'* ]] || return 0
    [[ ${anchors_of[$1]-} ]] || anchors_of[$1]=$'\n'$(anchors "$1")$'\n'
    [[ ${anchors_of[$1]} == *$'\n'"${2#*#}"$'\n'* ]]
}

broken_links() {
    local link file
    while read -r link; do
        file=${1%/*}/${link%%#*}
        [[ $link != '#'* ]] || file=$1
        reaches "$file" "$link" || echo "$1: $link"
    done < <(links "$1")
}

printf '%s\n' '# A `.b` c' '[1](#a-b-c) [2](#a) [3](page.md#a-b-c) ![4](lost.png)' >page.md
[[ $(broken_links ./page.md) == $'./page.md: #a\n./page.md: lost.png' ]] ||
    fail "of a page with two broken links: $(broken_links ./page.md)"

cd "$FERRY_SOURCE"
{
    for page in ./README.md $(find apps docs graphs lib -name node_modules -prune -o -name '*.md' -print); do
        broken_links "$page"
    done
    grep -rIohE --exclude-dir=node_modules '\bdocs/[a-z-]+\.md' CMakeLists.txt apps lib tests | while read -r page; do
        [[ -f $page ]] || echo "the code names $page"
    done
    for page in docs/*.md; do
        grep -qF "]($page)" README.md || echo "the README lacks $page"
    done
} >"$scratch/broken"
expect_empty "$scratch/broken"
