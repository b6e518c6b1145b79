"""Runs the core's tests under the address and undefined-behaviour sanitizers (Linux, GCC).

python -m tests.fuzz.sanitizers
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
FLAGS = "-O1 -g -fno-omit-frame-pointer -fno-wrapv -fsanitize=address,undefined"
CORE_TESTS = [
    "tests/core",
    "tests/referee",
    "tests/fuzz",
    "tests/lexicon/test_lexicon.py",
    "tests/lexicon/test_compiled.py",
    "tests/lexicon/test_search.py",
    "tests/lexicon/test_suggest.py",
    "tests/meaning/test_closeness.py",
    "tests/meaning/test_own_links.py",
    "tests/meaning/test_roots.py",
    "tests/scribe/test_anagram_index.py",
]


def build_copy(folder, compiler, flags):
    """Copy the checkout and compile it there, so that the usual build stays as it is."""
    built = shutil.ignore_patterns(".*", "*.so", "*.egg-info", "__pycache__", "build", "dist")
    shutil.copytree(ROOT, folder, ignore=built, dirs_exist_ok=True)
    print("Compiling the core with the sanitizers...", flush=True)
    subprocess.run(
        [sys.executable, "setup.py", "-q", "build_ext", "--inplace"],
        cwd=folder,
        env=os.environ | {"CC": compiler, "LDSHARED": f"{compiler} -shared", "CFLAGS": flags},
        stdout=subprocess.DEVNULL,
        check=True,
    )


def runtime_library(compiler, name):
    return subprocess.check_output([compiler, f"-print-file-name={name}"], text=True).strip()


def environment(folder, *libraries):
    return os.environ | {
        "LD_PRELOAD": " ".join(libraries),
        "PYTHONPATH": str(folder),
        "PYTHONMALLOC": "malloc",
        # Python itself leaves memory behind at exit; the tests measure growth instead.
        "ASAN_OPTIONS": "detect_leaks=0:allocator_may_return_null=1",
        "UBSAN_OPTIONS": "halt_on_error=1:print_stacktrace=1",
    }


def run_sanitized(*arguments):
    """Run Python with these arguments on a sanitized copy, and return its exit status."""
    with tempfile.TemporaryDirectory() as folder:
        build_copy(folder, "gcc", FLAGS)
        libraries = [runtime_library("gcc", name) for name in ("libasan.so", "libstdc++.so")]
        command = [sys.executable, *arguments]
        return subprocess.call(command, cwd=folder, env=environment(folder, *libraries))


if __name__ == "__main__":
    sys.exit(run_sanitized("-m", "pytest", "-q", "--capture=sys", "-m", "not memory", *CORE_TESTS))
