"""Shows what the build is doing."""

import sys
import time

_START = time.monotonic()


def step(doing: str) -> None:
    print(f"[{time.monotonic() - _START:4.0f} s] {doing}", file=sys.stderr, flush=True)
