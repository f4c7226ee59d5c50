#!/usr/bin/env bash
# Dependencies point one way, and nothing generic knows a bundled model.
# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/project/common.sh"

cd "$FERRY_SOURCE"

declare -A may_use=(
    [base]="base"
    [model]="base|model"
    [store]="base|model|store"
    [script]="base|model|search|script"
    [search]="base|model|store|search"
    [space]="base|model|store|search|space"
    [check]="base|model|store|script|search|space|check"
    [table]="base|model|store|search|space|table"
    [session]="base|model|store|script|search|space|table|session"
    [design]="base|model|store|search|space|session|design"
    [trace]="base|model|store|trace"
)

symbols() {
    jq -r --arg folder "$PWD/lib/$2/" '.[] | select(.file | startswith($folder)) | .command |
        capture(" -o (?<object>[^ ]+)").object' "$FERRY_BUILD/compile_commands.json" |
        (cd "$FERRY_BUILD" && xargs nm --extern-only "$1") | awk 'NF > 1 { print $NF }' | sort -u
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

if grep -rE '#include ["<](\.\./)*(lib/)?(model|store|script|search|space|check|table|session|design|trace)/' --include='*.[ch]' \
    lib/models lib/formats lib/render lib/bindings; then
    fail "only the core may see its private headers"
fi

# Comments may name a model, and so may the command line's examples, but no code. A string that is
# just a name is taken to be compared with something. Tables of translations are data.
names=$("$FERRY" list --json | jq -r .name | paste -sd '|')
[[ $names == *river* ]] || fail "no models are listed"
comment='/\*.*?\*/'
character="'(\\\\.|[^'])'"
text='"(?!('$names')[:@]?")(\\.|[^"\\])*"'
name="\"($names)|(?<![a-z])(?!grid)($names)(?![a-z])" # any board is drawn on a grid
if grep -rziPo "(?s)($comment|$character|$text)(*SKIP)(*FAIL)|$name" --include='*.[ch]' \
    --exclude=chinese.c \
    lib/{base,model,store,script,search,space,check,table,session,design,trace,formats,render} apps/ferry | tr '\0' '\n'; then
    fail "generic code knows a model"
fi

# No circle of includes in the command line, among its files or among its folders.
includes() {
    local file header
    for file in $(cd apps/ferry && find . -name '*.[ch]' -printf '%P\n'); do
        while read -r header; do
            [[ ! -f apps/ferry/$(dirname "$file")/$header ]] || header=$(dirname "$file")/$header
            [[ ! -f apps/ferry/$header ]] || echo "${file%.?} ${header%.h}"
        done < <(sed -n 's/^#include "\(.*\)"/\1/p' "apps/ferry/$file")
    done | sed 's|\./||'
}
includes | tsort >/dev/null || fail "the command line's files include one another"
includes | sed -E 's|/[^ ]*||g' | tsort >/dev/null || fail "its folders include one another"

if grep -rE 'ferry_(session|space|check)_step|runner_(session|space|check)\(|context_search' \
    apps/ferry/report; then
    fail "the printing code starts a search"
fi
