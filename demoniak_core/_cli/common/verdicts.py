"""Puts verdicts and themes into words, in the player's language and colours."""

from collections.abc import Container, Iterable

from demoniak_core import Theme, Verdict
from demoniak_core._cli.common.output import colon, language, paint, say, warn
from demoniak_core._text import Text, excerpt, printable

_THEMES_SUGGESTED = 3
_MARK_STYLES = {"✗": "bad", "?": "doubt", "✓": "dim"}


def describe_verdict(verdict: Verdict, *, only: Container[str] | None = None) -> str:
    """The verdict's message in colour, or without the findings whose code is not in `only`."""
    headline, *lines = verdict.message(language()).split("\n")
    if only is not None:
        findings = (*verdict.faults, *verdict.doubts, *verdict.overruled)
        hidden = tuple(printable(f.message(language())) for f in findings if f.code not in only)
        lines = [line for line in lines if not line.endswith(hidden)]
    word, _, ruling = headline.rpartition(colon())
    painted = [paint(word, "bold") + colon() + paint(ruling, "good" if verdict.ok else "bad")]
    for line in lines:
        style = _MARK_STYLES.get(mark := line[2])
        painted.append(line.replace(mark, paint(mark, style), 1) if style else line)
    return "\n".join(painted)


def shown_spellings(verdict: Verdict) -> str:
    """The word as the verdict's headline spells it."""
    return verdict.message(language()).partition("\n")[0].rpartition(colon())[0]


def did_you_mean(spellings: Iterable[str]) -> str:
    close = printable(", ".join(spellings))
    return say(Text(f"Vouliez-vous dire : {close} ?", f"Did you mean: {close}?"))


def question_theme(theme: Theme) -> None:
    """Say so if all or part of a theme is unknown, and what may have been meant."""
    if theme.known and not theme.suggestions:
        return
    shown = excerpt(theme.text.strip(), 80)
    fr, en = ("en partie ", "partly ") if theme.known else ("", "")
    notice = say(
        Text(f"Le thème « {shown} » est {fr}inconnu.", f"The theme '{shown}' is {en}unknown.")
    )
    meant = theme.suggestions[:_THEMES_SUGGESTED]
    warn(f"{notice} {did_you_mean(meant)}" if meant else notice)
