#!/usr/bin/env bash
# Starts the page as a user does, and plays it in headless Chromium and Firefox, or in those that
# $FERRY_BROWSERS names. Arguments go to node, as in --test-name-pattern=swipe.
# shellcheck source=../project/common.sh
source "$FERRY_SOURCE/tests/project/common.sh"

export FERRY_BUILD_DIR=$FERRY_BUILD
run=$FERRY_SOURCE/apps/web/run

for port in http 65536 -1; do
    expect_exit 2 "$run" "$port"
    expect_text err "'$port' is not a port"
done

mkfifo greeting
"$run" 0 >greeting &
server=$!
trap 'kill "$server"; rm -rf "$scratch"' EXIT
read -r line <greeting || fail "the server did not start"
[[ $line =~ http://127.0.0.1:([0-9]+)/ ]] || fail "no address in: $line"
url=${BASH_REMATCH[0]} port=${BASH_REMATCH[1]}

expect_exit 4 "$run" "$port"
expect_text err "port $port: "

for browser in ${FERRY_BROWSERS:-chromium firefox}; do
    FERRY_BROWSER=$browser FERRY_URL=$url node "$@" "$FERRY_SOURCE/tests/web/page.test.mjs"
done
