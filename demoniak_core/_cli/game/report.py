"""Tells a game of Demoniak: in sentences, in a table of scores, and as JSON."""

import sys
from collections.abc import Iterable, Iterator
from typing import Any

from rich import box
from rich.table import Table
from rich.text import Text as Styled

from demoniak_core._cli.common.console import console
from demoniak_core._cli.common.drawing import draw_grid
from demoniak_core._cli.common.output import colon, count, echo, is_terminal, language, paint, say
from demoniak_core._cli.common.places import describe_place
from demoniak_core._cli.game.options import CLASSIC, VARIANTS
from demoniak_core._cli.gameplay.winners import show_winners
from demoniak_core._text import Text, printable
from demoniak_core.game import (
    Dispute,
    Finish,
    Game,
    Overrule,
    OverruleLink,
    Phase,
    Proposal,
    Propose,
    Resign,
    Round,
    Timeout,
    Variant,
    View,
    Withdraw,
)


def tell(lines: Iterable[str]) -> None:
    """Print painted lines. A terminal gets the long ones broken between words."""
    for line in lines:
        if is_terminal(sys.stdout):
            console().print(Styled.from_ansi(line))
        else:
            echo(line)


def game_as_json(game: Game) -> dict[str, Any]:
    return {
        "scores": game.scores,
        "winners": list(game.winners),
        "rounds": list(map(_round_as_json, game.rounds)),
    }


def show_game(game: Game) -> None:
    """The whole story, round by round, then the grid and the scores."""
    names = printable(", ".join(game.scores))
    variants = ", ".join(say(VARIANTS[variant]) for variant in game.variants) or say(CLASSIC)
    seed = say(Text(f"graine {game.seed}", f"seed {game.seed}"))
    echo(f"{paint('Demoniak', 'bold')} ({variants}, {seed}){colon()}{names}")
    tell(_story(game))
    show_ending(game)


def show_ending(game: Game) -> None:
    echo()
    if game.grid:
        echo(draw_grid(game.grid))
    console().print(scoreboard(game))
    show_winners(game.winners)


def scoreboard(game: Game) -> Table:
    view = game.view()
    table = Table(box=box.ROUNDED, border_style="dim")
    table.add_column(say(Text("Joueur", "Player")), style="bold", overflow="fold")
    columns = {Text("Manches", "Rounds"): view.rounds_won}
    if Variant.VETO in game.variants:
        columns[Text("Vetos", "Vetoes")] = view.vetoes
    if Variant.SPEED not in game.variants:
        columns[Text("Points", "Points")] = view.scores
    for title in columns:
        table.add_column(say(title), justify="right")
    for name in sorted(view.scores, key=lambda name: (-view.scores[name], -view.rounds_won[name])):
        table.add_row(player_label(view, name), *(str(column[name]) for column in columns.values()))
    return table


def player_label(view: View, name: str) -> str:
    has_left = name in view.resigned
    return printable(name) + (say(Text(" (abandon)", " (resigned)")) if has_left else "")


def round_title(view: View) -> str:
    number = f"{view.round}/{view.last_round}" if view.last_round else view.round
    return say(Text(f"Manche {number}", f"Round {number}"))


def describe_themes(view: View) -> list[str]:
    themes = {name: paint(printable(theme), "bold") for name, theme in view.themes.items() if theme}
    if len(set(themes.values())) == 1 and len(themes) > 1:
        return [f"{say(Text('Thème', 'Theme'))}{colon()}{next(iter(themes.values()))}"]
    return [f"{printable(name)}{colon()}{theme}" for name, theme in themes.items()]


def describe_card(view: View) -> list[str]:
    if view.card is None:
        return []
    label = (
        Text("Carte rouge", "Red card") if view.card.is_red else Text("Carte verte", "Green card")
    )
    line = f"{paint(say(label), 'bad' if view.card.is_red else 'good')} — "
    line += view.card.message(language())
    if len(view.bound) < len(view.scores):
        line += f" ({printable(', '.join(view.bound)) or say(Text('personne', 'nobody'))})"
    return [line]


def narrate(game: Game) -> list[str]:
    """What the last event did, unless it only moved a tile or the bell."""
    step, proposal = game.history[-1], game.view().proposal
    lines: list[Text | str] = []
    match step.event:
        case Propose() if proposal:
            lines += describe_proposal(proposal)
        case Overrule() if proposal:
            lines += [Text("La table a le dernier mot.", "The table overrules the referee.")]
            lines += _remarks(proposal)
        case Resign() | Timeout():
            lines += [step.event.message(language())]
        case OverruleLink() | Dispute() | Withdraw():
            lines += [step.message(language())]
        case Finish():
            lines += [Text("La pioche est épuisée.", "The pool is spent.")]
    for voter, accepts in step.votes:
        name, (fr, en) = printable(voter), ("pour", "for") if accepts else ("contre", "against")
        lines += [Text(f"  {name} vote {fr} le mot.", f"  {name} votes {en} the word.")]
    if step.votes and proposal and proposal.faults:
        lines += _remarks(proposal)
    if step.round is not None:
        lines.append(_result(game, step.round))
    return list(map(say, lines))


def _story(game: Game) -> Iterator[str]:
    titled = 0
    for turn in range(1, game.turn + 1):
        then = game.at(turn)
        yield from (f"  {line}" for line in narrate(then))
        if then.phase is Phase.RACING and titled <= len(then.rounds):
            view = then.view()
            titled = view.round
            yield ""
            yield f"{paint(round_title(view), 'bold')} — {' · '.join(describe_themes(view))}"
            yield from (f"  {line}" for line in describe_card(view))


def describe_proposal(proposal: Proposal) -> list[str]:
    name, word = printable(proposal.player), paint(printable(proposal.ruling.word), "bold")
    place = f" ({describe_place(proposal.move)})" if proposal.move else ""
    verb = say(Text("propose", "proposes"))
    return [f"{name} {verb} {word}{place}.", *_remarks(proposal)]


def _remarks(proposal: Proposal) -> list[str]:
    if proposal.faults:
        sign, remarks = paint("✗", "bad"), proposal.faults
        lines = [paint(say(Text("Démonaz !", "Démonaz!")), "bad")]
    else:
        sign, remarks, lines = paint("?", "doubt"), proposal.ruling.doubts, []
    return lines + [f"  {sign} {printable(remark.message(language()))}" for remark in remarks]


def _result(game: Game, past: Round) -> Text:
    if past.vetoed_by is not None:
        name = printable(past.vetoed_by)
        return Text(f"{name} met son veto : manche annulée.", f"{name} vetoes: the round is void.")
    if past.player is None:
        return Text("La table passe la manche.", "The table passes the round.")
    tick, name = paint("✓", "good"), printable(past.player)
    word = paint(printable(past.word or ""), "good")
    if Variant.SPEED in game.variants:
        return Text(
            f"{tick} {name} a fini un thème avec {word}.",
            f"{tick} {name} clears a theme with {word}.",
        )
    points = count(past.points, "point", "point")
    return Text(
        f"{tick} {name} marque {points} avec {word}.", f"{tick} {name} scores {points} with {word}."
    )


def _round_as_json(past: Round) -> dict[str, Any]:
    move = past.move.to_dict() if past.move else {}
    return {
        "player": past.player,
        "theme": past.theme,
        "word": past.word,
        **{field: move.get(field) for field in ("row", "col", "direction")},
        "hand": past.hand,
        "points": past.points,
        "overruled": list(past.overruled),
        "vetoed_by": past.vetoed_by,
    }
