#!/usr/bin/env bash
# The example program gives the right hint.
# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/project/common.sh"

expect_lift_hint "$FERRY_BUILD/bin/own_puzzle"
