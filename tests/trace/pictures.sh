#!/usr/bin/env bash
# What the pictures of ferry trace say, in each view and format.

# shellcheck source=../cli/common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

cp "$FERRY_SOURCE"/apps/examples/{romania,minimax}.dot .

# draw ARGUMENT...: puts an SVG in `out`, and its texts in `words`, one a line.
draw() {
    expect_exit 0 "$FERRY" trace "$@" --format svg
    grep -o '<text[^>]*>[^<]*' out | sed 's/.*>//' >words
}

# expect_words WORD...: these texts follow one another.
expect_words() {
    local IFS='|'
    [[ "|$(paste -sd '|' words)|" == *"|$*|"* ]] || fail "no $* in: $(paste -sd '|' words)"
}

expect_class() {
    local count
    count=$(grep -cE "class=\"node $1\"" out || true)
    [[ $count == "$2" ]] || fail "$count boxes are $1, not $2"
}

draw romania.dot
expect_words 'Romania: A* search'
expect_words Rimnicu '413 = 220 + 193'
expect_words Bucharest '450 = 450 + 0' replaced
expect_words 1 2 4 3 5 6 # the badges, in the order of their boxes
expect_class repeated 5
draw romania.dot --dropped hide --title Roads --caption 'Figure 3'
expect_class repeated 0
expect_words Roads 'Figure 3'

draw romania.dot --view graph
expect_words 3 Rimnicu '413 = 220 + 193'
expect_class unseen 10
draw romania.dot --step 2
expect_words 'Step 2: expand Sibiu'
expect_text words 'Frontier: Rimnicu (413), Fagaras (415)'
expect_class waiting 5
draw romania.dot --solver idastar
expect_words Arad '366 = 0 + 366' 'limit 417'

draw minimax.dot
expect_words C 'MIN ≤ 2' 'α = 3, β = 2'
expect_words c2 cut c3 cut
draw minimax.dot --step 6
expect_words A 'MAX ≥ 3' 'α = 3, β = ∞'
expect_class cut 0
draw minimax.dot --solver minimax
expect_words C 'MIN = 2'

# In Chinese, the only English left is the notation.
for arguments in 'river --solver iddfs --depth 3 --step 9' 'jugs --view graph' \
    'tictactoe --depth 2 --step 12' 'hanoi --solver idastar --depth 2'; do
    # shellcheck disable=SC2086
    draw $arguments --lang zh --labels boards
    if grep -E '[a-z]{3}' words | grep -vE 'fill|pour|empty'; then fail "English in $arguments"; fi
done

# Frames share one size and one layout.
expect_exit 0 "$FERRY" trace minimax.dot --frames -o step.svg --json
expect_json 'length == 11 and .[0].file == "step-01.svg"'
[[ $(grep -h '<svg' step-*.svg | sort -u | wc -l) == 1 ]] || fail "the frames differ in size"
[[ $(grep -h '>A</text>' step-*.svg | grep -o ' x="[0-9.]*"' | sort -u | wc -l) == 1 ]] ||
    fail "the root moves"
draw minimax.dot --step 7
cmp out step-07.svg

# Users' text stays text.
cat >text.dot <<'END'
digraph "<script>\\input{x}" { "</text><b>&" -> "\\end{document}%]" [label="<i>|\"#"]
  "\\end{document}%]" [goal=true] }
END
for view in tree graph; do
    for format in svg tex mmd dot png pdf; do
        expect_exit 0 "$FERRY" trace text.dot --view $view --step 1 --size 320x180 -o odd.$format
    done
    if grep -E '<script|<b>&|<i>' odd.{svg,mmd} || grep -E '\\input\{x|\\end\{document\}%' odd.tex; then
        fail "text became markup"
    fi
    expect_text odd.svg '&lt;/text&gt;&lt;b&gt;&amp;'
    dot -Tsvg odd.dot >/dev/null
done

# A trace too long for its picture names a depth that fits, and writes nothing.
for arguments in tictactoe 'tiles --solver bfs' 'hanoi:discs=6 --solver dfs' 'connect4 --view graph'; do
    # shellcheck disable=SC2086
    expect_exit 3 "$FERRY" trace $arguments --size 1920x1080 -o long.svg
    [[ ! -e long.svg && $(<err) =~ depth\ ([1-9][0-9]*) ]] || fail "no depth in: $(<err)"
    # shellcheck disable=SC2086
    draw $arguments --size 1920x1080 --depth "${BASH_REMATCH[1]}"
done

expect_refusal 'the last is 6' trace romania.dot --step 7 -o a.svg
expect_refusal 'name one solver' trace romania.dot --solver all -o a.svg
expect_refusal '--view is for a picture' trace romania.dot --view graph
expect_refusal 'needs a file' trace romania.dot --frames --format svg
expect_refusal 'no language' trace romania.dot --lang xx -o a.svg
expect_exit 0 "$FERRY" trace romania.dot -o a.json
jq -e '.cost == 418' a.json >/dev/null

# A request draws what the command does.
"$FERRY" trace river --view graph --step 3 --dropped show --lang zh --format svg | jq -Rs . >expected
expect_exit 0 "$FERRY" serve <<'END'
{"jsonrpc":"2.0","id":1,"method":"open","params":{"model":"river"}}
{"jsonrpc":"2.0","id":2,"method":"trace","params":{"session":1,"format":"svg","view":"graph","step":3,"dropped":true,"lang":"zh"}}
END
jq -se --slurpfile expected expected '.[1].result.text == $expected[0]' out >/dev/null
