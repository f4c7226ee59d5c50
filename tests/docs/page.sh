#!/usr/bin/env bash
# Checks the page $FERRY_PAGE. A code block is marked by a word after its language, which readers
# do not see. Marked blocks are taken in order, in one scratch folder:
#
#     c copy=PATH      equals that file of the checkout
#     c excerpt=PATH   is a run of that file's lines, at any indentation
#     lua save=NAME    is written to that file, for later commands
#     c build=NAME     is compiled, with all of Ferry's libraries, as the program ./NAME
#     sh run           is run by bash, and must succeed
#     sh checkout      likewise, but in the page's own copy of the checkout, with nothing built
#     console run      each "$ command" must succeed and print the lines below it, standard error
#                      included; "..." stands for any text, or alone on a line for any lines
#     sh by=PATH       cannot run from here, so that test does the same
#
# Only a block of `text` may have no mark. The folder is $HOME. It has `build`, `./run` and a copy
# of `apps`, and the built programs are on the PATH.
# shellcheck source=../project/common.sh
source "$FERRY_SOURCE/tests/project/common.sh"

ln -s "$FERRY_BUILD" build
ln -s "$FERRY" run
tar -C "$FERRY_SOURCE" --exclude node_modules -c apps | tar -x
PATH=$FERRY_BUILD/bin:$PATH HOME=$scratch

fail_here() {
    fail "$FERRY_PAGE:$block_start: $*"
}

unindented() {
    printf '\n%s\n' "$(sed 's/^ *//')"
}

# Sets `pattern` to a regular expression for these lines, each with its line break before it.
make_pattern() {
    local line
    pattern=''
    while IFS= read -r line; do
        if [[ $line == '\.\.\.' ]]; then
            pattern+=$'(\n.*)?'
        else
            pattern+=$'\n'${line//'\.\.\.'/$'[^\n]*'}
        fi
    done < <(printf %s "$1" | sed 's/[][\\.*+?^(){}|$]/\\&/g')
}

# expect_output COMMAND EXPECTED
expect_output() {
    local output pattern
    output=$(bash -o pipefail -c "$1" 2>&1 </dev/null) || fail_here "failed: $1"$'\n'"$output"
    make_pattern "$2"
    [[ ${output:+$'\n'$output} =~ ^$pattern$ ]] ||
        fail_here "$1"$'\n'"printed:"$'\n'"$output"$'\n'"not:"$'\n'"$2"
}

run_transcript() {
    local line command='' expected=''
    [[ $1 == '$ '* ]] || fail_here "a transcript starts with '\$ '"
    while IFS= read -r line; do
        if [[ $line == '$ '* ]]; then
            [[ -z $command ]] || expect_output "$command" "$expected"
            command=${line#'$ '} expected=''
        elif [[ $command == *\\ ]]; then
            command+=$'\n'$line
        else
            expected+=$line$'\n'
        fi
    done < <(printf %s "$1")
    expect_output "$command" "$expected"
}

# build_program NAME SOURCE
build_program() {
    "$CC" ${SANITIZE:+"$SANITIZE"} -std=c11 -Wall -Werror -I. "-I$FERRY_SOURCE/lib/include" \
        -x c - -o "$1" "-L$FERRY_BUILD/lib" "-Wl,-rpath,$FERRY_BUILD/lib" \
        -lferry{-lua,-render,-models,} <<<"$2"
}

run_commands() {
    bash -eo pipefail -c "$1" </dev/null || fail_here "the commands failed"
}

run_in_checkout() {
    if [[ ! -d checkout ]]; then
        mkdir checkout
        cp -R "$FERRY_SOURCE"/{CMakeLists.txt,README.md,apps,docs,graphs,lib,tests} checkout
    fi
    (cd checkout && run_commands "$1")
}

# check_block LANGUAGE MARK TEXT
check_block() {
    local path=${2#*=}
    case $1:$2 in
    *:copy=*) diff "$FERRY_SOURCE/$path" <(printf %s "$3") || fail_here "not a copy of $path" ;;
    *:excerpt=*)
        [[ $(unindented <"$FERRY_SOURCE/$path")$'\n' == *"$(unindented <<<"$3")"$'\n'* ]] ||
            fail_here "not an excerpt of $path"
        ;;
    *:save=*) mkdir -p "$(dirname "$path")" && printf %s "$3" >"$path" ;;
    *:by=*) [[ -f $FERRY_SOURCE/$path ]] || fail_here "there is no $path" ;;
    c:build=*) build_program "$path" "$3" || fail_here "it does not compile" ;;
    sh:run) run_commands "$3" ;;
    sh:checkout) run_in_checkout "$3" ;;
    console:run) run_transcript "$3" ;;
    *) fail_here "'$1 $2' has no mark that tests/docs/page.sh knows" ;;
    esac
}

number=0 block_start=0 checked=0
while IFS= read -r line || [[ $line ]]; do
    number=$((number + 1))
    if ((block_start == 0)); then
        [[ $line == '```'* ]] || continue
        read -r language mark <<<"${line#'```'}"
        block_start=$number text=''
    elif [[ $line == '```' ]]; then
        if [[ $mark || $language != text ]]; then
            check_block "$language" "$mark" "$text"
            checked=$((checked + 1))
        fi
        block_start=0
    else
        text+=$line$'\n'
    fi
done <"$FERRY_PAGE"
((block_start == 0)) || fail_here "the block never ends"
((checked > 0)) || fail "$FERRY_PAGE has no marked block"
