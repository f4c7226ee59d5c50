#!/usr/bin/env bash
# The Unity package as its build script makes it: rule files and requests, under Mono.
# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/hosts/common.sh"

FERRY_BUILD_DIR=$build_dir "$root/lib/bindings/csharp/build" Packages -DCMAKE_C_FLAGS_RELEASE=-O1
package=$PWD/Packages/dev.ferry.hints
plugins=$package/Runtime/Plugins/Linux/$(uname -m)
if needed_by "$plugins/libferry_unity.so" | grep -vE '^(lib(c|m|dl|pthread)\.so|ld-)'; then
    fail "the native library needs more than the C library"
fi
find "$package" -mindepth 1 -not -name '*.meta' -not -path '*/Samples~*' | while read -r path; do
    expect_text "$path.meta" "guid: "
done
expect_text "$plugins/libferry_unity.so.meta" "Standalone: Linux64"

cp "$root/apps/examples/rafts.txt" .
"$FERRY" table counter.lua -o counter.ferry >/dev/null
"$FERRY" solve rafts.txt:level=2 --json | jq .moves_left >rafts.par
"$FERRY" solve freecell:deal=2 --nodes 20000 --threads 1 --json | jq -r '.plan | join(" ")' >freecell.plan
tests=("$root"/tests/csharp/{RuleFiles,Check}.cs)
mcs -langversion:7.2 -warnaserror -unsafe -out:RuleFiles.exe -recurse:"$package/Runtime/*.cs" "${tests[@]}"
LD_LIBRARY_PATH=$plugins mono RuleFiles.exe
report csharp <counter.moves
