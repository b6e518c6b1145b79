"""What the history keeps of each event, and how it is told."""

from collections.abc import Iterator

from demoniak_core._gameplay.values import Json, Value
from demoniak_core._referee.lines import Line, LineKind
from demoniak_core._text import Text, excerpt, listed
from demoniak_core.game import _events as events
from demoniak_core.game._cards import Colour
from demoniak_core.game._rounds import winners_of
from demoniak_core.game._rulings import Ruling, Told, lines_of, told_faults
from demoniak_core.game._setup import Variant
from demoniak_core.game._state import Phase, Round, State
from demoniak_core.game._variants.options import final_bonus, vetoes_left
from demoniak_core.game._variants.progression import progression_of
from demoniak_core.game._voting import Ballots, ballots_after, deciding


class Entry(Value, frozen=True):
    """What a record keeps of a step: the rest follows from the rules."""

    event: events.Event
    ruling: Ruling | None = None


class Step(Entry, frozen=True, kw_only=True):
    """One step of the history. `Propose` and `Overrule` come with a ruling.

    `round` is the round that it closed, and `votes` the ballots of the vote that it closed.
    """

    round: Round | None = None
    votes: tuple[tuple[str, bool], ...] = ()
    _outcome: tuple[Told, ...] = ()

    _also_shown = ("message", "lines")
    _not_shown = ("_outcome",)

    @property
    def _json_votes(self) -> dict[str, bool]:
        return dict(self.votes)

    @property
    def is_notice(self) -> bool:
        """Whether it brings a Démonaz, or the result of a vote or of a round."""
        is_refused = self.ruling is not None and not self.ruling.ok
        return is_refused or any(kind is not LineKind.EVENT for kind, _ in self._outcome)

    def lines(self, lang: str = "fr") -> tuple[Line, ...]:
        """The event, its ruling, then what came of it. They give no ballot away early."""
        ruling = () if self.ruling is None else self.ruling.lines(lang)
        event = lines_of([(LineKind.EVENT, _sentence(self.event))], lang)
        return event + ruling + lines_of(self._outcome, lang)

    def message(self, lang: str = "fr") -> str:
        """Those lines as one text, in French (`"fr"`) or English (`"en"`)."""
        return " ".join(line.text for line in self.lines(lang))

    def to_dict(self, lang: str = "fr") -> Json:
        """The step as plain JSON, which the whole table may see: a ballot stays secret."""
        shown = super().to_dict(lang)
        shown["event"].pop("accept", None)
        return shown


def with_outcome(step: Step, before: State, after: State) -> Step:
    closed = after.rounds[-1] if len(after.rounds) > len(before.rounds) else None
    if closed is None and after.phase in (before.phase, Phase.PROPOSING):
        return step
    is_counted = before.phase is Phase.VOTING and (closed or after.proposal)
    votes = ballots_after(before, step.event) if is_counted else ()
    told = [*_vote(before, after, votes)] if is_counted else []
    told += _outcome(step, before, after, closed)
    return Step(step.event, step.ruling, round=closed, votes=votes, _outcome=tuple(told))


def _vote(before: State, after: State, votes: Ballots) -> Iterator[Told]:
    counted = deciding(before, votes)
    ayes, noes = ([name for name, accepts in counted if accepts is side] for side in (True, False))
    pro, con = (f" ({', '.join(names)})" if names else "" for names in (ayes, noes))
    fr = f"{len(ayes)} pour{pro}, {len(noes)} contre{con}."
    en = f"{len(ayes)} for{pro}, {len(noes)} against{con}."
    yield LineKind.VOTE, Text(fr, en)
    if after.phase is not Phase.RACING or after.proposal is None:
        yield LineKind.VOTE, Text("Le vote garde le mot.", "The vote keeps the word.")


def _outcome(step: Step, before: State, after: State, closed: Round | None) -> Iterator[Told]:
    proposal = after.proposal
    if proposal and step.ruling is None and before.ringer is not None:
        yield from told_faults(proposal.faults)
    if proposal and step.ruling and after.setup.has_personal_themes:
        theme = proposal.theme
        yield LineKind.EVENT, Text(f"Son thème : {theme}.", f"Their theme: {theme}.")
    if closed is not None:
        yield LineKind.RESULT, _result(closed, is_speed=Variant.SPEED in after.setup.variants)
    if after.phase is Phase.OVER:
        yield from ((LineKind.RESULT, text) for text in _ending(after))
    elif before.phase is Phase.CHOOSING and (
        shared := progression_of(after.setup).shared_theme(after)
    ):
        yield LineKind.EVENT, Text(f"Thème : {shared}.", f"Theme: {shared}.")


def _ending(state: State) -> Iterator[Text]:
    for seat in state.playing:
        if bonus := final_bonus(state, seat):
            name, kept = state.name(seat), vetoes_left(state, seat)
            yield Text(
                f"{name} a gardé {kept} veto{'s' * (kept > 1)} : {bonus} points de plus.",
                f"{name} kept {kept} veto{'es' * (kept > 1)}: {bonus} more points.",
            )
    winners = winners_of(state)
    is_shared = len(winners) > 1
    yield Text(
        f"{listed(winners, 'et')} {'gagnent' if is_shared else 'gagne'} la partie.",
        f"{listed(winners, 'and')} {'win' if is_shared else 'wins'} the game.",
    )


def _result(closed: Round, *, is_speed: bool) -> Text:
    name, word, points = closed.player, closed.word, closed.points
    if name is None:
        return Text("Personne ne gagne cette manche.", "Nobody wins this round.")
    if is_speed:
        return Text(f"{name} a fini un thème avec {word}.", f"{name} clears a theme with {word}.")
    return Text(
        f"{name} marque {points} point{'s' * (points > 1)} avec {word}.",
        f"{name} scores {points} point{'s' * (points != 1)} with {word}.",
    )


def _sentence(event: events.Event) -> Text:
    match event:
        case events.ChooseColour(player=name):
            fr, en = ("jaune", "yellow") if event.colour is Colour.YELLOW else ("bleu", "blue")
            return Text(f"{name} choisit le {fr}.", f"{name} picks {en}.")
        case events.AnnounceTheme(player=name):
            return Text(f"{name} annonce « {event.theme} ».", f"{name} announces '{event.theme}'.")
        case events.Take(player=name):
            letters = excerpt(event.letters.upper())
            return Text(f"{name} prend {letters}.", f"{name} takes {letters}.")
        case events.Ring(player=name):
            return Text(f"{name} a sonné.", f"{name} has rung.")
        case events.Propose(player=name):
            word = event.move if isinstance(event.move, str) else event.move.word
            return Text(f"{name} propose « {word} ».", f"{name} proposes '{word}'.")
        case events.Withdraw(player=name):
            return Text(f"{name} renonce.", f"{name} withdraws.")
        case events.Dispute(player=name):
            fr, en = event.subject("fr"), event.subject("en")
            return Text(f"{name} conteste {fr}.", f"{name} disputes {en}.")
        case events.Vote(player=name):
            return Text(f"{name} a voté.", f"{name} has voted.")
        case events.Abstain(player=name):
            return Text(f"{name} ne vote pas.", f"{name} does not vote.")
        case events.Reject():
            return Text("La table refuse le mot.", "The table refuses the word.")
        case events.Veto(player=name):
            return Text(f"{name} met son veto.", f"{name} vetoes the word.")
        case events.Accept():
            return Text("La table accepte le mot.", "The table accepts the word.")
        case events.Overrule():
            return Text("La table a le dernier mot.", "The table overrules the referee.")
        case events.OverruleLink():
            return Text(
                "Pour la table, le lien n’est pas évident.",
                "To the table, the link is not obvious.",
            )
        case events.Pass():
            return Text("La table passe la manche.", "The table passes the round.")
        case events.Finish():
            return Text("La pioche est épuisée.", "The pool is spent.")
    return Text(event.message("fr"), event.message("en"))
