ferry_script_test(web_page page.sh LABELS slow)
set_tests_properties(web_page PROPERTIES COST 300 TIMEOUT 1500) # the longest, so it starts first
