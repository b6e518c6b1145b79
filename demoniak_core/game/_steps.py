"""What the history keeps of each event, and how it is told."""

from collections.abc import Iterator

from demoniak_core._gameplay.values import Json, Value
from demoniak_core._text import Text, excerpt, printable
from demoniak_core.game import _events as events
from demoniak_core.game._cards import Colour
from demoniak_core.game._rounds import winners_of
from demoniak_core.game._rulings import Ruling
from demoniak_core.game._setup import Variant
from demoniak_core.game._state import Phase, Round, State
from demoniak_core.game._variants import progression_of
from demoniak_core.game._voting import ballots_after, deciding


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
    _outcome: tuple[Text, ...] = ()

    _also_shown = ("message",)
    _not_shown = ("_outcome",)

    @property
    def _json_votes(self) -> dict[str, bool]:
        return dict(self.votes)

    def message(self, lang: str = "fr") -> str:
        """What happened, in French (`"fr"`) or English (`"en"`). It gives no ballot away early."""
        sentences = [_sentence(self.event).say(lang)]
        if self.ruling is not None:
            sentences.append(self.ruling.message(lang))
        return printable(" ".join([*sentences, *(text.say(lang) for text in self._outcome)]))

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
    outcome = tuple(_outcome(before, after, closed, votes))
    return Step(step.event, step.ruling, round=closed, votes=votes, _outcome=outcome)


def _outcome(
    before: State, after: State, closed: Round | None, votes: tuple[tuple[str, bool], ...]
) -> Iterator[Text]:
    if votes := deciding(before, votes):
        ayes = sum(accepts for _, accepts in votes)
        noes = len(votes) - ayes
        yield Text(f"{ayes} pour, {noes} contre.", f"{ayes} for, {noes} against.")
        for fault in after.proposal.faults if after.proposal else ():
            yield Text(f"Démonaz ! {fault.fr}", f"Démonaz! {fault.en}")
    if closed is not None:
        yield _result(closed, is_speed=Variant.SPEED in after.setup.variants)
    if after.phase is Phase.OVER:
        winners = winners_of(after)
        names, is_shared = ", ".join(winners), len(winners) > 1
        yield Text(
            f"{names} {'gagnent' if is_shared else 'gagne'} la partie.",
            f"{names} {'win' if is_shared else 'wins'} the game.",
        )
    elif before.phase is Phase.CHOOSING and (
        theme := progression_of(after.setup).shared_theme(after)
    ):
        yield Text(f"Thème : {theme}.", f"Theme: {theme}.")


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
