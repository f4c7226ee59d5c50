#!/usr/bin/env bash
# The Unity package as its build script makes it: rule files and requests, under Mono.
# shellcheck source=unity_package.sh
source "$FERRY_SOURCE/tests/hosts/unity_package.sh"

if needed_by "$plugins/libferry_unity.so" | grep -vE '^(lib(c|m|dl|pthread)\.so|ld-)'; then
    fail "the native library needs more than the C library"
fi
find "$package" -mindepth 1 -not -name '*.meta' -not -path '*/Samples~*' | while read -r path; do
    expect_text "$path.meta" "guid: "
done
expect_text "$plugins/libferry_unity.so.meta" "Standalone: Linux64"

tests=("$root"/tests/csharp/{RuleFiles,Check}.cs)
mcs -langversion:7.2 -warnaserror -unsafe -out:RuleFiles.exe -recurse:"$package/Runtime/*.cs" "${tests[@]}"
LD_LIBRARY_PATH=$plugins mono RuleFiles.exe
report csharp <counter.moves
