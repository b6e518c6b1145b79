"""rich, for the commands that draw panels or show progress. `check` never imports this."""

import contextlib
import sys
from collections.abc import Callable, Iterator

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

from demoniak_core._cli.common import output
from demoniak_core._text import Text


class _Console(Console):
    def on_broken_pipe(self) -> None:
        # rich would exit with 1, which means a Démonaz.
        output.abandon(self.file)


def console(*, stderr: bool = False) -> Console:
    """A console that reads no markup or emoji codes in what it prints."""
    return _Console(
        stderr=stderr,
        color_system="auto" if output.has_colour(sys.stderr if stderr else sys.stdout) else None,
        markup=False,
        emoji=False,
        highlight=False,
    )


@contextlib.contextmanager
def progress(label: Text) -> Iterator[Callable[[float], None]]:
    """Show progress on standard error. Yields a function that takes the share done, up to 1.

    A terminal gets a bar; a log gets a line at each quarter.
    """
    if not output.is_terminal(sys.stderr):
        yield _log_quarters(output.say(label))
        return
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn()
    with Progress(
        *columns, TimeElapsedColumn(), console=console(stderr=True), redirect_stdout=False
    ) as bar:
        task = bar.add_task(output.say(label), total=1)
        yield lambda share: bar.update(task, completed=share)


def _log_quarters(label: str) -> Callable[[float], None]:
    quarters = 0

    def reach(share: float) -> None:
        nonlocal quarters
        if int(4 * share) > quarters:
            quarters, percent = int(4 * share), int(100 * share)
            output.warn(Text(f"{label} : {percent} %", f"{label}: {percent}%"))

    return reach
