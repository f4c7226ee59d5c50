#!/usr/bin/env bash
# Dependencies point one way, and nothing generic knows a bundled model.
# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/project/common.sh"

cd "$FERRY_SOURCE"
objects=$FERRY_BUILD/lib/CMakeFiles/ferry_ferry_objects.dir

declare -A may_use=(
    [core]="core"
    [agent]="core|agent"
    [search]="core|agent|search"
    [graph]="core|agent|graph"
    [hint]="core|agent|search|graph|hint"
)

symbols() {
    nm --extern-only "$1" "$objects/$2"/*.o | awk 'NF > 1 { print $NF }' | sort -u
}

for layer in "${!may_use[@]}"; do
    if grep -rE '^#include "' "lib/$layer" | grep -vE "#include \"(${may_use[$layer]})/"; then
        fail "lib/$layer includes a header from outside ${may_use[$layer]}"
    fi
    # A public function needs no private header, so the calls are checked too.
    wanted=$(symbols --undefined-only "$layer")
    for other in "${!may_use[@]}"; do
        [[ ! $other =~ ^(${may_use[$layer]})$ ]] || continue
        used=$(comm -12 <(echo "$wanted") <(symbols --defined-only "$other"))
        [[ ! $used ]] || fail "lib/$layer uses these from lib/$other: $used"
    done
done

if grep -rE '#include ["<](\.\./)*(lib/)?(core|agent|search|graph|hint)/' --include='*.[ch]' \
    lib/models lib/lua lib/render lib/bindings apps; then
    fail "only the core may see its private headers"
fi

# Comments may name a model, and so may the command line's examples, but no code. A string that is
# just a name is taken to be compared with something.
names=$("$FERRY" list --json | jq -r .name | paste -sd '|')
[[ $names == *river* ]] || fail "no models are listed"
comment='/\*.*?\*/'
character="'(\\\\.|[^'])'"
text='"(?!('$names')[:@]?")(\\.|[^"\\])*"'
name="\"($names)|(?<![a-z])(?!grid)($names)(?![a-z])" # any board is drawn on a grid
if grep -rziPo "(?s)($comment|$character|$text)(*SKIP)(*FAIL)|$name" --include='*.[ch]' \
    lib/{core,agent,search,graph,hint,lua,render} apps/ferry | tr '\0' '\n'; then
    fail "generic code knows a model"
fi
