"""The tools that rebuild the packs, on small archives made here."""

import hashlib
import io
import tarfile
import tomllib
import zipfile
from pathlib import Path

import pytest
from click.testing import CliRunner

import lexicons
from demoniak_core._lexicon.catalog import numbering
from demoniak_core._lexicon.pack import encode_pack, packs_folder, shipped_pack
from lexicons import __main__ as command
from lexicons import cache, sources
from lexicons.archives import read_members
from lexicons.curated import syntax
from lexicons.notices import notice

FILES = {"usr/share/fr.dic": b"chat", "usr/share/fr.aff": b"SFX"}


def tarball():
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:xz") as tar:
        for name, content in FILES.items():
            member = tarfile.TarInfo("./" + name)
            member.size = len(content)
            tar.addfile(member, io.BytesIO(content))
    return buffer.getvalue()


def wheel():
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in FILES.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def debian_package():
    members = {"debian-binary": b"2.0", "data.tar.xz": tarball()}
    return b"!<arch>\n" + b"".join(
        f"{name:48}{len(content):<10}`\n".encode() + content + b"\n" * (len(content) % 2)
        for name, content in members.items()
    )


@pytest.mark.parametrize(
    ("name", "make"), [("a.whl", wheel), ("a.deb", debian_package), ("a.tar.xz", tarball)]
)
def test_members_are_read_from_each_kind_of_archive(tmp_path, name, make):
    (tmp_path / name).write_bytes(make())
    assert dict(read_members(tmp_path / name, "*.dic")) == {"usr/share/fr.dic": b"chat"}


def test_a_source_must_be_the_pinned_one(tmp_path, monkeypatch):
    content = wheel()
    (tmp_path / "a.whl").write_bytes(content)
    digest = hashlib.sha256(content).hexdigest()
    good = sources.Source("A", "1", "CC0-1.0", "", "", "pypi", "a==1", "a.whl", digest)
    monkeypatch.setattr(sources, "CACHE", tmp_path)
    monkeypatch.setattr(cache, "FOLDER", tmp_path)
    monkeypatch.setattr(sources, "pins", lambda: {"good": good, "bad": good._replace(sha256="0")})
    assert sources.read("good", "*.aff") == b"SFX"
    with pytest.raises(sources.SourceError, match="2 files match"):
        sources.read("good", "*/fr.*")
    with pytest.raises(sources.SourceError, match="SHA-256"):
        sources.fetch("bad")


def test_check_reports_a_change_and_writes_nothing(tmp_path, monkeypatch):
    path = tmp_path / "keys.pack"
    monkeypatch.setattr(command, "_run", lambda recipe: {path: encode_pack("keys", {}, {})})

    def build(*options):
        return CliRunner().invoke(command.main, ["build", "words", *options])

    assert "would change keys.pack" in build("--check").output
    assert not path.exists()
    assert (build().exit_code, build("--check").exit_code) == (0, 0)


@pytest.mark.parametrize("pack", sorted(Path(packs_folder()).glob("*.pack")), ids=lambda p: p.name)
def test_each_pack_has_its_notice(pack):
    shipped = pack.with_suffix(".NOTICE.txt").read_text(encoding="utf-8")
    assert shipped == notice(pack.stem, pack.read_bytes())


def declared_lists():
    packs = sorted(Path(packs_folder()).glob("*.pack"))
    return {pack.stem: shipped_pack(pack.stem).about.get("lists", {}) for pack in packs}


@pytest.mark.parametrize("pack", [name for name, lists in declared_lists().items() if lists])
def test_each_pack_was_built_from_the_lists_as_they_are(pack):
    built = declared_lists()[pack]
    assert syntax.digests(*built) == built, "a list has changed: python -m lexicons build"


def test_some_pack_answers_for_each_list():
    patterns = [pattern for lists in declared_lists().values() for pattern in lists]
    declared = {path for pattern in patterns for path in syntax.paths(pattern)}
    assert declared == set(syntax.FOLDER.rglob("*.txt"))


def test_a_digest_follows_the_entries_and_not_the_comments(tmp_path, monkeypatch):
    monkeypatch.setattr(syntax, "FOLDER", tmp_path)
    digests = []
    for text in ("chat", "# Animals\nchat\n", "chat\nchien"):
        (tmp_path / "a.txt").write_text(text, encoding="utf-8")
        digests.append(syntax.digests("a"))
    assert digests[0] == digests[1] != digests[2]


def test_the_package_declares_the_licence_of_every_pack():
    project = tomllib.loads((syntax.FOLDER.parents[1] / "pyproject.toml").read_text("utf-8"))
    licences = {shipped_pack(name).about["licence"] for name in declared_lists()}
    needed = {part for licence in licences for part in licence.split(" AND ")}
    assert needed <= set(project["project"]["license"].split(" AND "))


def test_only_the_recipes_whose_lists_or_numbers_changed_are_run(tmp_path, monkeypatch):
    abouts = {
        "keys": {"lists": syntax.digests("offensive")},
        "index": {"numbering": numbering() + 1},
        "roots": {"lists": {"roots": "older"}, "numbering": numbering()},
        "links": {"nodes": 1},
        "senses": {"nodes": 2},
    }
    for name in ("keys", *command.recipe_names()):
        about = abouts.get(name, {"licence": "CC0-1.0"})
        (tmp_path / f"{name}.pack").write_bytes(encode_pack(name, {}, about))
    run = []
    monkeypatch.setattr(command, "PACKS", tmp_path)
    monkeypatch.setattr(command, "_run", lambda recipe: run.append(recipe) or {})
    for options, expected in {"": "index roots senses", "words": "words index senses"}.items():
        run.clear()
        assert CliRunner().invoke(command.main, f"build {options}").exit_code == 0
        assert run == expected.split()


def test_a_step_is_computed_again_only_when_an_input_changes(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "FOLDER", tmp_path)
    calls, listed = [], ["chat"]

    def joined(ending):
        calls.append(ending)
        return listed[0] + ending

    def in_a_new_build(ending):
        return cache.cached(lambda: listed)(joined)(ending)

    joined.__module__ = "lexicons.progress"
    assert [in_a_new_build(ending) for ending in "ssx"] == ["chats", "chats", "chatx"]
    listed[0] = "chien"
    assert (in_a_new_build("s"), calls) == ("chiens", ["s", "x", "s"])


def test_a_step_depends_on_the_code_that_its_module_imports(tmp_path, monkeypatch):
    monkeypatch.setattr(lexicons, "__path__", [str(tmp_path)])
    (tmp_path / "outer.py").write_text("from lexicons.inner import LEAST")
    digests = []
    for code in ("LEAST = 1", "LEAST = 1  # Zipf", "LEAST = 2"):
        (tmp_path / "inner.py").write_text(code)
        cache._code.cache_clear()
        digests.append(cache.code_digest.__wrapped__("lexicons.outer"))
    assert digests[0] == digests[1] != digests[2]


def test_a_word_is_traced_to_its_pack_and_its_lines(tmp_path, monkeypatch):
    monkeypatch.setattr(sources, "CACHE", tmp_path)
    monkeypatch.setattr(syntax, "FOLDER", tmp_path)
    (tmp_path / "a.txt").write_text("*cheval: selle\nferme: vache; cheval\nchevalet: toile")
    lines = CliRunner().invoke(command.main, ["where", "CHEVAUX"]).output.splitlines()
    assert "  dicollecte: chevaux (common noun, lemma cheval)" in lines
    assert "  wiktionnaire: not downloaded" in lines
    assert lines[-3:] == [
        "  a.txt:1: *cheval: selle",
        "Other lines that name it:",
        "  a.txt:2: ferme: …",
    ]
