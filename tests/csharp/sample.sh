#!/usr/bin/env bash
# The package and its sample, compiled with Unity's symbols against a stand-in for UnityEngine.
# shellcheck source=common.sh
source "$FERRY_SOURCE/tests/csharp/common.sh"

compile -target:library -out:UnityEngine.dll "$here/UnityStandIn.cs"
compile "${binding[@]}" -r:UnityEngine.dll -define:UNITY_5_3_OR_NEWER
compile_test Sample -r:UnityEngine.dll "$package/Samples~/NextButton/NextButton.cs"
mono --debug Sample.exe
