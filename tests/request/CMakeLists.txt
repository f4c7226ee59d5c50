# ferry_request: what only a host in C can reach, and then each method through `ferry serve`.
add_executable(request_host host.c)
target_include_directories(request_host PRIVATE ..)
target_link_libraries(request_host PRIVATE ferry::request ferry::render PkgConfig::CMOCKA)
ferry_script_test(request_host host.sh)
ferry_script_test(request_play play.sh)
ferry_script_test(request_serve serve.sh)
ferry_script_test(request_spaces spaces.sh)
