ferry_script_test(bench_smoke smoke.sh)
