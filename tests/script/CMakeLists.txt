ferry_test(script_decisions SOURCES decisions.c LINK m)
ferry_test(script_against SOURCES against.c LINK m LABELS threads)
