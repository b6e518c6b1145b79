"""Every example in the README and in docs/ runs, in an empty folder, and gives what it shows."""

import doctest
import importlib
import re
import shlex
import subprocess
from pathlib import Path

import pytest

from tests.cli.helpers import COMMAND, environment

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
OPTIONS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def run_python(text, names, page):
    exec(compile(text, str(page), "exec"), names)


def run_session(text, names, page):
    test = doctest.DocTestParser().get_doctest(text, names, page.name, str(page), 0)
    assert doctest.DocTestRunner(optionflags=OPTIONS).run(test, clear_globs=False).failed == 0
    names.update(test.globs)


def run_commands(text, names, page):
    for example in re.split(r"^\$ ", text, flags=re.MULTILINE)[1:]:
        line, _, shown = example.partition("\n")
        program, *arguments = shlex.split(line, comments=True)
        assert program == "demoniak"
        output = subprocess.run(
            [*COMMAND, *arguments],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            env=environment(PYTHONIOENCODING="utf-8", PYTHONUNBUFFERED="1"),
        ).stdout
        assert "Traceback" not in output
        assert doctest.OutputChecker().check_output(shown, output, OPTIONS), f"$ {line}\n{output}"


RUNNERS = {"python": run_python, "pycon": run_session, "console": run_commands}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "__main__"}
    blocks = re.findall(r"^```(\w*)\n(.*?)^```", page.read_text("utf-8"), re.MULTILINE | re.DOTALL)
    for language, text in blocks:
        if language in RUNNERS:
            RUNNERS[language](text, names, page)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(
        r"\]\((?!http)([^)#\s]*)#?([^)\s]*)\)", page.read_text("utf-8")
    ):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            titles = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", t.lower()).replace(" ", "-") for t in titles]


@pytest.mark.parametrize("module", ["", ".sources", ".game", ".scribe"])
def test_every_exported_name_is_on_a_page(module):
    shown = set(re.findall(r"\w+", " ".join(page.read_text("utf-8") for page in PAGES)))
    assert set(importlib.import_module("demoniak_core" + module).__all__) - shown == set()
