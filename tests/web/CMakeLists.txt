ferry_script_test(web_page page.sh LABELS slow)
