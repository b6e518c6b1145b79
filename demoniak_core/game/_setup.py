"""Who plays what, and the cards as they were dealt. A record holds all of it."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property
from typing import Literal

from msgspec.structs import replace

from demoniak_core._errors import InvalidInput, member_of
from demoniak_core._gameplay.chance import Chance, check_seed
from demoniak_core._gameplay.players import Player, check_names, seat_players
from demoniak_core._gameplay.values import Stored, conform
from demoniak_core._limits import MAX_HAND_TILES
from demoniak_core._text import Text
from demoniak_core.game._cards import ConstraintCard, ThemeFace
from demoniak_core.game._conditions import Reward
from demoniak_core.game._decks import Decks, has_too_many_marks
from demoniak_core.game._tiles import Tile

ROUNDS = 10
PERSONAL_THEMES = 4
MAX_ROUNDS = 100
CONSTRAINT_PILE = 10
NO_BOT_WITH_REAL_BOX = Text(
    "un robot ne peut pas jouer avec la vraie boîte", "a bot cannot play with the real box"
)


class Variant(StrEnum):
    """Variants combine, except that speed has personal themes already and vetoes need two players.

    FAMILY is constraints that bind only the adults, with every card red.
    """

    CONSTRAINTS = "constraints"
    FAMILY = "family"
    OWN_THEME = "own-theme"
    SPEED = "speed"
    VETO = "veto"


class Setup(Stored, frozen=True, kw_only=True, dict=True):
    """From `edition` 2, people outvote bots, and speed's leaders go by the themes cleared."""

    seed: int
    players: tuple[Player, ...]
    edition: Literal[1, 2] = 1
    rounds: int | None = None
    variants: tuple[Variant, ...] = ()
    head_start: bool = False
    real_box: bool = False
    tiles: tuple[Tile, ...] = ()
    themes: tuple[ThemeFace, ...] = ()
    constraints: tuple[ConstraintCard, ...] = ()

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def has_personal_themes(self) -> bool:
        return Variant.OWN_THEME in self.variants or Variant.SPEED in self.variants

    @property
    def has_constraints(self) -> bool:
        return Variant.CONSTRAINTS in self.variants or Variant.FAMILY in self.variants

    @property
    def seats_a_child(self) -> bool:
        return any(player.child for player in self.players)

    @property
    def length(self) -> int:
        """The rounds to play, or in speed the themes to clear."""
        return self.rounds or (PERSONAL_THEMES if self.has_personal_themes else ROUNDS)

    @property
    def themes_needed(self) -> int:
        return self.length * (len(self.players) if self.has_personal_themes else 1)

    def check(self) -> None:
        check_seed(self.seed)
        check_names(self.names)
        if self.rounds is not None and not 1 <= self.rounds <= MAX_ROUNDS:
            raise InvalidInput(
                f"une partie compte de 1 à {MAX_ROUNDS} manches",
                f"a game has 1 to {MAX_ROUNDS} rounds",
            )
        if Variant.VETO in self.variants and len(self.players) != 2:
            raise InvalidInput(
                f"les vetos se jouent à deux, et non à {len(self.players)}",
                f"vetoes are for two players, not {len(self.players)}",
            )
        if self.real_box and any(player.bot for player in self.players):
            raise InvalidInput(*NO_BOT_WITH_REAL_BOX)
        if self.has_constraints and not self.constraints:
            raise InvalidInput(
                "il n’y a aucune carte de contrainte à jouer (les aides sont écartées en famille,"
                " et les bonus en vitesse)",
                "there is no constraint card to play (the family option leaves helps out, and"
                " speed leaves bonuses out)",
            )
        if len(self.tiles) > MAX_HAND_TILES or has_too_many_marks(self.tiles):
            raise InvalidInput(
                "trop de tuiles, de couleurs ou de symboles", "too many tiles, colours or symbols"
            )
        if not self.real_box and len(self.themes) < self.themes_needed:
            raise InvalidInput(
                f"il faut {self.themes_needed} faces de cartes de thème, et le paquet en a"
                f" {len(self.themes)} : ajoutez des thèmes, ou jouez moins de manches",
                f"this game needs {self.themes_needed} theme card faces, and the deck has"
                f" {len(self.themes)}: add themes, or play fewer rounds",
            )


def deal(
    players: Iterable[Player | str],
    variants: Iterable[Variant | str],
    decks: Decks,
    *,
    seed: int,
    rounds: int | None,
    head_start: bool,
    real_box: bool,
) -> Setup:
    named = [variants] if isinstance(variants, str) else [*variants]
    chosen = [member_of(Variant, each, f"variants[{index}]") for index, each in enumerate(named)]
    setup = Setup(
        seed=check_seed(seed),
        players=seat_players(players),
        edition=2,
        rounds=None if rounds is None else conform(rounds, int),
        variants=tuple(variant for variant in Variant if variant in chosen),
        head_start=bool(head_start),
        real_box=bool(real_box),
    )
    if setup.has_constraints:
        if not real_box:
            decks._check_marks()
        setup = replace(setup, constraints=_deal_constraints(setup, decks))
    if not real_box:
        setup = replace(setup, tiles=decks.tiles, themes=_deal_themes(setup, decks))
    return setup


def _deal_themes(setup: Setup, decks: Decks) -> tuple[ThemeFace, ...]:
    """One face of each card, then the other. Speed keeps them all, to replace passed themes."""
    chance = Chance(setup.seed, "themes")
    cards = [chance.shuffled(card) for card in chance.shuffled(decks.themes)]
    pile = tuple(card[side] for side in (0, 1) for card in cards if side < len(card))
    return pile if Variant.SPEED in setup.variants else pile[: setup.themes_needed]


def _deal_constraints(setup: Setup, decks: Decks) -> tuple[ConstraintCard, ...]:
    cards = decks.constraints
    if Variant.FAMILY in setup.variants:
        cards = tuple(replace(card, reward=None, amount=0) for card in cards if not card.is_help)
    if Variant.SPEED in setup.variants:
        cards = tuple(card for card in cards if card.reward is not Reward.BONUS)
    return Chance(setup.seed, "constraints").shuffled(cards)[:CONSTRAINT_PILE]
