#!/usr/bin/env bash
# How ./run and tests/run set up and build. They work on a tiny stand-in project, with a PATH of
# chosen tools in which apt-get, sudo, id, pkg-config and fc-list are mocks: nothing is installed.
# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/project/common.sh"
unset FERRY_BUILD_DIR FERRY_DATA

checkout="$scratch/a checkout"
mkdir -p "$checkout"/{.ci/js,tests} tools
for file in run tests/run .ci/setup.sh .ci/js/package-lock.json; do
    cp "$FERRY_SOURCE/$file" "$checkout/$file"
done
cat >"$checkout/CMakeLists.txt" <<'END'
cmake_minimum_required(VERSION 3.21)
project(stand_in NONE)
add_custom_command(OUTPUT bin/ferry DEPENDS ferry.sh VERBATIM
    COMMAND bash -n ${PROJECT_SOURCE_DIR}/ferry.sh
    COMMAND ${CMAKE_COMMAND} -E copy ${PROJECT_SOURCE_DIR}/ferry.sh bin/ferry)
add_custom_target(ferry_cli ALL DEPENDS bin/ferry)
enable_testing()
add_test(quick_test bash -c "echo data=$FERRY_DATA")
add_test(slow_test bash -c "exit 1")
set_tests_properties(slow_test PROPERTIES LABELS slow)
END
cat >"$checkout/ferry.sh" <<'END'
#!/bin/sh
echo "in $PWD with [$1] and [$(cat)]"
exit "${2-0}"
END
chmod +x "$checkout/ferry.sh"

for tool in bash cat cmake cmp cp ctest dirname env flock getconf grep mkdir ninja readlink rm; do
    ln -s "$(command -v "$tool")" tools
done

# mock NAME BODY
mock() {
    printf '#!/bin/sh\n%s\n' "$2" >"tools/$1"
    chmod +x "tools/$1"
}

# Takes libpopt-dev away until the mock apt-get installs it.
remove_popt() {
    : >calls
    rm -f popt
    mock pkg-config "[ \"\$2\" != popt ] || [ -e '$scratch/popt' ]"
}

# script NAME ARGUMENT...
script() {
    PATH=$scratch/tools "$checkout/$1" "${@:2}" <<<input
}

test_without_apt() {
    remove_popt
    expect_exit 4 script run
    expect_text err "names: libpopt-dev"
    expect_text err "no apt-get"
    expect_empty out
    expect_exit 4 script tests/run
    expect_text err "names: libpopt-dev"

    : >popt
    mock fc-list false
    expect_exit 0 script run
    expect_text err fonts-dejavu-core
    mock fc-list true
}

test_homebrew() {
    remove_popt
    mock brew "[ \$1 != --prefix ] || { echo /brew; exit; }
        echo \"\$*\" >>'$scratch/calls'; : >'$scratch/popt'"
    mock pkg-config "case \$2 in popt) [ -e '$scratch/popt' ] ;;
        lua5.4) echo \$PKG_CONFIG_PATH | grep -q /brew/opt/lua@5.4/lib/pkgconfig ;; esac"
    expect_exit 0 script run
    [[ $(<calls) == "install popt" ]] || fail "brew was asked to $(<calls)"
    mock pkg-config false
    expect_exit 4 script run
    for formula in graphviz expat lua@5.4; do expect_text calls " $formula "; done
    expect_text err "Homebrew could not"
    rm tools/brew
}

test_installing() {
    mock apt-get "echo apt-get \"\$*\" >>'$scratch/calls'; cat; echo noise; : >'$scratch/popt'"
    remove_popt
    mock id "echo 1000"
    expect_exit 4 script run
    expect_text err "as root, run: apt-get install libpopt-dev"
    expect_empty calls

    mock sudo "echo sudo >>'$scratch/calls'; exec \"\$@\""
    expect_exit 0 script run word
    expect_text err "installing with apt-get: libpopt-dev"
    expect_text calls sudo
    expect_text calls "--no-install-recommends libpopt-dev"
    [[ $(<out) == "in $scratch with [word] and [input]" ]] || fail "apt-get got in the way: $(<out)"

    remove_popt
    mock id "echo 0"
    expect_exit 0 script run
    ! grep sudo calls || fail "root used sudo"

    remove_popt
    mock apt-get "exit 100"
    expect_exit 4 script run
    expect_text err "names: libpopt-dev"
    : >popt
}

test_running() {
    expect_exit 3 script run "two words" 3
    expect_text out "in $scratch with [two words] and [input]"
    expect_empty err

    mv "$checkout" "$scratch/moved"
    checkout=$scratch/moved
    expect_exit 0 script run
    expect_text err building
}

test_the_test_runner() {
    expect_exit 0 script tests/run
    expect_text out quick_test
    expect_text err "is skipped"
    expect_exit 8 script tests/run --all
    expect_text out slow_test
    expect_exit 0 script tests/run --data tools -- --verbose
    expect_text out "data=$scratch/tools"
    expect_exit 2 script tests/run --data nowhere
    expect_text err nowhere
    expect_exit 2 script tests/run --everything
}

test_a_failed_build_runs_nothing() {
    echo "(" >>"$checkout/ferry.sh"
    expect_exit 4 script run
    expect_text err "syntax error"
    expect_empty out
}

mapfile -t test_tools < <(grep -oE ' command [^"]+' "$checkout/tests/run" | cut -d ' ' -f 3 |
    sed -E 's/.*:-(.*)}/\1/')
for tool in cc fc-list node "${test_tools[@]}"; do mock "$tool" true; done
mock clang "echo /bin/sh" # a program and a file, whichever it is asked for
mock npm "mkdir -p \"\$3/node_modules\""
mock dpkg-query "echo installed"
mock kpsewhich true
unset CHROMIUM FIREFOX
test_without_apt
test_homebrew
test_installing
test_running
test_the_test_runner
test_a_failed_build_runs_nothing
