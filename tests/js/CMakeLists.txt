ferry_script_test(js_binding binding.sh LABELS slow)
ferry_script_test(js_package package.sh LABELS slow)
ferry_script_test(js_small small.sh LABELS slow)
