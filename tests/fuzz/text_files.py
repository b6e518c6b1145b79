"""The text files that users write: word lists, spreadsheets, decks and a table's own links."""

import contextlib
import gzip
from pathlib import Path

import demoniak_core
from demoniak_core import House, InvalidInput, Lexicon, Referee, game, scribe
from tests.fuzz.inputs import SAMPLES, as_file, as_text, encoded, files
from tests.workbooks import xlsx

PACKAGE = Path(demoniak_core.__file__).parent
NAMES = ["list.txt", "list.csv", "list.tsv", "list.dic", "list.json"]
LISTS = encoded(
    'Ma liste\n\nmot;note\nchat;1\n# ôté\n"cœur";2\n',
    "or\r\nrat",
    "id,value\nAF,Afghanistan\nAL,Albanie",
    "chat NOM\nmanger VER",
    "CHAT petit félin",
    '["chat", "c\\u0153ur"]',
    '{"mots": [{"mot": "chat", "n": 1}, {"mot": "rat"}]}',
    '{"AF": "Afghanistan", "AL": "Albanie"}',
    '["chat", 1]\n["rat", 2]',
    "2\nchat/S.\nchien/F. po:nom",
    "à ce compte\\-ci,.ADV+z1\nchats,chat.N:mp",
    "un(e) élève\nheureux, -euse\nse laver (v.)\nLes noms : le rat, l’or",
    '{"niveaux": {"CP": [{"mot": "rat"}], "CE1": {"a": ["or"]}}}',
    "mot\tfréquence\nchat\t3,5\nété\t2",
    "- chat\n- rat\n1. or\n2) as",
    "chat, rat, or, taxi",
    "Semaine 1\nMots :\nLe Havre\n====\nTotal;3",
    '{"v": 1, "meta": {"a": null}, "data": [["n", "mot"], [true, "rat"]]}',
    '[{"nom": "Ain", "villes": [{"nom": "Gex"}], "mots": {"or": 1}}]',
)
LISTS += ["été\r\ncœur".encode(encoding) for encoding in ("utf-16", "utf-32", "cp1252")]


def use_list(lexicon):
    assert all(lexicon.lookup(key) for key in lexicon)


def word_list(data):
    use_list(Lexicon.from_file(as_file(data, NAMES[len(data) % len(NAMES)])))


def gzipped_list(data):
    word_list(gzip.compress(data, 1))


def list_with_a_column(data):
    column, _, content = data.partition(b"\n")
    use_list(Lexicon.from_file(as_file(content), column=as_text(column), strict=len(data) % 2))


def workbook(data):
    """Mutations of a zip file only break its checksums, so these are of a sheet's XML."""
    word_list(xlsx(data.decode("latin-1")))


def deck(data):
    path = as_file(data)
    for kind in ("tiles", "themes", "constraints"):
        with contextlib.suppress(InvalidInput):
            game.Decks(**{kind: path})
    scribe.Deck.from_file(path)


def own_links(data):
    links = Referee(links=as_file(data)).house.links
    try:
        again = Referee(links=links)
    except InvalidInput as error:
        raise AssertionError("a record could not give these links back") from error
    assert again.house.links == links
    theme, words = next(iter(links.items()))
    again.check_word(words[0], theme=theme).to_dict()


def house(data):
    read = House.load(as_file(data)).add("zorglub")
    assert House.from_toml(read.to_toml()) == read
    Referee(house=read).check_word("zorglub")


def seeds():
    shipped = [b"\n".join(each.split(b"\n")[:9]) for each in files(PACKAGE, "*/data/*.csv")]
    return {
        word_list: [*LISTS, gzip.compress(LISTS[0], mtime=0), xlsx(Une=[["mot"], ["rat"]])],
        gzipped_list: LISTS[:2],
        list_with_a_column: [name + b"\n" + each for name in (b"mot", b"2") for each in LISTS],
        workbook: [
            b'<row r="2"><c r="B2" t="inlineStr"><is><t>chat</t></is></c><c><v>1</v></c></row>'
        ],
        deck: files(SAMPLES, "*.csv") + shipped + [b"Themes\n- Mer\nFruits, fleurs"],
        house: files(SAMPLES, "*.toml"),
        own_links: encoded(
            "École : un cartable, l’ardoise\n- craie.\nPapi = pêche",
            'thème;mot\nMer;"vague, sel"\n;La Rochelle',
        ),
    }
