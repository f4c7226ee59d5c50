foreach(suite rules maps opponents)
    ferry_test(skirmish_${suite} SOURCES ${suite}.c arena.c LINK model_fixture)
endforeach()
