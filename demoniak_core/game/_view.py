"""What one player sees: everything on the table, and no undrawn card or early ballot."""

from collections.abc import Mapping

from msgspec.structs import replace

from demoniak_core._gameplay.actions import Actions
from demoniak_core._gameplay.players import Player
from demoniak_core._gameplay.timeline import Room
from demoniak_core._gameplay.values import Value
from demoniak_core._grid.faces import Square
from demoniak_core._grid.grid import Grid
from demoniak_core._text import Text, printable
from demoniak_core.game._cards import Colour, ConstraintCard
from demoniak_core.game._conditions import Measure
from demoniak_core.game._events import Event
from demoniak_core.game._guards import THE_TABLE, allowed, disputable
from demoniak_core.game._rounds import ranking_of, winners_of
from demoniak_core.game._setup import Variant
from demoniak_core.game._state import Phase, Proposal, Round, State
from demoniak_core.game._tiles import Tile, TileOnSquare, tiles_on
from demoniak_core.game._variants.options import final_bonus, start_time, vetoes_left
from demoniak_core.game._variants.progression import progression_of


class View(Value, frozen=True, kw_only=True):
    """The game as `player` sees it, or an onlooker. Mappings are by name, in seating order."""

    player: str | None
    players: tuple[Player, ...]
    variants: tuple[Variant, ...]
    phase: Phase
    turn: int
    actions: Actions[Event]
    waiting_for: tuple[str, ...]
    resigned: tuple[str, ...]
    winners: tuple[str, ...]
    time: float
    start_time: float

    round: int
    last_round: int | None
    themes_to_clear: int | None
    rounds: tuple[Round, ...]
    scores: Mapping[str, int]
    rounds_won: Mapping[str, int]
    vetoes: Mapping[str, int]
    bonuses: Mapping[str, int]
    ranking: tuple[str, ...]

    colour: Colour | None
    theme: str | None
    themes: Mapping[str, str | None]
    card: ConstraintCard | None
    bound: tuple[str, ...]

    grid: Grid
    follows_grid: bool
    laid: Mapping[Square, Tile]
    pool: tuple[Tile, ...]
    hand: tuple[Tile, ...]
    hands: Mapping[str, tuple[Tile, ...]]

    ringer: str | None
    proposal: Proposal | None
    disputable: tuple[str, ...]
    refused: tuple[str, ...]

    _also_shown = ("table_actions",)
    _not_shown = ("laid",)

    @property
    def _json_actions(self) -> list[str]:
        return [kind.type for kind in self.actions.own]

    @property
    def _json_table_actions(self) -> list[str]:
        return [kind.type for kind in self.actions.table]

    @property
    def _json_grid(self) -> list[TileOnSquare]:
        return tiles_on(self.grid, self.laid)

    def title(self, lang: str = "fr") -> str:
        """Which round it is."""
        if self.phase is Phase.OVER:
            return Text("Partie finie", "Game over").say(lang)
        number = f"{self.round}/{self.last_round}" if self.last_round else self.round
        return Text(f"Manche {number}", f"Round {number}").say(lang)

    def standing(self, player: str, lang: str = "fr") -> str:
        """A player's name, then their points or the themes cleared, and their vetoes."""
        figure = f"{self.rounds_won[player]}/{self.themes_to_clear}"
        text = f"{printable(player)} {figure if self.themes_to_clear else self.scores[player]}"
        if player in self.resigned:
            return text + Text(" (abandon)", " (resigned)").say(lang)
        if Variant.VETO not in self.variants:
            return text
        kept, bonus = self.vetoes[player], self.bonuses[player]
        fr, en = f"{kept} veto{'s' * (kept > 1)}", f"{kept} veto{'es' * (kept != 1)}"
        if bonus and self.phase is not Phase.OVER:
            fr, en = f"{fr} : +{bonus} à la fin", f"{en}: +{bonus} at the end"
        return f"{text} ({Text(fr, en).say(lang)})"

    def theme_lines(self, lang: str = "fr") -> list[str]:
        """The round's theme, or each player's own."""
        themes = {name: theme for name, theme in self.themes.items() if theme}
        if len(themes) > 1 and len(set(themes.values())) == 1:
            themes = {Text("Thème", "Theme").say(lang): next(iter(themes.values()))}
        colon = Text(" : ", ": ").say(lang)
        return [printable(f"{name}{colon}{theme}") for name, theme in themes.items()]

    def card_line(self, lang: str = "fr") -> str | None:
        """The round's card, with those whom it binds unless that is everyone."""
        if self.card is None:
            return None
        colour = (
            Text("Carte rouge", "Red card")
            if self.card.is_red
            else Text("Carte verte", "Green card")
        )
        line = f"{colour.say(lang)} — {self.card.message(lang)}"
        if len(self.bound) == len(self.players) - len(self.resigned):
            return line
        return (
            f"{line} ({printable(', '.join(self.bound)) or Text('personne', 'nobody').say(lang)})"
        )

    def asks_about_card(self, player: str | None, *, placed: bool) -> bool:
        """With the real box: whether this player's move, or bare word, needs `meets_card`."""
        condition = self.card.condition if self.card and player in self.bound else None
        if condition is None:
            return False
        needs_place = condition.measure in (Measure.TILES, Measure.BACKWARDS)
        return condition.reads_tiles or (needs_place and not placed)

    def __repr__(self) -> str:
        who = "an onlooker" if self.player is None else repr(self.player)
        card = "" if self.card is None else f", card={self.card!r}"
        return (
            f"<View of {who}: round {self.round}, {self.phase}, theme={self.theme!r}{card},"
            f" scores={self.scores!r}>"
        )


def view_of(state: State, seat: int, turn: int, room: Room) -> View:
    names, progression = state.setup.names, progression_of(state.setup)
    is_onlooker, proposal = seat == THE_TABLE, state.proposal
    if proposal is not None and state.phase is Phase.VOTING:
        proposal = replace(proposal, votes=())
    return View(
        player=None if is_onlooker else names[seat],
        players=state.setup.players,
        variants=state.setup.variants,
        phase=state.phase,
        turn=turn,
        actions=Actions() if is_onlooker else allowed(state, seat, room),
        waiting_for=tuple(map(state.name, state.awaited)),
        resigned=resigned_in(state),
        winners=winners_of(state),
        time=state.time,
        start_time=start_time(state, seat),
        round=len(state.rounds) + (state.phase is not Phase.OVER),
        last_round=progression.last_round(state),
        themes_to_clear=state.setup.length if Variant.SPEED in state.setup.variants else None,
        rounds=state.rounds,
        scores=dict(zip(names, state.scores, strict=True)),
        rounds_won={names[other]: state.rounds_won(other) for other in state.seats},
        vetoes={names[other]: vetoes_left(state, other) for other in state.seats},
        bonuses={names[other]: final_bonus(state, other) for other in state.seats},
        ranking=ranking_of(state),
        colour=None if is_onlooker and state.setup.has_personal_themes else state.colours[seat],
        theme=progression.shared_theme(state) if is_onlooker else state.themes[seat],
        themes=dict(zip(names, state.themes, strict=True)),
        card=state.card,
        bound=tuple(map(state.name, state.bound)),
        grid=state.grid,
        follows_grid=state.follows_grid,
        laid=dict(state.laid),
        pool=state.pool,
        hand=() if is_onlooker else state.hands[seat],
        hands=dict(zip(names, state.hands, strict=True)),
        ringer=None if state.ringer is None else names[state.ringer],
        proposal=proposal,
        disputable=disputable(state),
        refused=() if is_onlooker else tuple(state.barred(seat)),
    )


def resigned_in(state: State) -> tuple[str, ...]:
    return tuple(state.name(seat) for seat in state.seats if seat not in state.playing)
