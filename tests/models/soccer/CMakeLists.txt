foreach(suite team human matches)
    ferry_test(soccer_${suite} SOURCES ${suite}.c LINK model_fixture m)
endforeach()
