import codecs
import errno
import io
import os
import stat
import subprocess
import sys

import pytest

from demoniak_core._errors import InvalidDeck, InvalidFile
from demoniak_core._files import (
    check_version,
    decode,
    parse_json,
    read_stream,
    read_text,
    system_cause,
    write_atomic,
)

TEXT = "été\nCŒUR\naujourd’hui\n"


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_every_usual_encoding_and_line_ending_gives_the_same_text(encoding, ending):
    assert decode(TEXT.replace("\n", ending).encode(encoding)) == TEXT


def test_big_endian_mark_and_dos_end_mark():
    assert decode(codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be")) == TEXT
    assert decode(TEXT.encode() + b"\x1a") == TEXT


@pytest.mark.parametrize("encoding", ["mac-roman", "cp1252", "iso8859-15"])
def test_older_code_pages_are_told_apart(encoding):
    text = "cœur\nNoël\ngoût\n".encode(encoding, "ignore").decode(encoding)
    assert decode(text.encode(encoding)) == text


def test_what_is_not_text_is_refused():
    with pytest.raises(InvalidDeck, match=r"a.txt: this file is not text"):
        decode(b"PK\x03\x04\x14\x00", error=InvalidDeck, path="a.txt")


def test_the_systems_refusals_are_wholly_french():
    assert system_cause(OSError(errno.EFBIG, "File too large")).fr == "fichier trop volumineux"
    assert system_cause(OSError(errno.EXDEV, "Bad link")) == ("erreur du système EXDEV", "Bad link")


@pytest.mark.parametrize(("name", "cause"), [("absent", "introuvable"), ("a\0b", "impossible")])
def test_an_unreadable_path_is_named(tmp_path, name, cause):
    with pytest.raises(InvalidFile) as caught:
        read_text(tmp_path / name)
    assert cause in caught.value.message()
    assert caught.value.path == str(tmp_path / name)


def test_size_is_limited_for_files_and_for_endless_streams(tmp_path):
    class Endless(io.RawIOBase):
        def read(self, size):
            return bytes(size)

    (tmp_path / "a").write_bytes(b"x" * 11)
    assert read_text(tmp_path / "a", limit=11) == "x" * 11
    with pytest.raises(InvalidFile, match="too large"):
        read_text(tmp_path / "a", limit=10)
    with pytest.raises(InvalidFile, match="too large"):
        read_stream(Endless())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{\n"a": 1,\n', "line 3: malformed or truncated"),
        ("", "malformed"),
        ('{"a": 1, "a": 2}', "'a' appears twice"),
        ("9" * 5000, "out of range"),
        ("[" * 100_000 + "]" * 100_000, "nested too deeply"),
        ('{"a":' * 100_000, "nested too deeply"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_json_is_refused_with_its_cause(text, cause):
    with pytest.raises(InvalidDeck, match=cause):
        parse_json(text, error=InvalidDeck)


def test_brackets_in_strings_are_not_nesting():
    assert parse_json('\ufeff["\\"' + "[" * 100 + '"]') == ['"' + "[" * 100]


@pytest.mark.parametrize("has_links", [True, False])
def test_a_file_is_replaced_only_on_request(tmp_path, monkeypatch, has_links):
    def no_links(*_):
        raise PermissionError

    if not has_links:
        monkeypatch.setattr(os, "link", no_links)
    path = tmp_path / "a"
    write_atomic(path, "é", overwrite=False)
    with pytest.raises(InvalidFile, match="already exists"):
        write_atomic(path, "b", overwrite=False)
    assert path.read_bytes() == "é".encode()
    write_atomic(path, b"c", overwrite=True)
    assert path.read_bytes() == b"c"
    assert os.listdir(tmp_path) == ["a"]


def test_a_failed_write_leaves_the_old_file_and_no_draft(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    (tmp_path / "a").write_text("old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(InvalidFile, match="disk is full"):
        write_atomic(tmp_path / "a", "new", overwrite=True)
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("a", "old")]


@pytest.mark.skipif(os.name != "posix", reason="links, modes and named pipes")
def test_links_modes_and_pipes_stay_what_they_are(tmp_path):
    real, link, pipe = tmp_path / "real", tmp_path / "link", tmp_path / "pipe"
    real.touch(mode=0o600)
    link.symlink_to(real)
    write_atomic(link, "new", overwrite=True)
    assert (link.is_symlink(), real.read_text()) == (True, "new")
    assert stat.S_IMODE(real.stat().st_mode) == 0o600

    os.mkfifo(pipe)
    with open(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_atomic(pipe, "through", overwrite=True)
        assert (reader.read(), pipe.is_fifo()) == (b"through", True)


def test_a_read_only_file_is_never_replaced(tmp_path):
    (tmp_path / "a").write_text("old")
    (tmp_path / "a").chmod(0o444)
    with pytest.raises(InvalidFile, match=r"a: cannot be written \(the file is read-only"):
        write_atomic(tmp_path / "a", "new", overwrite=True)
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("a", "old")]


@pytest.mark.skipif(os.name != "posix", reason="without locks, a draft must be old to be cleared")
def test_the_next_save_clears_the_draft_of_a_killed_writer(tmp_path):
    script = (
        "import os, sys; from demoniak_core._files import write_atomic;"
        "os.fsync = lambda _: os._exit(9); write_atomic(sys.argv[1], 'lost', overwrite=True)"
    )
    subprocess.run([sys.executable, "-c", script, tmp_path / "a"])
    assert [name[:10] for name in os.listdir(tmp_path)] == [".demoniak-"]
    write_atomic(tmp_path / "b", "new", overwrite=True)
    assert os.listdir(tmp_path) == ["b"]


def test_a_save_leaves_the_draft_of_a_live_writer_and_all_other_files(tmp_path, monkeypatch):
    def save_another_first(draft, target):
        monkeypatch.undo()
        write_atomic(tmp_path / "b", "second", overwrite=True)
        os.replace(draft, target)

    for name in (".demoniak-notes.tmp", f".demoniak-{'0' * 16}.tmp"):
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (0, 0))
    monkeypatch.setattr(os, "replace", save_another_first)
    write_atomic(tmp_path / "a", "first", overwrite=True)
    assert sorted(os.listdir(tmp_path)) == [".demoniak-notes.tmp", "a", "b"]


@pytest.mark.parametrize(
    ("version", "cause"),
    [(3, r"3 is newer than this release \(2 at most"), (0, "positive"), (True, "positive")],
)
def test_a_version_is_a_whole_number_that_this_release_knows(version, cause):
    assert check_version(2, 2, error=InvalidDeck) == 2
    with pytest.raises(InvalidDeck, match=f"a.csv: .*{cause}"):
        check_version(version, 2, error=InvalidDeck, path="a.csv")
