"""Builds the Cython core. Everything else is in pyproject.toml."""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

CORE = Path("demoniak_core/_core")
SANITIZED = "-fsanitize" in os.environ.get("CFLAGS", "")
FLAGS = [] if os.name == "nt" or SANITIZED else ["-O3", "-g0"]

setup(
    ext_modules=cythonize(
        [
            Extension(
                ".".join(source.with_suffix("").parts),
                [source.as_posix()],
                include_dirs=[(CORE / "base").as_posix()],
                extra_compile_args=FLAGS,
                depends=[header.as_posix() for header in sorted(CORE.glob("*/*.h"))],
            )
            for source in sorted(CORE.glob("*/*.pyx"))
        ],
        build_dir="build/cython",
        compiler_directives={
            "language_level": 3,
            "boundscheck": False,
            "wraparound": False,
            "cdivision": True,
            "auto_pickle": False,
            "freethreading_compatible": True,
        },
    ),
    options={"build_ext": {"parallel": os.cpu_count()}},
)
