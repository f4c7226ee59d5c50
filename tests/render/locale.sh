#!/usr/bin/env bash
# Builds a German locale, whose decimal mark is a comma, and runs test_locale.c under it.
# shellcheck source=../project/common.sh
source "$FERRY_SOURCE/tests/project/common.sh"

localedef -i de_DE -f ISO-8859-1 ./de_DE
LOCPATH=$PWD "$FERRY_BUILD/bin/test_render_locale"
