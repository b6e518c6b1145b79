"""Runs a game in the terminal: lets the bots play, and asks the people when it is up to them."""

from demoniak_core import DemoniakError, fold
from demoniak_core._cli.common.output import echo, say
from demoniak_core._cli.gameplay import prompts
from demoniak_core._cli.gameplay.saving import SaveFile
from demoniak_core._cli.gameplay.seating import ask_resignation, people_in
from demoniak_core._cli.scribe.orders import HELP, Request, read_order, read_request
from demoniak_core._cli.scribe.screen import Screen
from demoniak_core._text import Text, ordinal, printable
from demoniak_core.scribe import (
    WORD_LENGTH,
    BuyClue,
    Cover,
    Event,
    Face,
    Game,
    Guess,
    Hide,
    Phase,
    TurnCard,
    Uncover,
    View,
    bot_event,
)

_PAUSES_AFTER_A_ROUND = 3


class Host:
    def __init__(self, game: Game, file: SaveFile, pause: float) -> None:
        self._game = game
        self._file = file
        self._pause = pause
        self._passed_at: object = None
        self._has_quit = False
        path = printable(file.path)
        footer = Text(
            f"Tapez « aide » pour les commandes. Sauvegarde : {path}",
            f"Type 'help' for the commands. Saving to {path}",
        )
        self._screen = Screen(game.turn, say(footer))

    @property
    def _people(self) -> list[str]:
        return people_in(self._game)

    def run(self) -> None:
        """Play until the game is over or someone quits."""
        game = self._game
        self._screen.update(game.view())
        while game.phase is not Phase.OVER and not self._has_quit:
            view = game.view()
            if event := self._bot_event(view):
                has_ended = view.phase is Phase.HIDE and bool(view.rounds)
                prompts.pause(self._pause * (_PAUSES_AFTER_A_ROUND if has_ended else 1))
                self._play(event)
                continue
            self._screen.draw(view)
            try:
                self._ask(view)
            except DemoniakError as error:
                prompts.complain(error)

    def _play(self, event: Event) -> None:
        self._game.apply(event)
        self._file.save(self._game)
        self._screen.update(self._game.view())

    def _bot_event(self, view: View) -> Event | None:
        """Bots wait for a person who could guess or cover and has not passed."""
        has_passed = self._passed_at == _moment(view)
        if not has_passed and self._who_may(Cover):
            return None
        return bot_event(self._game, patient=not has_passed and bool(self._who_may(Guess)))

    def _who_may(self, action: type[Event]) -> list[str]:
        return [name for name in self._people if action in self._game.actions(name)]

    def _ask(self, view: View) -> None:
        scribe = view.scribe if view.phase is Phase.HIDE else None
        if scribe is None:
            line = prompts.ask(self._question(view))
        else:
            name = printable(scribe)
            line = prompts.ask(
                Text(
                    f"{name}, votre mot de dix lettres (il ne s’affiche pas)",
                    f"{name}, your ten-letter word (it will not be shown)",
                ),
                secret=True,
            )
        match read_request(line):
            case Request.QUIT:
                self._has_quit = True
            case Request.HELP:
                echo(HELP)
            case Request.RESIGN:
                if resignation := ask_resignation(self._game):
                    self._play(resignation)
            case Request.PASS:
                self._passed_at = _moment(view)
            case None if scribe is not None:
                self._play(Hide(scribe, line))
            case None:
                event = read_order(line, view, self._people)
                if self._is_meant(event, view):
                    self._play(event)

    def _is_meant(self, event: Event, view: View) -> bool:
        """A slip of the finger should not cost someone their one guess."""
        if not isinstance(event, Guess) or view.phase is not Phase.TURN:
            return True
        key = fold(event.word)
        if (
            len(key) != WORD_LENGTH
            or key in self._game.lexicon
            or event.player not in view.guessers
        ):
            return True
        question = Text(
            f"{key} n’est pas dans le lexique. Le proposer quand même ?",
            f"{key} is not in the lexicon. Guess it anyway?",
        )
        return prompts.confirm(question, default=False)

    def _question(self, view: View) -> str:
        """A line for each thing that someone at the keyboard can do now."""
        choices = []
        if guessers := printable(", ".join(self._who_may(Guess))):
            fr, en = "un mot", "a word"
            if letter := view.required_letter:
                fr, en = f"un mot qui contient {letter}", f"a word that contains {letter}"
            choices.append(Text(f"{guessers} : {fr}", f"{guessers}: {en}"))
        if turner := printable(", ".join(self._who_may(TurnCard))):
            choices.append(
                Text(f"{turner} : le numéro d’une carte", f"{turner}: the number of a card")
            )
        if self._who_may(BuyClue):
            rank = ordinal(WORD_LENGTH - len(view.ending))
            choices.append(
                Text(
                    f"« acheter » : la {rank.fr} lettre, pour un point",
                    f"'buy': the {rank.en} letter, for one point",
                )
            )
        if self._who_may(Uncover):
            choices.append(
                Text(
                    "« découvrir » et un numéro : lever ce cache, pour un point",
                    "'uncover' and a number: lift that cover, for one point",
                )
            )
        if scribe := printable(", ".join(self._who_may(Cover))):
            choices.append(
                Text(
                    f"{scribe} : « cacher » et le numéro d’une lettre",
                    f"{scribe}: 'cover' and the number of a letter",
                )
            )
        if self._bot_is_waiting(view):
            choices.append(Text("Entrée : laisser jouer les robots", "Enter: let the bots play"))
        return "".join(f"  · {say(choice)}\n" for choice in choices)

    def _bot_is_waiting(self, view: View) -> bool:
        """From the seats alone: asking the bots would tell whether one has found a word."""
        bots = set(view.seekers).difference(self._people)
        is_held_back = bool(self._who_may(Cover) and bots.intersection(view.guessers))
        return is_held_back or view.turner in bots or len(bots) == len(view.seekers)


def _moment(view: View) -> object:
    """What has to change before people who have passed are asked again."""
    letters = sum(card.face in (Face.LETTER, Face.COVERED) for card in view.cards)
    return view.round, letters, view.covers, view.points
