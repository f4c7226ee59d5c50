#!/usr/bin/env bash
# MSVC and Android's NDK are not among the packages, so this looks for what they are known to lack.
# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/hosts/common.sh"

# The libraries' text, less its comments and the branches that MSVC would skip.
find "$root/lib" -name '*.[ch]' -not -path '*/bindings/*' -not -name graphviz.c -print0 |
    xargs -0 sed -E '/^ *# *(include|error|pragma)/d; s/^# *define (\w+)/\1/' |
    cc -E -P -w -undef -D_MSC_VER=1930 -D_WIN32 -x c - >text
expect_text text _InterlockedExchange
lacking='__attribute__|__builtin_\w+|__int128|typeof|_Atomic|max_align_t|ssize_t|aligned_alloc'
lacking+='|pthread_\w+|strn?casecmp|strndup|strtok_r|getline|v?asprintf|open_memstream|fmemopen'
! grep -wE "$lacking" text || fail "MSVC lacks that"
! grep -E '\[static ' text || fail "MSVC has no static in a parameter's brackets"

# Bionic gained these after API 23.
newer='aligned_alloc|timespec_get|iconv\w*|nl_langinfo\w*|getrandom|getentropy|reallocarray|glob'
newer+='|qsort_r|strchrnul|strto[dfl]_l|(thrd|mtx|cnd|tss)_\w+|pthread_(barrier|spin)_\w+|posix_spawn\w*'
nm --undefined-only --format=just-symbols "$FERRY_BUILD"/lib/libferry{,-*}.a >symbols
expect_text symbols posix_memalign
! grep -xE "$newer" symbols || fail "Android's API 23 lacks that"
