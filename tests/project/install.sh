#!/usr/bin/env bash
# An installed tree works away from the checkout, even after it is moved: the command line, the
# CMake package and the pkg-config files.
# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/project/common.sh"

prefix=$scratch/moved
expect_exit 0 cmake --install "$FERRY_BUILD" --prefix "$scratch/first"
mv first "$prefix"
libdir=$(dirname "$(find "$prefix" -name libferry.a)")

test_nothing_points_at_the_checkout() {
    ! grep -rIlF -e "$FERRY_SOURCE" -e "$FERRY_BUILD" "$prefix" || fail "these name the checkout"
    readelf --dynamic "$prefix/bin/ferry" "$libdir"/libferry*.so >dynamic
    ! grep -F "$FERRY_BUILD" dynamic || fail "a run path names the build folder"
}

test_command_line() {
    expect_working_ferry "$prefix/bin/ferry"
    expect_exit 0 "$prefix/bin/ferry" hint "$prefix/share/ferry/rules/nim.lua"
    cp "$prefix/bin/ferry" alone
    expect_exit 0 ./alone hint Wolf-Goat-Cabbage
    expect_exit 0 "$prefix/bin/ferry-river" --help
}

consume() {
    configure_consumer "$@" "-DCMAKE_PREFIX_PATH=$prefix" "-DCMAKE_C_FLAGS=$SANITIZE"
}

test_package_without_graphviz() {
    expect_exit 0 consume core -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON
    expect_exit 0 cmake --build core
    expect_lift_hint core/with_static
    expect_lift_hint core/with_shared
    [[ $(needed_by core/with_static) != *libferry* ]] || fail "ferry::ferry is not static"
    [[ $(needed_by core/with_shared) == *libferry* ]] || fail "ferry::ferry_shared is not shared"

    expect_exit 1 consume core -DCOMPONENTS=render
    expect_text err "'render' is unavailable"
}

test_package_components() {
    expect_exit 0 consume components "-DCOMPONENTS=models;render;lua"
    expect_exit 0 cmake --build components
    expect_lift_hint components/with_models
    expect_lift_hint components/with_render
    expect_lift_hint components/with_lua

    expect_exit 1 consume components -DCOMPONENTS=nonsense
    expect_text err "'nonsense' is unavailable"
}

test_pkg_config() {
    local library flags
    export PKG_CONFIG_PATH=$libdir/pkgconfig
    for library in ferry ferry-models ferry-render ferry-lua; do
        read -ra flags <<<"$SANITIZE $(pkg-config --cflags --libs "$library")"
        expect_exit 0 "$CC" "$FERRY_SOURCE/apps/examples/own_puzzle.c" "${flags[@]}" -o program
        expect_lift_hint env "LD_LIBRARY_PATH=$libdir" ./program
    done
    expect_exit 0 env "PKG_CONFIG_LIBDIR=$libdir/pkgconfig" pkg-config --static --libs ferry-models
    expect_text out "-lm"
}

test_nothing_points_at_the_checkout
test_command_line
test_package_without_graphviz
test_package_components
test_pkg_config
