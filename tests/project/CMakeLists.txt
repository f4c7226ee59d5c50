# The project as its users meet it: the scripts, the headers, an installed tree, a Debian package and
# a subproject.
foreach(name abi example fetch_content headers install layers package scripts symbols versions)
    ferry_script_test(project_${name} ${name}.sh)
    ferry_test_compiles(project_${name})
endforeach()
set_tests_properties(project_abi project_fetch_content project_package PROPERTIES LABELS slow)
