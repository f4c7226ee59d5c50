#!/usr/bin/env bash
# Builds the wheel, installs it away from the checkout, and runs test_python.py and the manual on it.
# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/hosts/common.sh"

python=/usr/bin/python3 # the one that sees Debian's modules
mkdir -p copy/lib/bindings
cp -R "$root/lib/bindings/python" copy/lib/bindings
ln -s "$root/lib/include" copy/lib
FERRY_BUILD_DIR=$FERRY_BUILD quietly $python -m build --wheel --no-isolation --outdir . \
    copy/lib/bindings/python
rm -r copy
quietly $python -m pip install --no-index --target site ferry_hints-*-py3-none-linux_*.whl
[[ -f site/ferry_hints/py.typed ]] || fail "the wheel does not declare its type hints"
! needed_by site/ferry_hints/*.so | grep ferry || fail "the library needs others of Ferry's"

export PYTHONPATH=$PWD/site PYTHONDONTWRITEBYTECODE=1 PYTHONUTF8=1 IPYTHONDIR=$PWD
$python "$here/test_python.py"
# shellcheck disable=SC2016 # Markdown's backquotes
sed 's/^```.*//' "$root/docs/hosts.md" >page.txt
expect_text page.txt '>>>'
$python -m doctest page.txt
$python -c 'import ferry_hints; print(*ferry_hints.open("counter.lua").hint().plan, sep="\n")' |
    report python
