"""The command line: runs a command, and gives an exit status to every way in which it can end."""

import contextlib
import errno
import gc
import sys
from collections.abc import Sequence

from demoniak_core._cli.common import output
from demoniak_core._files import system_cause
from demoniak_core._text import LANGUAGES, Text, excerpt

_NO_MEMORY = Text("la mémoire est épuisée", "out of memory")


def main() -> None:
    if getattr(sys, "frozen", False):
        import multiprocessing

        # A frozen program starts the workers of `simulate` by running itself.
        multiprocessing.freeze_support()
    # Modules live until the end: sparing them the collector's passes shortens a quick command.
    gc.freeze()
    status = run(sys.argv[1:])
    gc.freeze()
    sys.exit(status)


def run(arguments: Sequence[str]) -> int:
    """Run one command line and return its exit status."""
    output.prepare(_language_asked(arguments))
    try:
        from demoniak_core._cli.root import dispatch

        return dispatch(list(arguments))
    except (KeyboardInterrupt, EOFError):
        output.warn(Text("\nInterrompu.", "\nInterrupted."))
        return output.INTERRUPTED
    except MemoryError:
        cause, status = _NO_MEMORY, output.BREAKDOWN
    except OSError as failure:
        cause, status = system_cause(failure), output.BAD_INPUT
        if failure.errno == errno.ENOMEM:
            cause, status = _NO_MEMORY, output.BREAKDOWN
    except Exception as failure:
        cause, status = _describe_bug(failure), output.BREAKDOWN
    # Out here, the traceback has let go of whatever filled the memory.
    with contextlib.suppress(OSError):
        output.write(sys.stdout, "")  # drops what a full disk left in the buffer
    output.fail(cause)
    return status


def _describe_bug(failure: Exception) -> Text:
    if sys.flags.dev_mode:
        sys.excepthook(type(failure), failure, failure.__traceback__)
    what = excerpt(f"{type(failure).__name__}: {failure}", 200)
    return Text(
        f"panne imprévue ({what}). Pour les détails, relancez avec PYTHONDEVMODE=1",
        f"unexpected failure ({what}). For the details, run again with PYTHONDEVMODE=1",
    )


def _language_asked(arguments: Sequence[str]) -> str:
    """Read `--lang` ahead of the parser, whose help and errors need it wherever it stands."""
    language = LANGUAGES[0]
    for argument, following in zip(arguments, [*arguments[1:], ""], strict=False):
        if argument == "--":
            break
        name, _, value = argument.partition("=")
        if name == "--lang" and (value or following).lower() in LANGUAGES:
            language = (value or following).lower()
    return language
