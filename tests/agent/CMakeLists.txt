ferry_test(agent_decisions SOURCES decisions.c LINK m)
ferry_test(agent_against SOURCES against.c LINK m LABELS threads)
