#!/usr/bin/env bash
# Pattern databases and their cache. Under --nodes, what is built does not depend on the clock.
# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"
export XDG_CACHE_HOME=$PWD/cache

hard=(tiles --state "0 9 11 10/7 8 6 5/4 3 2 1" --nodes 500000000 --threads 1)

# None of these builds anything: an easy board, too little memory, and a solver with no estimate.
expect_answer 0 '.moves_left == 1' solve tiles --state "1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15"
expect_answer 0 '.optimal' solve "${hard[@]}" --memory 4M
plain=$(jq .stats.nodes out)
right=".optimal and .moves_left == $(jq .moves_left out) and .stats.nodes < $plain"
expect_exit 3 "$FERRY" solve "${hard[@]}" --solver bfs --nodes 100000
[[ ! -e cache ]] || fail "a cache was written: $(ls -R cache)"

# Two processes at once leave one whole file.
"$FERRY" solve "${hard[@]}" --json >other &
expect_answer 0 "$right" solve "${hard[@]}"
wait $!
[[ $(ls -A cache/ferry) == *.patterns && $(find cache -type f | wc -l) == 1 ]] || fail "$(ls -AR)"
file=$(echo cache/ferry/*.patterns)
cp "$file" whole

# A cached run gives the same answer, and leaves the file alone.
inode=$(stat -c %i "$file")
expect_answer 0 ".stats.nodes == $(jq .stats.nodes other)" solve "${hard[@]}"
[[ $(stat -c %i "$file") == "$inode" ]] || fail "a good cache was written again"

alter() { printf 'damage' | dd of="$1" bs=1 seek=5000 conv=notrunc status=none; }
for damage in alter "truncate -s 1000" "truncate -s 0"; do
    $damage "$file"
    expect_answer 0 "$right" solve "${hard[@]}"
    cmp whole "$file" || fail "not rebuilt after: $damage"
done

XDG_CACHE_HOME=$PWD/whole/not-a-folder expect_answer 0 "$right" solve "${hard[@]}"
expect_text err "ferry: the pattern databases are not cached: cannot"
XDG_CACHE_HOME='' HOME=$PWD/home expect_answer 0 "$right" solve "${hard[@]}"
cmp whole home/.cache/ferry/*.patterns

# A batch builds once, so with no cache it warns once.
printf '%s\n' "${hard[2]}" "${hard[2]}" >boards
XDG_CACHE_HOME=$PWD/whole/not-a-folder expect_exit 0 "$FERRY" solve tiles --batch boards --json \
    --nodes 500000000
expect_json "length == 2 and all($right)"
[[ $(wc -l <err) == 1 ]] || fail "not one warning: $(<err)"
