#!/usr/bin/env bash
# Measures default pictures as a browser draws them. Arguments go to node.
# shellcheck source=../project/common.sh
source "$FERRY_SOURCE/tests/project/common.sh"

cp "$FERRY_SOURCE"/tests/render/material/* .
node "$@" "$FERRY_SOURCE/tests/render/qualities.test.mjs"
