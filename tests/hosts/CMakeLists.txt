# Ferry in other languages, engines and systems. Each host that can run reports its solution of one
# rule file, and hosts_same_answers compares them.
foreach(name csharp godot javascript love python windows)
    ferry_script_test(hosts_${name} ${name}.sh LABELS slow)
    set_tests_properties(hosts_${name} PROPERTIES FIXTURES_SETUP hosts)
endforeach()
ferry_script_test(hosts_same_answers same_answers.sh LABELS slow)
set_tests_properties(hosts_same_answers PROPERTIES FIXTURES_REQUIRED hosts)

ferry_script_test(hosts_dotnet dotnet.sh LABELS slow)
ferry_script_test(hosts_graphviz14 graphviz14.sh LABELS slow)
ferry_script_test(hosts_macos macos.sh LABELS slow)
ferry_script_test(hosts_portable portable.sh)
