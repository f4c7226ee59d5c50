#!/usr/bin/env bash
# Sokoban collections and grid maps, as people save them. The levels are corridors, so their
# distances can be counted by eye.

# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

cat >clean.xsb <<'END'
#####
#@$.#
#####

  ####
###  ##
#@$  .#
#######

######
#+$  #
#    #
######
END
expect_exit 0 "$FERRY" solve clean.xsb:level=all --json
expect_json 'map([.level, .moves_left]) == [[1, 1], [2, 3], [3, 1]]'
jq -c '[.state, .lurd]' out >expected

expect_same_levels() {
    expect_exit 0 "$FERRY" solve "$1:level=ALL" --json
    jq -c '[.state, .lurd]' out | cmp - expected || fail "other levels from: $(cat -v "$1")"
    expect_answer 0 '.moves_left == 3' solve "$1:level=2"
}

# shellcheck disable=SC2016 # a dollar is a box
for edit in 's/$/\r/' 's/ /-/g' 's/ /_/g' 's/ /\xC2\xA0/g' '1s/^/\xEF\xBB\xBF/' 's/^./\t&/' \
    's/^./   &/' 's/$/  /' 's/^$/; next/' 's/^$/Level #2/' 's/^$/# 2/' 's/^$/\n\n-----\n/' \
    's/@/p/; s/\$/b/; s/+/P/' 's/#####/5#/; s/  /2-/' '1s/$/ ; first/' 's/^$/\n########\n/' \
    's/^$/\n#########\n# Title #\n#########\n/' 's/^$/Title: t\nAuthor: a@b.c\nComment: one line/'; do
    LC_ALL=C sed "$edit" clean.xsb >edited.TXT
    expect_same_levels edited.TXT
done
tr '\n' '\r' <clean.xsb >mac.xsb
expect_same_levels mac.xsb

cat >notes.sok <<'END'
:: A header, with a board in a comment
Comment:
#####
#@$.#
#####
Comment-End:

5#|#@$.#|5#
Title: The first
Author: Nobody

'Second'
2-4#|3#2-2#|
#@$2-.#|7#
comment:
#@$ .#
comment_end:
6#|#+$2-#|#2(2-)#|6#
END
expect_same_levels notes.sok
expect_exit 0 "$FERRY" solve notes.sok:level=all
expect_text out "The first"
expect_text out "Second"
expect_exit 0 "$FERRY" analyze notes.sok:level=all --json
expect_json 'map([.level, .moves_left]) == [[1, 1], [2, 3], [3, 1]]'

# expect_bad_level EDIT TEXT: level 2 is refused, and the others are answered.
expect_bad_level() {
    sed "$1" clean.xsb >bad.xsb
    expect_exit 2 "$FERRY" hint bad.xsb:level=all --json
    expect_json 'map([.level, has("error")]) == [[1, false], [2, true], [3, false]]'
    expect_text err "bad.xsb, level 2, $2"
    expect_refusal "$2" hint bad.xsb:level=2
    expect_answer 0 '.moves_left == 1' hint bad.xsb:level=3
}
expect_bad_level '7s/@/ /' "line 5: there are 0 players"
expect_bad_level '7s/ /$/' "line 5: it has 2 boxes and 1 goal"
expect_bad_level '7s/ /x/' 'line 7: expected one of'
expect_bad_level '7s/ /\t/' 'line 7: a tab'
expect_bad_level '8s/##$/ #/' "line 5: the walls are open at row 4, column 6"
expect_bad_level '6s/#/999#/' "line 6: a board may be at most 128"
expect_bad_level '6s/#/2(#/' "line 6: a bracket"

expect_refusal "has 3 levels, so no level 4" hint clean.xsb:level=4
expect_refusal "level must be" hint clean.xsb:level=0
expect_refusal "one level's number" graph clean.xsb:level=all
echo "Just some words." >words.txt
expect_refusal "no Sokoban level" hint words.txt
expect_refusal "no Sokoban level" hint words.txt:level=all

# The wall forces four straight steps, since a diagonal may not cut its corner.
printf 'type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n' >clean.map
for edit in '' 's/$/\r/' '1s/^/\xEF\xBB\xBF/' 's/$/\n/' 's/@/T/' 's/.*/\U&/' '1i My map' '2{h;d};3G'; do
    LC_ALL=C sed "$edit" clean.map >edited.map
    expect_answer 0 '.plan == ["S", "E", "E", "N"] and .cost == 4' solve edited.map:from=0,0,to=2/0
done
expect_answer 0 '.status == "solved"' hint clean.map:to=2/0 --state "2, 0"
expect_refusal "from: the cell 1/0 is blocked" hint clean.map:from=1/0
expect_refusal "off the map" hint clean.map --state 3/0

expect_bad_map() {
    sed "$1" clean.map >bad.map
    expect_refusal "$2" hint bad.map
}
expect_bad_map '5s/@//' "line 5: the row has 2 cells"
expect_bad_map '5s/@/?/' "line 5: column 2"
expect_bad_map 6d "ends after 1 of its 2 rows"
expect_bad_map 6p "line 7: there are more rows"
expect_bad_map 's/3/99999999999/' "line 3: a side must be"
expect_bad_map 2d "expected the lines"
