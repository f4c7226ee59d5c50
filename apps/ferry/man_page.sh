#!/usr/bin/env bash
# man_page.sh PROGRAM FILE: writes ferry(1) from the program's own help, so that the two agree.
set -euo pipefail
ferry=$1

# Text that roff prints as it is.
escaped() {
    sed -e 's/\\/\\e/g' -e 's/-/\\-/g' -e "s/'/\\\\(aq/g" -e 's/`/\\(ga/g' -e 's/^\./\\\&./'
}

# A help text is paragraphs, a line of usage, a list of terms in two columns, and examples.
help_as_roff() {
    "$ferry" "$@" --help | escaped | awk '
        /^Examples:/ { print ".PP\n" $0 "\n.nf"; examples = 1; next }
        examples { print; next }
        /^$/ { paragraph = 1; next }
        /^Usage: / { print ".PP\n.B " substr($0, 8); next }
        /^(  [^ ]|      \\-)/ {
            sub(/^ +/, "")
            gap = index($0, "  ")
            print ".TP\n.B " substr($0, 1, gap - 1)
            $0 = substr($0, gap)
            paragraph = 0
        }
        paragraph { print ".PP"; paragraph = 0 }
        { sub(/^ +/, ""); print }
        END { if (examples) print ".fi" }'
}

page() {
    cat <<END
.TH FERRY 1 "" "$("$ferry" --version)" "User Commands"
.nh
.ad l
.SH NAME
ferry \- diagrams, hints and solutions for puzzles and games
.SH DESCRIPTION
END
    help_as_roff
    echo .SH COMMANDS
    local command
    for command in $("$ferry" --help | sed -n 's/^  \([a-z]*\)   *[a-z].*/\1/p'); do
        echo ".SS $command"
        help_as_roff "$command"
    done
    cat "$(dirname -- "$0")/man_page_end.roff"
}

page >"$2.new"
mv "$2.new" "$2"
