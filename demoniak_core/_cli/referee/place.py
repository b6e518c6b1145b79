"""`demoniak place`: judges a move on a grid, or finds where a word fits."""

import os
from collections.abc import Sequence

import click

from demoniak_core import Direction, FaultCode, Grid, Move, Verdict
from demoniak_core._cli.common import output
from demoniak_core._cli.common.drawing import draw_move
from demoniak_core._cli.common.framework import Misuse, option, subcommand
from demoniak_core._cli.common.house import HouseChoices
from demoniak_core._cli.common.house_options import referee_options
from demoniak_core._cli.common.options import force_option, json_option, typed_text
from demoniak_core._cli.common.overwriting import refuse_to_overwrite
from demoniak_core._cli.common.places import describe_place, format_place
from demoniak_core._cli.common.verdicts import describe_verdict, question_theme
from demoniak_core._cli.referee.grid_file import open_grid
from demoniak_core._cli.referee.options import grid_option, hand_option, theme_option
from demoniak_core._files import write_atomic
from demoniak_core._text import Text, printable

_OVERRULABLE = sorted(code.value for code in FaultCode if code.can_be_overruled)
_SHOWN_PLACES = 10


@subcommand(
    "place",
    Text(
        "Juge un coup sur la grille, ou cherche où poser un mot.",
        "Judge a move on the grid, or find where a word fits.",
    ),
    details=Text(
        "Le dessin d’une grille a une rangée par ligne, un point par case vide et * pour le joker ;"
        " son premier caractère est en 0,0. Les lignes croissent vers le bas.",
        "A grid's picture has one row a line, a dot for each empty square and * for the joker;"
        " its first character is at 0,0. Rows grow downwards.",
    ),
    examples=[
        "demoniak place pique --at 0,4,droite --out table.json",
        'demoniak place olympique --grid table.json --at 0,0,droite --hand "OL*ME"',
        "demoniak place stade --grid table.json --at -4,8,bas --svg coup.svg",
        "demoniak place stade --grid table.json --theme Sport",
    ],
)
@click.argument("word", metavar="WORD", type=typed_text)
@grid_option
@option(
    "--at",
    metavar="ROW,COL,DIRECTION",
    type=typed_text,
    help=Text(
        "La case de la première lettre, puis droite, bas, gauche ou haut."
        " Sans cette option, cherche toutes les places.",
        "The square of the first letter, then right, down, left or up."
        " Without it, finds every place.",
    ),
)
@theme_option()
@hand_option
@option(
    "--allow",
    type=click.Choice(_OVERRULABLE),
    metavar="CODE",
    multiple=True,
    help=Text(
        f"La table passe outre à cette faute (répétable) : {', '.join(_OVERRULABLE)}.",
        f"The table overrules this fault (repeatable): {', '.join(_OVERRULABLE)}.",
    ),
)
@option(
    "--limit",
    type=click.IntRange(min=1),
    metavar="N",
    help=Text(
        f"Nombre de places listées ({_SHOWN_PLACES} par défaut, toutes avec --json).",
        f"Number of places listed (default: {_SHOWN_PLACES}; all with --json).",
    ),
)
@option(
    "--out",
    metavar="FILE",
    help=Text(
        "Enregistre la grille en JSON, après le coup s’il est valable.",
        "Save the grid as JSON, after the move if it is legal.",
    ),
)
@option("--svg", metavar="FILE", help=Text("Dessine le coup en SVG.", "Draw the move as SVG."))
@force_option
@referee_options
@json_option
def command(
    word: str,
    grid_path: str | None,
    at: str | None,
    theme: str | None,
    hand: str | None,
    allow: tuple[str, ...],
    limit: int | None,
    out: str | None,
    svg: str | None,
    force: bool,
    house: HouseChoices,
    as_json: bool,
) -> int:
    if out is not None and at is None:
        raise Misuse(
            "--out demande de choisir une place avec --at", "--out needs a place: use --at"
        )
    if out and svg and os.path.realpath(out) == os.path.realpath(svg):
        raise Misuse("--out et --svg nomment le même fichier", "--out and --svg name the same file")
    refuse_to_overwrite(out, force)
    refuse_to_overwrite(svg, force)
    referee = house.referee()
    grid = open_grid(referee, grid_path)
    alone = referee.check_word(word, theme=theme, allow=allow)
    # A wholly unknown theme is a doubt of each verdict.
    if theme is not None and (reading := referee.theme(theme)).known:
        question_theme(reading)

    def judge(move: Move) -> Verdict:
        return referee.check(grid, move, theme=theme, hand=hand, allow=allow)

    if at is not None:
        moves = [Move.parse(at, word=word)]
    else:
        moves = list(referee.placements(grid, word, theme=theme, hand=hand, allow=allow))
    verdicts = sorted(map(judge, moves), key=_best_first) or [
        referee.best_try(grid, word, theme=theme, hand=hand, allow=allow)
    ]
    best = verdicts[0]
    image = "" if svg is None else best.to_svg(output.language())
    if as_json:
        for verdict in verdicts[:limit]:
            output.echo_json(verdict.to_dict(output.language()))
    elif at is not None:
        _show_move(grid, best)
    elif moves:
        _show_places(grid, verdicts, limit or _SHOWN_PLACES)
    elif not alone:
        output.echo(describe_verdict(alone))
    else:
        _show_no_place(grid, best)

    if svg is not None:
        _save(svg, image, force)
    if out is not None and best.ok:
        after = referee.play(grid, moves[0], theme=theme, hand=hand, allow=allow)
        _save(out, after.to_json() + "\n", force)
    return output.VALID if best.ok else output.DEMONAZ


def _move_of(verdict: Verdict) -> Move:
    assert verdict.move is not None
    return verdict.move


def _best_first(verdict: Verdict) -> tuple[object, ...]:
    """Most points, then fewest doubts; among equals, plain crossings that read forwards."""
    move = _move_of(verdict)
    is_backwards = move.direction in (Direction.LEFT, Direction.UP)
    return -verdict.score, len(verdict.doubts), is_backwards, len(verdict.words), move.row, move.col


def _cross_words(verdict: Verdict) -> list[str]:
    return list(dict.fromkeys(formed.key for formed in verdict.words if formed != verdict.move))


def _show_move(grid: Grid, verdict: Verdict) -> None:
    output.echo(f"{draw_move(grid, verdict)}\n\n{describe_verdict(verdict)}")
    if verdict.ok and (others := ", ".join(_cross_words(verdict))):
        output.echo(Text(f"  Forme aussi : {others}", f"  Also forms: {others}"))


def _show_places(grid: Grid, verdicts: Sequence[Verdict], limit: int) -> None:
    _show_move(grid, verdicts[0])
    total = output.count(len(verdicts), "place possible|places possibles", "possible place")
    output.echo(f"\n{total}{output.colon().rstrip()}")
    shown = verdicts[:limit]
    places = [format_place(_move_of(verdict)) for verdict in shown]
    width = max(map(len, places))
    for verdict, place in zip(shown, places, strict=True):
        notes = [output.count(verdict.score, "point", "point")]
        if others := ", ".join(_cross_words(verdict)):
            notes.append(output.say(Text(f"forme aussi {others}", f"also forms {others}")))
        if len(verdict.doubts) > len(verdicts[0].doubts):
            notes.append(output.say(Text("avec un doute", "with a doubt")))
        if verdict is shown[0]:
            notes.append(output.say(Text("dessinée ci-dessus", "drawn above")))
        output.echo(f"  --at {place:{width}}  {', '.join(notes)}")
    if len(verdicts) > limit:
        output.echo(
            Text(
                f"  … (--limit {len(verdicts)} pour les voir toutes)",
                f"  … (--limit {len(verdicts)} shows them all)",
            )
        )


def _show_no_place(grid: Grid, miss: Verdict) -> None:
    word, place = printable(miss.spelling), describe_place(_move_of(miss))
    if miss.fault_codes == (FaultCode.ALREADY_PLAYED,):
        output.echo(describe_verdict(miss))
        return
    output.echo(
        Text(
            f"Aucune place pour {word}. L’essai le plus proche, {place} :\n",
            f"No place for {word}. The nearest try, {place}:\n",
        )
    )
    _show_move(grid, miss)


def _save(path: str, content: str, force: bool) -> None:
    write_atomic(path, content, overwrite=force)
    output.warn(Text(f"Enregistré : {printable(path)}", f"Saved: {printable(path)}"))
