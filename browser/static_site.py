"""The pocket referee: the pages of `demoniak web`, with a worker in place of the server.

Code and data have their content's hash in their address, so two releases can never mix.
"""

import hashlib
import json
import lzma
import mimetypes
import shutil
from pathlib import Path
from typing import Any, TypedDict

from browser.runtime import Runtime, as_module, files_in, write_files
from browser.toolchain import ROOT, npm_package

# An interruption costs at most the parts that were on their way.
_PART_BYTES = 2**21
# Browsers unpack only gzip by themselves, which would add a sixth to the first load.
_XZ: dict[str, Any] = {
    "check": lzma.CHECK_CRC32,
    "filters": [{"id": lzma.FILTER_LZMA2, "dict_size": _PART_BYTES}],
}
_AT_THE_ROOT = ("service-worker.js", "manifest.webmanifest", "icon.png")
_HEAD = """  <meta http-equiv="Content-Security-Policy" content="default-src 'self'">
    <link rel="manifest" href="manifest.webmanifest">
    <link rel="apple-touch-icon" href="icon.png">
    <link rel="license" href="NOTICES.txt">
    <link rel="stylesheet" href="{app}pocket.css">
  </head>"""


class Part(TypedDict):
    url: str
    bytes: int


def build_site(folder: Path, runtime: Runtime) -> None:
    shutil.rmtree(folder / "data", ignore_errors=True)
    files = {name: _parts(folder, content) for name, content in runtime.pyodide.items()}
    files["library"] = [part for piece in runtime.library for part in _parts(folder, piece)]
    static = files_in(ROOT / "demoniak_core" / "_web" / "static")
    pages = {name: text for name, text in static.items() if not name.startswith("online/")}
    pages |= files_in(ROOT / "browser" / "pocket") | runtime.scripts | {"xz.js": _xz_decoder()}
    top = {name: pages.pop(name) for name in _AT_THE_ROOT}
    write_files(folder, top | {"NOTICES.txt": runtime.notices.encode()})
    parts = [part for listed in files.values() for part in listed]
    publish(folder, pages | {"files.js": as_module(files)}, parts)


def publish(folder: Path, pages: dict[str, bytes], parts: list[Part]) -> None:
    """Make these pages, which need these parts, the folder's release."""
    app = f"app-{_digest(repr(sorted(pages.items())).encode())}/"
    index = pages["index.html"].decode().replace('href="', f'href="{app}')
    index = index.replace('src="', f'src="{app}').replace("</head>", _HEAD.format(app=app))
    pages = {app + name: text for name, text in pages.items()}
    manifest = (folder / "manifest.webmanifest").read_bytes()
    # The home page is last, since storing it is what switches a phone to this release.
    offline = pages | {"manifest.webmanifest": manifest, "./": index.encode()}
    bundle = [[url, _type_of(url), text.decode()] for url, text in offline.items()]
    release = {"app": app, "parts": parts, "pages": _parts(folder, json.dumps(bundle).encode())}
    for earlier in folder.glob("app-*"):
        shutil.rmtree(earlier)
    pages |= {"index.html": index.encode(), "release.json": json.dumps(release).encode()}
    write_files(folder, pages)


def _parts(folder: Path, content: bytes) -> list[Part]:
    parts = []
    for start in range(0, len(content), _PART_BYTES):
        packed = lzma.compress(content[start : start + _PART_BYTES], **_XZ)
        url = f"data/{_digest(packed)}.bin"
        write_files(folder, {url: packed})
        parts.append(Part(url=url, bytes=len(packed)))
    return parts


def _xz_decoder() -> bytes:
    script = npm_package("xz-decompress", "0.2.3") / "dist" / "package" / "xz-decompress.js"
    module = b"const root = {};\n(function () {\n%b\n}).call(root);\nexport default root;\n"
    return module % script.read_bytes()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def _type_of(url: str) -> str:
    return mimetypes.guess_type("index.html" if url == "./" else url)[0] or "application/json"
