from benchmarks.accuracy import roots
from benchmarks.accuracy.report import format_errors, format_table, is_set_aside


def test_wrong_rulings_miss_the_target_and_are_listed(tmp_path, monkeypatch):
    (tmp_path / "same-root.tsv").write_text(
        "# The labels of outillage and marteau are wrong on purpose.\n"
        "theme\tword\tlabel\n"
        "outil\toutiller\tsame\n"
        "outil\toutillage\tdifferent\n"
        "outil\tmarteau\tsame\n"
        "outil\toutre\tdifferent\n",
        encoding="utf-8",
    )
    labels = tmp_path / "labels.tsv"
    labels.write_text("theme\tright\twrong\nguitare\tguitare\tguitariste\n", encoding="utf-8")
    monkeypatch.setattr(roots, "FAMILY_LABELS", labels)

    rows = roots.measure(tmp_path)

    assert rows[is_set_aside("outil")].result == "precision 0.500, recall 0.500"
    assert not any(row.met for row in rows)
    assert format_table(rows).count("**no**") == len(rows)
    errors = format_errors(rows)
    assert "outil / outillage: wrongly flagged" in errors
    assert "outil / marteau: missed" in errors
    assert "guitare / guitariste: wrong" in errors
    assert "guitare / guitare électrique: no label" in errors
