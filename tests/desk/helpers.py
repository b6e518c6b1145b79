"""A page's side of the desk: JSON in, JSON out."""

import base64
import json

from demoniak_core._web.desk import Desk


class Refused(Exception):
    pass


class Page:
    def __init__(self, folder, **options):
        self.desk, self.wrote = Desk(folder, **options), False

    def __call__(self, name, lang="fr", **arguments):
        request = {"name": name, "arguments": arguments, "lang": lang}
        reply = json.loads(self.desk.answer(json.dumps(request)))
        self.wrote = reply["wrote"]
        if "error" in reply:
            raise Refused(reply["error"])
        return reply["result"]


def upload(content):
    return base64.b64encode(content if isinstance(content, bytes) else content.encode()).decode()
