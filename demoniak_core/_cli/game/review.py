"""What the table makes of a word: accepting, disputing, voting, vetoing and overruling."""

from collections.abc import Callable
from functools import partial

from demoniak_core import House, InvalidFile
from demoniak_core._cli.common.output import echo, paint, say
from demoniak_core._cli.game import screen
from demoniak_core._cli.game.session import Session
from demoniak_core._cli.gameplay.prompts import ask_who, choose, complain, confirm
from demoniak_core._text import LANGUAGES, Text, printable
from demoniak_core.game import (
    Accept,
    Dispute,
    Event,
    Overrule,
    OverruleLink,
    Phase,
    Veto,
    Vote,
    Withdraw,
    dispute_subject,
)


def review(session: Session) -> None:
    view = session.view
    opponents = [name for name in session.people if name != view.ringer]
    choices: dict[Text, Callable[[], Event]] = {Text("accepter", "accept"): Accept}
    for doubt in view.disputable:
        fr, en = (dispute_subject(doubt, lang) for lang in LANGUAGES)
        choices[Text(f"contester {fr}", f"dispute {en}")] = partial(_dispute, opponents, doubt)
    if vetoers := session.table.who_may(Veto):
        choices[Text("veto", "veto")] = partial(Veto, vetoers[0])
    if session.table.who_may(OverruleLink):
        choices[Text("douter du lien", "doubt the link")] = OverruleLink
    if authors := session.table.who_may(Withdraw):
        choices[Text("retirer le mot", "withdraw")] = partial(Withdraw, authors[0])
    labels = {label: label for label in choices}
    picked = choose(Text("La table ?", "The table?"), labels, default=next(iter(choices)))
    session.do(choices[picked]())


def vote(session: Session) -> None:
    voter = session.table.who_may(Vote)[0]
    events = (step.event for step in reversed(session.game.history))
    disputer = next(event.player for event in events if isinstance(event, Dispute))
    name = printable(voter)
    question = Text(f"{name}, acceptez-vous le mot ?", f"{name}, do you accept the word?")
    session.do(Vote(voter, accept=confirm(question, default=voter != disputer)))
    if session.game.phase is Phase.RACING:
        screen.show_hands(session)


def offer_to_overrule(session: Session) -> bool:
    """Ask once after a Démonaz on language. Whether the table overruled it."""
    if not session.table.who_may(Overrule):
        return False
    ruled_at = max(
        turn for turn, step in enumerate(session.game.history) if step.ruling is not None
    )
    if not session.first_time("overrule", ruled_at):
        return False
    word = printable(session.view.proposal.ruling.word) if session.view.proposal else ""
    question = Text(
        f"La table accepte-t-elle « {word} » quand même ?",
        f"Does the table accept '{word}' all the same?",
    )
    if confirm(question, default=False):
        overrule(session)
        return True
    return False


def overrule(session: Session) -> None:
    turn = session.game.turn
    session.do(Overrule())
    offer_to_keep(session, turn)


def offer_to_keep(session: Session, turn: int) -> None:
    """Only the rulings since that turn: the table may have declined the earlier ones."""
    latest, path = session.game.rulings_since(turn), session.house_path
    if latest == House():
        return
    if path is None:
        hint = Text(
            "Cette décision vaut jusqu’à la fin de la partie. Avec --house maison.toml, la table"
            " peut la garder.",
            "This ruling holds until the game ends. With --house house.toml, it can be kept.",
        )
        echo(paint(say(hint), "dim"))
        return
    shown = printable(path)
    question = Text(
        f"Garder cette décision dans {shown}, pour les prochaines parties ?",
        f"Keep this ruling in {shown}, for later games?",
    )
    if confirm(question, default=False):
        try:
            House.update(path, lambda house: house | latest)
        except InvalidFile as error:
            complain(error)


def _dispute(opponents: list[str], doubt: str) -> Dispute:
    return Dispute(ask_who(Text("Qui conteste ?", "Who disputes it?"), opponents), doubt)
