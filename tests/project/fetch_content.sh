#!/usr/bin/env bash
# As a subproject, Ferry builds with none of its dependencies, and leaves its host's settings alone.
# Given them, it builds the command line too.
# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/project/common.sh"

# A repository of the files as they are now, committed or not. Under a git hook, these variables
# would point the commands at the checkout's own repository.
unset "${!GIT_@}"
export GIT_CONFIG_GLOBAL=/dev/null
git init -q -b main origin
cp -R "$FERRY_SOURCE"/{CMakeLists.txt,lib,apps,graphs,tests} origin
git -C origin add .
git -C origin -c user.name=test -c user.email=test@example.invalid commit -qm Snapshot

# Headers on the system's path cannot be taken away, so these stand in front of them.
mkdir -p hidden/graphviz
for header in uthash.h jansson.h popt.h cmocka.h graphviz/gvc.h graphviz/cgraph.h; do
    echo "#error $header is not installed" >"hidden/$header"
done

expect_exit 0 configure_consumer build "-DFERRY_URL=file://$scratch/origin" \
    -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON "-DCMAKE_C_FLAGS=-I$scratch/hidden"
expect_exit 0 cmake --build build
expect_lift_hint build/with_static
expect_lift_hint build/with_shared

grep -qx 'CMAKE_BUILD_TYPE:STRING=' build/CMakeCache.txt || fail "the host's build type was set"
expect_exit 0 cmake --install build --prefix installed
[[ ! -e installed ]] || fail "the host installs Ferry's files"

needed_by build/_deps/ferry-build/lib/libferry.so >needed
expect_text needed libc.so
! grep -v '^lib[cm]\.so' needed || fail "the core needs more than libc and libm"

expect_exit 0 configure_consumer build -UCMAKE_DISABLE_FIND_PACKAGE_PkgConfig -DCMAKE_C_FLAGS= \
    -DFERRY_BUILD_RENDER=ON -DFERRY_BUILD_LUA=ON -DFERRY_BUILD_APPS=ON
expect_exit 0 cmake --build build --target ferry_cli
expect_working_ferry build/_deps/ferry-build/apps/ferry/ferry
