#!/usr/bin/env bash
# Under --memory, the peak resident size stays within the cap and the allowance in docs/limits.md.

# shellcheck source=../cli/common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

cap_mb=24 allowance_mb=8

# within_cap ARGUMENT...: any answer or limit will do.
within_cap() {
    local code=0
    /usr/bin/time -q -o peak -f %M "$FERRY" "$@" --memory ${cap_mb}M >out 2>err || code=$?
    [[ $code == [03] ]] || fail "exit $code from: $*"$'\n'"$(<err)"
    (($(<peak) <= (cap_mb + allowance_mb) * 1024)) || fail "$(<peak) kB in: $*"
}

# A refusal lists the solvers that fit, so a new one joins by itself.
solvers_for() {
    expect_exit 2 "$FERRY" hint "$1" --solver '?'
    sed 's/.*use one of: //; s/,//g' err
}

board=(tiles --state "$(seq -s ' ' 24 -1 0)")
for threads in 1 2; do
    for solver in $(solvers_for tiles); do
        within_cap solve "${board[@]}" --solver "$solver" --nodes 1000000 --threads $threads
    done
    for solver in $(solvers_for connect4); do
        within_cap solve connect4 --solver "$solver" --nodes 300000 --threads $threads
    done
    within_cap solve tiles --state "$(seq -s ' ' 15 -1 3) 1 2 0" --nodes 1000000 --threads $threads
    for command in count analyze; do
        within_cap $command connect4 --threads $threads
        expect_text err 'the memory budget ran out'
    done
    # These spaces fit, and what is made from them may not.
    for format in ferry json h; do within_cap table tiles -o hints.$format --threads $threads; done
    within_cap graph tiles -o tiles.json --threads $threads
done
within_cap check connect4 --nodes 1000000
