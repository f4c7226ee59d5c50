#!/usr/bin/env bash
# The command line builds against Graphviz 14, and passes the quick tests of all that uses Graphviz.
# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/hosts/common.sh"

use_conda graphviz graphviz=14
export PKG_CONFIG_PATH=$conda/lib/pkgconfig
build_in graphviz14 ferry_cli -DCMAKE_C_FLAGS=-O1 -DFERRY_BUILD_SHARED=OFF
quietly ninja -C "$built" tests/render/all
grep -q "libgvc.*$conda" <(ldd "$built/bin/ferry") || fail "it is linked to another Graphviz"
mkdir bin
ln -s "$conda"/bin/{dot,neato,gvpr} bin
PATH=$PWD/bin:$PATH ctest --test-dir "$built" --output-on-failure --no-tests=error \
    --label-exclude slow --tests-regex 'render|^cli_.*(graph|dot)'
