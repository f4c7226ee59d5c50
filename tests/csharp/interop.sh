#!/usr/bin/env bash
# The binding's picture of the C API is true, and the package is whole.
# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/csharp/common.sh"

compile_test Mirror
mono Mirror.exe >mirror.c
expect_text mirror.c "offsetof(ferry_answer, finished)"
cc -std=c11 -Werror -I"$FERRY_SOURCE/lib/include" -fsyntax-only mirror.c

if needed_by "$LD_LIBRARY_PATH/libferry_unity.so" | grep -vE '^(lib(c|m|pthread)\.so|ld-)'; then
    fail "the native library needs more than the C library"
fi

[[ $("$FERRY" --version) == *" $(jq -r .version "$package/package.json")" ]] ||
    fail "package.json has another version than the library"
[[ $(jq -r .name "$package/package.json") == "${package##*/}" ]] || fail "the folder is misnamed"
[[ -d $package/$(jq -r '.samples[0].path' "$package/package.json") ]] || fail "the sample is missing"
jq -e .allowUnsafeCode "$package/Runtime/Ferry.asmdef" >/dev/null
