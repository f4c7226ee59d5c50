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

# The same levels in XML, with a title in Latin-1 and an entity.
{
    printf '<?xml version="1.0" encoding="ISO-8859-1"?>\n<SokobanLevels><Title>#@$.#</Title>\n'
    printf '<LevelCollection>\n<Level Id="Caf\xE9 &amp; co">\n'
    sed 's|^$|</Level><Level Id="next">|; t; s|.*|  <L>&</L>|' clean.xsb
    printf '</Level></LevelCollection></SokobanLevels>\n'
} >clean.slc
expect_same_levels clean.slc
expect_exit 0 "$FERRY" solve clean.slc
expect_text out "Café & co"
tr -d '\n' <clean.slc >one-line.SLC
expect_same_levels one-line.SLC
iconv -f ISO-8859-1 -t UTF-16 clean.slc >wide.slc
expect_same_levels wide.slc
expect_exit 0 "$FERRY" table clean.xsb:level=2 -o second.ferry
expect_answer 0 '.solver == "table"' hint clean.slc:level=2 --table second.ferry

expect_bad_slc() {
    LC_ALL=C sed "$1" clean.slc >bad.slc
    expect_refusal "$2" hint bad.slc:level=2
}
expect_bad_slc '11s/@/ /' "level 2, line 9: there are 0 players"
expect_bad_slc '11s/@/x/' "line 11: a row may hold only"
expect_bad_slc '11s|</L>|<L>|' "line 11: a row or a level is not closed"
expect_bad_slc '5,6d' "a level needs walls"
expect_bad_slc "\$d" "no element found"
expect_bad_slc 's/<Level /<Stage /; s|</Level>|</Stage>|' "has no <Level>"

# The wall forces four straight steps, since a diagonal may not cut its corner.
printf 'type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n' >clean.map
for edit in '' 's/$/\r/' '1s/^/\xEF\xBB\xBF/' 's/$/\n/' 's/@/T/' 's/.*/\U&/' '1i My map' '2{h;d};3G'; do
    LC_ALL=C sed "$edit" clean.map >edited.map
    expect_answer 0 '.plan == ["S", "E", "E", "N"] and .cost == 4' solve edited.map:from=0,0,to=2/0
done
expect_answer 0 '.status == "solved"' hint clean.map:to=2/0 --state "2, 0"
expect_refusal "from: the cell 1/0 is blocked" hint clean.map:from=1/0
expect_refusal "off the map" hint clean.map --state 3/0

# A scenario's map lies beside it, under its own name or in the folders that the name gives.
mkdir -p pack/maps
cp clean.map pack/beside.map
cp clean.map pack/maps/below.map
printf 'version 1\n0\tsome/where/beside.map\t3\t2\t0\t0\t2\t0\t4\n0\tmaps/below.map\t3\t2\t0\t1\t2\t1\t2\n' \
    >pack/yard.map.scen
expect_exit 0 "$FERRY" solve pack/yard.map.scen --json
expect_json 'map(.cost) == [4, 2]'
expect_answer 0 '.cost == 2' solve pack/yard.map.scen:level=2
expect_refusal "has 2 queries, so no level 3" solve pack/yard.map.scen:level=3
rm pack/beside.map
expect_refusal "line 2: cannot read pack/beside.map" solve pack/yard.map.scen:level=1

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
