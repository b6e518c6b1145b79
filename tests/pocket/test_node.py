import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from demoniak_core.game import Game
from tests.pocket.sample import sample

HERE = Path(__file__).parent


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, (done.stdout + done.stderr)[-2000:]
    return done.stdout


@pytest.fixture(scope="module")
def project(built, tmp_path_factory):
    """An empty folder, in which the packed package was installed."""
    folder = tmp_path_factory.mktemp("project")
    run("npm", "pack", built / "npm", cwd=folder)
    (folder / "package.json").write_text('{"type": "module"}')
    run("npm", "install", *folder.glob("*.tgz"), "typescript@5", "vite@7", cwd=folder)
    shutil.copy(HERE / "frontend.ts", folder)
    return folder


def test_the_wheels_rule_as_the_native_core_does(built, tmp_path):
    from browser.toolchain import pyodide

    script = """
        const [folder, source, ...wheels] = process.argv.slice(1);
        const { readFileSync, writeFileSync } = require("node:fs");
        require(folder).loadPyodide().then(async (python) => {
          await python.loadPackage(wheels);
          writeFileSync("sample", python.runPython(readFileSync(source, "utf8") + "sample()"));
        });
    """
    run("node", "-e", script, pyodide(), HERE / "sample.py", *built.glob("wheels/*"), cwd=tmp_path)
    assert (tmp_path / "sample").read_text().split("\n") == sample().split("\n")


def test_the_readme_runs_as_it_says(project):
    readme = (project / "node_modules/demoniak-core/README.md").read_text("utf-8")
    (project / "readme.js").write_text(example := re.findall("```js(.*?)```", readme, re.S)[0])
    printed = run("node", "readme.js", cwd=project).splitlines()
    assert [printed[0], printed[-1]] == re.findall("// (.*)", example)


def assert_it_played(report):
    assert report["score"] == 4
    assert report["refusals"] == [
        ["IllegalMove", None, "same_root"],
        ["InvalidWord", None, None],
        ["IllegalAction", "wrong_phase", None],
    ]
    assert report["tiles"] > 4
    assert report["housed"]
    assert Game.from_json(report["record"]).scores == report["scores"]
    assert report["scores"]["Ana"] > 0


def test_a_typed_frontend_runs_under_node(project):
    run(
        "npx",
        "tsc",
        "--strict",
        "--module",
        "nodenext",
        "--outDir",
        "out",
        "frontend.ts",
        cwd=project,
    )
    assert_it_played(json.loads(run("node", "out/frontend.js", cwd=project)))


def test_it_runs_in_a_page_built_with_vite(project):
    from tests.pocket.host import Host, Phone

    (project / "index.html").write_text('<script type="module" src="frontend.ts"></script>')
    run("npx", "vite", "build", "--base", "./", cwd=project)
    with Host(project / "dist") as host, Phone(project / "profile") as phone:
        with phone.page.expect_console_message(lambda message: message.type == "log") as printed:
            phone.page.goto(host.url)
        assert_it_played(json.loads(printed.value.text))
