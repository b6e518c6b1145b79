"""Puts verdicts and themes into words, in the player's language and colours."""

from collections.abc import Iterable

from demoniak_core import LineKind, Theme, Verdict
from demoniak_core._cli.common.output import language, paint, say, warn
from demoniak_core._text import Text, excerpt, printable

_THEMES_SUGGESTED = 3
_MARK_STYLES = {LineKind.FAULT: "bad", LineKind.DOUBT: "doubt"}


def describe_verdict(verdict: Verdict) -> str:
    """The verdict's lines, in colour."""
    headline, *others = verdict.lines(language())
    painted = [paint(headline.text, "good" if verdict.ok else "bad")]
    for kind, text in others:
        if kind.mark:
            text = f"{paint(kind.mark, _MARK_STYLES.get(kind, 'dim'))} {text}"
        painted.append("  " + (paint(text, "dim") if kind is LineKind.PAGE else text))
    return "\n".join(painted)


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
