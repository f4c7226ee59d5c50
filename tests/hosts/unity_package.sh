# shellcheck shell=bash
# Makes the Unity package with its build script, and the files that the C# tests compare with.
# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/hosts/common.sh"

FERRY_BUILD_DIR=$build_dir "$root/lib/bindings/csharp/build" Packages -DCMAKE_C_FLAGS_RELEASE=-O1
package=$PWD/Packages/dev.ferry.hints
# shellcheck disable=SC2034 # for the caller
plugins=$package/Runtime/Plugins/Linux/$(uname -m)

cp "$root/apps/examples/rafts.txt" .
"$FERRY" table counter.lua -o counter.ferry >/dev/null
"$FERRY" table river -o river.ferry >/dev/null
"$FERRY" solve rafts.txt:level=2 --json | jq .moves_left >rafts.par
"$FERRY" solve freecell:deal=2 --nodes 20000 --threads 1 --json | jq -r '.plan | join(" ")' >freecell.plan
