#!/usr/bin/env bash
# The command line compiles and links for macOS, against the headers that zig ships. It is not run.
# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/hosts/common.sh"

use_conda zig zig=0.15
use_sources
export ZIG_GLOBAL_CACHE_DIR=$build_dir/zig ZIG_LOCAL_CACHE_DIR=$build_dir/zig
printf '#!/bin/sh\nexec "%s" cc -target aarch64-macos -fno-sanitize=undefined -g0 "$@"\n' \
    "$conda/bin/zig" >"$build_dir/macos-cc"
printf '#!/bin/sh\nexec "%s" ar "$@"\n' "$conda/bin/zig" >"$build_dir/macos-ar"
chmod +x "$build_dir"/macos-{cc,ar}
build_in macos ferry_cli -DCMAKE_SYSTEM_NAME=Darwin "-DCMAKE_C_COMPILER=$build_dir/macos-cc" \
    "-DCMAKE_AR=$build_dir/macos-ar" -DCMAKE_RANLIB=true -DCMAKE_INSTALL_NAME_TOOL=true \
    -DFERRY_BUILD_SHARED=OFF -DFERRY_WITH_GRAPHVIZ=OFF "${sources[@]}"
grep -q 'Mach-O 64-bit arm64 executable' <(file "$built/bin/ferry") || fail "$(file "$built/bin/ferry")"

# What needs Graphviz or Expat can only be compiled, with their headers from this system.
mkdir include
ln -s /usr/include/{expat.h,expat_external.h,fontconfig,graphviz/*,uthash.h} include
for file in "$root"/lib/{formats/dot/*,formats/slc,render/graphviz,render/figure/fonts}.c; do
    expect_exit 0 "$build_dir/macos-cc" -std=c11 -Wall -Werror -DFERRY_WITH_EXPAT=1 -isystem include \
        "-I$root"/lib{,/include,/render} -c "$file" -o object.o
done
