# shellcheck shell=bash
# Installs the Unity package as its README says, and compiles C# against that copy.
# shellcheck source=../project/common.sh
source "$FERRY_SOURCE/tests/project/common.sh"

here=$FERRY_SOURCE/tests/csharp
package=$PWD/Packages/dev.ferry.hints
cmake --install "$FERRY_BUILD" --component unity --prefix Packages >/dev/null
LD_LIBRARY_PATH=$package/Runtime/Plugins/$(uname -s)/$(uname -m)
export LD_LIBRARY_PATH

compile() {
    mcs -langversion:7.2 -warn:4 -warnaserror -optimize -debug -unsafe "$@" >&2
}

# The arguments that compile the package as Ferry.dll.
binding=(-target:library -out:Ferry.dll -recurse:"$package/Runtime/*.cs")
compile "${binding[@]}"

# compile_test NAME FILE...: makes NAME.exe from NAME.cs and those files.
compile_test() {
    compile -r:Ferry.dll -out:"$1.exe" "$here/$1.cs" "$here/Check.cs" "${@:2}"
}
