foreach(script puzzles games notation)
    ferry_script_test(examples_${script} ${script}.sh)
endforeach()
ferry_script_test(examples_large large.sh LABELS slow)
