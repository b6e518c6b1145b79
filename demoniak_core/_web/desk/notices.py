"""The licences and credits of the data."""

from pathlib import Path

from demoniak_core import __version__
from demoniak_core._web.desk.calls import Call, Json, named
from demoniak_core._web.desk.shelf import Shelf
from demoniak_core.sources import shipped_packs


@named("notices.show")
class Show(Call):
    def answer(self, shelf: Shelf, lang: str) -> Json:
        packs = {Path(path): about for path, about in shipped_packs().items()}
        notices = [
            {
                "name": path.name,
                "licence": about["licence"],
                "text": path.with_suffix(".NOTICE.txt").read_text("utf-8"),
            }
            for path, about in packs.items()
        ]
        return {"version": __version__, "notices": notices}
