"""The subcommands, which are imported by name, and the pages of `demoniak web`."""

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

hiddenimports = collect_submodules("demoniak_core._cli") + collect_submodules("demoniak_core._web")
datas = collect_data_files("demoniak_core._web")
