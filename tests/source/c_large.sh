# shellcheck shell=bash
# A large table as a C header.

# shellcheck source=c_common.sh
source "$FERRY_SOURCE/tests/source/c_common.sh"

check_model h tiles:size=3x3
