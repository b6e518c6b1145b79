"""A seeded run through the library, which must give the same JSON natively and in WebAssembly."""

import json
import random

from demoniak_core import Direction, Grid, House, Lexicon, Move, Referee, scribe
from demoniak_core.game import Game, Player, Puzzle, play_out

THEMES = ["Mer", "Cuisine", "Fruits rouges", "Lieux célèbres", "Mots en -ette", "Animaux"]


def rulings(referee, rng):
    words = rng.sample(Lexicon.french().words(length=6), 400)
    words += [word[:3] + rng.choice("AEIRST") + word[3:] for word in words[:100]]
    words += ["marin", "sea", "le chat", "Tour Eiffel", "cœur", "AC/DC", "chouette"]
    for word in words:
        yield referee.check_word(word, theme=rng.choice(THEMES)).to_dict()


def moves(referee, rng):
    grid = Grid()
    for theme in THEMES * 2:
        hand = "".join(rng.choices("AAEEEIIOULNRSTMCD*", k=7))
        found = referee.moves(grid, hand=hand)
        yield len(found), [move.to_dict() for move in found[:: len(found) // 40 + 1]]
        yield [move.to_dict() for move in referee.moves(grid, pool=hand, theme=theme, limit=3)]
        yield [move.to_dict() for move in referee.hints(grid, theme=theme, level="everyday")]
        for _ in range(50):
            square = rng.randint(-3, 3), rng.randint(-3, 3)
            move = Move("salon", *square, rng.choice(list(Direction)))
            yield referee.check(grid, move, theme=theme, hand=hand).to_dict()
        grid = referee.play(grid, found[0]) if found else grid


def games():
    bots = [Player("Lutin", bot="easy"), Player("Ogre", bot="hard")]
    for seed, variants in enumerate([(), ("constraints",), ("speed",)]):
        game = Game(bots, seed=seed, variants=variants)
        play_out(game)
        yield game.to_json(), game.view().to_dict()
    riddle = scribe.Game(bots, seed=1)
    while event := scribe.bot_event(riddle):
        riddle.apply(event)
    yield riddle.to_json(), Puzzle(1).to_dict()


def sample():
    rng, referee = random.Random(1), Referee(house=House.from_toml('added = ["zorglub"]'))
    results = [*rulings(referee, rng), *moves(referee, rng), *games()]
    return "\n".join(json.dumps(result) for result in results)
