"""How themes are dealt, when a game ends and who wins it."""

from abc import ABC, abstractmethod

from demoniak_core.game._cards import Colour
from demoniak_core.game._setup import Setup, Variant
from demoniak_core.game._state import Round, State, with_item


class Progression(ABC):
    """A round's race starts once `state.choosers` is empty."""

    def last_round(self, state: State) -> int | None:
        return state.setup.length

    @abstractmethod
    def open_round(self, state: State) -> State: ...

    @abstractmethod
    def choose(self, state: State, seat: int, colour: Colour) -> State: ...

    @abstractmethod
    def announce(self, state: State, seat: int, theme: str) -> State: ...

    def shared_theme(self, state: State) -> str | None:
        return None

    def close_round(self, state: State, last: Round) -> State:
        """Take away the themes that are done with."""
        return state._replace(themes=(None,) * len(state.themes))

    def is_over(self, state: State) -> bool:
        return len(state.rounds) == state.setup.length

    def standing(self, state: State, seat: int) -> int:
        """The number that decides who wins."""
        return state.scores[seat]


class SharedTheme(Progression):
    """Each round is on one theme."""

    def open_round(self, state: State) -> State:
        seats = {state.name(seat): seat for seat in state.playing}
        winners = [past.player for past in state.rounds if past.player in seats]
        picker = winners[-1] if winners else max(seats, key=_name_length)
        return state._replace(choosers=(seats[picker],))

    def choose(self, state: State, seat: int, colour: Colour) -> State:
        theme = state.setup.themes[state.themes_drawn].theme(colour)
        state = state._replace(
            colours=(colour,) * len(state.colours), themes_drawn=state.themes_drawn + 1
        )
        return self.announce(state, seat, theme)

    def announce(self, state: State, seat: int, theme: str) -> State:
        return state._replace(themes=(theme,) * len(state.themes), choosers=())

    def shared_theme(self, state: State) -> str | None:
        return state.themes[0]

    def close_round(self, state: State, last: Round) -> State:
        return super().close_round(state, last)._replace(colours=(None,) * len(state.colours))


class OwnTheme(Progression):
    """Each player has their own themes, all in the colour they chose first."""

    def open_round(self, state: State) -> State:
        waiting = tuple(seat for seat in state.playing if state.themes[seat] is None)
        undecided = tuple(seat for seat in waiting if state.colours[seat] is None)
        if undecided:
            return state._replace(choosers=undecided)
        themes, drawn = list(state.themes), state.themes_drawn
        for seat, colour in enumerate(state.colours):
            if seat in waiting and colour is not None:
                themes[seat] = state.setup.themes[drawn].theme(colour)
                drawn += 1
        return state._replace(themes=tuple(themes), themes_drawn=drawn, choosers=())

    def choose(self, state: State, seat: int, colour: Colour) -> State:
        return self.open_round(state._replace(colours=with_item(state.colours, seat, colour)))

    def announce(self, state: State, seat: int, theme: str) -> State:
        return self.open_round(state._replace(themes=with_item(state.themes, seat, theme)))


class Speed(OwnTheme):
    """No points: a word moves only its author on, and the first to clear their themes wins."""

    def last_round(self, state: State) -> None:
        return None

    def close_round(self, state: State, last: Round) -> State:
        if last.player is not None:
            seat = state.setup.names.index(last.player)
            return state._replace(themes=with_item(state.themes, seat, None))
        return state if last.vetoed_by is not None else super().close_round(state, last)

    def is_over(self, state: State) -> bool:
        undrawn = len(state.setup.themes) - state.themes_drawn
        needed = sum(state.themes[seat] is None for seat in state.playing)
        if not state.setup.real_box and undrawn < needed:
            return True
        return any(state.rounds_won(seat) == state.setup.length for seat in state.seats)

    def standing(self, state: State, seat: int) -> int:
        return state.rounds_won(seat)


def progression_of(setup: Setup) -> Progression:
    if Variant.SPEED in setup.variants:
        return Speed()
    return OwnTheme() if Variant.OWN_THEME in setup.variants else SharedTheme()


def _name_length(name: str) -> int:
    return sum(map(str.isalnum, name))
