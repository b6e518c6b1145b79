"""Both games' records and events. An input names a stored game and a turn, then what to change.

Changed bytes would seldom be JSON and never match their checksum, so none would reach the rules.
"""

import contextlib
import json
import zlib
from functools import cache

from demoniak_core import IllegalAction, InvalidInput, game, scribe
from demoniak_core._gameplay.envelope import checksum
from demoniak_core._grid.faces import faces_of
from tests.fuzz.inputs import SAMPLES, as_text, edited, values_by_key

PACKAGES = {"demoniak-game": game, "demoniak-scribe": scribe}
EVENTS_SENT = 4
# Saving a game and opening it again costs more than all the rest.
SAVED_ONE_IN = 6
AN_EDIT = b"\x05\x01\x02\x03\x04\x05\x06\x07"


def steps_key(record):
    return "history" if "history" in record else "events"


def lightened(record):
    """Without the bots, which open the dictionaries, and the tiles that nobody takes."""
    setup = record["setup"]
    for player in setup["players"]:
        player.pop("bot", None)
    if tiles := setup.get("tiles"):
        takes = [step["event"] for step in record["history"] if "letters" in step["event"]]
        setup["tiles"] = [tile for tile in tiles if any(_may_get(each, tile) for each in takes)]
    return record


def _may_get(take, tile):
    is_alike = all(take.get(key) in (None, tile.get(key)) for key in ("colour", "symbol"))
    return is_alike and tile["letter"] in faces_of(take["letters"].upper())


def sealed(record):
    body = {k: v for k, v in record.items() if k not in ("format", "version", "checksum")}
    return json.dumps(record | {"checksum": checksum(body)})


@cache
def stored_records():
    records = (json.loads(path.read_bytes()) for path in sorted(SAMPLES.rglob("*.json")))
    return [lightened(each) for each in records if each.get("format") in PACKAGES]


@cache
def stored_game(number):
    record = stored_records()[number]
    return PACKAGES[record["format"]].Game.from_json(sealed(record))


def sent_events(record):
    """What clients sent to make this record."""
    events = [step.get("event", step) for step in record[steps_key(record)]]
    return [
        {"type": "hide", "player": each["player"], "word": each["word"]}
        if each["type"] == "deal"
        else each
        for each in events
    ]


@cache
def donors(format_name):
    records = [each for each in stored_records() if each["format"] == format_name]
    return values_by_key([*records, *map(sent_events, records)])


def chosen(data):
    first, second = data[:2].ljust(2, b"\0")
    number = first % len(stored_records())
    stored = stored_records()[number]
    return number, stored, second % (len(stored[steps_key(stored)]) + 1)


def look_at(played):
    json.dumps(played.view(played.players[played.turn % len(played.players)].name).to_dict("en"))


def comes_back_whole(played):
    back = type(played).from_json(played.to_json())
    assert (back.history, back.scores, back.phase) == (played.history, played.scores, played.phase)


def go_on(played, package, data):
    """Whatever a record holds, a game that opens can be shown, played on and saved."""
    look_at(played)
    with contextlib.suppress(IllegalAction):
        played.apply(package.Timeout())
    if isinstance(played, game.Game):
        json.dumps([step.to_dict() for step in played.history[-3:]])
    if zlib.crc32(data) % SAVED_ONE_IN:
        return
    try:
        comes_back_whole(played)
    except InvalidInput as error:
        raise AssertionError("a game that was saved does not open") from error


def record(data):
    _, stored, turn = chosen(data)
    key, package = steps_key(stored), PACKAGES[stored["format"]]
    body = {"setup": stored["setup"], key: stored[key][:turn], "house": stored.get("house", {})}
    text = sealed(
        {"format": stored["format"], "version": stored["version"]}
        | edited(body, data[2:], donors(stored["format"]))
    )
    go_on(package.Game.from_json(text), package, data)


def record_text(data):
    for package in PACKAGES.values():
        with contextlib.suppress(InvalidInput):
            go_on(package.Game.from_json(as_text(data)), package, data)


def events(data):
    number, stored, turn = chosen(data)
    package, played = PACKAGES[stored["format"]], stored_game(number).at(turn)
    coming = sent_events(stored)[turn : turn + EVENTS_SENT]
    sender = played.players[0].name if len(data) % 8 == 7 else None
    sent = edited(coming, data[2:], donors(stored["format"]))
    for each in sent:
        with contextlib.suppress(InvalidInput, IllegalAction):
            event = package.event_from_dict(each, player=sender)
            assert package.event_from_dict(event.to_dict()) == event
            played.apply(event)
    if played.turn > turn and sent != coming:
        go_on(played, package, data)


def seeds():
    starts = [
        bytes([number, turn]) + script
        for number, stored in enumerate(stored_records())
        for turn in range(len(stored[steps_key(stored)]), 0, -9)
        for script in (b"", AN_EDIT)
    ]
    shortest = [sealed(each | {steps_key(each): []}).encode() for each in stored_records()]
    return {record: starts, events: starts, record_text: sorted(shortest, key=len)[:4]}
