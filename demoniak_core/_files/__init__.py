"""Reads text as people save it, and writes files without ever leaving half of one."""

from demoniak_core._errors import in_file
from demoniak_core._files.decoding import decode, unify_lines
from demoniak_core._files.json_text import parse_json
from demoniak_core._files.reading import read_bytes, read_stream, read_text
from demoniak_core._files.system import FilePath, system_cause
from demoniak_core._files.versions import check_version
from demoniak_core._files.writing import write_atomic

__all__ = [
    "FilePath",
    "check_version",
    "decode",
    "in_file",
    "parse_json",
    "read_bytes",
    "read_stream",
    "read_text",
    "system_cause",
    "unify_lines",
    "write_atomic",
]
