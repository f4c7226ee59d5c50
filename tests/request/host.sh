#!/usr/bin/env bash
# Runs host.c with a locale whose decimal mark, U+066B, is not even one byte.
# shellcheck source=../project/common.sh
source "$FERRY_SOURCE/tests/project/common.sh"

cat >numbers <<'LOCALE'
LC_NUMERIC
decimal_point "<U066B>"
thousands_sep ""
grouping -1
END LC_NUMERIC
LOCALE
localedef --force --quiet -i numbers -f UTF-8 ./odd || [[ -f odd/LC_NUMERIC ]]
echo 'return {}' >secret.lua
LOCPATH=$PWD "$FERRY_BUILD/bin/request_host"
