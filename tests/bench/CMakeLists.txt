ferry_script_test(bench_smoke smoke.sh)
ferry_script_test(bench_rushhour rushhour.sh)
