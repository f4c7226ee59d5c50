#!/usr/bin/env bash
# The Debian package names what it needs, works away from the checkout, and has a true man page.
# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/project/common.sh"

expect_exit 0 cpack --config "$FERRY_BUILD/CPackConfig.cmake" -B made
package=$(echo made/ferry_*.deb)
dpkg-deb --extract "$package" root
ferry=$scratch/root/usr/bin/ferry

test_each_library_is_a_dependency() {
    local binary library owner depends
    depends=" $(dpkg-deb --field "$package" Depends | tr , ' ') "
    for binary in root/usr/bin/* $(find root -type f -name 'libferry*.so.*'); do
        for library in $(needed_by "$binary" | grep -v ^libferry); do
            owner=$(dpkg-query --search "*/$("$CC" -print-multiarch)/$library" | cut -d : -f 1)
            [[ $depends == *" $owner "* ]] || fail "$binary needs $owner, beyond:$depends"
        done
    done
}

test_a_program_links() {
    local libdir flags
    libdir=$(dirname "$(find root -name libferry.so)")
    read -ra flags < <(PKG_CONFIG_PATH=$libdir/pkgconfig pkg-config --cflags --libs ferry)
    expect_exit 0 "$CC" "$FERRY_SOURCE/apps/examples/own_puzzle.c" "${flags[@]}" -o program
    expect_lift_hint env "LD_LIBRARY_PATH=$libdir" ./program
    expect_exit 0 configure_consumer found "-DCMAKE_PREFIX_PATH=$scratch/root/usr"
}

# The licence is the owners' to choose, so there is no copyright file.
test_lintian() {
    lintian --allow-root "$package" >findings || true
    [[ $(<findings) == "E: ferry: no-copyright-file" ]] || fail "lintian says: $(<findings)"
}

unspaced() {
    tr -d ' \n'
}

# Each help text is in the page word for word.
test_man_page() {
    local command commands page
    zcat root/usr/share/man/man1/ferry.1.gz >ferry.1
    expect_exit 0 groff -man -Tascii -ww -P-cbou -rcR=1 ferry.1
    expect_empty err
    page=$(unspaced <out)
    mapfile -t commands < <("$ferry" --help | awk '/^  [a-z]+  / { print $1 }')
    ((${#commands[@]} > 4)) || fail "commands in the help: ${commands[*]}"
    for command in help "${commands[@]}"; do
        [[ $page == *"$("$ferry" "$command" --help | sed 's/^Usage://' | unspaced)"* ]] ||
            fail "the man page differs from \`ferry $command --help\`"
    done
}

expect_working_ferry "$ferry"
expect_exit 0 root/usr/bin/ferry-river --help
expect_text root/usr/share/doc/ferry/docs/tutorial.md Tutorial
test_each_library_is_a_dependency
test_a_program_links
test_man_page
test_lintian
