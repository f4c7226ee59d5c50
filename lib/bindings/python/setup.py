"""Builds the native library with CMake, and puts it in the package.

The build goes in the checkout's build/python, or in $FERRY_BUILD_DIR. $CMAKE_ARGS adds options.
"""

import os
import re
import shlex
import subprocess
import sysconfig
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py

ROOT = Path(__file__).resolve().parents[3]


class BuildWithLibrary(build_py):  # type: ignore[misc]  # setuptools has no type hints
    def run(self) -> None:
        super().run()
        build = Path(os.environ.get("FERRY_BUILD_DIR", ROOT / "build" / "python"))
        options = shlex.split(os.environ.get("CMAKE_ARGS", ""))
        if not (build / "CMakeCache.txt").exists():
            options.insert(0, "-DFERRY_BUILD_APPS=OFF")
        if options or not (build / "cmake_install.cmake").exists():
            cmake("-S", ROOT, "-B", build, *options)
        cmake("--build", build, "--config", "Release", "--target", "ferry_python",
              "--parallel", os.cpu_count() or 1)
        cmake("--install", build, "--component", "python", "--prefix", self.build_lib)


def cmake(*arguments: object) -> None:
    subprocess.run(["cmake", *map(str, arguments)], check=True)


header = (ROOT / "lib/include/ferry/base.h").read_text(encoding="utf-8")
setup(
    version=re.findall(r'define FERRY_VERSION "(.*)"', header)[0],
    cmdclass={"build_py": BuildWithLibrary},
    # The wheel suits any Python 3, but only this platform.
    options={"bdist_wheel": {"plat_name": sysconfig.get_platform()}},
)
