# shellcheck shell=bash
# The set-up that ./run, tests/run and .ci/run share: install what is missing, then build.
#
# A need is "Debian-package kind name", and is met by whatever provides it, so that a machine
# without apt works too. Nothing here reads standard input or writes to standard output: those
# belong to the program that runs next.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd -P)
build_dir=${FERRY_BUILD_DIR:-$root/build}
[[ $build_dir == /* ]] || build_dir=$PWD/$build_dir

build_needs=(
    "gcc command cc"
    "libc6-dev header stdio.h"
    "cmake command cmake"
    "ninja-build command ninja"
    "pkg-config command pkg-config"
    "uthash-dev header uthash.h"
    "libgraphviz-dev module libgvc"
    "libfontconfig-dev module fontconfig"
    "libexpat1-dev module expat"
    "libjansson-dev module jansson"
    "liblua5.4-dev module lua5.4"
    "libpopt-dev module popt"
    "libncurses-dev module ncurses"
    "libcmocka-dev module cmocka"
)
# Node's own packages bring npm with them, and Debian's do not.
node_needs=("nodejs command node" "npm command npm")
# For lib/bindings/js.
# shellcheck disable=SC2034 # the scripts that build or test it use this
wasm_needs=(
    "clang command clang"
    "lld clang-program wasm-ld"
    "wasi-libc wasm-header wasi/api.h"
    "libclang-rt-dev-wasm32 wasm-runtime builtins"
)
# Pictures can fall back on other fonts, so these never stop a build.
font_needs=(
    "fontconfig command fc-list"
    "fonts-liberation font Liberation Sans"
    "fonts-dejavu-core font DejaVu Sans"
    "fonts-wqy-microhei font :lang=zh-cn"
)

say() {
    printf 'ferry: %s\n' "$*" >&2
}

# Stops with the command line's exit code for a failure of the system.
give_up() {
    say "$@"
    exit 4
}

have() {
    case $1 in
    command) type -P "$2" ;; # a program, even where the shell has a word of that name
    header) cc -E -x c - <<<"#include <$2>" ;;
    clang-program) command -v "$(clang --print-prog-name="$2")" ;;
    wasm-header) clang --target=wasm32-wasi -E -x c - <<<"#include <$2>" ;;
    wasm-runtime) [[ -f $(clang --target=wasm32-wasi --print-libgcc-file-name) ]] ;;
    clang-runtime) compgen -G "$(clang --print-runtime-dir)/libclang_rt.$2*" ;;
    package) [[ $(dpkg-query --show --showformat '${db:Status-Status}' "$2") == installed ]] ;;
    module) pkg-config --exists "$2" ;;
    tex) kpsewhich "$2" ;;
    font) fc-list --quiet "$2" ;;
    esac >/dev/null 2>&1
}

# Sets `missing` to the packages of the needs that are not met.
find_missing() {
    local need package kind name
    missing=()
    for need; do
        read -r package kind name <<<"$need"
        have "$kind" "$name" || missing+=("$package")
    done
}

apt_install() {
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
    have command apt-get || return
    if [[ $(id -u) != 0 ]]; then
        have command sudo || return
        apt=(sudo "${apt[@]}")
    fi
    say "installing with apt-get: $*"
    # One unreachable source fails the update, yet the packages may come from another.
    "${apt[@]}" update </dev/null >&2 || true
    "${apt[@]}" install -y --no-install-recommends "$@" </dev/null >&2
}

# Homebrew's name for a Debian package.
formula_of() {
    local name=${1%-dev}
    case $name in
    liblua5.4) echo lua@5.4 ;;
    libexpat1) echo expat ;;
    ninja-build) echo ninja ;;
    pkg-config) echo pkgconf ;;
    nodejs | npm) echo node ;;
    *) echo "${name#lib}" ;;
    esac
}

brew_install() {
    local package formulae=()
    have header stdio.h || give_up "there is no C compiler; on a Mac, run: xcode-select --install"
    for package; do formulae+=("$(formula_of "$package")"); done
    say "installing with Homebrew: ${formulae[*]}"
    brew install "${formulae[@]}" </dev/null >&2
}

installer=apt_install
if ! have command apt-get && have command brew; then
    installer=brew_install
    font_needs=("fontconfig command fc-list") # a Mac has fonts of its own
    # Compilers do not search Homebrew's folder, and it keeps these three apart from the rest.
    brew_prefix=$(brew --prefix)
    export CPATH=${CPATH:+$CPATH:}$brew_prefix/include
    for keg in lua@5.4 expat ncurses; do
        export PKG_CONFIG_PATH=${PKG_CONFIG_PATH:+$PKG_CONFIG_PATH:}$brew_prefix/opt/$keg/lib/pkgconfig
    done
fi

# Installs what it can, and fails with the rest in `missing`.
try_to_provide() {
    find_missing "$@"
    ((${#missing[@]})) || return 0
    "$installer" "${missing[@]}" && find_missing "$@"
    ((${#missing[@]} == 0))
}

# provide NEED...: meets these needs and those of the build, or stops.
provide() {
    if ! try_to_provide "${build_needs[@]}" "$@"; then
        say "missing, by their Debian names: ${missing[*]}"
        [[ $installer == apt_install ]] || give_up "Homebrew could not install them"
        have command apt-get || give_up "there is no apt-get or brew here; install them, then try again"
        give_up "as root, run: apt-get install ${missing[*]}"
    fi
    is_configured || try_to_provide "${font_needs[@]}" ||
        say "pictures may lack some letters without: ${missing[*]}"
    is_configured || try_to_provide "${node_needs[@]}" ||
        say "there will be no .html output without: ${missing[*]}"
}

# provide_js_tools [FOLDER]: puts the packages that it pins in its node_modules, or stops.
provide_js_tools() {
    local tools=$root/${1:-.ci/js}
    provide "${node_needs[@]}"
    cmp -s "$tools/package-lock.json" "$tools/node_modules/installed.json" && return
    say "installing with npm: what ${1:-.ci/js}/package.json lists"
    npm ci --prefix "$tools" --ignore-scripts --no-audit --no-fund </dev/null >&2 ||
        give_up "npm could not install them"
    cp "$tools/package-lock.json" "$tools/node_modules/installed.json"
}

# provide_source PACKAGE: prints the folder of a Debian package's upstream source, with Debian's
# security patches, which it fetches the first time; or stops. apt gets lists of its own, so this
# needs no root and changes nothing on the system.
provide_source() (
    local folder=${FERRY_SOURCES_DIR:-$root/build/sources} patch
    mkdir -p "$folder/apt/lists/partial" "$folder/apt/parts" && cd "$folder/apt" || exit 4
    exec 9<"$folder"
    if have command flock; then flock 9; fi
    if [[ ! -d ../$1 ]]; then
        have command apt-get || give_up "there is no apt-get to fetch the source of $1; name its folder"
        provide "patch command patch" "xz-utils command xz" "bzip2 command bzip2"
        say "fetching with apt-get: the source of $1"
        cat /etc/apt/sources.list /etc/apt/sources.list.d/{debian,ubuntu}.list 2>/dev/null |
            sed -n 's/^deb /deb-src /p' >sources.list || true
        cat /etc/apt/sources.list.d/{debian,ubuntu}.sources 2>/dev/null |
            sed 's/^Types:.*/Types: deb-src/' >parts/system.sources || true
        local apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/sources.list" -o "Dir::Cache=$PWD"
            -o "Dir::Etc::SourceParts=$PWD/parts" -o "Dir::State::Lists=$PWD/lists"
            -o "APT::Sandbox::User=$(id -un)")
        "${apt[@]}" update </dev/null >&2 || true
        rm -rf "$1" && mkdir "$1" && cd "$1" || exit 4
        "${apt[@]}" source --download-only "$1" </dev/null >&2 ||
            give_up "apt-get could not fetch the source of $1; name its folder"
        quietly tar xf ./*.orig.tar.*[z2] --strip-components=1
        quietly tar xf ./*.debian.tar.?z
        while read -r patch; do
            quietly patch -p1 -i "debian/patches/$patch"
        done < <(grep -is cve debian/patches/series)
        mv "$PWD" "$folder/$1"
    fi
    printf '%s\n' "$folder/$1"
)

is_configured() {
    [[ -f $build_dir/build.ninja || -f $build_dir/Makefile ]] &&
        grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$build_dir/CMakeCache.txt"
}

# Shows a command's output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1 </dev/null) && return
    printf '%s\n' "$output" >&2
    give_up "the build failed"
}

# configure [CMAKE_OPTION...]
configure() {
    if is_configured; then
        quietly cmake -S "$root" -B "$build_dir" "$@"
    else
        # A cache from a failed attempt, or from before the checkout moved, would mislead CMake.
        rm -f "$build_dir/CMakeCache.txt"
        quietly cmake -S "$root" -B "$build_dir" -G Ninja "$@"
    fi
}

# build TARGET [CMAKE_OPTION...]
build() {
    local target=$1
    shift
    mkdir -p "$build_dir" || give_up "set FERRY_BUILD_DIR to a folder that can be written"
    (
        # Both ends of `./run ... | ./run ...` arrive here at once.
        exec 9<"$build_dir"
        if have command flock; then flock 9; fi
        if (($# == 0)) && is_configured &&
            [[ $(ninja -C "$build_dir" -n "$target" 2>&1) == *"no work to do"* ]]; then
            exit 0
        fi
        say "building in $build_dir"
        if (($#)) || ! is_configured; then configure "$@"; fi
        quietly cmake --build "$build_dir" --target "$target"
    )
}
