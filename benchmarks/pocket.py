"""Times a build beside a bare Pyodide and the native core: `python -m benchmarks.pocket BUILT`."""

import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from browser.toolchain import pyodide
from tests.pocket.host import Host, Phone

RUNS = 7

CHECKS = """
import time
from demoniak_core import Grid, Move, Referee

def nanoseconds_a_check():
    referee = Referee()
    grid = referee.play(Grid(), Move("cartable", 0, 0, "right"))
    moves = list(referee.moves(grid, pool="AEINRSTLO", theme="Mer"))[:5000]
    times = []
    for _ in range(40):
        start = time.perf_counter()
        for move in moves:
            referee.check(grid, move, theme="Mer").ok
        times.append(time.perf_counter() - start)
    return min(times) / len(moves) * 1e9

print(nanoseconds_a_check())
"""
MEMORY = """
import pyodide_js
from demoniak_core import Grid, Referee
from demoniak_core.game import Game, Player, Puzzle, play_out

for theme in ("Mer", "Fruits rouges", "Lieux célèbres"):
    Referee().check_word("chatte", theme=theme).to_dict()
    Referee().hints(Grid(), theme=theme, level="expert")
play_out(game := Game([Player(name, bot="hard") for name in ("Ana", "Sam")], seed=1))
game.review(), Puzzle(1)
print(pyodide_js._module.HEAP8.length)
"""
BARE_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1"));
"""
BARE_PAGE = """<script>
started = new Promise((resolve) => {
  new Worker("worker.js", { type: "module" }).onmessage = () => resolve(performance.now());
});
</script>"""
LONGEST_PAUSE = """
let last = performance.now();
longestPause = 0;
setInterval(() => {
  longestPause = Math.max(longestPause, performance.now() - last);
  last = performance.now();
}, 5);
"""
CALL = """async ([name, parameters]) => {
  const desk = await import(new URL("desk.js", document.querySelector("script").src));
  await desk.call(name, parameters);
  return performance.now();
}"""


class CachingHost(Host):
    extra_headers = (("Cache-Control", "max-age=3600"),)


def private_megabytes(phone):
    """Of the process that runs the page and its worker."""
    devtools = phone.browser.browser.new_browser_cdp_session()
    processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
    statuses = [
        Path(f"/proc/{each['id']}/status") for each in processes if each["type"] == "renderer"
    ]
    return max(int(each.read_text().split("RssAnon:")[1].split()[0]) for each in statuses) / 1000


def in_the_browser(site, scratch):
    bare = shutil.copytree(pyodide(), scratch / "bare")
    (bare / "worker.js").write_text(BARE_WORKER)
    (bare / "index.html").write_text(BARE_PAGE)
    verdict = ["settle.check", {"word": "velours", "theme": "Doux"}]
    with Host(site) as host, CachingHost(bare) as bare_host, Phone(scratch / "profile") as phone:
        phone.page.goto(host.url)
        phone.page.wait_for_selector("#pocket[data-state=ready]")
        print(f"first load: {host.sent / 1e6:.1f} MB")
        ours, theirs = [], []
        for _ in range(RUNS + 1):
            phone.restart()
            phone.page.goto(bare_host.url)
            theirs.append(phone.page.evaluate("started"))
            bare_memory = private_megabytes(phone)
            phone.restart()
            phone.page.goto(host.url)
            phone.page.evaluate(LONGEST_PAUSE)
            ours.append(phone.page.evaluate(CALL, verdict))
        for theme in ("Mer", "Fruits rouges", "Lieux célèbres"):
            phone.page.evaluate(CALL, ["settle.check", {"word": "chatte", "theme": theme}])
            phone.page.evaluate(CALL, ["settle.hints", {"theme": theme, "level": "expert"}])
        phone.page.evaluate(CALL, ["puzzle.open", {"day": "2027-01-01"}])
        first, start = statistics.median(ours[1:]), statistics.median(theirs[1:])
        print(f"first verdict: {first:.0f} ms, {first / start:.2f} times a bare start")
        print(f"longest pause of the page: {phone.page.evaluate('longestPause'):.0f} ms")
        print(f"the page's process: {private_megabytes(phone):.0f} MB; bare, {bare_memory:.0f} MB")


def under_node(package):
    script = "(await (await import('./start.js')).start()).runPython(process.argv[1])"
    command = "node", "--input-type=module", "-e", script
    memory = int(subprocess.check_output([*command, MEMORY], cwd=package))
    print(f"WebAssembly memory: {memory / 1e6:.0f} MB")
    ours = min(float(subprocess.check_output([*command, CHECKS], cwd=package)) for _ in range(3))
    native = min(float(subprocess.check_output([sys.executable, "-c", CHECKS])) for _ in range(3))
    print(f"a check: {ours:.0f} ns, {ours / native:.1f} times the native one")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        in_the_browser(Path(sys.argv[1], "site"), Path(folder))
    under_node(Path(sys.argv[1], "npm"))
