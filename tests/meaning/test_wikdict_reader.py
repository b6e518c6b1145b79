from lexicons.readers.wikdict import Article, Sense, parse_article


def test_an_article_of_one_sense():
    assert parse_article(
        "pomme de pin /pɔm də pɛ̃/ <n, fem>\npiña, cono\nFruit du pin\n"
    ) == Article("pomme de pin", "noun", (Sense(("piña", "cono"), ("Fruit du pin",)),))


def test_numbered_senses_with_no_gloss_or_several():
    text = "clair /klɛʁ/ <adj>\n1. hell\n2. klar, deutlich 2.\nLimpide\n 3.\nÉvident\n"
    assert parse_article(text).senses == (
        Sense(("hell",), ()),
        Sense(("klar", "deutlich"), ("Limpide", "Évident")),
    )


def test_a_headword_with_no_part_of_speech():
    assert parse_article("onze /ɔ̃z/\nelf\n")[:2] == ("onze", "other")
