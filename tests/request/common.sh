# shellcheck shell=bash
# What the tests of the server share.

# shellcheck source=../cli/common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

# call METHOD PARAMS: a request. ask METHOD [PARAMS]: one to the first session.
call() { printf '{"jsonrpc":"2.0","id":1,"method":"%s","params":{%s}}\n' "$1" "$2"; }
ask() { call "$1" "\"session\":1${2:+,$2}"; }

# expect_replies FILTER [OPTION...]: holds for the replies to the file `in`.
expect_replies() {
    expect_exit 0 "$FERRY" serve "${@:2}" <in
    expect_empty err
    expect_json "$1"
}

# expect_results FILTER [OPTION...]: the same, with each reply's result or else its error.
expect_results() {
    expect_replies "map(.result // .error) | $1" "${@:2}"
}

# with_source NAME FILE [PARAMS]: opens the file's text under that name.
with_source() {
    call open "\"model\":\"$1\",\"source\":$(jq -Rs . "$2")${3:+,$3}"
}
