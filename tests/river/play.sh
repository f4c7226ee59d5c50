#!/usr/bin/env bash
# Plays ferry-river in a real terminal: a tmux server of this test's own.
# shellcheck source=../project/common.sh
source "$FERRY_SOURCE/tests/project/common.sh"

river=$FERRY_BUILD/bin/ferry-river
terminal() { tmux -S "$scratch/socket" -f /dev/null "$@"; }
trap 'terminal kill-server 2>/dev/null || true; rm -rf "$scratch"' EXIT
press() { terminal send-keys "$@"; }
resize() { terminal resize-window -x "$1" -y "$2"; }

eventually() {
    for _ in {1..1000}; do
        "$@" && return
        sleep 0.02
    done
    fail "never: $*"$'\n'"$(terminal capture-pane -p)"
}
shows() { terminal capture-pane -p >screen && grep -qF -- "$1" screen; }
hides() { ! shows "$1"; }
see() { eventually shows "$1"; }
# The alternate screen, the cursor and the keypad mode.
modes_are() { [[ $(terminal display -p '#{alternate_on}#{cursor_flag}#{keypad_flag}') == "$1" ]]; }

# Runs the game again each time it ends, and records how it ended and how it left the terminal.
cat >arcade <<'END'
trap : INT
while stty -g >before; do
    sh -c 'echo $$ >pid; exec "$0"' "$1"
    echo $? >code
    stty -g >after
    echo "game over"
    read -r
    clear
done
END

# expect_restored CODE: and starts the next game.
expect_restored() {
    see "game over"
    [[ $(<code) == "$1" ]] || fail "exit $(<code), not $1"
    cmp before after || fail "the terminal's settings were not restored"
    eventually modes_are 010
    press Enter
    see "0 moves made."
}

play_by_hand() {
    press Space && see "Someone has to row."
    press u && see "There is nothing to undo."
    press d d p && see "2 moves made. That takes a priest on this bank and a seat."
    # The textbook's crossings, with the rower left aboard: DD D DD D PP PD PP D DD D DD.
    press Space D Space d Space D Space D p p Space P d Space D p Space P P d
    press Space d Space D Space d Space D D
    see "Everyone is across in 31 moves!"
    press n r && see "0 moves made."
}

hints_come_in_degrees() {
    press h && see "Hint: It can be done."
    hides "left" || fail "the first degree tells the distance"
    press h && see "31 moves left."
    hides "Play" || fail "the second degree tells the move"
    press h && see "31 moves left. Play board-"
    press h && see "and then"
    [[ $(sed -n '/Hint:/,/^$/p' screen | grep -oE 'board-|land-|sail' | wc -l) == 31 ]] ||
        fail "the solution is not whole:"$'\n'"$(<screen)"
    press h && eventually hides "Hint:"
}

next_leads_home_from_anywhere() {
    press h h p p && see "33 moves left."
    press Space && see "The devils outnumber the priests! 1 move to undo."
    press n && see "2 moves made. That was lost: 1 to undo. Took one back."
    press n && see "Ferry played land-P."
    press n && see "Ferry played board-D." # from a half-loaded boat
    press u && see "3 moves made."
    press -N 27 n && see "30 moves made."
    press a && see "Autoplay."
    see "Everyone is across in 35 moves!" # the first two, and the 33 that were left
    eventually hides "Autoplay."
    press r && see "0 moves made."
}

any_size_will_do() {
    resize 30 8 && see "PPPDDD[]~~~~"
    press p d Space && see "PPDD~~~~[PD]"
    resize 1 1 && press D
    resize 5 2 && see "PPDD~"
    resize 200 60 && see "PRIESTS AND DEVILS"
    resize 80 24 && see "4 moves made."
    see "q quit"
}

expect_exit 2 "$river" </dev/null
expect_text err "standard input is not a terminal"
expect_empty out
expect_exit 2 "$river" --fast
expect_text err "unknown argument '--fast'"

terminal new-session -d -x 80 -y 24 -c "$scratch" bash arcade "$river"
see "0 moves made."
eventually modes_are 101
play_by_hand
hints_come_in_degrees
next_leads_home_from_anywhere
any_size_will_do
press q && expect_restored 0
press C-c && expect_restored 130
kill -TERM "$(<pid)" && expect_restored 143

# shellcheck disable=SC2016 # for the inner shell
terminal new-window -c "$scratch" bash -c \
    '"$0" >file; TERM=dumb "$0"; TERM=nonesuch "$0"; read -r' "$river"
see "standard output is not a terminal"
see "TERM='dumb' is unknown or cannot move the cursor"
see "TERM='nonesuch' is unknown"
