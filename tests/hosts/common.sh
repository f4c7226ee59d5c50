# shellcheck shell=bash
# What the tests of other hosts share. They keep their builds under $FERRY_BUILD/hosts.

# shellcheck source=../cli/common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"
# shellcheck source=../../.ci/setup.sh
FERRY_BUILD_DIR=$FERRY_BUILD/hosts source "$FERRY_SOURCE/.ci/setup.sh"

here=$FERRY_SOURCE/tests/hosts
cp "$here/counter.lua" .
mkdir -p "$build_dir"

# report HOST: takes the moves of that host's solution of counter.lua, one a line, for
# same_answers.sh.
report() {
    cat >"$FERRY_BUILD/hosts/$1.moves"
}

# use_conda NAME PACKAGE: sets `conda` to a folder that has it from conda-forge, or skips the test.
use_conda() {
    conda=${FERRY_TOOLS_DIR:-$root/build/tools}/$1
    [[ ! -d $conda/bin ]] || return 0
    have command micromamba || { echo "skipped: $2 comes from conda-forge, by micromamba" && exit 77; }
    quietly micromamba create --yes --prefix "$conda" --override-channels --channel conda-forge "$2"
}

# build_in NAME TARGET CMAKE_OPTION...: builds in a folder of that name, and sets `built` to it.
build_in() {
    built=$build_dir/$1
    build_dir=$built build "$2" -DCMAKE_BUILD_TYPE=None -DFERRY_WERROR=ON -DFERRY_INSTALL=OFF "${@:3}"
}

# Sets `sources` to the options that build Lua and Jansson for a system that has no packages.
use_sources() {
    local lua jansson
    lua=$(provide_source lua5.4)
    jansson=$(provide_source jansson)
    # shellcheck disable=SC2034 # for the caller
    sources=("-DFERRY_LUA_SOURCE=$lua" "-DFERRY_JANSSON_SOURCE=$jansson")
}
