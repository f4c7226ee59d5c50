#!/usr/bin/env bash
# Output files appear whole or not at all, and a failed write is never a success.

# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

draw=("$FERRY" graph river --format dot)
"${draw[@]}" >expected

expect_file() {
    cmp expected "$1" || fail "$1 is not the diagram"
    [[ $(stat -L -c %a "$1") == "$2" ]] || fail "$1 has mode $(stat -L -c %a "$1"), not $2"
}

umask 027
expect_exit 0 "${draw[@]}" -o new.dot
expect_file new.dot 640
echo old >private.dot
chmod 600 private.dot
expect_exit 0 "${draw[@]}" -o private.dot
expect_file private.dot 600

# A link stays a link, even before its file exists.
mkdir folder
ln -s real.dot folder/link.dot
for _ in created replaced; do
    expect_exit 0 "${draw[@]}" -o folder/link.dot
    [[ -L folder/link.dot ]] || fail "the link was replaced"
    expect_file folder/real.dot 640
    echo old >folder/real.dot
done

# What cannot be replaced is written through.
"${draw[@]}" -o /dev/stdout | cmp - expected
echo first >log
"${draw[@]}" -o /dev/stdout >>log
{ echo first && cat expected; } | cmp - log
mkfifo pipe
cat pipe >received &
expect_exit 0 "${draw[@]}" -o pipe
wait $!
cmp received expected

# A write that fails part of the way leaves the old file, and nothing else.
mkdir full
echo old >full/river.dot
(ulimit -f 1 && expect_exit 4 "${draw[@]}" -o full/river.dot)
expect_text err 'cannot write full/river.dot'
[[ $(ls -A full) == river.dot && $(<full/river.dot) == old ]] || fail "left: $(ls -lA full)"

expect_exit 2 "${draw[@]}" -o absent/river.dot
expect_text err 'cannot write absent/river.dot'
expect_exit 2 "${draw[@]}" -o folder

into_full_disk() { "$@" >/dev/full; }
for words in --version 'hint river' 'hint river --json' 'count river' 'graph river' \
    'hint river --batch -'; do
    read -ra arguments <<<"$words"
    expect_exit 4 into_full_disk "$FERRY" "${arguments[@]}" <<<2P2D
    expect_text err 'No space left'
done

# A reader that leaves ends even an endless batch, quietly.
until_reader_leaves() {
    yes 2P2D 2>/dev/null | "$FERRY" hint river --batch - | head -n 1
    return "${PIPESTATUS[1]}"
}
expect_exit 4 until_reader_leaves
expect_empty err
