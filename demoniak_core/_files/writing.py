"""Writes a file whole or not at all: as a hidden draft beside it, which then takes its name."""

import contextlib
import errno
import os
import re
import stat
import sys
import time
from collections.abc import Iterator
from functools import partial
from itertools import islice

from demoniak_core._errors import InvalidFile
from demoniak_core._files.system import FilePath, ReadOnlyFile, system_cause

_DRAFT_NAME = r"\.demoniak-[0-9a-f]{16}\.tmp"
_ABANDONED_AFTER_SECONDS = 600
# A save must stay quick in a folder of a million files.
_MAX_FILES_SWEPT = 5_000


def write_atomic(
    path: FilePath, data: str | bytes, *, overwrite: bool, private: bool = False
) -> None:
    """Write a whole file (text as UTF-8), or raise InvalidFile and leave what was there.

    Only its owner may read a `private` one.
    """
    content = data.encode() if isinstance(data, str) else data
    try:
        if _is_device_or_pipe(path):
            with open(path, "wb") as device:
                device.write(content)
        else:
            _write_beside(os.path.realpath(path), content, overwrite, private)
    except (OSError, ValueError) as failure:
        fr, en = system_cause(failure)
        raise InvalidFile(
            f"écriture impossible ({fr})", f"cannot be written ({en})", path=path
        ) from failure


@contextlib.contextmanager
def taking_turns(path: FilePath) -> Iterator[None]:
    """Hold the lock of a file's folder, where the system has one: the file itself gets replaced."""
    with contextlib.ExitStack() as afterwards:
        with contextlib.suppress(OSError, ValueError):
            folder = os.open(os.path.dirname(os.path.realpath(path)), os.O_RDONLY)
            afterwards.callback(os.close, folder)
            _lock(folder, wait=True)
        yield


def _is_device_or_pipe(path: FilePath) -> bool:
    try:
        mode = os.stat(path).st_mode
    except FileNotFoundError:
        return False
    return stat.S_ISCHR(mode) or stat.S_ISFIFO(mode)


def _write_beside(target: str, content: bytes, overwrite: bool, private: bool) -> None:
    if os.path.isdir(target):
        raise IsADirectoryError(errno.EISDIR, target)
    if overwrite and _is_read_only(target):
        # Renaming over it would succeed: that takes only the right to write in the folder.
        raise ReadOnlyFile
    folder = os.path.dirname(target)
    _clear_abandoned_drafts(folder)
    draft = os.path.join(folder, f".demoniak-{os.urandom(8).hex()}.tmp")
    with contextlib.ExitStack() as afterwards:
        with open(draft, "xb", opener=partial(os.open, mode=0o600 if private else 0o666)) as file:
            afterwards.callback(_discard, draft)
            if _lock(file.fileno()):
                # The lock lasts as long as a copy of the descriptor, so until the draft is gone.
                afterwards.callback(os.close, os.dup(file.fileno()))
            with contextlib.suppress(OSError):
                os.chmod(
                    draft, stat.S_IMODE(os.stat(target).st_mode) & (0o700 if private else 0o7777)
                )
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if overwrite:
            os.replace(draft, target)
        else:
            _publish_new(draft, target)


def _is_read_only(path: str) -> bool:
    try:
        # The mode says it even to an administrator, whom `access` lets write anywhere.
        return not os.stat(path).st_mode & 0o222 or not os.access(path, os.W_OK)
    except FileNotFoundError:
        return False


def _publish_new(draft: str, target: str) -> None:
    """Give the draft its name only if that name is free, even against another process."""
    try:
        os.link(draft, target)
    except FileExistsError:
        raise
    except (OSError, AttributeError):
        # FAT, some network drives and Pyodide have no hard links: claim the name, then fill it.
        with open(target, "xb"):
            pass
        os.replace(draft, target)


def _clear_abandoned_drafts(folder: str) -> None:
    """Remove what writers left when they were killed."""
    with contextlib.suppress(OSError), os.scandir(folder) as entries:
        for entry in islice(entries, _MAX_FILES_SWEPT):
            if entry.name.endswith(".tmp") and re.fullmatch(_DRAFT_NAME, entry.name):
                with contextlib.suppress(OSError):
                    if _is_abandoned(entry.path):
                        os.unlink(entry.path)


def _is_abandoned(draft: str) -> bool:
    status = os.lstat(draft)
    if not stat.S_ISREG(status.st_mode):
        return False
    if time.time() - status.st_mtime > _ABANDONED_AFTER_SECONDS:
        return True
    # A writer locks its draft before the first byte, so an empty one may have just been made.
    with open(draft, "rb") as file:
        return status.st_size > 0 and _lock(file.fileno())


def _lock(descriptor: int, *, wait: bool = False) -> bool:
    """Take a lock that ends with its process. False if it is held, or if there are no locks."""
    if sys.platform == "win32" or sys.platform == "emscripten":
        return False
    import fcntl

    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
    except OSError:
        return False
    return True


def _discard(draft: str) -> None:
    with contextlib.suppress(OSError):
        os.unlink(draft)
