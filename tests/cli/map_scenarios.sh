#!/usr/bin/env bash
# Every query of the Moving AI scenario files in the data folder has its listed cost.

# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/cli/common.sh"
[[ ${FERRY_DATA-} ]] || exit 77

for scenario in "$FERRY_DATA"/*.scen; do
    tail -n +2 "$scenario" | tr -d '\r' >queries
    while IFS=$'\t' read -r _ map _ _ x y to_x to_y _; do
        "$FERRY" solve "$FERRY_DATA/$map:from=$x/$y,to=$to_x/$to_y" --json
    done <queries >out
    expect_json "[$(cut -f 9 queries | paste -sd ,)] as \$listed | length == (\$listed | length)
        and length > 0 and all(to_entries[]; .value.optimal and
            (.value.cost - \$listed[.key] | fabs) < 1e-6)"
done
