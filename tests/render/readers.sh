#!/usr/bin/env bash
# TikZ, Mermaid and JSON, each given to the program that it is written for.
# shellcheck source=../cli/common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

cp "$FERRY_SOURCE"/tests/render/material/* .

# run_tex PROGRAM NAME: leaves the text of its one page in NAME.txt.
run_tex() {
    expect_exit 0 "$1" -interaction=nonstopmode -halt-on-error "$2.tex"
    ! grep 'Missing character' "$2.log" || fail "$1 lost a character of $2.tex"
    grep -q '^Pages: *1$' <(pdfinfo "$2.pdf") || fail "$2.pdf has several pages"
    pdftotext -raw "$2.pdf"
}

"$FERRY" graph romania.dot -o map.tex
run_tex pdflatex map
for text in Arad Bucharest 140 'costing 418'; do expect_text map.txt "$text"; done

# In a reader's own document, it fits the line and may come twice.
"$FERRY" graph tictactoe --depth 2 --symmetry -o game.tex
cat >handout.tex <<'END'
\documentclass{article}\usepackage{tikz}
\begin{document}Before.\par\input{game}\par Between.\par\input{game}\par After.\end{document}
END
run_tex pdflatex handout
expect_text handout.txt After.
[[ $(grep -c Tic-tac-toe handout.txt) == 2 ]] || fail "not two pictures"
! grep Overfull handout.log || fail "the picture is wider than the line"

"$FERRY" graph river --labels boards --lang zh --size 1920x1080 -o slide.tex
run_tex lualatex slide
expect_text slide.txt 牧师与魔鬼
grep -qE '(1440|1439\.9[0-9]*) x (810|809\.9[0-9]*) pts' <(pdfinfo slide.pdf) ||
    fail "not a slide: $(pdfinfo slide.pdf)"

"$FERRY" graph awkward.lua -o awkward.tex
run_tex lualatex awkward
tr -d ' \n' <awkward.txt | sed "s/[‘]/\`/g; s/[’]/'/g; s/∼/~/g" >letters
while read -r text; do
    expect_text letters "${text// /}"
done < <("$FERRY" graph awkward.lua --json | jq -r '.graph.name, .nodes[].state')
run_tex pdflatex awkward
expect_text awkward.txt U+6CB3

# The lines that the manual gives. Debian's networkx is for its own Python.
"$FERRY" graph jugs -o jugs.json
{
    # shellcheck disable=SC2016 # Markdown's backquotes
    sed -n '/^```python/,/^```/{/^```/!p}' "$FERRY_SOURCE/docs/diagrams.md"
    echo 'assert (len(graph), graph.number_of_edges()) == (16, 50)'
} | "${NETWORKX_PYTHON:-/usr/bin/python3}" -

node "$FERRY_SOURCE/tests/render/mermaid.test.mjs"
