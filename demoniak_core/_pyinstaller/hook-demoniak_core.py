"""The whole library with its packs and decks, but not the command line and what it draws with."""

import os

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from demoniak_core._lexicon.pack import packs_folder
from demoniak_core._pyinstaller import CORE_IMPORTS

_LEFT_OUT = tuple(f"demoniak_core.{name}" for name in ("__main__", "_cli", "_pyinstaller", "_web"))

hiddenimports = [
    *CORE_IMPORTS,
    *collect_submodules("demoniak_core", lambda name: not name.startswith(_LEFT_OUT)),
]
datas = [
    *collect_data_files("demoniak_core", includes=["**/data/*"]),
    *(
        (entry.path, "demoniak_core/_packs")
        for entry in os.scandir(packs_folder())
        if entry.is_file()
    ),
]
