#!/usr/bin/env bash
# The larger figures of the bundled rule files.

# shellcheck source=../cli/common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"

expect_answer 0 '.status == "loss" and .value == -2' analyze dots-and-boxes:size=2x3
expect_answer 0 '.states == 8388608' count lights-out:size=5 --past-goal
expect_answer 0 '.moves_left == 15 and .optimal' solve lights-out:size=5 --solver bfs
expect_answer 0 '.status == "expected" and ((.value + 1) / 2 - 0.530593 | fabs) < 1e-6' \
    solve pig:target=100 --solver retrograde
