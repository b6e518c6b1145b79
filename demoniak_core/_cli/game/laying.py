"""From a typed word to a proposal, where the game keeps the tiles."""

from demoniak_core._cli.game import screen
from demoniak_core._cli.game.placing import WHO_RANG, pick_place, read_word
from demoniak_core._cli.game.session import Session
from demoniak_core._cli.gameplay.prompts import ask_who


def hear(session: Session, line: str) -> None:
    """Nothing is applied until every question has been answered."""
    word = read_word(line)
    player = session.view.ringer or ask_who(WHO_RANG, session.people)
    move = pick_place(session, player, word) if isinstance(word, str) else word
    if move is None:
        return
    *_, step = session.table.play(player, move)
    session.catch_up()
    if step.ruling is not None and not step.ruling.ok:
        screen.show_faulty_squares(session.game, move, step.ruling)
        screen.show_hands(session)
