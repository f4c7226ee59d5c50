#!/usr/bin/env bash
# Everything without dependencies cross-compiles for Windows, and the package's DLL stands alone.
# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/csharp/common.sh"

tools=x86_64-w64-mingw32
cmake -G Ninja -S "$FERRY_SOURCE" -B windows -DFERRY_WERROR=ON \
    --toolchain "$FERRY_SOURCE/lib/cmake/mingw-w64.cmake"
cmake --build windows
cmake --install windows --component unity --prefix Packages
"$tools-objdump" -p "$package/Runtime/Plugins/Windows/x86_64/ferry_unity.dll" >headers

imports=$(sed -n 's/.*DLL Name: //p' headers | LC_ALL=C sort | xargs)
[[ $imports == "KERNEL32.dll msvcrt.dll" ]] || fail "the DLL imports: $imports"

# The same functions as on this system, where the other tests call them, and no more.
sed -n '/Name Pointer\] Table/,/^$/s/^\t\[.*\] //p' headers | sort >exported
nm -D --defined-only --format=just-symbols "$LD_LIBRARY_PATH/libferry_unity.so" | sort >expected
expect_text exported ferry_bundled_open
diff expected exported || fail "the DLL's exports differ"

compile_test Mirror
mono Mirror.exe >mirror.c
"$tools-gcc" -std=c11 -Werror -I"$FERRY_SOURCE/lib/include" -fsyntax-only mirror.c
expect_text "$package/Runtime/Plugins/Windows/x86_64/ferry_unity.dll.meta" "Standalone: Win64"
